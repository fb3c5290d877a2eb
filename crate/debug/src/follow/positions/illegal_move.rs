//! A move that a search makes, and that the rules forbid.

use super::charge::{Charge, Evidence, Subject, described};
use super::rules::{Move, Pieces};
use super::turns::{Made, Turn};
use crate::follow::causes::with_causes;
use crate::follow::location::Lead;

/// Of the illegal moves, how many are tried for what they save.
const MOST_WEIGHED: usize = 300;

impl<'e> Evidence<'e> {
    /// One that saves nothing, and destroys nothing, may be harmless.
    pub(super) fn illegal_move(&self, must_matter: bool) -> Option<Charge<'e>> {
        // A search that goes a cell at a time has positions half way through a move.
        self.all_moves().find(|it| self.rules.steps(it.1) > 1)?;
        let illegal = self.sure_moves().filter_map(|(turn, step, made)| {
            let reason = self.rules.refusal(&turn.held, step)?;
            (!self.is_two_moves_on(&turn.held, &made.pieces, step))
                .then_some((turn, step, made, reason))
        });
        let mut illegal = illegal.take(MOST_WEIGHED);
        let (turn, step, made, reason) =
            illegal.find(|it| !must_matter || self.matters(it.0, it.1, it.2))?;
        let recording = self.history.recording;
        let mut leads = self.guard_of(reason.rule, turn, step, made).unwrap_or_else(|| {
            // With no test for the rule, the places that are tried may be what is wrong.
            let head = self
                .loop_before(made.making(), turn)
                .filter(|_| self.sort_of(step) == [true, false]);
            head.map_or_else(Vec::new, |it| {
                with_causes(it, "goes through the places", 0, recording)
            })
        });
        let gate = self.gates(turn, step, made).first().copied();
        leads.extend(gate.map(|it| Lead::hint(recording, it, "is the last test on the way")));
        Some(Charge {
            turn,
            subject: Subject::Made(step),
            message: format!(
                "In this position its search moves {}, but {}.",
                described(step, &turn.held),
                reason.words
            ),
            culprit: Some((made.making(), "makes that move".into())),
            leads,
            shown: Some(made.making()),
        })
    }

    /// Two pieces of a kind may move in one turn, and look like one.
    fn is_two_moves_on(&self, before: &Pieces, after: &Pieces, step: Move) -> bool {
        let is_first = |first: Move| {
            let (between, second) =
                (first.made_in(before), Move { from: step.from, to: first.from });
            first.to == step.to
                && self.rules.refusal(&between, second).is_none()
                && second.made_in(&between) == *after
        };
        self.rules.moves(before).into_iter().any(is_first)
    }

    fn matters(&self, turn: &Turn, step: Move, made: &Made) -> bool {
        let left =
            |pieces: &Pieces| self.rules.is_sound(pieces).then(|| self.rules.least_cost(pieces))?;
        let total = left(&made.pieces).map(|it| it + self.rules.cost(&turn.held, step));
        made.pieces.len() < turn.held.len()
            || total.is_some_and(|total| left(&turn.held).is_none_or(|it| total < it))
    }
}
