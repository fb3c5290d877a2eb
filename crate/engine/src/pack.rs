//! Packs of levels, and Sokoban's formats.

use crate::input::Input;
pub use crate::registry::PUZZLE_OF_PACKS;
pub use crate::registry::levels::{
    BadLevel, Entry, Level, LevelDraft, Pack, PackDraft, Replay, Rule, read_level, read_solution,
    with_rule, write_pack, write_solution, write_xsb,
};
use crate::registry::levels::{read_own_pack, read_sokoban};

/// Beyond this a text is a collection, and is spared the slow search for an input in it.
const MOST_BOARDS_IN_NOTES: usize = 20;

/// The levels of a pack or of a Sokoban collection, or `None` if the text is neither.
/// A puzzle input that has a Sokoban board among its notes is still a puzzle input.
pub fn read_pack(text: &str) -> Option<Pack> {
    let is_collection =
        |pack: &Pack| pack.levels.len() > MOST_BOARDS_IN_NOTES || !Input::from(text).is_accepted();
    read_own_pack(text).or_else(|| read_sokoban(text).filter(is_collection))
}
