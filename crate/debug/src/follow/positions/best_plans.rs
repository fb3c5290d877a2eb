//! Every position that some cheapest plan goes through.

use super::rules::{Move, PieceRules, Pieces};
use rustc_hash::FxHashMap;

pub(super) struct BestPlans(FxHashMap<Pieces, Stage>);

pub(super) struct Stage {
    /// On the way here.
    pub(super) spent: u64,
    /// Those with which a cheapest plan goes on. The goal has none.
    pub(super) moves: Vec<Move>,
}

impl BestPlans {
    pub(super) fn from(start: &Pieces, rules: &dyn PieceRules) -> Self {
        let (mut stages, mut least) = (FxHashMap::default(), FxHashMap::default());
        let Some(total) = rules.least_cost(start) else { return Self(stages) };
        let mut open = vec![(start.clone(), 0)];
        while let Some((pieces, spent)) = open.pop() {
            if stages.contains_key(&pieces) {
                continue;
            }
            let mut moves = rules.moves(&pieces);
            moves.retain(|&step| {
                let (after, spent) = (step.made_in(&pieces), spent + rules.cost(&pieces, step));
                let left =
                    *least.entry(after.clone()).or_insert_with_key(|it| rules.least_cost(it));
                let is_best = left.is_some_and(|it| spent + it == total);
                open.extend(is_best.then_some((after, spent)));
                is_best
            });
            stages.insert(pieces, Stage { spent, moves });
        }
        Self(stages)
    }

    pub(super) fn stage(&self, pieces: &Pieces) -> Option<&Stage> {
        self.0.get(pieces)
    }

    /// The next position of each of them.
    pub(super) fn after(&self, pieces: &Pieces) -> impl Iterator<Item = Pieces> {
        self.stage(pieces).into_iter().flat_map(|it| &it.moves).map(|it| it.made_in(pieces))
    }

    pub(super) fn goal_from(&self, start: &Pieces) -> Pieces {
        self.plan_from(start).iter().fold(start.clone(), |pieces, step| step.made_in(&pieces))
    }

    /// One of them, from here to the goal.
    pub(super) fn plan_from(&self, pieces: &Pieces) -> Vec<Move> {
        let (mut pieces, mut plan) = (pieces.clone(), Vec::new());
        while let Some(&step) = self.stage(&pieces).and_then(|it| it.moves.first()) {
            plan.push(step);
            pieces = step.made_in(&pieces);
        }
        plan
    }
}
