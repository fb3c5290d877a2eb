//! The few hauls of a position that are worth trying first. Each adviser has one concern, and
//! names the best haul that serves it.

use super::child::{Child, NO_ERRAND};
use super::score::Score;

#[derive(Clone, Copy)]
pub(super) enum Adviser {
    /// Improves this feature, with no loss in the first.
    Feature(usize),
    /// Moves a box that shuts the robot out of an area, with no loss in the first feature.
    Door,
    /// Improves the score in any way.
    Score,
    /// Ranks lowest in this errand of the guide's own.
    Errand(usize),
}

impl Adviser {
    /// The place among `children` of its choice.
    pub(super) fn choose(self, parent: Score, children: &[Child]) -> Option<usize> {
        let mut best = (None, (NO_ERRAND, Score::WORST));
        for (at, child) in children.iter().enumerate() {
            let keeps_progress = child.score.feature(0) <= parent.feature(0);
            let rank = match self {
                Self::Feature(it)
                    if keeps_progress && child.score.feature(it) < parent.feature(it) =>
                {
                    0
                }
                Self::Door if keeps_progress && child.opens_a_door => 0,
                Self::Score if child.score < parent => 0,
                Self::Errand(it) if child.errands[it] != NO_ERRAND => child.errands[it],
                _ => continue,
            };
            if (rank, child.score) < best.1 {
                best = (Some(at), (rank, child.score));
            }
        }
        best.0
    }
}
