//! The final scores, with nothing kept about the way there.
//!
//! Moves come in no order that a processor can predict, so the cost is the number of branches.
//! A plain step and a bump share one path with none. So do a small load that moves and one that
//! meets a wall. Each step waits on the one before, so both parts run in the same loop, where
//! they fill each other's waits.
//!
//! Anything tangled goes to the wave in `board`, which the tests hold these shortcuts against.

use super::Move;
use super::board::{BOX, Board, FLOOR, LEFT_HALF, RIGHT_HALF, WALL, push};

// The masks below are arithmetic on the tiles' codes. Anything that the compiler can recognise
// as a comparison becomes a wasm `select`, which V8 turns back into a branch.
const _: () = assert!(if_floor(FLOOR) == !0 && if_floor(WALL) == 0 && if_floor(WALL & FLOOR) == 0);
const _: () = assert!(if_load(BOX & LEFT_HALF & RIGHT_HALF) == !0 && if_load(WALL | FLOOR) == 0);

/// All ones for floor, and zero for wall.
const fn if_floor(tile: u8) -> usize {
    4usize.wrapping_sub(tile as usize >> 3)
}

/// All ones for a box or a container half, and zero for floor or wall.
const fn if_load(tile: u8) -> usize {
    (tile as usize >> 6).wrapping_neg()
}

/// `narrow` must hold no containers. A part that is absent scores 0.
pub(super) fn scores(narrow: Option<Board>, wide: Option<Board>, moves: &[Move]) -> [u64; 2] {
    let [mut narrow, mut wide] =
        [narrow, wide].map(|board| board.unwrap_or_else(|| Board::from_rows(&["@"])));
    let mut deltas = [[0; 2]; 256];
    for step in Move::ALL {
        deltas[usize::from(step.byte())] = [narrow.delta(step), wide.delta(step)];
    }
    let mut chains = [Chains::default(), Chains::default()];
    let mut robots = (narrow.robot, wide.robot);
    let tiles = (narrow.tiles.as_mut_slice(), wide.tiles.as_mut_slice());
    for step in moves {
        let delta = deltas[usize::from(step.byte())];
        robots.0 = advance(tiles.0, robots.0, delta[0], push_boxes, &mut chains[0]);
        robots.1 = advance(tiles.1, robots.1, delta[1], push_container, &mut chains[1]);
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
    chains: &mut Chains,
) -> usize {
    let ahead = robot.wrapping_add(delta);
    let mut tile = tiles[ahead];
    if tile > FLOOR {
        tile = shortcut(tiles, ahead, delta);
        if tile > FLOOR {
            tile = chains.push(tiles, ahead, delta);
        } else {
            chains.stuck = None;
        }
    }
    robot.wrapping_add(delta & if_floor(tile))
}

/// Boxes are all alike, so the first of up to four simply goes to the far end.
#[inline(always)]
fn push_boxes(tiles: &mut [u8], first: usize, delta: usize) -> u8 {
    let mut reach = delta;
    for _ in 0..3 {
        reach = reach.wrapping_add(delta & if_load(tiles[first.wrapping_add(reach)]));
    }
    let beyond = tiles[first.wrapping_add(reach)];
    if beyond <= FLOOR {
        tiles[first] = FLOOR;
        tiles[first.wrapping_add(reach & if_floor(beyond))] = BOX;
    }
    beyond
}

/// A lone container is lifted, and put down either one cell on or where it was.
#[inline(always)]
fn push_container(tiles: &mut [u8], half: usize, delta: usize) -> u8 {
    if tiles[half] == BOX {
        return BOX;
    }
    let left = half - usize::from(tiles[half] == RIGHT_HALF);
    (tiles[left], tiles[left + 1]) = (FLOOR, FLOOR);
    let (one, other) = (tiles[left.wrapping_add(delta)], tiles[left.wrapping_add(delta) + 1]);
    let beyond = if if_load(one | other) == 0 { one & other } else { BOX };
    let to = left.wrapping_add(delta & if_floor(one & other) & !if_load(one | other));
    (tiles[to], tiles[to + 1]) = (LEFT_HALF, RIGHT_HALF);
    beyond
}

#[derive(Default)]
struct Chains {
    wave: Vec<u32>,
    /// The last push, if it failed. Trying a long one again and again could take minutes.
    stuck: Option<(usize, usize)>,
}

impl Chains {
    #[inline(never)]
    fn push(&mut self, tiles: &mut [u8], first: usize, delta: usize) -> u8 {
        let attempt = Some((first, delta));
        let moved = self.stuck != attempt && push(tiles, &mut self.wave, first, delta).is_ok();
        self.stuck = if moved { None } else { attempt };
        if moved { FLOOR } else { WALL }
    }
}
