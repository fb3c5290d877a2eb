use super::{agreement, compare, compare_part, difference, pictures, refusal};
use crate::support::suite;
use gridyard_engine::{Kind, Point, Simulation};

const INPUT: &str = include_str!("../../../../tests/cases/traces/input.txt");

/// What a program knows after one move, or at the start.
struct Moment {
    number: usize,
    sign: char,
    board: String,
    previous: String,
    x: usize,
    y: usize,
    score: u64,
}

/// The run of a program that does not make the move `dropped`, as if it were blocked.
fn run(input: &str, part: u8, dropped: Option<usize>) -> Vec<Moment> {
    let mut simulation = Simulation::new(input, part).unwrap();
    let signs = input.chars().filter(|sign| "<>^v".contains(*sign));
    let moment = |(number, sign): (usize, char)| {
        let previous = simulation.to_text();
        if number > 0 && Some(number) != dropped {
            simulation.step(&sign.to_string()).unwrap();
        }
        let board = simulation.to_text();
        let (robot, width) = (board.find('@').unwrap(), board.find('\n').unwrap() + 1);
        let (x, y, score) = (robot % width, robot / width, simulation.score());
        Moment { number, sign, board, previous, x, y, score }
    };
    [' '].into_iter().chain(signs).enumerate().map(moment).collect()
}

type Style = fn(&Moment) -> String;

/// Each prints every move.
const DENSE: [Style; 19] = [
    |it| it.board.clone(),
    |it| format!("Move {}:\n{}\n", it.sign, it.board),
    |it| format!("step {}\n{}", it.number, it.board),
    |it| format!("i={} of 400\n{}", it.number.saturating_sub(1), it.board),
    |it| format!("{}after {} moves, score {}\n\n", it.board, it.number, it.score),
    |it| format!("robot at ({}, {})\n{}", it.x, it.y, it.board.replace('@', "^")),
    |it| it.board.lines().enumerate().map(|(y, row)| format!("{y:2} {row}\n")).collect(),
    |it| it.board.lines().map(|row| format!("{:?}\n", row.chars().collect::<Vec<_>>())).collect(),
    |it| it.board.chars().flat_map(|sign| [sign, ' ']).collect(),
    |it| it.board.replace('.', " "),
    |it| format!("\x1b[2J\x1b[H{}", it.board.replace('@', "\x1b[1;31m@\x1b[0m")),
    |it| format!("{},{}\n", it.x, it.y),
    |it| format!("({}, {})\n", it.y, it.x),
    |it| format!("Move {}: Point {{ x: {}, y: {} }}\n", it.sign, it.x, it.y),
    |it| format!("{} {} {} {}\n", it.number, it.sign, it.y, it.x),
    |it| format!("({}+{}j) score {}\n", it.x, it.y, it.score),
    |it| format!("step {}: {} {} {}\n", it.number, it.x, it.y, it.score),
    |it| format!("{},{}\n", it.x + 1, it.y + 1),
    |it| format!("row {} col {}\n", it.y + 1, it.x + 1),
];

/// Each leaves something out.
const SPARSE: [Style; 12] = [
    |it| when(it.board != it.previous, it.board.clone()),
    |it| when(it.board != it.previous, format!("{} {}\n", it.x, it.y)),
    |it| when(it.board != it.previous || it.sign == '<', it.board.clone()),
    |it| when(it.number % 25 == 0, format!("Step {}\n{}", it.number, it.board)),
    |it| when(it.number % 25 == 1, format!("{}\n{}", it.number.saturating_sub(1), it.board)),
    |it| when(it.number % 25 == 0, format!("{}^ move {}\n", it.board, it.number)),
    |it| when(it.number % 25 == 0, format!("Before move {}\n{}", it.number, it.previous)),
    |it| when(it.number % 25 == 0, it.board.clone()),
    |it| format!("before\n{}after\n{}", it.previous, it.board),
    |it| it.board.replace('@', "."),
    |it| format!("{}\n", it.score),
    |it| when(it.number % 5 == 0, format!("step {} gps {}\n", it.number, it.score)),
];

fn when(is_printed: bool, text: String) -> String {
    if is_printed { text } else { String::new() }
}

fn print(moments: &[Moment], style: Style) -> String {
    moments.iter().map(style).collect()
}

fn inputs() -> impl Iterator<Item = String> {
    let random = suite(Kind::Warehouse, 1, false).generate(7, 1_000).skip(20).take(12);
    random.map(|case| case.input).chain([INPUT.into()])
}

#[test]
fn no_correct_trace_is_accused_wherever_it_starts_or_stops() {
    for input in inputs() {
        let runs = [1, 2].map(|part| run(&input, part, None));
        for (index, &style) in DENSE.iter().chain(&SPARSE).enumerate() {
            let traces = runs.iter().flat_map(|run| {
                let whole = print(run, style);
                let cut = whole[..=whole[..whole.len() / 2].rfind('\n').unwrap_or(0)].to_owned();
                let spans = [1..run.len(), 0..2, 1..3, 0..9, 1..60, 40..run.len()];
                spans.map(|span| print(&run[span], style)).into_iter().chain([whole, cut])
            });
            let both = [1..runs[0].len(), 0..30].map(|span| {
                runs.iter().map(|run| print(&run[span.clone()], style) + "Total: 77\n").collect()
            });
            for trace in traces.chain(both) {
                let accusation = compare(&input, &trace).ok().and_then(|it| it.first_difference);
                let start: String = trace.chars().take(300).collect();
                assert_eq!(
                    accusation.map(|it| it.mismatch.message),
                    None,
                    "style {index}\n{input}{start}"
                );
            }
        }
    }
}

#[test]
fn every_style_is_read_and_tells_its_part() {
    for part in [1, 2] {
        let run = run(INPUT, part, None);
        for (index, &style) in DENSE.iter().chain(&SPARSE).enumerate() {
            for first in [0, 1] {
                let trace =
                    format!("Read 120 moves\n{}Part {part}: 9\n", print(&run[first..], style));
                let found = compare(INPUT, &trace).map(|it| (it.part, it.first_difference));
                assert_eq!(found, Ok((part, None)), "style {index} from {first}");
            }
        }
    }
}

#[test]
fn a_dropped_move_is_found_in_every_dense_style() {
    for input in inputs().skip(9) {
        let right = run(&input, 2, None);
        let moving = right.iter().filter(|it| it.board != it.previous).map(|it| it.number);
        for dropped in moving.skip(6).step_by(23).take(3) {
            let faulty = run(&input, 2, Some(dropped));
            // A fault that is made good at once looks like a board printed twice.
            if faulty[dropped + 1].board == right[dropped + 1].board {
                continue;
            }
            for (index, &style) in DENSE.iter().enumerate() {
                for first in [0, 1] {
                    let found = compare(&input, &print(&faulty[first..], style));
                    let found = found.map(|it| it.first_difference.map(|it| it.r#move));
                    assert_eq!(found, Ok(Some(dropped)), "style {index} from {first}\n{input}");
                }
            }
        }
    }
}

#[test]
fn a_sparse_trace_brackets_the_fault() {
    let faulty = run(INPUT, 2, Some(57));
    let wrong = |board: &String| board.replacen("[]", "..", 1);
    let mut boards = pictures(INPUT, 2);
    boards.iter_mut().skip(57).for_each(|board| *board = wrong(board));
    let numbered = (0..=120).step_by(25).map(|step| format!("Step {step}\n{}", boards[step]));
    let found = difference(INPUT, &numbered.collect::<String>());
    assert_eq!((found.last_agreed, found.r#move), (50, 75));
    assert_eq!(found.message, "Somewhere in moves 51 to 75, a container vanished.");
    assert_eq!(found.before.as_ref(), Some(&faulty[50].board));

    let found = difference(INPUT, &boards[120]);
    assert_eq!((found.last_agreed, found.r#move), (0, 120));
    let found = difference(INPUT, &(boards[..10].concat() + &boards[120]));
    assert_eq!((found.last_agreed, found.r#move), (9, 120));
}

#[test]
fn a_trace_whose_start_scrolled_away_is_still_followed() {
    let tail = |dropped| print(&run(INPUT, 2, dropped)[30..], DENSE[1])[60..].to_owned();
    let reading = agreement(INPUT, &tail(None)).reading;
    assert!(reading.contains("from move 29 on"), "{reading}");
    assert_eq!(difference(INPUT, &tail(Some(57))).r#move, 57);
}

#[test]
fn a_last_board_alone_is_compared_with_the_end() {
    let boards = pictures(INPUT, 2);
    assert!(agreement(INPUT, &boards[120]).headline.ends_with(": the last board is right."));
    assert_eq!(agreement(INPUT, &(boards[0].clone() + &boards[120])).part, 2);
}

#[test]
fn the_faulty_one_of_both_parts_is_reported() {
    for style in [DENSE[1], DENSE[11]] {
        let trace = print(&run(INPUT, 1, None), style) + &print(&run(INPUT, 2, Some(57)), style);
        let both = compare(INPUT, &trace).unwrap();
        assert_eq!((both.part, both.first_difference.unwrap().r#move), (2, 57));
        assert_eq!(compare_part(INPUT, &trace, Some(1)).unwrap().first_difference, None);
    }
}

#[test]
fn each_kind_of_damage_has_its_sentence() {
    let input = "######\n#....#\n#.[].#\n#.@..#\n######\n\n^^\n";
    let second_row = |rows: &str| format!("Move ^:\n######\n{rows}\n######\n");
    let cases = [
        ("#.[..#\n#.@].#\n#....#", "After move 1 (up), a container split at 2,1."),
        ("#....#\n#.@..#\n#....#", "After move 1 (up), a container vanished."),
        ("#....#\n#.[].#\n#.@..#", "After move 1 (up), nothing moved, although the way is clear."),
        ("#.[].#\n#....#\n#..@.#", "After move 1 (up), the robot is at 3,3 instead of 2,2."),
        ("#.[].#\n#.@..#\n#.@..#", "After move 1 (up), the robot was duplicated."),
    ];
    for (rows, message) in cases {
        assert_eq!(difference(input, &second_row(rows).repeat(2)).message, message);
    }

    let trace =
        second_row("#.[].#\n#.@..#\n#....#") + "Move ^:\n##[]##\n#.@..#\n#....#\n#....#\n######\n";
    let found = difference(input, &trace);
    let message = "Move 2 (up) is blocked by the wall at 2,0, but a wall was overwritten at 2,0.";
    assert_eq!(found.message, message);
    let cells = [(2, 0), (3, 0), (2, 1), (3, 1), (2, 2)].map(|(x, y)| Point { x, y });
    assert_eq!(found.cells, cells);
    assert_eq!(
        Simulation::open(&found.document).unwrap().to_text(),
        found.mismatch.expected.unwrap()
    );
}

#[test]
fn what_cannot_be_lined_up_is_refused_with_the_reason() {
    let boards = pictures(INPUT, 2);
    assert!(refusal(INPUT, "hello\n").contains("nothing in it fits"));
    let backwards = [&boards[60][..], &boards[30]].concat();
    assert!(refusal(INPUT, &backwards).contains("cannot be lined up"));
    assert!(
        refusal(INPUT, &boards[1].replace("..##\n", "####\n")).contains("not this input's map")
    );
    assert!(refusal(INPUT, &boards[120].replace("[]", "OO")).contains("not this input's map"));
    let extra = boards.concat() + &boards[120].replacen("[]", "..", 1);
    assert!(refusal(INPUT, &extra).contains("after the end of the run"));
    let from_ten: Style = |it| format!("{},{}\n", it.x + 10, it.y + 10);
    assert!(refusal(INPUT, &print(&run(INPUT, 2, None), from_ten)).contains("cannot be lined up"));
    let other = compare_part(INPUT, &boards.concat(), Some(1)).unwrap_err();
    assert!(other.message.ends_with("it shows part 2, not part 1"));
}

#[test]
fn final_answers_after_scores_are_not_steps() {
    let runs = [1, 2].map(|part| run(INPUT, part, None));
    let answers = format!("{}\n{}\n", runs[0][120].score, runs[1][120].score);
    for run in &runs {
        let pushes = run.windows(2).filter(|it| it[0].score != it[1].score);
        let scores: Vec<String> = pushes.map(|it| format!("{}\n", it[1].score)).collect();
        agreement(INPUT, &(scores.concat() + &answers));
        agreement(INPUT, &(scores.concat() + "120\n"));
        agreement(INPUT, &(print(&run[..80], SPARSE[10]) + &answers));
        let tenths = print(&run[1..], |it| when(it.number % 10 == 0, format!("{}\n", it.score)));
        match compare(INPUT, &(tenths + &answers)) {
            Ok(comparison) => assert_eq!(comparison.first_difference, None),
            Err(error) => assert!(!error.message.contains("wrong"), "{error}"),
        }
    }
}

#[test]
fn other_coordinates_are_not_taken_for_the_robot() {
    fn target(it: &Moment) -> String {
        let (robot, width) = (it.previous.find('@').unwrap(), it.board.find('\n').unwrap() + 1);
        let cell =
            [robot - 1, robot + 1, robot - width, robot + width]["<>^v".find(it.sign).unwrap()];
        format!("trying ({}, {})\n", cell / width, cell % width)
    }
    let styles: [Style; 4] = [
        target,
        |it| format!("{} {}", it.number, target(it)),
        |it| when(it.number % 5 == 0, format!("{} {}", it.number, target(it))),
        |it| {
            let is_push = it.board.replace('@', ".") != it.previous.replace('@', ".");
            format!("[({}, {}){}]\n", it.y, it.x, when(is_push, ", (1, 1)".into()))
        },
    ];
    for (input, part) in inputs().flat_map(|input| [(input.clone(), 1), (input, 2)]) {
        for (index, style) in styles.into_iter().enumerate() {
            let found = compare(&input, &print(&run(&input, part, None)[1..], style));
            let accusation = found.ok().and_then(|it| it.first_difference);
            assert_eq!(accusation.map(|it| it.mismatch.message), None, "style {index}\n{input}");
        }
    }
}

#[test]
fn a_separator_as_wide_as_the_board_is_skipped() {
    let style: Style = |it| format!("{}\n{}", "#".repeat(16), it.board);
    assert!(
        agreement(INPUT, &print(&run(INPUT, 2, None), style)).headline.starts_with("No difference")
    );
    assert_eq!(difference(INPUT, &print(&run(INPUT, 2, Some(57)), style)).r#move, 57);
}

#[test]
fn a_lone_board_from_mid_run_is_placed() {
    let boards = pictures(INPUT, 2);
    let first = boards.iter().position(|board| *board == boards[60]).unwrap();
    let headline = agreement(INPUT, &boards[60]).headline;
    assert!(headline.contains(&format!("that of move {first} of 120")), "{headline}");
}

/// In a push, the board with the boxes moved and the robot not yet.
fn mid_move(it: &Moment) -> String {
    let robot = it.previous.find('@').unwrap();
    let mut board = it.board.replace('@', ".");
    let is_push = board != it.previous.replace('@', ".");
    board.replace_range(robot..=robot, "@");
    when(is_push, board)
}

/// Each prints two boards for some moves.
const DOUBLED: [Style; 4] = [
    |it| {
        let numbered = |board: &str| format!("\n{}   {}\n{board}", it.sign, it.number - 1);
        when(!mid_move(it).is_empty(), numbered(&mid_move(it))) + &numbered(&it.board)
    },
    |it| format!("Step {0}\n{1}Step {0}\n{2}", it.number, it.previous, it.board),
    |it| format!("Step {}\n{}\n{}", it.number, mid_move(it), it.board),
    |it| format!("{}\n{}\n", mid_move(it), it.board),
];

#[test]
fn two_boards_under_one_number_are_no_fault() {
    for (index, style) in DOUBLED.into_iter().enumerate() {
        for (input, part) in inputs().flat_map(|input| [(input.clone(), 1), (input, 2)]) {
            match compare(&input, &print(&run(&input, part, None)[1..], style)) {
                Ok(found) => assert_eq!(found.first_difference, None, "style {index}\n{input}"),
                Err(error) => {
                    assert!(
                        index != 1 && error.hint.as_ref().unwrap().contains("once after"),
                        "{error}"
                    )
                }
            }
        }
    }
    assert_eq!(difference(INPUT, &print(&run(INPUT, 2, Some(57))[1..], DOUBLED[1])).r#move, 57);
}

#[test]
fn a_robot_that_is_never_rubbed_out_is_no_fault() {
    for (input, part) in inputs().flat_map(|input| [(input.clone(), 1), (input, 2)]) {
        let moments = run(&input, part, None);
        let (start, mut is_covered) = (moments[0].board.find('@').unwrap(), false);
        let mut trace = String::new();
        for moment in &moments {
            let mut board = moment.board.replace('@', ".");
            is_covered |= &board[start..=start] != ".";
            if !is_covered {
                board.replace_range(start..=start, "@");
            }
            trace += &format!("Move {}:\n{board}", moment.sign);
        }
        if moments.windows(2).filter(|it| it[0].score != it[1].score).count() >= 4 {
            assert_eq!(agreement(&input, &trace).part, part);
        }
    }
}

#[test]
fn a_close_up_holds_the_robot_and_the_named_cell() {
    let input = format!("#@{}#\n\n>>\n", "O".repeat(40));
    let wrong = format!("Move >:\n#.@{}\n", "O".repeat(40));
    let found = difference(&input, &wrong.repeat(2));
    assert!(found.message.contains("the wall at 42,0"), "{}", found.message);
    let focus = found.focus.unwrap();
    assert!([1, 42].into_iter().all(|x| focus.contains(Point { x, y: 0 })), "{focus:?}");
}

#[test]
fn no_correct_trace_of_a_few_moves_is_accused() {
    for input in inputs() {
        let (map, moves) = input.split_once("\n\n").unwrap();
        let moves = moves.replace('\n', "");
        for (length, part) in (2..8).flat_map(|length| [(length, 1), (length, 2)]) {
            let input = format!("{map}\n\n{}\n", &moves[3 * length..4 * length]);
            let moments = run(&input, part, None);
            let from_move_1 = DOUBLED.iter().chain(&DENSE).chain(&SPARSE).map(|it| (1, it));
            for (first, &style) in from_move_1.chain(DENSE.iter().map(|it| (0, it))) {
                let trace = print(&moments[first..], style);
                let accusation = compare(&input, &trace).ok().and_then(|it| it.first_difference);
                assert_eq!(accusation.map(|it| it.mismatch.message), None, "\n{input}{trace}");
            }
        }
    }
}

#[test]
fn an_extra_board_that_makes_the_count_right_is_not_taken_for_the_start() {
    let input = "#######\n#.....#\n#..O..#\n#.....#\n#..@..#\n#.....#\n#######\n\n^^>v\n";
    let error = compare(input, &print(&run(input, 2, None)[1..], DOUBLED[0])).unwrap_err();
    assert!(error.message.ends_with("unless it was printed in the middle of a step"));
    assert!(error.hint.unwrap().starts_with("print the board once after each move"));
}
