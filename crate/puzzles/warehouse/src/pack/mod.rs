//! Packs: several levels in one text. docs/packs.md gives the format.

mod bare_moves;
mod level;
mod native;
mod sokoban;
mod write;

pub use crate::board::Rule;
pub use bare_moves::read_bare_moves;
pub use level::{BadLevel, Entry, Level, Pack, read_level};
pub use sokoban::{Replay, read_solution, write_solution, write_xsb};
pub use write::{LevelDraft, PackDraft, with_rule, write_pack};

use gridyard_core::limits::TEXT_BYTES;
use std::borrow::Cow;

/// No pack this short is over a limit, and this much of a longer text shows whether it is a pack.
pub const SHORT_PACK_BYTES: usize = 64 << 10;

/// A pack in Gridyard's own format. `None` if the text is not one.
pub fn read_own_pack(text: &str) -> Option<Pack> {
    memchr::memchr(b':', text.as_bytes())?;
    native::read(&with_plain_line_endings(text)?)
}

/// A Sokoban collection, even of one level. `None` if the text holds no board.
pub fn read_sokoban(text: &str) -> Option<Pack> {
    sokoban::read(&with_plain_line_endings(text)?)
}

/// About how many levels the text has, were it a pack of either kind. None of them is read.
pub fn count_levels(text: &str) -> usize {
    with_plain_line_endings(text)
        .map_or(0, |text| native::count_levels(&text).max(sokoban::count_levels(&text)))
}

/// A quick bound on [`count_levels`]: each level has a line or a tag of its own.
pub fn has_room_for_more_levels(text: &str, count: usize) -> bool {
    memchr::memchr3_iter(b'\n', b'\r', b'<', text.as_bytes()).nth(count - 1).is_some()
}

fn with_plain_line_endings(text: &str) -> Option<Cow<'_, str>> {
    let text = Some(text.trim_start_matches('\u{feff}')).filter(|it| it.len() <= TEXT_BYTES)?;
    Some(match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text.into(),
    })
}
