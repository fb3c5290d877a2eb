//! Which of the faults in a search is the likeliest cause of its answer.

use super::charge::{Charge, Evidence};
use super::rules::Pieces;

impl<'e> Evidence<'e> {
    /// What the first turns show for sure.
    pub(super) fn first_signs(&self) -> Option<Charge<'e>> {
        self.turns.first().filter(|it| it.held == *self.start)?;
        self.wrong_price().or_else(|| self.illegal_move(true))
    }

    /// `start` and `exits` are as a survey has them.
    pub(super) fn verdict(
        &self,
        start: &Pieces,
        exits: &[Pieces],
        answer: Option<u64>,
    ) -> Option<Charge<'e>> {
        let search =
            || if self.is_too_low { self.early_end(answer?) } else { self.left_plan(exits) };
        let rules = || self.illegal_move(true).or_else(|| self.wrong_price());
        self.wrong_start(start).or_else(rules).or_else(search).or_else(|| self.illegal_move(false))
    }
}
