//! A paste that holds more than one input, or only seems to.

use super::*;
use std::collections::HashMap;

#[test]
fn several_inputs_are_named_and_each_is_offered() {
    // The same few texts are offered thousands of times, and some take a search to solve.
    let mut solved = HashMap::new();
    let mut values =
        |text: &str| solved.entry(text.to_owned()).or_insert_with(|| values(text)).clone();
    let examples: Vec<_> = examples().collect();
    for (&(first_kind, a, _), &(second_kind, _, b)) in
        examples.iter().flat_map(|first| examples.iter().map(move |second| (first, second)))
    {
        let plain = [
            format!("# example\n{a}\n# real\n{b}"),
            format!("// alice\n{a}\n// bob\n{b}"),
            format!("Mine:\n{a}Theirs:\n{b}"),
            format!("{a}___NEXT___\n{b}"),
            format!("This works:\n```\n{a}```\nbut not this\n```\n{b}```\n"),
            format!("==> a.txt <==\n{a}\n==> b.txt <==\n{b}"),
            format!("a = \"\"\"{a}\"\"\"\n\nb = \"\"\"{b}\"\"\"\n"),
            format!("{:?}", [a, b]),
        ];
        let like_signs = [
            format!("{a}-----\n{b}"),
            format!("{a}>>> 1234\n{b}>>> 567\n"),
            format!("a = {}\nb = {}\n", as_list(a), as_list(b)),
        ];
        let has_such_signs =
            |kind| matches!(kind, Kind::Carts | Kind::Cube | Kind::Gears | Kind::Pipes);
        let expected = [(first_kind, values(a)), (second_kind, values(b))];
        for text in plain.iter().chain(&like_signs) {
            if like_signs.contains(text)
                && (has_such_signs(first_kind) || has_such_signs(second_kind))
            {
                // One of them may be taken for damaged, but is never dropped without a word.
                let note = solve(text).ok().map(|it| it.notes[0].clone());
                assert!(note.is_none_or(|it| it.contains("another puzzle's input")), "{text}");
                continue;
            }
            refusal(text, "several inputs (2)");
            let found = contents(text).inputs;
            let offered: Vec<_> = found.iter().map(|it| (it.puzzle, values(&it.text))).collect();
            assert_eq!(offered, expected, "{text}");
        }
    }
}

#[test]
fn no_input_opens_with_another_days_just_above_it() {
    for ((first, a, _), (second, _, b)) in
        examples().flat_map(|first| examples().map(move |second| (first, second)))
    {
        let text = format!("{a}{b}");
        assert!(first == second || solve(&text).is_err(), "{text}");
    }
}

#[test]
fn the_signs_that_a_program_names_do_not_join_two_inputs() {
    for (_, a, b) in examples() {
        refusal(
            &format!("a = '''{a}'''\nSIGNS = ('<', '^')\nb = '''{b}'''\n"),
            "several inputs (2)",
        );
    }
}

#[test]
fn an_offer_says_where_its_input_starts() {
    let found = contents(&format!("# example\r\n{CAVE}\n# real\n{CAVE}\n# other\n{MAP}")).inputs;
    assert_eq!(found.iter().map(|input| input.line).collect::<Vec<_>>(), [2, 6, 10]);
    refusal(&format!("Input:\n{CAVE}").repeat(150), "several inputs (100 or more)");
}

#[test]
fn the_pieces_of_one_cave_are_not_several() {
    let (first, second) = CAVE.trim_end().split_once('\n').unwrap();
    for text in [
        format!("# left shelf\n{first}\n\n# the floor\n{second}\n"),
        format!("{first}\n// catches the rest\n{second}\n"),
        format!("input = \"{first}\\n\"\ninput += \"{second}\\n\"\n"),
        format!("input.push(\"{first}\");\ninput.push(\"{second}\");\n"),
        format!("input[0] = \"{first}\";\ninput[1] = \"{second}\";\n"),
    ] {
        assert_reads_as(&text, CAVE);
    }
}

#[test]
fn caves_with_only_a_blank_line_between_them_could_be_one_or_two() {
    const SHELF: &str = "494,15 -> 507,15\n";
    let spaced = |text: &str| text.replace('\n', "\n\n");
    let merged = format!("{CAVE}{SHELF}");
    for text in [
        format!("{CAVE}\n{SHELF}"),
        format!("{CAVE}\n\n{SHELF}").replace('\n', "\r\n"),
        format!("```\n{CAVE}  \n{SHELF}```\n"),
        spaced(&format!("{CAVE}\n{SHELF}")),
    ] {
        refusal(&text, "one input or several (2)");
        let offered: Vec<_> = contents(&text).inputs.iter().map(|it| answers(&it.text)).collect();
        assert_eq!(offered, [answers(CAVE), answers(SHELF)], "{text}");

        let saved = Input { text: &text, puzzle: Some(Kind::Sand) };
        let opened = saved.solve(&mut Effort::default()).unwrap();
        assert_eq!(opened.part2, solve(&merged).unwrap().part2);
        assert!(opened.notes[0].contains("a blank line divides it"), "{:?}", opened.notes);
    }
    for text in [spaced(&merged), format!("```\n{}```", spaced(&merged)), format!("\n{merged}\n\n")]
    {
        assert_reads_as(&text, &merged);
    }
}

#[test]
fn a_blank_line_divides_pieces_however_small_or_unsound() {
    let mine = "/>\\\n\\</\n";
    for (kind, first, second) in [
        (Kind::Carts, mine, mine),
        (Kind::Combat, "#####\n#E.G#\n", "#G.E#\n#####\n"),
        (Kind::Crucible, "123\n456\n", "789\n"),
        (Kind::Gears, "12.*\n", "..3.\n"),
        (Kind::Rocks, "<<>\n", "><\n"),
        (Kind::Rope, "R 4\n", "U 2\n"),
    ] {
        let error = support::named(kind, &format!("{first}\n{second}")).accept().unwrap_err();
        assert!(error.message.ends_with("a blank line divides it"), "{kind:?}: {error}");
        assert_eq!(error.line, Some(first.lines().count() + 1), "{kind:?}");
    }
    let spaced = format!("{mine}   \n{mine}");
    assert_eq!(support::named(Kind::Carts, &spaced).accept(), Ok(Kind::Carts));
}

#[test]
fn one_gap_does_not_show_double_spacing() {
    let text = "498,4 -> 498,6 -> 496,6\n\n503,4 -> 502,4 -> 502,9 -> 494,9\n";
    refusal(text, "one input or several (2)");
    let saved = Input { text, puzzle: Some(Kind::Sand) }.solve(&mut Effort::default()).unwrap();
    assert_eq!(saved.part2, solve(&text.replace("\n\n", "\n")).unwrap().part2);
}

#[test]
fn a_board_below_the_moves_is_a_picture_only_with_the_same_walls_and_no_moves() {
    let input = format!("{MAP}\n>v<\n");
    assert_reads_as(&format!("{input}\nends as\n{}", MAP.replace(".@", "@.")), &input);
    refusal(&format!("{input}\n{}", MAP.replace("O#", "O.")), "several inputs");
    refusal(&format!("{input}\n{MAP}\n<\n"), "several inputs");
    assert!(solve(&format!("{input}\n{MAP}\nmoves = '<'\n")).is_err());
}

#[test]
fn a_trace_is_named_as_one() {
    for (kind, text, _) in examples() {
        let mut simulation = Simulation::new(text, 1).unwrap();
        let mut trace = String::new();
        for step in 0..=simulation.length().min(12) {
            simulation.seek(step);
            trace += &format!("Step {step}:\r\n{}\r\n", simulation.to_text());
        }
        // A board that never changes is its input, over and over.
        let is_still = trace.matches(text).count() == 13;
        refusal(&trace, if is_still { "several inputs" } else { "trace" });
        assert_eq!(contents(&trace).trace_of, (!is_still).then_some(kind), "{trace}");
    }
}

#[test]
fn the_halves_of_a_damaged_map_are_no_trace() {
    let cave = "[[#######\n#..G..#\n#.....#\n#§E...#\n#.....#\n#.E...#\n#######]]";
    assert_eq!(contents(cave).trace_of, None);
}

#[test]
fn quotation_marks_neither_make_a_trace_nor_hide_one() {
    let quoted = |text: &str| text.lines().map(|it| format!("> {it}\n")).collect::<String>();
    let damaged = "input = [[#####\n#...#\n#.O.#\n#.@.#\n#.O.#\n#...#\n#§###\n\n^v<]]";
    assert_eq!(contents(&quoted(damaged)).trace_of, None);
    refusal(&quoted(damaged), "§");
    let trace = "#####\n#@O.#\n#####\n\nMove >:\n#####\n#.@O#\n#####\n";
    assert_eq!(contents(&quoted(trace)).trace_of, Some(gridyard_engine::Kind::Warehouse));
}
