//! The loop in which a program tries one cell after another.

use super::hands::{Account, Hand};
use super::loops::{NEVER, Route, Turn};
use super::recording::{Event, EventKind};
use super::run::Run;
use super::variables::Holder;
use gridyard_core::geometry::Point;
use std::collections::BTreeSet;

/// A function counts as a loop whose turns are its calls.
pub(super) struct Trials<'a> {
    pub(super) hand: Hand<'a>,
    /// For each run: each turn, with the cell that is in hand at its end.
    pub(super) turns: Vec<Vec<(Turn, Point)>>,
    /// The site of the count, unless that is a call's result.
    pub(super) counting_site: Option<usize>,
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

    pub(super) fn cells(&self, run: usize) -> BTreeSet<Point> {
        self.turns[run].iter().map(|it| it.1).collect()
    }

    pub(super) fn cell_count(&self) -> usize {
        (0..self.turns.len()).map(|run| self.cells(run).len()).sum()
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
pub(super) fn loops_around<'a>(
    account: &Account<'a>,
    runs: &[&Run<'a>],
) -> Vec<(Route, Option<usize>)> {
    let Some((run, count)) = account.sample(runs) else { return Vec::new() };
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
