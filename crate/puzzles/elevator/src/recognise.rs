//! Telling a building's lines from the prose around them.

use super::diagram::floor_label;
use super::lists::is_list;
use super::tokens::Words;
use crate::building::Building;
use gridyard_core::input::{
    Landmark, Layout, LineClassifier, Notes, Recogniser, filled_lines, mentions,
};
use gridyard_core::puzzle::Puzzle;

pub(crate) const RECOGNISER: Recogniser = Recogniser {
    first_bytes: b"TF",
    lines: LineClassifier {
        continues,
        is_suspect_below,
        ..LineClassifier::new(is_data, is_suspect)
    },
    // No other day has a line that describes a floor, but some have `F1` alone.
    is_unmistakable: |data| {
        let has_space = |text: &str| memchr::memchr(b' ', text.as_bytes()).is_some();
        has_space(data) && filled_lines(data).any(|(_, line)| has_space(line) && is_data(line))
    },
    layout: Layout {
        belongs_above: |line, below| {
            floor_label(below).is_some_and(|it| floor_label(line) > Some(it))
        },
        may_touch: true,
        illustrates,
        has_outline: |data| filled_lines(data).filter_map(|(_, line)| landmark(line)).count() >= 4,
        ..Layout::new(landmark, "this floor is described twice")
    },
    accepts: |data| Building::parse(data, &mut Notes::default()).is_ok(),
    is_trace,
};

/// The floor that a sentence starts with.
fn described_floor(line: &str) -> Option<usize> {
    Words::new(line, 0).floor().filter(|_| mentions(line, "floor chip microchip generator nothing"))
}

fn landmark(line: &str) -> Option<Landmark> {
    let floor = floor_label(line).map(|(floor, _)| floor).or_else(|| described_floor(line))?;
    Some(Landmark { column: 0, key: Some(floor) })
}

fn is_data(line: &str) -> bool {
    // A title such as `input generator` reads as a list too.
    landmark(line).is_some() || (mentions(line, "compatible") && is_list(line))
}

/// Diagrams below the sentences are their owner's notes.
fn illustrates(input: &str, below: &str) -> bool {
    let mut below = filled_lines(below).map(|(_, line)| line);
    filled_lines(input).all(|(_, line)| floor_label(line).is_none())
        && below.all(|line| floor_label(line).is_some() || !(is_data(line) || names_items(line)))
}

/// Diagrams in which the elevator leaves floor 1.
fn is_trace(text: &str) -> bool {
    let lines = || filled_lines(text).map(|(_, line)| line);
    let with_car = lines().filter(|line| line.split(' ').any(|word| word == "E"));
    let floors: Vec<usize> = with_car.filter_map(|row| Some(floor_label(row)?.0)).collect();
    floors.len() > 1
        && floors.iter().any(|&floor| floor > 1)
        && lines().all(|line| described_floor(line).is_none() || !mentions(line, "contains"))
}

fn names_items(line: &str) -> bool {
    mentions(line, "generator microchip compatible relevant contains")
}

fn is_suspect(line: &str) -> bool {
    let unwrapped = line.trim_start_matches(|sign: char| !sign.is_ascii_alphanumeric());
    let is_labelled_item = |word: &str| (2..=3).contains(&word.len()) && word.ends_with(['G', 'M']);
    let is_row = line
        .split([' ', ','])
        .filter(|word| *word == "." || is_labelled_item(word))
        .nth(1)
        .is_some();
    let mut start = Words::new(unwrapped, 0);
    let is_cut_off_sentence = start.take(&["the", "th", "t", "f"]) && {
        start.next();
        "floor".starts_with(&start.next().to_ascii_lowercase())
            && start.peek().is_empty()
            && !line.ends_with(':')
    };
    let names_a_floor =
        mentions(line, "floor level storey gen") && mentions(line, "nothing empty chip has");
    is_data(unwrapped) || is_row || is_cut_off_sentence || names_a_floor || names_items(line)
}

/// Labels such as `goldG goldM` could be the end of a diagram's last row.
fn is_suspect_below(line: &str) -> bool {
    let is_label = |word: &&str| {
        word.strip_suffix(['G', 'M']).is_some_and(|name| name.ends_with(char::is_lowercase))
    };
    line.split(' ').filter(is_label).nth(1).is_some()
}

/// A sentence that has not ended may run on into a line that lists a chip, and a list
/// may be followed by an empty one.
fn continues(line: &str, neighbour: &str) -> bool {
    (!neighbour.ends_with('.') && mentions(line, "chip rtg"))
        || (is_list(line) && (is_list(neighbour) || neighbour.ends_with(':')))
}
