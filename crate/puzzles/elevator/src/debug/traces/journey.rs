//! The legal rides so far, and the report on the first that is not.

use crate::building::Building;
use crate::diagram;
use crate::rides::Ride;
use gridyard_core::geometry::Point;
use gridyard_core::timeline::Branch;
use gridyard_core::words::{counted, grouped};
use gridyard_debug::compare::{Agreement, Judgement, Mismatch, cell_at};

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

    /// `answers` are the fewest rides for each part, where a search found them.
    pub(super) fn agreement(&self, answers: [Option<u64>; 2]) -> Agreement {
        let fewest = answers[usize::from(self.part - 1)];
        let rides = counted(self.rides, "ride");
        let is_complete = self.building.is_finished() && fewest == Some(self.rides as u64);
        let clause = match fewest {
            _ if !self.building.is_finished() => {
                format!("the plan is legal for {rides}, but stops short of the top floor")
            }
            _ if is_complete => format!("the plan of {rides} is legal, and none is shorter"),
            Some(fewest) => format!(
                "the plan is legal, but takes {rides} where {} suffice",
                grouped(fewest as usize)
            ),
            None => {
                format!("the plan of {rides} is legal, but the search for a shorter one gave up")
            }
        };
        let is_overlong =
            self.building.is_finished() && fewest.is_some_and(|it| it < self.rides as u64);
        let overlong_plan = is_overlong.then_some(self.rides as u64);
        Agreement { part: self.part, clause, is_complete, overlong_plan }
    }

    /// `form` is what was read: `a list of rides`.
    pub(super) fn report(self, form: &str) -> Judgement {
        let ending = match (&self.offence, self.building.is_finished()) {
            (Some(_), _) => "before the first illegal one",
            (None, true) => "to bring everything to the top floor",
            (None, false) => "without reaching the top floor yet",
        };
        let reading =
            format!("Read {form}, and took {} {ending}.", counted(self.rides, "legal ride"));
        let mismatch = self.offence.map(|(reason, result)| {
            let before = diagram::write(&self.building);
            let got = result.as_ref().map(diagram::write);
            let width = widest(&before).max(widest(got.as_deref().unwrap_or_default()));
            let (before, got) = (pad(&before, width), got.map(|got| pad(&got, width)));
            let mut cells = Vec::new();
            let signs = before.chars().zip(got.as_deref().unwrap_or_default().chars());
            for (index, (old, new)) in signs.enumerate() {
                if old != new {
                    cells.push(cell_at(index, width + 1));
                }
            }
            Mismatch {
                step: self.rides + 1,
                last_agreed: self.rides,
                place: format!("at ride {}", grouped(self.rides + 1)),
                message: format!("Ride {} is illegal: {reason}.", grouped(self.rides + 1)),
                before: Some(before),
                // Many rides may be legal, so there is no one right result.
                expected: None,
                got,
                cells,
                // A cropped diagram would lose its floors.
                focus: None,
                origin: Point { x: 0, y: 0 },
                position: self.rides,
                branch: Some(Branch { from: 0, actions: self.actions }),
            }
        });
        Judgement { part: self.part, reading, mismatch, agreements: Vec::new(), answers: [None; 2] }
    }
}

fn widest(diagram: &str) -> usize {
    diagram.lines().map(|row| row.chars().count()).max().unwrap_or(0)
}

fn pad(diagram: &str, width: usize) -> String {
    diagram.lines().map(|row| format!("{row:width$}\n")).collect()
}
