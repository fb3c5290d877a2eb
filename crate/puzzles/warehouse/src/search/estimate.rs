//! Lower bounds on the moves from a position to the win, and on those from the start to it.
//!
//! Each bound changes by at most one in a move, so the greatest of them does too.
//!
//! - Under the classic rule a move slides one box, so the slides of the best matching count.
//! - Under chains a move may slide every load, so only the target that is furthest from its nearest
//!   load counts.
//! - The projections count under either rule.

use super::floor::{FAR, Floor, Side};
use super::matching::Matching;
use super::position::Position;
use super::projection::Projection;
use crate::board::Rule;

pub(super) struct Estimator<'a> {
    floor: &'a Floor,
    matchings: Vec<Matching>,
    projections: Vec<Projection>,
    nearest: Vec<u16>,
}

impl<'a> Estimator<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        let is_matched = floor.start.rule == Rule::Classic;
        Self::with_matchings(floor, is_matched)
    }

    /// For a guide that need not be a bound: boxes are matched under chains as well.
    pub(super) fn with_matchings(floor: &'a Floor, is_matched: bool) -> Self {
        let can_match = !floor.has_containers && floor.ends[0].len() <= floor.ends[1].len();
        let count = usize::from(is_matched && can_match) * (1 + usize::from(floor.is_exact));
        let sides = [Side::Forward, Side::Backward].into_iter().take(count);
        let matchings = sides.map(|side| Matching::new(floor, side)).collect();
        Self { floor, matchings, projections: Vec::new(), nearest: Vec::new() }
    }

    /// These take some milliseconds to build, which most levels would not repay.
    pub(super) fn add_projections(&mut self) {
        self.projections.extend((0..2).filter_map(|axis| Projection::new(self.floor, axis)));
    }

    /// Under chains the projections leave the bound of a layout little to add. Without it, a state
    /// can be ranked before it is looked up.
    pub(super) fn is_projection_enough(&self) -> bool {
        self.floor.start.rule == Rule::Chains && self.floor.is_exact && self.projections.len() == 2
    }

    pub(super) fn bytes(&self) -> usize {
        self.projections.iter().map(Projection::bytes).sum()
    }

    pub(super) fn take_work(&mut self) -> usize {
        self.matchings.iter_mut().map(|matching| std::mem::take(&mut matching.work)).sum()
    }

    /// What the loads alone show of the moves that a side still needs. `FAR` if it can never end.
    pub(super) fn of_layout(&mut self, position: &Position, side: Side) -> u16 {
        if self.is_projection_enough() {
            return 0;
        }
        match self.matchings.get_mut(side as usize) {
            Some(matching) => matching.slides(position),
            None if side == Side::Backward && !self.floor.is_exact => 0,
            None => self.nearest(position, side).iter().copied().max().unwrap_or(0),
        }
    }

    /// No bound, but it tells a layout with one end bare from a layout with many.
    pub(super) fn guide(&mut self, position: &Position, side: Side) -> u16 {
        if !self.matchings.is_empty() {
            return self.of_layout(position, side);
        }
        let nearest = self.nearest(position, side);
        let total = nearest.iter().fold(0, |total: u16, &slides| total.saturating_add(slides));
        if nearest.contains(&FAR) { FAR } else { total.min(FAR - 1) }
    }

    /// For each end, the slides from the nearest load. It is just `FAR` if too few loads are of use.
    fn nearest(&mut self, position: &Position, side: Side) -> &[u16] {
        let count = self.floor.ends[side as usize].len();
        self.nearest.clear();
        self.nearest.resize(count, FAR);
        let mut supply = 0;
        for place in position.loads() {
            let mut in_range = 0;
            for (nearest, &slides) in self.nearest.iter_mut().zip(self.floor.distances(side, place))
            {
                *nearest = slides.min(*nearest);
                in_range += usize::from(slides != FAR);
            }
            supply += in_range.min(1 + usize::from(self.floor.places[place].is_container));
        }
        if supply < count { &[FAR] } else { &self.nearest }
    }

    /// Both sides' bounds, given those of the layout. `None` if `side` can never end.
    #[inline]
    pub(super) fn of_position(
        &self,
        position: &Position,
        robot: u16,
        side: Side,
        of_layout: [u16; 2],
    ) -> Option<[u32; 2]> {
        let mut sum = [0; 2];
        for projection in &self.projections {
            let moves = projection.moves(position, robot, side)?;
            sum = [sum[0] + moves[0], sum[1] + moves[1]];
        }
        Some([0, 1].map(|side| sum[side].max(of_layout[side].into())))
    }
}
