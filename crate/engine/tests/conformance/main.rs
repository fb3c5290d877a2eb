//! What every registered puzzle must do. A new puzzle is tested here with no change to these files.

mod debugging;
mod pastes;
#[path = "../support/mod.rs"]
mod support;

use gridyard_core::random::Rng;
use gridyard_engine::{
    AnswerKind, Document, Effort, Error, Frame, Input, Kind, Point, PuzzleDescription, Rect,
    Selection, Simulation, Value, Window, decode, link, puzzles,
};
use std::collections::BTreeSet;
use std::sync::LazyLock;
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
