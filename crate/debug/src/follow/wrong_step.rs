//! The first step in which a program's board goes wrong, and the line.

use super::board::{Board, FollowedLayer};
use super::contrast::contrast;
use super::crashes::{crash_turn, unrecorded_step};
use super::layers::Cells;
use super::location::{Culprit, Ending, ProgramFault, StepFault, WhatIsWrong};
use super::loops::{NEVER, Turn, span};
use super::pictures::{pictures, their_rows};
use super::play::Pace;
use super::run::Run;
use super::step_leads::{change_leads, omission_leads};
use super::track::{Source, Track};
use super::variables::Change;
use crate::matching::{Divergence, How};
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;

pub(super) fn judge<'a>(board: &Board<'a>, run: &'a Run<'a>) -> Ending {
    let (lead, observed, recording) = (&board.layers[0], run.observed, run.recording());
    let (turns, line_up, remaining) = (&lead.play.turns, lead.play.line_up, lead.play.remaining);
    let last = turns.len() - 1;
    let fault = |kind, step, turn| Ending::Fault(describe(kind, step, turn, board, run).into());

    // With no map, cells count from where the mover starts, so one that starts elsewhere is misread.
    let is_misread = |it: &FollowedLayer| {
        it.starts_wrongly && it.source.layer.role == Role::Mover && !it.track.has_scenery
    };
    if board.layers.iter().any(is_misread) {
        return Ending::Unknown;
    }
    // A board that goes on changing may be on its way to part 2. A walker that has stopped is not.
    let has_stopped =
        lead.source.layer.role == Role::Mover && run.right.mover(run.right.length).is_some();
    let is_real = |it: &Divergence| {
        let is_endless = observed.printed.is_none() && !observed.has_crashed;
        let is_last = has_stopped || board.pace == Pace::Steps || lead.play.miss == Some(0);
        it.how != How::Extra || is_last || is_endless
    };
    let divergence = |layer: &FollowedLayer| layer.play.line_up.divergence.filter(is_real);
    let scored = || board.layers.iter().filter(|it| it.source.layer.is_scored());
    let is_excused = !observed.has_crashed
        && lead.source.layer.is_scored()
        && remaining == 0
        && scored().all(|it| divergence(it).is_none());
    if board
        .layers
        .iter()
        .any(|it| it.starts_wrongly && (it.source.layer.is_scored() || !is_excused))
    {
        return fault(StepFault::Start, 0, None);
    }
    let crash = crash_turn(turns, run).filter(|_| observed.has_crashed);
    let has_crashed_in_turn = crash == Some(last) && !recording.is_cut_short;
    let moving = board.layers.iter().filter(|it| it.source.layer.role != Role::Scenery);
    let first = moving.filter_map(divergence).min_by_key(|it| it.index).filter(|_| !is_excused);
    // An answer that is a cell may be read off within the last step, with the rest left undone.
    let is_read_off = observed.printed.is_some() && observed.answer().is_none();
    if first.is_some_and(|it| is_read_off && (it.index, it.step) == (last, run.right.length)) {
        return Ending::Unknown;
    }
    if let Some(Divergence { index, step, how }) =
        first.filter(|it| !has_crashed_in_turn || it.index < last)
    {
        let kind = match how {
            How::Wrong => StepFault::Wrong,
            How::Between => StepFault::Between,
            How::Extra => StepFault::Extra,
        };
        return fault(kind, step, Some(index));
    }
    if has_crashed_in_turn {
        let next = board.layers.iter().map(|it| it.play.line_up.step + 1).max();
        let step = if board.pace == Pace::Steps {
            lead.play.step_of(last, run)
        } else {
            next.unwrap_or(0)
        };
        return fault(StepFault::Crash, step.min(run.right.length), Some(last));
    }
    if let Some(step) = crash.and_then(|turn| unrecorded_step(turn, board, run)) {
        return fault(StepFault::LateCrash, step, None);
    }
    if observed.has_crashed || !is_seen_to_end(lead, run) {
        return Ending::Unknown;
    }
    // A count that is not the printed one belongs to some other loop, such as part 1's.
    let is_counted = lead.play.miss.is_none_or(|miss| miss <= u64::from(remaining > 1));
    if let Some(step) = lead.track.right.history.next_change(line_up.step).filter(|_| is_counted) {
        return match board.pace {
            Pace::Steps => fault(StepFault::Early, line_up.step + 1, Some(last)),
            Pace::Changes => fault(StepFault::Stalled, step, Some(last)),
        };
    }
    // A program may count a cell that is marked from the start, and never note it.
    let lacks_start =
        lead.track.state_before(span(turns).end).shared < lead.track.right.start.len();
    if lacks_start && lead.play.miss == Some(0) && line_up.divergence.is_none() {
        return fault(StepFault::Start, 0, None);
    }
    // Marks that were made outside these turns may make up the answer.
    let (first, end) = (lead.track.state_before(turns[0].start), lead.track.state_before(NEVER));
    let counts = [0, first.foreign].map(|it| (end.shared + end.foreign).saturating_sub(it) as u64);
    if lead.play.miss > Some(0) && observed.answer().is_some_and(|it| counts.contains(&it)) {
        return Ending::Unknown;
    }
    let is_whole = lead.source.layer.role == Role::Mover
        || lead.track.right.history.last() == run.right.length;
    if remaining <= 1 && observed.printed.is_some() && is_whole {
        Ending::Agrees
    } else {
        Ending::Unknown
    }
}

/// Whether the loop ended by itself, with none of its turns unrecorded.
fn is_seen_to_end(lead: &FollowedLayer, run: &Run) -> bool {
    let (recording, end) = (run.recording(), span(&lead.play.turns).end);
    let changes_unseen =
        lead.track.changes_in(end..NEVER).iter().any(|it| recording.is_unrecorded(it.event));
    recording.has_loop_ended(end)
        && (lead.play.remaining == 0 || run.observed.has_answered() && !changes_unseen)
}

/// `turn` is an index among the turns. With none, the fault lies before the first.
fn describe<'a>(
    kind: StepFault,
    step: usize,
    turn: Option<usize>,
    board: &Board<'a>,
    run: &'a Run<'a>,
) -> ProgramFault {
    let (turns, recording) = (&board.layers[0].play.turns, run.recording());
    let events = turn.map_or(0..turns[0].start, |it| turns[it].clone());
    let is_at_fault = |layer: &&FollowedLayer| match kind {
        StepFault::Start if board.layers.iter().any(|it| it.starts_wrongly) => layer.starts_wrongly,
        StepFault::Start | StepFault::Early | StepFault::Stalled => layer.source.layer.is_scored(),
        StepFault::Crash | StepFault::LateCrash => false,
        _ => {
            layer.source.layer.role != Role::Scenery
                && layer.play.line_up.divergence.is_some_and(|it| Some(it.index) == turn)
        }
    };
    let (mut wrong_cells, mut culprits) = (Cells::new(), Vec::new());
    for layer in board.layers.iter().filter(is_at_fault) {
        let mut theirs = layer.cells_before(events.end);
        if layer.source.layer.role == Role::Mark && turn.is_some() {
            theirs.extend(&layer.track.right.start);
        }
        let cells = &theirs ^ &layer.source.layer.cells(run.right, step);
        if !matches!(kind, StepFault::Early | StepFault::Stalled) {
            culprits.extend(culprit(layer, &cells, events.clone(), run));
        }
        wrong_cells.extend(cells);
    }
    let changes_board =
        |event| board.layers.iter().any(|it| !it.track.changes_in(event..event + 1).is_empty());
    culprits.sort_by_key(|it| it.event);
    let blamed = culprits.first().map(|it| it.event);
    let stops = turn.map(|_| recording.stops(events.clone(), blamed, changes_board));
    let stops = stops.unwrap_or_default();
    let mut pictures = pictures(run.right, step, wrong_cells);
    let start = stops.first().map_or(events.start, |it| it.event);
    let stepped = start..stops.last().map_or(0, |it| it.until);
    let changed = stepped.filter(|&it| changes_board(it)).map(|it| it + 1);
    let moments = turn.map(|_| start).into_iter().chain(changed);
    let moments = moments.chain([events.end.min(recording.events.len())]);
    // What was followed may not differ yet, and the rest is not known.
    let is_unseen =
        kind == StepFault::LateCrash || kind == StepFault::Early && pictures.wrong_cells.is_empty();
    let moments = moments.filter(|_| !is_unseen);
    pictures.theirs = moments.map(|it| (it, their_rows(board, run, pictures.area, it))).collect();
    let mut leads = match (&culprits[..], board.layers.iter().find(is_at_fault)) {
        ([first, later @ ..], _) => change_leads(first, later, board, (step, events), run),
        ([], Some(layer)) => omission_leads(kind, layer, &pictures.wrong_cells, events, board, run),
        ([], None) => Vec::new(),
    };
    let wrong = turn.filter(|_| kind == StepFault::Wrong);
    leads.splice(0..0, wrong.and_then(|it| contrast(it, blamed, board, run)));
    ProgramFault {
        what: WhatIsWrong::Step { kind },
        step,
        caption: run.right.caption(step),
        pictures,
        culprit: culprits.first().map(|it| Culprit::new(recording, it.event, Some(it.cell))),
        leads,
        stops,
        walks: None,
    }
}

/// The first change that left one of these cells as it is.
fn culprit<'a>(
    layer: &FollowedLayer<'a>,
    wrong: &Cells,
    events: Turn,
    run: &'a Run<'a>,
) -> Option<Change<Point>> {
    let FollowedLayer { source, track, .. } = layer;
    let end = track.state_before(events.end).fingerprint;
    let (mut copies, mut tokens) = (Vec::new(), Vec::new());
    for holder in run.variables.holders() {
        let is_beside = holder.path == source.holder.path;
        let is_alike = source.layer.role == Role::Piece && holder.token == source.holder.token;
        if holder.reading == source.holder.reading
            && holder.partner == source.holder.partner
            && (is_beside || is_alike)
        {
            let other = Track::new(&Source { holder, ..source.clone() }, run);
            if is_beside {
                tokens.push(other);
            } else if other.state_before(events.end).fingerprint == end {
                copies.push(other);
            }
        }
    }
    let origin = |&cell: &Point| {
        let last_in = |track: &Track| {
            track.changes_in(events.clone()).iter().rfind(|it| it.cell == cell).copied()
        };
        let added_to = |tracks: &[Track]| {
            tracks.iter().filter_map(last_in).filter(|it| it.is_added).collect::<Vec<_>>()
        };
        match last_in(track) {
            // A step may be worked out in a copy, which then takes the board's place.
            Some(own) => added_to(&copies).into_iter().chain([own]).min_by_key(|it| it.event),
            // A cell that never got its piece may have been given something else.
            None => {
                added_to(&tokens).into_iter().max_by_key(|it| it.event).filter(|_| events.start > 0)
            }
        }
    };
    wrong.iter().filter_map(origin).min_by_key(|it| it.event)
}
