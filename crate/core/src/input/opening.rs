//! What the start of a large text shows, which often spares cleaning all of it, or cleaning it twice.

use super::recogniser::Candidates;
use super::rewrite::Rewritten;
use super::scan::head;
use super::unwrap::unwrap;
use super::{Notes, filled_lines, surroundings};
use crate::error::Error;
use crate::limits::{LARGE_BYTES, MAP_SIDE};

pub(super) enum Opening {
    /// The text is not large, or its start settles nothing.
    Unknown,
    /// The data is of the puzzle with this place in the list.
    Puzzle(usize),
    /// There is no data, in more text than may stand around an input.
    Junk(Error),
}

impl Opening {
    pub(super) fn of(text: &str, candidates: Candidates) -> Self {
        match text.len() > LARGE_BYTES {
            true => Self::within(text, LARGE_BYTES, candidates),
            false => Self::Unknown,
        }
    }

    fn within(text: &str, bytes: usize, candidates: Candidates) -> Self {
        let mut clean = Rewritten::new(head(text, bytes));
        let verdict = match unwrap(&mut clean, candidates, &mut Notes::default()) {
            Ok(()) => surroundings::detect(clean.text(), candidates),
            Err(excess) if excess.is_fatal => return Self::Junk(clean.locate(excess)),
            Err(_) => return Self::Unknown,
        };
        let filled = || filled_lines(clean.text()).map(|(_, line)| line.len()).sum::<usize>();
        match verdict {
            Ok(puzzle) => Self::Puzzle(puzzle),
            Err(_) if may_be_top_of_map(clean.text(), candidates) => Self::Unknown,
            // A start that is mostly blank shows nothing.
            Err(_) if bytes < text.len() && filled() < bytes / 8 => {
                Self::within(text, text.len(), candidates)
            }
            Err(error) => Self::Junk(clean.locate(error)),
        }
    }

    pub(super) fn may_be(&self, puzzle: usize) -> bool {
        !matches!(self, Self::Puzzle(found) if *found != puzzle)
    }
}

/// Rows such as solid wall could be rules, and so are not known for data.
fn may_be_top_of_map(text: &str, candidates: Candidates) -> bool {
    let is_sign = |it: u8| {
        it.is_ascii_punctuation()
            || it == b' '
            || candidates.is_sign_letter(it.to_ascii_lowercase())
    };
    let is_row = |line: &str| line.len() <= MAP_SIDE && line.bytes().all(is_sign);
    let rows = filled_lines(text).filter(|(_, line)| is_row(line)).take(MAP_SIDE + 1).count();
    (1..=MAP_SIDE).contains(&rows)
}
