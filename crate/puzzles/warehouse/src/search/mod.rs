//! The fewest moves that win a level, or else some that do. docs/search.md explains the method.
//!
//! Most levels fall to a short search for the fewest moves. The rest get a search for any win,
//! which is then shortened, and at last a long search for anything shorter still.

mod any;
mod areas;
mod arena;
mod corral;
mod estimate;
mod fess;
mod fewest;
mod floor;
mod frontier;
mod frozen;
mod graph;
mod large;
mod layouts;
mod matching;
mod meter;
mod position;
mod projection;
mod queue;
mod reach;
mod shorten;
mod stuck;
#[cfg(test)]
mod tests;

use crate::board::{Board, Move};
use estimate::Estimator;
use fewest::Scope;
use floor::Floor;
use gridyard_core::geometry::Point;
use gridyard_core::search::{Effort, Search};
use meter::{Meter, Spent};
use reach::{NO_WAY, Outlook, Reach, loads_of};

/// States for the first search, which builds no tables.
const SHORT_SEARCH: usize = 40_000;
/// States for shortening, and again for the last search, when any plan is enough.
const BRIEF_STAGE: usize = 120_000;

pub(super) fn fewest_moves(start: &Board, targets: &[Point], effort: &mut Effort) -> Search<Move> {
    let reach = match Reach::new(start, targets) {
        Ok(reach) => reach,
        Err(reason) => return Search::Impossible(reason),
    };
    match reach.outlook(loads_of(start)) {
        Outlook::Won => return Search::Solved(Vec::new()),
        Outlook::Lost => {
            return Search::Impossible("too few loads can still reach the targets.".into());
        }
        Outlook::Open if stuck::is_lost(start, targets, &reach) => {
            return Search::Impossible(NO_WAY.into());
        }
        Outlook::Open => {}
    }
    let floor = match Floor::new(start, targets) {
        Ok(floor) => floor,
        Err(floor::Unfit::TooLarge) => return large::fewest_moves(start, &reach, effort),
        Err(floor::Unfit::Lost) => return Search::Impossible(NO_WAY.into()),
    };
    let is_any_plan_enough = effort.is_any_plan_enough();
    let (mut meter, mut best) = (Meter::new(effort), None);
    let proof = search(&floor, is_any_plan_enough, &mut meter, &mut best);
    match (proof, best) {
        (Ok(()), Some(moves)) => Search::Solved(moves),
        (Ok(()), None) => Search::Impossible(NO_WAY.into()),
        (Err(Spent), Some(moves)) => Search::Unproved(moves),
        (Err(Spent), None) => Search::GaveUp(meter.states()),
    }
}

/// `None` proves that nothing wins.
fn any_win(floor: &Floor, meter: &mut Meter) -> Result<Option<Vec<Move>>, Spent> {
    if floor.is_sokoban() { fess::find(floor, meter) } else { any::find(floor, meter) }
}

/// Succeeds once nothing can be shorter than `best`, or nothing wins at all.
fn search(
    floor: &Floor,
    is_any_plan_enough: bool,
    meter: &mut Meter,
    best: &mut Option<Vec<Move>>,
) -> Result<(), Spent> {
    let mut estimator = Estimator::new(floor);
    meter.allow(SHORT_SEARCH);
    if fewest::improve(floor, Scope::All(&mut estimator), meter, best).is_ok() {
        return Ok(());
    }
    meter.allow(usize::MAX);
    if best.is_none() {
        *best = any_win(floor, meter)?;
        if best.is_none() {
            return Ok(());
        }
    }
    let allowance = if is_any_plan_enough { BRIEF_STAGE } else { usize::MAX };
    meter.allow(allowance);
    shorten::shorten(floor, meter, best)?;
    meter.allow(allowance);
    estimator.add_projections();
    fewest::improve(floor, Scope::All(&mut estimator), meter, best)
}
