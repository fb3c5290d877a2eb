mod support;

use gridyard_core::answer::Status;
use gridyard_core::geometry::{Point, Window};
use gridyard_core::puzzle::{Puzzle, State, read, reader_of};
use gridyard_core::search::Effort;
use gridyard_guard::Guard;
use gridyard_kit::{Day, Rng, Story};
use support::{Patrol, Reference, SIGNS, parsed, random_map};

/// An obstacle at 0,3 closes the guard's round.
const ROUND: &str = ".#...\n....#\n.....\n.^...\n...#.\n";

#[test]
fn both_answers_agree_with_the_reference() {
    let (mut rng, mut loops, mut endless) = (Rng::with_seed(6), 0, 0);
    for side in [[4, 8, 12, 20].repeat(1_500), vec![60; 60]].concat() {
        let text = random_map(&mut rng, side);
        let (reference, answers) =
            (Reference::new(&text), parsed(&text).answers(&mut Effort::default()));
        if let Some(visited) = reference.visited() {
            let expected = [visited.len(), reference.looping_obstacles().len()];
            assert_eq!(answers, expected.map(|it| Ok((it as u64).into())), "{text}");
            let plain =
                [1, 2].map(|part| Guard::run(&parsed(&text).0, part, None, &mut Story::untold()));
            assert_eq!(plain, answers, "{text}");
            loops += expected[1];
        } else {
            assert!(answers.iter().all(|it| matches!(it, Err((Status::Impossible, _)))), "{text}");
            endless += 1;
        }
    }
    assert!(loops > 5_000 && endless > 20, "{loops} loops, {endless} endless");
}

#[test]
fn part_1_replays_each_move_and_turn() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..400 {
        let text = random_map(&mut rng, 12);
        let reference = Reference::new(&text);
        let Some(states) = reference.walk(None) else { continue };
        let (mut state, script) = parsed(&text).start(1);
        assert_eq!(script.len(), states.len(), "{text}");
        for step in 0..=states.len() {
            let trail = states.iter().take(step + 1).map(|&(cell, _)| (cell, 'X'));
            let guard = states.get(step).map(|&(cell, facing)| (cell, SIGNS[facing]));
            let picture = reference.picture(trail.chain(guard));
            assert_eq!(state.score(), picture.matches(['X', '^', '>', 'v', '<']).count() as u64);
            assert_eq!(state.to_text(), picture);
            state.apply(script.get(step..=step).unwrap_or_default());
        }
    }
}

#[test]
fn part_2_steps_through_exactly_the_looping_obstacles_in_the_order_of_the_route() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..600 {
        let text = random_map(&mut rng, 14);
        let reference = Reference::new(&text);
        let (mut expected, loops) =
            (reference.visited().unwrap_or_default(), reference.looping_obstacles());
        expected.retain(|cell| loops.contains(cell));
        let (mut state, script) = parsed(&text).start(2);
        let expected: String = expected.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        assert_eq!(state.write_actions(&script), expected, "{text}");
        for (found, action) in (1..).zip(script) {
            state.apply(&[action]);
            assert!(state.score() == found && state.caption().contains("in a loop"), "{text}");
        }
    }
}

#[test]
fn a_tried_obstacle_shows_its_route_and_counts_once() {
    let (mut state, _) = parsed(ROUND).start(2);
    let mut attempt = |cell: &str| {
        state.apply(&state.read_actions(cell).map_err(|error| error.message)?);
        Ok::<_, String>((state.score(), state.caption()))
    };
    let looping = (1, "An obstacle at 0,3 keeps the guard in a loop of 12 steps.".to_owned());
    assert_eq!([attempt("0,3"), attempt("0,3 ")], [Ok(looping.clone()), Ok(looping)]);
    assert_eq!(
        attempt("1,2").unwrap(),
        (1, "With an obstacle at 1,2 the guard leaves, after 5 steps.".into())
    );
    assert_eq!(
        attempt("4,4").unwrap().1,
        "An obstacle at 4,4 changes nothing: it is off the route."
    );
    for (cell, why) in
        [("1,3", "starts"), ("1,0", "already"), ("5,0", "outside"), ("1;2", "not a cell")]
    {
        assert!(attempt(cell).unwrap_err().contains(why), "{cell}");
    }
    attempt("0,3").unwrap();
    assert_eq!(state.to_text(), ".#...\n.XXX#\n.X.X.\nO^XX.\n...#.\n");
    let top_row = state.cells(Window::new(Point { x: 0, y: 1 }, 5, 1, 1));
    assert_eq!(top_row.iter().map(|cell| cell >> 12).collect::<Vec<_>>(), [0, 2, 2, 4, 0]);
}

#[test]
fn a_guard_who_never_leaves_is_replayed_once_round_the_loop() {
    let map = parsed(".#.\n#^#\n.#.\n");
    let reason = "the guard never leaves, but goes round a loop of 4 steps through 1,1.";
    assert_eq!(map.answer(2, &mut Effort::default()), Err((Status::Impossible, reason.into())));
    assert!(parsed(".#.\n#^#\n.#.\n").start(2).1.is_empty());
    let (mut state, script) = map.start(1);
    state.apply(&script);
    assert_eq!(state.write_actions(&script), "RRRRR");
    assert!(state.caption().contains("never leaves"));
}

#[test]
fn the_largest_map_is_solved_and_a_larger_one_refused() {
    let mut rows = vec![".".repeat(2_000); 2_000];
    for (x, y, sign) in [(1, 0, "#"), (1_999, 1, "#"), (1_998, 1_999, "#"), (1, 1_998, "^")] {
        rows[y].replace_range(x..=x, sign);
    }
    let text = rows.join("\n");
    assert_eq!(
        parsed(&text).answers(&mut Effort::default()),
        [4 * 1_997 + 1, 1].map(|it: u64| Ok(it.into()))
    );
    let larger =
        read::<Patrol>(reader_of::<Patrol>(), &format!("{text}\n{}", rows[2])).err().unwrap();
    assert_eq!((larger.line, larger.message.contains("2,000 x 2,000")), (Some(2_001), true));
}

#[test]
fn a_bad_map_is_refused_at_its_place() {
    for (text, words, place) in [
        ("..#.\n.^..\n..<.\n", "second guard", (3, 3)),
        ("..#.\n....\n", "no guard", (3, 1)),
        ("..#.\n.^.\n....\n", "this row has 3 cells", (2, 4)),
        ("  ..#.\n  .^X.\n", "`X` is not a map tile", (2, 5)),
        ("..#.\n.^..\n..\n", "this row has 2 cells", (3, 3)),
    ] {
        let error = read::<Patrol>(reader_of::<Patrol>(), text).err().unwrap();
        assert!(error.message.contains(words), "{text}: {error}");
        assert_eq!(error.line.zip(error.column), Some(place), "{text}");
    }
}

#[test]
fn the_editor_paints_round_the_guard_and_moves_or_turns_the_guard() {
    let edit = |text, tool, cells| Patrol::edit(text, tool, cells).map_err(|error| error.message);
    let map = "#...\n.^..\n....\n";
    assert_eq!(edit(map, "obstacle", [-5, 1, 2, 1]).unwrap(), "#...\n#^#.\n....\n");
    assert_eq!(edit(map, "erase", [0, 0, 9, 9]).unwrap(), "....\n.^..\n....\n");
    assert_eq!(edit(map, "guard", [1, 1, 1, 1]).unwrap(), "#...\n.>..\n....\n");
    assert_eq!(edit(map, "guard", [3, 2, 0, 0]).unwrap(), "^...\n....\n....\n");
    assert_eq!(edit(map, "resize", [0, 0, 3, 4]).unwrap(), "#..\n.^.\n...\n...\n");
    assert_eq!(edit("...^\n", "resize", [0, 0, 3, 3]).unwrap_err(), "the guard is in the way");
}

#[test]
fn a_large_map_that_is_not_square_gets_a_note() {
    let notes = |width: usize, height: usize| {
        let row = ".".repeat(width) + "\n";
        let text = row.repeat(height - 1) + &row.replacen('.', "^", 1);
        read(reader_of::<Patrol>(), &text).map(|(_, notes): (Patrol, _)| notes).unwrap()
    };
    assert!(notes(130, 129)[0].contains("130 x 129"));
    assert!(notes(130, 130).is_empty() && notes(9, 5).is_empty());
}
