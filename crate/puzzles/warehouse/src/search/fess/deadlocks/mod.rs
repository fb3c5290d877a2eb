//! The proofs that a position is lost, for one side of the search. They outlast each attempt.
//!
//! A side's *ends* are the cells that its boxes must get to: the targets, or the boxes' first cells.

mod fences;
mod fixed;
mod patterns;
mod trial;

use super::hauls::Hauler;
use super::obstacles::Sides;
use crate::board::FLOOR;
use crate::search::floor::{Floor, Side};
use fences::Fences;
use fixed::FixedBoxes;
use patterns::Patterns;

pub(super) struct Deadlocks<'a> {
    fixed: FixedBoxes<'a>,
    fences: Fences<'a>,
    patterns: Patterns,
}

impl<'a> Deadlocks<'a> {
    pub(super) fn new(floor: &'a Floor, side: Side) -> Self {
        Self {
            fixed: FixedBoxes::new(floor, side),
            fences: Fences::new(floor, side),
            patterns: Patterns::new(floor),
        }
    }

    /// The quick test, which needs no walk.
    pub(super) fn is_known(&mut self, hauler: &Hauler, robot: u16) -> bool {
        let is_bare = |end: u16| hauler.position.tiles()[usize::from(end)] == FLOOR;
        self.patterns.has_match(&hauler.position, robot, is_bare)
    }

    /// Every test. The robot must have been placed.
    pub(super) fn is_lost(&mut self, hauler: &Hauler, robot: u16) -> bool {
        self.is_known(hauler, robot)
            || self.fixed.is_lost(hauler)
            || self.fences.is_lost(hauler, robot, &mut self.patterns)
    }

    /// For each place, the sides from which a box there can still get to an end, in the position
    /// that last passed [`Self::is_lost`].
    pub(super) fn live(&self) -> &[Sides] {
        &self.fixed.routes().sides
    }

    #[cfg(test)]
    pub(super) fn each_verdict(
        &mut self,
        hauler: &Hauler,
        robot: u16,
    ) -> [(&'static str, bool); 3] {
        let is_known = self.is_known(hauler, robot);
        let is_fenced = !is_known && self.fences.is_lost(hauler, robot, &mut self.patterns);
        [("patterns", is_known), ("fences", is_fenced), ("fixed", self.fixed.is_lost(hauler))]
    }

    pub(super) fn take_work(&mut self) -> usize {
        self.fixed.take_work() + self.fences.take_work() + std::mem::take(&mut self.patterns.work)
    }
}
