//! A program written against the Rust interface of release 1, which uses every public item.
//! It is frozen: if it fails, mend the engine.

use gridyard_engine::debug::{
    Case, Comparer, Comparison, Difference, Explanation, MAX_TRACE_BYTES, Mistake, Printed, Suite,
    Verdict, explain, explain_with_status, read_answer,
};
use gridyard_engine::{
    Branch, Decoded, Document, Effort, ElevatorScene, Error, Frame, Info, Kind, MAX_TEXT_BYTES,
    Plan, Point, Rect, Rescue, SandScene, Scene, Simulation, Solution, Status, WarehouseScene,
    Window, decode, edit, link, solve, solve_with,
};
use serde::Serialize;
use std::fmt::Debug;

const WAREHOUSE: &str = "#####\n#@O.#\n#...#\n#####\n\n>>\n";
const ORIGIN: Point = Point { x: 0, y: 0 };

fn shown<T: Clone + Debug + Serialize + Send + Sync>() {}
fn record<T: Clone + Debug + Eq + Serialize + Send + Sync>() {}
fn value<T: Clone + Debug + Eq + Send + Sync>() {}
fn small<T: Copy + Send + Sync>() {}
fn key<T: Ord>() {}
fn error<T: std::error::Error + 'static>() {}

#[test]
fn types_keep_their_traits() {
    let _: &[fn()] = &[
        shown::<(Info, Frame, Scene, WarehouseScene, SandScene, ElevatorScene)>,
        record::<(Solution, Status, Kind, Document, Branch, Error, Point, Rect, Plan, Rescue)>,
        record::<(Comparison, Difference, Explanation, Verdict, Mistake, Decoded)>,
        value::<(Case, Printed)>,
        small::<(Suite, Kind, Status, Verdict, Mistake, Point, Rect, Window)>,
        key::<Point>,
        error::<Error>,
    ];
    let limits: (usize, u64, usize) = (MAX_TEXT_BYTES, MAX_TRACE_BYTES, Effort::BUDGET);
    assert_eq!(limits, (32 << 20, 4 << 30, 3_500_000));
}

#[test]
fn solving_and_errors() -> Result<(), Error> {
    let Decoded { text, note, .. } = decode(WAREHOUSE.as_bytes())?;
    let Solution { puzzle, part1, part2, status1, status2, notes, .. } = solve(&text)?;
    assert_eq!(
        (puzzle, puzzle.name(), part1, part2),
        (Kind::Warehouse, "warehouse", Some(103), Some(105))
    );
    assert_eq!((note, status1, status2, notes), (None, None, None, vec![]));
    assert_eq!(solve("498,3 -> 502,3")?.puzzle, Kind::Sand);

    let given_up =
        solve_with("F4\nF3\nF2\nF1 E tinG tinM\n", &mut Effort::new(1, &mut |_: usize| {}))?;
    let exit_code = match given_up.status2.unwrap() {
        Status::Solved => 0,
        Status::Impossible | Status::NotApplicable => 1,
        Status::GaveUp => 3,
    };
    assert_eq!((given_up.puzzle, exit_code), (Kind::Elevator, 3));

    let refused: Error = solve("#####\n#@?.#\n#####\n").unwrap_err();
    assert_eq!((refused.line, refused.column), (Some(2), Some(3)));
    assert!(refused.render("#####\n#@?.#\n").contains(&refused.message));
    assert_eq!(Error::new("cause").with_hint("cure").hint.as_deref(), Some("cure"));
    assert_eq!(edit("#.@#\n", "wall", Point { x: 1, y: 0 }, ORIGIN)?, "##@#\n");
    Ok(())
}

#[test]
fn playing_and_sharing() -> Result<(), Error> {
    let mut replay = Simulation::new(WAREHOUSE, 1)?;
    let Info { puzzle, part, has_both_parts, has_goal, opens_with_plan, script_length, .. } =
        *replay.info();
    assert_eq!((puzzle, part, script_length), (Kind::Warehouse, 1, 2));
    assert!(has_both_parts && !has_goal && !opens_with_plan && replay.info().notes.is_empty());
    assert_eq!(replay.info().bounds, Rect { x: 0, y: 0, width: 5, height: 4 });
    assert_eq!(Rect::from(ORIGIN).width, 1);

    replay.seek_towards(2, 1);
    replay.step("v")?;
    replay.queue("<")?;
    assert_eq!((replay.position(), replay.length(), replay.score()), (2, 3, 103));
    assert_eq!(replay.labels(0, 9), [">", "v", "<"]);
    assert_eq!(replay.to_input(0).as_deref(), Some("#####\n#@O.#\n#...#\n#####\n"));
    assert_eq!(replay.cells(Window::new(Point { x: 2, y: 1 }, 3, 1, 1)), [46u16, 79, 35]);
    assert_eq!(replay.route(Point { x: 1, y: 2 }).as_deref(), Some("<"));
    let Frame { scene, caption, won, .. } = replay.frame();
    assert!(
        matches!(scene, Scene::Warehouse(_))
            && !matches!(scene, Scene::Sand(_) | Scene::Elevator(_))
    );
    assert!(!caption.is_empty() && !won && replay.inspect(ORIGIN).is_some());

    let mut document = Document::new(WAREHOUSE, 1);
    (document.branch, document.position) = (Some(Branch { from: 1, actions: "v<".into() }), 2);
    assert_eq!(
        (&document.branch, &*document.text, document.part),
        (&replay.branch(), WAREHOUSE, 1)
    );
    assert_eq!(link::decode(&link::encode(&document))?, document);
    assert_eq!(Simulation::open(&document)?.to_text(), replay.to_text());

    let mut level = Simulation::new("#@O..#\n\ntargets: 3,0\n", 1)?;
    let Plan { status, actions, reason, .. } = level.plan(&mut Effort::default());
    assert_eq!((status, actions.concat(), reason), (Status::Solved, ">".into(), None));
    level.step(">>")?;
    level.seek(2);
    let Rescue { status, position, .. } = level.rescue(&mut Effort::default());
    assert_eq!((status, position), (Status::Solved, Some(1)));
    Ok(())
}

#[test]
fn debugging() -> Result<(), Error> {
    let mut comparer = Comparer::new("#@O.#\n\n>>\n", Some(1))?;
    assert!(!comparer.is_settled());
    comparer.feed(b"Move >:\n#.@O#\nMove >:\n#..@#\n")?;
    let Comparison { puzzle, part, reading, first_difference, .. } = comparer.finish()?;
    let Difference { r#move, last_agreed, message, before, expected, got, cells, document, .. } =
        first_difference.unwrap();
    assert_eq!(
        (puzzle, part, r#move, last_agreed, document.position),
        (Kind::Warehouse, 1, 2, 1, 2)
    );
    assert_eq!([before, expected, got].map(Option::unwrap), ["#.@O#\n", "#.@O#\n", "#..@#\n"]);
    assert!(!reading.is_empty() && !message.is_empty() && cells.contains(&Point { x: 3, y: 0 }));

    let Explanation { verdict, mistakes, notes, .. } =
        explain("#@OO.#\n\n><\n", 1, 5, &mut Effort::default())?;
    let sign = match verdict {
        Verdict::TooLow => -1,
        Verdict::Right => 0,
        Verdict::TooHigh => 1,
    };
    let Mistake { id, title, detail, example, part, .. } = mistakes[0];
    assert_eq!((sign, id, part, notes.len()), (-1, "one-box-only", 1, 0));
    assert!(!title.is_empty() && !detail.is_empty() && solve(example).is_ok());
    let unsafe_start = "F2 . AG\nF1 E AM BG BM\n";
    let (_, status): (Error, _) =
        explain_with_status(unsafe_start, 1, 5, &mut Effort::default()).unwrap_err();
    assert_eq!(status, Some(Status::Impossible));

    let suite = Suite::new(Kind::Warehouse, 1, false);
    let failing: Case = suite.cases(1, 10).find(|case| case.input.contains('v')).unwrap();
    assert_eq!(suite.adopt(&failing.input)?, failing);
    let Case { input, expected, .. } =
        suite.shrink(failing, &mut |case| Some(case.input.contains('v')));
    assert!(input.ends_with("\n\nv\n") && solve(&input)?.part1 == Some(expected));
    let Printed { value, source, is_doubtful, .. } = read_answer("Part 2: 123\n", 2, 123).unwrap();
    assert!(value == 123 && !source.is_empty() && !is_doubtful);
    Ok(())
}
