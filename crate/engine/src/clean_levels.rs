//! Levels, packs and links as Gridyard itself writes them, which is all that a player needs.
//!
//! Each reader gives what its namesake gives, or else nothing. None reaches the input layer or
//! another puzzle's rules, so the linker leaves those out of the page's first module.

pub use crate::catalog::outlines as puzzles;
use crate::document::Document;
use crate::link;
pub use crate::registry::levels::{read_clean_level as read_level, read_clean_pack as read_pack};
use crate::registry::{LevelPuzzle, PUZZLE_OF_PACKS};
use crate::simulation::Simulation;
use gridyard_core::answer::check_part;
use gridyard_core::error::Error;
use gridyard_core::puzzle::read_clean;

/// [`Simulation::open`].
pub fn open(document: &Document) -> Option<Result<Simulation, Error>> {
    let puzzle = document.puzzle.filter(|&puzzle| puzzle == PUZZLE_OF_PACKS)?;
    let (input, notes) = read_clean::<LevelPuzzle>(&document.text)?;
    Some(check_part(document.part).and_then(|()| {
        Simulation::start(puzzle, input, document.part).with_notes(notes).at_moment_of(document)
    }))
}

/// [`link::decode`], for a bare fragment that names its puzzle.
pub fn decode_link(fragment: &str) -> Option<Document> {
    let (_, document) = link::read_fragment(fragment.strip_prefix('#')?).ok()?;
    document.puzzle.is_some().then_some(document)
}
