use super::nodes::NodeSet;
use crate::route::{FLOOR, OBSTACLE};
use gridyard_core::geometry::Point;
use gridyard_kit::{Facing, FacingPlaces, Map, SignSet};

pub(super) const NONE: u32 = u32::MAX;
pub(super) const STRAIGHT_ON: u32 = NONE - 1;

/// How the nodes lead to one another. A *lane* is the nodes of one straight stretch of
/// floor. They have consecutive ranks, and the last of them turns or leaves.
pub(super) struct Forest {
    /// For the last node of a lane, the node that it turns into, or `NONE` if it leaves.
    /// For any other, `STRAIGHT_ON`.
    pub(super) next: Vec<u32>,
    /// The node that turns into this one, or `NONE`.
    pub(super) turned_from: Vec<u32>,
    /// The nodes that leave the map.
    pub(super) exits: Vec<u32>,
}

impl Forest {
    pub(super) fn new(map: &Map, places: FacingPlaces) -> (Self, NodeSet) {
        let (width, height, tiles) = (map.width(), map.height(), &map.tiles);
        let mut nodes = NodeSet::new(places.count());
        let deltas = Facing::ALL.map(|facing| tiles.delta(facing.direction()));
        let (mut turns, mut exits) = (Vec::with_capacity(1 << 12), Vec::new());
        for index in SignSet::of(&[OBSTACLE]).places_in(tiles) {
            let obstacle = tiles.point(index);
            for facing in &Facing::ALL {
                if tiles[index.wrapping_sub(deltas[facing.quarters()])] == FLOOR {
                    let own = places.all_of(facing.advance(obstacle, -1));
                    let (before, after) =
                        (own[facing.quarters()], own[facing.turned_right().quarters()]);
                    turns.push([nodes.insert(before), nodes.insert(after)]);
                }
            }
        }
        let [up, right, down, left] = Facing::ALL;
        let mut add_exit = |x, y, facing| {
            if tiles[(y + 1) as usize * tiles.stride() + x as usize + 1] == FLOOR {
                exits.push(nodes.insert(places.of(Point { x, y }, facing)));
            }
        };
        for x in 0..width {
            add_exit(x, 0, up);
            add_exit(x, height - 1, down);
        }
        for y in 0..height {
            add_exit(0, y, left);
            add_exit(width - 1, y, right);
        }

        let count = nodes.count();
        let (mut next, mut turned_from) = (vec![STRAIGHT_ON; count], vec![NONE; count]);
        for &[before, after] in &turns {
            let (before, after) = (nodes.rank(before as usize), nodes.rank(after as usize));
            (next[before], turned_from[after]) = (after as u32, before as u32);
        }
        for exit in &mut exits {
            *exit = nodes.rank(*exit as usize) as u32;
            next[*exit as usize] = NONE;
        }
        (Self { next, turned_from, exits }, nodes)
    }

    /// The last node of a lane on the cycle that `node` leads to, by Floyd's method.
    pub(super) fn turn_on_cycle_from(&self, node: u32) -> u32 {
        let end_of_lane = |mut node: u32| {
            while self.next[node as usize] == STRAIGHT_ON {
                node += 1;
            }
            node
        };
        let next_turn = |turn: u32| end_of_lane(self.next[turn as usize]);
        let (mut slow, mut fast) = (end_of_lane(node), next_turn(end_of_lane(node)));
        while slow != fast {
            (slow, fast) = (next_turn(slow), next_turn(next_turn(fast)));
        }
        slow
    }
}
