//! The line that counts, where the cell that each count is for cannot be seen.

use super::answer_trail::Trail;
use super::causes::tests_before;
use super::location::{Culprit, ItemBlame, Lead, ProgramFault, WhatIsWrong};
use super::pictures::pictures;
use super::recording::EventKind;
use super::run::Run;
use super::slips::Slip;
use super::variables::name_of;
use super::walks::compare_walks;

/// The first run is the failing one. `definition` is what it takes to be an item.
pub(super) fn bare_count<'a>(
    trail: &Trail<'a>,
    runs: &[&Run<'a>],
    definition: Option<&str>,
) -> Option<ProgramFault> {
    let (run, recording, total) = (runs[0], runs[0].recording(), runs[0].answer()?);
    let missed = run.items().iter().position(|it| it.value > 0).filter(|_| total == 0);
    let slip = missed.map_or(Slip::Total(total), Slip::Missed);
    let cells = slip.cells(run);
    let cell = cells.first().copied();
    let is_idle = runs.iter().all(|it| it.answer().is_none_or(|it| it == 0));
    let leads = if is_idle { idle_leads(trail, run) } else { Vec::new() };
    if leads.is_empty() && !trail.ends_in_count() {
        return None;
    }
    // Where there is nothing to count, any count is wrong, and its turn shows why.
    let own = Trail::of(run).filter(|it| recording.adds(it.end()) && run.items().is_empty());
    let count = own.map(|it| it.end());
    let turn = count.map(|it| run.innermost_turn(it).unwrap_or(it..it)).unwrap_or_default();
    let causes = count.map(|it| tests_before(it, turn.start, recording));
    let counting = Culprit::new(trail.recording, trail.end(), cell).opening_at(count);
    let counter = trail.paths.last().map(|it| format!("`{}`", name_of(it)));
    Some(ProgramFault {
        what: WhatIsWrong::Item {
            cell,
            message: slip.message(run, definition),
            blame: if missed.is_some() { ItemBlame::Omits } else { ItemBlame::Miscounts },
            counter: counter.unwrap_or_default(),
            hand: String::new(),
        },
        step: run.right.length,
        caption: String::new(),
        pictures: pictures(run.right, run.right.length, cells.into_iter().collect()),
        culprit: leads.is_empty().then_some(counting),
        leads: causes.unwrap_or(leads),
        stops: recording.stops(turn, count, |_| false),
        walks: cell.and_then(|it| compare_walks(it, true, None, runs)).map(|it| it.0),
    })
}

/// A program that always answers 0 may have a line that would add to that, and never comes to it.
fn idle_leads(trail: &Trail, run: &Run) -> Vec<Lead> {
    let recording = run.recording();
    let last_name = |path: &str| path.rsplit(['.', ':']).next().map(str::to_owned);
    let names: Vec<_> = trail.paths.iter().map(|it| last_name(it)).collect();
    let would_count = |site: &usize| {
        let target = recording.reads.get(*site).and_then(|it| it.first());
        recording.additions.contains(site)
            && target.is_some_and(|it| names.contains(&last_name(it)))
    };
    // Sites are numbered in the order of the text, so a branch's statements come next.
    let passed_by = |event: usize| {
        let body = recording.events[event].site + 1..recording.sites.len();
        let site = body.take_while(|it| !recording.reached.contains(it)).find(would_count)?;
        Some((event, site))
    };
    let end = recording.print_of("0").unwrap_or(0);
    let branches = (0..end).rev().filter(|&it| recording.is(it, EventKind::No));
    let Some((branch, site)) = branches.filter_map(passed_by).next() else { return Vec::new() };
    let count = Lead::unreached(&recording.sites[site], "would count it, and never runs");
    let test = Lead::hint(recording, branch, "is the test that it never gets past");
    vec![count, test]
}
