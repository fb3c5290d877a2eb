use super::compare_part;
use super::support::guard::{Cell, Reference, SIGNS, random_map};
use gridyard_core::random::Rng;
use gridyard_engine::Point;
use gridyard_engine::debug::{Comparison, Difference};

const SHIFT: &str = include_str!("../../../puzzles/guard/examples/night-shift.txt");

fn judge(text: &str, part: Option<u8>, trace: &str) -> Result<Comparison, String> {
    compare_part(text, trace, part).map_err(|error| error.message)
}

#[track_caller]
fn mismatch(part: Option<u8>, trace: &str) -> (u8, Difference) {
    let found = judge(SHIFT, part, trace).unwrap();
    (found.part, found.first_difference.unwrap_or_else(|| panic!("{}", found.headline)))
}

fn lines(cells: &[Cell], write: impl Fn(usize, i32, i32) -> String) -> String {
    cells.iter().enumerate().map(|(index, &(x, y))| write(index + 1, x, y) + "\n").collect()
}

fn marked(reference: &Reference, cells: &[Cell], sign: char) -> String {
    reference.picture(cells.iter().map(|&cell| (cell, sign)))
}

/// As people print a list of cells.
const LISTS: &[fn(&[Cell]) -> String] = &[
    |cells| lines(cells, |_, x, y| format!("{x},{y}")),
    |cells| lines(cells, |_, x, y| format!("({y}, {x})")),
    |cells| lines(cells, |_, x, y| format!("{y} {x}")),
    |cells| lines(cells, |number, x, y| format!("{number} {x} {y}")),
    |cells| lines(cells, |number, x, y| format!("#{number}: row {}, col {}", y + 1, x + 1)),
    |cells| lines(cells, |_, x, y| format!("Point {{ x: {x}, y: {y} }}")),
    |cells| lines(cells, |_, x, y| format!("{{'x': {x}, 'y': {y}}}")),
    |cells| lines(cells, |_, x, y| format!("({y}+{x}j)")),
    |cells| lines(cells, |_, x, y| format!("(np.int64({y}), np.int64({x}))")),
    |cells| lines(cells, |_, x, y| format!("\x1b[32mfound\x1b[0m x={x}.0 y={y}.0 from (1, 1)")),
    |cells| lines(cells, |_, x, y| format!("{x}-{y}")),
    |cells| format!("{cells:?}\n"),
    |cells| lines(cells, |_, x, y| format!("{x},{y}")).replace('\n', ", ") + "\n",
    |cells| {
        format!("Set({}) {{\n{}}}\n", cells.len(), lines(cells, |_, x, y| format!("  '{y},{x}',")))
    },
];

/// As people print a map.
const MAPS: &[fn(String) -> String] = &[
    |map| map,
    |map| format!("{0}\n{map}{0}\n", "-".repeat(map.find('\n').unwrap())),
    |map| map.replace('\n', "\r\n\r\n"),
    |map| map.replace('X', "*"),
    |map| map.lines().map(|row| format!("{:?}\n", row.chars().collect::<Vec<_>>())).collect(),
    |map| map.chars().flat_map(|sign| [sign, ' ']).collect(),
];

#[test]
fn a_correct_program_is_never_blamed() {
    let (mut rng, mut compared) = (Rng::with_seed(1), 0);
    for _ in 0..500 {
        let text = random_map(&mut rng, 16);
        let reference = Reference::new(&text);
        let (Some(states), Some(visited)) = (reference.walk(None), reference.visited()) else {
            continue;
        };
        let mut traps = reference.looping_obstacles();
        if rng.bool() {
            rng.shuffle(&mut traps);
        }
        let (list, map) = (LISTS[rng.usize(..LISTS.len())], MAPS[rng.usize(..MAPS.len())]);
        let frame = |step: usize| {
            let trail = states[..step].iter().map(|&(cell, _)| (cell, 'X'));
            reference.picture(trail.chain([(states[step].0, SIGNS[states[step].1])])) + "\n"
        };
        let trial = |&cell: &Cell| reference.picture([(cell, 'O'), (visited[0], '^')]) + "\n";
        let verdict = |&(x, y): &Cell| format!("({x}, {y}) {}\n", traps.contains(&(x, y)));
        let pieces = [
            text.clone(),
            format!("start: {:?}\nsize 130 x 130\nPart 1: 5,312\n", visited[0]),
            map(marked(&reference, &visited, 'X')),
            map(marked(&reference, &visited[..visited.len() - 1], 'X')),
            map(marked(&reference, &visited, 'O')),
            map(marked(&reference, &traps, 'O')),
            (0..=rng.usize(..states.len())).map(frame).collect(),
            list(&visited),
            list(&traps),
            list(&traps).repeat(2),
            lines(&visited[1..], |_, x, y| format!("trying {x},{y}")),
            visited[1..].iter().map(verdict).collect(),
            visited[1..].iter().map(trial).collect(),
            traps.iter().map(trial).collect(),
            states
                .iter()
                .map(|((x, y), facing)| {
                    format!("{x},{y} {}\n", ["up", "right", "down", "left"][*facing])
                })
                .collect(),
        ];
        for (index, piece) in pieces.iter().enumerate() {
            for trace in
                [piece.clone(), format!("{}Day 6\n{piece}", pieces[rng.usize(..pieces.len())])]
            {
                for part in [None, Some(1), Some(2)] {
                    let Ok(judgement) = judge(&text, part, &trace) else { continue };
                    if let Some(message) = judgement.first_difference.map(|it| it.mismatch.message)
                    {
                        panic!(
                            "piece {index}, part {part:?}: {} {message}
{text}
{trace}",
                            judgement.reading
                        );
                    }
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 15_000, "{compared}");
}

#[test]
fn a_list_of_obstacles_has_its_missing_and_extra_ones_named() {
    let reference = Reference::new(SHIFT);
    let (visited, mut traps) = (reference.visited().unwrap(), reference.looping_obstacles());
    let harmless = *visited[1..].iter().find(|cell| !traps.contains(cell)).unwrap();
    let lost = std::mem::replace(&mut traps[7], harmless);
    traps.push(visited[0]);
    let [lost_at, harmless_at] = [lost, harmless].map(|(x, y)| format!("{x},{y}"));
    let expected = format!(
        "1 missing obstacle: {lost_at}. 2 extra obstacles: 11,9 (the guard is there at the start); \
        {harmless_at}. Cells are x,y from 0."
    );
    for trace in LISTS.iter().map(|list| list(&traps)).chain([marked(&reference, &traps, 'O')]) {
        let (part, found) = mismatch(None, &trace);
        assert_eq!((part, &found.message), (2, &expected), "{trace}");
        assert_eq!(found.cells[0], Point { x: lost.0, y: lost.1 });
        assert_eq!(found.mismatch.expected.unwrap().matches('O').count(), 36);
    }
}

#[test]
fn an_extra_obstacle_opens_with_the_way_out_that_it_leaves() {
    let traps = Reference::new(SHIFT).looping_obstacles();
    let (_, found) = mismatch(Some(2), &format!("{}0,0\n", LISTS[0](&traps)));
    assert_eq!(
        (found.document.position, found.document.branch.unwrap().actions),
        (1, "0,0 ".into())
    );
}

#[test]
fn a_map_with_far_too_many_or_too_few_obstacles_is_read_as_obstacles() {
    let reference = Reference::new(SHIFT);
    let (visited, traps) = (reference.visited().unwrap(), reference.looping_obstacles());
    let is_counted = |(index, cell): &(usize, Cell)| traps.contains(cell) || index % 5 > 0;
    let many: Vec<Cell> =
        visited.iter().copied().enumerate().filter(is_counted).map(|it| it.1).collect();
    let few: Vec<Cell> = traps.iter().copied().step_by(12).collect();
    for (cells, words) in
        [(&many, format!("{} extra", many.len() - 36)), (&few, "33 missing".into())]
    {
        let (part, found) = mismatch(None, &marked(&reference, cells, 'O'));
        assert!(part == 2 && found.message.starts_with(&words), "{}", found.message);
    }
}

#[test]
fn a_map_of_visited_cells_has_its_missing_and_extra_ones_named() {
    let reference = Reference::new(SHIFT);
    let mut visited = reference.visited().unwrap();
    visited.splice(3..5, [(0, 0), (3, 0)]);
    let expected = "2 missing visited cells: 14,9; 15,9. 2 extra visited cells: 0,0; \
        3,0 (the obstacle is there at the start). Cells are x,y from 0.";
    let maps = MAPS.iter().map(|map| map(marked(&reference, &visited, 'X')));
    for trace in maps.chain([LISTS[1](&visited)]) {
        let (part, found) = mismatch(None, &trace);
        assert_eq!((part, found.r#move, found.message.as_str()), (1, 4, expected), "{trace}");
    }
}

#[test]
fn a_walk_that_stops_early_is_wrong_unless_it_is_still_under_way() {
    let reference = Reference::new(SHIFT);
    let visited = reference.visited().unwrap();
    let stopped = marked(&reference, &visited[..100], 'X');
    assert!(mismatch(None, &stopped).1.message.contains("; and 71 more."));
    let growing = marked(&reference, &visited[..50], 'X') + "\n" + &stopped;
    assert!(judge(SHIFT, None, &growing).unwrap().headline.contains("right for 100 of 181"));
}

#[test]
fn a_right_part_1_does_not_hide_a_wrong_part_2() {
    let reference = Reference::new(SHIFT);
    let trail = marked(&reference, &reference.visited().unwrap(), 'X');
    let trace = trail + &LISTS[0](&reference.looping_obstacles()[1..]);
    assert_eq!(mismatch(None, &trace).0, 2);
    assert!(judge(SHIFT, Some(1), &trace).unwrap().first_difference.is_none());
}

#[test]
fn every_cell_of_the_route_is_not_blamed_without_a_count() {
    let tried = LISTS[0](&Reference::new(SHIFT).visited().unwrap()[1..]);
    for trace in [format!("Loops:\n{tried}"), tried] {
        assert!(
            judge(SHIFT, Some(2), &trace).unwrap_err().ends_with("it shows part 1, not part 2")
        );
    }
}

#[test]
fn other_prints_of_a_correct_program_are_not_taken_for_its_list() {
    let reference = Reference::new(SHIFT);
    let (states, visited, traps) = (
        reference.walk(None).unwrap(),
        reference.visited().unwrap(),
        reference.looping_obstacles(),
    );
    let offset = |facing: usize| [(0, -1), (1, 0), (0, 1), (-1, 0)][facing];
    let ahead: Vec<Cell> =
        states.iter().map(|&((x, y), it)| (x + offset(it).0, y + offset(it).1)).collect();
    let with_directions: Vec<_> =
        states.iter().map(|&(cell, facing)| (cell, offset(facing))).collect();
    let every_third: Vec<Cell> = traps.iter().step_by(3).copied().collect();
    for trace in [
        lines(&visited[40..76], |_, x, y| format!("Loop detected at ({x}, {y})")),
        lines(&visited[1..], |number, x, y| format!("({x}, {y}) loops: {}", number / 5)),
        lines(&visited[1..], |_, x, y| {
            format!("({x}, {y}) loop={}", u8::from(traps.contains(&(x, y))))
        }),
        lines(&visited[1..], |_, x, y| format!("Looking for a loop with an obstacle at {x},{y}")),
        format!("Loops:\n{}Part 2: 36\n", LISTS[0](&visited[1..])),
        LISTS[0](&ahead),
        format!("{with_directions:?}\n"),
        marked(&reference, &traps, 'X'),
        LISTS[0](&traps[8..]),
        LISTS[0](&every_third),
    ] {
        let blame =
            judge(SHIFT, None, &trace).ok().and_then(|judgement| judgement.first_difference);
        assert_eq!(blame.map(|it| it.mismatch.message), None, "{trace}");
    }
}

#[test]
fn a_list_as_long_as_the_stated_answer_is_judged_as_the_obstacles() {
    let reference = Reference::new(SHIFT);
    for cells in [&reference.visited().unwrap()[1..], &reference.looping_obstacles()[8..]] {
        let trace = format!("{}Part 2: {}\n", LISTS[0](cells), cells.len());
        assert_eq!(mismatch(None, &trace).0, 2);
    }
}

#[test]
fn what_may_be_miscounted_is_pointed_out() {
    let reference = Reference::new(SHIFT);
    let (visited, traps) = (reference.visited().unwrap(), reference.looping_obstacles());
    let reading = |trace: String| judge(SHIFT, None, &trace).unwrap().reading;
    assert!(reading(LISTS[0](&[&traps[..], &traps[..2]].concat())).contains("2 repeats"));
    let unmarked = judge(SHIFT, None, &marked(&reference, &visited[1..], 'X')).unwrap().headline;
    assert!(unmarked.starts_with("In part 1, it is right for 180 of 181 visited cells"));
}

#[test]
fn a_trace_with_nothing_to_compare_says_why() {
    for (text, trace, words) in [
        (SHIFT, "Part 1: 181\n".into(), "nothing in it fits"),
        (SHIFT, SHIFT.replace('#', "."), "nothing in it fits"),
        (SHIFT, "1,1\n23,15\n".into(), "nothing in it fits"),
        (SHIFT, format!("(11, 9), (12, 9), (13, 9)\n{}", "(1, 2), ".repeat(140_000)), "too long"),
        (".#.\n#^#\n.#.\n", "1,1\n".into(), "has no answer"),
    ] {
        let message = judge(text, None, &trace).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_list_is_not_blamed_for_being_like_its_mirror_image() {
    // The route along two sides of a square is its own mirror image but for the exit.
    let text = ".#......\n......#.\n........\n........\n........\n........\n.^......\n.....#..\n";
    let states = Reference::new(text).walk(None).unwrap();
    let with_direction = |&((x, y), facing): &(Cell, usize)| {
        format!("(({y}, {x}), {:?}), ", [(-1, 0), (0, 1), (1, 0), (0, -1)][facing])
    };
    let trace: String = states.iter().rev().map(with_direction).collect();
    assert!(!judge(text, None, &trace).is_ok_and(|it| it.first_difference.is_some()));
}
