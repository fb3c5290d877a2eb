//! Judges whole boards on which pieces move, as a sequence of steps.

use super::answers::Answers;
use super::finding::{Finding, unclear};
use super::judge::PictureJudge;
use super::part::Part;
use super::read::board::Board;
use super::read::index_in;
use super::read::pictures::{Picture, Viewer};
use super::steps::{Form, OPENING, Observation, Sequence, Slip, Verdict, horizon};
use super::wording::{self, Shown};
use crate::matching::{Facet, fingerprint};
use std::collections::HashSet;
use std::rc::Rc;

/// A last board is taken for the next step only if it differs from that in this few cells.
const NEAR: usize = 4;
const MOST_KEPT: usize = 8;

/// Gives each picture to the part whose board it is.
pub(super) struct Boards {
    parts: Vec<PartBoards>,
    /// The index of the part that took the last.
    last: usize,
    wanted: Option<u8>,
}

impl Boards {
    pub(super) fn new(parts: &[Rc<Part>], wanted: Option<u8>) -> Self {
        let drawable = parts.iter().filter(|part| part.is_drawable());
        Self { parts: drawable.cloned().map(PartBoards::new).collect(), last: 0, wanted }
    }
}

impl Viewer for Boards {
    fn height_for(&self, width: usize) -> Option<usize> {
        let mut bounds = self.parts.iter().map(|it| it.part.run.bounds);
        bounds.find(|it| it.width as usize == width).map(|it| it.height as usize)
    }

    fn see_whole(&mut self, picture: &Picture) -> bool {
        let taker = self.parts.iter_mut().position(|it| it.see(picture));
        self.last = taker.unwrap_or(self.last);
        taker.is_some()
    }

    fn see(&mut self, picture: &Picture) -> bool {
        for it in self.parts.iter_mut().filter(|it| it.board.has_size_of(picture)) {
            it.misfit = Some(picture.line);
        }
        false
    }

    fn see_label_below(&mut self, step: usize) {
        if let Some(board) = self.parts[self.last].seen.last_mut() {
            board.labels[1] = Some(step);
        }
    }
}

impl PictureJudge for Boards {
    /// Once enough has followed a wrong board to place it.
    fn is_settled(&self, wanted: Option<u8>) -> bool {
        let mut parts =
            self.parts.iter().filter(|it| wanted.is_none_or(|part| part == it.part.number()));
        parts.any(|it| {
            it.part.run.round.is_none()
                && it.first_stray.is_some_and(|at| it.seen.len() > horizon(at))
        })
    }

    fn finish(self: Box<Self>, _: &Answers) -> Vec<Finding> {
        self.parts.into_iter().filter_map(|it| it.finish(self.wanted)).collect()
    }
}

struct PartBoards {
    part: Rc<Part>,
    board: Board,
    /// Every state of the right run, without the mover and with it. One that is neither is a stray.
    right: HashSet<u64>,
    /// Until the end, each state leaves out the mover.
    seen: Vec<Observation>,
    first_stray: Option<usize>,
    /// The first few boards whose pieces are astray, by index. The right run can redraw any other.
    kept: Vec<(usize, Vec<u8>)>,
    /// The line of the last picture of this size that could not be read.
    misfit: Option<usize>,
}

impl PartBoards {
    fn new(part: Rc<Part>) -> Self {
        let (board, right) = (Board::new(&part.run), HashSet::new());
        Self {
            part,
            board,
            right,
            seen: Vec::new(),
            first_stray: None,
            kept: Vec::new(),
            misfit: None,
        }
    }

    fn see(&mut self, picture: &Picture) -> bool {
        let (run, index) = (&self.part.run, self.seen.len());
        let Some((state, mover)) = self.board.read(run, picture) else { return false };
        for with_mover in [false, true].into_iter().filter(|_| index == 0) {
            self.right.extend(&self.part.history(Facet::Pieces { with_mover }).states);
        }
        let walked = mover.filter(|&cell| Some(cell) != self.part.start);
        let is_stray = !self.right.contains(&state.wrapping_add(walked.map_or(0, fingerprint)));
        self.first_stray = self.first_stray.or(is_stray.then_some(index));
        if !self.right.contains(&state) && self.kept.len() < MOST_KEPT {
            self.kept.push((index, self.board.signs.clone()));
        }
        if index < 4 * run.length + OPENING {
            self.seen.push(Observation {
                state,
                mover,
                labels: [picture.label, None],
                line: picture.line,
            });
        }
        true
    }

    /// The board with this index, given the state of its pieces.
    fn redraw(&self, index: usize, pieces: u64) -> Option<Vec<u8>> {
        if let Some((_, signs)) = self.kept.iter().find(|it| it.0 == index) {
            return Some(signs.clone());
        }
        let run = &self.part.run;
        let step = self.part.history(Facet::Pieces { with_mover: false }).find(pieces, 0)?;
        let mut signs = run.signs(step, run.bounds);
        if let Some((cell, (_, sign))) = self.seen[index].mover.zip(run.mover(0)) {
            signs[index_in(run.bounds, cell)?] = sign;
        }
        Some(signs)
    }

    fn finish(self, wanted: Option<u8>) -> Option<Finding> {
        let (part, run) = (&*self.part, &self.part.run);
        let hint = format!(
            "print the board once after each {0}, under its number: `{0} 12`",
            run.nouns.step
        );
        let refuse = |line, what| Finding::unclear(run.part, unclear("board", line, what, &hint));
        let misfit = self.misfit.map(|line| refuse(line, "is not this input's map"));
        let Some(last) = self.seen.last() else { return misfit };

        // Some programs never rub out the mover's start, and keep its place elsewhere.
        let start = part.history(Facet::Pieces { with_mover: false }).states[0];
        let with_mover = self.board.has_shown_twins
            || self.seen.iter().any(|it| it.mover.is_some() && it.mover != part.start)
            || self.seen.iter().all(|it| it.mover.is_some() && it.state == start);
        let whole = |it: &Observation| {
            let mover = it.mover.filter(|_| with_mover);
            Observation { state: it.state.wrapping_add(mover.map_or(0, fingerprint)), mover, ..*it }
        };
        let seen: Vec<Observation> = self.seen.iter().map(whole).collect();
        let history = part.history(Facet::Pieces { with_mover });
        let sequence =
            Sequence { part, history: &history, form: Form::Board, seen: &seen, ends_line: false };
        let attempt = sequence.attempt();
        let (index, last_agreed) = (attempt.line_up.agreed, attempt.line_up.step);
        let is_stray = |&index: &usize| !self.right.contains(&seen[index].state);
        let board = self.seen.get(index).and_then(|it| self.redraw(index, it.state));

        let mut verdict = sequence.judge(&attempt);
        // Many programs print the last board, whatever else they print.
        if let Some(board) = &board
            && index + 1 == seen.len()
            && is_stray(&index)
            && (last_agreed < run.length || index == 0)
        {
            let differences = |step| {
                board.iter().zip(run.picture(step, run.bounds)).filter(|it| *it.0 != it.1).count()
            };
            let to_end = differences(run.length);
            let next =
                if index == 0 { 0 } else { history.next_change(last_agreed).unwrap_or(run.length) };
            let (step, is_one_step) = match verdict {
                Verdict::Wrong(slip) if differences(slip.step) <= to_end => {
                    (slip.step, slip.is_one_step)
                }
                _ if differences(next) <= NEAR && differences(next) < to_end => (next, true),
                _ => (run.length, false),
            };
            verdict = Verdict::Wrong(Slip { index, last_agreed, step, is_one_step });
        }
        // A program that tries a run again and again varies it in ways that are neither part's.
        let starts_again = run.round.is_some()
            && wanted != Some(1)
            && index > 0
            && seen[index..].iter().any(|it| it.state == seen[0].state);
        let finding = match (verdict, board) {
            (Verdict::Wrong(_), _) if starts_again => {
                refuse(seen[index].line, "differs, but is of only one of several runs")
            }
            (Verdict::Right, _) => match (index..seen.len()).find(is_stray) {
                Some(late) => {
                    refuse(seen[late].line, "is wrong, but comes after the end of the run")
                }
                None if self.misfit > Some(last.line) && last_agreed < run.length => misfit?,
                None => wording::right_steps(&sequence, &attempt, "board"),
            },
            (Verdict::Wrong(slip), Some(signs)) => wording::wrong_step(
                part,
                attempt.pace,
                "board",
                slip,
                Shown::Board { signs, with_mover: with_mover || slip.step == 0 },
            ),
            (Verdict::Wrong(_), None) => refuse(seen[index].line, "is one of too many wrong ones"),
            (Verdict::Unclear(what), _) => refuse(seen[index].line, what),
        };
        Some(Finding { reach: seen.get(index).map_or(usize::MAX, |it| it.line), ..finding })
    }
}
