//! What each puzzle says about itself, as records.

use crate::registry::{KINDS, Kind, for_kind};
use gridyard_core::about::{About, Example, Nouns, Source};
use gridyard_core::editor::Toolbox;
use gridyard_core::puzzle::Puzzle;
use gridyard_core::tiles::Tile;
use gridyard_debug::Debuggable;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleDescription {
    pub id: Kind,
    pub title: &'static str,
    pub nouns: Nouns,
    pub rules: &'static str,
    pub year: u16,
    pub day: u8,
    pub source: Source,
    /// What a trace may hold.
    pub trace_help: String,
    pub is_prose: bool,
    /// Whether a program is followed as a search over whole positions.
    pub searches_positions: bool,
    /// What the default view draws from.
    pub tiles: &'static [Tile],
    pub editor: Option<Toolbox>,
    pub examples: &'static [Example],
}

/// Every puzzle, oldest first.
pub fn puzzles() -> Vec<PuzzleDescription> {
    KINDS.iter().map(|&id| describe(id)).collect()
}

fn describe(id: Kind) -> PuzzleDescription {
    let About { title, nouns, rules, year, day, is_prose, examples, .. } = *id.about();
    let trace_help = for_kind!(id, P => gridyard_debug::compare::help::<P>(P::NOTATION));
    let editor = for_kind!(id, P => const {
        if let Some(editor) = P::EDITOR { Some(editor.toolbox) } else { None }
    });
    PuzzleDescription {
        id,
        title,
        nouns,
        rules,
        year,
        day,
        source: id.about().source(),
        trace_help,
        is_prose,
        searches_positions: for_kind!(id, P => const { P::PIECE_RULES.is_some() }),
        tiles: for_kind!(id, P => P::TILES),
        editor,
        examples,
    }
}
