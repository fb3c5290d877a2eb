//! What each puzzle says about itself, as records.

use crate::registry::{KINDS, Kind, for_kind};
use gridyard_core::about::{About, Example, Nouns, Source};
use gridyard_core::editor::Toolbox;
use gridyard_core::puzzle::Puzzle;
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
    pub editor: Option<Toolbox>,
    pub examples: &'static [Example],
    /// The parts in which a program's own board can be followed.
    pub following: &'static [Following],
}

/// Every puzzle, oldest first.
pub fn puzzles() -> Vec<PuzzleDescription> {
    KINDS.iter().map(|&id| describe(id)).collect()
}

/// Every puzzle, without what only the tools use: its examples, editor and help on debugging.
pub fn outlines() -> Vec<PuzzleDescription> {
    KINDS.iter().map(|&id| outline(id)).collect()
}

fn outline(id: Kind) -> PuzzleDescription {
    let About { title, nouns, rules, year, day, is_prose, .. } = *id.about();
    PuzzleDescription {
        id,
        title,
        nouns,
        rules,
        year,
        day,
        source: id.about().source(),
        trace_help: "",
        is_prose,
        editor: None,
        examples: &[],
        following: &[],
    }
}

fn describe(id: Kind) -> PuzzleDescription {
    let (trace_help, editor) = for_kind!(id, P => const {
        let trace_help = if let Some(traces) = P::TRACES { traces.help } else { "" };
        (trace_help, if let Some(editor) = P::EDITOR { Some(editor.toolbox) } else { None })
    });
    let (examples, following) = for_kind!(id, P => (P::ABOUT.examples, P::FOLLOWING));
    PuzzleDescription { trace_help, editor, examples, following, ..outline(id) }
}
