//! Collects the floors and items that a text names, and checks that they make a building.

use crate::building::{Building, EXTRA, MOST_FLOORS, MOST_PAIRS};
use gridyard_core::error::ParseError;
use gridyard_core::input::Notes;

const KINDS: [&str; 2] = ["generator", "microchip"];

#[derive(Default)]
pub(super) struct Inventory {
    entries: Vec<Entry>,
    /// In the order named.
    floors: Vec<u8>,
}

struct Entry {
    name: String,
    first_at: usize,
    floors: [Option<u8>; 2],
}

impl Entry {
    fn lack(&self) -> String {
        let [found, missing] = if self.floors[0].is_some() { KINDS } else { [KINDS[1], KINDS[0]] };
        format!("the {name} {found} has no {name} {missing}", name = self.name)
    }
}

impl Inventory {
    /// Starts the floor `number`, counted from 1.
    pub(super) fn open_floor(&mut self, at: usize, number: usize) -> Result<(), ParseError> {
        if !(1..=MOST_FLOORS).contains(&number) {
            return Err(ParseError::new(
                at,
                "this floor is outside the limit of 8 floors, counted from 1",
                "number them from 1 to at most 8",
            ));
        }
        if self.floors.contains(&(number as u8 - 1)) {
            return Err(ParseError::new(
                at,
                format!("floor {number} is described twice"),
                "keep one building, with each floor once",
            ));
        }
        self.floors.push(number as u8 - 1);
        Ok(())
    }

    /// Puts an item on the floor last opened.
    pub(super) fn add(&mut self, at: usize, name: &str, is_chip: bool) -> Result<(), ParseError> {
        const LONGEST_NAME: usize = 64;
        if name.len() > LONGEST_NAME {
            return Err(ParseError::new(
                at,
                "this name is over the limit of 64 letters",
                "shorten it",
            ));
        }
        let known = self.entries.iter().position(|entry| entry.name.eq_ignore_ascii_case(name));
        if known.is_none() {
            if self.entries.len() == MOST_PAIRS + EXTRA.len() {
                return Err(too_many(at));
            }
            self.entries.push(Entry {
                name: name.to_ascii_lowercase(),
                first_at: at,
                floors: [None; 2],
            });
        }
        let index = known.unwrap_or(self.entries.len() - 1);
        let (entry, kind) = (&mut self.entries[index], usize::from(is_chip));
        if let Some(floor) = entry.floors[kind] {
            let message =
                format!("the {} {} is already on floor {}", entry.name, KINDS[kind], floor + 1);
            return Err(ParseError::new(
                at,
                message,
                "each element has one generator and one microchip: remove or rename one",
            ));
        }
        entry.floors[kind] = self.floors.last().copied();
        Ok(())
    }

    pub(super) fn rename(&mut self, old: &str, new: &str) {
        let is_free = self.entries.iter().all(|entry| entry.name != new);
        if let Some(entry) = self.entries.iter_mut().find(|entry| is_free && entry.name == old) {
            entry.name = new.into();
        }
    }

    pub(super) fn is_on_first_floor(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.name == name && entry.floors == [Some(0); 2])
    }

    pub(super) fn floors(&self) -> &[u8] {
        &self.floors
    }

    /// For a text that seems unfinished, where a missing item is likely to be in the missing end.
    pub(super) fn check_for_lost_end(&self, text: &str) -> Result<(), ParseError> {
        let hint =
            "add it to a floor, or check the spelling; if the paste is cut off, add the rest here";
        let single = self.entries.iter().find(|entry| entry.floors.contains(&None));
        single.map_or(Ok(()), |entry| Err(ParseError::missing_below(text, entry.lack(), hint)))
    }

    pub(super) fn finish(self, notes: &mut Notes) -> Result<Building, ParseError> {
        let mut building =
            Building::empty(self.floors.iter().fold(4, |most, floor| most.max(floor + 1)));
        for entry @ Entry { name, first_at, floors } in &self.entries {
            let [Some(generator), Some(chip)] = *floors else {
                return Err(ParseError::missing_at(
                    *first_at,
                    entry.lack(),
                    "add it to a floor, or check the spelling and that no line is missing",
                ));
            };
            building.add_pair(name, [generator, chip]);
        }
        if let Some(extra) = self.entries.get(MOST_PAIRS).filter(|_| !building.has_extra_pairs()) {
            return Err(too_many(extra.first_at));
        }
        for floor in (0..building.floors).filter(|floor| !self.floors.contains(floor)) {
            notes
                .add(&format!("Floor {} is not described, so it is taken to be empty.", floor + 1));
        }
        Ok(building)
    }
}

fn too_many(at: usize) -> ParseError {
    ParseError::new(
        at,
        "the building is over the limit of 50 pairs (52 in part 2)",
        "remove some pairs",
    )
}
