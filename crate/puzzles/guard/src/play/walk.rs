//! Part 1. The whole route is known from the start, so a state is only a count of steps.

use super::picture::{VISITED, paint_legs, put_sign};
use crate::route::Route;
use gridyard_core::geometry::{Point, Window};
use gridyard_core::words::grouped;
use gridyard_kit::{Facing, Map};
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Walk {
    route: Rc<Route>,
    /// The steps that reach a new cell, in order.
    discoveries: Rc<[u32]>,
    step: usize,
}

impl Walk {
    pub(super) fn new(map: &Map) -> Self {
        let (route, mut discoveries) = (Route::walk(map, None), Vec::new());
        route.for_each_first_visit(map, |visit| discoveries.push(visit.step));
        Self { route: Rc::new(route), discoveries: discoveries.into(), step: 0 }
    }

    pub(super) fn route(&self) -> &Route {
        &self.route
    }

    pub(super) fn advance(&mut self, steps: usize) {
        self.step += steps;
    }

    pub(super) fn visited(&self) -> usize {
        self.discoveries.partition_point(|&step| step as usize <= self.step)
    }

    pub(super) fn guard(&self) -> (Point, Facing) {
        self.route.guard_after(self.step)
    }

    /// `None` at the start.
    pub(super) fn has_turned(&self) -> Option<bool> {
        Some(self.route.guard_after(self.step.checked_sub(1)?).0 == self.guard().0)
    }

    fn has_looped(&self) -> bool {
        self.step == self.route.steps && self.route.loop_start.is_some()
    }

    pub(super) fn cells(&self, map: &Map, window: Window) -> Vec<u16> {
        let mut cells = map.tiles.sample(window, |index| map.tiles[index].into());
        let loop_start = self.route.loop_start.filter(|_| self.has_looped());
        paint_legs(window, &mut cells, self.route.legs_until(self.step), loop_start);
        if let Some(here) = map.tiles.bounds().overlap(self.guard().0.into()) {
            window.paint(&mut cells, here, |cell| put_sign(cell, VISITED));
        }
        cells
    }

    pub(super) fn caption(&self) -> String {
        let (Point { x, y }, facing) = self.guard();
        let way = facing.direction().name();
        match self.has_turned() {
            None => format!("The guard starts at {x},{y}, facing {way}."),
            Some(true) if self.has_looped() => {
                format!("The guard has made this turn at {x},{y} before, and so never leaves.")
            }
            Some(true) => {
                format!("An obstacle is ahead, so the guard turns at {x},{y} to face {way}.")
            }
            Some(false) if self.step == self.route.steps => {
                let Point { x, y } = facing.advance(Point { x, y }, -1);
                format!("The guard leaves the map from {x},{y}.")
            }
            Some(false) if self.discoveries.binary_search(&(self.step as u32)).is_ok() => {
                format!("Stepped {way} to {x},{y}.")
            }
            Some(false) => format!("Stepped {way} to {x},{y}, which was visited before."),
        }
    }

    pub(super) fn describe_floor(&self, cell: Point) -> String {
        match self.route.first_step_in(cell).filter(|&step| step <= self.step) {
            Some(step) => format!("first visited at step {}", grouped(step)),
            None => "floor".into(),
        }
    }
}
