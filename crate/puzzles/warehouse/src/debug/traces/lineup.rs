//! Every way in which a list of sightings could line up with the moves, followed side by side.
//!
//! A reading ends at the first sighting that it cannot explain. The one that explains most is
//! taken to be how the program prints, so a trace is right if any reading survives.

use super::cadence::Cadence;
use super::run::{Facet, Run};
use std::rc::Rc;

/// One printed board, position or score.
#[derive(Clone)]
pub(super) struct Sighting {
    pub(super) facet: Facet,
    /// As [`Run::shows`] gives it.
    pub(super) value: u32,
    /// The step numbers printed above it and below it.
    pub(super) labels: [Option<usize>; 2],
    /// Whether it has a heading such as `Move <:` or `Step 7`.
    pub(super) has_heading: bool,
    /// Whether it has a heading such as `Initial state:`.
    pub(super) is_called_start: bool,
    pub(super) line: usize,
    pub(super) shown: Shown,
}

#[derive(Clone)]
pub(super) enum Shown {
    Cells(Rc<Vec<u8>>),
    /// Counted from 0.
    Position {
        x: i64,
        y: i64,
    },
    Score(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    /// The label on this side, plus `shift`, is the step.
    Numbered { side: usize, shift: isize },
    /// One sighting for each step from this one on.
    Every { first: usize },
    /// One sighting for each change. Repeats are let through.
    Changes,
}

/// In order of preference.
const PACES: [Pace; 10] = [
    Pace::Numbered { side: 0, shift: 0 },
    Pace::Numbered { side: 0, shift: 1 },
    Pace::Numbered { side: 0, shift: -1 },
    Pace::Numbered { side: 1, shift: 0 },
    Pace::Numbered { side: 1, shift: 1 },
    Pace::Numbered { side: 1, shift: -1 },
    Pace::Every { first: 1 },
    Pace::Every { first: 0 },
    Pace::Changes,
    Pace::Every { first: 2 },
];
/// The reading of a trace whose start has scrolled away. Its first step is found as it goes.
const MIDWAY: usize = 9;
/// How many figures after a wrong one are looked at, to tell whether it was the robot's.
pub(super) const AFTERMATH: usize = 32;
const MOST_STARTS: usize = 4_096;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Why {
    /// The sighting should show this step, and does not.
    Wrong(usize),
    /// The sighting has no step.
    Lost,
    /// The moves had run out.
    Overran,
    /// The moves had run out, and the program began again.
    Restarted,
}

#[derive(Clone)]
pub(super) struct End {
    pub(super) why: Why,
    pub(super) sighting: Sighting,
    /// How many sightings came before it.
    pub(super) index: usize,
    pub(super) is_repeat: bool,
    pub(super) lacks_heading: bool,
    /// Whether it has the step number of the sighting before, or none.
    pub(super) shares_label: bool,
}

#[derive(Clone)]
pub(super) struct Reading {
    pub(super) pace: Pace,
    /// The last step that agreed.
    pub(super) step: usize,
    /// How many sightings speak for this reading.
    pub(super) agreed: usize,
    /// How many of those showed something new.
    pub(super) changes: usize,
    pub(super) has_repeat: bool,
    pub(super) has_label: bool,
    pub(super) end: Option<End>,
    /// How many changes in a row have agreed again since the end, as when a wall makes good a slip.
    pub(super) rejoined: usize,
    /// How many boards were passed over as printed in mid-move.
    pub(super) extras: usize,
}

#[derive(Clone)]
pub(super) struct LineUp {
    pub(super) readings: Vec<Reading>,
    pub(super) seen: usize,
    pub(super) opening: Option<Sighting>,
    pub(super) cadence: Cadence,
    /// How many sightings, from the first, occur in the right run in order, and at which step
    /// the last of them does. This catches correct traces that skip steps without saying so.
    pub(super) in_order: (usize, usize),
    /// The same step with repeats let through, for as long as every sighting does occur.
    pub(super) recurs_at: Option<usize>,
    /// The index of the last sighting that showed something new.
    pub(super) changed_at: usize,
    /// The index of the first position that is more than a cell from the one before, or follows a gap.
    pub(super) leapt_at: usize,
    /// The steps at which the trace could have begun, were it cut off at the top.
    starts: Vec<usize>,
    /// The value of the last sighting, and whether it had a heading.
    previous: Option<(u32, bool)>,
    previous_labels: [Option<usize>; 2],
}

impl LineUp {
    pub(super) fn new() -> Self {
        let reading = |pace| Reading {
            pace,
            step: 0,
            agreed: 0,
            changes: 0,
            has_repeat: false,
            has_label: false,
            end: None,
            rejoined: 0,
            extras: 0,
        };
        Self {
            readings: PACES.map(reading).into(),
            seen: 0,
            opening: None,
            cadence: Cadence::default(),
            in_order: (0, 0),
            recurs_at: Some(0),
            changed_at: 0,
            leapt_at: usize::MAX,
            starts: Vec::new(),
            previous: None,
            previous_labels: [None; 2],
        }
    }

    /// Whether the sightings follow the run from its start.
    pub(super) fn is_alive(&self) -> bool {
        self.readings[..MIDWAY].iter().any(|reading| reading.end.is_none())
    }

    pub(super) fn previous_value(&self) -> Option<u32> {
        self.previous.map(|(value, _)| value)
    }

    /// The most changes that agreed under any reading.
    pub(super) fn changes(&self) -> usize {
        self.readings.iter().map(|reading| reading.changes).max().unwrap_or(0)
    }

    /// Whether no later sighting can change the conclusion.
    pub(super) fn is_settled(&self) -> bool {
        let is_past = |end: &End| end.index + 1 < self.seen;
        self.recurs_at.is_none()
            && self.cadence.is_settled()
            && self.readings.iter().all(|reading| reading.end.as_ref().is_some_and(is_past))
    }

    pub(super) fn see(&mut self, sighting: &Sighting, run: &Run) {
        let (index, shows) = (self.seen, |step| run.shows(sighting.facet, step));
        let is_repeat = self.previous.is_some_and(|(value, _)| value == sighting.value);
        let lacks_heading = self.previous.is_some_and(|(_, had)| had) && !sighting.has_heading;
        if let Some((value, _)) = self.previous.filter(|_| !is_repeat) {
            self.changed_at = index;
            let stride = value.abs_diff(sighting.value) as usize;
            if stride != 1 && stride != run.width {
                self.leapt_at = self.leapt_at.min(index);
            }
        }
        let fits =
            |&first: &usize| index + first <= run.last() && shows(index + first) == sighting.value;
        self.cadence.see(sighting, run);
        if index == 0 {
            self.opening = Some(sighting.clone());
            self.starts.extend((2..=run.last()).filter(fits).take(MOST_STARTS));
        }
        self.starts.retain(fits);
        if let Some(&first) = self.starts.first() {
            let midway = &mut self.readings[MIDWAY];
            (midway.pace, midway.step) = (Pace::Every { first }, first + index.saturating_sub(1));
        }
        for reading in &mut self.readings {
            let shares_label = matches!(reading.pace, Pace::Numbered { side, .. }
                if index > 0 && sighting.labels[side].is_none_or(|it| Some(it) == self.previous_labels[side]));
            if reading.end.is_some() {
                reading.pass_over_extra(sighting, index, shares_label, run);
                if let Pace::Every { first } = reading.pace {
                    let agrees = shows((index + first).min(run.last())) == sighting.value;
                    reading.rejoined =
                        if agrees { reading.rejoined + usize::from(!is_repeat) } else { 0 };
                }
            } else if let Err(why) = reading.see(sighting, index, run) {
                let is_done =
                    (reading.step..=run.last()).all(|it| shows(it) == shows(reading.step));
                let is_start = (0..=run.last().min(1)).any(|step| shows(step) == sighting.value);
                let has_moves_left =
                    matches!((reading.pace, why), (Pace::Every { .. }, Why::Wrong(_)));
                let is_restart = is_done && is_start && !has_moves_left && reading.changes > 1;
                // Once nothing more changes, a list of changes is over, and other numbers follow.
                let is_over = is_done
                    && reading.pace == Pace::Changes
                    && !matches!(sighting.shown, Shown::Cells(_));
                let why = match (is_restart, is_over) {
                    (true, _) => Why::Restarted,
                    (_, true) => Why::Overran,
                    _ => why,
                };
                let sighting = sighting.clone();
                reading.end =
                    Some(End { why, sighting, index, is_repeat, lacks_heading, shares_label });
                self.cadence.await_more();
            }
        }
        let next = |first| (first..=run.last()).find(|&step| shows(step) == sighting.value);
        if self.in_order.0 == index
            && let Some(step) = next((self.in_order.1 + usize::from(index > 0)).min(run.last()))
        {
            self.in_order = (index + 1, step);
        }
        self.recurs_at = self.recurs_at.and_then(next);
        self.previous = Some((sighting.value, sighting.has_heading));
        self.previous_labels = sighting.labels;
        self.seen = index.saturating_add(1);
    }
}

impl Reading {
    /// The reading of a trace with one sighting for each step from `first`, which is 0 or 1.
    pub(super) fn of_every(lineup: &LineUp, first: usize) -> &Self {
        let reading = lineup.readings.iter().find(|it| it.pace == Pace::Every { first });
        reading.expect("both are among the paces")
    }

    /// Takes up a reading that the last board ended, if this one shows that board to have been an
    /// extra: one printed in mid-move, or a second under one step number.
    fn pass_over_extra(
        &mut self,
        sighting: &Sighting,
        index: usize,
        shares_label: bool,
        run: &Run,
    ) {
        let is_board = matches!(sighting.shown, Shown::Cells(_));
        let Some(end) = self.end.as_ref().filter(|end| is_board && end.index + 1 == index) else {
            return;
        };
        let is_numbered =
            matches!(self.pace, Pace::Numbered { side, .. } if sighting.labels[side].is_some());
        let mut sighting = sighting.clone();
        match (self.pace, end.why) {
            (Pace::Numbered { side, .. }, _) if shares_label => {
                sighting.labels[side] = end.sighting.labels[side];
            }
            (Pace::Numbered { .. }, _) if end.shares_label => {}
            (Pace::Changes, Why::Wrong(step))
                if run.shows(sighting.facet, step) == sighting.value => {}
            _ => return,
        }
        match self.see(&sighting, index, run) {
            Ok(()) => (self.end, self.extras) = (None, self.extras + 1),
            // Of the boards under one number, the last is the result of the move.
            Err(why @ Why::Wrong(_)) if shares_label && is_numbered => {
                self.agreed = index;
                let (is_repeat, lacks_heading) = (false, false);
                self.end =
                    Some(End { why, sighting, index, is_repeat, lacks_heading, shares_label });
            }
            Err(_) => {}
        }
    }

    fn see(&mut self, sighting: &Sighting, index: usize, run: &Run) -> Result<(), Why> {
        let (last, shows) = (run.last(), |step| run.shows(sighting.facet, step));
        let held = shows(self.step);
        let (step, otherwise) = match self.pace {
            Pace::Every { first } if index + first > last => (last, Some(Why::Overran)),
            Pace::Every { first } => (index + first, None),
            Pace::Changes if sighting.value == held => (self.step, None),
            Pace::Changes if self.step == last => (last, Some(Why::Overran)),
            Pace::Changes => {
                ((self.step + 1..last).find(|&step| shows(step) != held).unwrap_or(last), None)
            }
            Pace::Numbered { side, shift } => match sighting.labels[side] {
                Some(label) if label <= last + 1 => {
                    let step = label.saturating_add_signed(shift).min(last);
                    self.has_label = true;
                    (step, (step <= self.step).then_some(Why::Lost))
                }
                Some(_) => return Err(Why::Lost),
                None => (if index == 0 { 0 } else { last }, Some(Why::Lost)),
            },
        };
        if shows(step) != sighting.value {
            return Err(otherwise.unwrap_or(if step == 0 { Why::Lost } else { Why::Wrong(step) }));
        }
        let is_new = sighting.value != held;
        // A repeat proves nothing about `Changes`, which would let a stuck robot through.
        if is_new || index == 0 || self.pace != Pace::Changes {
            self.agreed = index + 1;
        }
        self.changes += usize::from(is_new);
        self.has_repeat |= !is_new && index > 0;
        self.step = step;
        Ok(())
    }
}
