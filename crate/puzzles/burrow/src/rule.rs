//! The answer is the energy of the cheapest plan.

use crate::position::{Position, Switch};
use crate::search::{cheapest, energy_along};
use gridyard_core::search::{Effort, Search};
use gridyard_kit::Answer;

/// The right rules never reach this many positions, but some of the wrong ones do.
const MOST_POSITIONS: usize = 600_000;

pub struct Burrow;

pub(crate) fn run(position: &Position, part: u8, switch: Option<Switch>) -> Answer {
    let start = position.for_part(part, switch);
    match cheapest(start, switch, &mut Effort::new(MOST_POSITIONS, &mut |_| {})) {
        Search::Solved(plan) => Ok(energy_along(start, &plan).into()),
        failure => failure.answer(),
    }
}
