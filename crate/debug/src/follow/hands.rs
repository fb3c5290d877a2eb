//! Which counter becomes the answer, and which variable has the cell in hand each time it grows.
//!
//! Every pairing of the two is set beside the right items on all the inputs, and the best match wins.

use super::cells::{Indices, Reading};
use super::counters::{Count, Counter, counters};
use super::placements::{Placement, placements};
use super::run::{Run, holders_in};
use super::variables::Holder;
use crate::matching::{Claim, Tally};
use gridyard_core::geometry::Point;
use gridyard_core::items::Item;
use std::collections::{BTreeMap, BTreeSet};

/// This many items, found where they should be, are no chance.
const PROOF: usize = 4;
/// A match is weak unless it has this many such items for each fault of one kind.
const RIGHT_FOR_EACH_WRONG: usize = 3;

/// One account of what a program counted.
pub(super) struct Account<'a> {
    pub(super) counter: Counter<'a>,
    pub(super) hand: Holder<'a>,
    pub(super) placement: Placement,
    /// For each run.
    pub(super) counts: Vec<Vec<Count>>,
    /// These two are of the failing run.
    pub(super) cells: Vec<Point>,
    pub(super) tally: Tally,
    pub(super) merit: isize,
}

pub(super) fn items_of<'a>(run: &Run<'a>) -> &'a [Item] {
    run.right.items.as_ref().map_or(&[], |it| &it.list)
}

/// The first run is the failing one. Gives every strong account, the best first, and how many
/// are as good as that one.
pub(super) fn accounts<'a>(runs: &[&Run<'a>]) -> (Vec<Account<'a>>, usize) {
    // One total may be the printed answer by chance.
    if runs.iter().filter(|run| run.answer().is_some_and(|it| it > 0)).count() < 2 {
        return (Vec::new(), 0);
    }
    let item_by_cell = |run: &&Run| -> BTreeMap<Point, usize> {
        let items = items_of(run).iter().enumerate();
        items.flat_map(|(at, item)| item.cells.iter().map(move |&cell| (cell, at))).collect()
    };
    let item_by_cell: Vec<_> = runs.iter().map(item_by_cell).collect();
    let (holders, placements, mut accounts) = (holders_in(runs), placements(), Vec::new());
    for (counter, counts) in counters(runs) {
        let is_possible = |hand: &&Holder| !matches!(&counter, Counter::Members(it) if it != *hand);
        // A program may count first and find the cell afterwards, so the turn's end is tried too.
        let events = |is_late: bool| -> Vec<Vec<usize>> {
            let event = |run: &Run, it: &Count| {
                if is_late { run.recording().last_in_turn(it.event) } else { it.event }
            };
            runs.iter()
                .zip(&counts)
                .map(|(run, counts)| counts.iter().map(|it| event(run, it)).collect())
                .collect()
        };
        let moments = [events(false), events(true)];
        let hands = holders.iter().filter(is_possible);
        for (events, hand) in
            moments.iter().flat_map(|it| hands.clone().map(move |hand| (it, hand)))
        {
            let held =
                runs.iter().zip(events).map(|(run, events)| in_hand(&counter, hand, events, run));
            let Some(held) = held.collect::<Option<Vec<_>>>() else { continue };
            for &placement in &placements {
                let cells = runs.iter().zip(&held).map(|(run, held)| {
                    let projection = run.projection(placement);
                    held.iter().map(|&it| projection?.cell(it)).collect::<Option<Vec<_>>>()
                });
                let Some(mut cells) = cells.collect::<Option<Vec<_>>>() else { continue };
                let reached = cells.iter().zip(&item_by_cell).map(|(cells, items)| {
                    cells.iter().filter_map(|it| items.get(it)).collect::<BTreeSet<_>>().len()
                });
                if reached.sum::<usize>() < PROOF {
                    continue;
                }
                let tally = |at: usize| {
                    let claim = |(&cell, count): (_, &Count)| Claim {
                        cell: Some(cell),
                        value: Some(count.value),
                    };
                    Tally::of(items_of(runs[at]), cells[at].iter().zip(&counts[at]).map(claim))
                };
                let mut tallies: Vec<_> = (0..runs.len()).map(tally).collect();
                let Some(merit) = merit(&counter, &tallies, runs) else { continue };
                let (counter, hand, counts) = (counter.clone(), hand.clone(), counts.clone());
                let (cells, tally) = (cells.swap_remove(0), tallies.swap_remove(0));
                accounts.push(Account { counter, hand, placement, counts, cells, tally, merit });
            }
        }
    }
    // A collection of cells says itself what it counts. Its latest cell says less than a position
    // does, since it may be left over from an earlier turn.
    let rank =
        |it: &Account| (it.counter.is_members(), it.merit, it.hand.reading == Reading::Itself);
    accounts.sort_by_key(|it| std::cmp::Reverse(rank(it)));
    let best = accounts.chunk_by(|a, b| rank(a) == rank(b)).next().map_or(0, <[_]>::len);
    (accounts, best)
}

/// The cell for each count; nothing if one has none.
fn in_hand<'a>(
    counter: &Counter,
    hand: &Holder<'a>,
    events: &[usize],
    run: &Run<'a>,
) -> Option<Vec<Indices>> {
    match counter {
        Counter::Members(_) => {
            Some(run.variables.last_members(hand).iter().map(|it| it.cell).collect())
        }
        _ => events.iter().map(|&it| run.variables.latest(hand, it)).collect(),
    }
}

/// Gives nothing for a weak match. A fault makes a program count too much or too little, and a
/// wrong guess does both.
fn merit(counter: &Counter, tallies: &[Tally], runs: &[&Run]) -> Option<isize> {
    let total = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let (matched, misvalued) = (total(|it| it.matched), total(|it| it.misvalued.len()));
    let (too_few, too_many) =
        (total(|it| it.missing.len()), total(|it| it.extra.len() + it.twice.len()));
    // Where values are wrong too, only the cells bear the guess out.
    let doubts = if misvalued > matched { too_few + too_many } else { too_few.min(too_many) };
    let blames_right_run =
        tallies.iter().zip(runs).any(|(it, run)| run.observed.is_right && it.faults() > 0);
    let is_strong = RIGHT_FOR_EACH_WRONG * doubts <= matched + misvalued
        && (counter.is_members() || !blames_right_run);
    is_strong.then_some((2 * matched + misvalued) as isize - (too_few + too_many) as isize)
}
