//! The final scores, with nothing kept about the way there.
//!
//! Moves come in no order that a processor can predict, so the cost is the number of branches.
//! A plain step, a bump and a push of one box share one path with none. Each step waits on the one
//! before, so both parts run in the same loop, where they fill each other's waits.
//!
//! A push of a few loads is one of the `shortcuts`, and any other goes to `long_pushes`. The tests
//! hold both to [`Board::step`].

mod long_pushes;
mod shortcuts;
#[cfg(test)]
mod tests;
mod tiles;

use crate::board::{Board, Move, Rule};
use long_pushes::LongPushes;
use tiles::Tiles;

/// `narrow` must hold no containers. A part that is absent scores 0.
pub(super) fn scores(narrow: Option<Board>, wide: Option<Board>, moves: &[Move]) -> [u64; 2] {
    if narrow.iter().chain(&wide).any(|board| board.rule == Rule::Classic) {
        return [narrow, wide].map(|board| board.map_or(0, |it| stepped(it, moves).score()));
    }
    let boards = [narrow, wide].map(|board| board.unwrap_or_else(|| Board::from_rows(&["@"])));
    let mut tiles = Tiles::of(&boards);
    play(&mut tiles, moves);
    tiles.scores()
}

fn stepped(mut board: Board, moves: &[Move]) -> Board {
    moves.iter().for_each(|&step| _ = board.step(step));
    board
}

fn play(tiles: &mut Tiles, mut moves: &[Move]) {
    let mut deltas = [0; 256];
    for step in Move::ALL {
        deltas[usize::from(step.byte())] = tiles.delta(step);
    }
    let mut long_pushes = LongPushes::default();
    while let Some((first_part, step)) = play_shortcuts(tiles, &deltas, &mut moves) {
        for part in first_part..2 {
            tiles.robots[part] = long_pushes.play(tiles, tiles.robots[part], step, moves);
        }
    }
}

/// Takes moves until one is beyond the shortcuts, and returns it with the first part that has yet
/// to make it. The loop calls nothing, so that its variables can stay in registers.
#[inline(never)]
fn play_shortcuts(
    tiles: &mut Tiles,
    deltas: &[usize; 256],
    moves: &mut &[Move],
) -> Option<(usize, Move)> {
    let delta_of = |step: &Move| deltas[usize::from(step.byte())];
    let (cells, [mut narrow, mut wide]) = (&mut *tiles.cells, tiles.robots);
    let mut later = moves.iter();
    let mut delta = delta_of(later.next()?);
    // Each move is read a turn early, to be at hand after a mispredicted branch. That leaves the
    // last one to the caller.
    let part = loop {
        let Some(upcoming) = later.as_slice().first().map(delta_of) else { break 0 };
        let Some(robot) = shortcuts::step_among_boxes(cells, narrow, delta) else { break 0 };
        narrow = robot;
        let Some(robot) = shortcuts::step_among_containers(cells, wide, delta) else { break 1 };
        (wide, delta) = (robot, upcoming);
        later.next();
    };
    tiles.robots = [narrow, wide];
    let step = moves[moves.len() - later.len() - 1];
    *moves = later.as_slice();
    Some((part, step))
}
