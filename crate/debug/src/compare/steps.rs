//! Lines up a sequence of boards, positions or scores with the steps of the right run.
//!
//! The sequence is right if any pace explains all of it. Otherwise the pace that gets furthest is
//! taken for the program's, but only with evidence that it is.

use super::part::Part;
use crate::matching::{Due, History, How, LineUp};
use gridyard_core::geometry::Point;

/// How many observations after a wrong one are looked at.
const AFTERMATH: usize = 8;
/// How many it may take to tell a program's pace when the wrong one comes early.
pub(super) const OPENING: usize = 256;
/// This many changes do not agree by chance. Positions can be read in many ways, so they need more.
const EVIDENCE: usize = 4;
const PROOF: usize = 8;
/// A wrong mover that is lined up meets the right one at least once in this many steps.
const MEETING_GAP: usize = 16;
/// How many places in the run are tried for a first board that occurs in several.
const MOST_TOPS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Observation {
    pub(super) state: u64,
    pub(super) mover: Option<Point>,
    /// The step numbers printed before it and after it.
    pub(super) labels: [Option<usize>; 2],
    pub(super) line: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Board,
    Position,
    Score,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    /// The label on this side, plus `shift`, is the step.
    Numbered { side: usize, shift: isize },
    /// One for each step, from this one on.
    Every { first: usize },
    /// One for each change after this step. Repeats are let through.
    Changes { from: usize },
    /// Any steps, in order. Only boards are distinct enough for that.
    Skipping,
}

#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub(super) pace: Pace,
    pub(super) line_up: LineUp,
    /// How many observations speak for it. Trailing repeats say nothing for a pace of changes.
    reach: usize,
    /// Whether the way that the mover follows the input's steps shows the pace.
    pub(super) is_proved: bool,
    is_whole: bool,
    /// See [`Sequence::meetings`].
    meetings: usize,
}

pub(super) enum Verdict {
    /// All agree, or all up to the end of the run.
    Right,
    Wrong(Slip),
    /// Why the first observation that differs can be neither passed nor blamed.
    Unclear(&'static str),
}

#[derive(Clone, Copy)]
pub(crate) struct Slip {
    /// Of the wrong observation.
    pub(super) index: usize,
    pub(super) last_agreed: usize,
    /// The step that it should show.
    pub(super) step: usize,
    /// Whether one step, and no more, led from the last right observation to it.
    pub(super) is_one_step: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Sequence<'a> {
    pub(super) part: &'a Part,
    pub(super) history: &'a History,
    pub(super) form: Form,
    /// Never empty.
    pub(super) seen: &'a [Observation],
    /// Whether these are positions that end their lines, as the last of several figures would.
    pub(super) ends_line: bool,
}

impl Attempt {
    /// Greater for the likelier of two readings.
    pub(super) fn rank(&self) -> (bool, bool, usize, usize, usize) {
        (self.is_whole, self.is_proved, self.line_up.changes, self.meetings, self.reach)
    }
}

impl Sequence<'_> {
    /// The likeliest pace.
    pub(super) fn attempt(&self) -> Attempt {
        let has_labels = |&side: &usize| self.seen.iter().any(|it| it.labels[side].is_some());
        let shifted = |side| [0, 1, -1].map(|shift| Pace::Numbered { side, shift });
        let mut paces: Vec<Pace> = (0..2).filter(has_labels).flat_map(shifted).collect();
        let first = usize::from(self.seen.len() != self.history.last() + 1);
        paces.extend([first, 1 - first].map(|first| Pace::Every { first }));
        // A led mover often rests, so a line for each step is not one for each change.
        if !(self.form == Form::Position && self.is_one_for_each() && self.part.figure_count() > 1)
        {
            paces.push(Pace::Changes { from: 0 });
        }
        if self.form == Form::Board {
            // The top of a long trace may have scrolled away.
            let is_top = |&step: &usize| {
                self.seen.len() > 1 && self.history.states[step] == self.seen[0].state
            };
            let tops = self.history.changes().filter(is_top).take(MOST_TOPS);
            paces.extend(tops.map(|from| Pace::Changes { from }).chain([Pace::Skipping]));
        }
        let attempts = paces.into_iter().map(|pace| self.follow(pace)).rev();
        let attempts = attempts.filter(|it| match it.pace {
            Pace::Skipping => it.is_whole,
            Pace::Changes { from } if from > 0 => it.is_whole || it.line_up.changes >= EVIDENCE,
            _ => true,
        });
        let likeliest = attempts
            .max_by_key(|it| (it.is_proved, it.is_whole, (!it.is_whole).then(|| it.rank())));
        likeliest.expect("some paces are always tried")
    }

    fn follow(&self, pace: Pace) -> Attempt {
        let history = self.history;
        let from = if let Pace::Changes { from } = pace { from } else { 0 };
        let (mut line_up, mut reach) = (LineUp { step: from, ..LineUp::default() }, 0);
        for (index, &Observation { state, labels, .. }) in self.seen.iter().enumerate() {
            let (now, changes) = (line_up.step, line_up.changes);
            let showing = |step: usize| Some(step).filter(|&it| history.states[it] == state);
            let due = match pace {
                Pace::Every { first } => Some(Due::Step(first + index)),
                Pace::Changes { .. } => Some(Due::NextChange),
                Pace::Skipping => history.find(state, now).map(Due::Step),
                // The start and the end are often printed with no number, or under some other.
                Pace::Numbered { side, shift } => {
                    let label = labels[side].map(|it| it.saturating_add_signed(shift));
                    let label = label.filter(|it| (now..=history.last() + 1).contains(it));
                    let step = showing(0).filter(|_| index == 0).or(label);
                    step.or(showing(now)).or(showing(history.last())).map(Due::Step)
                }
            };
            if !due.is_some_and(|due| line_up.see(history, state, due)) {
                break;
            }
            let counts_repeats = matches!(pace, Pace::Every { .. } | Pace::Numbered { .. });
            if counts_repeats || line_up.changes > changes || index == 0 {
                reach = index + 1;
            }
        }
        // Even a print before and after each step repeats a state only so often.
        let idle = history.next_change(line_up.step).map(|next| next - line_up.step);
        let is_stuck = line_up.changes == 0 && self.is_one_for_each();
        if idle.is_some_and(|idle| is_stuck || line_up.agreed > reach + 2 * idle + 1) {
            line_up.agreed = reach;
        }
        let (is_whole, meetings) =
            (line_up.agreed == self.seen.len(), self.meetings(pace, line_up));
        let is_proved = meetings > 0
            || matches!(pace, Pace::Every { first } if self.is_in_step(first, line_up.agreed));
        Attempt { pace, line_up, reach, is_proved, is_whole, meetings }
    }

    /// A mover that other figures lead keeps coming back to the right cell, however wrong its
    /// rules. Given a position for each step, this is how often, or 0 if it may be by chance.
    fn meetings(&self, pace: Pace, line_up: LineUp) -> usize {
        let (Pace::Every { first }, states) = (pace, &self.history.states) else { return 0 };
        let is_likely = first + self.seen.len() == states.len()
            || line_up.changes >= EVIDENCE
            || line_up.agreed == self.seen.len();
        if !(is_likely && self.ends_line && self.is_one_for_each() && self.part.figure_count() > 1)
        {
            return 0;
        }
        let pairs = self.seen.iter().zip(&states[first..]);
        let count = pairs.filter(|&(it, &right)| it.state == right && right != states[0]).count();
        if count >= PROOF.max(self.seen.len() / MEETING_GAP) { count } else { 0 }
    }

    /// However wrong its rules, a program answers each kind of step by going one way or by standing
    /// still. Its mover fits the input's steps like that only when the two are lined up, which
    /// places a fault that comes too early for any agreement to have built up.
    fn is_in_step(&self, first: usize, agreed: usize) -> bool {
        let (run, seen) = (&self.part.run, self.seen);
        // A board is known for what it is, but positions must set out from the start.
        let start = self.part.start.filter(|_| self.form == Form::Position);
        // A trace that stops early may end by printing its last state again.
        let ends_twice =
            matches!(seen, [.., a, b] if a.state == b.state) && agreed + 1 == seen.len();
        if !run.lists_steps || ends_twice {
            return false;
        }
        let (mut ways, mut support) = (Vec::<(String, Point)>::new(), 0);
        let mut previous = start;
        for (step, it) in (first..=run.length).zip(seen).take(horizon(agreed)) {
            let Some(to) = it.mover else { return false };
            let Some(from) = previous.replace(to).filter(|&from| from != to) else { continue };
            let way = (run.label(step), Point { x: to.x - from.x, y: to.y - from.y });
            match ways.iter().find(|known| known.0 == way.0 || known.1 == way.1) {
                Some(known) if *known == way => support += 1,
                None if step > 0 && distance(from, to) == 1 => ways.push(way),
                _ => return false,
            }
        }
        support >= PROOF && ways.len() > 1
    }

    pub(super) fn judge(&self, attempt: &Attempt) -> Verdict {
        let (history, seen) = (self.history, self.seen);
        let LineUp { step: last_agreed, agreed: index, changes, divergence } = attempt.line_up;
        let Some(wrong) = seen.get(index) else { return Verdict::Right };
        let is_over = changes > 0 && history.next_change(last_agreed).is_none();
        let step = divergence.filter(|it| it.how != How::Extra).map(|it| it.step);
        if is_over && step.is_none_or(|step| step <= last_agreed) {
            return Verdict::Right;
        }
        let Some(step) = step else { return Verdict::Unclear("fits no step") };
        let is_stray = history.find(wrong.state, 0).is_none();
        if self.form == Form::Board && self.is_half_done(index, last_agreed) {
            return Verdict::Unclear("is wrong, unless it was printed in the middle of a step");
        }

        let is_numbered = matches!(attempt.pace, Pace::Numbered { .. });
        let is_by_change = matches!(attempt.pace, Pace::Changes { .. });
        let has_evidence = match self.form {
            _ if attempt.is_proved => true,
            Form::Board
                if is_stray && (is_numbered || changes >= EVIDENCE || self.is_one_for_each()) =>
            {
                true
            }
            Form::Board => {
                is_numbered && changes >= 2 || (is_stray || index > 0) && self.walks(index)
            }
            // Some steps may be printed in other words.
            Form::Position if self.follow(Pace::Skipping).is_whole => false,
            // This walk leaps by itself. A cell that it cannot stand on may be only one that is tried.
            Form::Position if self.part.run.round.is_some() => {
                let sign = |cell: Point| self.part.run.signs(0, cell.into())[0];
                changes >= PROOF
                    && wrong.mover.is_some_and(|cell| self.part.run.tiles[0].has(sign(cell)))
            }
            Form::Position => {
                changes >= if self.is_one_for_each() { EVIDENCE } else { PROOF }
                    && (self.part.run.lists_steps || !is_by_change)
                    && self.walks(index)
            }
            Form::Score => changes >= EVIDENCE && !is_by_change,
        };
        if !has_evidence {
            return Verdict::Unclear("is not the next one, and its step cannot be told");
        }
        // Until a step that changes nothing has been printed, the program may be leaving those out.
        let has_repeat = seen[..index].windows(2).any(|two| two[0].state == two[1].state);
        let is_counted =
            attempt.is_proved || is_numbered || has_repeat || step == 0 || self.is_one_for_each();
        let step = if is_counted { step } else { history.next_change(last_agreed).unwrap_or(step) };
        Verdict::Wrong(Slip { index, last_agreed, step, is_one_step: !is_numbered })
    }

    /// Whether this board has the mover of the one before or after, and that one is the next change.
    fn is_half_done(&self, index: usize, last_agreed: usize) -> bool {
        let (states, due) = (&self.history.states, self.history.next_change(last_agreed));
        let ([wrong, next, ..], Some(due)) = (&self.seen[index..], due) else { return false };
        let before = self.part.run.mover(last_agreed).map(|(cell, _)| cell);
        let is_between = [before, next.mover, None].contains(&wrong.mover);
        ![states[last_agreed], states[due]].contains(&wrong.state)
            && next.state == states[due]
            && is_between
    }

    fn is_one_for_each(&self) -> bool {
        (self.history.last()..=self.history.last() + 1).contains(&self.seen.len())
    }

    /// Whether the mover goes a step at a time, up to this observation and on from it. Other
    /// cells leap, such as a target, and so does a search that keeps starting over.
    fn walks(&self, index: usize) -> bool {
        let start = self.part.start.filter(|_| index == 0);
        let cells: Option<Vec<Point>> = self.seen.iter().map(|it| it.mover).collect();
        let Some(cells) = cells else { return false };
        let cells: Vec<Point> = start.into_iter().chain(cells).collect();
        let longest = if self.part.has_map() { 1 } else { 2 };
        let mut leaps = (1..cells.len()).filter(|&it| distance(cells[it - 1], cells[it]) > longest);
        let is_followed =
            index + 2 < self.seen.len() || self.form == Form::Board && self.is_one_for_each();
        is_followed
            && leaps.next().is_none_or(|it| it > index + AFTERMATH)
            && leaps.next().is_none()
    }
}

/// How many observations it takes to place the wrong one with this index.
pub(super) fn horizon(index: usize) -> usize {
    if index < OPENING / 8 { OPENING } else { index + AFTERMATH }
}

pub(super) fn distance(from: Point, to: Point) -> u32 {
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
}
