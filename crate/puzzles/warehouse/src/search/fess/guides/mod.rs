//! A *guide* says what an attempt is after: it scores positions, and names the advisers.

mod approach;
mod hotspots;
mod pack;
mod plan;
mod scatter;
mod unpack;

pub(super) use approach::{Approach, Pace};
pub(super) use hotspots::Hotspots;
pub(super) use pack::Pack;
pub(super) use plan::Plan;
pub(super) use scatter::Scatter;
pub(super) use unpack::{Taste, Unpack};

use super::advisers::Adviser;
use super::child::Child;
use super::hauls::{Haul, Hauler};
use super::score::Score;
use crate::search::position::Position;

pub(super) struct Style {
    /// The features that tell one cell of the agenda from another.
    pub(super) cell_features: &'static [usize],
    pub(super) advisers: &'static [Adviser],
    /// If not, a cell goes by score alone.
    pub(super) is_weighted: bool,
    /// Whether a position first lists only enough hauls to go on with.
    pub(super) starts_brief: bool,
}

pub(super) trait Guide {
    fn style(&self) -> Style;

    /// Starts on a position. `line` has the hauls that led to it, from the last.
    fn enter(&mut self, _hauler: &Hauler, _line: &mut dyn Iterator<Item = Haul>) {}

    /// Scores the hauls of one box, which `rest` lacks. The first leaves it where it is.
    fn rate(&mut self, rest: &Position, children: &mut [Child]);

    /// A last look at all the children of a position with this score.
    fn narrow(&mut self, _score: Score, _children: &mut Vec<Child>) {}

    /// Whether the position that was last entered ends the attempt.
    fn is_content(&self) -> bool {
        false
    }

    fn take_work(&mut self) -> usize;
}
