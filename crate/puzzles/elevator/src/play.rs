//! The elevator on the timeline.

use super::rides::Ride;
use crate::building::Building;
use crate::{diagram, search};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::puzzle::State;
use gridyard_core::search::{Effort, Search};
use gridyard_core::words::listed;
use serde::Serialize;

/// Columns. A building of few pairs would otherwise be a sliver.
const NARROWEST: i32 = 8;

/// What the elevator's view needs. Column 0 is the shaft, then each element has a column.
/// Each floor has two rows, generators above chips, and the top floor comes first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ElevatorScene {
    floors: u8,
    /// The car's floor, from 0.
    car: u8,
    /// Where the car was before the last ride.
    from: u8,
    /// Each generator, then its chip.
    items: Vec<ItemScene>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct ItemScene {
    /// As a ride names it.
    name: String,
    symbol: String,
    chip: bool,
    floor: u8,
    /// Whether it took the last ride.
    rode: bool,
    fried: bool,
    /// Whether it is the generator that fries that chip.
    fries: bool,
}

#[derive(Clone)]
pub struct Trip {
    pub(crate) building: Building,
    rides: u64,
    last: Option<Ride>,
}

impl Trip {
    pub(super) fn new(building: Building) -> Self {
        Self { building, rides: 0, last: None }
    }
}

impl Building {
    pub(super) fn item_at(&self, Point { x, y }: Point) -> Option<usize> {
        let element = usize::try_from(x).ok()?.checked_sub(1)?;
        let floor = self.floor_in_row(y)?;
        let item = 2 * element + y as usize % 2;
        (*self.items.get(item)? == floor).then_some(item)
    }

    pub(super) fn floor_in_row(&self, y: i32) -> Option<u8> {
        (self.floors - 1).checked_sub(u8::try_from(y).ok()? / 2)
    }
}

impl State for Trip {
    type Action = Ride;
    type Scene = ElevatorScene;

    fn read_actions(&self, text: &str) -> Result<Vec<Ride>, Error> {
        self.building.read_rides(text).map_err(|error| error.locate(text))
    }

    fn write_actions(&self, rides: &[Ride]) -> String {
        rides.iter().map(|&ride| self.building.write_ride(ride)).collect()
    }

    fn label(&self, ride: Ride) -> String {
        let labels: Vec<String> = ride.items().map(|item| self.building.label(item)).collect();
        format!("{}{}", if ride.is_up { '↑' } else { '↓' }, labels.join(" "))
    }

    fn allows(&self, rides: &[Ride]) -> Result<(), Error> {
        rides
            .iter()
            .try_fold(self.building.clone(), |building, &ride| building.after(ride))
            .map(drop)
    }

    fn refused_scene(&self, ride: Ride) -> Option<ElevatorScene> {
        self.building.check_departure(ride).ok()?;
        let mut trip = self.clone();
        trip.apply(&[ride]);
        trip.building.frying().map(|_| trip.scene())
    }

    fn apply(&mut self, rides: &[Ride]) {
        rides.iter().for_each(|&ride| self.building.ride(ride));
        self.rides += rides.len() as u64;
        self.last = rides.last().copied().or(self.last);
    }

    fn score(&self) -> u64 {
        self.rides
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.building.items.len()
    }

    fn to_text(&self) -> String {
        diagram::write(&self.building)
    }

    fn bounds(&self) -> Rect {
        let Building { elements, floors, .. } = &self.building;
        // The last column is for the floors' numbers.
        let width = (elements.len() as i32 + 2).max(NARROWEST);
        Rect { x: 0, y: 0, width, height: 2 * i32::from(*floors) }
    }

    fn scene(&self) -> ElevatorScene {
        let building = &self.building;
        let (fried, fries) = building.frying().unzip();
        let item = |item: usize| ItemScene {
            name: building.name(item),
            symbol: building.elements[item / 2].symbol.clone(),
            chip: item % 2 == 1,
            floor: building.items[item],
            rode: self.last.is_some_and(|ride| ride.items().any(|rider| rider == item)),
            fried: fried == Some(item),
            fries: fries == Some(item),
        };
        let car = building.car;
        let from = self.last.map_or(car, |ride| if ride.is_up { car - 1 } else { car + 1 });
        let items = (0..building.items.len()).map(item).collect();
        ElevatorScene { floors: building.floors, car, from, items }
    }

    fn caption(&self) -> String {
        let building = &self.building;
        let Some(ride) = self.last else {
            let unsafe_start =
                building.describe_frying("fries").map(|it| format!("The start is unsafe: {it}."));
            return unsafe_start.unwrap_or_else(|| "The elevator starts on floor 1.".into());
        };
        let load: Vec<String> =
            ride.items().map(|item| format!("the {}", building.name(item))).collect();
        format!("Took {} {} to floor {}.", listed(&load), ride.direction(), building.car + 1)
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        let item = self.building.item_at(cell)?;
        Some(format!("{} · floor {}", self.building.name(item), self.building.items[item] + 1))
    }

    fn won(&self) -> Option<bool> {
        Some(self.building.is_finished())
    }

    fn search(&self, effort: &mut Effort) -> Search<Ride> {
        search::fewest_rides(&self.building, effort)
    }
}
