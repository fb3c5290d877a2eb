//! The first item that a program counts wrongly or misses, and the line.

use super::counters::Count;
use super::hands::{Account, accounts};
use super::location::{Culprit, Ending, ItemBlame, Lead, ProgramFault, WhatIsWrong};
use super::loops::Turn;
use super::pictures::pictures;
use super::run::Run;
use super::slips::{Slip, first_slip};
use super::trials::{Trials, loops_around};
use super::walks::compare_walks;

/// What a program may add to its count, as in `len(seen) - 1`.
const OFFSETS: [i64; 3] = [0, 1, -1];

/// The first run is the failing one. `definition` is what it takes to be an item.
pub(super) fn judge_items(runs: &[&Run], definition: Option<&str>) -> Ending {
    let mut found = OFFSETS.into_iter().map(|offset| (offset, accounts(runs, offset)));
    let Some((offset, (mut accounts, best))) = found.find(|(_, it)| it.1 > 0) else {
        return Ending::Unknown;
    };
    let slip_of = |account: &Account| first_slip(account, offset, runs[0]);
    let slip = slip_of(&accounts[0]);
    let agrees = |account: &Account| slip_of(account).map(|it| it.0) == slip.map(|it| it.0);
    if !accounts[..best].iter().all(agrees) {
        return Ending::Unknown;
    }
    let Some((slip, count)) = slip else { return Ending::Agrees };
    let merit = accounts[0].merit;
    accounts.retain(|it| it.merit >= merit && agrees(it));
    Ending::Fault(describe(slip, count, &accounts, runs, definition).into())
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
    let (blame, event, turn) = match (count, &trials) {
        (Some(count), _) => {
            let turn = turn_around(count, trials.as_ref(), account, runs);
            (ItemBlame::Counts, Some(account.counter.blamed(count, recording)), turn)
        }
        // A hand that is seen only when it counts says nothing of the other cells.
        (None, Some(trials)) if trials.cell_count() > counted && cell.is_some() => {
            trials.blame_for_missing(&cells, run)
        }
        _ => (ItemBlame::NeverTries, None, None),
    };
    let is_misjudged = matches!(slip, Slip::Extra(_) | Slip::Missed(_));
    let compared = cell
        .and_then(|it| compare_walks(it, is_misjudged, turn.as_ref().zip(trials.as_ref()), runs));
    let (walks, parting) = compared.unzip();
    let chooser = || trials.as_ref().filter(|_| turn.is_none())?.chooser(cell?, runs);
    let omitter = || {
        let mut counts = runs.iter().zip(&account.counts);
        let (run, count) = counts.find_map(|(run, it)| Some((run, *it.last()?)))?;
        let does = "counts the others, and not this one";
        Some(Lead::hint(run.recording(), account.counter.blamed(count, run.recording()), does))
    };
    let omissions = if count.is_none() { [chooser(), omitter()] } else { [None, None] };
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
        culprit: event.map(|it| Culprit::new(recording, it, cell)),
        leads: [parting.flatten()].into_iter().chain(omissions).flatten().collect(),
        stops: turn.map(|it| recording.stops(it, &|at| Some(at) == event)).unwrap_or_default(),
        walks,
    }
}

/// The trial that a count is in, or else its innermost turn.
fn turn_around(
    count: Count,
    trials: Option<&Trials>,
    account: &Account,
    runs: &[&Run],
) -> Option<Turn> {
    let turns: Vec<_> = match trials {
        Some(trials) => trials.turns[0].iter().map(|it| &it.0).collect(),
        None => runs[0].turns(&loops_around(account, runs).first()?.0).collect(),
    };
    turns.into_iter().rfind(|it| (it.start..=it.end).contains(&count.event)).cloned()
}
