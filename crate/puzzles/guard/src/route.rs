//! The rule itself: the guard's walk, one cell at a time, kept as straight legs.

use gridyard_kit::{Facing, Map, OUTSIDE, Point, counted};
use rustc_hash::FxBuildHasher;
use std::collections::HashMap;

pub(crate) const FLOOR: u8 = b'.';
pub(crate) const OBSTACLE: u8 = b'#';

/// How the guard walks, and what is taken for a loop. All but the first are mistakes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Walking {
    Right,
    /// After a turn the guard steps ahead without looking.
    TurnsBlindly,
    /// A look at index -1 reads the far side, but a step there is still seen to leave the map.
    WrapsLook,
    /// The guard walks on until an index is out of range even from the far end, as in Python.
    WrapsWalk,
    LoopsAtSameCell,
    /// A set of positions is asked again after a turn, which always finds the guard's own cell.
    LoopsAtAnyTurn,
    LoopsAtTurnInSameCell,
    LoopsAtSameObstacle,
    LoopsAtAddedObstacle,
}

/// Steps straight ahead, perhaps none, and then a turn. A last leg may step off the map instead.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    pub(crate) from: Point,
    pub(crate) facing: Facing,
    pub(crate) length: i32,
    /// How many steps come before it. A turn is a step.
    pub(crate) steps_before: u32,
}

impl Leg {
    /// The cell of the obstacle that ends it.
    pub(crate) fn obstacle(&self) -> Point {
        self.facing.advance(self.from, self.length + 1)
    }

    /// The one after its turn, which is still to be walked.
    pub(crate) fn next(&self) -> Self {
        Self {
            from: self.facing.advance(self.from, self.length),
            facing: self.facing.turned_right(),
            length: 0,
            steps_before: self.steps_before + self.length as u32 + 1,
        }
    }
}

/// What a guard remembers of a leg. A note that is made twice is taken for a loop.
pub(crate) type Note = (Point, Option<Facing>);

pub(crate) struct Walker<'a> {
    map: &'a Map,
    /// The index of the added obstacle.
    extra: usize,
    walking: Walking,
}

impl<'a> Walker<'a> {
    pub(crate) fn new(map: &'a Map, extra: Option<Point>, walking: Walking) -> Self {
        let extra = extra.and_then(|cell| map.tiles.index(cell)).unwrap_or(usize::MAX);
        Self { map, extra, walking }
    }

    /// Finds the leg's length, and says whether it leaves the map.
    #[inline(always)]
    pub(crate) fn walk(&self, leg: &mut Leg) -> bool {
        let (&Self { map, extra, walking }, Leg { from, facing, .. }) = (self, *leg);
        let (tiles, mut length) = (&map.tiles, 0);
        let is_blocked = |index: usize| tiles[index] == OBSTACLE || index == extra;
        let start = tiles.index(wrapped(map, from)).expect("a leg starts on the map");
        let delta = tiles.delta(facing.direction());
        let mut ahead = start.wrapping_add(delta);
        let has_left = loop {
            while tiles[ahead] == FLOOR && ahead != extra {
                (ahead, length) = (ahead.wrapping_add(delta), length + 1);
            }
            if tiles[ahead] == OUTSIDE {
                let far_side = tiles.index(wrapped(map, facing.advance(from, length + 1)));
                ahead = match (walking, far_side) {
                    (Walking::WrapsLook, Some(index)) if is_blocked(index) => index,
                    (Walking::WrapsWalk, Some(index)) => index,
                    _ => break true,
                };
            }
            let is_blind = walking == Walking::TurnsBlindly && length == 0 && leg.steps_before > 0;
            if is_blocked(ahead) && !is_blind {
                break false;
            }
            (ahead, length) = (ahead.wrapping_add(delta), length + 1);
        };
        leg.length = length + i32::from(has_left);
        has_left
    }

    #[inline(always)]
    pub(crate) fn notes(&self, leg: &Leg, has_left: bool) -> impl Iterator<Item = Note> + use<> {
        let (Leg { from, facing, length, .. }, obstacle) = (*leg, leg.obstacle());
        let is_added = || self.map.tiles.index(obstacle) == Some(self.extra);
        let turn = match self.walking {
            Walking::LoopsAtTurnInSameCell => (facing.advance(from, length), None),
            Walking::LoopsAtSameObstacle => (obstacle, None),
            Walking::LoopsAtAddedObstacle if is_added() => (obstacle, None),
            _ => (facing.advance(from, length), Some(facing)),
        };
        let cells = if self.walking == Walking::LoopsAtSameCell { length } else { 0 };
        let turns = usize::from(!has_left) << u8::from(self.walking == Walking::LoopsAtAnyTurn);
        let passed = (0..cells).map(move |along| (facing.advance(from, along), None));
        passed.chain(std::iter::repeat_n(turn, turns))
    }
}

pub(crate) struct Route {
    /// Never empty.
    pub(crate) legs: Vec<Leg>,
    /// The first leg of the loop, if there is one. The legs go round it once.
    pub(crate) loop_start: Option<usize>,
    pub(crate) steps: usize,
}

/// The guard meets an added obstacle.
#[derive(Clone, Copy)]
pub(crate) struct Bump {
    pub(crate) obstacle: Point,
    pub(crate) facing: Facing,
    /// A bit for each facing with which the guard has met it, this one too.
    pub(crate) facings: u8,
}

impl Bump {
    #[inline(always)]
    pub(crate) fn new(obstacle: Point, facing: Facing) -> Self {
        Self { obstacle, facing, facings: 1 << facing.quarters() }
    }
}

/// The guard's first time in a cell.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub(crate) cell: Point,
    /// 0 for the start.
    pub(crate) step: u32,
}

/// The cell of the map that a negative index reads.
pub(crate) fn wrapped(map: &Map, Point { x, y }: Point) -> Point {
    let size = map.tiles.bounds();
    Point { x: x + i32::from(x < 0) * size.width, y: y + i32::from(y < 0) * size.height }
}

impl Route {
    /// Walks until the guard leaves or repeats a turn, with one `extra` obstacle if there is one.
    pub(crate) fn walk(map: &Map, extra: Option<Point>) -> Self {
        Self::walk_with(map, extra, Walking::Right)
    }

    #[inline(always)]
    pub(crate) fn walk_with(map: &Map, extra: Option<Point>, walking: Walking) -> Self {
        let (walker, (from, facing)) = (Walker::new(map, extra, walking), map.start());
        let mut leg = Leg { from, facing, length: 0, steps_before: 0 };
        // The leg that follows each note so far.
        let mut notes = HashMap::with_capacity_and_hasher(256, FxBuildHasher);
        let mut legs = Vec::with_capacity(256);
        loop {
            let has_left = walker.walk(&mut leg);
            legs.push(leg);
            let repeated = walker.notes(&leg, has_left).find_map(|it| notes.insert(it, legs.len()));
            leg = leg.next();
            if has_left || repeated.is_some() {
                // Only a false loop can end in the leg that it starts in.
                let loop_start = repeated.map(|it| it.min(legs.len() - 1));
                let steps = leg.steps_before as usize - usize::from(has_left);
                return Self { legs, loop_start, steps };
            }
        }
    }

    /// The cell and the facing after each step ahead that stays on the map.
    pub(crate) fn arrivals(&self) -> impl Iterator<Item = (Point, Facing)> {
        let of_leg = |&Leg { from, facing, length, .. }: &Leg| {
            (1..=length).map(move |along| (facing.advance(from, along), facing))
        };
        self.legs.iter().flat_map(of_leg).take(self.steps - self.legs.len())
    }

    /// The bump on an obstacle in each cell of the route but the start. They are listed with no branch.
    pub(crate) fn first_arrivals(&self, map: &Map) -> Vec<Bump> {
        let (mut unvisited, (start, facing)) = (map.tiles.to_vec(), map.start());
        let mut here = map.tiles.index(start).expect("the guard starts on the map");
        unvisited[here] = OUTSIDE;
        let (mut arrivals, mut count) =
            (vec![Bump::new(start, facing); self.steps.min(unvisited.len()) + 1], 0);
        for &Leg { from, facing, length, .. } in &self.legs {
            let delta = map.tiles.delta(facing.direction());
            for along in 1..length + 1 {
                here = here.wrapping_add(delta);
                arrivals[count] = Bump::new(facing.advance(from, along), facing);
                count += usize::from(std::mem::replace(&mut unvisited[here], OUTSIDE) != OUTSIDE);
            }
        }
        arrivals.truncate(count);
        arrivals
    }

    /// Each cell of the route once, in the order in which the guard reaches them.
    pub(crate) fn first_visits(&self, map: &Map) -> Vec<Visit> {
        let mut unvisited = map.clone();
        let of_leg = |&Leg { from, facing, length, steps_before }: &Leg| {
            (0..=length).map(move |along| Visit {
                cell: facing.advance(from, along),
                step: steps_before + along as u32,
            })
        };
        let is_first = |visit: &Visit| {
            let index = unvisited.tiles.index(visit.cell);
            index.is_some_and(|it| std::mem::replace(&mut unvisited.tiles[it], OUTSIDE) != OUTSIDE)
        };
        self.legs.iter().flat_map(of_leg).filter(is_first).collect()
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
