//! Boxes that can never move again. This holds under the classic rule, with no box to spare.
//!
//! ```text
//! ####      Take a set of boxes as walls. If each of them is then stuck on both axes, none can
//! .OO.      be the first to move. A box is stuck on an axis if it has a wall on either side,
//!           or on both sides a cell from which it could reach no target.
//! ```
//!
//! The position is lost if such a box is on no target, or if, with the set as walls, no other box
//! can slide to some bare target.

use super::floor::Floor;
use super::position::Position;
use crate::board::{BOX, FLOOR, WALL};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Clear,
    Held,
    Reached,
}

pub(super) struct FrozenBoxes {
    marks: Vec<Mark>,
    /// Every cell with a mark.
    marked: Vec<usize>,
    pending: Vec<usize>,
}

impl FrozenBoxes {
    pub(super) fn new(floor: &Floor) -> Self {
        let marks = vec![Mark::Clear; floor.start.tiles.len()];
        Self { marks, marked: Vec::new(), pending: Vec::new() }
    }

    /// Whether the push that left the robot at `robot` has lost the level.
    #[inline]
    pub(super) fn is_lost_after(&mut self, position: &Position, robot: u16, way: u8) -> bool {
        let (floor, tiles) = (position.floor, position.tiles());
        let pushed = floor.beside(robot, way);
        floor.is_sokoban()
            && is_stuck(floor, pushed, |cell| tiles[cell] != FLOOR)
            && self.is_frozen(position, pushed)
            && (self.is_any_astray(floor) || self.shuts_off_a_target(position))
    }

    /// Whether one more box, on `cell`, would leave some box frozen on no target. This holds
    /// wherever any further boxes are.
    #[inline]
    pub(super) fn would_freeze_astray(&mut self, position: &mut Position, cell: usize) -> bool {
        if !is_stuck(position.floor, cell, |cell| position.tiles()[cell] != FLOOR) {
            return false;
        }
        position.toggle_box(cell);
        let is_lost = self.is_frozen(position, cell) && self.is_any_astray(position.floor);
        position.toggle_box(cell);
        is_lost
    }

    fn is_any_astray(&self, floor: &Floor) -> bool {
        self.marked.iter().any(|&cell| self.marks[cell] == Mark::Held && !floor.is_target[cell])
    }

    /// Marks as held the frozen boxes among those that touch `pushed`, or touch those in turn.
    fn is_frozen(&mut self, position: &Position, pushed: usize) -> bool {
        let (floor, tiles) = (position.floor, position.tiles());
        self.marked.drain(..).for_each(|cell| self.marks[cell] = Mark::Clear);
        self.mark(pushed, Mark::Held);
        let mut done = 0;
        while let Some(&cell) = self.marked.get(done) {
            for next in floor.deltas.map(|delta| cell.wrapping_add(delta)) {
                if tiles[next] == BOX {
                    self.mark(next, Mark::Held);
                }
            }
            done += 1;
        }
        // Release each box that could move, and then look again at its neighbours.
        self.pending.clone_from(&self.marked);
        while let Some(cell) = self.pending.pop() {
            let is_solid = |cell: usize| tiles[cell] == WALL || self.marks[cell] == Mark::Held;
            if self.marks[cell] == Mark::Held && !is_stuck(floor, cell, is_solid) {
                self.marks[cell] = Mark::Clear;
                self.pending.extend(floor.deltas.map(|delta| cell.wrapping_add(delta)));
            }
        }
        self.marks[pushed] == Mark::Held
    }

    fn shuts_off_a_target(&mut self, position: &Position) -> bool {
        let (floor, tiles) = (position.floor, position.tiles());
        let mut done = self.marked.len();
        position
            .loads()
            .for_each(|place| self.mark(floor.places[place].cell.into(), Mark::Reached));
        while let Some(&cell) = self.marked.get(done) {
            for delta in floor.deltas {
                let (behind, ahead) = (cell.wrapping_sub(delta), cell.wrapping_add(delta));
                let has_room = tiles[behind] != WALL && self.marks[behind] != Mark::Held;
                if has_room && floor.can_hold_box(ahead) {
                    self.mark(ahead, Mark::Reached);
                }
            }
            done += 1;
        }
        floor.ends[0].iter().any(|&target| self.marks[usize::from(target)] == Mark::Clear)
    }

    #[inline]
    fn mark(&mut self, cell: usize, mark: Mark) {
        if self.marks[cell] == Mark::Clear {
            self.marks[cell] = mark;
            self.marked.push(cell);
        }
    }
}

#[inline]
fn is_stuck(floor: &Floor, cell: usize, is_solid: impl Fn(usize) -> bool) -> bool {
    [floor.deltas[1], floor.deltas[3]].into_iter().all(|delta| {
        let (before, after) = (cell - delta, cell + delta);
        is_solid(before)
            || is_solid(after)
            || !(floor.can_hold_box(before) || floor.can_hold_box(after))
    })
}
