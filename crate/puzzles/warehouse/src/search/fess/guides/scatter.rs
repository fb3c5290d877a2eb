//! The guide that loosens a crowded position: it opens the floor, and takes the boxes far from where
//! they began. A search from the other side has an easier time getting there.

use super::unpack::mean_distances;
use super::{Guide, Style};
use crate::search::fess::advisers::Adviser;
use crate::search::fess::child::Child;
use crate::search::fess::score::{Score, WORST_TIE};
use crate::search::floor::{Floor, Side};
use crate::search::position::Position;

pub(in crate::search::fess) struct Scatter {
    /// For each place, its mean distance from where this side's boxes began.
    from_roots: Vec<u32>,
}

impl Scatter {
    pub(in crate::search::fess) fn new(floor: &Floor, side: Side) -> Self {
        Self { from_roots: mean_distances(floor, side.opposite()) }
    }
}

impl Guide for Scatter {
    fn style(&self) -> Style {
        Style {
            cell_features: &[0, 1],
            advisers: &[Adviser::Score],
            is_weighted: true,
            starts_brief: false,
        }
    }

    fn rate(&mut self, rest: &Position, children: &mut [Child]) {
        let spread: u32 = rest.loads().map(|place| self.from_roots[place]).sum();
        for child in children {
            let (clutter, away) =
                (child.clutter, self.from_roots[rest.floor.place_of(child.haul.to)]);
            let features = [clutter.areas, clutter.blocked_loops, 0, 0, 0];
            child.score = Score::new(features, WORST_TIE.saturating_sub(spread + away));
        }
    }

    fn take_work(&mut self) -> usize {
        0
    }
}
