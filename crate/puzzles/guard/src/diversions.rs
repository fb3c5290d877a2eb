//! Whether one more obstacle ends a walk as a loop, under any way of walking.
//!
//! A diverted walk is mostly stretches of the route without the obstacle. Those are skipped, up to
//! the next leg that looks at the obstacle's cell, so only the few legs off that route are walked.

use crate::route::{Leg, Note, Route, Walker, Walking, wrapped};
use gridyard_kit::{Facing, Map, Point};
use rustc_hash::FxBuildHasher;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// How many steps all the walks for one answer may take off the route.
const MOST_STEPS: u64 = 1_000_000_000;

pub(crate) struct Diversions<'a> {
    map: &'a Map,
    route: &'a Route,
    walking: Walking,
    /// Each cell that a leg looks at, with that leg, in order.
    looks: Vec<(Point, usize)>,
    /// The leg that follows each turn, and the one that makes each note. The last leg is always
    /// walked, since it may repeat a note of a leg that was left out.
    starts: HashMap<(Point, Facing), usize, FxBuildHasher>,
    notes: HashMap<Note, usize, FxBuildHasher>,
    steps_left: u64,
}

impl<'a> Diversions<'a> {
    /// `route` is the walk with no added obstacle.
    pub(crate) fn new(map: &'a Map, route: &'a Route, walking: Walking) -> Self {
        let (mut looks, mut starts, mut notes) =
            <(Vec<_>, HashMap<_, _, _>, HashMap<_, _, _>)>::default();
        let walker = Walker::new(map, None, walking);
        for (index, leg @ &Leg { from, facing, length, .. }) in route.legs.iter().enumerate() {
            looks.extend((1..=length).map(|it| (wrapped(map, facing.advance(from, it)), index)));
            starts.extend((index > 0).then_some(((from, facing), index)));
            if index + 1 < route.legs.len() {
                notes.extend(walker.notes(leg, false).map(|note| (note, index)));
            }
        }
        looks.sort_unstable();
        Self { map, route, walking, looks, starts, notes, steps_left: MOST_STEPS }
    }

    /// `None` once the walks have taken too many steps.
    pub(crate) fn loops(&mut self, obstacle: Point) -> Option<bool> {
        let looks = &self.looks[self.looks.partition_point(|it| it.0 < obstacle)..];
        let looking = || looks.iter().take_while(|it| it.0 == obstacle).map(|it| it.1);
        if looking().next().is_none() {
            return Some(self.route.loop_start.is_some());
        }
        let (walker, legs) =
            (Walker::new(self.map, Some(obstacle), self.walking), &self.route.legs);
        // The route's legs that were skipped, and those whose notes were made by a leg that was walked.
        let (mut skipped, mut noted) = (Vec::<Range<usize>>::new(), Vec::new());
        let (mut notes, mut leg, mut joined) =
            (HashSet::with_hasher(FxBuildHasher), legs[0], Some(0));
        loop {
            if let Some(start) = joined {
                let stretch = start..looking().find(|&it| it >= start).unwrap_or(legs.len() - 1);
                let overlaps = |it: &Range<usize>| it.start.max(start) < it.end.min(stretch.end);
                if skipped.iter().any(overlaps) || noted.iter().any(|it| stretch.contains(it)) {
                    return Some(true);
                }
                leg = legs[stretch.end];
                skipped.push(stretch);
            }
            let has_left = walker.walk(&mut leg);
            self.steps_left = self.steps_left.checked_sub(leg.length as u64 + 1)?;
            for note in walker.notes(&leg, has_left) {
                let index = self.notes.get(&note);
                if !notes.insert(note)
                    || index.is_some_and(|at| skipped.iter().any(|it| it.contains(at)))
                {
                    return Some(true);
                }
                noted.extend(index.copied());
            }
            if has_left {
                return Some(false);
            }
            leg = leg.next();
            joined = self.starts.get(&(leg.from, leg.facing)).copied();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::route::{FLOOR, Walking::*};

    #[test]
    fn skipping_gives_what_walking_does() {
        let mut rng = gridyard_kit::Rng::with_seed(6);
        for map in (0..150).map(|scale| crate::cases::random(&mut rng, scale / 5)) {
            for walking in [
                Right,
                TurnsBlindly,
                WrapsLook,
                WrapsWalk,
                LoopsAtSameCell,
                LoopsAtAnyTurn,
                LoopsAtTurnInSameCell,
                LoopsAtSameObstacle,
                LoopsAtAddedObstacle,
            ] {
                let route = Route::walk_with(&map, None, walking);
                let mut diversions = Diversions::new(&map, &route, walking);
                for cell in map.cells().filter(|&it| map.at(it) == FLOOR) {
                    let walked = Route::walk_with(&map, Some(cell), walking).loop_start.is_some();
                    assert_eq!(diversions.loops(cell), Some(walked), "{cell:?}\n{}", map.to_text());
                }
            }
        }
    }
}
