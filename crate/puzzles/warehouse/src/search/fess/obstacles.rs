//! What one more box would do to the floor, found without a flood.
//!
//! ```text
//! #####     Walls and boxes that touch, even at a corner, are one *cluster*. A box that touches
//! #.?.#     the same cluster on two hands closes a ring, and so cuts its area in two. One that
//! #.O.#     joins two clusters with walls in them blocks a way round, though the robot can still
//! #####     get everywhere. So the eight cells around a box tell all, once clusters have names.
//! ```

use crate::board::WALL;
use crate::search::floor::Floor;

/// The sides of a box go clockwise from the left, so `side ^ 2` is the opposite one. A set of them
/// has a bit for each.
pub(super) type Sides = u8;

pub(super) fn each_side(sides: Sides) -> impl Iterator<Item = usize> {
    let mut left = sides;
    std::iter::from_fn(move || {
        let side = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(side)
    })
}

/// How the boxes break up the floor. Fewer is better in each.
#[derive(Clone, Copy)]
pub(super) struct Clutter {
    /// The areas between which the robot cannot walk.
    pub(super) areas: u16,
    /// The ways round an island of wall that are blocked.
    pub(super) blocked_loops: u16,
}

/// What a box on some cell would make of the floor.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    /// For each free side, those to which the robot could walk from it.
    pub(super) joined: [Sides; 4],
    pub(super) clutter: Clutter,
}

const FREE: u16 = 0;

pub(super) struct Obstacles<'a> {
    pub(super) floor: &'a Floor,
    /// To the eight cells around, clockwise from the left.
    pub(super) ring: [usize; 8],
    /// For each cell: `FREE`, the number of its wall, or a number above those for its box.
    labels: Vec<u16>,
    last_wall: u16,
    /// A union-find forest of labels. The lowest of a cluster is its root, and its name.
    parents: Vec<u16>,
    boxes: Vec<u16>,
    pub(super) clutter: Clutter,
    pub(super) work: usize,
}

impl<'a> Obstacles<'a> {
    /// Starts with the walls alone.
    pub(super) fn new(floor: &'a Floor) -> Self {
        let [left, right, up, down] = floor.deltas;
        let sides = [left, up, right, down];
        let ring =
            std::array::from_fn(|at| sides[at / 2].wrapping_add(at % 2 * sides[(at / 2 + 1) % 4]));
        let tiles: &[u8] = &floor.start.tiles;
        let (mut labels, mut last_wall, mut pending) = (vec![FREE; tiles.len()], 0, Vec::new());
        for first in 0..tiles.len() {
            last_wall += u16::from(tiles[first] == WALL && labels[first] == FREE);
            pending.push(first);
            while let Some(cell) = pending.pop() {
                if tiles.get(cell) == Some(&WALL) && labels[cell] == FREE {
                    labels[cell] = last_wall;
                    pending.extend(ring.map(|delta: usize| cell.wrapping_add(delta)));
                }
            }
        }
        let parents = (0..=last_wall + floor.places.len() as u16).collect();
        let clutter = Clutter { areas: 1, blocked_loops: 0 };
        Self { floor, ring, labels, last_wall, parents, boxes: Vec::new(), clutter, work: 0 }
    }

    #[inline(always)]
    pub(super) fn beside(&self, cell: usize, side: usize) -> usize {
        cell.wrapping_add(self.ring[2 * (side & 3)])
    }

    #[inline(always)]
    pub(super) fn is_free(&self, cell: usize) -> bool {
        self.labels[cell] == FREE
    }

    pub(super) fn set_boxes(&mut self, cells: impl Iterator<Item = usize>) {
        self.boxes.drain(..).for_each(|cell| self.labels[usize::from(cell)] = FREE);
        for wall in 1..=self.last_wall {
            self.parents[usize::from(wall)] = wall;
        }
        self.clutter = Clutter { areas: 1, blocked_loops: 0 };
        cells.for_each(|cell| self.put(cell));
    }

    pub(super) fn put(&mut self, cell: usize) {
        self.boxes.push(cell as u16);
        self.clutter = self.around(cell).clutter;
        let mut root = self.last_wall + 1 + self.floor.place_at[0][cell];
        (self.labels[cell], self.parents[usize::from(root)]) = (root, root);
        for at in 0..8 {
            let label = self.labels[cell.wrapping_add(self.ring[at])];
            if label != FREE {
                let other = self.cluster(label);
                self.parents[usize::from(root.max(other))] = root.min(other);
                root = root.min(other);
            }
        }
        self.work += 8;
    }

    #[inline(always)]
    fn cluster(&self, mut label: u16) -> u16 {
        while self.parents[usize::from(label)] != label {
            label = self.parents[usize::from(label)];
        }
        label
    }

    #[inline]
    pub(super) fn around(&self, cell: usize) -> Surroundings {
        let label = |at: usize| self.labels[cell.wrapping_add(self.ring[at & 7])];
        let (mut free, mut corners): (Sides, Sides) = (0, 0);
        for side in 0..4 {
            free |= u8::from(label(2 * side) == FREE) << side;
            corners |= u8::from(label(2 * side + 1) == FREE) << side;
        }
        // The free sides from which the robot cannot step round to the next.
        let gaps = free & !(corners & (free >> 1 | free << 3));
        let (mut joined, mut clutter) = ([free; 4], self.clutter);
        clutter.areas -= u16::from(free == 0);
        if gaps & gaps.wrapping_sub(1) == 0 {
            return Surroundings { joined, clutter };
        }
        let (mut clusters, mut walled) = ([FREE; 4], 0u16);
        for side in each_side(gaps) {
            let cluster = self.cluster(label(2 * side + 1 + usize::from(corners >> side & 1)));
            if let Some(earlier) = clusters.iter().rposition(|&it| it == cluster) {
                let within: Sides = (2 << side) - (2 << earlier);
                for (other, joined) in joined.iter_mut().enumerate() {
                    *joined &= if within >> other & 1 == 1 { within } else { !within };
                }
                clutter.areas += 1;
            } else {
                walled += u16::from(cluster <= self.last_wall);
            }
            clusters[side] = cluster;
        }
        clutter.blocked_loops += walled.saturating_sub(1);
        Surroundings { joined, clutter }
    }
}
