//! The line to look at when a program's first board lacks some cells.

use super::board::{Board, FollowedLayer};
use super::causes::with_causes;
use super::cells::Reading;
use super::location::{Lead, place};
use super::loops::Turn;
use super::placements::placements;
use super::recording::{Event, EventKind};
use super::run::Run;
use super::track::{Source, Track};
use super::variables::{Change, name_of};
use gridyard_core::geometry::Point;

/// The loop that should have drawn the cells that a first board lacks, or else the line that draws
/// nearest to them, or else the one that makes their variable.
pub(super) fn builder<'a>(
    layer: &FollowedLayer<'a>,
    wrong: &[Point],
    events: Turn,
    board: &Board<'a>,
    run: &'a Run<'a>,
) -> Option<Vec<Lead>> {
    let source = first_holder(layer, events.end, run);
    let (recording, path, cell) = (run.recording(), &source.holder.path, wrong.first());
    let (name, lacked) = (name_of(path), cell.map_or("the start".into(), |&it| place(it)));
    let others = board.other_plays.iter().map(|it| (it.run, it.turns[0].start));
    let runs = others.chain([(run, events.end)]);
    let drawing: Vec<_> = runs.flat_map(|(run, end)| drawing_loops(&source, end, run)).collect();
    // A loop that no run has needed is known by its fellows.
    let function = |site: usize| recording.sites.get(site).map(|it| &it.name);
    let is_drawing = |site: usize| {
        drawing.contains(&site)
            || drawing.iter().any(|&it| function(it) == function(site))
                && recording.loops.contains(&site)
    };
    let is_idle = |&at: &usize| {
        let Event { kind, site, .. } = recording.events[at];
        let mut own = recording.events[at + 1..].iter().filter(|it| it.site == site);
        kind == EventKind::Step
            && is_drawing(site)
            && own
                .find(|it| matches!(it.kind, EventKind::Step | EventKind::Open))
                .is_none_or(|it| it.kind == EventKind::Step)
    };
    if let Some(event) = recording.within(events.clone()).find(is_idle) {
        let does = format!("takes no turn this time, and `{name}` lacks {lacked}");
        let call = recording.events[event].call;
        let since = recording.events.iter().position(|it| it.call == call)?;
        return Some(with_causes(event, &does, since, recording));
    }
    let distance = |it: &&Change<Point>| {
        cell.map(|cell| it.cell.x.abs_diff(cell.x) + it.cell.y.abs_diff(cell.y))
    };
    let track = Track::new(&source, run);
    let added = track.changes_in(events.clone()).iter().filter(|it| it.is_added);
    let made = || run.variables.0.get(path)?.amounts.iter().rfind(|it| it.0 < events.end);
    let event = added.min_by_key(distance).map(|it| it.event).or_else(|| Some(made()?.0))?;
    Some(vec![Lead::hint(recording, event, format!("builds `{name}`, and leaves {lacked} out"))])
}

/// The board may have been built under another name or in another form, and handed on.
fn first_holder<'a>(layer: &FollowedLayer<'a>, end: usize, run: &'a Run<'a>) -> Source<'a> {
    let board = layer.track.cells_before(end);
    let holders = run.variables.holders().into_iter().filter(|it| it.reading != Reading::Itself);
    let sources = holders.flat_map(|holder| {
        let source = Source { holder, ..layer.source.clone() };
        placements().into_iter().map(move |placement| Source { placement, ..source.clone() })
    });
    let has_held_board = |source: &Source<'a>| {
        let has_held = run.variables.has_held(&source.holder);
        let projection = run.projection(source.placement);
        projection.is_some_and(|it| board.iter().all(|&cell| has_held(it.indices(cell))))
    };
    let copies =
        sources.filter(|it| !board.is_empty() && has_held_board(it)).filter_map(|source| {
            let track = Track::new(&source, run);
            let begun = track.changes_in(0..end).first()?.event;
            (track.cells_before(end) == board).then_some((begun, source))
        });
    copies.min_by_key(|it| it.0).map_or_else(|| layer.source.clone(), |it| it.1)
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
