//! The line that sets the steps which go wrong apart from those which go right.
//!
//! The line that leaves a cell wrong has often only done as it was told, and has done so rightly
//! many times. What told it is then a line, or a way out of a branch, that no right step has taken.

use super::board::{Board, Played};
use super::location::Lead;
use super::loops::{NEVER, Turn};
use super::recording::{Event, EventKind};
use super::run::Run;
use gridyard_core::tiles::Role;
use gridyard_core::words::grouped;
use std::collections::BTreeSet;

/// With fewer right steps, most lines are new. With many, a new one is the likeliest of all.
const FEW_STEPS: usize = 3;
const MANY_STEPS: usize = 20;

type Taken = BTreeSet<(usize, EventKind)>;

/// `turn` is the index of the wrong one, and `culprit` the event that leaves a cell wrong in it.
pub(super) fn contrast(
    turn: usize,
    culprit: Option<usize>,
    board: &Board,
    run: &Run,
) -> Option<Lead> {
    let (recording, lead) = (run.recording(), &board.layers[0]);
    // A mover that is turned wrongly strays only in its next step, so the turn before counts too.
    let has_mover = board.layers.iter().any(|it| it.source.layer.role == Role::Mover);
    let lag = usize::from(has_mover && run.script.is_none());
    let suspected =
        |turns: &[Turn], wrong: usize| turns[wrong.saturating_sub(lag)].start..turns[wrong].end;
    let taken = |run: &Run, events: Turn| -> Taken {
        let events = &run.recording().events[run.recording().within(events)];
        events.iter().map(|it| (it.site, it.kind)).collect()
    };
    let events = suspected(&lead.play.turns, turn);
    let (mut proven, mut rights) = (taken(run, 0..events.start), turn.saturating_sub(lag));
    let mut wrongs: Vec<Taken> = Vec::new();
    for Played { run, turns, wrong } in &board.other_plays {
        let ended = turns.iter().rfind(|it| it.end != NEVER).map_or(0, |it| it.end);
        let events = wrong.map(|it| suspected(turns, it));
        proven.extend(taken(run, 0..events.as_ref().map_or(ended, |it| it.start)));
        rights += wrong.map_or(turns.len(), |it| it.saturating_sub(lag));
        wrongs.extend(events.map(|it| taken(run, it)));
    }
    let is_new = |&at: &usize| {
        let Event { site, kind, .. } = recording.events[at];
        !proven.contains(&(site, kind)) && wrongs.iter().all(|it| it.contains(&(site, kind)))
    };
    if rights < FEW_STEPS || culprit.as_ref().is_some_and(is_new) {
        return None;
    }
    let new = recording.within(events.start..culprit.unwrap_or(events.end)).filter(is_new);
    let gives_value = |at: &usize| {
        recording.changes.binary_search_by_key(at, |it| it.0).is_ok()
            || recording.exits.contains(&recording.events[*at].site)
    };
    let setting = new.clone().rfind(gives_value).filter(|_| culprit.is_some());
    let branch = || new.clone().find(|&it| recording.last_branch(it..it + 1).is_some());
    let (event, verb) =
        setting.map(|it| (it, "runs")).or_else(|| Some((branch()?, "goes this way")))?;
    let does = format!("{verb} on the way to that, and in none of {} right turns", grouped(rights));
    let lead = Lead::hint(recording, event, does);
    Some(if rights >= MANY_STEPS { lead.likeliest() } else { lead })
}
