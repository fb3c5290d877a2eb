//! The right cells of each part, and how a printed set of cells stands to them.

use crate::loops;
use crate::map::Map;
use crate::route::{Route, Visit};
use gridyard_core::geometry::Point;
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

const ABSENT: u32 = u32::MAX;

pub(super) struct Expected {
    pub(super) map: Map,
    pub(super) route: Route,
    pub(super) visits: Vec<Visit>,
    /// For each part, its cells in the order of the route.
    cells: [Vec<Point>; 2],
    /// For each part, the place in that order of each index of the grid.
    places: [Vec<u32>; 2],
}

/// A printed set of cells, beside one part's.
#[derive(Clone)]
pub(super) struct Overlap {
    pub(super) part: u8,
    /// Whether each right cell is in it, in the order of the route.
    pub(super) has: Vec<bool>,
    pub(super) hits: usize,
    /// Its other cells, in the order in which they were printed.
    pub(super) extra: Vec<Point>,
    /// How often a cell was printed again.
    pub(super) repeats: usize,
}

impl Expected {
    pub(super) fn new(map: Map) -> Self {
        let route = Route::walk(&map, None);
        let visits = route.first_visits(&map);
        let cells = [visits.iter().map(|visit| visit.cell).collect(), loops::traps(&map, &route)];
        let places = cells.each_ref().map(|cells: &Vec<Point>| {
            let mut places = vec![ABSENT; map.tiles.len()];
            let indices = cells.iter().filter_map(|&cell| map.tiles.index(cell));
            indices.zip(0..).for_each(|(index, place)| places[index] = place);
            places
        });
        Self { map, route, visits, cells, places }
    }

    pub(super) fn cells(&self, part: u8) -> &[Point] {
        &self.cells[usize::from(part - 1)]
    }

    pub(super) fn place(&self, part: u8, cell: Point) -> Option<usize> {
        let place = self.places[usize::from(part - 1)][self.map.tiles.index(cell)?];
        (place != ABSENT).then_some(place as usize)
    }

    pub(super) fn overlap(&self, part: u8, printed: impl IntoIterator<Item = Point>) -> Overlap {
        let has = vec![false; self.cells(part).len()];
        let mut overlap = Overlap { part, has, hits: 0, extra: Vec::new(), repeats: 0 };
        let mut extras = HashSet::with_hasher(FxBuildHasher);
        for cell in printed {
            match self.place(part, cell) {
                Some(place) if !overlap.has[place] => {
                    (overlap.has[place], overlap.hits) = (true, overlap.hits + 1)
                }
                None if extras.insert(cell) => overlap.extra.push(cell),
                _ => overlap.repeats += 1,
            }
        }
        if part == 1 {
            // A walk that is printed after each step ends with the one off the map.
            let outside = self.route.guard_after(self.route.steps).0;
            overlap.extra.retain(|&cell| cell != outside);
        }
        overlap
    }
}

impl Overlap {
    /// The places of the right cells that it lacks. Many correct programs leave the start or the
    /// last cell unmarked and add 1, so a trail may lack those.
    pub(super) fn missing(&self) -> impl Iterator<Item = usize> {
        let optional = usize::from(self.part == 1);
        (optional..self.has.len().saturating_sub(optional)).filter(|&place| !self.has[place])
    }

    pub(super) fn is_whole(&self) -> bool {
        self.extra.is_empty() && self.missing().next().is_none()
    }

    /// The place of the last right cell that it has.
    pub(super) fn reach(&self) -> usize {
        self.has.iter().rposition(|&has| has).unwrap_or(0)
    }

    /// Whether it is right as far as it goes along the route.
    pub(super) fn is_beginning(&self) -> bool {
        self.extra.is_empty() && self.missing().next().is_none_or(|place| place > self.reach())
    }

    /// The cells in both sets, as a percentage of those in either.
    pub(super) fn likeness(&self) -> usize {
        100 * self.hits / (self.has.len() + self.extra.len()).max(1)
    }
}
