//! The test that is meant to stop an illegal move.
//!
//! A faulty test still turns down most of the moves that break its rule. So it is the one whose
//! refusals rise and fall, from turn to turn, with the count of such moves.

use super::charge::Evidence;
use super::rules::Move;
use super::turns::{Made, Turn};
use crate::follow::causes::with_causes;
use crate::follow::location::Lead;
use crate::follow::recording::EventKind;
use std::collections::{BTreeMap, BTreeSet};

const LEAST_CORRELATION: f64 = 0.4;
/// A test that only passes on another's verdict comes this close to it.
const NEARLY: f64 = 0.97;
/// A test that is further into a loop is about something else than the loop's cells.
const LINES_FROM_HEAD: i32 = 3;

/// A test's site, and one of its outcomes.
type Outcome = (usize, EventKind);

impl Evidence<'_> {
    /// That test, and what it was given for this move.
    pub(super) fn guard_of(
        &self,
        rule: &str,
        turn: &Turn,
        step: Move,
        made: &Made,
    ) -> Option<Vec<Lead>> {
        let (recording, events) = (self.history.recording, &self.history.recording.events);
        let (other, refusal) = self.refusal_for(rule, step)?;
        let test = self.test_behind(refusal);
        let own_run = |event: usize| {
            let deed = |it: usize| {
                (events[it].site, recording.is_test(it), recording.is(it, EventKind::Step))
            };
            turn.span.events().rev().find(|&it| it <= made.making() && deed(it) == deed(event))
        };
        let does = "seems to be the test for that, and lets it through";
        let mut leads = match own_run(test) {
            Some(own) => with_causes(own, does, turn.event, recording),
            None => vec![Lead::hint(recording, test, does)],
        };
        // A test of one cell is only as good as the loop that gives it the cells.
        let line = |event: usize| recording.sites[events[event].site].line;
        let is_own_loop = |&head: &usize| {
            events[head].call == events[test].call && line(test) - line(head) <= LINES_FROM_HEAD
        };
        if let Some(head) = self.loop_before(test, other).filter(is_own_loop).and_then(own_run) {
            leads.push(Lead::hint(recording, head, "gives that test its cells"));
            let makers = recording.operands(head).into_iter().map(|it| recording.maker(&it));
            let maker = makers
                .filter(|&it| {
                    it > turn.event
                        && recording.computes(it)
                        && !recording.loops.contains(&events[it].site)
                })
                .max();
            leads.extend(maker.map(|it| Lead::hint(recording, it, "works out which")));
        }
        let first = leads.remove(0).likeliest();
        Some([first].into_iter().chain(leads).collect())
    }

    /// The last test in the calls that a test has made, which gave them their verdict; or else itself.
    fn test_behind(&self, test: usize) -> usize {
        let recording = self.history.recording;
        let makers = recording
            .operands(test)
            .into_iter()
            .filter(|it| !it.value.is_collection())
            .map(|it| recording.maker(&it));
        // A verdict is given at once after the test that decides it, in a call that has ended.
        let is_verdict =
            |&it: &usize| !recording.calls_around(test).contains(&recording.events[it].call);
        let inner = makers
            .filter(is_verdict)
            .max()
            .and_then(|it| recording.last_branch(it.saturating_sub(1)..it));
        inner.map_or(test, |it| self.test_behind(it))
    }

    /// One event in which that test refuses, with its turn.
    fn refusal_for(&self, rule: &str, step: Move) -> Option<(&Turn<'_>, usize)> {
        let (recording, sort) = (self.history.recording, self.sort_of(step));
        let turns: Vec<_> =
            self.turns.iter().filter(|it| it.span.has_ended && !it.made.is_empty()).collect();
        let mut counts = BTreeMap::<Outcome, (Vec<f64>, &Turn, usize)>::new();
        for (at, &turn) in turns.iter().enumerate() {
            for event in turn.span.events().filter(|&it| recording.is_test(it)) {
                let outcome = (recording.events[event].site, recording.events[event].kind);
                counts.entry(outcome).or_insert_with(|| (vec![0.0; turns.len()], turn, event)).0
                    [at] += 1.0;
            }
        }
        // An outcome that leads to a move is no refusal.
        for (turn, step, made) in self.first_of_each_sort() {
            let head = self.loop_before(made.making(), turn).filter(|_| self.sort_of(step) != sort);
            for gate in self.gates(turn, step, made).into_iter().filter(|&it| Some(it) > head) {
                counts.remove(&(recording.events[gate].site, recording.events[gate].kind));
            }
        }
        // One test may serve every sort of move, or only this one.
        let refused = [Some(step), None].map(|like| {
            turns.iter().map(|it| self.count_refused(rule, like, it) as f64).collect::<Vec<_>>()
        });
        let score = |own: &[f64]| correlation(own, &refused[0]).max(correlation(own, &refused[1]));
        let scored: Vec<_> =
            counts.into_values().map(|(own, turn, event)| (score(&own), turn, event)).collect();
        let best = scored.iter().map(|it| it.0).fold(LEAST_CORRELATION, f64::max);
        let likeliest = scored.into_iter().filter(|it| it.0 >= NEARLY * best);
        likeliest
            .max_by_key(|it| (recording.calls_around(it.2).len(), it.0.to_bits()))
            .map(|it| (it.1, it.2))
    }

    fn first_of_each_sort(&self) -> impl Iterator<Item = (&Turn<'_>, Move, &Made)> {
        let mut met = BTreeSet::new();
        self.all_moves().filter(move |it| met.insert(self.sort_of(it.1)))
    }

    /// The moves that break this rule, and that a turn does not make.
    fn count_refused(&self, rule: &str, like: Option<Move>, turn: &Turn) -> usize {
        let places = self.rules.places();
        let moves =
            turn.held.iter().flat_map(|&(from, _)| places.iter().map(move |&to| Move { from, to }));
        let is_refused = |&other: &Move| {
            like.is_none_or(|it| self.sort_of(it) == self.sort_of(other))
                && self.rules.refusal(&turn.held, other).is_some_and(|it| it.rule == rule)
                && turn.moves().all(|it| it.0 != other)
        };
        moves.filter(is_refused).count()
    }
}

/// Pearson's. It is not a number if either never varies.
fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let mean = |all: &[f64]| all.iter().sum::<f64>() / all.len() as f64;
    let covariance = |a: &[f64], b: &[f64]| {
        a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>() / a.len() as f64 - mean(a) * mean(b)
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}
