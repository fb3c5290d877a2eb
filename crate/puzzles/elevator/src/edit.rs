//! The editor's tools: add a pair, remove one, or move an item to another floor.

use crate::building::{Building, MOST_PAIRS};
use crate::sentences;
use gridyard_core::editor::{Editor, Shape, Stroke, Tool, Toolbox};
use gridyard_core::error::Error;
use std::rc::Rc;

const NAMES: [&str; 12] = [
    "argon", "boron", "carbon", "gold", "helium", "iron", "lead", "neon", "radon", "silver", "tin",
    "zinc",
];

pub(crate) const EDITOR: Editor<Building> = Editor {
    toolbox: Toolbox {
        tools: &[
            Tool { name: "move", label: "Move item", shape: Shape::Drag },
            Tool { name: "add", label: "Add pair", shape: Shape::End },
            Tool { name: "erase", label: "Remove pair", shape: Shape::Start },
        ],
        blank: "The first floor contains an argon generator and an argon-compatible microchip.\n\
            The second floor contains nothing relevant.\n\
            The third floor contains nothing relevant.\n\
            The fourth floor contains nothing relevant.\n",
        resizable: false,
        selectable: false,
        help: "Pick a tool. Items move by dragging; pairs come and go by a click.",
    },
    apply,
    rearrange: None,
    unused: None,
};

fn apply(mut building: Building, Stroke { tool, from, to }: Stroke) -> Result<String, Error> {
    let (item, floor) = (building.item_at(from), building.floor_in_row(to.y));
    match (tool, item, floor) {
        ("add", ..) if building.elements.len() >= MOST_PAIRS => {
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
        _ => {}
    }
    Ok(sentences::write(&building))
}
