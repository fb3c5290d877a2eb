//! The tests that a move must pass in a program: those that came out one way for most like it.

use super::charge::Evidence;
use super::rules::Move;
use super::turns::{Made, Turn};
use crate::follow::recording::{Event, EventKind};
use std::collections::BTreeMap;

/// How many moves are looked at.
const MOST_COMPARED: usize = 200;

impl<'e> Evidence<'e> {
    /// The last run of each such test before a move was made, the latest first.
    pub(super) fn gates(&self, turn: &Turn, step: Move, made: &Made) -> Vec<usize> {
        let events = &self.history.recording.events;
        let others = self.all_moves().filter(|it| self.is_alike(it.1, step)).take(MOST_COMPARED);
        let others: Vec<_> = others.map(|(turn, _, made)| self.last_tests(turn, made)).collect();
        let is_gate = |&event: &usize| {
            let passes = |tests: &&BTreeMap<usize, usize>| {
                tests
                    .get(&events[event].site)
                    .is_some_and(|&it| events[it].kind == events[event].kind)
            };
            4 * others.iter().filter(passes).count() >= 3 * others.len()
        };
        let mut gates: Vec<_> = self.last_tests(turn, made).into_values().filter(is_gate).collect();
        gates.sort_unstable_by_key(|&it| !it);
        gates
    }

    /// Those that it keeps, where there is no doubt of what they were made from.
    pub(super) fn sure_moves(&self) -> impl Iterator<Item = (&'e Turn<'e>, Move, &'e Made)> {
        self.all_moves().filter(|it| it.2.keeping.is_some() && it.0.is_plain())
    }

    pub(super) fn all_moves(&self) -> impl Iterator<Item = (&'e Turn<'e>, Move, &'e Made)> {
        self.turns.iter().flat_map(|turn| turn.moves().map(move |(step, made)| (turn, step, made)))
    }

    /// The most similar move that it does make passes some tests. This is the run of one of them, in
    /// this turn, that comes out the other way with most of the same numbers in hand.
    pub(super) fn refusal_of(&self, turn: &Turn, step: Move) -> Option<usize> {
        let events = &self.history.recording.events;
        let likeness = |&(other, made, _): &(&Turn, Move, &Made)| {
            let shared = other.held.iter().filter(|it| turn.held.contains(it)).count();
            let is_same_kind = made.sign_in(&other.held) == step.sign_in(&turn.held);
            let ends = [made.from.x == step.from.x, made.to.x == step.to.x, is_same_kind];
            (
                self.sort_of(made) == self.sort_of(step),
                ends.iter().filter(|it| **it).count(),
                made == step,
                shared,
            )
        };
        let (other, other_step, made) = self.all_moves().max_by_key(likeness)?;
        let refusals = self.gates(other, other_step, made).into_iter().flat_map(|gate| {
            let is_opposite = move |&it: &usize| {
                let is_test = self.history.recording.is_test(it);
                is_test
                    && events[it].site == events[gate].site
                    && events[it].kind != events[gate].kind
            };
            turn.span.events().filter(is_opposite).map(move |it| (it, self.agreement(it, gate)))
        });
        refusals.min_by_key(|it| -it.1).map(|it| it.0)
    }

    /// Of the numbers and texts in hand at two events, how many more are equal than not.
    fn agreement(&self, a: usize, b: usize) -> i32 {
        let theirs: Vec<_> = self.history.variables_before(b).collect();
        let plain = self
            .history
            .variables_before(a)
            .filter(|it| !it.1.is_collection() && it.1.text().len() <= 2);
        plain
            .filter_map(|(name, value)| {
                Some(if theirs.iter().find(|it| it.0 == name)?.1.index == value.index {
                    1
                } else {
                    -1
                })
            })
            .sum()
    }

    /// The last loop to begin before an event, in its own call or one around it.
    pub(super) fn loop_before(&self, event: usize, turn: &Turn) -> Option<usize> {
        let recording = self.history.recording;
        let calls = recording.calls_around(event);
        let is_head = |&it: &usize| {
            let Event { kind, site, call } = recording.events[it];
            kind == EventKind::Step && recording.loops.contains(&site) && calls.contains(&call)
        };
        turn.span.events().rev().filter(|&it| it < event).find(is_head)
    }

    /// Programs often have other code for each sort of move, and for each way along the line.
    pub(super) fn is_alike(&self, a: Move, b: Move) -> bool {
        self.sort_of(a) == self.sort_of(b) && (a.to.x < a.from.x) == (b.to.x < b.from.x)
    }

    /// Whether each end of a move is a starting place.
    pub(super) fn sort_of(&self, Move { from, to }: Move) -> [bool; 2] {
        [from, to].map(|end| self.start.iter().any(|it| it.0 == end))
    }

    /// By site.
    fn last_tests(&self, turn: &Turn, made: &Made) -> BTreeMap<usize, usize> {
        let events = &self.history.recording.events;
        let earlier = turn.span.events().take_while(|&it| it <= made.making());
        let tests = earlier.filter(|&it| self.history.recording.is_test(it));
        tests.map(|it| (events[it].site, it)).collect()
    }
}
