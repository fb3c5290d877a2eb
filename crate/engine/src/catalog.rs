//! What each puzzle says about itself, as records.

use crate::registry::{KINDS, Kind, for_kind};
use gridyard_core::about::{About, Example, Nouns, Source};
use gridyard_core::editor::Toolbox;
use gridyard_core::puzzle::Puzzle;
use gridyard_core::tiles::Tile;
use gridyard_debug::Debuggable;
use gridyard_debug::follow::Following;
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
    /// What a trace may hold; empty if the puzzle reads none.
    pub trace_help: &'static str,
    pub is_prose: bool,
    /// What the default view draws from.
    pub tiles: &'static [Tile],
    pub editor: Option<Toolbox>,
    pub examples: &'static [Example],
    /// The parts in which a program's own board can be followed.
    pub following: &'static [Following],
}

/// Every puzzle, oldest first.
pub fn puzzles() -> Vec<PuzzleDescription> {
    KINDS.iter().map(|&id| describe(id)).collect()
}

fn describe(id: Kind) -> PuzzleDescription {
    let About { title, nouns, rules, year, day, is_prose, examples, .. } = *id.about();
    let (trace_help, editor, following) = for_kind!(id, P => const {
        let trace_help = if let Some(traces) = P::TRACES { traces.help } else { "" };
        let editor = if let Some(editor) = P::EDITOR { Some(editor.toolbox) } else { None };
        (trace_help, editor, P::FOLLOWING)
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
        tiles: for_kind!(id, P => P::TILES),
        editor,
        examples,
        following,
    }
}
