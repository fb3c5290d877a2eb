//! The building as a picture: `E` is the car, and a label ends in `G` or `M`.
//!
//! ```text
//! F2 .  GoG .
//! F1 E  .   GoM
//! ```

use super::inventory::Inventory;
use super::tokens::is_letter;
use crate::building::{Building, EXTRA};
use gridyard_core::error::ParseError;
use gridyard_core::input::{CUT_OFF, Notes, lines};
use gridyard_core::words::quoted;

const FORM: &str =
    "a row looks like `F1 E . HG HM`: the floor, then `E`, dots, and labels ending in G or M";

/// The floor that a row starts with, and the length of that label.
pub(crate) fn floor_label(line: &str) -> Option<(usize, usize)> {
    let rest = line.strip_prefix(['F', 'f'])?;
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let colon = usize::from(rest[digits..].starts_with(':'));
    let is_apart = matches!(rest.as_bytes().get(digits + colon), None | Some(b' ' | b'\n'));
    Some((rest[..digits].parse().ok().filter(|_| is_apart)?, 1 + digits + colon))
}

pub(super) fn parse(text: &str, notes: &mut Notes) -> Result<Building, ParseError> {
    let mut inventory = Inventory::default();
    let mut has_car = false;
    for (start, line) in lines(text).filter(|(_, line)| !line.is_empty()) {
        let (floor, label) = floor_label(line).ok_or_else(|| {
            ParseError::new(start + usize::from(line == "F"), "this row names no floor", FORM)
        })?;
        inventory.open_floor(start, floor)?;
        let mut next = start + label;
        for word in line[label..].split(' ') {
            let at = next;
            next += word.len() + 1;
            match (word, word.strip_suffix(['G', 'g', 'M', 'm'])) {
                ("E" | "e", _) if floor == 1 => has_car = true,
                ("E" | "e", _) => {
                    let message =
                        format!("the elevator is on floor {floor}, but it starts on floor 1");
                    return Err(ParseError::new(
                        at,
                        message,
                        "paste the first diagram, or move `E` to F1",
                    ));
                }
                (_, Some(name)) if !name.is_empty() && name.chars().all(is_letter) => {
                    inventory.add(at, name, word.ends_with(['M', 'm']))?;
                }
                _ if word.bytes().all(|byte| byte == b'.') => {}
                _ => {
                    let is_cut_off =
                        next > text.trim_ascii_end().len() && word.chars().all(is_letter);
                    return Err(ParseError::new(
                        if is_cut_off { at + word.len() } else { at },
                        format!("{} is not an item", quoted(word)),
                        FORM,
                    ));
                }
            }
        }
    }
    if !inventory.floors().contains(&0) {
        return Err(ParseError::missing_below(text, "the diagram has no F1", CUT_OFF));
    }
    notes.add("Read the building from its diagram.");
    if !has_car {
        notes.add("The diagram has no `E`, so the elevator is taken to be on floor 1.");
    }
    if EXTRA.iter().all(|name| inventory.is_on_first_floor(&name[..2])) {
        notes.add("Read `El` and `Di` as elerium and dilithium.");
        EXTRA.iter().for_each(|name| inventory.rename(&name[..2], name));
    }
    if lines(text.trim_ascii_end()).last().is_some_and(|(_, row)| !row.ends_with('.')) {
        inventory.check_for_lost_end(text)?;
    }
    inventory.finish(notes)
}

pub(crate) fn write(building: &Building) -> String {
    let row = |floor: u8| {
        let mut row = format!("F{} {} ", floor + 1, if building.car == floor { 'E' } else { '.' });
        for (item, &at) in building.items.iter().enumerate() {
            let label = building.label(item);
            let gap = " ".repeat(label.chars().count() - 1);
            row += &if at == floor { format!(" {label}") } else { format!(" .{gap}") };
        }
        format!("{}\n", row.trim_ascii_end())
    };
    (0..building.floors).rev().map(row).collect()
}
