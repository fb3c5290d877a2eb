//! Corrals: floor that boxes fence off from the robot. This holds under the classic rule, with no
//! box to spare.
//!
//! ```text
//! #####     Say that a corral has a bare target or a box on no target, so one of its boxes has to
//! #...#     move. And say that whichever moves first can only go inwards, by a push that the robot
//! #OO##     can make now. Such a push disturbs nothing outside, so any win can be reordered to
//! ..@..     start with one. The literature calls this a PI-corral.
//! ```
//!
//! With no such push, the position is lost. Reordering costs moves, so the search for the fewest
//! may use only that.

use super::floor::{FAR, Floor};
use super::position::{Position, Shift};
use crate::board::{BOX, FLOOR, WALL};

pub(super) struct Corrals {
    /// The number of the last corral that each cell was in.
    member_of: Vec<u32>,
    number: u32,
    members: Vec<usize>,
    pushes: Vec<Shift>,
}

impl Corrals {
    pub(super) fn new(floor: &Floor) -> Self {
        let member_of = vec![0; floor.start.tiles.len()];
        Self { member_of, number: 0, members: Vec::new(), pushes: Vec::new() }
    }

    /// Narrows `pushes` to those into the corral that has the fewest. `moves` is the robot's walk.
    pub(super) fn narrow(&mut self, position: &Position, moves: &[u16], pushes: &mut Vec<Shift>) {
        if !position.floor.is_sokoban() {
            return;
        }
        let earlier = self.number;
        for cell in position.floor.cells.iter().map(|&cell| usize::from(cell)) {
            let is_fenced_off = moves[cell] == FAR && position.tiles()[cell] == FLOOR;
            if is_fenced_off
                && self.member_of[cell] <= earlier
                && self.survey(position, moves, cell)
                && self.pushes.len() < pushes.len()
            {
                std::mem::swap(pushes, &mut self.pushes);
            }
        }
    }

    /// Grows a corral from `first` until it is sealed, and says whether a win can start with it.
    fn survey(&mut self, position: &Position, moves: &[u16], first: usize) -> bool {
        let (floor, tiles) = (position.floor, position.tiles());
        self.number += 1;
        self.members.clear();
        self.pushes.clear();
        self.take(first);
        let (mut done, mut is_unfinished, mut is_sealed) = (0, false, true);
        while let Some(&cell) = self.members.get(done) {
            is_unfinished |= (tiles[cell] == BOX) != floor.is_target[cell];
            for (way, delta) in floor.deltas.into_iter().enumerate() {
                let (behind, ahead) = (cell.wrapping_sub(delta), cell.wrapping_add(delta));
                if tiles[cell] == FLOOR {
                    if tiles[ahead] != WALL {
                        self.take(ahead);
                    }
                } else if !is_sealed || tiles[behind] == WALL || !floor.can_hold_box(ahead) {
                    // This push can never be made, or no longer matters.
                } else if moves[behind] == FAR {
                    if tiles[ahead] != BOX || self.member_of[ahead] != self.number {
                        self.take(behind);
                    }
                } else if moves[ahead] != FAR {
                    is_sealed = false;
                } else {
                    self.take(ahead);
                    let push = Shift { from: behind as u16, way: way as u8, pulled: 0 };
                    self.pushes.extend((tiles[ahead] == FLOOR).then_some(push));
                }
            }
            done += 1;
        }
        is_sealed && is_unfinished
    }

    #[inline]
    fn take(&mut self, cell: usize) {
        if std::mem::replace(&mut self.member_of[cell], self.number) != self.number {
            self.members.push(cell);
        }
    }
}
