//! A reading in words: how the trace was read, and how much of the run it showed.

use super::lineup::{LineUp, Pace, Reading};
use super::run::{Facet, Run};
use gridyard_core::words::{counted, grouped};

pub(super) fn up_to(step: usize, run: &Run) -> String {
    match step {
        _ if step == run.last() => format!("all the way to move {}, the last", grouped(step)),
        0 => format!("only the start, before any of the {}", counted(run.last(), "move")),
        _ => format!("up to move {} of {}", grouped(step), grouped(run.last())),
    }
}

impl Reading {
    pub(super) fn describe(&self, noun: &str) -> String {
        match self.pace {
            Pace::Numbered { side, shift } => {
                let counting = match shift {
                    0 => "",
                    1 => ", counted from 0",
                    _ => ", printed before that move",
                };
                let side = ["before", "after"][side];
                format!("Read each {noun} as of the move numbered {side} it{counting}")
            }
            Pace::Every { first: 0 } => format!("Read the starting {noun} and one for each move"),
            Pace::Every { first: 1 } => format!("Read one {noun} for each move"),
            Pace::Every { first } => {
                format!("Read one {noun} for each move from move {} on", grouped(first))
            }
            Pace::Changes => {
                format!("Read one {noun} for each change, with blocked moves left out")
            }
        }
    }

    /// The last step that is known to be right. Blocked moves at the end need not be printed.
    fn reach(&self, facet: Facet, run: &Run) -> usize {
        let shows = |step| run.shows(facet, step);
        let is_done = self.pace == Pace::Changes
            && (self.step..=run.last()).all(|step| shows(step) == shows(self.step));
        if is_done { run.last() } else { self.step }
    }

    pub(super) fn coverage(&self, run: &Run) -> String {
        up_to(self.reach(Facet::Position, run), run)
    }

    /// What was and was not shown, and whether that includes the end.
    pub(super) fn shown(&self, lineup: &LineUp, run: &Run, noun: &str) -> (String, bool) {
        let facet = lineup.opening.as_ref().map_or(Facet::Board, |it| it.facet);
        let (reach, last) = (self.reach(facet, run), run.last());
        let noun = if facet == Facet::Position { "robot position" } else { noun };
        let (step, moves) = (grouped(reach), grouped(last));
        let mut clause = match reach {
            _ if reach == last => format!("every {noun} is right, up to the last move"),
            0 => format!("the starting {noun} is right, and no move is shown"),
            _ => format!(
                "every {noun} is right up to move {step} of {moves}, and the rest are not shown"
            ),
        };
        if self.extras > 0 {
            clause += &format!(" ({} passed over)", counted(self.extras, "extra board"));
        }
        if facet == Facet::Position {
            clause += "; the boxes are not shown";
        }
        (clause, reach == last && facet != Facet::Position)
    }
}
