//! The first item that a program counts wrongly or misses, and the line.

use super::counters::Count;
use super::hands::{Account, accounts, items_of};
use super::location::{Culprit, ItemBlame, ProgramFault, WhatIsWrong};
use super::loops::{NEVER, Route, Turn};
use super::pictures::pictures;
use super::recording::{Event, EventKind};
use super::run::Run;
use gridyard_core::geometry::Point;
use gridyard_core::words::grouped;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    /// It counts a cell that is no item.
    Extra(Point),
    /// These have an item's index.
    Twice(usize),
    Misvalued(usize, u64),
    Missed(usize),
}

/// The first run is the failing one. `definition` is what it takes to be an item.
pub(super) fn find_wrong_item<'a>(
    runs: &[&Run<'a>],
    definition: Option<&str>,
) -> Option<ProgramFault> {
    let (run, (mut accounts, best)) = (runs[0], accounts(runs));
    let slip = first_slip(accounts.first()?, run)?.0;
    let agrees = |account: &Account| first_slip(account, run).is_some_and(|it| it.0 == slip);
    if !accounts[..best].iter().all(agrees) {
        return None;
    }
    let merit = accounts[0].merit;
    accounts.retain(|it| it.merit >= merit && agrees(it));
    // A loop's own variable has had every candidate, and any other only those that got so far.
    let tried = |account: &Account<'a>| {
        let (route, _) = counting_loop(account, runs).unwrap_or_default();
        let tried_in = |run: &&Run<'a>| {
            let cells =
                turns_of(&route, run).into_iter().filter_map(|it| cell_in(account, it, run));
            cells.collect::<BTreeSet<_>>().len()
        };
        runs.iter().map(tried_in).sum::<usize>()
    };
    let is_missed = matches!(slip, Slip::Missed(_));
    let alike = accounts.iter().filter(|it| is_missed || it.counter == accounts[0].counter);
    let account = alike.min_by_key(|it| !tried(it))?;
    let sees_candidates = tried(account) > account.counts.iter().map(Vec::len).sum();
    let (recording, items) = (run.recording(), items_of(run));
    let (cell, item) = match slip {
        Slip::Extra(cell) => (cell, None),
        Slip::Twice(item) | Slip::Misvalued(item, _) | Slip::Missed(item) => {
            (items[item].cells[0], Some(item))
        }
    };
    let cells = item.map_or(vec![cell], |it| items[it].cells.clone());
    let (route, site) = counting_loop(account, runs).unwrap_or_default();
    let turns = turns_of(&route, run);
    let (blame, event, turn) = match first_slip(account, run)?.1 {
        Some(count) => {
            let turn = turns.iter().rfind(|it| (it.start..=it.end).contains(&count.event));
            (ItemBlame::Counts, Some(account.counter.blamed(count)), turn.copied())
        }
        None if sees_candidates => blame_for_missing(account, &cells, &turns, site, run),
        None => (ItemBlame::NeverTries, None, None),
    };
    // Where each step comes to one item, that step shows it best.
    let has_own_step = run.right.length == items.len() && run.script.is_none();
    let step = if has_own_step { item.map_or(0, |it| it + 1) } else { run.right.length };
    let names: Vec<_> = account.hand.names().map(|it| format!("`{it}`")).collect();
    Some(ProgramFault {
        what: WhatIsWrong::Item {
            cell: Some(cell),
            message: message(slip, cell, run, definition)?,
            blame,
            counter: account.counter.describe(recording),
            hand: names.join(" and "),
        },
        step,
        caption: if has_own_step && step > 0 { run.right.caption(step) } else { String::new() },
        pictures: pictures(run.right, step, cells.into_iter().collect()),
        culprit: event.map(|it| Culprit::new(recording, it, cell)),
        stops: turn
            .map(|it| recording.stops(it.clone(), &|at| Some(at) == event))
            .unwrap_or_default(),
        walks: None,
    })
}

/// The earliest count that is wrong, or else the first item that is missed.
fn first_slip(account: &Account, run: &Run) -> Option<(Slip, Option<Count>)> {
    let Account { tally, cells, counts, .. } = account;
    let item_at = |cell| items_of(run).iter().position(|it| it.cells.contains(cell));
    let extra = tally.extra.iter().map(|&at| (at, Slip::Extra(cells[at])));
    let twice = tally.twice.iter().filter_map(|&at| Some((at, Slip::Twice(item_at(&cells[at])?))));
    let misvalued =
        tally.misvalued.iter().map(|&(at, item)| (at, Slip::Misvalued(item, counts[0][at].value)));
    let wrong = extra.chain(twice).chain(misvalued).min_by_key(|it| it.0);
    let missed = tally.missing.first().map(|&item| (Slip::Missed(item), None));
    wrong.map(|(at, slip)| (slip, Some(counts[0][at]))).or(missed)
}

/// The innermost loop or function around a count, in whichever run has one, and the site of that
/// count. A result has none, since it comes at the end of its call.
fn counting_loop(account: &Account, runs: &[&Run]) -> Option<(Route, usize)> {
    let (run, count) =
        runs.iter().zip(&account.counts).find_map(|(run, counts)| Some((run, counts.last()?)))?;
    let turns = run
        .loops
        .iter()
        .flat_map(|(route, entries)| entries.iter().flatten().map(move |turn| (route, turn)));
    let around = turns
        .filter(|(_, turn)| turn.end != NEVER && (turn.start..=turn.end).contains(&count.event));
    let Event { kind, site, .. } = run.recording().events[count.event];
    let site = if kind == EventKind::Close { usize::MAX } else { site };
    around.min_by_key(|(_, turn)| turn.len()).map(|(route, _)| (route.clone(), site))
}

fn turns_of<'r>(route: &Route, run: &'r Run) -> Vec<&'r Turn> {
    run.loops.get(route).into_iter().flatten().flatten().collect()
}

fn cell_in<'a>(account: &Account<'a>, turn: &Turn, run: &Run<'a>) -> Option<Point> {
    let indices = run.variables.latest(&account.hand, turn.end.saturating_sub(1))?;
    run.projection(account.placement)?.cell(indices)
}

/// The last branch before the count, in the turn that had the item in hand; or else
/// the loop that never came to it.
fn blame_for_missing<'a, 't>(
    account: &Account<'a>,
    cells: &[Point],
    turns: &[&'t Turn],
    counting_site: usize,
    run: &Run<'a>,
) -> (ItemBlame, Option<usize>, Option<&'t Turn>) {
    let recording = run.recording();
    let is_item = |cell: Option<Point>| cell.is_some_and(|it| cells.contains(&it));
    // The calls of a function are made by its caller's line.
    let line_of = |turn: &Turn| {
        let back = turn.end.saturating_add(1);
        if recording.is(back, EventKind::Back) { back } else { turn.start }
    };
    let mut tries = turns.iter().filter(|turn| is_item(cell_in(account, turn, run)));
    if let Some(&turn) = tries.next() {
        let is_branch =
            |&it: &usize| recording.is(it, EventKind::Yes) || recording.is(it, EventKind::No);
        // Sites are numbered in the order of the text.
        let events = &recording.events[turn.start..turn.end.min(recording.events.len())];
        let is_past = |it: &Event| it.call == events[0].call && it.site > counting_site;
        let length = events.iter().position(is_past).unwrap_or(events.len());
        let branch = (turn.start..turn.start + length).rfind(is_branch);
        // Of several tries, any may be the one that should have counted.
        return match branch.filter(|_| tries.next().is_none()) {
            Some(branch) => (ItemBlame::TurnsDown, Some(branch), Some(turn)),
            None => (ItemBlame::Tries, Some(line_of(turn)), Some(turn)),
        };
    }
    let has_gaps = |turn: &&Turn| {
        recording.is(turn.end.saturating_add(1), EventKind::Skip)
            || recording.is(turn.end.saturating_add(2), EventKind::Skip)
    };
    let first = turns.first().filter(|_| !turns.iter().any(has_gaps));
    (ItemBlame::NeverTries, first.map(|it| line_of(it)), None)
}

fn message(slip: Slip, cell: Point, run: &Run, definition: Option<&str>) -> Option<String> {
    let (right, place) = (run.right, format!("{},{}", cell.x, cell.y));
    let items = right.items.as_ref()?;
    let noun = items.noun;
    Some(match slip {
        Slip::Extra(_) => {
            let mover =
                right.mover(0).filter(|it| it.0 == cell && right.length == items.list.len());
            match mover.and_then(|(_, sign)| right.tile(sign)) {
                Some(tile) => format!("It counts {place}, where the {} starts.", tile.name),
                None if !right.bounds.contains(cell) => {
                    format!("It counts {place}, which is off the board.")
                }
                None => format!("It counts {place}, which is no {}.", definition.unwrap_or(noun)),
            }
        }
        Slip::Twice(_) => format!("It counts the {noun} at {place} more than once."),
        Slip::Misvalued(item, value) => {
            let [theirs, ours] = [value, items.list[item].value].map(|it| grouped(it as usize));
            format!("It adds {theirs} for the {noun} at {place}, which is worth {ours}.")
        }
        Slip::Missed(_) => format!("It misses the {noun} at {place}."),
    })
}
