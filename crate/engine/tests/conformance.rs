//! What every registered puzzle must do. A new puzzle is tested here with no change to this file.

mod support;

use gridyard_core::random::Rng;
use gridyard_engine::debug::check::Case;
use gridyard_engine::debug::known_mistakes;
use gridyard_engine::{
    AnswerKind, Document, Effort, Error, Frame, Input, Kind, Point, PuzzleDescription, Rect,
    Selection, Simulation, Value, Window, decode, link, puzzles,
};
use proptest::prelude::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use support::wrappings::{saved, wrapped, wrappings};
use support::{named, seeded, shrink, suite};

/// Each puzzle's examples, traps and a few random cases.
static INPUTS: LazyLock<Vec<(Kind, String)>> = LazyLock::new(|| {
    let inputs_of = |puzzle: PuzzleDescription| {
        let examples = puzzle.examples.iter().map(|example| example.text.to_owned());
        // Of these, even the smallest case is as much work as a real input.
        let count =
            if matches!(puzzle.id, Kind::Burrow | Kind::Rocks | Kind::Cube) { 2 } else { 20 };
        let cases = suite(puzzle.id, 1, false).generate(7, 30).take(count).map(|case| case.input);
        examples.chain(cases).map(move |text| (puzzle.id, text))
    };
    puzzles().into_iter().flat_map(inputs_of).collect()
});

/// Every part of every input, at step 0.
fn simulations() -> impl Iterator<Item = (Input<'static>, Simulation)> {
    let parts =
        INPUTS.iter().flat_map(|(kind, text)| [1, 2].map(|part| (named(*kind, text), part)));
    parts.filter_map(|(input, part)| {
        let simulation = Simulation::new(input, part).unwrap();
        // An input with one part opens on it twice.
        (simulation.info().part == part).then_some((input, simulation))
    })
}

type Answers = Result<[Option<Value>; 2], Error>;

/// Of a text that has just been pasted.
fn answers(input: Input) -> Answers {
    input.accept()?;
    input.solve(&mut Effort::default()).map(|it| [it.part1, it.part2])
}

/// All that can be seen of the present step.
fn snapshot(simulation: &Simulation) -> (usize, u64, String, String, Vec<u16>) {
    let Rect { x, y, width, height } = simulation.info().bounds;
    let cells = simulation.cells(Window::new(Point { x, y }, width as u32, height as u32, 1));
    let frame = serde_json::to_string(&simulation.frame()).unwrap();
    (simulation.position(), simulation.score(), simulation.to_text(), frame, cells)
}

#[test]
fn a_puzzle_describes_itself() {
    for puzzle in puzzles() {
        let name = puzzle.id.name();
        assert_eq!(serde_json::to_value(puzzle.id).unwrap(), name);
        assert_eq!(Kind::from_name(name), Some(puzzle.id));
        assert!(puzzle.rules.ends_with('.') && puzzle.source.url.starts_with("https://"), "{name}");

        let folder = format!("{}/../puzzles/{name}/examples", env!("CARGO_MANIFEST_DIR"));
        let files = std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name());
        let mut files: Vec<String> = files.map(|it| it.into_string().unwrap()).collect();
        let mut listed: Vec<String> =
            puzzle.examples.iter().map(|example| format!("{}.txt", example.name)).collect();
        files.sort();
        listed.sort();
        assert_eq!(listed, files);
    }
}

#[test]
fn examples_open_as_described() {
    for puzzle in puzzles() {
        let first = answers(named(puzzle.id, puzzle.examples[0].text));
        assert!(matches!(first, Ok([Some(_), Some(_)])), "{}", puzzle.title);
        for example in puzzle.examples {
            let simulation = Simulation::new(named(puzzle.id, example.text), example.part).unwrap();
            let info = simulation.info();
            assert_eq!((info.puzzle, info.part), (puzzle.id, example.part), "{}", example.name);
            assert!(info.notes.is_empty() && simulation.length() > 0, "{}", example.name);
            assert!(!example.title.is_empty(), "{}", example.name);
            assert!((1..90).contains(&example.blurb.chars().count()), "{}", example.name);
        }
    }
}

#[test]
fn the_timeline_ends_on_the_answer() {
    for (input @ Input { text, .. }, mut simulation) in simulations() {
        simulation.seek(usize::MAX);
        let answer = answers(input).unwrap()[usize::from(simulation.info().part - 1)].clone();
        let Frame { won, caption, .. } = simulation.frame();
        let shown = match simulation.info().answer {
            AnswerKind::FewestSteps => won.then(|| (simulation.length() as u64).into()),
            AnswerKind::LeastScore => won.then(|| simulation.score().into()),
            AnswerKind::FinalCell => {
                caption.trim_end_matches('.').rsplit(' ').next().map(|it| it.to_owned().into())
            }
            _ => Some(simulation.score().into()),
        };
        assert_eq!(shown, answer, "{text}");
    }
}

#[test]
fn the_score_of_a_search_is_the_cost_that_it_has_reached() {
    for (input, mut simulation) in simulations() {
        for step in 0..simulation.length().min(12) {
            simulation.seek(step);
            let caption = simulation.frame().caption.replace(',', "");
            let says_score = caption.contains(&format!(" of {} reaches", simulation.score()));
            assert_eq!(caption.starts_with("The search takes"), says_score, "{}", input.text);
        }
    }
}

#[test]
fn capabilities_say_what_works() {
    for (input @ Input { text, .. }, mut simulation) in simulations() {
        let info = simulation.info().clone();
        let description = puzzles().into_iter().find(|it| it.id == info.puzzle).unwrap();
        let can = info.capabilities;
        assert_eq!(can.edit, description.editor.is_some());
        let (area, offset) = (info.bounds, Point { x: 0, y: 0 });
        let whole = Selection { area, offset, is_mirrored: true, is_flipped: false };
        let selectable = description.editor.is_some_and(|it| it.selectable);
        assert_eq!(selectable, input.rearrange(whole).is_ok());
        assert_eq!(can.write_steps, simulation.to_input(0).is_some());
        assert_eq!(can.compare, input.comparer(None).is_ok());
        assert_eq!(can.check, gridyard_engine::debug::checker_suite(info.puzzle, 1, false).is_ok());
        assert_eq!(can.search, info.has_goal);
        if simulation.length() > 0 {
            simulation.queue("").unwrap();
            assert_eq!(can.play, simulation.length() == 0, "{text}");
        }
    }
}

#[test]
fn seeking_equals_replaying() {
    let mut rng = Rng::with_seed(1);
    for (input @ Input { text, .. }, mut scrubbed) in simulations() {
        let mut steps: Vec<usize> = (0..6).map(|_| rng.usize(..=scrubbed.length())).collect();
        steps.extend([0, scrubbed.length()]);
        rng.shuffle(&mut steps);
        for step in steps {
            let mut replayed = Simulation::new(input, scrubbed.info().part).unwrap();
            (1..=step).for_each(|next| replayed.seek(next));
            scrubbed.seek(step);
            assert_eq!(snapshot(&scrubbed), snapshot(&replayed), "step {step} of\n{text}");
        }
    }
}

#[test]
fn a_link_reopens_the_same_moment() {
    for (input @ Input { text, .. }, mut simulation) in simulations() {
        simulation.seek(simulation.length() / 2);
        // A text that opens by itself need not be named.
        let told = Input::from(text).accept().ok().map(|_| None);
        for puzzle in told.into_iter().chain([input.puzzle]) {
            let mut document = Document::new(text, simulation.info().part);
            document.puzzle = puzzle;
            (document.branch, document.position) = (simulation.branch(), simulation.position());
            let decoded = link::decode(&link::encode(&document)).unwrap();
            assert_eq!(decoded, document);
            assert_eq!(snapshot(&Simulation::open(&decoded).unwrap()), snapshot(&simulation));
        }
    }
}

#[test]
fn no_input_is_taken_for_another_puzzle() {
    for (kind, text) in INPUTS.iter() {
        match Input::from(text).accept() {
            Ok(found) => assert_eq!(found, *kind, "{text}"),
            Err(error) => assert!(error.candidates.contains(&kind.name()), "{error}\n{text}"),
        }
    }
}

#[test]
fn every_tool_changes_something_and_leaves_a_clean_input() {
    let mut rng = Rng::with_seed(2);
    for puzzle in puzzles() {
        let toolbox = puzzle.editor.expect(puzzle.title);
        let resize = toolbox.resizable.then_some("resize");
        let tools: Vec<&str> = toolbox.tools.iter().map(|tool| tool.name).chain(resize).collect();
        let (mut changes, mut refusals, strokes) = (vec![0; tools.len()], 0, 60);
        let starts = [toolbox.blank].into_iter().chain(puzzle.examples.iter().map(|it| it.text));
        for mut text in starts.clone().map(String::from) {
            for _ in 0..strokes {
                let opened = Simulation::open_fresh(named(puzzle.id, &text), 1).expect(&text);
                assert!(
                    opened.info().puzzle == puzzle.id
                        && opened.info().notes.iter().all(|it| it.contains("is square")),
                    "{text}"
                );
                let Rect { x, y, width, height } = opened.info().bounds;
                let [from, to] = [(); 2].map(|()| Point {
                    x: x + rng.i32(-1..=width.min(40)),
                    y: y + rng.i32(-1..=height.min(40)),
                });
                let tool = rng.usize(..tools.len());
                let size = Point { x: rng.i32(2..30), y: rng.i32(2..30) };
                let to = if Some(tools[tool]) == resize { size } else { to };
                match named(puzzle.id, &text).edit(tools[tool], from, to) {
                    Ok(edited) => {
                        changes[tool] += usize::from(std::mem::replace(&mut text, edited) != text)
                    }
                    Err(_) => refusals += 1,
                }
            }
        }
        assert!(changes.iter().all(|&count| count > 2), "{tools:?}: {changes:?}");
        assert!(4 * refusals < strokes * starts.count(), "{}: {refusals} refusals", puzzle.title);
    }
}

#[test]
fn generated_and_shrunk_cases_are_valid() {
    for (puzzle, part) in puzzles().iter().flat_map(|puzzle| [(puzzle.id, 1), (puzzle.id, 2)]) {
        for (is_official_size, count) in [(false, 8), (true, 1)] {
            let suite = suite(puzzle, part, is_official_size);
            let mut cases: Vec<_> = suite.generate(3, count).collect();
            let (generated, last) = (cases.len(), cases.last().cloned().expect("there are cases"));
            shrink(suite, last, &mut |tried| {
                cases.push(tried.clone());
                (cases.len() < 60).then_some(cases.len().is_multiple_of(2))
            });
            for (place, case) in cases.into_iter().enumerate() {
                let solution = named(puzzle, &case.input).solve(&mut Effort::default()).unwrap();
                let answer = if part == 1 { solution.part1 } else { solution.part2 };
                assert_eq!((solution.puzzle, answer), (puzzle, Some(case.expected.clone())));
                // A real input that is half shrunk is one that is cut off.
                let is_due =
                    |note: &String| place >= generated && note.ends_with("once, and whole.");
                assert!(solution.notes.iter().all(is_due), "{:?}", solution.notes);
                assert_eq!(suite.adopt(&case.input), Ok(case));
            }
        }
    }
}

#[test]
fn an_input_of_the_official_size_opens_by_itself_or_offers_its_day_and_shrinks_to_a_few_lines() {
    for PuzzleDescription { id, .. } in puzzles() {
        let suite = suite(id, 2, false);
        let mut smallest = suite.official_case(1);
        let told = Input::from(&smallest.input).accept();
        assert!(told.map_or_else(|it| it.candidates.contains(&id.name()), |it| it == id), "{id:?}");
        shrink(suite, smallest.clone(), &mut |case| {
            smallest = case.clone();
            Some(true)
        });
        // Carts need several loops, and each has two rows of its own.
        let most_lines = if id == Kind::Carts { 16 } else { 7 };
        // A map whose size is fixed is emptied instead.
        let things = smallest.input.matches(|sign| !". \n".contains(sign)).count();
        assert!(
            smallest.input.lines().count() <= most_lines || things <= 4,
            "{id:?}\n{:.400}",
            smallest.input
        );
    }
}

#[test]
fn every_known_mistake_shows_in_its_example_and_springs_a_trap() {
    for PuzzleDescription { id, .. } in puzzles() {
        for (index, mistake) in known_mistakes(id).into_iter().enumerate() {
            let suite = suite(id, mistake.part, false);
            let wrong = suite.wrong_answers(index, mistake.example);
            let answer = wrong.iter().flatten().next().expect(mistake.id).to_string();
            let found =
                named(id, mistake.example).explain(mistake.part, &answer, &mut Effort::default());
            assert!(found.unwrap().mistakes.contains(&mistake), "{}", mistake.id);

            let mut traps = suite.generate(0, 0);
            let is_caught = traps
                .any(|trap| suite.wrong_answers(index, &trap.input).iter().any(Option::is_some));
            assert!(is_caught, "no trap catches {}", mistake.id);
        }
    }
}

/// A program that fails small inputs and passes padded ones is taken to need the official size.
#[test]
fn padded_traps_catch_every_variant_of_a_mistake_that_small_inputs_do() {
    let mut hidden = Vec::new();
    for (id, part) in puzzles().iter().flat_map(|puzzle| [(puzzle.id, 1), (puzzle.id, 2)]) {
        let suite_of = |is_official_size| suite(id, part, is_official_size);
        let padded: Vec<Case> = suite_of(true).generate(0, 0).collect();
        // A day whose traps take no padding is tested on the same inputs at either size.
        if suite_of(false).generate(0, 0).eq(padded.iter().cloned()) {
            continue;
        }
        let small: Vec<Case> = suite_of(false).generate(0, 30).take(padded.len() + 20).collect();
        for (index, mistake) in known_mistakes(id).into_iter().enumerate() {
            let caught_by = |case: &Case| {
                let answers = suite_of(false).wrong_answers(index, &case.input).into_iter();
                answers.enumerate().filter_map(|(variant, wrong)| wrong.map(|_| variant))
            };
            let mut left: BTreeSet<usize> = small.iter().flat_map(caught_by).collect();
            for trap in &padded {
                if !left.is_empty() {
                    left = &left - &caught_by(trap).collect();
                }
            }
            hidden.extend(left.into_iter().map(|variant| (id, part, mistake.id, variant)));
        }
    }
    assert_eq!(hidden, []);
}

#[test]
fn the_reference_trace_is_never_blamed() {
    for (input @ Input { text, .. }, mut simulation) in
        simulations().filter(|(_, it)| (1..400).contains(&it.length()))
    {
        let part = simulation.info().part;
        let mut comparer = input.comparer(Some(part)).unwrap();
        for step in 0..=simulation.length() {
            simulation.seek(step);
            comparer.feed(format!("Step {step}:\n{}\n", simulation.to_text()).as_bytes()).unwrap();
        }
        let last = simulation.to_text();
        simulation.seek(0);
        // A board that never changes shows nothing of a run, and nor does one that is not asked for.
        let PuzzleDescription { trace_help, nouns, .. } =
            &puzzles()[simulation.info().puzzle as usize];
        let is_asked_for = [&*format!("the {} after", nouns.input), "picture", "rows"]
            .iter()
            .any(|it| trace_help.contains(it));
        let has_items = part == 2 || !matches!(simulation.info().puzzle, Kind::Maze | Kind::Pipes);
        if last == simulation.to_text() || !is_asked_for || !has_items {
            assert!(!comparer.finish().is_ok_and(|it| it.first_difference.is_some()), "{text}");
            continue;
        }
        let comparison = comparer.finish().unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((comparison.part, comparison.first_difference), (part, None), "{text}");
    }
}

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
