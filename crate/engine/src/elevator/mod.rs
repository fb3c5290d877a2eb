//! The elevator: bring every generator and microchip to the top floor with no chip fried.

mod building;
mod census;
pub(crate) mod diagram;
mod edit;
mod inventory;
mod play;
pub(crate) mod rides;
pub(crate) mod search;
pub(crate) mod sentences;
mod signs;
mod tokens;

pub(crate) use building::Building;
pub use play::ElevatorScene;
pub(crate) use signs::SIGNS;

use crate::answer::{Answer, NO_SUCH_PART};
use crate::error::{Error, Fault};
use crate::geometry::Point;
use crate::input::Notes;
use crate::puzzle::Input;
use crate::search::Effort;
use play::Trip;
use rides::Ride;

impl Input for Building {
    type State = Trip;

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, Fault> {
        match diagram::floor_label(text) {
            Some(_) => diagram::parse(text, notes),
            None => sentences::parse(text, notes),
        }
    }

    fn lacks(&self, part: u8) -> Option<&'static str> {
        (part == 1 && self.has_extra_pairs())
            .then_some("Elerium and dilithium are already on floor 1, so this is part 2 and there is no part 1.")
    }

    fn answers(&self, effort: &mut Effort) -> [Answer; 2] {
        [1, 2].map(|part| match self.lacks(part) {
            Some(_) => NO_SUCH_PART,
            None => search::fewest_rides(&self.for_part(part), effort).answer(),
        })
    }

    fn start(self, part: u8) -> (Trip, Vec<Ride>) {
        (Trip::new(self.for_part(part)), Vec::new())
    }

    fn edit(self, tool: &str, from: Point, to: Point) -> Result<String, Error> {
        edit::stroke(self, tool, from, to)
    }
}
