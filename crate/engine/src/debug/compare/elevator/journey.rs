//! The legal rides so far, and the report on the first that is not.

use crate::debug::compare::{Comparison, Difference, document_at};
use crate::document::{Branch, Document};
use crate::elevator::rides::Ride;
use crate::elevator::{Building, diagram};
use crate::geometry::Point;
use crate::registry::Kind;
use crate::words::{counted, grouped};

pub(super) struct Journey {
    pub(super) part: u8,
    pub(super) building: Building,
    pub(super) rides: usize,
    actions: String,
    /// Why the next ride is illegal, and the building that it would leave.
    pub(super) offence: Option<(String, Option<Building>)>,
}

impl Journey {
    pub(super) fn new(typed: &Building, part: u8) -> Self {
        let building = typed.for_part(part);
        Self { part, building, rides: 0, actions: String::new(), offence: None }
    }

    /// Takes `items` one floor, or records why not.
    pub(super) fn ride(&mut self, is_up: bool, items: &[usize]) {
        let mut result = self.building.clone();
        result.car = if is_up { result.car + 1 } else { result.car.wrapping_sub(1) };
        items.iter().for_each(|&item| result.items[item] = result.car);
        let result = (result.car < result.floors).then_some(result);
        let ride = match *items {
            [] => Err("the elevator cannot move empty".into()),
            [only] => Ok(Ride::new(is_up, only, None)),
            [first, second] => Ok(Ride::new(is_up, first, Some(second))),
            _ => Err(format!("it takes {} items, but the elevator holds two", items.len())),
        };
        let taken = ride.and_then(|ride| {
            self.building.after(ride).map(|next| (ride, next)).map_err(|error| error.message)
        });
        match taken {
            Ok((ride, next)) => {
                self.actions += &self.building.write_ride(ride);
                (self.building, self.rides) = (next, self.rides + 1);
            }
            Err(reason) => self.offence = Some((reason, result)),
        }
    }

    /// `form` is what was read: `a list of rides`.
    pub(super) fn report(self, form: &str, text: &str) -> Comparison {
        let ending = match (&self.offence, self.building.is_finished()) {
            (Some(_), _) => "before the first illegal one",
            (None, true) => "to bring everything to the top floor",
            (None, false) => "without reaching the top floor yet",
        };
        let reading =
            format!("Read {form}, and took {} {ending}.", counted(self.rides, "legal ride"));
        let first_difference = self.offence.map(|(reason, result)| {
            let mut pictures = vec![diagram::write(&self.building)];
            pictures.extend(result.as_ref().map(diagram::write));
            let (pictures, cells) = align(&pictures);
            let mut pictures = pictures.into_iter();
            Difference {
                r#move: self.rides + 1,
                last_agreed: self.rides,
                message: format!("Ride {} is illegal: {reason}.", grouped(self.rides + 1)),
                before: pictures.next(),
                // Many rides may be legal, so there is no one right result.
                expected: None,
                got: pictures.next(),
                cells,
                document: Document {
                    branch: Some(Branch { from: 0, actions: self.actions }),
                    ..document_at(text, self.part, self.rides)
                },
            }
        });
        Comparison { puzzle: Kind::Elevator, part: self.part, reading, first_difference }
    }
}

/// Pads diagrams to one width, and finds where the last differs from the first.
fn align(diagrams: &[String]) -> (Vec<String>, Vec<Point>) {
    let rows = diagrams.iter().flat_map(|diagram| diagram.split_terminator('\n'));
    let width = rows.map(|row| row.chars().count()).max().unwrap_or(0);
    let pad = |row: &str| format!("{row}{}\n", " ".repeat(width - row.chars().count()));
    let padded: Vec<String> =
        diagrams.iter().map(|diagram| diagram.split_terminator('\n').map(pad).collect()).collect();
    let signs = padded[0].chars().zip(padded[padded.len() - 1].chars()).enumerate();
    let changed = signs.filter(|(_, (first, last))| first != last);
    let cells =
        changed.map(|(index, _)| crate::debug::compare::cell_at(index, width + 1)).collect();
    (padded, cells)
}
