//! What leads to a crash, and its step, though the recording may have run out long before.

use super::board::Board;
use super::causes::makers;
use super::location::Lead;
use super::loops::{NEVER, Turn, span};
use super::recording::{Event, EventKind, Recording};
use super::run::Run;

/// Its last statement, and the lines that made what that reads. The crash may be in a caller of it.
pub(super) fn crash_line(recording: &Recording) -> Vec<Lead> {
    let is_running = |it: &Event| matches!(it.kind, EventKind::Step | EventKind::Skip);
    let last = recording.events.iter().rposition(is_running);
    let last = last.filter(|&it| !recording.is_cut_short && !recording.is_unrecorded(it));
    let leads = |event| {
        let own = Lead::hint(recording, event, "crashes");
        [own].into_iter().chain(makers(event, |_, _| true, recording))
    };
    last.into_iter().flat_map(leads).collect()
}

/// The index that the turn of its last statement has among these, or would have if it were recorded.
pub(super) fn crash_turn(turns: &[Turn], run: &Run) -> Option<usize> {
    let (recording, last) = (run.recording(), turns.len() - 1);
    let is_whole = !recording.is_cut_short && recording.has_loop_ended(turns[last].end);
    let site = recording.events[turns[0].start].site;
    let count = recording.last_turns.iter().find(|it| it.0 == site).map(|it| it.1);
    let is_opening = |it: &&Event| (it.kind, it.site) == (EventKind::Open, site);
    let opened = |until: usize| {
        recording.events[recording.within(0..until)].iter().filter(is_opening).count()
    };
    if is_whole && count.is_none_or(|it| it <= opened(NEVER)) {
        return (recording.last_step() < Some(span(turns).end)).then_some(last);
    }
    // Turns can be counted on only if the loop had no others, unrecorded or for something else.
    let has_gap = (0..turns[0].start).any(|it| recording.is_unrecorded(it));
    let before = opened(turns[0].start);
    let is_only_play = !has_gap && opened(NEVER) == before + turns.len();
    count?.checked_sub(before + 1).filter(|_| is_only_play)
}

/// The step that a turn takes, going by its index alone.
pub(super) fn unrecorded_step(turn: usize, board: &Board, run: &Run) -> Option<usize> {
    let (play, script) = (&board.layers[0].play, run.script.as_ref()?);
    // Only a line break that was played past shows whether the loop has a turn for each.
    let is_clear = script.iter().take(turn + 1).position(|&it| !it).is_none_or(|first| {
        let mut changes = board.layers.iter().flat_map(|it| it.track.right.history.changes());
        changes.any(|step| step > first && step < play.line_up.step)
    });
    Some(play.step_of(turn, run)).filter(|&step| is_clear && step <= run.right.length)
}
