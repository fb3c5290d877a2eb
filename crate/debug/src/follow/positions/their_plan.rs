//! Finds a program's own best plan again, from the cost at which it held each position.

use super::rules::{Move, PieceRules, Pieces};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

const LONGEST_PLAN: usize = 60;

/// The least cost of each position, and the turn that had it. A search has too many to keep whole.
#[derive(Default)]
pub(super) struct Reached(FxHashMap<(u64, u64), (i64, usize)>);

impl Reached {
    pub(super) fn note(&mut self, pieces: &Pieces, turn: usize, cost: i64) {
        let least = self.0.entry(digest(pieces)).or_insert((cost, turn));
        *least = (*least).min((cost, turn));
    }

    /// From the goal back. Each is one move of any sort before the last, and best accounts for its cost.
    pub(super) fn turns_to(&self, goal: &Pieces, rules: &dyn PieceRules) -> Vec<usize> {
        let places = rules.places();
        let before = |(after, cost, _): &(Pieces, i64, usize)| {
            let free = || places.iter().filter(|&&place| after.iter().all(|it| it.0 != place));
            let undone =
                after.iter().flat_map(|&(from, _)| free().map(move |&to| Move { from, to }));
            let earlier = undone.filter_map(|step| {
                let pieces = step.made_in(after);
                let &(own, turn) = self.0.get(&digest(&pieces)).filter(|it| it.0 < *cost)?;
                let total = own.saturating_add(rules.cost(after, step) as i64);
                let is_legal =
                    rules.refusal(&pieces, Move { from: step.to, to: step.from }).is_none();
                // A goal that was only made has no cost of its own.
                let miss =
                    if *cost == i64::MAX { total.unsigned_abs() } else { total.abs_diff(*cost) };
                Some(((miss, !is_legal), (pieces, own, turn)))
            });
            earlier.min_by_key(|it| it.0).map(|it| it.1)
        };
        let cost = self.0.get(&digest(goal)).map_or(i64::MAX, |it| it.0);
        let plan = std::iter::successors(Some((goal.clone(), cost, 0)), before);
        plan.skip(1).take(LONGEST_PLAN).map(|it| it.2).collect()
    }
}

/// Twice, since a hash has only 32 bits in the browser.
fn digest(pieces: &Pieces) -> (u64, u64) {
    let (first, second) = pieces.split_at(pieces.len() / 2);
    (FxBuildHasher.hash_one(first), FxBuildHasher.hash_one(second))
}
