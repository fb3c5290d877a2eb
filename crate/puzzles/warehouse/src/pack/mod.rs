//! Packs: several levels in one text. docs/packs.md gives the format.

mod level;
mod native;
mod write;

pub use crate::board::Rule;
pub use level::{BadLevel, Entry, Level, Pack, read_level};
pub use write::{LevelDraft, PackDraft, write_pack};

use gridyard_core::limits::TEXT_BYTES;

/// `None` if the text is no pack.
pub fn read_pack(text: &str) -> Option<Pack> {
    if text.len() > TEXT_BYTES {
        return None;
    }
    native::read(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}
