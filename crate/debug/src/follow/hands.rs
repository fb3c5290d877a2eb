//! Which counter becomes the answer, and which variable has the cell in hand each time it grows.
//!
//! Every pairing of the two is set beside the right items on all the inputs, and the best match wins.
//! Where items differ in value, the amounts alone may match them better than any cell does.

use super::answer_trail::Trail;
use super::cells::{Indices, Reading};
use super::counters::{Count, Counter, counters, is_added_up};
use super::placements::{Placement, placements};
use super::run::{Run, holders_in};
use super::variables::Holder;
use crate::matching::{Claim, Tally};
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;
use std::collections::{BTreeMap, BTreeSet};

/// This many items, found where they should be, are no chance.
const PROOF: usize = 4;
/// Fewer will do for the cells of the counter itself, which leave only their placement to guess.
const PROOF_OF_MEMBERS: usize = 2;
/// A match is weak unless it has this many such items for each fault of one kind.
const RIGHT_FOR_EACH_WRONG: usize = 3;

/// A variable that holds one cell at a time, or takes them one at a time.
#[derive(Clone)]
pub(super) struct Hand<'a> {
    pub(super) holder: Holder<'a>,
    pub(super) placement: Placement,
}

impl<'a> Hand<'a> {
    /// The cell that it had taken last once this event had run, and the event in which it did.
    pub(super) fn taken(&self, event: usize, run: &Run<'a>) -> Option<(usize, Point)> {
        let change = run.variables.last_taken(&self.holder, event)?;
        Some((change.event, run.projection(self.placement)?.cell(change.cell)?))
    }
}

/// One account of what a program counted.
pub(super) struct Account<'a> {
    pub(super) counter: Counter<'a>,
    pub(super) hand: Option<Hand<'a>>,
    /// For each run.
    pub(super) counts: Vec<Vec<Count>>,
    /// These two are of the failing run.
    pub(super) claims: Vec<Claim>,
    pub(super) tally: Tally,
    pub(super) merit: isize,
    /// How many of its cells are scenery, as more are if it has the axes the wrong way round.
    on_scenery: usize,
}

/// The first run is the failing one, and `offset` is what the program adds to its count. Gives
/// every strong account, the best first, and how many are as good as that one.
pub(super) fn accounts<'a>(
    runs: &[&Run<'a>],
    offset: i64,
    trail: Option<&Trail>,
) -> (Vec<Account<'a>>, usize) {
    // One total may be the printed answer by chance.
    if runs.iter().filter(|run| run.answer().is_some_and(|it| it > 0)).count() < 2 {
        return (Vec::new(), 0);
    }
    let mut accounts = Vec::new();
    for (counter, counts) in counters(runs, offset) {
        let by_cell = hands(&counter, &counts, runs).into_iter();
        let by_value = are_values_telling(&counts, runs).then_some((None, Vec::new()));
        for (hand, cells) in by_cell.map(|(hand, cells)| (Some(hand), cells)).chain(by_value) {
            let claims = |run: usize| {
                let cell = |at: usize| cells.get(run).map(|it: &Vec<Point>| it[at]);
                let claim = |(at, it): (_, &Count)| Claim { cell: cell(at), value: Some(it.value) };
                counts[run].iter().enumerate().map(claim).collect::<Vec<_>>()
            };
            let tally = |(at, run): (_, &&Run)| Tally::of(run.items(), claims(at));
            let mut tallies: Vec<_> = runs.iter().enumerate().map(tally).collect();
            let Some(merit) = merit(&counter, &tallies, runs, offset) else { continue };
            let (counter, counts, claims) = (counter.clone(), counts.clone(), claims(0));
            let tally = tallies.swap_remove(0);
            let on_scenery = runs.iter().zip(&cells).map(|(run, it)| on_scenery(it, run)).sum();
            accounts.push(Account { counter, hand, counts, claims, tally, merit, on_scenery });
        }
    }
    // A collection of cells says itself what it counts. Its latest cell says less than a position
    // does, since it may be left over from an earlier turn.
    let rank = |it: &Account| {
        let is_position = it.hand.as_ref().map(|it| it.holder.reading == Reading::Itself);
        (it.counter.is_members(), it.merit, is_position, !it.on_scenery)
    };
    accounts.sort_by_cached_key(|it| {
        // Further down the trail, a counter is nearer to where the counting is done.
        let depth = trail.and_then(|trail| trail.depth_of(it.counter.path()?));
        let is_added_up = is_added_up(&it.counts, runs);
        std::cmp::Reverse((rank(it), depth, is_added_up, it.counter.lateness(&it.counts)))
    });
    let best = accounts.chunk_by(|a, b| rank(a) == rank(b)).next().map_or(0, <[_]>::len);
    (accounts, best)
}

/// How many events make these counts.
pub(super) fn moments(counts: &[Vec<Count>]) -> usize {
    counts.iter().map(|it| it.chunk_by(|a, b| a.event == b.event).count()).sum()
}

impl<'a> Account<'a> {
    /// A count that shows which line makes them, from the first run that has one.
    pub(super) fn sample<'r>(&self, runs: &[&'r Run<'a>]) -> Option<(&'r Run<'a>, Count)> {
        let last_counts = runs.iter().zip(&self.counts);
        let samples = last_counts.filter_map(|(&run, it)| Some((run, *it.last()?)));
        // A collection may be given its first member where it is made.
        samples.min_by_key(|(run, it)| {
            (run.recording().is_unrecorded(it.event), !run.recording().adds(it.event))
        })
    }
}

fn on_scenery(cells: &[Point], run: &Run) -> usize {
    let signs = cells.iter().flat_map(|&it| run.right.signs(0, it.into()));
    signs.filter(|&it| run.right.role(it) == Some(Role::Scenery)).count()
}

/// Whether the counts have enough different values of the items for that to be no chance.
fn are_values_telling(counts: &[Vec<Count>], runs: &[&Run]) -> bool {
    let met = counts.iter().zip(runs).flat_map(|(counts, run)| {
        let values = counts.iter().map(|it| it.value);
        values.filter(|&value| run.items().iter().any(|it| it.value == value))
    });
    met.collect::<BTreeSet<_>>().len() >= PROOF
}

/// Each hand that has enough items when the counts are made, with its cell for each count, by run.
fn hands<'a>(
    counter: &Counter<'a>,
    counts: &[Vec<Count>],
    runs: &[&Run<'a>],
) -> Vec<(Hand<'a>, Vec<Vec<Point>>)> {
    let item_by_cell = |run: &&Run| -> BTreeMap<Point, usize> {
        let items = run.items().iter().enumerate();
        items.flat_map(|(at, item)| item.cells.iter().map(move |&cell| (cell, at))).collect()
    };
    let item_by_cell: Vec<_> = runs.iter().map(item_by_cell).collect();
    let holders = match counter {
        Counter::Members(holder) => BTreeSet::from([holder.clone()]),
        _ => holders_in(runs),
    };
    let (placements, mut hands) = (placements(), Vec::new());
    let proof = if counter.is_members() { PROOF_OF_MEMBERS } else { PROOF };
    // A program may count first and find the cell afterwards, so the turn's end is tried too.
    for is_late in [false, true] {
        let events = |(run, counts): (&&Run, &Vec<Count>)| {
            let late = |event| if is_late { run.recording().last_in_turn(event) } else { event };
            counts.iter().map(|it| late(it.event)).collect::<Vec<_>>()
        };
        let events: Vec<_> = runs.iter().zip(counts).map(events).collect();
        for holder in &holders {
            let held = runs.iter().zip(&events).map(|(run, it)| in_hand(counter, holder, it, run));
            let Some(held) = held.collect::<Option<Vec<_>>>() else { continue };
            for &placement in &placements {
                let cells = runs.iter().zip(&held).map(|(run, held)| {
                    let projection = run.projection(placement);
                    held.iter().map(|&it| projection?.cell(it)).collect::<Option<Vec<_>>>()
                });
                let Some(cells) = cells.collect::<Option<Vec<_>>>() else { continue };
                let reached = cells.iter().zip(&item_by_cell).map(|(cells, items)| {
                    cells.iter().filter_map(|it| items.get(it)).collect::<BTreeSet<_>>().len()
                });
                if reached.sum::<usize>() >= proof {
                    hands.push((Hand { holder: holder.clone(), placement }, cells));
                }
            }
        }
    }
    hands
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
fn merit(counter: &Counter, tallies: &[Tally], runs: &[&Run], offset: i64) -> Option<isize> {
    let total = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let (matched, misvalued) = (total(|it| it.matched), total(|it| it.misvalued.len()));
    let (too_few, too_many) =
        (total(|it| it.missing.len()), total(|it| it.extra.len() + it.twice.len()));
    // Where values are wrong too, only the cells bear the guess out.
    let doubts = if misvalued > matched { too_few + too_many } else { too_few.min(too_many) };
    let made_up_for = offset.unsigned_abs() as usize;
    let blames_right_run = tallies
        .iter()
        .zip(runs)
        .any(|(it, run)| run.observed.is_right && it.faults() > made_up_for);
    // Runs that match wholly bear a guess out, however far the others stray.
    let is_proved = total(|it| if it.faults() == 0 { it.matched } else { 0 }) >= 2 * PROOF;
    let is_strong = (is_proved || RIGHT_FOR_EACH_WRONG * doubts <= matched + misvalued)
        && (counter.is_members() || !blames_right_run);
    is_strong.then_some((2 * matched + misvalued) as isize - (too_few + too_many) as isize)
}
