//! A random map with the shape of a real one: a long route of long legs, among scattered obstacles.
//!
//! Measured on eight real inputs, with a turn counted as a step:
//!
//! | Figure                            | Least | Most  |
//! | --------------------------------- | ----- | ----- |
//! | Obstacles                         | 794   | 842   |
//! | The start's `x` and `y`           | 41    | 96    |
//! | Steps of the route                | 5,394 | 6,116 |
//! | Turns, never two in one cell      | 141   | 163   |
//! | Part 1                            | 4,758 | 5,331 |
//! | Part 2                            | 1,670 | 1,933 |
//! | Longest diverted walk that leaves | 5,648 | 6,226 |
//!
//! Ours are as long as the longest, so that a limit on steps that fails any of them fails here.

use crate::route::{FLOOR, OBSTACLE, Route};
use gridyard_kit::{Facing, Map, OUTSIDE, Point, Rng};
use std::ops::RangeInclusive;

pub(crate) const SIDE: usize = 130;
const OBSTACLES: RangeInclusive<usize> = 794..=842;
const START: RangeInclusive<i32> = 41..=96;
const STEPS: RangeInclusive<usize> = 6_020..=6_116;
const TURNS: RangeInclusive<usize> = 141..=163;
const LOOPS: RangeInclusive<usize> = 1_600..=2_000;
const LONGEST_WALK: RangeInclusive<usize> = 6_020..=6_300;

pub(crate) fn random(rng: &mut Rng) -> Map {
    loop {
        let mut plan = Plan::new(Point { x: rng.i32(START), y: rng.i32(START) });
        if plan.lay_route(rng) {
            let map = plan.scatter(rng);
            if has_real_diversions(&map) {
                return map;
            }
        }
    }
}

fn has_real_diversions(map: &Map) -> bool {
    let visits = Route::walk(map, None).first_visits(map);
    // The loops and the longest walk that leaves, with an obstacle on every so many cells.
    let survey = |stride: usize| {
        let routes = visits[1..].iter().step_by(stride).map(|it| Route::walk(map, Some(it.cell)));
        routes.fold((0, 0), |(loops, longest), route| match route.loop_start {
            Some(_) => (loops + stride, longest),
            None => (loops, longest.max(route.steps)),
        })
    };
    let may_fit = |(loops, longest)| LOOPS.contains(&loops) && longest <= *LONGEST_WALK.end();
    // Most maps fail a rough survey, which is far quicker.
    [23, 5].into_iter().map(survey).all(may_fit) && {
        let (loops, longest) = survey(1);
        LOOPS.contains(&loops) && LONGEST_WALK.contains(&longest)
    }
}

/// Bits that no tile has. They say that the route passes a cell up or down, and across.
const WALKED: [u8; 2] = [1 << 6, 1 << 7];

/// A route under construction, which crosses itself but never runs along itself.
struct Plan {
    map: Map,
    start: Point,
    /// The start, heading and length of each leg, which ends at an obstacle.
    legs: Vec<(Point, Facing, i32)>,
}

impl Plan {
    fn new(start: Point) -> Self {
        Self { map: Map::from_fn(SIDE, SIDE, |_| FLOOR), start, legs: Vec::new() }
    }

    /// Adds legs at random, and takes some back at a dead end. False if it gives up.
    fn lay_route(&mut self, rng: &mut Rng) -> bool {
        for _ in 0..4_000 {
            let (from, facing) = self.end();
            let (room, can_leave) = self.room(from, facing);
            let steps: usize = self.legs.iter().map(|leg| leg.2 as usize + 1).sum();
            if can_leave && STEPS.contains(&(steps + room as usize + 1)) {
                self.toggle_walk(from, facing, room);
                return TURNS.contains(&self.legs.len());
            }
            let lengths: Vec<i32> = (1..room)
                .filter(|&length| self.is_free(facing.advance(from, length + 1)))
                .collect();
            if lengths.is_empty() || steps > *STEPS.end() {
                for _ in 0..rng.usize(1..=4) {
                    self.toggle_last_leg();
                    self.legs.pop();
                }
            } else {
                self.legs.push((from, facing, lengths[rng.usize(..lengths.len())]));
                self.toggle_last_leg();
            }
        }
        false
    }

    fn scatter(mut self, rng: &mut Rng) -> Map {
        let (mut missing, side) = (rng.usize(OBSTACLES) - self.legs.len(), SIDE as i32);
        while missing > 0 {
            let cell = Point { x: rng.i32(0..side), y: rng.i32(0..side) };
            if self.is_free(cell) {
                self.map.set(cell, OBSTACLE);
                missing -= 1;
            }
        }
        self.map.tiles.iter_mut().for_each(|tile| *tile &= !(WALKED[0] | WALKED[1]));
        Map { mover: Some((self.start, b'^')), ..self.map }
    }

    fn end(&self) -> (Point, Facing) {
        match self.legs.last() {
            Some(&(from, facing, length)) => (facing.advance(from, length), facing.turned_right()),
            None => (self.start, Facing::UP),
        }
    }

    /// How many cells ahead are open, and whether the edge is what ends them.
    fn room(&self, from: Point, facing: Facing) -> (i32, bool) {
        let ahead = |along| self.map.at(facing.advance(from, along));
        let is_open = |tile| ![OUTSIDE, OBSTACLE].contains(&tile) && tile & walked(facing) == 0;
        let length = (1..).take_while(|&along| is_open(ahead(along))).count() as i32;
        (length, ahead(length + 1) == OUTSIDE)
    }

    fn is_free(&self, cell: Point) -> bool {
        (cell.x - self.start.x).abs() + (cell.y - self.start.y).abs() > 1
            && self.map.at(cell) == FLOOR
    }

    /// Draws it with its obstacle, or rubs both out.
    fn toggle_last_leg(&mut self) {
        let Some(&(from, facing, length)) = self.legs.last() else { return };
        self.toggle_walk(from, facing, length);
        let end = facing.advance(from, length + 1);
        self.map.set(end, self.map.at(end) ^ FLOOR ^ OBSTACLE);
    }

    fn toggle_walk(&mut self, from: Point, facing: Facing, length: i32) {
        for cell in (1..=length).map(|along| facing.advance(from, along)) {
            self.map.set(cell, self.map.at(cell) ^ walked(facing));
        }
    }
}

fn walked(facing: Facing) -> u8 {
    WALKED[facing.quarters() % 2]
}
