//! Chooses the turns of a search that are worth recording, from the position that each one held.
//!
//! Those on a cheapest plan show a wrong price or a missed move, above all where the search leaves
//! the last of those plans. Its own best plan, and a spread of the other turns, show the moves that it
//! should not make.

use super::best_plans::BestPlans;
use super::learnt::Search;
use super::reading::{Reading, SAMPLES};
use super::rules::{PieceRules, Pieces};
use super::their_plan::Reached;
use crate::follow::cells::Seen;
use crate::follow::recording::Recording;
use rustc_hash::{FxHashMap, FxHashSet};

/// Of the positions at which the search leaves a cheapest plan.
const MOST_EXITS: usize = 4;

pub(super) struct Survey {
    pub(super) reading: Reading,
    /// The likeliest to show the fault first.
    pub(super) turns: Vec<usize>,
    /// Its first position, which may not be our start.
    pub(super) start: Pieces,
    /// Positions on a cheapest plan from which it takes no next one at the right cost, the last first.
    pub(super) exits: Vec<Pieces>,
}

/// A turn that holds a position of a cheapest plan.
struct Visit {
    turn: usize,
    spent: u64,
}

/// A turn's number, its position, and its cost if that is known.
type Held<'a> = (usize, Vec<Seen<'a>>, Option<i64>);

impl Survey {
    pub(super) fn of(
        recording: &Recording,
        search: &Search,
        rules: &dyn PieceRules,
        plans: &BestPlans,
        most_turns: usize,
    ) -> Option<Self> {
        let held = held_in(recording, search);
        // It may search for the other part first, or for an example.
        let mut held = &held[held.iter().position(|it| Reading::may_fit(&it.1, rules))?..];
        let mut met = FxHashSet::default();
        let samples = held.iter().map(|it| it.1.clone()).filter(|it| met.insert(indices(it)));
        let reading = Reading::learn(&samples.take(SAMPLES).collect::<Vec<_>>(), rules)?;
        let start = Some(rules.start());
        held = &held[held.iter().position(|it| reading.read(&it.1) == start).unwrap_or(0)..];

        let (mut visits, mut others) = (FxHashMap::<Pieces, Visit>::default(), Vec::new());
        let (mut met, mut last) = (FxHashSet::default(), None);
        let (mut read, mut passed, mut reached) = (0, 0, Reached::default());
        for (at, &(turn, ref values, cost)) in held.iter().enumerate() {
            let Some(pieces) = reading.read(values).filter(|it| rules.is_sound(it)) else {
                continue;
            };
            (last, read, passed) = (Some(turn), read + 1, at + 1);
            others.extend(met.insert(indices(values)).then_some(turn));
            if let Some(cost) = cost {
                reached.note(&pieces, turn, cost);
            }
            // Where no number is the cost, any visit may have been at the right one.
            let is_right = |&spent: &u64| cost.is_none_or(|it| it == spent as i64);
            if let Some(spent) = plans.stage(&pieces).map(|it| it.spent).filter(is_right) {
                visits.entry(pieces).or_insert(Visit { turn, spent });
            }
        }
        let mut on_plan: Vec<_> = visits.iter().collect();
        on_plan.sort_by_key(|it| (!it.1.spent, it.1.turn));
        let is_exit =
            |it: &&(&Pieces, &Visit)| !plans.after(it.0).any(|it| visits.contains_key(&it));
        // A turn that could not be read may have held the next position.
        let most_exits = if 10 * read >= 9 * passed { MOST_EXITS } else { 0 };
        let exits: Vec<_> = on_plan.iter().filter(is_exit).take(most_exits).collect();

        let mut turns: Vec<_> =
            [held[0].0].into_iter().chain(last).chain(exits.iter().map(|it| it.1.turn)).collect();
        let missed: Vec<_> = exits.iter().take(1).flat_map(|it| plans.after(it.0)).collect();
        let other_ways =
            on_plan.iter().filter(|it| plans.after(it.0).any(|it| missed.contains(&it)));
        turns.extend(other_ways.map(|it| it.1.turn));
        turns.extend(reached.turns_to(&plans.goal_from(&rules.start()), rules));
        turns.extend(spread(&on_plan, most_turns / 2).map(|it| it.1.turn));
        turns.extend(spread(&others, most_turns.saturating_sub(turns.len())));
        let exits = exits.into_iter().map(|it| it.0.clone()).collect();
        Some(Self { start: reading.read(&held[0].1)?, reading, turns, exits })
    }
}

fn held_in<'a>(recording: &'a Recording, search: &Search) -> Vec<Held<'a>> {
    let held = |row: &Vec<usize>| {
        let (&turn, places) = row.split_first()?;
        let (position, cost) = places.split_at_checked(search.position.len())?;
        let cost = cost.first().and_then(|&it| recording.value(it).whole_number());
        Some((turn, position.iter().map(|&it| recording.value(it)).collect(), cost))
    };
    recording.held.iter().filter_map(held).collect()
}

fn indices(values: &[Seen]) -> Vec<usize> {
    values.iter().map(|it| it.index).collect()
}

/// At most so many, evenly.
fn spread<T>(all: &[T], count: usize) -> impl Iterator<Item = &T> {
    let count = count.min(all.len());
    (0..count).map(move |at| &all[at * all.len() / count])
}
