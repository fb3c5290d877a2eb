//! Both answers, found plainly: by walking, and by walking again with each obstacle in turn.

use crate::loops::LoopFinder;
use crate::route::{FLOOR, Route, Walking, wrapped};
use gridyard_kit::{Answer, Map, Point, Status};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// How many steps all the walks for one answer may take. A real map needs a fifth of this.
const MOST_STEPS: usize = 100_000_000;

pub struct Guard;

#[derive(Clone, Copy)]
pub struct Switch(pub(crate) Walking, pub(crate) Cells);

/// Which cells part 1 counts, and part 2 tries. All but the first are mistakes, or go with one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cells {
    /// Each that the guard steps on, once.
    Walked,
    /// Those of them that are floor.
    Floor,
    /// Those that a negative index reads in their place.
    Wrapped,
    /// Those of the right walk, which part 1 found.
    OfRightWalk,
    /// Every cell of the map.
    All,
    /// Part 1 adds the start, although the guard may have come back to it.
    StartCountedAgain,
    StartTried,
    /// A cell comes up at each arrival; perhaps at each turn too, and at the start.
    EachTime {
        has_turns: bool,
        has_start: bool,
    },
    /// An obstacle is dropped in front of the guard in mid-walk.
    DroppedLate {
        has_start: bool,
        has_repeats: bool,
    },
}

pub(crate) fn run(map: &Map, part: u8, switch: Option<Switch>) -> Answer {
    let (Switch(walking, cells), start) =
        (switch.unwrap_or(Switch(Walking::Right, Cells::Walked)), map.start().0);
    let route = Route::walk_with(
        map,
        None,
        if cells == Cells::OfRightWalk { Walking::Right } else { walking },
    );
    if let Some(reason) = route.describe_loop().filter(|_| (cells, part) != (Cells::All, 2)) {
        return Err((Status::Impossible, reason));
    }
    let arrivals = || route.arrivals().map(|(cell, _)| cell);
    let walked = || arrivals().chain([start]);
    let mut chosen: Vec<Point> = match (cells, part) {
        (Cells::Floor, _) => distinct(walked().filter(|&cell| map.at(cell) == FLOOR)),
        (Cells::Wrapped, _) => distinct(walked().map(|cell| wrapped(map, cell))),
        (Cells::All, 2) => map.cells().collect(),
        (Cells::StartCountedAgain, 1) => [distinct(arrivals()), vec![start]].concat(),
        (Cells::EachTime { has_turns, has_start }, _) => {
            let turns = route.legs[1..].iter().map(|leg| leg.from).filter(|_| has_turns);
            arrivals().chain(turns).chain(has_start.then_some(start)).collect()
        }
        (Cells::DroppedLate { has_start, has_repeats }, 2) => {
            let finder = LoopFinder::new(map);
            let late = route.arrivals().filter(|&(cell, _)| has_start || cell != start);
            let found =
                late.filter(|&(cell, way)| finder.loops_after_bump(cell, way)).map(|it| it.0);
            return Ok(
                (if has_repeats { found.count() } else { distinct(found).len() } as u64).into()
            );
        }
        _ => distinct(walked()),
    };
    if part == 1 {
        return Ok((chosen.len() as u64).into());
    }
    chosen.retain(|&cell| map.at(cell) == FLOOR && (cell != start || cells == Cells::StartTried));
    count_loops(map, &chosen, walking)
}

fn count_loops(map: &Map, obstacles: &[Point], walking: Walking) -> Answer {
    let loops = |route: &Route| {
        let crosses_itself = || route.first_visits(map).len() <= route.arrivals().count();
        route.loop_start.is_some() || (walking == Walking::LoopsAtSameCell && crosses_itself())
    };
    // An obstacle that the guard never looks at changes nothing, so it needs no walk.
    let plain = Route::walk_with(map, None, walking);
    let in_sight = plain.arrivals().map(|it| it.0).chain(
        plain.legs.iter().flat_map(|leg| [leg.from, leg.facing.advance(leg.from, leg.length)]),
    );
    let in_sight: HashSet<_, FxBuildHasher> = in_sight.map(|cell| wrapped(map, cell)).collect();
    let (met, unmet): (Vec<Point>, Vec<Point>) =
        obstacles.iter().partition(|it| in_sight.contains(it));
    let (mut count, mut steps) = (if loops(&plain) { unmet.len() as u64 } else { 0 }, 0);
    for obstacle in met {
        let route = Route::walk_with(map, Some(obstacle), walking);
        (count, steps) = (count + u64::from(loops(&route)), steps + route.steps);
        if steps > MOST_STEPS {
            return Err((Status::GaveUp, "the walks took too many steps.".into()));
        }
    }
    Ok(count.into())
}

fn distinct(cells: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut seen = HashSet::with_hasher(FxBuildHasher);
    cells.filter(|&cell| seen.insert(cell)).collect()
}
