//! A move of a cheapest plan that a search makes, though no later turn holds its result at that cost.

use super::charge::{Charge, Evidence, Subject, described};
use super::turns::{Made, Turn};
use crate::follow::causes::{number_makers, with_causes};
use crate::follow::location::Lead;
use gridyard_core::words::grouped;

/// A number beside a position that is this many times the answer is no estimate of it.
const MOST_OVERESTIMATE: u64 = 10;

impl<'e> Evidence<'e> {
    pub(super) fn lost(&self, turn: &'e Turn) -> Option<Charge<'e>> {
        // Another way there at the same cost may have been queued, so that this one is rightly dropped.
        let own = self.onward(turn)?;
        let ways = self.turns.iter().filter_map(|it| Some((it, self.onward_to(it, &own.pieces)?)));
        let (turn, made) = ways
            .filter(|_| !self.search.is_recursive)
            .find(|it| it.1.keeping.is_some())
            .unwrap_or((turn, own));
        let (step, stage) = (made.step?, self.plans.stage(&made.pieces)?);
        // A search may test for the goal before a turn has its position.
        if stage.moves.is_empty() && self.search.cost.is_none() {
            return None;
        }
        let (ending, (shown, leads)) = match made.keeping.filter(|_| !self.search.is_recursive) {
            Some(event) => (
                "queues that, but never takes it up at that cost",
                self.left_waiting(turn, made, event)?,
            ),
            None => ("makes that move, and then drops it", self.dropped(turn, made)?),
        };
        let message = format!(
            "A cheapest plan comes to this position, and then moves {}, for {} in all. Its search {ending}.",
            described(step, &turn.held),
            grouped(stage.spent)
        );
        Some(Charge {
            turn,
            subject: Subject::Missed(step),
            message,
            culprit: None,
            leads,
            shown: Some(shown),
        })
    }

    /// It is ranked too far back, or else the search ends too soon. Gives the event to show too.
    fn left_waiting(&self, turn: &Turn, made: &Made, keeping: usize) -> Option<(usize, Vec<Lead>)> {
        let (recording, total) = (self.history.recording, self.rules.least_cost(self.start)?);
        let is_overestimate =
            |number: i64| (total + 1..total * MOST_OVERESTIMATE).contains(&(number as u64));
        let Some((event, rank)) = made.numbers().find(|it| is_overestimate(it.1)) else {
            let end = self
                .turns
                .last()
                .and_then(|it| it.span.events().rfind(|&it| recording.is_test(it)));
            let end =
                end.map(|it| Lead::hint(recording, it, "is the last test before the search ends"));
            return Some((
                keeping,
                end.into_iter().chain([Lead::hint(recording, keeping, "queues it")]).collect(),
            ));
        };
        let does = format!(
            "ranks it at {}, though the whole plan takes {}",
            grouped(rank),
            grouped(total)
        );
        let own = Lead::hint(recording, event, does);
        Some((
            event,
            [own].into_iter().chain(number_makers(event, turn.event, recording)).collect(),
        ))
    }

    /// The search's own last test before it goes on to another position.
    fn dropped(&self, turn: &Turn, made: &Made) -> Option<(usize, Vec<Lead>)> {
        let (recording, seen) = (self.history.recording, made.sightings.last()?.0);
        let sightings = turn.made.iter().flat_map(|it| &it.sightings).map(|it| it.0);
        let end = sightings.filter(|&it| it > seen).min().or(turn.span.events().next_back())?;
        let is_own = |it: usize| recording.events[it].call == recording.events[turn.event].call;
        let test = (seen..=end).rfind(|&it| is_own(it) && recording.is_test(it))?;
        Some((
            test,
            with_causes(test, "is the last test before it is dropped", turn.event, recording),
        ))
    }
}
