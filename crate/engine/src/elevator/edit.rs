//! The editor's tools: add a pair, remove one, or move an item to another floor.

use super::{Building, sentences};
use crate::edit::unknown_tool;
use crate::error::Error;
use crate::geometry::Point;
use crate::limits::PAIRS;
use std::rc::Rc;

const NAMES: [&str; 12] = [
    "argon", "boron", "carbon", "gold", "helium", "iron", "lead", "neon", "radon", "silver", "tin",
    "zinc",
];

pub(super) fn stroke(
    mut building: Building,
    tool: &str,
    from: Point,
    to: Point,
) -> Result<String, Error> {
    let (item, floor) = (building.item_at(from), building.floor_in_row(to.y));
    match (tool, item, floor) {
        ("add", ..) if building.elements.len() >= PAIRS => {
            return Err(Error::new("the building is at the limit of 50 pairs"));
        }
        ("add", _, Some(floor)) => {
            let unused = NAMES.into_iter().find(|name| building.element(name).is_none());
            building.add_pair(
                unused.unwrap_or(NAMES[building.elements.len() % NAMES.len()]),
                [floor; 2],
            );
        }
        ("move", Some(item), Some(floor)) => building.items[item] = floor,
        ("erase", Some(item), _) => {
            Rc::make_mut(&mut building.elements).remove(item / 2);
            building.items.drain(item & !1..=item | 1);
        }
        ("add" | "move" | "erase", ..) => {}
        _ => return Err(unknown_tool(tool)),
    }
    Ok(sentences::write(&building))
}
