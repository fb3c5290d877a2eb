//! From the readings of a trace to a finding: it agrees, it differs here, or nobody can tell.

use super::coverage::up_to;
use super::diagnosis::{Likeness, blame, likeness};
use super::early_faults::{early_slip, wrong_start};
use super::lineup::{AFTERMATH, End, LineUp, Pace, Reading, Shown, Sighting, Why};
use super::run::{Facet, Run};
use gridyard_core::error::Error;
use gridyard_core::words::{counted, grouped};
use gridyard_debug::compare::{Agreement, unclear};

/// This many changes in a row do not agree by chance.
pub(super) const PROOF: usize = 4;
const NUMBER_THEM: &str = "put the number of its move before each, as in `Step 100`";
const OUT_OF_TURN: &str = "is out of turn, though it is right after another move";

pub(super) struct Finding {
    pub(super) reading: String,
    pub(super) slip: Option<Slip>,
    /// What was shown to be right, if there is no slip.
    pub(super) agreement: Option<Agreement>,
}

/// A sighting that should show `step`, which is 0 for the start.
pub(super) struct Slip {
    pub(super) last_agreed: usize,
    pub(super) step: usize,
    pub(super) sighting: Sighting,
}

/// `noun` is what the trace lists: `board`, `score`.
pub(super) fn conclude(lineup: &LineUp, run: &Run, noun: &str) -> Result<Finding, Error> {
    let best = best(lineup, run);
    let how = best.describe(noun);
    let compared = |extent: String, rest: &str| format!("{how}, and compared {extent}{rest}.");
    let covered = |rest: &str| compared(best.coverage(run), rest);
    let agrees = |reading: String, (clause, is_complete): (String, bool)| {
        let agreement =
            Some(Agreement { part: run.part, clause, is_complete, overlong_plan: None });
        Ok(Finding { reading, slip: None, agreement })
    };
    let differs = |reading, slip| Ok(Finding { reading, slip: Some(slip), agreement: None });
    let in_cadence = || {
        let (first, slip) = early_slip(lineup, run)?;
        let how = Reading::of_every(lineup, first).describe(noun);
        Some(differs(format!("{how}, and compared {}.", up_to(slip.step, run)), slip))
    };
    // With one board for each move, a board that was passed over was no extra.
    if best.extras > 0
        && let Some(finding) = in_cadence()
    {
        return finding;
    }
    let Some(end) = &best.end else { return agrees(covered(""), best.shown(lineup, run, noun)) };
    let End { sighting, why, .. } = end;
    let is_board = matches!(sighting.shown, Shown::Cells(_));
    let is_last = end.index + 1 == lineup.seen;
    let refuse = |what, hint| Err(unclear(noun, sighting.line, what, hint));
    let with_last = match best.agreed {
        0 => format!("Read a last {noun} alone, and compared it with the end of the run."),
        _ => covered(&format!(", and then the last {noun}")),
    };
    if is_last && sighting.value == run.shows(sighting.facet, run.last()) {
        return agrees(
            with_last,
            (format!("the {noun} after the last move is right"), is_whole_state(sighting)),
        );
    }
    // A program that prints in mid-move may be cut off there.
    let is_mid_move = is_last && best.extras > 0 && !end.shares_label;
    let is_encore = is_last && end.is_repeat && end.lacks_heading || is_mid_move;
    if *why == Why::Restarted || *why == Why::Overran && !is_board || is_encore {
        let line = grouped(sighting.line);
        return agrees(
            covered(&format!(". The rest, from line {line}, is not a step")),
            best.shown(lineup, run, noun),
        );
    }
    if *why == Why::Overran && best.agreed > 0 {
        return refuse("comes after the last move", "check whether a newline counts as a move");
    }

    if let Some(finding) = in_cadence() {
        return finding;
    }
    if let Some(slip) = wrong_start(lineup, run) {
        return differs("Read the first board as the start.".into(), slip);
    }
    if is_board
        && lineup.seen == 1
        && let (1, step) = lineup.in_order
    {
        let (step, moves) = (grouped(step), grouped(run.last()));
        let clause = format!(
            "the board is the right one after move {step} of {moves}, and no other move is shown"
        );
        return agrees(
            format!("Read a lone board, which first occurs after move {step}."),
            (clause, false),
        );
    }

    let is_numbered = matches!(best.pace, Pace::Numbered { .. });
    let is_proved = best.changes >= PROOF;
    let is_wrong = matches!(why, Why::Wrong(_));
    // Positions and scores recur so often that finding them later in the run means little.
    let is_excused = is_board && (is_numbered || !end.is_repeat) || !is_proved;
    if lineup.in_order.0 == lineup.seen && is_excused {
        let is_odd = is_wrong && (is_proved || end.is_repeat || is_numbered && best.changes > 0);
        let skips = lineup.seen - usize::from(best.agreed > 0 && best.changes == 0);
        let step = grouped(lineup.in_order.1);
        if is_board && !is_odd && skips > 1 {
            let is_complete =
                lineup.previous_value() == Some(run.shows(sighting.facet, run.last()));
            let clause = match is_complete {
                true => "the board after the last move is right".into(),
                false => format!(
                    "the boards are right up to move {step} of {}, and the rest are not shown",
                    grouped(run.last())
                ),
            };
            return agrees(
                format!(
                    "Read {} with moves skipped between them. Each occurs in the right run, \
                in order, the last after move {step} of {} at the earliest.",
                    counted(lineup.seen, noun),
                    grouped(run.last())
                ),
                (clause, is_complete),
            );
        }
        return refuse(OUT_OF_TURN, NUMBER_THEM);
    }

    // In a tight spot, a trace from later on can follow the first changes for a while by chance.
    let may_be_later =
        best.pace == Pace::Changes && (best.changes < 8 * PROOF || sighting.facet == Facet::Score);
    // A few boards with no headings may be printed both before and after each move.
    let may_be_doubled =
        end.is_repeat && !sighting.has_heading && lineup.seen < run.last().min(4 * PROOF);
    if (may_be_later || may_be_doubled && !is_proved) && lineup.recurs_at.is_some() {
        return refuse(OUT_OF_TURN, NUMBER_THEM);
    }

    let slip = |last_agreed, step| Slip { last_agreed, step, sighting: sighting.clone() };
    let is_unheard_of = lineup.in_order.0 <= end.index;
    let mut could_be_last = is_board && is_last && run.last() > 0;
    if let Why::Wrong(step) = *why {
        let (last_agreed, step) = match best.pace {
            Pace::Changes => blame(run, best.step, step, sighting),
            _ => (best.step, step),
        };
        let likeness = likeness(run, step, sighting);
        let is_alone = best.changes == 0 && !sighting.has_heading && run.last() > 1;
        could_be_last &= !is_numbered && (is_alone || likeness == Likeness::Far);
        let is_credible = match (is_numbered, likeness) {
            // Figures from later in the run can match the first few by chance.
            _ if !is_board && (best.agreed == 0 || !is_numbered && lineup.cadence.is_broken()) => {
                false
            }
            (true, _) => best.changes > 0 || is_unheard_of && is_board,
            (false, Likeness::Far) => false,
            (false, Likeness::Near) => is_unheard_of || end.is_repeat,
            (false, Likeness::Heading) => true,
        };
        if !could_be_last && (is_proved || is_credible) {
            // A robot walks on from where it went wrong; a target or a box does not.
            let is_robot = match is_numbered && last_agreed + 1 < step {
                true => is_proved && likeness != Likeness::Heading,
                false => lineup.changed_at > end.index && lineup.leapt_at > end.index + AFTERMATH,
            };
            if sighting.facet == Facet::Position && !is_robot {
                return refuse(
                    "may be of something else",
                    "print only the robot, after every move",
                );
            }
            let reading = compared(up_to(step, run), "");
            return differs(reading, slip(last_agreed, step));
        }
    }
    if could_be_last && best.step < run.last() {
        return differs(with_last, slip(best.step, run.last()));
    }
    refuse("is not the likely result of the next move", NUMBER_THEM)
}

/// The reading that explains most.
fn best<'a>(lineup: &'a LineUp, run: &Run) -> &'a Reading {
    let printed_blocked =
        |it: &&Reading| matches!(it.pace, Pace::Every { first: 0 | 1 }) && it.has_repeat;
    let to_beat = lineup.readings.iter().filter(printed_blocked).map(|it| it.changes + 2 * PROOF);
    let to_beat = to_beat.max().unwrap_or(0);
    let has_rejoined = lineup.readings.iter().any(|it| it.changes.min(it.rejoined / 2) >= PROOF);
    let rank = |reading: &Reading| {
        let why = reading.end.as_ref().map(|end| end.why);
        let standing = match (reading.pace, why) {
            (Pace::Numbered { .. }, _) if !reading.has_label => return (0, 0),
            (Pace::Every { first: 2.. }, _) if reading.changes < 2 * PROOF => return (0, 0),
            // Once blocked moves are known to be printed, a few lucky matches do not undo that.
            (Pace::Changes, Some(Why::Wrong(_))) if reading.changes < to_beat => return (0, 0),
            // A board printed twice would put all that follow out of step.
            (Pace::Changes, _) if has_rejoined => return (0, 0),
            (Pace::Changes, None) | (_, Some(Why::Lost)) => 1,
            (_, Some(Why::Overran)) => 2,
            (_, Some(Why::Wrong(_))) => 3,
            (_, None | Some(Why::Restarted)) => 4,
        };
        (reading.agreed, standing)
    };
    let wrong = |reading: &'a Reading| match &reading.end {
        Some(End { why: Why::Wrong(step), sighting, .. }) => Some((*step, sighting)),
        _ => None,
    };
    let heads = |(step, sighting)| likeness(run, step, sighting) == Likeness::Heading;
    let mut best = &lineup.readings[0];
    for reading in &lineup.readings {
        // Of two readings one move apart, believe the one whose move goes the robot's way.
        let is_likelier = || {
            wrong(reading)
                .zip(wrong(best))
                .is_some_and(|(new, old)| new.0.abs_diff(old.0) == 1 && heads(new) && !heads(old))
        };
        if rank(reading) > rank(best) || rank(reading) == rank(best) && is_likelier() {
            best = reading;
        }
    }
    best
}

/// Positions say nothing of the boxes, so they can all be right while the answer is wrong.
fn is_whole_state(sighting: &Sighting) -> bool {
    sighting.facet != Facet::Position
}
