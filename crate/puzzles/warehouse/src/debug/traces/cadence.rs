//! Whether a trace has one sighting for each move, judged without the right run.
//!
//! However wrong its rules, a program answers each kind of move by going one way or by standing
//! still. Its steps fit the list of moves like that only when the two are lined up, which places a
//! fault that comes too early for any agreement to have built up.

use super::lineup::{Shown, Sighting};
use super::run::Run;
use crate::board::{Move, ROBOT, is_load};

/// This many steps do not all fit by chance.
const PROOF: usize = 8;
/// How many sightings are looked at before the question is given up.
const PATIENCE: usize = 512;

type Shift = (i64, i64);

/// One guess at the step that the first sighting shows.
#[derive(Clone, Default)]
struct Fit {
    /// The way that each kind of move has been seen to go.
    ways: [Option<Shift>; 4],
    /// How many steps went the same way as an earlier one of their kind.
    support: usize,
    is_broken: bool,
}

#[derive(Clone, Default)]
pub(super) struct Cadence {
    /// For a first sighting of the start, and of move 1.
    fits: [Fit; 2],
    previous: Option<Sighting>,
    seen: usize,
    /// How many steps there have been since the last call of `await_more`.
    fresh_steps: usize,
    patience_from: usize,
    /// Whether the robot stood still when the right one moved, or the reverse, under each fit.
    pub(super) stops_differ: [bool; 2],
}

impl Cadence {
    pub(super) fn see(&mut self, sighting: &Sighting, run: &Run) {
        let index = self.seen;
        self.seen = index.saturating_add(1);
        if self.is_broken() {
            return;
        }
        let Some(previous) = self.previous.replace(sighting.clone()) else { return };
        let shift = shift(&previous.shown, &sighting.shown, run.width);
        self.fresh_steps += usize::from(shift != (0, 0));
        for (first, fit) in self.fits.iter_mut().enumerate() {
            match run.moves.get(index + first - 1) {
                Some(&step) => {
                    fit.see(step, shift);
                    self.stops_differ[first] |= run.is_idle(index + first) != (shift == (0, 0));
                }
                // The last board is often printed once more, and another run may follow it.
                None => fit.is_broken |= shift != (0, 0) && fit.support < PROOF,
            }
        }
    }

    pub(super) fn is_broken(&self) -> bool {
        self.fits.iter().all(|fit| fit.is_broken)
    }

    /// Asks for more steps before [`Self::is_settled`]. A blocked move that was left out breaks
    /// the fit only in the steps after it.
    pub(super) fn await_more(&mut self) {
        (self.fresh_steps, self.patience_from) = (0, self.seen);
    }

    pub(super) fn is_settled(&self) -> bool {
        let is_walk = matches!(self.previous, Some(Sighting { shown: Shown::Position { .. }, .. }));
        let is_decided = |first: usize| {
            let fit = &self.fits[first];
            fit.is_broken || fit.support >= 2 * PROOF && (self.stops_differ[first] || !is_walk)
        };
        self.is_broken()
            || self.fresh_steps >= PROOF / 2 && (0..2).all(is_decided)
            || self.seen - self.patience_from > PATIENCE
    }

    /// The steps that the first sighting may show, if there is one for each move: 0, 1 or either.
    /// A short trace has too few steps to prove it, but may have exactly as many as there are moves.
    pub(super) fn firsts(&self, run: &Run) -> Vec<usize> {
        let is_whole = |first| self.seen + first == run.last() + 1 || self.seen == run.last();
        let holds = |&first: &usize| {
            let fit = &self.fits[first];
            !fit.is_broken && (fit.support >= PROOF || self.seen > 2 && is_whole(first))
        };
        (0..2).filter(holds).collect()
    }

    /// Whether the steps alone show it, with no help from their count.
    pub(super) fn is_proved(&self, first: usize) -> bool {
        self.fits[first].support >= PROOF
    }

    /// The way that the program goes on `step`, if that was seen.
    pub(super) fn way(&self, first: usize, step: Move) -> Option<Shift> {
        self.fits[first].ways[kind(step)]
    }
}

impl Fit {
    fn see(&mut self, step: Move, shift: Shift) {
        match self.ways[kind(step)] {
            _ if shift == (0, 0) => {}
            Some(way) if way == shift => self.support += 1,
            None if shift.0.abs() + shift.1.abs() == 1 => self.ways[kind(step)] = Some(shift),
            _ => self.is_broken = true,
        }
    }
}

/// How the robot moved. Where it is not shown, the way that the boxes went.
fn shift(from: &Shown, to: &Shown, width: usize) -> Shift {
    let place = |index: usize| ((index % width) as i64, (index / width) as i64);
    let minus = |(x, y): Shift, (left, top): Shift| (x - left, y - top);
    match (from, to) {
        (Shown::Cells(from), Shown::Cells(to)) => {
            if let [Some(from), Some(to)] = [from, to].map(|cells| memchr::memchr(ROBOT, cells)) {
                return minus(place(to), place(from));
            }
            let [from, to] = [from, to].map(|cells| {
                let loads = (0..cells.len()).filter(|&index| is_load(cells[index])).map(place);
                loads.fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y))
            });
            let (x, y) = minus(to, from);
            (x.signum(), y.signum())
        }
        (&Shown::Position { x: left, y: top }, &Shown::Position { x, y }) => {
            minus((x, y), (left, top))
        }
        (&Shown::Score(from), &Shown::Score(to)) => match to as i64 - from as i64 {
            gain if gain % 100 == 0 => (0, gain.signum()),
            gain => (gain.signum(), 0),
        },
        _ => (0, 0),
    }
}

fn kind(step: Move) -> usize {
    Move::ALL.iter().position(|&known| known == step).unwrap_or_default()
}
