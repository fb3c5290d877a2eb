//! The days whose steps come in rounds or in the program's own order, and those that search.

use crate::support::named;
use gridyard_engine::debug::Comparison;
use gridyard_engine::{Effort, Error, Kind, Simulation};

struct Run {
    puzzle: Kind,
    input: &'static str,
    /// The board, the caption and the score at each step, from the start.
    steps: Vec<(String, String, u64)>,
}

impl Run {
    fn of(puzzle: Kind, example: usize, part: u8) -> Self {
        let input = gridyard_engine::puzzles()[puzzle as usize].examples[example].text;
        let mut simulation = Simulation::new(named(puzzle, input), part).unwrap();
        let length = simulation.length();
        let step = |step| {
            simulation.seek(step);
            (
                if length < 5_000 { simulation.to_text() } else { String::new() },
                simulation.frame().caption,
                simulation.score(),
            )
        };
        Self { puzzle, input, steps: (0..=length).map(step).collect() }
    }

    fn last(&self) -> &(String, String, u64) {
        self.steps.last().unwrap()
    }

    fn compare(&self, trace: &str) -> Result<Comparison, Error> {
        let mut comparer = named(self.puzzle, self.input).comparer(None)?;
        comparer.feed(trace.as_bytes())?;
        comparer.finish()
    }

    /// The headline, and after it the message on any difference.
    #[track_caller]
    fn assert_says(&self, trace: &str, words: &[&str]) {
        let said = match self.compare(trace) {
            Ok(it) => format!(
                "{} {}",
                it.headline,
                it.first_difference.map_or(String::new(), |it| it.message.clone())
            ),
            Err(error) => error.message,
        };
        assert!(words.iter().all(|it| said.contains(it)), "{:?}: {said}", self.puzzle);
    }

    #[track_caller]
    fn assert_spares(&self, trace: &str) {
        let blame = self
            .compare(trace)
            .ok()
            .filter(|it| it.first_difference.is_some() || !it.faults.is_empty());
        assert!(blame.is_none(), "{:?}: {blame:?}", self.puzzle);
    }
}

fn numbered(noun: &str, boards: &[String]) -> String {
    boards
        .iter()
        .enumerate()
        .map(|(number, board)| format!("After {number} {noun}:\n{board}\n"))
        .collect()
}

/// With the last of one sign moved on by a cell.
fn nudged(board: &str, sign: &str) -> String {
    let at = board.rfind(&format!("{sign}.")).unwrap();
    format!("{}.{sign}{}", &board[..at], &board[at + 2..])
}

#[test]
fn a_battle_is_read_by_round_or_by_turn_in_either_part() {
    let rounds = |run: &Run| -> Vec<String> {
        let round = |step: &(String, String, u64)| step.1.split(':').next().unwrap().to_owned();
        let ends = run
            .steps
            .chunk_by(|a, b| round(a) == round(b))
            .map(|it| it[it.len() - 1].0.replace("#\n", "#   G(200), E(197)\n"));
        ends.take_while(|board| board.contains(".E") || board.contains("E.")).collect()
    };
    let [first, second] = [1, 2].map(|part| Run::of(Kind::Combat, 0, part));
    first.assert_says(&numbered("rounds", &rounds(&first)), &["part 1", "right"]);
    first.assert_says(&numbered("rounds", &rounds(&second)), &["part 2", "right"]);
    first.assert_says(
        &first.steps.iter().map(|it| it.0.clone() + "\n").collect::<String>(),
        &["No difference in part 1"],
    );
    let mut wrong = rounds(&first);
    wrong[3] = nudged(&wrong[3], "E");
    first.assert_says(&numbered("rounds", &wrong[..4]), &["at round 3 of part 1", "elf is at"]);
    // A search for the power prints battles that are neither part's.
    first.assert_spares(&(numbered("rounds", &wrong) + &numbered("rounds", &rounds(&second))));
}

#[test]
fn carts_are_read_with_or_without_their_trailing_spaces() {
    let run = Run::of(Kind::Carts, 0, 2);
    let mut boards: Vec<String> = run.steps.iter().map(|it| it.0.clone()).collect();
    run.assert_says(&numbered("ticks", &boards), &["No difference in part 2"]);
    let trimmed: String =
        numbered("ticks", &boards).lines().flat_map(|it| [it.trim_end(), "\n"]).collect();
    run.assert_says(&trimmed, &["No difference in part 2"]);
    boards[2] = boards[2].replacen("-<", "<-", 1);
    run.assert_says(&numbered("ticks", &boards[..3]), &["at tick 2", "cart is at"]);
}

#[test]
fn a_tower_is_read_by_its_height_after_each_rock() {
    let run = Run::of(Kind::Rocks, 0, 1);
    let mut heights: Vec<u64> =
        run.steps.iter().filter(|it| it.1.contains("to rest")).map(|it| it.2).collect();
    let trace = |heights: &[u64]| {
        heights
            .iter()
            .zip(1..)
            .map(|(height, rock)| format!("rock {rock}: height {height}\n"))
            .collect::<String>()
    };
    run.assert_says(&trace(&heights), &["No difference in part 1"]);
    heights[40..].iter_mut().for_each(|it| *it += 1);
    run.assert_says(&trace(&heights), &["at rock 41"]);
}

#[test]
fn a_walk_on_the_cube_is_read_by_step_or_by_order() {
    for part in [1, 2] {
        let run = Run::of(Kind::Cube, 0, part);
        let place = |board: &str| {
            let (at, width) =
                (board.find(['^', '>', 'v', '<']).unwrap(), board.find('\n').unwrap() + 1);
            format!("row {} col {}\n", at / width, at % width)
        };
        let order =
            |step: &(String, String, u64)| step.1.split([',', ':']).next().unwrap().to_owned();
        let mut by_order: Vec<String> = run
            .steps
            .chunk_by(|a, b| order(a) == order(b))
            .map(|it| place(&it[it.len() - 1].0))
            .collect();
        let right = format!("In part {part}, the walker is right");
        run.assert_says(&run.steps.iter().map(|it| place(&it.0)).collect::<String>(), &[&right]);
        run.assert_says(&by_order.concat(), &[&right]);
        by_order[41] = "row 4 col 7\n".into();
        run.assert_says(&by_order.concat(), &[&format!("at order 41 of part {part}"), "is at 7,4"]);
        run.assert_spares(&run.last().0.replace("...", ">>>"));
    }
}

#[test]
fn only_the_last_picture_counts_where_the_order_is_free() {
    for (puzzle, sign) in [(Kind::Maze, "O"), (Kind::Pipes, "I"), (Kind::Water, "~")] {
        let run = Run::of(puzzle, 0, 2);
        let (board, _, answer) = run.last();
        let (lacking, other_sign) = (board.replacen(sign, ".", 1), board.replace(sign, "*"));
        for trace in [board.clone(), other_sign, format!("{lacking}\n{board}")] {
            run.assert_says(&format!("{trace}Part 2: {answer}\n"), &["No difference in part 2"]);
        }
        run.assert_says(&format!("{lacking}Part 2: {}\n", answer - 1), &["of part 2", "1 missing"]);
        run.assert_spares(&lacking);
    }
}

#[test]
fn a_list_of_part_numbers_names_the_one_that_is_missing() {
    let run = Run::of(Kind::Gears, 0, 1);
    let values: Vec<u64> =
        run.steps.windows(2).map(|it| it[1].2 - it[0].2).filter(|&it| it > 0).collect();
    let trace = |values: &[u64]| {
        values.iter().map(|it| format!("found {it}\n")).collect::<String>()
            + &format!("Part 1: {}\n", values.iter().sum::<u64>())
    };
    run.assert_says(&trace(&values), &["No difference in part 1"]);
    run.assert_says(&trace(&values[1..]), &["1 missing part number: 412 at 2,0"]);
}

/// Prints each state that a search takes from its queue.
fn maze_search(input: &str, forgets_heading: bool) -> String {
    let (cells, width) = (input.as_bytes(), input.find('\n').unwrap() as isize + 1);
    let mut queue = std::collections::BTreeSet::from([(0, input.find('S').unwrap(), 1)]);
    let (mut seen, mut trace) = (std::collections::HashSet::new(), String::new());
    loop {
        let (score, at, way) = queue.pop_first().unwrap();
        if cells[at] != b'#' && seen.insert((at, if forgets_heading { 0 } else { way })) {
            trace += &format!("pop {score} ({}, {})\n", at as isize / width, at as isize % width);
            if cells[at] == b'E' {
                return trace + &format!("Part 1: {score}\n");
            }
            let ways = [1, -1, width, -width].into_iter().filter(|&it| it != -way);
            queue.extend(ways.map(|it| {
                (score + if it == way { 1 } else { 1_001 }, at.wrapping_add_signed(it), it)
            }));
        }
    }
}

#[test]
fn a_search_is_blamed_for_a_cost_that_no_route_has_or_a_best_one_that_it_lacks() {
    let run = Run::of(Kind::Maze, 1, 1);
    run.assert_spares(&maze_search(run.input, false));
    run.assert_says(&maze_search(run.input, false), &["have their least cost"]);
    let hedges = Run::of(Kind::Maze, 0, 1);
    let cheap = maze_search(hedges.input, false)
        .replace("pop 1002 ", "pop 1001 ")
        .replace("Part 1: ", "Part 1: -");
    hedges.assert_says(
        &cheap,
        &["It reaches 1,13 for 1,001, but no route gets there for under 1,002"],
    );
    run.assert_says(&maze_search(run.input, true), &["in the costs of part 1", "It never reaches"]);
}

#[test]
fn a_plan_of_the_burrow_is_held_to_the_rules_and_to_the_least_energy() {
    let run = Run::of(Kind::Burrow, 1, 1);
    let boards: Vec<&str> = run.steps.iter().map(|it| &*it.0).collect();
    run.assert_says(&boards.join("\n"), &["No difference in part 1"]);
    let played = |moves: &str| {
        let mut simulation = Simulation::new(run.input, 1).unwrap();
        let board = |step: &str| simulation.step(step).map(|()| simulation.to_text()).unwrap();
        moves.split(' ').map(board).collect::<Vec<_>>()
    };
    let dear = played("5,2>2,1 7,2>5,2 2,1>7,2");
    let least =
        named(Kind::Burrow, run.input).solve(&mut Effort::default()).unwrap().part1.unwrap();
    run.assert_says(&dear.join("\n"), &["costs 1,040", &format!("{least} is enough")]);
    let at_door = dear[0].replace("#.C...", "#..C..");
    run.assert_says(
        &[&*at_door, &dear[1].replace("#.C...", "#..C.."), &dear[2]].join("\n"),
        &["Move 1 is illegal", "in front of a room"],
    );
    run.assert_spares(&[&*dear[0], &at_door].join("\n"));
}
