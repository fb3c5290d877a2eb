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
use gridyard_kit::{Facing, Map, Point, Rng};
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

#[derive(Clone, Copy, Default)]
struct Cell {
    is_obstacle: bool,
    /// Whether the route passes it up or down, and across.
    is_walked: [bool; 2],
}

/// A route under construction, which crosses itself but never runs along itself.
struct Plan {
    cells: Vec<Cell>,
    start: Point,
    /// The start, heading and length of each leg, which ends at an obstacle.
    legs: Vec<(Point, Facing, i32)>,
}

impl Plan {
    fn new(start: Point) -> Self {
        Self { cells: vec![Cell::default(); SIDE * SIDE], start, legs: Vec::new() }
    }

    /// Adds legs at random, and takes some back at a dead end. False if it gives up.
    fn lay_route(&mut self, rng: &mut Rng) -> bool {
        for _ in 0..4_000 {
            let (from, facing) = self.end();
            let (room, can_leave) = self.room(from, facing);
            let steps: usize = self.legs.iter().map(|leg| leg.2 as usize + 1).sum();
            if can_leave && STEPS.contains(&(steps + room as usize + 1)) {
                self.mark(from, facing, room, true);
                return TURNS.contains(&self.legs.len());
            }
            let lengths: Vec<i32> = (1..room)
                .filter(|&length| self.is_free(facing.advance(from, length + 1)))
                .collect();
            if lengths.is_empty() || steps > *STEPS.end() {
                (0..rng.usize(1..=4)).for_each(|_| self.remove_leg());
            } else {
                self.legs.push((from, facing, lengths[rng.usize(..lengths.len())]));
                self.mark_last_leg(true);
            }
        }
        false
    }

    fn scatter(mut self, rng: &mut Rng) -> Map {
        let (mut missing, side) = (rng.usize(OBSTACLES) - self.legs.len(), SIDE as i32);
        while missing > 0 {
            let cell = Point { x: rng.i32(0..side), y: rng.i32(0..side) };
            if let Some(index) = index_of(cell).filter(|_| self.is_free(cell)) {
                (self.cells[index].is_obstacle, missing) = (true, missing - 1);
            }
        }
        let is_obstacle = |cell| index_of(cell).is_some_and(|index| self.cells[index].is_obstacle);
        let map = Map::from_fn(SIDE, SIDE, |cell| if is_obstacle(cell) { OBSTACLE } else { FLOOR });
        Map { mover: Some((self.start, b'^')), ..map }
    }

    fn end(&self) -> (Point, Facing) {
        match self.legs.last() {
            Some(&(from, facing, length)) => (facing.advance(from, length), facing.turned_right()),
            None => (self.start, Facing::UP),
        }
    }

    /// How many cells ahead are open, and whether the edge is what ends them.
    fn room(&self, from: Point, facing: Facing) -> (i32, bool) {
        let mut length = 0;
        loop {
            match index_of(facing.advance(from, length + 1)).map(|index| self.cells[index]) {
                None => return (length, true),
                Some(cell) if cell.is_obstacle || cell.is_walked[axis(facing)] => {
                    return (length, false);
                }
                Some(_) => length += 1,
            }
        }
    }

    fn is_free(&self, cell: Point) -> bool {
        let is_empty = |it: Cell| !it.is_obstacle && it.is_walked == [false; 2];
        (cell.x - self.start.x).abs() + (cell.y - self.start.y).abs() > 1
            && index_of(cell).is_some_and(|index| is_empty(self.cells[index]))
    }

    fn remove_leg(&mut self) {
        self.mark_last_leg(false);
        self.legs.pop();
    }

    fn mark_last_leg(&mut self, is_there: bool) {
        let Some(&(from, facing, length)) = self.legs.last() else { return };
        self.mark(from, facing, length, is_there);
        let obstacle = index_of(facing.advance(from, length + 1)).expect("it is on the map");
        self.cells[obstacle].is_obstacle = is_there;
    }

    fn mark(&mut self, from: Point, facing: Facing, length: i32, is_walked: bool) {
        for index in (1..=length).filter_map(|along| index_of(facing.advance(from, along))) {
            self.cells[index].is_walked[axis(facing)] = is_walked;
        }
    }
}

fn index_of(Point { x, y }: Point) -> Option<usize> {
    let side = SIDE as i32;
    ((0..side).contains(&x) && (0..side).contains(&y)).then(|| (y * side + x) as usize)
}

fn axis(facing: Facing) -> usize {
    facing.quarters() % 2
}
