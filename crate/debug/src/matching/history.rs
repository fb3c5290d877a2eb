//! One facet of the right run, kept as one number a step.
//!
//! The fingerprint of a set of cells is the wrapping sum of its cells' own, so it follows a change
//! at the cost of that change.

use super::right_run::RightRun;
use crate::hashing::hash;
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;

/// What is seen of each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facet {
    /// The cells that hold one of these signs, the mover's among them, by [`fingerprint`].
    Cells(&'static str),
    /// The mover's cell, by [`fingerprint`]. Its history ends where it leaves the bounds.
    Mover,
    /// Each piece by [`signed_fingerprint`], and perhaps the mover by [`fingerprint`].
    Pieces { with_mover: bool },
    /// The score itself.
    Score,
}

#[inline]
pub fn fingerprint(Point { x, y }: Point) -> u64 {
    hash(u64::from(x as u32) << 32 | u64::from(y as u32))
}

#[inline]
pub fn signed_fingerprint(cell: Point, sign: u8) -> u64 {
    hash(fingerprint(cell) ^ u64::from(sign))
}

pub struct History {
    /// By step, from the start. Never empty.
    pub states: Vec<u64>,
}

impl History {
    /// Replays the run, as far as step `most_steps`.
    pub fn of(run: &RightRun, facet: Facet, most_steps: usize) -> Self {
        let steps = 0..=run.length.min(most_steps);
        let mut states: Vec<u64> = match facet {
            Facet::Score => steps.map(|step| run.score(step)).collect(),
            Facet::Mover => steps.map_while(|step| Some(fingerprint(run.mover(step)?.0))).collect(),
            Facet::Cells(signs) => {
                let holds = |sign| signs.as_bytes().contains(&sign);
                let of_cell = |cell, sign| if holds(sign) { fingerprint(cell) } else { 0 };
                let mut board = Board::new(run);
                let state = |step| {
                    let sum = board.advance(step, &of_cell);
                    let mover = run.mover(step).filter(|&(cell, _)| !holds(board.sign(cell)));
                    sum.wrapping_add(mover.map_or(0, |(cell, sign)| of_cell(cell, sign)))
                };
                steps.map(state).collect()
            }
            Facet::Pieces { with_mover } => {
                let of_cell = |cell, sign| match run.role(sign) {
                    Some(Role::Piece) => signed_fingerprint(cell, sign),
                    _ => 0,
                };
                let mut board = Board::new(run);
                let state = |step| {
                    let mover = run.mover(step).filter(|_| with_mover);
                    let mover = mover.map_or(0, |(cell, _)| fingerprint(cell));
                    board.advance(step, &of_cell).wrapping_add(mover)
                };
                steps.map(state).collect()
            }
        };
        states.resize(states.len().max(1), 0);
        Self { states }
    }

    /// The number of the last step.
    pub fn last(&self) -> usize {
        self.states.len() - 1
    }

    /// The first step after this one that changes anything.
    pub fn next_change(&self, step: usize) -> Option<usize> {
        (step + 1..=self.last()).find(|&later| self.states[later] != self.states[step])
    }

    /// Every step that changes anything.
    pub fn changes(&self) -> impl Iterator<Item = usize> {
        (1..=self.last()).filter(|&step| self.states[step] != self.states[step - 1])
    }

    /// The first step, from this one on, that has this state.
    pub fn find(&self, state: u64, from: usize) -> Option<usize> {
        (from..=self.last()).find(|&step| self.states[step] == state)
    }
}

/// The signs within the bounds, and a sum over them.
struct Board<'a> {
    run: &'a RightRun,
    signs: Vec<u8>,
    sum: u64,
}

impl<'a> Board<'a> {
    fn new(run: &'a RightRun) -> Self {
        let signs = vec![0; run.bounds.width as usize * run.bounds.height as usize];
        Self { run, signs, sum: 0 }
    }

    fn index(&self, Point { x, y }: Point) -> usize {
        let bounds = self.run.bounds;
        (y - bounds.y) as usize * bounds.width as usize + (x - bounds.x) as usize
    }

    fn sign(&self, cell: Point) -> u8 {
        self.signs[self.index(cell)]
    }

    /// Takes the next step, and gives the new sum.
    fn advance(&mut self, step: usize, of_cell: &dyn Fn(Point, u8) -> u64) -> u64 {
        let area = if step == 0 { Some(self.run.bounds) } else { self.run.touched(step) };
        let Some(area) = area else { return self.sum };
        for (cell, new) in area.points().zip(self.run.signs(step, area)) {
            let index = self.index(cell);
            let old = std::mem::replace(&mut self.signs[index], new);
            if old != new {
                self.sum =
                    self.sum.wrapping_sub(of_cell(cell, old)).wrapping_add(of_cell(cell, new));
            }
        }
        self.sum
    }
}
