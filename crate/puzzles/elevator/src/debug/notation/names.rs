//! Matches the short labels of a program, such as `PmG`, with a building's elements.

use crate::building::Building;

/// The stem of a label, and whether it is a chip's.
pub(super) fn split_label(word: &str) -> Option<(&str, bool)> {
    let stem = word.strip_suffix(['G', 'g', 'M', 'm', 'C'])?.trim_end_matches(['-', '_']);
    (!stem.is_empty()).then(|| (stem, !word.ends_with(['G', 'g'])))
}

/// How well a stem names an element; 0 is not at all.
pub(super) fn likeness(stem: &str, building: &Building, pair: usize) -> u8 {
    let element = &building.elements[pair];
    let (name, stem) = (element.name.as_bytes(), stem.as_bytes());
    let starts =
        |length| name.get(..length).is_some_and(|it| it.eq_ignore_ascii_case(&stem[..length]));
    let mut letters = name.iter();
    if stem.eq_ignore_ascii_case(name) || stem.eq_ignore_ascii_case(element.symbol.as_bytes()) {
        3
    } else if starts(stem.len()) {
        2
    } else {
        let is_within = stem.iter().all(|sign| letters.any(|it| it.eq_ignore_ascii_case(sign)));
        u8::from(starts(1) && is_within)
    }
}

/// The one element that a stem names best.
pub(super) fn element(stem: &str, building: &Building) -> Option<usize> {
    let (pairs, rate) = (0..building.elements.len(), |pair| likeness(stem, building, pair));
    let top = pairs.clone().map(rate).max().filter(|&top| top > 0)?;
    let mut best = pairs.filter(|&pair| rate(pair) == top);
    best.next().filter(|_| best.next().is_none())
}
