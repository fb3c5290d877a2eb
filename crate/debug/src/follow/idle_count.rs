//! The line that would count, in a program that answers 0 because it never comes to it.

use super::location::{ItemBlame, Lead, ProgramFault, WhatIsWrong};
use super::pictures::pictures;
use super::recording::EventKind;
use super::run::Run;
use super::slips::Slip;

/// It is taken to be the last to be passed by before the answer, of those that no run came to.
pub(super) fn idle_count(runs: &[&Run], definition: Option<&str>) -> Option<ProgramFault> {
    let (run, recording) = (runs[0], runs[0].recording());
    let item =
        run.items().iter().position(|it| it.value > 0).filter(|_| run.answer() == Some(0))?;
    let is_unreached = |site: &usize| runs.iter().all(|it| !it.recording().reached.contains(site));
    // Sites are numbered in the order of the text, so a branch's statements come next.
    let passed_by = |event: usize| {
        let body = recording.events[event].site + 1..recording.sites.len();
        let site = body.take_while(is_unreached).find(|it| recording.additions.contains(it))?;
        Some((event, site))
    };
    let branches = (0..recording.print_of("0")?).filter(|&it| recording.is(it, EventKind::No));
    let (branch, site) = branches.rev().find_map(passed_by)?;
    let slip = Slip::Missed(item);
    let cells = slip.cells(run);
    Some(ProgramFault {
        what: WhatIsWrong::Item {
            cell: cells.first().copied(),
            message: slip.message(run, definition),
            blame: ItemBlame::Omits,
            counter: String::new(),
            hand: String::new(),
        },
        step: run.right.length,
        caption: String::new(),
        pictures: pictures(run.right, run.right.length, cells.into_iter().collect()),
        culprit: None,
        leads: vec![
            Lead::unreached(recording.sites.get(site)?, "seems to be the count, and never runs"),
            Lead::hint(recording, branch, "is the test that it never gets past"),
        ],
        stops: Vec::new(),
        walks: None,
    })
}
