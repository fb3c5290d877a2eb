//! The loop in which a program tries one cell after another, and what it does with one that it misses.

use super::cells::Reading;
use super::hands::{Account, Hand};
use super::location::{ItemBlame, Lead};
use super::loops::{NEVER, Route, Turn};
use super::placements::placements;
use super::recording::{Event, EventKind};
use super::run::{Run, holders_in};
use super::variables::{Holder, name_of};
use gridyard_core::geometry::Point;
use std::collections::BTreeSet;

/// A function counts as a loop whose turns are its calls.
pub(super) struct Trials<'a> {
    pub(super) hand: Hand<'a>,
    /// For each run: each turn, with the cell that is in hand at its end.
    pub(super) turns: Vec<Vec<(Turn, Point)>>,
    /// The site of the count, unless that is a call's result.
    counting_site: Option<usize>,
}

impl<'a> Trials<'a> {
    /// Of the loops around a count, the one that has the most cells in hand in the fewest turns. A
    /// loop's own variable has had every candidate, and any other only those that got so far.
    pub(super) fn find(accounts: &[Account<'a>], runs: &[&Run<'a>]) -> Option<Self> {
        let all = accounts.iter().filter_map(|account| {
            let (hand, around) = (account.hand.as_ref()?, loops_around(account, runs));
            Some((0..around.len()).map(move |depth| {
                let turns = runs.iter().map(|run| turns_with_cells(hand, &around[..=depth], run));
                Self { hand: hand.clone(), turns: turns.collect(), counting_site: around[depth].1 }
            }))
        });
        all.flatten()
            .min_by_key(|it| (!it.cell_count(), it.turns.iter().map(Vec::len).sum::<usize>()))
    }

    fn cells(&self, run: usize) -> BTreeSet<Point> {
        self.turns[run].iter().map(|it| it.1).collect()
    }

    pub(super) fn cell_count(&self) -> usize {
        (0..self.turns.len()).map(|run| self.cells(run).len()).sum()
    }

    /// The last branch before the count, in the turn that had the item in hand; or else the loop
    /// that never came to it.
    pub(super) fn blame_for_missing(
        &self,
        cells: &[Point],
        run: &Run<'a>,
    ) -> (ItemBlame, Option<usize>, Option<Turn>) {
        let (recording, turns) = (run.recording(), &self.turns[0]);
        // The calls of a function are made by its caller's line.
        let line_of = |turn: &Turn| {
            let back = turn.end.saturating_add(1);
            if recording.is(back, EventKind::Back) { back } else { turn.start }
        };
        let tries: Vec<_> =
            turns.iter().filter(|it| cells.contains(&it.1)).map(|it| &it.0).collect();
        // A turn that takes no cell of its own is left with the last one.
        let is_fresh = |at: usize| {
            let taken =
                |turn: &Turn| self.hand.taken(turn.end.saturating_sub(1), run).map(|it| it.0);
            at == 0 || taken(tries[at]) != taken(tries[at - 1])
        };
        if let Some(&turn) = tries.first() {
            // Sites are numbered in the order of the text.
            let events = &recording.events[recording.within(turn.clone())];
            let is_past = |it: &Event| {
                it.call == events[0].call && self.counting_site.is_some_and(|site| it.site > site)
            };
            let length = events.iter().position(is_past).unwrap_or(events.len());
            let branch = recording.last_branch(turn.start..turn.start + length);
            // A branch that is taken again and again is a walk's, and says nothing of the cell.
            let is_repeated = |branch: usize| {
                let site = recording.events[branch].site;
                let is_test = |it: &&Event| matches!(it.kind, EventKind::Yes | EventKind::No);
                events.iter().filter(is_test).filter(|it| it.site == site).count() > 1
            };
            let counting = events.iter().rposition(|it| Some(it.site) == self.counting_site);
            if let Some(at) = counting.filter(|_| branch.is_none_or(is_repeated)) {
                return (ItemBlame::Tries, Some(turn.start + at), Some(turn.clone()));
            }
            // Of several tries, any may be the one that should have counted.
            let (is_only_try, is_call) =
                (!(1..tries.len()).any(is_fresh), self.counting_site.is_none());
            return match branch.filter(|&it| is_only_try && !(is_call && is_repeated(it))) {
                Some(branch) => (ItemBlame::TurnsDown, Some(branch), Some(turn.clone())),
                None => (ItemBlame::Tries, Some(line_of(turn)), Some(turn.clone())),
            };
        }
        let has_gaps = turns.iter().any(|(turn, _)| {
            [1, 2].iter().any(|&by| recording.is(turn.end.saturating_add(by), EventKind::Skip))
        });
        let head = self.short_index(cells[0], run).or(turns.first().map(|it| line_of(&it.0)));
        (ItemBlame::NeverTries, head.filter(|_| !has_gaps), None)
    }

    /// Where two loops each have one index, the head of one that never has this cell's.
    fn short_index(&self, cell: Point, run: &Run<'a>) -> Option<usize> {
        let Hand { holder, placement } = &self.hand;
        let (first, second) = run.projection(*placement)?.indices(cell);
        let indices = [(holder.path.clone(), first), (holder.partner.clone()?, second?)];
        indices.into_iter().find_map(|(path, index)| {
            let number = Holder { partner: None, path, ..holder.clone() };
            let taken = self.turns[0].iter().filter_map(|(turn, _)| {
                run.variables.last_taken(&number, turn.end.saturating_sub(1))
            });
            let taken: Vec<_> = taken.collect();
            let head = taken.last().filter(|it| run.recording().is(it.event + 1, EventKind::Open));
            head.filter(|_| taken.iter().all(|it| it.cell.0 != index)).map(|it| it.event)
        })
    }

    /// The line that fills the first collection to hold the cells that are tried, and not this one.
    pub(super) fn chooser(&self, cell: Point, runs: &[&Run<'a>]) -> Option<Lead> {
        let tried: Vec<_> = (0..runs.len()).map(|run| self.cells(run)).collect();
        let filled = |hand: &Hand<'a>, at: usize| {
            let (run, start) = (runs[at], self.turns[at].first()?.0.start);
            let (projection, changes) =
                (run.projection(hand.placement)?, run.variables.changes(&hand.holder));
            let (mut held, mut event) = (BTreeSet::new(), None);
            for change in changes.iter().take_while(|it| it.event < start) {
                let cell = projection.cell(change.cell)?;
                _ = if change.is_added { held.insert(cell) } else { held.remove(&cell) };
                event = change.is_added.then_some(change.event).or(event);
            }
            // A cell or two, such as the start, may be taken out afterwards.
            let fits = held.is_superset(&tried[at]) && held.len() <= tried[at].len() + 2;
            event.filter(|_| fits && (at > 0 || !held.contains(&cell)))
        };
        let collections = holders_in(runs).into_iter().filter(|it| it.reading != Reading::Itself);
        let hands = collections.flat_map(|holder| {
            placements()
                .into_iter()
                .map(move |placement| Hand { holder: holder.clone(), placement })
        });
        let choosers = hands.filter_map(|hand| {
            let event = filled(&hand, 0)?;
            let fits = |at: usize| tried[at].is_empty() || filled(&hand, at).is_some();
            (1..runs.len()).all(fits).then_some((event, hand.holder.path))
        });
        let (event, path) = choosers.min()?;
        let does =
            format!("puts the candidates in `{}`, and this is not among them", name_of(&path));
        Some(Lead::hint(runs[0].recording(), event, does))
    }
}

/// The turns of the last of these nested loops that take a cell. A column that an inner loop left over
/// from an earlier row makes no cell with this row.
fn turns_with_cells<'a>(
    hand: &Hand<'a>,
    loops: &[(Route, Option<usize>)],
    run: &Run<'a>,
) -> Vec<(Turn, Point)> {
    let Some(((route, _), inner)) = loops.split_last() else { return Vec::new() };
    let is_left_over = |path, turn: &Turn| {
        let index = Holder { partner: None, path, ..hand.holder.clone() };
        let taken = run.variables.last_taken(&index, turn.end.saturating_sub(1));
        taken.filter(|it| it.event < turn.start).is_some_and(|taken| {
            // A loop's variable is set just before its turn opens.
            let has_it = |it: &Turn| (it.start..it.end).contains(&(taken.event + 1));
            inner.iter().any(|(route, _)| run.turns(route).any(has_it))
        })
    };
    let with_cell = |turn: &Turn| {
        let mut paths = hand.holder.partner.iter().flat_map(|it| [it, &hand.holder.path]);
        let (_, cell) = hand.taken(turn.end.saturating_sub(1), run)?;
        (!paths.any(|path| is_left_over(path.clone(), turn))).then(|| (turn.clone(), cell))
    };
    run.turns(route).filter_map(with_cell).collect()
}

/// The loops around a count, the innermost first, in whichever run has one; each with that count's site.
pub(super) fn loops_around(account: &Account, runs: &[&Run]) -> Vec<(Route, Option<usize>)> {
    let mut counted =
        runs.iter().zip(&account.counts).filter_map(|(run, it)| Some((run, it.last()?)));
    let Some((run, count)) = counted.next() else { return Vec::new() };
    let is_around = |it: &&Turn| it.end != NEVER && (it.start..=it.end).contains(&count.event);
    let length = |route| run.turns(route).filter(is_around).map(|it| it.len()).min();
    let mut routes: Vec<_> = run.loops.keys().filter_map(|it| Some((length(it)?, it))).collect();
    routes.sort();
    let Event { kind, site, .. } = run.recording().events[count.event];
    routes
        .into_iter()
        .map(|it| (it.1.clone(), (kind != EventKind::Close).then_some(site)))
        .collect()
}
