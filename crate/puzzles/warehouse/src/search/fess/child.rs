//! One haul of the position that is being expanded, as guides and advisers see it.

use super::hauls::{Arrival, Haul};
use super::obstacles::Clutter;
use super::score::Score;

/// An *errand* is a concern of a guide's own, which is no feature. A lower rank serves it better.
const ERRANDS: usize = 2;
pub(super) const NO_ERRAND: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) haul: Haul,
    pub(super) clutter: Clutter,
    /// The walls would let the box come back.
    pub(super) is_reversible: bool,
    /// The box was shutting the robot out of an area.
    pub(super) opens_a_door: bool,
    /// These two are for the guide to set.
    pub(super) score: Score,
    pub(super) errands: [u32; ERRANDS],
}

impl Child {
    #[inline]
    pub(super) fn new(arrival: &Arrival, is_reversible: bool, opens_a_door: bool) -> Self {
        let (&Arrival { haul, clutter, .. }, errands) = (arrival, [NO_ERRAND; ERRANDS]);
        Self { haul, clutter, is_reversible, opens_a_door, score: Score::WORST, errands }
    }
}
