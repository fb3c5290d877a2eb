//! Rides, and their notation: `up gold generator, gold microchip`, or `up GoG GoM`.

use super::tokens::Words;
use crate::building::{Building, Item};
use gridyard_core::error::{Error, ParseError};
use gridyard_core::words::quoted;

const FORM: &str = "a ride looks like `up gold generator, gold microchip`";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ride {
    pub(crate) is_up: bool,
    /// The same item twice when it rides alone.
    items: [u8; 2],
}

impl Ride {
    pub(crate) fn new(is_up: bool, first: Item, second: Option<Item>) -> Self {
        let second = second.unwrap_or(first);
        Self { is_up, items: [first.min(second) as u8, first.max(second) as u8] }
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Item> {
        self.items
            .into_iter()
            .take(if self.items[0] == self.items[1] { 1 } else { 2 })
            .map(Item::from)
    }

    pub(crate) fn direction(self) -> &'static str {
        if self.is_up { "up" } else { "down" }
    }
}

impl Building {
    /// Takes a ride known to be legal.
    pub(crate) fn ride(&mut self, ride: Ride) {
        self.car = if ride.is_up { self.car + 1 } else { self.car - 1 };
        ride.items().for_each(|item| self.items[item] = self.car);
    }

    /// The building after a ride, or why it is illegal.
    pub(crate) fn after(&self, ride: Ride) -> Result<Self, Error> {
        self.check_departure(ride)?;
        let mut next = self.clone();
        next.ride(ride);
        match next.describe_frying("would fry") {
            Some(frying) => Err(Error::new(frying)),
            None => Ok(next),
        }
    }

    /// Refuses a ride that cannot even set off.
    pub(crate) fn check_departure(&self, ride: Ride) -> Result<(), Error> {
        let floor = self.car + 1;
        if let Some(frying) = self.describe_frying("fries") {
            return Err(Error::new(format!("the start is unsafe: {frying}")));
        }
        if floor == if ride.is_up { self.floors } else { 1 } {
            return Err(Error::new(format!(
                "the elevator cannot go {} from floor {floor}",
                ride.direction()
            )));
        }
        if let Some(item) = ride.items().find(|&item| self.items[item] != self.car) {
            return Err(Error::new(format!(
                "the {} is not on floor {floor} with the elevator",
                self.name(item)
            )));
        }
        Ok(())
    }

    pub(crate) fn write_ride(&self, ride: Ride) -> String {
        let names: Vec<String> = ride.items().map(|item| self.name(item)).collect();
        format!("{} {}\n", ride.direction(), names.join(", "))
    }

    /// Reads rides, legal or not, one to a line.
    pub(crate) fn read_rides(&self, text: &str) -> Result<Vec<Ride>, ParseError> {
        let filled =
            gridyard_core::input::lines(text).filter(|(_, line)| !line.trim_ascii().is_empty());
        filled.map(|(at, line)| self.read_ride(&mut Words::new(line, at))).collect()
    }

    fn read_ride(&self, words: &mut Words) -> Result<Ride, ParseError> {
        let start = words.at();
        let is_up = words.take(&["up"]);
        if !is_up && !words.take(&["down"]) {
            return Err(words.unexpected("`up` or `down`", FORM));
        }
        let mut load = Vec::new();
        while !words.peek().is_empty() {
            if !words.take(&[",", "+", "and"]) {
                load.push(self.read_item(words)?);
            }
        }
        match load[..] {
            [only] => Ok(Ride::new(is_up, only, None)),
            [first, second] if first != second => Ok(Ride::new(is_up, first, Some(second))),
            _ => Err(ParseError::new(start, "a ride takes one item, or two different ones", FORM)),
        }
    }

    fn read_item(&self, words: &mut Words) -> Result<Item, ParseError> {
        let (at, word) = (words.at(), words.next());
        let found = match words.item_kind() {
            Some(is_chip) => self.element(word).map(|element| 2 * element + usize::from(is_chip)),
            None => (0..self.items.len()).find(|&item| self.label(item).eq_ignore_ascii_case(word)),
        };
        found.ok_or_else(|| {
            ParseError::new(at, format!("the building has no item {}", quoted(word)), FORM)
        })
    }
}
