//! What the start of a large text shows, which spares most puzzles from cleaning all of it.

use super::recogniser::Recogniser;
use super::rewrite::Rewritten;
use super::scan::head;
use super::unwrap::unwrap;
use super::{Notes, filled_lines, surroundings};
use crate::limits::{LARGE_BYTES, MAP_SIDE};

/// The first lines that are not blank, or `None` if the text is not large.
pub(super) struct Opening(Option<String>);

impl Opening {
    pub(super) fn of(text: &str) -> Self {
        Self((text.len() > LARGE_BYTES).then(|| {
            let mut start = String::new();
            for (_, line) in filled_lines(text) {
                let Some(room) = LARGE_BYTES.checked_sub(start.len()) else { break };
                start.extend([head(line, room), "\n"]);
            }
            start
        }))
    }

    /// `false` if the puzzle has no data in more text than may stand above an input.
    pub(super) fn may_be(&self, own: &Recogniser) -> bool {
        let Some(start) = &self.0 else { return true };
        let mut clean = Rewritten::new(start);
        unwrap(&mut clean, own, &mut Notes::default()).is_ok()
            && (surroundings::data_lines(clean.text(), &own.lines).next().is_some()
                || may_be_top_of_map(clean.text(), own))
    }
}

/// Rows such as solid wall could be rules, and so are not known for data.
fn may_be_top_of_map(text: &str, own: &Recogniser) -> bool {
    let is_row = |line: &str| line.len() <= MAP_SIDE && line.bytes().all(|it| own.has_sign(it));
    let rows = filled_lines(text).filter(|(_, line)| is_row(line)).take(MAP_SIDE + 1).count();
    (1..=MAP_SIDE).contains(&rows)
}
