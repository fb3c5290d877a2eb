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

    /// `false` if the puzzle has no data in more text than may stand above an input, or if it has
    /// more rows than a map can and is still not known for the puzzle's.
    pub(super) fn may_be(&self, own: &Recogniser) -> bool {
        let Some(start) = &self.0 else { return true };
        let mut clean = Rewritten::new(start);
        if unwrap(&mut clean, own, &mut Notes::default()).is_err() {
            return false;
        }
        let has_data = || surroundings::data_lines(clean.text(), &own.lines).next().is_some();
        // Rows such as solid wall could be rules, and so are not known for data.
        let is_row = |line: &str| line.len() <= MAP_SIDE && line.bytes().all(|it| own.has_sign(it));
        match filled_lines(clean.text()).filter(|(_, line)| is_row(line)).take(MAP_SIDE + 1).count()
        {
            0 => has_data(),
            1..=MAP_SIDE => true,
            _ => has_data() && (own.is_unmistakable)(clean.text()),
        }
    }
}
