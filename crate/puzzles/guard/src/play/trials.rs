//! Part 2. Each step tries one obstacle, and the input's own steps are those that make a loop.

use super::picture::{FOUND, TRIED, paint_legs, put_sign};
use crate::loops;
use crate::route::Route;
use gridyard_core::geometry::{Point, Window};
use gridyard_core::words::counted;
use gridyard_kit::Map;
use std::cell::OnceCell;
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct TriedObstacles {
    /// Where an obstacle makes a loop.
    looping: Rc<CellSet>,
    /// Those that have been tried.
    found: CellSet,
    obstacle: Option<Point>,
    /// The route with that obstacle, walked when it is first shown.
    route: OnceCell<Rc<Route>>,
}

impl TriedObstacles {
    /// Also returns those obstacles in order. A guard who never leaves has none.
    pub(super) fn new(map: &Map) -> (Self, Vec<Point>) {
        let route = Route::walk(map, None);
        let in_order = if route.loop_start.is_none() {
            loops::looping_obstacles(map, &route)
        } else {
            Vec::new()
        };
        let found = CellSet { bits: vec![0; map.tiles.len().div_ceil(64)], count: 0 };
        let mut looping = found.clone();
        in_order.iter().filter_map(|&cell| map.tiles.index(cell)).for_each(|it| looping.insert(it));
        (
            Self { looping: Rc::new(looping), found, obstacle: None, route: Rc::new(route).into() },
            in_order,
        )
    }

    pub(super) fn place(&mut self, map: &Map, cell: Point) {
        if let Some(index) = map.tiles.index(cell).filter(|&index| self.looping.contains(index)) {
            self.found.insert(index);
        }
        (self.obstacle, self.route) = (Some(cell), OnceCell::new());
    }

    pub(super) fn found(&self) -> usize {
        self.found.count
    }

    pub(super) fn obstacle(&self) -> Option<Point> {
        self.obstacle
    }

    fn route(&self, map: &Map) -> &Route {
        self.route.get_or_init(|| Rc::new(Route::walk(map, self.obstacle)))
    }

    pub(super) fn cells(&self, map: &Map, window: Window) -> Vec<u16> {
        let route = self.route(map);
        let mut cells = map.tiles.sample(window, |index| map.tiles[index].into());
        paint_legs(window, &mut cells, route.legs.iter().copied(), route.loop_start);
        let found = map.tiles.sample(window, |index| self.found.contains(index).into());
        for (cell, _) in cells.iter_mut().zip(found).filter(|&(_, is_found)| is_found != 0) {
            put_sign(cell, FOUND);
        }
        if let Some(obstacle) = self.obstacle {
            window.paint(&mut cells, obstacle.into(), |cell| *cell = TRIED.into());
        }
        cells
    }

    pub(super) fn caption(&self, map: &Map) -> String {
        let route = self.route(map);
        let Some(obstacle @ Point { x, y }) = self.obstacle else {
            let fate = if route.loop_start.is_some() { "never leaves" } else { "leaves the map" };
            return format!("With no obstacle added, the guard {fate}.");
        };
        let is_met = route.legs.iter().any(|leg| leg.obstacle() == obstacle);
        match route.loop_steps() {
            _ if !is_met => format!("An obstacle at {x},{y} changes nothing: it is off the route."),
            Some(steps) => {
                format!(
                    "An obstacle at {x},{y} keeps the guard in a loop of {}.",
                    counted(steps, "step")
                )
            }
            None => format!(
                "With an obstacle at {x},{y} the guard leaves, after {}.",
                counted(route.steps, "step")
            ),
        }
    }

    pub(super) fn describe_floor(&self, map: &Map, cell: Point) -> &'static str {
        match map.tiles.index(cell) {
            _ if self.obstacle == Some(cell) => "the added obstacle",
            Some(index) if self.found.contains(index) => "an obstacle here makes a loop",
            _ => "floor",
        }
    }
}

/// A bit for each index of the grid.
#[derive(Clone)]
struct CellSet {
    bits: Vec<u64>,
    count: usize,
}

impl CellSet {
    fn contains(&self, index: usize) -> bool {
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    fn insert(&mut self, index: usize) {
        self.count += usize::from(!self.contains(index));
        self.bits[index / 64] |= 1 << (index % 64);
    }
}
