//! Moves that come with no map, to be played on one that is open.

use super::sokoban::letters_as_arrows;
use crate::warehouse::Warehouse;
use gridyard_core::puzzle::{read, reader_of};

/// Moves are read as they would be below any map, so that they may have the same wrappings.
const ANY_MAP: &str = "#####\n#.@.#\n#####\n";

/// The moves as lines of `<^>v`, if the text holds some and no other data.
pub fn read_bare_moves(text: &str) -> Option<String> {
    let arrows = letters_as_arrows(text);
    let whole = format!("{ANY_MAP}\n{}", arrows.as_deref().unwrap_or(text));
    let (input, _) = read::<Warehouse>(reader_of::<Warehouse>().for_fresh_text(), &whole).ok()?;
    let map = Warehouse { moves: Vec::new(), ..input.clone() }.to_text();
    let lines =
        input.lines_of_moves().flat_map(|line| line.iter().map(|it| it.sign()).chain(['\n']));
    (!input.moves.is_empty() && map.trim_end() == ANY_MAP.trim_end()).then(|| lines.collect())
}
