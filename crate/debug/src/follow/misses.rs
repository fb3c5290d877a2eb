//! What a program does with an item that it misses.

use super::cells::Reading;
use super::hands::{Account, Hand};
use super::location::{ItemBlame, Lead};
use super::loops::Turn;
use super::placements::placements;
use super::recording::{Event, EventKind};
use super::run::{Run, holders_in};
use super::trials::Trials;
use super::variables::{Holder, name_of};
use gridyard_core::geometry::Point;
use std::collections::BTreeSet;

pub(super) const LAST_BRANCH: &str = "is the last branch taken with it in hand";

#[derive(Default)]
pub(super) struct Miss {
    /// A line that decides it alone. One that only passes on what was decided elsewhere is a lead.
    pub(super) culprit: Option<(ItemBlame, usize)>,
    pub(super) leads: Vec<Lead>,
    /// The turn that tries the item, and its last branch before the count.
    pub(super) turn: Option<Turn>,
    pub(super) branch: Option<usize>,
}

impl<'a> Trials<'a> {
    /// `cells` are the item's.
    pub(super) fn miss(&self, cells: &[Point], account: &Account<'a>, runs: &[&Run<'a>]) -> Miss {
        let (run, recording) = (runs[0], runs[0].recording());
        let tries = self.turns[0].iter().filter(|it| cells.contains(&it.1));
        let tries: Vec<_> = tries.map(|it| &it.0).collect();
        let Some(&turn) = tries.first() else { return self.never_tried(cells[0], runs) };
        // Sites are numbered in the order of the text.
        let events = &recording.events[recording.within(turn.clone())];
        let is_past = |it: &Event| {
            it.call == events[0].call && self.counting_site.is_some_and(|site| it.site > site)
        };
        let length = events.iter().position(is_past).unwrap_or(events.len());
        // Of several tries, any may be the one that should have counted. A turn that takes no cell
        // of its own is left with the last one, and is no try.
        let taken = |it: &&Turn| self.hand.taken(it.end.saturating_sub(1), run);
        let is_only_try = tries.iter().all(|it| taken(it) == taken(&turn));
        let branch = recording.last_branch(turn.start..turn.start + length).filter(|_| is_only_try);
        let mut miss = Miss { turn: Some(turn.clone()), branch, ..Miss::default() };
        let Some(branch) = branch else { return miss };

        let has_worked = (turn.start + 1..branch).any(|it| recording.is(it, EventKind::Open));
        let condition = account.sample(runs).and_then(|(run, count)| {
            Some(run.recording().events[run.recording().last_branch(0..count.event)?].site)
        });
        if has_worked || condition == Some(recording.events[branch].site) {
            miss.leads.push(Lead::hint(recording, branch, LAST_BRANCH));
        } else {
            miss.culprit = Some((ItemBlame::TurnsDown, branch));
        }
        miss
    }

    fn never_tried(&self, cell: Point, runs: &[&Run<'a>]) -> Miss {
        let (recording, turns) = (runs[0].recording(), &self.turns[0]);
        let is_after = |turn: &Turn, by, kind| recording.is(turn.end.saturating_add(by), kind);
        if turns.iter().any(|it| [1, 2].iter().any(|&by| is_after(&it.0, by, EventKind::Skip))) {
            return Miss::default();
        }
        let head = turns.first().map(|(turn, _)| {
            // The calls of a function are made by its caller's line.
            let event = if is_after(turn, 1, EventKind::Back) { turn.end + 1 } else { turn.start };
            Lead::hint(recording, event, "goes through the candidates, and never comes to it")
        });
        let culprit = self.short_index(cell, runs[0]).map(|it| (ItemBlame::NeverTries, it));
        let head = head.filter(|_| culprit.is_none());
        let leads = head.into_iter().chain(self.chooser(cell, runs)).collect();
        Miss { culprit, leads, ..Miss::default() }
    }

    /// Where two loops each have one index, the head of one that never has this cell's.
    fn short_index(&self, cell: Point, run: &Run<'a>) -> Option<usize> {
        let Hand { holder, placement } = &self.hand;
        let (first, second) = run.projection(*placement)?.indices(cell);
        let indices = [(holder.path.clone(), first), (holder.partner.clone()?, second?)];
        indices.into_iter().find_map(|(path, index)| {
            let number = Holder { partner: None, path, ..holder.clone() };
            let (turn, _) = self.turns[0].last()?;
            let head = run.variables.last_taken(&number, turn.end.saturating_sub(1))?.event;
            let is_head = run.recording().is(head + 1, EventKind::Open);
            (is_head && !run.variables.has_held(&number)((index, None))).then_some(head)
        })
    }

    /// The line that fills the first collection to hold the cells that are tried, and not this one.
    fn chooser(&self, cell: Point, runs: &[&Run<'a>]) -> Option<Lead> {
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
