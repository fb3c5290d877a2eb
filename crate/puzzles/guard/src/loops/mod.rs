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
//! line. The memory is thus 28 bytes a node, and about a byte a cell.

mod forest;
mod nodes;
mod numbering;

use crate::route::{Bump, Route};
use forest::Forest;
use gridyard_core::geometry::Point;
use gridyard_kit::{Facing, FacingPlaces, Map};
use nodes::NodeSet;
use numbering::{Numbering, Span};
use std::hint::select_unpredictable as select;

/// The cells where one more obstacle makes a loop, in the order of the guard's `route`. A guard
/// who never leaves has none.
pub(crate) fn looping_obstacles(map: &Map, route: &Route) -> Vec<Point> {
    let (finder, mut trials) = (LoopFinder::new(map), route.first_arrivals(map));
    trials
        .retain(|it| route.loop_start.is_none() && finder.loops_after_bump(it.obstacle, it.facing));
    trials.iter().map(|it| it.obstacle).collect()
}

/// What follows a bump. With neither, the guard leaves.
struct Sequel {
    is_loop: bool,
    /// The guard comes back to the obstacle, from a new side.
    is_open: bool,
}

pub(crate) struct LoopFinder {
    places: FacingPlaces,
    nodes: NodeSet,
    /// These two are as in [`Numbering`].
    spans: Vec<Span>,
    cycles: Vec<(u32, u32)>,
    /// The walk from any lower number leaves the map.
    first_on_cycle: u32,
}

impl LoopFinder {
    pub(crate) fn new(map: &Map) -> Self {
        let places = FacingPlaces::with_ring(map);
        let (forest, nodes) = Forest::new(map, places);
        let Numbering { spans, cycles } = Numbering::of(forest);
        let first_on_cycle = cycles.first().map_or(u32::MAX, |cycle| cycle.0);
        Self { places, nodes, spans, cycles, first_on_cycle }
    }

    /// Whether a guard who has walked up to `obstacle`, facing that way, never leaves.
    pub(crate) fn loops_after_bump(&self, obstacle: Point, facing: Facing) -> bool {
        let mut bump = Bump::new(obstacle, facing);
        loop {
            let Sequel { is_loop, is_open } = self.follow(&mut bump);
            if !is_open {
                return is_loop;
            }
        }
    }

    /// How many of the `bumps` are followed by a loop. All are taken one bump further at a time, so
    /// that no branch hangs on what comes of each.
    #[inline(never)]
    pub(crate) fn count_loops(&self, mut bumps: Vec<Bump>) -> u64 {
        let mut loops = 0;
        while !bumps.is_empty() {
            let mut kept = 0;
            for index in 0..bumps.len() {
                let mut bump = bumps[index];
                let Sequel { is_loop, is_open } = self.follow(&mut bump);
                bumps[kept] = bump;
                (loops, kept) = (loops + usize::from(is_loop), kept + usize::from(is_open));
            }
            bumps.truncate(kept);
        }
        loops as u64
    }

    /// Makes `bump` the next one on the same obstacle.
    #[inline(always)]
    fn follow(&self, bump: &mut Bump) -> Sequel {
        let [up, right, down, left] = self.places.all_of(bump.obstacle);
        let approaches =
            [self.approach(up), self.approach(right), self.approach(down), self.approach(left)];
        let onward =
            self.places.of(bump.facing.advance(bump.obstacle, -1), bump.facing.turned_right());
        let number = self.spans[self.nodes.rank(onward) + 1].first;
        let mut key = first_approach(&approaches, number);
        if select(key == 0, number + 1, 0) > self.first_on_cycle {
            key = first_approach(&approaches, self.beyond_root(number));
            if key == 0 {
                return Sequel { is_loop: true, is_open: false };
            }
        }
        bump.facing = Facing::UP.turned(key as u8 % 4);
        let bit = u8::from(key != 0) << bump.facing.quarters();
        let sequel = Sequel { is_loop: bump.facings & bit != 0, is_open: !bump.facings & bit != 0 };
        bump.facings |= bit;
        sequel
    }

    /// The nodes whose walks come up to this place.
    #[inline(always)]
    fn approach(&self, place: usize) -> Span {
        self.spans[self.nodes.rank(place)]
    }

    /// Where the walk goes on after the root of this number's tree, which was a cycle.
    #[inline(always)]
    fn beyond_root(&self, number: u32) -> u32 {
        self.cycles[self.cycles.partition_point(|cycle| cycle.0 <= number) - 1].1
    }
}

/// 0 if the walk from `number` does not meet the obstacle before its root. Otherwise the two low
/// bits are the facing with which it first does.
#[inline(always)]
fn first_approach(approaches: &[Span; 4], number: u32) -> u32 {
    // The largest key belongs to the innermost interval.
    let key = |side: u32| {
        let Span { first, size } = approaches[side as usize];
        select(number.wrapping_sub(first) < size, (first << 2).wrapping_add(4 + side), 0)
    };
    key(0).max(key(1)).max(key(2).max(key(3)))
}
