//! The rule itself: the guard's walk, one cell at a time, kept as straight legs.

use crate::map::{Facing, Map, OBSTACLE, OUTSIDE};
use gridyard_core::geometry::Point;
use gridyard_core::words::counted;
use rustc_hash::FxBuildHasher;
use std::collections::HashMap;

/// Steps straight ahead, perhaps none, and then a turn. A last leg may step off the map instead.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    pub(crate) from: Point,
    pub(crate) facing: Facing,
    pub(crate) length: i32,
    /// How many steps come before it. A turn is a step.
    pub(crate) steps_before: u32,
}

pub(crate) struct Route {
    /// Never empty.
    pub(crate) legs: Vec<Leg>,
    /// The first leg of the loop, if there is one. The legs go round it once.
    pub(crate) loop_start: Option<usize>,
    pub(crate) steps: usize,
}

/// The guard's first time in a cell.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub(crate) cell: Point,
    pub(crate) facing: Facing,
    /// 0 for the start.
    pub(crate) step: u32,
}

impl Route {
    /// Walks until the guard leaves or repeats a turn, with one `extra` obstacle if there is one.
    pub(crate) fn walk(map: &Map, extra: Option<Point>) -> Self {
        let tiles = &map.tiles;
        let extra = extra.and_then(|cell| tiles.index(cell)).unwrap_or(usize::MAX);
        let mut here = tiles.index(map.start).expect("the guard starts on the map");
        let (mut from, mut facing) = (map.start, map.facing);
        // The leg that follows each turn so far.
        let mut turns = HashMap::with_capacity_and_hasher(256, FxBuildHasher);
        let (mut legs, mut steps) = (Vec::with_capacity(256), 0);
        loop {
            let (delta, mut length) = (tiles.delta(facing.direction()), 0);
            let has_left = loop {
                let ahead = here.wrapping_add(delta);
                if tiles[ahead] == OBSTACLE || ahead == extra {
                    break false;
                }
                (here, length) = (ahead, length + 1);
                if tiles[ahead] == OUTSIDE {
                    break true;
                }
            };
            legs.push(Leg { from, facing, length, steps_before: steps as u32 });
            steps += length as usize + usize::from(!has_left);
            let loop_start = turns.insert((here as u32, facing), legs.len() as u32);
            if has_left || loop_start.is_some() {
                return Self { legs, loop_start: loop_start.map(|leg| leg as usize), steps };
            }
            (from, facing) = (facing.advance(from, length), facing.turned_right());
        }
    }

    /// Shows each cell of the route once, in the order in which the guard reaches them.
    #[inline(always)]
    pub(crate) fn for_each_first_visit(&self, map: &Map, mut visit: impl FnMut(Visit)) {
        let mut unvisited = map.tiles.clone();
        let mut here = unvisited.index(map.start).expect("the guard starts on the map");
        unvisited[here] = OUTSIDE;
        visit(Visit { cell: map.start, facing: map.facing, step: 0 });
        for &Leg { from, facing, length, steps_before } in &self.legs {
            let delta = unvisited.delta(facing.direction());
            for along in 1..length + 1 {
                here = here.wrapping_add(delta);
                if std::mem::replace(&mut unvisited[here], OUTSIDE) != OUTSIDE {
                    let step = steps_before + along as u32;
                    visit(Visit { cell: facing.advance(from, along), facing, step });
                }
            }
        }
    }

    pub(crate) fn first_visits(&self, map: &Map) -> Vec<Visit> {
        let mut visits = Vec::new();
        self.for_each_first_visit(map, |visit| visits.push(visit));
        visits
    }

    /// The legs that have begun after `step` steps, the last cut short there.
    pub(crate) fn legs_until(&self, step: usize) -> impl DoubleEndedIterator<Item = Leg> {
        let begun = self.legs.partition_point(|leg| leg.steps_before as usize <= step);
        let cut = move |leg: &Leg| Leg {
            length: leg.length.min(step as i32 - leg.steps_before as i32),
            ..*leg
        };
        self.legs[..begun].iter().map(cut)
    }

    /// Where the guard stands after `step` steps, and which way the guard faces.
    pub(crate) fn guard_after(&self, step: usize) -> (Point, Facing) {
        let leg = self.legs_until(step).next_back().expect("the first leg begins at step 0");
        let has_turned = step > (leg.steps_before + leg.length as u32) as usize;
        let facing = if has_turned { leg.facing.turned_right() } else { leg.facing };
        (leg.facing.advance(leg.from, leg.length), facing)
    }

    /// The first step after which the guard stands in `cell`.
    pub(crate) fn first_step_in(&self, cell: Point) -> Option<usize> {
        self.legs.iter().find_map(|leg| {
            let along = cell.x.abs_diff(leg.from.x).max(cell.y.abs_diff(leg.from.y));
            let is_on_leg =
                along <= leg.length as u32 && leg.facing.advance(leg.from, along as i32) == cell;
            is_on_leg.then(|| (leg.steps_before + along) as usize)
        })
    }

    /// How many steps one round of the loop takes.
    pub(crate) fn loop_steps(&self) -> Option<usize> {
        self.loop_start.map(|leg| self.steps - self.legs[leg].steps_before as usize)
    }

    /// Why a guard who never leaves has no answers.
    pub(crate) fn describe_loop(&self) -> Option<String> {
        let Point { x, y } = self.legs[self.loop_start?].from;
        let steps = counted(self.loop_steps()?, "step");
        Some(format!("the guard never leaves, but goes round a loop of {steps} through {x},{y}."))
    }
}
