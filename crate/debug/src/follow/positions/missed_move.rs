//! Where a search leaves the last cheapest plan: a move that it does not make.

use super::charge::{Charge, Evidence, Subject, described};
use super::rules::{Move, Pieces};
use super::turns::{Made, Turn};
use crate::follow::causes::with_causes;
use crate::follow::location::{Lead, place};

/// If none of this many moves goes to a place, the search does not know of it.
const MOVES_FOR_PROOF: usize = 30;

impl<'e> Evidence<'e> {
    /// `exits` are as a survey has them.
    pub(super) fn left_plan(&self, exits: &[Pieces]) -> Option<Charge<'e>> {
        let whole = || self.turns.iter().filter(|it| it.span.has_ended && it.is_plain());
        // A position may be held again, and then be turned down.
        let busiest =
            |held: &Pieces| whole().filter(|it| it.held == *held).max_by_key(|it| it.made.len());
        let at_exits = || exits.iter().filter_map(busiest);
        let elsewhere = whole().filter(|it| !it.made.is_empty());
        let at_exit = at_exits().find_map(|it| self.missed(it).or_else(|| self.lost(it)));
        at_exit.or_else(|| elsewhere.rev().find_map(|it| self.missed(it)))
    }

    /// What a turn makes that is further along a cheapest plan.
    pub(super) fn onward(&self, turn: &'e Turn) -> Option<&'e Made> {
        let onward = turn.made.iter().filter_map(|it| self.onward_to(turn, &it.pieces));
        onward.max_by_key(|it| it.keeping.is_some())
    }

    pub(super) fn onward_to(&self, turn: &'e Turn, pieces: &Pieces) -> Option<&'e Made> {
        let own = self.plans.stage(&turn.held)?;
        turn.made.iter().find(|it| it.pieces == *pieces).filter(|made| match made.step {
            Some(step) => own.moves.contains(&step),
            None => self.plans.stage(pieces).is_some_and(|it| it.spent > own.spent),
        })
    }

    fn missed(&self, turn: &'e Turn) -> Option<Charge<'e>> {
        let (stage, recording) = (self.plans.stage(&turn.held)?, self.history.recording);
        let is_used = |step: Move| {
            let alike: Vec<_> =
                self.all_moves().filter(|it| self.sort_of(it.1) == self.sort_of(step)).collect();
            alike.len() < MOVES_FOR_PROOF || alike.iter().any(|it| it.1.to == step.to)
        };
        let is_known =
            |step: Move| self.all_moves().any(|it| self.sort_of(it.1) == self.sort_of(step));
        // A move that ends in a starting place is the one that no sound search leaves out.
        let rank = |&step: &Move| (!is_known(step), is_used(step), !self.sort_of(step)[1]);
        let step =
            stage.moves.iter().copied().min_by_key(rank).filter(|_| self.onward(turn).is_none())?;
        let mut message = format!(
            "A cheapest plan comes to this position, and then moves {}. Its search does not.",
            described(step, &turn.held)
        );
        let last = turn.span.events().next_back()?;
        let is_short = !turn
            .span
            .events()
            .any(|it| recording.loops.contains(&recording.events[it].site) && it > turn.event);
        let (shown, mut leads) = if turn.made.is_empty() && is_short {
            let test = recording.last_branch(turn.span.start..last + 1)?;
            (test, with_causes(test, "turns the position down", turn.span.start, recording))
        } else if !is_used(step) {
            message += &format!(" No move of its that was looked at goes to {}.", place(step.to));
            let head = self.loop_over_places(turn, step);
            let leads = head.map(|it| with_causes(it, "goes through the places", 0, recording));
            let own = head.filter(|&head| turn.span.events().any(|it| it == head));
            (own.unwrap_or(last), leads.unwrap_or_default())
        } else if let Some(test) = self.refusal_of(turn, step) {
            (test, with_causes(test, "seems to turn that move down", turn.event, recording))
        } else {
            (last, Vec::new())
        };
        if let Some((.., other)) =
            self.all_moves().find(|it| self.is_alike(it.1, step) && leads.is_empty())
        {
            leads.push(Lead::hint(recording, other.making(), "makes other moves like it"));
        }
        Some(Charge {
            turn,
            subject: Subject::Missed(step),
            message,
            culprit: None,
            leads,
            shown: Some(shown),
        })
    }

    /// The loop that made a move from the same place, or any like it.
    fn loop_over_places(&self, turn: &Turn, step: Move) -> Option<usize> {
        let alike = self.all_moves().filter(|it| self.is_alike(it.1, step));
        let (turn, _, made) =
            alike.max_by_key(|it| (it.0.event == turn.event, it.1.from == step.from))?;
        self.loop_before(made.making(), turn)
    }
}
