//! The final scores, with nothing kept about the way there.
//!
//! Moves come in no order that a processor can predict, so the cost is the number of branches.
//! A plain step and a bump share one path with none. So do a small load that moves and one that
//! meets a wall. Each step waits on the one before, so both parts run in the same loop, where
//! they fill each other's waits.
//!
//! Wall has the lowest code of the five tiles, then floor, so `tile > FLOOR` means a load.
//! Any other push goes to the search in `board`, which the tests hold these shortcuts against.

use crate::board::Move;
use crate::board::{BOX, Board, FLOOR, LEFT_HALF, RIGHT_HALF, WALL, push};
use std::hint::select_unpredictable as select;

/// `narrow` must hold no containers. A part that is absent scores 0.
pub(super) fn scores(narrow: Option<Board>, wide: Option<Board>, moves: &[Move]) -> [u64; 2] {
    let [mut narrow, mut wide] =
        [narrow, wide].map(|board| board.unwrap_or_else(|| Board::from_rows(&["@"])));
    let mut deltas = [[0; 2]; 256];
    for step in Move::ALL {
        deltas[usize::from(step.byte())] = [narrow.tiles.delta(step), wide.tiles.delta(step)];
    }
    let mut long_pushes = [LongPushes::default(), LongPushes::default()];
    let mut robots = (narrow.robot, wide.robot);
    let tiles = (&mut *narrow.tiles, &mut *wide.tiles);
    for step in moves {
        let delta = deltas[usize::from(step.byte())];
        robots.0 = advance(tiles.0, robots.0, delta[0], push_boxes, &mut long_pushes[0]);
        robots.1 = advance(tiles.1, robots.1, delta[1], push_container, &mut long_pushes[1]);
    }
    [narrow.score(), wide.score()]
}

/// Where the robot stands after one move. The shortcut returns floor if its load moved, wall if
/// the load is stuck, and a load if it cannot tell.
#[inline(always)]
fn advance(
    tiles: &mut [u8],
    robot: usize,
    delta: usize,
    shortcut: impl Fn(&mut [u8], usize, usize) -> u8,
    long_pushes: &mut LongPushes,
) -> usize {
    let ahead = robot.wrapping_add(delta);
    let tile = tiles[ahead];
    if tile <= FLOOR {
        return select(tile == FLOOR, ahead, robot);
    }
    let beyond = shortcut(tiles, ahead, delta);
    if beyond > FLOOR {
        return long_pushes.push(tiles, robot, delta);
    }
    long_pushes.stuck = None;
    select(beyond == WALL, robot, ahead)
}

/// Boxes are all alike, so the first of up to three simply goes to the far end.
#[inline(always)]
fn push_boxes(tiles: &mut [u8], first: usize, delta: usize) -> u8 {
    let mut end = first.wrapping_add(delta);
    end = select(tiles[end] == BOX, end.wrapping_add(delta), end);
    end = select(tiles[end] == BOX, end.wrapping_add(delta), end);
    let beyond = tiles[end];
    tiles[first] = FLOOR;
    tiles[select(beyond == FLOOR, end, first)] = BOX;
    beyond
}

/// A lone container is lifted, and put down either one cell on or where it was.
#[inline(always)]
fn push_container(tiles: &mut [u8], half: usize, delta: usize) -> u8 {
    if tiles[half] == BOX {
        return BOX;
    }
    let left = half - usize::from(tiles[half] == RIGHT_HALF);
    let onward = left.wrapping_add(delta);
    (tiles[left], tiles[left + 1]) = (FLOOR, FLOOR);
    let (one, other) = (tiles[onward], tiles[onward + 1]);
    let beyond = select((one == WALL) | (other == WALL), WALL, select(one == FLOOR, other, one));
    let to = select(beyond == FLOOR, onward, left);
    (tiles[to], tiles[to + 1]) = (LEFT_HALF, RIGHT_HALF);
    beyond
}

#[derive(Default)]
struct LongPushes {
    queue: Vec<u32>,
    /// The last push, if it failed. Trying a long one again and again could take minutes.
    stuck: Option<(usize, usize)>,
}

impl LongPushes {
    /// Where the robot stands after the push.
    #[inline(never)]
    fn push(&mut self, tiles: &mut [u8], robot: usize, delta: usize) -> usize {
        let first = robot.wrapping_add(delta);
        let attempt = Some((first, delta));
        let moved = self.stuck != attempt && self.push_line(tiles, first, delta);
        self.stuck = if moved { None } else { attempt };
        if moved { first } else { robot }
    }

    /// Sideways, or as long as there are only boxes, nothing off the line can be involved.
    /// Anything else takes the breadth-first search.
    #[inline(always)]
    fn push_line(&mut self, tiles: &mut [u8], first: usize, delta: usize) -> bool {
        let is_sideways = delta.wrapping_add(1) <= 2;
        let mut end = first;
        while tiles[end] == BOX || (is_sideways && tiles[end] > FLOOR) {
            end = end.wrapping_add(delta);
        }
        if tiles[end] != FLOOR {
            return tiles[end] != WALL && push(tiles, &mut self.queue, first, delta).is_ok();
        }
        while end != first {
            let behind = end.wrapping_sub(delta);
            tiles[end] = tiles[behind];
            end = behind;
        }
        tiles[first] = FLOOR;
        true
    }
}
