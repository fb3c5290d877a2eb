//! The first item that a program counts wrongly or misses, and the line.

use super::answer_trail::{OFFSETS, Trail};
use super::bare_count::bare_count;
use super::causes::{tests_before, with_causes};
use super::counters::{Count, is_added_up};
use super::hands::{Account, accounts, moments};
use super::location::{Culprit, Ending, ItemBlame, ProgramFault, WhatIsWrong};
use super::loops::Turn;
use super::misses::{LAST_BRANCH, Miss};
use super::pictures::pictures;
use super::run::Run;
use super::slips::{Slip, first_slip};
use super::trials::{Trials, loops_around};
use super::variables::Path;
use super::walks::compare_walks;

/// The first run is the failing one. `definition` is what it takes to be an item.
pub(super) fn judge_items(runs: &[&Run], definition: Option<&str>) -> Ending {
    let trail = Trail::clearest(runs);
    let by_trail = || Some(Ending::Fault(bare_count(trail.as_ref()?, runs, definition)?.into()));
    by_items(runs, trail.as_ref(), definition).or_else(by_trail).unwrap_or(Ending::Unknown)
}

fn by_items(runs: &[&Run], trail: Option<&Trail>, definition: Option<&str>) -> Option<Ending> {
    let (mut offsets, seen) = (OFFSETS, Trail::of(runs[0]).map_or(0, |it| it.offset()));
    offsets.sort_by_key(|&it| it != seen);
    let mut found = offsets.into_iter().map(|offset| (offset, accounts(runs, offset, trail)));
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
    Some(Ending::Fault(describe(slip, count, &accounts, trail, runs, definition).into()))
}

/// The accounts all find this slip, and the first is the best.
fn describe<'a>(
    slip: Slip,
    count: Option<Count>,
    accounts: &[Account<'a>],
    trail: Option<&Trail>,
    runs: &[&Run<'a>],
    definition: Option<&str>,
) -> ProgramFault {
    let (run, recording, account) = (runs[0], runs[0].recording(), &accounts[0]);
    let cells = slip.cells(run);
    let (cell, trials) = (cells.first().copied(), Trials::find(accounts, runs));
    let truer = trail.filter(|it| is_echo(account, it, runs));
    // The turn in which it is handed the items says nothing of any one.
    let is_handed = truer.is_some() && !is_added_up(&account.counts, runs);
    let counted = account.counts.iter().map(Vec::len).sum();
    let Miss { culprit, leads, turn, branch } = match (count, &trials) {
        (Some(count), _) => Miss {
            culprit: Some((ItemBlame::Counts, account.counter.blamed(count, recording))),
            turn: turn_around(count, trials.as_ref(), account, runs).filter(|_| !is_handed),
            ..Miss::default()
        },
        // A hand that is seen only when it counts says nothing of the other cells.
        (None, Some(trials)) if trials.cell_count() > counted && cell.is_some() => {
            trials.miss(&cells, account, runs)
        }
        _ => Miss::default(),
    };
    let event = culprit.map(|it| it.1).or(branch);
    // With no other line to blame, it is the one that makes the counts.
    let sample = account.sample(runs);
    let sample =
        sample.map(|(run, it)| (run.recording(), account.counter.blamed(it, run.recording())));
    let counting = truer.map(|it| (it.recording, it.end())).or(sample);
    let counting =
        || counting.map(|(recording, it)| Culprit::new(recording, it, cell).opening_at(event));
    let seen = culprit.filter(|_| count.is_none() || truer.is_none());
    let blame = culprit.map_or(ItemBlame::Omits, |it| it.0);
    let is_misjudged = matches!(slip, Slip::Extra(_) | Slip::Missed(_));
    let compared = cell
        .and_then(|it| compare_walks(it, is_misjudged, turn.as_ref().zip(trials.as_ref()), runs));
    let (walks, parting) = compared.unzip();
    // Its walk, or the place of the cell, may already show what decided it.
    let is_shown = slip.is_at_an_end(run) || walks.as_ref().is_some_and(|it| !it.theirs.is_empty());
    let causes = turn.as_ref().filter(|_| is_misjudged && !is_shown).and_then(|turn| {
        let of_count = count.map(|it| tests_before(it.event, turn.start, recording));
        of_count.or_else(|| Some(with_causes(branch?, LAST_BRANCH, turn.start, recording)))
    });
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
        leads: parting
            .flatten()
            .into_iter()
            .chain(leads)
            .chain(causes.into_iter().flatten())
            .collect(),
        stops: turn.map(|it| recording.stops(it, event, |_| false)).unwrap_or_default(),
        walks,
    }
}

/// Whether its counter is handed the count all at once, or only keeps step with the line that counts.
fn is_echo(account: &Account, trail: &Trail, runs: &[&Run]) -> bool {
    let is_other = |path: &Path| trail.paths.last().is_none_or(|it| **it != **path);
    account.counter.path().is_some_and(is_other)
        && match is_added_up(&account.counts, runs) {
            true => trail.recording.adds(trail.end()),
            false => trail.ends_in_count() && moments(&account.counts) <= runs.len(),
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
