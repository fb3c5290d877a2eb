//! A search that starts or ends at the wrong position.

use super::charge::{Charge, Evidence, Subject};
use super::rules::Pieces;
use crate::follow::causes::{makers, with_causes};
use crate::follow::cells::Seen;
use crate::follow::location::{Lead, place};
use gridyard_core::words::grouped;

impl<'e> Evidence<'e> {
    pub(super) fn wrong_start(&self, start: &Pieces) -> Option<Charge<'e>> {
        let (ours, recording) = (self.rules.start(), self.history.recording);
        let wrong: Vec<_> = start.iter().zip(&ours).filter(|it| it.0 != it.1).collect();
        let (&(cell, theirs), &(_, right)) = *wrong.iter().min_by_key(|it| (it.0.0.y, it.0.0.x))?;
        let turn = self.turns.iter().find(|it| it.held == *start)?;
        let [theirs, right] = [theirs, right].map(char::from);
        let message = format!(
            "Its search starts with {theirs} at {}, where there should be {right}. The fault is in the setting up.",
            place(cell)
        );
        let value = self.history.value_before(turn.event, &self.search.position[0])?;
        let has_it =
            |it: Seen| it.index == value.index || it.items().any(|it| it.index == value.index);
        let built =
            recording.changes.iter().find(|it| has_it(recording.value(it.2))).map(|it| it.0);
        // What is set up between two searches is not recorded.
        let built = built.filter(|&it| {
            it < turn.span.start && !(it..turn.span.start).any(|it| recording.is_unrecorded(it))
        });
        let leads = built.into_iter().flat_map(|it| {
            [Lead::hint(recording, it, "builds that position")].into_iter().chain(makers(
                it,
                |_, _| true,
                recording,
            ))
        });
        let subject = Subject::Position("The start", wrong.iter().map(|it| it.0.0).collect());
        Some(Charge { turn, subject, message, culprit: None, leads: leads.collect(), shown: None })
    }

    /// Its last turn holds a position that is not the goal, and the answer.
    pub(super) fn early_end(&self, answer: u64) -> Option<Charge<'e>> {
        let (turn, recording) = (self.turns.last()?, self.history.recording);
        let mut costs = self
            .search
            .tallies
            .iter()
            .filter_map(|it| self.history.value_before(turn.event, it)?.whole_number());
        let is_end = turn.made.is_empty()
            && costs.any(|it| it == answer as i64)
            && !self.search.is_recursive;
        if !is_end || self.rules.least_cost(&turn.held) == Some(0) {
            return None;
        }
        let test = recording.last_branch(turn.span.start..turn.span.events().next_back()? + 1)?;
        Some(Charge {
            turn,
            subject: Subject::Position("The end", Vec::new()),
            message: format!(
                "Its search ends at this position for {}, but this is not the goal.",
                grouped(answer)
            ),
            culprit: None,
            leads: with_causes(test, "is the last test before it ends", turn.span.start, recording),
            shown: Some(test),
        })
    }
}
