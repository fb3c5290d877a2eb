//! Telling rock paths from the prose around them.

use crate::parse;
use gridyard_core::input::{
    Landmark, Layout, LineClassifier, Notes, Recogniser, filled_lines, mentions, words,
};
use gridyard_core::rows::maps;

/// What people call the pieces of a cave that they draw by hand.
const PIECES: &str = "basin bottom bowl bucket cup floor funnel ledge left lower middle platform \
    right rock rocks roof shelf shelves step steps top upper wall walls";
const TITLE_WORDS: &str = "advent aoc day dec december";

pub(crate) const RECOGNISER: Recogniser = Recogniser {
    first_bytes: b"0123456789-",
    lines: LineClassifier::new(is_data, is_suspect),
    is_unmistakable,
    layout: Layout {
        names_a_piece: |remark| mentions(remark, PIECES) && !mentions(remark, "example input"),
        is_fragment: |data| !filled_lines(data).any(|(_, line)| has_arrow(line)),
        ..Layout::new(
            |line| is_data(line).then_some(Landmark { column: 0, key: None }),
            "a second cave starts here",
        )
    },
    accepts: |data| parse::cave(data, &mut Notes::default()).is_ok(),
    is_trace,
};

/// Bare points are the input of many days. Another has lines of two points, of which many slant.
fn is_unmistakable(data: &str) -> bool {
    let paths = || filled_lines(data).map(|(_, line)| line).filter(|line| has_arrow(line));
    let slants = |line: &&str| {
        let numbers = line.split(|sign: char| !sign.is_ascii_digit()).filter(|it| !it.is_empty());
        matches!(numbers.collect::<Vec<_>>()[..], [x1, y1, x2, y2] if x1 != x2 && y1 != y2)
    };
    let start = || paths().take(100);
    start().any(|line| line.matches(',').nth(2).is_some())
        || (paths().next().is_some() && start().filter(slants).nth(1).is_none())
}

/// Pictures with grains in them, and no rock path.
fn is_trace(text: &str) -> bool {
    let is_row = |line: &str| line.bytes().all(|sign| b".#o+~".contains(&sign));
    let is_picture = |rows: &Vec<&str>| {
        let has = |sign: char| rows.iter().any(|row| row.contains(sign));
        rows.len() > 2 && has('o') && has('#') && (has('+') || rows[0].starts_with('.'))
    };
    maps(text, is_row).iter().any(is_picture)
        && !text.contains('@')
        && !filled_lines(text).any(|(_, line)| is_data(line) && has_arrow(line))
}

/// `Day 14, 2022`, `2022-12-14` or `14/12/2022 10:14 AM`.
fn is_date(line: &str) -> bool {
    let numbers = || line.split(|sign: char| !sign.is_ascii_digit()).filter(|it| !it.is_empty());
    let is_year = |number: &str| number.len() == 4 && number.starts_with("20");
    let has_separators = ['-', '/', '.'].iter().any(|&sign| line.matches(sign).count() == 2);
    numbers().any(is_year)
        && numbers().all(|number| number.len() <= 2 || is_year(number))
        && !has_arrow(line)
        && (mentions(line, TITLE_WORDS) || (has_separators && numbers().nth(2).is_some()))
}

fn has_arrow(line: &str) -> bool {
    memchr::memchr_iter(b'>', line.as_bytes()).any(|at| line[..at].ends_with(['-', '=']))
        || !line.is_ascii() && line.contains(['→', '⟶', '➔', '⇒'])
}

fn has_point(line: &str) -> bool {
    let is_digit = |sign: char| sign.is_ascii_digit();
    line.match_indices(',').any(|(at, _)| {
        let after = line[at + 1..].trim_ascii_start();
        line[..at].trim_ascii_end().ends_with(is_digit)
            && after.trim_start_matches('-').starts_with(is_digit)
    })
}

fn starts_with_number(line: &str) -> bool {
    line.strip_prefix('-').unwrap_or(line).starts_with(|sign: char| sign.is_ascii_digit())
}

fn is_data(line: &str) -> bool {
    let is_lone_point = || line.matches(',').count() == 1 && words(line).next().is_none();
    starts_with_number(line) && has_point(line) && (has_arrow(line) || is_lone_point())
}

fn is_suspect(line: &str) -> bool {
    if is_date(line) {
        return false;
    }
    let letters: usize = words(line).map(str::len).sum();
    if letters <= 2 {
        // `p1: 24` is an answer, and `-->` ends a comment.
        let is_labelled = letters > 0 && line.contains([':', '=']) && !line.contains(',');
        let has_digit = line.bytes().any(|byte| byte.is_ascii_digit());
        return (has_digit && !is_labelled) || (has_arrow(line) && line != "-->");
    }
    let first_word = words(line).next().unwrap_or_default().to_ascii_lowercase();
    let is_answer =
        matches!(first_word.as_str(), "part" | "answer" | "result" | "expected" | "got");
    let is_sentence = words(line).nth(2).is_some() && !starts_with_number(line);
    let points = line.matches(',').count();
    has_point(line)
        && if is_answer { has_arrow(line) && points > 1 } else { has_arrow(line) || !is_sentence }
}
