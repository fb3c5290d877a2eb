//! The elevator: bring every generator and microchip to the top floor with no chip fried.

mod about;
mod building;
mod census;
mod debug;
mod diagram;
mod dive;
mod edit;
mod inventory;
mod lists;
mod play;
mod recognise;
mod rides;
mod search;
mod sentences;
mod tokens;

pub use building::Building;
pub use play::ElevatorScene;

use gridyard_core::about::About;
use gridyard_core::answer::Answer;
use gridyard_core::editor::Editor;
use gridyard_core::error::ParseError;
use gridyard_core::input::{Notes, Recogniser};
use gridyard_core::puzzle::Puzzle;
use gridyard_core::search::Effort;
use play::Trip;
use rides::Ride;

impl Puzzle for Building {
    type State = Trip;

    const ABOUT: About = about::ABOUT;
    const RECOGNISER: Recogniser = recognise::RECOGNISER;
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        match diagram::floor_label(text) {
            Some(_) => diagram::parse(text, notes),
            None if text.lines().next().is_some_and(lists::is_list) => lists::parse(text, notes),
            None => sentences::parse(text, notes),
        }
    }

    fn lacks(&self, part: u8) -> Option<&'static str> {
        (part == 1 && self.has_extra_pairs())
            .then_some("Elerium and dilithium are already on floor 1, so this is part 2 and there is no part 1.")
    }

    fn answer(&self, part: u8, effort: &mut Effort) -> Answer {
        search::answer(self, part, effort)
    }

    fn start(self, part: u8) -> (Trip, Vec<Ride>) {
        (Trip::new(self.for_part(part)), Vec::new())
    }
}
