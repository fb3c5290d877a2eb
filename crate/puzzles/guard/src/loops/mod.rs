//! Whether one more obstacle makes a loop, in constant time for each.
//!
//! A *state* is a cell and a facing. On the map as given each state has one successor, so the
//! states make a forest, whose roots leave the map. (A cycle is cut open, and becomes a tree too.)
//! Numbered in depth-first preorder, all the states whose walks pass a given one are an interval.
//!
//! A new obstacle changes just four states: those that face it. So the guard's new walk is pieces
//! of old ones, and from one bump into the obstacle to the next is four interval tests. Of the
//! intervals that hold the guard, the innermost is passed first. A second bump on the same side is
//! a loop, so five pieces settle it.
//!
//! Only *nodes* are stored: the states just before and just after a turn, and those about to leave.
//! Any other state is found from its rank among the nodes, in an order that follows each straight
//! line. The memory is thus 16 bytes a node, and under a byte a cell.

mod forest;
mod nodes;
mod numbering;

use crate::route::{Route, Visit};
use forest::Forest;
use gridyard_core::geometry::Point;
use gridyard_kit::{Facing, FacingPlaces, Map};
use nodes::NodeSet;
use numbering::{Numbering, Span};

/// The cells where one more obstacle makes a loop, in the order of the guard's `route`. A guard
/// who never leaves has none.
pub(crate) fn looping_obstacles(map: &Map, route: &Route) -> Vec<Point> {
    let (finder, mut looping) = (LoopFinder::new(map), Vec::new());
    route.for_each_first_visit(map, |visit| {
        looping
            .extend((route.loop_start.is_none() && finder.makes_loop(visit)).then_some(visit.cell))
    });
    looping
}

pub(crate) struct LoopFinder {
    places: FacingPlaces,
    nodes: NodeSet,
    /// These two are as in [`Numbering`].
    spans: Vec<Span>,
    cycles: Vec<(u32, u32)>,
}

impl LoopFinder {
    pub(crate) fn new(map: &Map) -> Self {
        let places = FacingPlaces::with_ring(map);
        let (forest, nodes) = Forest::new(map, places);
        let Numbering { spans, cycles } = Numbering::of(forest);
        Self { places, nodes, spans, cycles }
    }

    /// Whether an obstacle in the visited cell makes a loop. One off the route is never met.
    #[inline(always)]
    pub(crate) fn makes_loop(&self, visit: Visit) -> bool {
        visit.step > 0 && self.loops_after_bump(visit.cell, visit.facing)
    }

    /// Whether a guard who has walked up to `obstacle`, facing that way, never leaves.
    #[inline(always)]
    pub(crate) fn loops_after_bump(&self, obstacle: Point, mut facing: Facing) -> bool {
        let [up, right, down, left] = self.places.all_of(obstacle);
        let approaches =
            [self.approach(up), self.approach(right), self.approach(down), self.approach(left)];
        let mut bumped_sides = 0;
        while bumped_sides >> facing.quarters() & 1 == 0 {
            bumped_sides |= 1 << facing.quarters();
            let onward = self
                .nodes
                .rank(self.places.of(facing.advance(obstacle, -1), facing.turned_right()));
            let number = self.spans[onward + 1].first;
            facing = match first_approach(&approaches, number) {
                Some(facing) => facing,
                None => match self.beyond_root(number) {
                    None => return false,
                    Some(number) => match first_approach(&approaches, number) {
                        Some(facing) => facing,
                        None => return true,
                    },
                },
            };
        }
        true
    }

    /// The nodes whose walks come up to this place.
    #[inline(always)]
    fn approach(&self, place: usize) -> Span {
        self.spans[self.nodes.rank(place)]
    }

    /// Where the walk goes on after the root of this number's tree; `None` if it leaves.
    #[inline(always)]
    fn beyond_root(&self, number: u32) -> Option<u32> {
        self.cycles.first().filter(|cycle| cycle.0 <= number)?;
        Some(self.cycles[self.cycles.partition_point(|cycle| cycle.0 <= number) - 1].1)
    }
}

/// The side from which the walk from `number` first meets the obstacle, before its root.
#[inline(always)]
fn first_approach(approaches: &[Span; 4], number: u32) -> Option<Facing> {
    // The largest key belongs to the innermost interval. Keys avoid branches that are hard to predict.
    let key = |side: u32| {
        let Span { first, size } = approaches[side as usize];
        u32::from(number.wrapping_sub(first) < size) * (first.wrapping_add(1) << 2 | side)
    };
    let best = key(0).max(key(1)).max(key(2).max(key(3)));
    (best != 0).then(|| Facing::ALL[best as usize % 4])
}
