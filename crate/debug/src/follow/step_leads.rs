//! The lines to look at when a step goes wrong, besides any that leaves a cell wrong.

use super::board::{Board, FollowedLayer};
use super::causes::{tests_before, with_causes};
use super::cells::Reading;
use super::first_board::builder;
use super::location::{Lead, StepFault, place};
use super::loops::{NEVER, Turn};
use super::recording::EventKind;
use super::run::Run;
use super::track::Track;
use super::variables::{Change, Holder, name_of};
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;

/// `first` and `later` are the changes that leave a cell wrong, one for each layer.
pub(super) fn change_leads<'a>(
    first: &Change<Point>,
    later: &[Change<Point>],
    board: &Board<'a>,
    (step, events): (usize, Turn),
    run: &'a Run<'a>,
) -> Vec<Lead> {
    let recording = run.recording();
    let line_break = board.layers.iter().find_map(|it| line_break(first.cell, it, run));
    let does = |it: &Change<Point>| format!("then leaves {} wrong too", place(it.cell));
    let later = later.iter().map(|it| Lead::hint(recording, it.event, does(it)));
    // A cell that came from the text was not worked out by any step.
    if events.start == 0 || line_break.is_some() {
        return line_break.into_iter().chain(later).collect();
    }
    // A mover that should have stayed was let go by a test, wherever it then went.
    let cell_after = |step| run.right.mover(step).map(|it| it.0);
    let should_move = cell_after(step) != cell_after(step.saturating_sub(1));
    // Of a chain only the end is followed.
    let is_pulled = run.right.figures(0).len() > 2 && run.right.mover(0).is_some();
    let origin = origin(events.start..first.event + 1, board, run);
    let origin = origin.filter(|_| should_move || is_pulled);
    let tests = tests_before(origin.map_or(first.event, |it| it.0), events.start, recording);
    let origin = origin.filter(|it| it.0 != first.event).map(|(event, cell)| {
        let lead = Lead::hint(recording, event, format!("works out {} for it", place(cell)));
        if is_pulled { lead } else { lead.likeliest() }
    });
    let does =
        "is the first to leave a cell wrong, though what pulls it may have strayed steps before";
    let pulled = is_pulled.then(|| Lead::hint(recording, first.event, does).likeliest());
    pulled.into_iter().chain(origin).chain(tests).chain(later).collect()
}

/// The line that made a line break into a cell of the map, just where the board goes wrong.
fn line_break<'a>(cell: Point, layer: &FollowedLayer<'a>, run: &'a Run<'a>) -> Option<Lead> {
    let projection = run.projection(layer.source.placement)?;
    let added = |holder: &Holder<'a>| {
        let changes = run.variables.changes(holder);
        changes.iter().find(|it| projection.cell(it.cell) == Some(cell)).map(|it| it.event)
    };
    let own = ["\n", "\r"].map(|it| Holder { token: Some(it), ..layer.source.holder.clone() });
    let own = own.into_iter().find(|it| added(it).is_some())?;
    // The map may have been built under another name, and handed on.
    let alike = run.variables.holders().into_iter().filter(|it| it.token == own.token);
    let (event, path) = alike.filter_map(|it| Some((added(&it)?, it.path))).min()?;
    let does =
        format!("keeps each line break as a cell of `{}`, as at {}", name_of(&path), place(cell));
    Some(Lead::hint(run.recording(), event, does).likeliest())
}

/// Where the last of these events moves the mover: the event that works out its new cell.
fn origin<'a>(events: Turn, board: &Board<'a>, run: &'a Run<'a>) -> Option<(usize, Point)> {
    let mover = board.layers.iter().find(|it| it.source.layer.role == Role::Mover)?;
    let moved = mover.track.changes_in(events.end - 1..events.end).iter().find(|it| it.is_added)?;
    let indices = run.projection(mover.source.placement)?.indices(moved.cell);
    let positions = run.variables.holders().into_iter().filter(|it| it.reading == Reading::Itself);
    let taken = positions.filter_map(|it| run.variables.last_taken(&it, moved.event));
    let first = taken
        .filter(|it| it.cell == indices && events.contains(&it.event))
        .map(|it| it.event)
        .min()?;
    Some((first, moved.cell))
}

/// For a fault in which no line leaves a cell wrong. `events` are those of the turn at fault, or
/// else all before the first.
pub(super) fn omission_leads<'a>(
    kind: StepFault,
    layer: &FollowedLayer<'a>,
    wrong: &[Point],
    events: Turn,
    board: &Board<'a>,
    run: &'a Run<'a>,
) -> Vec<Lead> {
    let recording = run.recording();
    let mut leads: Vec<_> = match kind {
        StepFault::Start => builder(layer, wrong, events.clone(), board, run).unwrap_or_default(),
        StepFault::Early | StepFault::Stalled => {
            // Its bound was set before it began.
            let does = "ends the loop, with the board unfinished";
            with_causes(loop_ender(events.clone(), run), does, 0, recording)
        }
        _ => recording.last_branch(events.clone()).map_or_else(Vec::new, |it| {
            let does = "is the last branch taken, and something that should have changed did not";
            with_causes(it, does, events.start, recording)
        }),
    };
    // Where the mover does come to the cell, only the note of it is missing.
    let mover = board.layers.iter().find(|it| it.source.layer.role == Role::Mover);
    let is_unnoted = mover.is_some_and(|it| it.track.cells().any(|cell| wrong.contains(&cell)));
    let marker = marker(layer, board, run).filter(|_| !wrong.is_empty());
    leads.splice(if is_unnoted { 0..0 } else { leads.len()..leads.len() }, marker);
    leads
}

/// The line that leaves a layer's marks, in the first run that has one.
fn marker<'a>(layer: &FollowedLayer<'a>, board: &Board<'a>, run: &'a Run<'a>) -> Option<Lead> {
    let others = board.other_plays.iter().map(|it| (it.run, &it.turns));
    let plays = [(run, &layer.play.turns)].into_iter().chain(others);
    plays.filter(|_| layer.source.layer.role == Role::Mark).find_map(|(run, turns)| {
        let track = Track::new(&layer.source, run);
        let mark = track.changes_in(turns[0].start..NEVER).iter().find(|it| it.is_added)?;
        Some(Lead::hint(run.recording(), mark.event, "notes the other cells, and not this one"))
    })
}

/// The event that made this turn a loop's last: the branch that led out of it, or else the loop's
/// own head. Where the turns are calls, it is the last branch of the last.
pub(super) fn loop_ender(turn: Turn, run: &Run) -> usize {
    let recording = run.recording();
    let is_call = recording.is(turn.end.saturating_add(1), EventKind::Back);
    let branch = recording.last_branch(turn.clone());
    branch.filter(|_| is_call || is_left_early(turn.clone(), run)).unwrap_or(turn.start)
}

/// Whether the last statement of a turn, not counting its calls, is one that leaves the loop.
fn is_left_early(turn: Turn, run: &Run) -> bool {
    let recording = run.recording();
    let events = &recording.events[recording.within(turn)];
    let last = events.iter().rfind(|it| it.call == events[0].call && it.kind != EventKind::Close);
    last.is_some_and(|it| recording.exits.contains(&it.site))
}
