//! The floor beyond a classic level's walls, which only pads its rows and is not drawn.

use crate::board::{Board, FLOOR, Move, Rule, WALL};

/// For each cell, whether it is bare floor that the edge of the map can get to and the robot cannot.
/// Empty under chains, where a map is shown as it was typed.
pub(crate) fn outside(board: &Board) -> Vec<bool> {
    if board.rule != Rule::Classic {
        return Vec::new();
    }
    let tiles = &board.tiles;
    let mut is_seen = vec![false; tiles.len()];
    let mut flood = |first: usize| {
        let (mut found, mut stack) = (Vec::new(), vec![first]);
        while let Some(cell) = stack.pop() {
            if tiles[cell] != WALL && !std::mem::replace(&mut is_seen[cell], true) {
                found.push(cell);
                stack.extend(Move::ALL.map(|step| cell.wrapping_add(tiles.delta(step))));
            }
        }
        found
    };
    flood(board.robot);
    let bounds = tiles.bounds();
    let rim = bounds
        .points()
        .filter(|it| it.x == 0 || it.y == 0 || it.x == bounds.right() || it.y == bounds.bottom());
    let mut is_outside = vec![false; tiles.len()];
    for cell in rim.filter_map(|point| tiles.index(point)).flat_map(flood) {
        is_outside[cell] = tiles[cell] == FLOOR;
    }
    is_outside
}
