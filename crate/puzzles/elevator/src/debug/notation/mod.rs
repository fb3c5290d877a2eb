//! The ways in which programs print a plan: as rides, or as a diagram after each.

mod diagrams;
mod names;
mod proposal;
mod rides;

use crate::play::Trip;
use gridyard_debug::compare::{Line, Notation, Proposal};

pub(super) const NOTATION: Notation<Trip> = Notation {
    form: "rides such as `up gold generator, gold microchip`, or rows such as `F1 E HG HM` after each",
    read,
};

fn read(first: &Trip, lines: &[Line]) -> Vec<Proposal> {
    let start = &first.building;
    let diagrams = diagrams::find(lines, start);
    // A first and a last diagram often frame a list of rides.
    let rides = if diagrams.len() <= 2 { rides::propose(lines, start) } else { Vec::new() };
    if rides.is_empty() { diagrams::propose(&diagrams, start) } else { rides }
}
