//! Both answers, found plainly: by walking, and by walking again with each obstacle in turn.

use crate::diversions::Diversions;
use crate::loops::LoopFinder;
use crate::route::{FLOOR, Route, Walking, wrapped};
use gridyard_kit::{Answer, Map, Point, Status, Story};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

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

pub(crate) fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let Switch(walking, cells) = switch.unwrap_or(Switch(Walking::Right, Cells::Walked));
    let (own, start) = (Route::walk_with(map, None, walking), map.start().0);
    let route = if cells == Cells::OfRightWalk { &Route::walk(map, None) } else { &own };
    if let Some(reason) = route.describe_loop().filter(|_| (cells, part) != (Cells::All, 2)) {
        return Err((Status::Impossible, reason));
    }
    let arrivals = || route.arrivals().map(|(cell, _)| cell);
    let walked = || [start].into_iter().chain(arrivals());
    let mut chosen: Vec<Point> = match (cells, part) {
        (Cells::Floor, _) => distinct(walked().filter(|&cell| map.at(cell) == FLOOR)),
        (Cells::Wrapped, _) => distinct(walked().map(|cell| wrapped(map, cell))),
        (Cells::All, 2) => map.cells().collect(),
        (Cells::StartCountedAgain, 1) => [distinct(arrivals()), vec![start]].concat(),
        (Cells::EachTime { has_turns, has_start }, _) => {
            let turns = route.legs[1..].iter().map(|leg| leg.from).filter(|_| has_turns);
            arrivals().chain(turns).chain(has_start.then_some(start)).collect()
        }
        _ => distinct(walked()),
    };
    if let (Cells::DroppedLate { has_start, has_repeats }, 2) = (cells, part) {
        let finder = LoopFinder::new(map);
        let late = route.arrivals().filter(|&(cell, _)| has_start || cell != start);
        let found = late.filter(|&(cell, way)| finder.loops_after_bump(cell, way)).map(|it| it.0);
        chosen = if has_repeats { found.collect() } else { distinct(found) };
    } else if part == 2 {
        chosen.retain(|&it| map.at(it) == FLOOR && (it != start || cells == Cells::StartTried));
        let mut diversions = Diversions::new(map, &own, walking);
        let loops: Option<Vec<bool>> = chosen.iter().map(|&it| diversions.loops(it)).collect();
        let loops = loops.ok_or((Status::GaveUp, "the walks took too many steps.".into()))?;
        chosen = chosen.into_iter().zip(loops).filter(|it| it.1).map(|it| it.0).collect();
    }
    chosen.into_iter().for_each(|cell| story.count(&[cell], 1));
    Ok(story.total().into())
}

fn distinct(cells: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut seen = HashSet::with_hasher(FxBuildHasher);
    cells.filter(|&cell| seen.insert(cell)).collect()
}
