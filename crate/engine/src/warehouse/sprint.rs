//! The final scores, with nothing kept about the way there.
//!
//! Nine moves in ten are a plain step or a bump into a wall, in no order that a processor can
//! predict, so they share one path with no branch. Each step waits on the one before, so both
//! parts run in the same loop, where they fill each other's waits.

use super::Move;
use super::board::{Board, FLOOR, push};
use std::hint::select_unpredictable;

pub(super) fn scores<const N: usize>(mut boards: [Board; N], moves: &[Move]) -> [u64; N] {
    let mut deltas = [[0; N]; 256];
    for step in Move::ALL {
        deltas[usize::from(step.byte())] = boards.each_ref().map(|board| board.delta(step));
    }
    let mut robots = boards.each_ref().map(|board| board.robot);
    let mut pushers: [Pusher; N] = std::array::from_fn(|_| Pusher::default());
    let tiles = boards.each_mut().map(|board| board.tiles.as_mut_slice());
    for step in moves {
        let deltas = deltas[usize::from(step.byte())];
        for part in 0..N {
            let ahead = robots[part].wrapping_add(deltas[part]);
            let tile = tiles[part][ahead];
            // Of the five tiles, wall and floor have the lowest codes.
            let goes = if tile > FLOOR {
                pushers[part].push(tiles[part], ahead, deltas[part])
            } else {
                tile == FLOOR
            };
            robots[part] = select_unpredictable(goes, ahead, robots[part]);
        }
    }
    boards.each_ref().map(Board::score)
}

#[derive(Default)]
struct Pusher {
    wave: Vec<u32>,
    /// The last push, if it failed. Until another succeeds, it would only fail again.
    stuck: (usize, usize),
}

impl Pusher {
    #[inline(never)]
    fn push(&mut self, tiles: &mut [u8], first: usize, delta: usize) -> bool {
        let moved =
            self.stuck != (first, delta) && push(tiles, &mut self.wave, first, delta).is_ok();
        self.stuck = if moved { (0, 0) } else { (first, delta) };
        moved
    }
}
