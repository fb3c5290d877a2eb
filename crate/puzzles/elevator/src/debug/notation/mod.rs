//! The ways in which programs print a plan: as rides, or as a diagram after each.

mod diagrams;
mod names;
mod rides;

use crate::building::Building;
use crate::diagram;
use crate::play::Trip;
use crate::rides::Ride;
use gridyard_debug::compare::{Line, Notation, Proposal, Step};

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

/// Takes `items` one floor, whether or not the rules allow it.
fn ride(building: &mut Building, line: usize, is_up: bool, items: &[usize]) -> Proposal {
    let written =
        |first, second| Step::Action(building.write_ride(Ride::new(is_up, first, second)));
    let step = match *items {
        [] => Step::Illegal("the elevator cannot move empty".into()),
        [only] => written(only, None),
        [first, second] => written(first, Some(second)),
        _ => Step::Illegal(format!("it takes {} items, but the elevator holds two", items.len())),
    };
    let floor = building.car.checked_add_signed(if is_up { 1 } else { -1 });
    let result = floor.filter(|&floor| floor < building.floors).map(|floor| {
        building.car = floor;
        items.iter().for_each(|&item| building.items[item] = floor);
        diagram::write(building)
    });
    Proposal { result, ..Proposal::new(line, step) }
}
