//! Faults that come before enough has agreed to tell how the program prints.

use super::lineup::{End, LineUp, Reading, Shown, Sighting, Why};
use super::run::{Facet, Run};
use super::verdict::Slip;
use gridyard_debug::compare::{cell_at, differing};

/// The first wrong step of a trace whose cadence shows one sighting for each move, and the step
/// that the trace begins with. Where two line-ups remain, the slip spans both.
pub(super) fn early_slip(lineup: &LineUp, run: &Run) -> Option<(usize, Slip)> {
    let opening = lineup.opening.as_ref()?;
    let mut firsts = lineup.cadence.firsts(run);
    // An extra board can make the count come out right by chance.
    let lasts = |it: &Reading| it.end.as_ref().is_none_or(|end| end.index + 1 == lineup.seen);
    let has_extras = lineup.readings.iter().any(|it| it.extras > 0 && lasts(it));
    firsts.retain(|&first| lineup.cadence.is_proved(first) || !has_extras);
    let opens_with_start = opening.value == run.shows(opening.facet, 0);
    if opening.is_called_start || opens_with_start && lineup.seen == run.last() + 1 {
        firsts.retain(|&first| first == 0);
    } else if firsts.len() == 2 && !opens_with_start {
        firsts.remove(0);
    }
    let slip_from = |first: usize| {
        let End { why: Why::Wrong(_) | Why::Lost, sighting, index, .. } =
            Reading::of_every(lineup, first).end.as_ref()?
        else {
            return None;
        };
        let step = index + first;
        let is_credible = match sighting.facet {
            // A walk that stops where the right one does is right, in other coordinates.
            Facet::Position => {
                is_anchored(lineup, first, run) && lineup.cadence.stops_differ[first]
            }
            Facet::Score => is_anchored(lineup, first, run),
            _ => true,
        };
        let slip = Slip { last_agreed: step.saturating_sub(1), step, sighting: sighting.clone() };
        is_credible.then_some((first, slip))
    };
    let slips: Vec<(usize, Slip)> = firsts.into_iter().map(slip_from).collect::<Option<_>>()?;
    let last_agreed = slips.iter().map(|(_, slip)| slip.last_agreed).min()?;
    let (first, slip) = slips.into_iter().max_by_key(|(_, slip)| slip.step)?;
    Some((first, Slip { last_agreed, ..slip }))
}

/// Whether the first figure is that of the start, or of where the program's move 1 goes.
pub(super) fn is_anchored(lineup: &LineUp, first: usize, run: &Run) -> bool {
    let Some(opening) = &lineup.opening else { return false };
    if opening.value == run.shows(opening.facet, 0) {
        return true;
    }
    let Shown::Position { x, y } = opening.shown else {
        return first == 1 && is_near_start(opening, run);
    };
    let start = cell_at(run.shows(Facet::Position, 0) as usize, run.width);
    let first_way = run.moves.first().and_then(|&step| lineup.cadence.way(first, step));
    let shift = (x - i64::from(start.x), y - i64::from(start.y));
    first == 1 && first_way.map_or(is_near_start(opening, run), |way| way == shift)
}

/// Whether one move, however wrong, could lead from the start to this figure.
pub(super) fn is_near_start(sighting: &Sighting, run: &Run) -> bool {
    match sighting.shown {
        Shown::Position { x, y } => {
            let start = cell_at(run.shows(Facet::Position, 0) as usize, run.width);
            x.abs_diff(start.x.into()) + y.abs_diff(start.y.into()) <= 1
        }
        _ => {
            let gain = sighting.value.abs_diff(run.shows(Facet::Score, 0)) as usize;
            gain < run.width || gain.is_multiple_of(100) && gain / 100 < run.height
        }
    }
}

/// A first board that never occurs in the right run, and is meant as the start: its heading says
/// so, or it is far more like the start than like the end, where a lone board would belong.
pub(super) fn wrong_start(lineup: &LineUp, run: &Run) -> Option<Slip> {
    let opening = lineup.opening.as_ref().filter(|_| lineup.in_order.0 == 0)?;
    let Shown::Cells(cells) = &opening.shown else { return None };
    let distance = |step| differing(&run.cells(&run.board_at(step)), cells, run.width).len();
    let is_unlabelled = !opening.has_heading && opening.labels[0].is_none();
    let is_start = opening.is_called_start
        || lineup.seen <= 2 && is_unlabelled && distance(0) <= 2 && distance(run.last()) > 8;
    is_start.then(|| Slip { last_agreed: 0, step: 0, sighting: opening.clone() })
}
