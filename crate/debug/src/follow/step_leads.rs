//! The lines to look at when a step goes wrong, besides any that leaves a cell wrong.

use super::board::{Board, FollowedLayer};
use super::cells::Reading;
use super::location::{Lead, StepFault, place};
use super::loops::{NEVER, Turn};
use super::recording::{Event, EventKind};
use super::run::Run;
use super::track::{Source, Track};
use super::variables::{Change, Holder, name_of};
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;
use std::collections::BTreeSet;

/// `first` and `later` are the changes that leave a cell wrong, one for each layer.
pub(super) fn change_leads<'a>(
    first: &Change<Point>,
    later: &[Change<Point>],
    board: &Board<'a>,
    events: Turn,
    run: &'a Run<'a>,
) -> Vec<Lead> {
    let recording = run.recording();
    let line_break = board.layers.iter().find_map(|it| line_break(first.cell, it, run));
    let is_worked_out = events.start > 0 && line_break.is_none();
    let origin = origin(events.start..first.event + 1, board, run).filter(|_| is_worked_out);
    let does = |it: &Change<Point>| format!("then leaves {} wrong too", place(it.cell));
    let later = later.iter().map(|it| Lead::hint(recording, it.event, does(it)));
    let novelty = novelty(first.event, board, run).filter(|_| is_worked_out);
    line_break.into_iter().chain(novelty).chain(origin).chain(later).collect()
}

/// The last line before this event to set or return a value, of those that no right step has needed. A
/// mover that is turned wrongly strays only in its next step, so the turn before counts too.
fn novelty(event: usize, board: &Board, run: &Run) -> Option<Lead> {
    let (recording, lead) = (run.recording(), &board.layers[0]);
    let turns = &lead.play.turns;
    let before = turns.iter().rposition(|it| it.start <= event)?.checked_sub(1)?;
    let rights = board.other_plays.iter().filter(|it| it.0.observed.is_right);
    let is_telling = before > 1 || rights.clone().next().is_some();
    let start = Some(turns[before].start).filter(|_| is_telling)?;
    let proven = rights.flat_map(|it| &it.0.recording().events).chain(&recording.events[..start]);
    let proven: BTreeSet<_> = proven.map(|it| it.site).collect();
    let is_new =
        |it: &usize| (start..event).contains(it) && !proven.contains(&recording.events[*it].site);
    let steps = recording.changes.iter().map(|it| it.0).chain(recording.exits_in(start..event));
    let new = steps.filter(is_new).max().filter(|_| lead.source.layer.role == Role::Mover)?;
    Some(Lead::hint(recording, new, "runs for the first time just before"))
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
    Some(Lead::fault(run.recording(), event, does))
}

/// Where the last of these events moves the mover: the line that works out its new cell.
fn origin<'a>(events: Turn, board: &Board<'a>, run: &'a Run<'a>) -> Option<Lead> {
    let mover = board.layers.iter().find(|it| it.source.layer.role == Role::Mover)?;
    let moved = mover.track.changes_in(events.end - 1..events.end).iter().find(|it| it.is_added)?;
    let indices = run.projection(mover.source.placement)?.indices(moved.cell);
    let positions = run.variables.holders().into_iter().filter(|it| it.reading == Reading::Itself);
    let taken = positions.filter_map(|it| run.variables.last_taken(&it, moved.event));
    let first = taken
        .filter(|it| it.cell == indices && events.contains(&it.event))
        .map(|it| it.event)
        .min()?;
    let does = format!("works out {} for it", place(moved.cell));
    Some(Lead::hint(run.recording(), first, does))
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
    let hint = |event, does: &str| Lead::hint(run.recording(), event, does);
    let own = match kind {
        StepFault::Start => builder(layer, wrong, events.clone(), board, run),
        StepFault::Early | StepFault::Stalled => {
            Some(hint(loop_ender(events.clone(), run), "ends the loop, with the board unfinished"))
        }
        _ => run.recording().last_branch(events.clone()).map(|it| {
            hint(it, "is the last branch taken, and something that should have changed did not")
        }),
    };
    let marks = layer.track.changes_in(layer.play.turns[0].start..NEVER);
    let mark = marks.iter().find(|it| it.is_added && layer.source.layer.role == Role::Mark);
    own.into_iter().chain(mark.map(|it| hint(it.event, "notes the other cells"))).collect()
}

/// The loop that should have drawn the cells that a first board lacks, or else the line that draws
/// nearest to them, or else the one that makes their variable.
fn builder<'a>(
    layer: &FollowedLayer<'a>,
    wrong: &[Point],
    events: Turn,
    board: &Board<'a>,
    run: &'a Run<'a>,
) -> Option<Lead> {
    let (recording, path, cell) = (run.recording(), &layer.source.holder.path, wrong.first());
    let (name, lacked) = (name_of(path), cell.map_or("the start".into(), |&it| place(it)));
    let others = board.other_plays.iter().map(|(run, turns)| (*run, turns[0].start));
    let runs = others.chain([(run, events.end)]);
    let drawing: Vec<_> =
        runs.flat_map(|(run, end)| drawing_loops(&layer.source, end, run)).collect();
    let is_idle = |&at: &usize| {
        let Event { kind, site, .. } = recording.events[at];
        let mut own = recording.events[at + 1..].iter().filter(|it| it.site == site);
        kind == EventKind::Step
            && drawing.contains(&site)
            && own
                .find(|it| matches!(it.kind, EventKind::Step | EventKind::Open))
                .is_none_or(|it| it.kind == EventKind::Step)
    };
    if let Some(event) = recording.within(events.clone()).find(is_idle) {
        let does = format!("takes no turn this time, and `{name}` lacks {lacked}");
        return Some(Lead::hint(recording, event, does));
    }
    let distance = |it: &&Change<Point>| {
        cell.map(|cell| it.cell.x.abs_diff(cell.x) + it.cell.y.abs_diff(cell.y))
    };
    let added = layer.track.changes_in(events.clone()).iter().filter(|it| it.is_added);
    let made = || run.variables.0.get(path)?.amounts.iter().rfind(|it| it.0 < events.end);
    let event = added.min_by_key(distance).map(|it| it.event).or_else(|| Some(made()?.0))?;
    Some(Lead::hint(recording, event, format!("builds `{name}`, and leaves {lacked} out")))
}

/// The sites of the innermost loops that add to a source before `end`.
fn drawing_loops<'a>(source: &Source<'a>, end: usize, run: &'a Run<'a>) -> Vec<usize> {
    let (track, recording) = (Track::new(source, run), run.recording());
    let turns: Vec<_> = run.loops.values().flatten().flatten().filter(|it| it.end < end).collect();
    let site = |change: &Change<Point>| {
        let turn =
            turns.iter().filter(|it| it.contains(&change.event)).min_by_key(|it| it.len())?;
        Some(recording.events[turn.start].site)
    };
    track.changes_in(0..end).iter().filter(|it| it.is_added).filter_map(site).collect()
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
