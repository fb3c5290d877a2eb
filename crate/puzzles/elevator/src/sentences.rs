//! "The first floor contains a gold generator and a gold-compatible microchip."
//!
//! Articles, commas, full stops and line breaks are optional, and floors come in any order.
//! A word that the grammar does not know is an error: skipping it could drop an item.

use super::inventory::Inventory;
use super::tokens::{ORDINALS, Words, is_letter};
use crate::building::Building;
use gridyard_core::error::ParseError;
use gridyard_core::input::Notes;
use gridyard_core::words::listed;

const VERBS: [&str; 11] =
    ["contains", "contain", "has", "have", "holds", "is", "are", "there", ":", ",", "-"];
const ARTICLES: [&str; 4] = ["a", "an", "the", "one"];
const BULLETS: [&str; 5] = ["*", "-", "+", "•", "◦"];
const TOP_FLOOR: usize = 4;
const FLOOR_FORM: &str = "a sentence starts like `The first floor contains`";
const ITEM_FORM: &str = "an item is `a gold generator` or `a gold-compatible microchip`";

pub(super) fn parse(text: &str, notes: &mut Notes) -> Result<Building, ParseError> {
    let mut words = Words::new(text, 0);
    let mut inventory = Inventory::default();
    while !words.peek().is_empty() {
        let at = words.at();
        let number =
            words.floor().ok_or_else(|| words.unexpected_in_input("a floor", FLOOR_FORM))?;
        inventory.open_floor(at, number)?;
        let mut opens_list = false;
        while let verb = words.peek()
            && words.take(&VERBS)
        {
            opens_list |= verb == ":";
        }
        // An empty list at the very end may be a cut-off paste, unless it is the top floor's.
        let is_at_top = words.peek().is_empty() && number >= TOP_FLOOR;
        if opens_list && (is_at_top || words.clone().floor().is_some()) {
            notes.add(&format!("Floor {number} lists nothing, so it is taken to be empty."));
        } else {
            contents(&mut words, &mut inventory)?;
        }
    }
    let is_in_order = inventory.floors().is_sorted();
    let has_last_stop = text.trim_ascii_end().ends_with('.') || !text.contains('.');
    if inventory.floors().len() < TOP_FLOOR || !has_last_stop {
        inventory.check_for_lost_end(text)?;
    }
    let building = inventory.finish(notes)?;
    if !is_in_order {
        notes.add("Put the floors in order by their numbers.");
    }
    if !is_standard(text) {
        notes.add("Read the sentences despite unusual case, wording or layout.");
    }
    Ok(building)
}

/// What is on one floor, up to the end of its sentence.
pub(super) fn contents(words: &mut Words, inventory: &mut Inventory) -> Result<(), ParseError> {
    words.take(&BULLETS);
    if words.take(&["nothing", "empty"]) {
        words.take(&["relevant"]);
    } else {
        items(words, inventory)?;
    }
    words.take(&[".", ";", ","]);
    Ok(())
}

fn items(words: &mut Words, inventory: &mut Inventory) -> Result<(), ParseError> {
    loop {
        words.take(&BULLETS);
        words.take(&ARTICLES);
        if !words.peek().starts_with(is_letter) || words.clone().item_kind().is_some() {
            return Err(words.unexpected_in_input("an element's name", ITEM_FORM));
        }
        let (at, name) = (words.at(), words.next());
        let is_chip = words
            .item_kind()
            .ok_or_else(|| words.unexpected_in_input("`generator` or `microchip`", ITEM_FORM))?;
        inventory.add(at, name, is_chip)?;
        let has_comma = words.take(&[","]);
        let promises_more = words.take(&["and", "&", "+", "plus"]) || has_comma;
        let is_at_end = matches!(words.peek(), "" | "." | ";");
        if (is_at_end && !promises_more) || words.clone().floor().is_some() {
            return Ok(());
        }
    }
}

/// Whether each line is one sentence, worded as the puzzle words it.
fn is_standard(text: &str) -> bool {
    let is_sentence = |(_, line): (usize, &str)| {
        let Some((ordinal, contents)) = line.strip_prefix("The ").and_then(|it| it.split_once(' '))
        else {
            return false;
        };
        let is_plain = |list: &str| {
            let pairs = list.as_bytes().iter().zip(&list.as_bytes()[1..]);
            // With no early exit, this is vectorised.
            !pairs.fold(false, |any, (&it, &next)| {
                any | it.is_ascii_uppercase() | (it == b'.') | (it == b' ') & (next == b' ')
            })
        };
        let list = contents.strip_prefix("floor contains ").filter(|list| list.ends_with('.'));
        ORDINALS.contains(&ordinal) && list.is_some_and(is_plain)
    };
    gridyard_core::input::lines(text).all(is_sentence)
}

pub(crate) fn write(building: &Building) -> String {
    let sentence = |floor: u8| {
        let here = (0..building.items.len()).filter(|&item| building.items[item] == floor);
        let name = |item: usize| {
            let name = &building.elements[item / 2].name;
            let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
            format!("{article} {name}{}", [" generator", "-compatible microchip"][item % 2])
        };
        let list = listed(&here.map(name).collect::<Vec<_>>());
        let list = if list.is_empty() { "nothing relevant" } else { &list };
        format!("The {} floor contains {list}.\n", ORDINALS[usize::from(floor)])
    };
    (0..building.floors).map(sentence).collect()
}
