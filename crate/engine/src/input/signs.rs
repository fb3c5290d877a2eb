//! Telling data from prose, a line at a time. Each puzzle brings its own signs.

use super::filled_lines;
use crate::error::Fault;
use crate::limits::{PROSE_BYTES, WRAPPED_LINES};
use crate::registry::{ACCEPTED, Kind};

/// A line is known for data by its start, and is too long for prose beyond this many bytes.
const TELLING_START: usize = 256;
const LONGEST_PROSE: usize = 4_000;

/// How to recognise a puzzle's lines, which are given trimmed and not empty.
pub(crate) struct Signs {
    /// The bytes that a clean input can start with.
    pub(crate) first_bytes: &'static [u8],
    /// The line is this puzzle's and no other's.
    pub(crate) is_data: fn(&str) -> bool,
    /// The line could be data, perhaps damaged or wrapped, so it must not be ignored.
    pub(crate) is_suspect: fn(&str) -> bool,
    /// The line is harmless above the data, but suspect below it.
    pub(crate) trails: fn(&str) -> bool,
    /// The first line, harmless alone, could be data given the second, its neighbour.
    pub(crate) continues: fn(&str, &str) -> bool,
    /// Prose may stand between these two lines of data.
    pub(crate) is_seam: fn(&str, &str) -> bool,
}

impl Signs {
    pub(super) fn claim(&self, line: &str) -> bool {
        let mut ends = (0..=line.len().min(TELLING_START)).rev();
        (self.is_data)(ends.find_map(|end| line.get(..end)).unwrap_or_default())
    }

    pub(super) fn suspect(&self, line: &str) -> bool {
        line.len() > LONGEST_PROSE || (self.is_suspect)(line)
    }
}

/// Whether a line is some puzzle's data.
pub(super) fn is_data(line: &str) -> bool {
    Kind::ALL.iter().any(|kind| kind.signs().claim(line))
}

/// Whether any puzzle suspects any line of `text`.
pub(super) fn holds_suspect(text: &str) -> bool {
    let suspect = |line| Kind::ALL.iter().any(|kind| kind.signs().suspect(line));
    filled_lines(text).any(|(_, line)| is_data(line) || suspect(line))
}

/// Refuses a text that is mostly something else, a log say, before any time is spent on it.
pub(super) fn check_bulk(text: &str) -> Result<(), Fault> {
    let mut prose = 0;
    for (count, (at, line)) in filled_lines(text).filter(|(_, line)| !is_data(line)).enumerate() {
        prose += if holds_suspect(line) { 0 } else { line.len() };
        if prose > PROSE_BYTES || count == WRAPPED_LINES {
            let message =
                "the text that is not plain data is over the limit of 1 MiB or 200,000 lines";
            return Err(Fault::new(at, message, &format!("give the input alone: {ACCEPTED}")));
        }
    }
    Ok(())
}
