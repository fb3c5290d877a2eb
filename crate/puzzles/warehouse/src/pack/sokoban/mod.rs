//! Sokoban's own formats. docs/sokoban.md says what is read.

mod collection;
mod lurd;
mod notes;
mod run_lengths;
mod slc;
mod xsb;

pub(super) use lurd::letters_as_arrows;
pub use lurd::{Replay, read_solution, write_solution};
pub use xsb::write_xsb;

use super::level::Pack;

/// `text` has plain line endings.
pub(super) fn read(text: &str) -> Option<Pack> {
    if is_xml(text) { Some(slc::read(text)) } else { collection::read(text) }
}

pub(super) fn count_levels(text: &str) -> usize {
    if is_xml(text) { text.matches("</Level>").count() } else { collection::count_boards(text) }
}

fn is_xml(text: &str) -> bool {
    text.trim_ascii_start().starts_with('<') && text.contains("<SokobanLevels")
}
