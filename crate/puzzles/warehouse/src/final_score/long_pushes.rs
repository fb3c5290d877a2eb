//! Pushes of any size, made so that repeating a long one costs little.
//!
//! **Blocked.** The loads between the robot and the wall are marked as stuck in that direction, so
//! the next try ends at the first of them. A marked load always has a wall or another marked load
//! ahead of it. When one moves some other way, the marks that rest on it are taken off.
//!
//! **Moving.** If the coming moves push the same chain `n` more times, all `n` pushes are made at
//! once, and the robot then walks through the space that they left. One sweep away from the robot
//! finds each load's *slack*: the least floor between it and the robot, along loads that would
//! push one another. A load moves by `n` less its slack, and a wall cuts `n` down to its own slack.
//!
//! ```text
//! @OO..O.O..#     slacks 0, 0, 2 and 3, and 5 at the wall
//! ....@OOOO.#     after 4 pushes
//! ```

use super::tiles::{BOX, FLOOR, STUCK, Tiles, WALL, is_sideways, other_half};
use crate::board::Move;

/// A push of fewer cells is cheaper to repeat than to mark or to batch.
pub(super) const LONG: usize = 20;
const SMALLEST_BATCH: u32 = 3;

#[derive(Clone, Copy)]
struct Reached {
    cell: u32,
    slack: u32,
}

#[derive(Default)]
pub(super) struct LongPushes {
    /// The cells with loads that the last sweep reached, nearest row first.
    loads: Vec<Reached>,
    /// The cells that a sweep has reached in one row, from the left, and in the next.
    fronts: [Vec<Reached>; 2],
    to_unmark: Vec<usize>,
}

impl LongPushes {
    /// Makes any one move, and perhaps the pushes of some `coming` ones. Returns the robot's cell.
    pub(super) fn play(
        &mut self,
        tiles: &mut Tiles,
        robot: usize,
        step: Move,
        coming: &[Move],
    ) -> usize {
        let (delta, mark) = (tiles.delta(step), mark_of(step));
        let ahead = robot.wrapping_add(delta);
        match tiles.cells[ahead] {
            FLOOR => return ahead,
            tile if blocks(tile, mark) => return robot,
            _ => {}
        }
        let moved = if let Some(length) = self.push_line(tiles, ahead, delta) {
            length
        } else if self.sweep(tiles, robot, step, 1) == 1 {
            self.shift(tiles, delta, 1);
            self.loads.len()
        } else {
            self.mark_stuck(&mut tiles.cells, delta, mark);
            return robot;
        };
        if moved >= LONG {
            // Looking no further keeps the cost in proportion to that of the push just made.
            let wanted = count_pushes(tiles, ahead, step, &coming[..coming.len().min(8 * moved)]);
            if wanted >= SMALLEST_BATCH {
                let count = self.sweep(tiles, ahead, step, wanted);
                self.shift(tiles, delta, count);
            }
        }
        ahead
    }

    /// Makes a push that ends on floor and involves nothing off its line, and gives its length.
    fn push_line(&mut self, tiles: &mut Tiles, first: usize, delta: usize) -> Option<usize> {
        let cells = &tiles.cells;
        let length = match delta {
            1 => memchr::memchr2(FLOOR, WALL, &cells[first..])?,
            usize::MAX => first - memchr::memrchr2(FLOOR, WALL, &cells[..first])?,
            _ => (0..).find(|&it| cells[first.wrapping_add(delta.wrapping_mul(it))] & BOX == 0)?,
        };
        let end = first.wrapping_add(delta.wrapping_mul(length));
        if cells[end] != FLOOR {
            return None;
        }
        let span = first.min(end)..=first.max(end);
        let kinds =
            if is_sideways(delta) { cells[span].iter().fold(0, |all, it| all | it) } else { BOX };
        if kinds & !STUCK == BOX {
            // The other boxes keep their cells, and so their marks.
            unmark(tiles, first, &mut self.to_unmark);
            tiles.cells[end] = BOX;
        } else if kinds & STUCK > 0 {
            return None;
        } else if delta == 1 {
            tiles.cells.copy_within(first..end, first + 1);
        } else {
            tiles.cells.copy_within(end + 1..=first, end);
        }
        tiles.cells[first] = FLOOR;
        Some(length)
    }

    /// How many of `count` pushes in a row the walls allow.
    fn sweep(&mut self, tiles: &Tiles, robot: usize, step: Move, mut count: u32) -> u32 {
        let (cells, delta, mark) = (&tiles.cells[..], tiles.delta(step), mark_of(step));
        let [mut front, mut next] = self.fronts.each_mut();
        self.loads.clear();
        front.clear();
        front.push(Reached { cell: robot as u32, slack: 0 });
        while count > 0 && !front.is_empty() {
            next.clear();
            for &Reached { cell, slack } in front.iter() {
                let ahead = (cell as usize).wrapping_add(delta);
                let reached = |cell: usize, slack| Reached { cell: cell as u32, slack };
                match (cells[ahead], &mut next[..]) {
                    (FLOOR, _) if slack + 1 < count => next.push(reached(ahead, slack + 1)),
                    (FLOOR, _) => {}
                    (tile, _) if blocks(tile, mark) => count = count.min(slack),
                    (tile, _) if tile & BOX > 0 || is_sideways(delta) => {
                        next.push(reached(ahead, slack));
                    }
                    (_, [.., left, right]) if right.cell as usize == ahead => {
                        (left.slack, right.slack) = (left.slack.min(slack), left.slack.min(slack));
                    }
                    (tile, _) => {
                        let left = ahead.min(other_half(ahead, tile));
                        next.push(reached(left, slack));
                        next.push(reached(left + 1, slack));
                    }
                }
            }
            for &reached in next.iter().filter(|it| cells[it.cell as usize] != FLOOR) {
                self.loads.push(reached);
            }
            (front, next) = (next, front);
        }
        count
    }

    /// Makes `count` pushes that the last sweep allowed. The furthest load goes first.
    fn shift(&mut self, tiles: &mut Tiles, delta: usize, count: u32) {
        for &Reached { cell, slack } in self.loads.iter().rev().filter(|it| it.slack < count) {
            let cell = cell as usize;
            unmark(tiles, cell, &mut self.to_unmark);
            let to = cell.wrapping_add(delta.wrapping_mul((count - slack) as usize));
            tiles.cells[to] = std::mem::replace(&mut tiles.cells[cell], FLOOR);
        }
    }

    /// Marks the loads of the last sweep that lead to what stopped it.
    fn mark_stuck(&self, cells: &mut [u8], delta: usize, mark: u8) {
        if self.loads.len() < LONG {
            return;
        }
        for cell in self.loads.iter().rev().map(|it| it.cell as usize) {
            if blocks(cells[cell.wrapping_add(delta)], mark) {
                cells[cell] |= mark;
                cells[other_half(cell, cells[cell])] |= mark;
            }
        }
    }
}

/// How far `moves` take the robot in the direction of `push`, if no wall stops the chain. The robot
/// may wander in between, but touch no other load and never pass the furthest point so far. All
/// that the pushes move is beyond that point, so they can be made early.
fn count_pushes(tiles: &Tiles, start: usize, push: Move, moves: &[Move]) -> u32 {
    let on_line = |along: isize| start.wrapping_add(tiles.delta(push).wrapping_mul(along as usize));
    let (mut robot, mut along, mut furthest) = (start, 0, 0);
    for &step in moves {
        let (offset, forward) = (step.offset(), push.offset());
        let to = robot.wrapping_add(tiles.delta(step));
        let to_along = along + offset.0 * forward.0 + offset.1 * forward.1;
        match tiles.cells[to] {
            WALL if to_along <= furthest => continue,
            WALL => break,
            _ if to_along >= 0 && to == on_line(to_along) => furthest = furthest.max(to_along),
            FLOOR if to_along <= furthest => {}
            _ => break,
        }
        (robot, along) = (to, to_along);
    }
    furthest as u32
}

/// Takes the marks off a load, and off all that was stuck behind it.
#[inline(always)]
fn unmark(tiles: &mut Tiles, load: usize, pending: &mut Vec<usize>) {
    if tiles.cells[load] & STUCK == 0 {
        return;
    }
    for step in Move::ALL {
        let (delta, mark) = (tiles.delta(step), mark_of(step));
        pending.push(load);
        while let Some(cell) = pending.pop() {
            if tiles.cells[cell] & mark > 0 {
                tiles.cells[cell] &= !mark;
                pending.extend([cell.wrapping_sub(delta), other_half(cell, tiles.cells[cell])]);
            }
        }
    }
}

/// The bit of [`STUCK`] for this direction.
fn mark_of(step: Move) -> u8 {
    match step {
        Move::LEFT => 0x10,
        Move::RIGHT => 0x20,
        Move::UP => 0x40,
        _ => 0x80,
    }
}

fn blocks(tile: u8, mark: u8) -> bool {
    tile & (WALL | mark) > 0
}
