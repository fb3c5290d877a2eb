//! The reader, among made-up puzzles whose data looks like wrappings or like each other's.

use gridyard_core::error::ParseError;
use gridyard_core::input::{Layout, LineClassifier, Reader, Reading, Recogniser, filled_lines};

/// A puzzle whose input is any number of lines that pass `$is_data`.
macro_rules! puzzle {
    ($signs:literal, $is_data:expr, $is_unmistakable:expr) => {
        &Recogniser {
            first_bytes: $signs,
            lines: LineClassifier::new($is_data, $is_data),
            is_unmistakable: $is_unmistakable,
            layout: Layout::new(|_| None, ""),
            accepts: |data| data.lines().all(|line| $is_data(line.trim())),
            is_trace: |_| false,
        }
    };
}

const MOVES: usize = 0;
const CAPITALS: usize = 1;
const DIGITS: usize = 2;
const TRACKS: usize = 3;
const ANYTHING: usize = 4;
const PUZZLES: &[&Recogniser] = &[
    puzzle!(b"RLUD", is_move, |data| filled_lines(data).any(|(_, line)| is_move(line))),
    puzzle!(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ", |it| is_made_of(it, char::is_uppercase), |it| it.len()
        > 999),
    puzzle!(b"0123456789", |it| is_made_of(it, char::is_numeric), |_| false),
    puzzle!(b" /\\|-+>", |it| is_made_of(it, |sign| " /\\|-+>".contains(sign)), |_| false),
    puzzle!(b"RLUD", |it| is_made_of(it, |sign| sign.is_ascii()), |_| false),
];

fn is_move(line: &str) -> bool {
    line.starts_with(['R', 'L', 'U', 'D'])
        && line.get(2..).is_some_and(|it| it.parse::<u8>().is_ok())
}

fn is_made_of(line: &str, is_sign: fn(char) -> bool) -> bool {
    !line.is_empty() && line.chars().all(is_sign)
}

/// Gives the clean data.
fn read(reader: Reader, text: &str) -> Reading<String> {
    reader.for_fresh_text().read(text, |puzzle, data, _| {
        match (PUZZLES[puzzle].accepts)(data) && !data.contains('\r') {
            true => Ok(data.trim_end().into()),
            false => Err(ParseError::new(0, format!("not for puzzle {puzzle}"), "")),
        }
    })
}

fn wrappings(text: &str) -> [String; 5] {
    let lines = || text.lines().zip(1..);
    [
        text.into(),
        text.replace('\n', "\r\n"),
        format!("My input:\n```\n{text}\n```\nThanks!\n"),
        lines().map(|(line, number)| format!("{number:6}\t{line}\n")).collect(),
        lines().map(|(line, _)| format!("; {line}\n")).collect(),
    ]
}

#[test]
fn the_data_of_a_named_puzzle_is_never_taken_for_a_wrapping() {
    for (puzzle, data) in [
        (MOVES, "L 1\nL 2\nR 4"),
        (CAPITALS, "REM\nCUT\nETC"),
        (DIGITS, "1\n2\n3"),
        (DIGITS, "241\n321\n325"),
        (TRACKS, "  /->-\\\n/-+-\\ |\n||\\-+-/||\n\\---/"),
    ] {
        for text in wrappings(data) {
            let result = read(Reader::new(PUZZLES).choosing(puzzle), &text).result;
            assert_eq!(result.map(|(clean, _)| clean).as_deref(), Ok(data), "{text}");
        }
    }
}

#[test]
fn a_later_puzzle_changes_nothing_for_an_unmistakable_text() {
    for text in ["R 4\nU 2", "INPUT\nR 4\nU 2", "R 4\nU ?\nL 1"].into_iter().flat_map(wrappings) {
        let [alone, among_all] = [&PUZZLES[..1], PUZZLES].map(|it| read(Reader::new(it), &text));
        assert_eq!(among_all.puzzle, Some(MOVES), "{text}");
        assert_eq!(among_all.result, alone.result, "{text}");
    }
}

#[test]
fn a_text_that_could_be_another_day_s_has_all_its_candidates() {
    let reading = |text: &str| read(Reader::new(PUZZLES), text);
    assert_eq!(reading("241\n321\n").candidates, [DIGITS, ANYTHING]);
    assert_eq!(reading("AAB\nABB\n").candidates, [CAPITALS, ANYTHING]);
    assert_eq!(reading(&"AAB\n".repeat(300)).puzzle, Some(CAPITALS));
    // One line that a puzzle would take does not make the rest prose.
    assert_eq!(reading(&format!("AAB\n{}", "a line\n".repeat(9))).candidates, [ANYTHING]);
}
