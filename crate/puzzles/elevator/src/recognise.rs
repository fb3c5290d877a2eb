//! Telling a building's lines from the prose around them.

use super::diagram::floor_label;
use super::tokens::Words;
use gridyard_core::input::{Evidence, LineClassifier, Recogniser, words};

pub(crate) const RECOGNISER: Recogniser = Recogniser {
    form: "the elevator's floors (`The first floor contains…`)",
    first_bytes: b"TF",
    lines: LineClassifier { continues, ..LineClassifier::new(is_data, is_suspect) },
    // No other puzzle has a line that describes a floor.
    evidence: |_| Evidence::Strong,
};

fn mentions(line: &str, names: &[&str]) -> bool {
    words(line).any(|word| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

fn is_data(line: &str) -> bool {
    floor_label(line).is_some()
        || (Words::new(line, 0).floor().is_some()
            && (mentions(line, &["floor"])
                || mentions(line, &["chip", "microchip", "generator", "nothing"])))
}

fn is_suspect(line: &str) -> bool {
    const ITEM_WORDS: [&str; 5] = ["generator", "microchip", "compatible", "relevant", "contains"];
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
    let names_a_floor = mentions(line, &["floor", "level", "storey", "gen"])
        && mentions(line, &["nothing", "empty", "chip", "has"]);
    is_data(unwrapped)
        || is_row
        || is_cut_off_sentence
        || names_a_floor
        || mentions(line, &ITEM_WORDS)
}

/// A sentence that has not ended may run on into a line that lists a chip.
fn continues(line: &str, neighbour: &str) -> bool {
    !neighbour.ends_with('.') && mentions(line, &["chip", "rtg"])
}
