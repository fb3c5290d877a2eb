//! The first item that a program counts wrongly or misses, and the line.

use super::counters::Count;
use super::hands::{Account, accounts, bare_account, moments};
use super::idle_count::idle_count;
use super::location::{Culprit, Ending, ItemBlame, ProgramFault, WhatIsWrong};
use super::loops::Turn;
use super::misses::Miss;
use super::pictures::pictures;
use super::run::Run;
use super::slips::{Slip, bare_slip, first_slip};
use super::trials::{Trials, loops_around};
use super::walks::compare_walks;

/// What a program may add to its count, as in `len(seen) - 1`.
const OFFSETS: [i64; 3] = [0, 1, -1];

/// The first run is the failing one. `definition` is what it takes to be an item.
pub(super) fn judge_items(runs: &[&Run], definition: Option<&str>) -> Ending {
    let by_counter_alone = || {
        let account = bare_account(runs)?;
        let (slip, count) = bare_slip(&account.counts[0], runs[0]);
        Some(Ending::Fault(describe(slip, count, &[account], runs, definition).into()))
    };
    let by_idle_line = || Some(Ending::Fault(idle_count(runs, definition)?.into()));
    by_items(runs, definition)
        .or_else(by_counter_alone)
        .or_else(by_idle_line)
        .unwrap_or(Ending::Unknown)
}

fn by_items(runs: &[&Run], definition: Option<&str>) -> Option<Ending> {
    let mut found = OFFSETS.into_iter().map(|offset| (offset, accounts(runs, offset)));
    let (offset, (mut accounts, best)) = found.find(|(_, it)| it.1 > 0)?;
    let slip_of = |account: &Account| first_slip(account, offset, runs[0]);
    let slip = slip_of(&accounts[0]);
    let agrees = |account: &Account| slip_of(account).map(|it| it.0) == slip.map(|it| it.0);
    if !accounts[..best].iter().all(agrees) {
        return None;
    }
    let Some((slip, count)) = slip else { return Some(Ending::Agrees) };
    let merit = accounts[0].merit;
    accounts.retain(|it| it.merit >= merit && agrees(it));
    Some(Ending::Fault(describe(slip, count, &accounts, runs, definition).into()))
}

/// The accounts all find this slip, and the first is the best.
fn describe<'a>(
    slip: Slip,
    count: Option<Count>,
    accounts: &[Account<'a>],
    runs: &[&Run<'a>],
    definition: Option<&str>,
) -> ProgramFault {
    let (run, recording, account) = (runs[0], runs[0].recording(), &accounts[0]);
    let cells = slip.cells(run);
    let (cell, trials) = (cells.first().copied(), Trials::find(accounts, runs));
    let counted = account.counts.iter().map(Vec::len).sum();
    let Miss { culprit, leads, turn, branch } = match (count, &trials) {
        (Some(count), _) => Miss {
            culprit: Some((ItemBlame::Counts, account.counter.blamed(count, recording))),
            turn: turn_around(count, trials.as_ref(), account, runs),
            ..Miss::default()
        },
        // A hand that is seen only when it counts says nothing of the other cells.
        (None, Some(trials)) if trials.cell_count() > counted && cell.is_some() => {
            trials.miss(&cells, account, runs)
        }
        _ => Miss::default(),
    };
    let event = culprit.map(|it| it.1).or(branch);
    // Cells that were handed over all at once were counted somewhere else.
    let is_finer = |it: &Account| moments(&it.counts) > moments(&account.counts);
    let is_handed = account.counter.is_members() && moments(&account.counts) <= runs.len();
    let finer = is_handed.then(|| bare_account(runs)).flatten().filter(is_finer);
    // With no other line to blame, it is the one that makes the counts.
    let counting = || {
        let account = finer.as_ref().unwrap_or(account);
        let (run, count) = account.sample(runs)?;
        let counting = account.counter.blamed(count, run.recording());
        Some(Culprit::new(run.recording(), counting, cell).opening_at(event))
    };
    let seen = culprit.filter(|_| count.is_none() || finer.is_none());
    let omits =
        if matches!(slip, Slip::Total(_)) { ItemBlame::Miscounts } else { ItemBlame::Omits };
    let blame = culprit.map_or(omits, |it| it.0);
    let is_misjudged = matches!(slip, Slip::Extra(_) | Slip::Missed(_));
    let compared = cell
        .and_then(|it| compare_walks(it, is_misjudged, turn.as_ref().zip(trials.as_ref()), runs));
    let (walks, parting) = compared.unzip();
    // Where each step comes to one item, that step shows it best.
    let has_own_step =
        runs.iter().all(|it| it.right.length == it.items().len() && it.script.is_none());
    let step = if has_own_step { slip.item().map_or(0, |it| it + 1) } else { run.right.length };
    let hand = trials.as_ref().map(|it| &it.hand).filter(|_| !account.counter.is_members());
    let names = hand.or(account.hand.as_ref()).into_iter().flat_map(|it| it.holder.names());
    ProgramFault {
        what: WhatIsWrong::Item {
            cell,
            message: slip.message(run, definition),
            blame,
            counter: account.counter.describe(recording),
            hand: names.map(|it| format!("`{it}`")).collect::<Vec<_>>().join(" and "),
        },
        step,
        caption: if has_own_step && step > 0 { run.right.caption(step) } else { String::new() },
        pictures: pictures(run.right, step, cells.into_iter().collect()),
        culprit: seen.map(|it| Culprit::new(recording, it.1, cell)).or_else(counting),
        leads: parting.flatten().into_iter().chain(leads).collect(),
        stops: turn.map(|it| recording.stops(it, &|at| Some(at) == event)).unwrap_or_default(),
        walks,
    }
}

/// The trial that a count is in, or else its innermost turn.
fn turn_around<'a>(
    count: Count,
    trials: Option<&Trials>,
    account: &Account<'a>,
    runs: &[&Run<'a>],
) -> Option<Turn> {
    let turns: Vec<_> = match trials {
        Some(trials) => trials.turns[0].iter().map(|it| &it.0).collect(),
        None => runs[0].turns(&loops_around(account, runs).first()?.0).collect(),
    };
    turns.into_iter().rfind(|it| (it.start..=it.end).contains(&count.event)).cloned()
}
