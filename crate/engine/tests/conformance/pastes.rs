//! Every puzzle's input, as people wrap and damage it.

use crate::support::wrappings::{saved, wrapped, wrappings};
use crate::*;
use proptest::prelude::*;

/// Where a day's signs are capitals, digits, spaces or punctuation, a wrapping can look like more of
/// them. Such a text may be refused, but never misread.
fn may_mistake_wrappings(kind: Kind) -> bool {
    use Kind::{Carts, Combat, Crucible, Cube, Garden, Gears, Maze, Pipes};
    matches!(kind, Garden | Maze | Combat | Carts | Gears | Pipes | Crucible | Cube)
}

#[test]
fn two_inputs_are_never_read_as_one() {
    for puzzle in puzzles() {
        let [a, b] = [0, 1].map(|it| puzzle.examples[it].text);
        for (a, b) in [(a, b), (b, a), (a, a)] {
            for text in [
                format!("{a}\n{b}"),
                format!("# example\n{a}\n# real\n{b}"),
                format!("Mine:\n{a}Theirs:\n{b}"),
                format!("This works:\n```\n{a}```\nbut not this\n```\n{b}```\n"),
                format!("a = '''\n{a}'''\nb = '''\n{b}'''\n"),
            ] {
                assert!(answers(named(puzzle.id, &text)).is_err(), "{text}");
            }
        }
    }
}

#[test]
fn everyday_wrappings_are_never_refused() {
    let each_line =
        |text: &str, margin: &str| text.lines().map(|it| format!("{margin}{it}\n")).collect();
    for puzzle in puzzles() {
        let text = puzzle.examples[0].text;
        let clean = answers(named(puzzle.id, text));
        for given in [
            text.trim_end().replace('\n', "\r\n"),
            format!("\u{feff}\n\n{text}\n\n"),
            format!("Here's my input:\n\n```text\n{text}```\n\nWhat's wrong? Thanks...\n"),
            format!("me@home:~/aoc$ cat input.txt\n{text}me@home:~/aoc$ "),
            format!("data = \"\"\"\\\n{text}\"\"\"\n"),
            format!("let input = r#\"\n{text}\"#;\n"),
            each_line(text, "    "),
            each_line(text, "> "),
            each_line(text, "// "),
            text.lines().zip(1..).map(|(line, number)| format!("{number:6}\t{line}\n")).collect(),
        ] {
            assert_eq!(answers(named(puzzle.id, &given)), clean, "{given}");
        }
    }
}

#[test]
fn a_double_spaced_input_is_one_input_or_is_told_of_its_blank_rows() {
    for kind in puzzles().iter().map(|it| it.id) {
        let text = suite(kind, 1, true).official_case(1).input;
        let spaced = answers(named(kind, &text.replace('\n', "\n\n")));
        match kind {
            Kind::Carts | Kind::Cube => {
                assert!(spaced.unwrap_err().message.contains("blank"), "{kind:?}")
            }
            _ => assert_eq!(spaced, answers(named(kind, &text)), "{kind:?}"),
        }
    }
}

/// Of each of `INPUTS`, which the cases below draw many times over.
static CLEAN_ANSWERS: LazyLock<Vec<Answers>> =
    LazyLock::new(|| INPUTS.iter().map(|(kind, text)| answers(named(*kind, text))).collect());

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn wrappings_give_the_clean_answer(input in 0..INPUTS.len(), wrapping in wrappings(), encoding in prop::sample::select(&[0, 1, 3, 5][..])) {
        let (kind, text) = &INPUTS[input];
        let read = decode(&saved(&wrapped(text, wrapping), encoding)).unwrap().text;
        let has_name = Input::from(text).accept().is_err();
        let got = answers(Input { text: &read, puzzle: has_name.then_some(*kind) });
        prop_assert!(got == CLEAN_ANSWERS[input] || (may_mistake_wrappings(*kind) && got.is_err()), "{:?}\n{}", got, read);
    }

    #[test]
    fn damage_is_never_skipped(input in 0..INPUTS.len(), wrapping in wrappings(), at in any::<prop::sample::Index>()) {
        let (kind, mut text) = INPUTS[input].clone();
        let inside: Vec<usize> = (1..text.len()).filter(|&at| !text[at - 1..=at].contains('\n') && &text[at - 1..=at] != "  ").collect();
        text.insert(*at.get(&inside), '§');
        let given = wrapped(&text, wrapping);
        for input in [named(kind, &given), given.as_str().into()] {
            prop_assert!(answers(input).is_err_and(|it| !it.message.contains("trace")), "{}", given);
        }
    }
}
