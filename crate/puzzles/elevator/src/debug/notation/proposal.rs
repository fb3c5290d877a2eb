//! One printed ride, as the comparer takes it.

use crate::building::Building;
use crate::diagram;
use crate::rides::Ride;
use gridyard_debug::compare::{Proposal, Step};

/// Takes `items` one floor, whether or not the rules allow it.
pub(super) fn ride(building: &mut Building, line: usize, is_up: bool, items: &[usize]) -> Proposal {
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
