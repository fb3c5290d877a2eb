//! Packs of levels, and Sokoban's formats.

use crate::parsers::try_parsers;
use crate::readers::READER;
pub use crate::registry::PUZZLE_OF_PACKS;
pub use crate::registry::levels::{
    BadLevel, Entry, Level, LevelDraft, Pack, PackDraft, Replay, Rule, read_bare_moves, read_level,
    read_solution, with_rule, write_pack, write_solution, write_xsb,
};
use crate::registry::levels::{
    SHORT_PACK_BYTES, count_levels, has_room_for_more_levels, read_own_pack, read_sokoban,
};
use gridyard_core::error::Error;
use gridyard_core::input::head;
use gridyard_core::words::grouped;

/// Beyond this a text is a collection, and is spared the slow search for an input in it.
const MOST_BOARDS_IN_NOTES: usize = 20;
const MOST_LEVELS: usize = 10_000;
const MOST_BYTES: usize = 8 << 20;

/// The levels of a pack or of a Sokoban collection, or `None` if the text is neither, or is over
/// the limit for one. A puzzle input that has a Sokoban board among its notes is still a puzzle input.
pub fn read_pack(text: &str) -> Option<Pack> {
    if is_over_limit(text) { None } else { read_saved_pack(text) }
}

/// [`read_pack`] with no limit, so that a pack that was once taken always opens.
pub fn read_saved_pack(text: &str) -> Option<Pack> {
    // A level that the starter cannot read may yet be sound, and it has no reader of Sokoban.
    if cfg!(starter) {
        let is_read = |entry: &Entry| matches!(entry, Entry::Level(_));
        return read_own_pack(text).filter(|pack| pack.levels.iter().all(is_read));
    }
    let is_collection = |pack: &Pack| {
        pack.levels.len() > MOST_BOARDS_IN_NOTES || try_parsers(READER, text).result.is_err()
    };
    read_own_pack(text).or_else(|| read_sokoban(text).filter(is_collection))
}

/// Fails if the text starts as a pack, and is over the limit for one.
pub(crate) fn refuse_large_pack(text: &str) -> Result<(), Error> {
    let may_be_over =
        || cfg!(starter) || text.len() > MOST_BYTES || has_room_for_more_levels(text, MOST_LEVELS);
    let starts_as_pack = text.len() > SHORT_PACK_BYTES
        && may_be_over()
        && read_saved_pack(head(text, SHORT_PACK_BYTES)).is_some();
    if !starts_as_pack || !is_over_limit(text) {
        return Ok(());
    }
    let (levels, size) = (grouped(MOST_LEVELS), MOST_BYTES >> 20);
    let message = format!("this collection is over the limit of {levels} levels or {size} MiB");
    Err(Error::new(message).with_hint("split it into smaller files"))
}

fn is_over_limit(text: &str) -> bool {
    // The starter leaves a long text to the whole engine.
    if cfg!(starter) {
        return text.len() > SHORT_PACK_BYTES;
    }
    // The start of a text of many small levels is enough, and quicker to count.
    let has_too_many = |bytes| count_levels(head(text, bytes)) > MOST_LEVELS;
    text.len() > MOST_BYTES
        || (text.len() > MOST_BYTES / 8 && has_too_many(MOST_BYTES / 8))
        || (text.len() > SHORT_PACK_BYTES && has_too_many(MOST_BYTES))
}
