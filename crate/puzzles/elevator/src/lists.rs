//! Four lines that name no floor, from the first floor up.
//!
//! ```text
//! gold generator, gold-compatible microchip
//! nothing
//! ```

use super::inventory::Inventory;
use super::sentences::contents;
use super::tokens::Words;
use crate::building::Building;
use gridyard_core::error::ParseError;
use gridyard_core::input::{Notes, filled_lines};

/// With no numbers to go by, only the count shows that no line is missing.
const FLOORS: usize = 4;

/// Whether a line lists items, or says that there are none, and does nothing else.
pub(crate) fn is_list(line: &str) -> bool {
    let mut inventory = Inventory::default();
    inventory.open_floor(0, 1).and_then(|()| read_line(Words::new(line, 0), &mut inventory)).is_ok()
}

pub(super) fn parse(text: &str, notes: &mut Notes) -> Result<Building, ParseError> {
    let miscounted = |at| {
        let hint = "write `nothing` for an empty floor, or start each line like `The first floor`";
        ParseError::new(at, "lists that name no floor must be four lines, one for each", hint)
    };
    let mut inventory = Inventory::default();
    for (index, (at, line)) in filled_lines(text).enumerate() {
        if index == FLOORS {
            return Err(miscounted(at));
        }
        inventory.open_floor(at, index + 1)?;
        let mut words = Words::new(line, at);
        if words.clone().floor() == Some(index + 1) {
            words.floor();
            words.take(&["contains"]);
        }
        read_line(words, &mut inventory)?;
    }
    if inventory.floors().len() < FLOORS {
        return Err(miscounted(text.trim_ascii_end().len()));
    }
    notes.add("Read the four lines as floors 1 to 4.");
    inventory.finish(notes)
}

fn read_line(mut words: Words, inventory: &mut Inventory) -> Result<(), ParseError> {
    contents(&mut words, inventory)?;
    match words.peek() {
        "" => Ok(()),
        _ => Err(words.unexpected("the end of the line", "list one floor's items on each line")),
    }
}
