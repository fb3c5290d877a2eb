//! What walls enclose, and the floor beyond a classic level's, which only pads its rows.

use crate::board::{Board, FLOOR, Move, Rule, WALL};
use gridyard_core::grid::Grid;

/// For each cell, whether it is bare floor that the edge of the map can get to and the robot cannot.
/// Empty under chains, where a map is shown as it was typed.
pub(crate) fn outside(Board { tiles, robot, rule, .. }: &Board) -> Vec<bool> {
    if *rule != Rule::Classic {
        return Vec::new();
    }
    let [inside, beyond] = [vec![*robot], rim(tiles).collect()].map(|it| flood(tiles, it, &[WALL]));
    (0..tiles.len()).map(|cell| beyond[cell] && !inside[cell] && tiles[cell] == FLOOR).collect()
}

/// The cells of the first and last rows and columns.
pub(crate) fn rim(tiles: &Grid) -> impl Iterator<Item = usize> {
    let map = tiles.bounds();
    (0..tiles.len()).filter(move |&cell| {
        let it = tiles.point(cell);
        map.contains(it) && (it.x == 0 || it.y == 0 || it.x == map.right() || it.y == map.bottom())
    })
}

/// For each cell, whether no obstacle parts it from one of the `starts`. A ring that is no obstacle
/// is entered, but not walked along.
pub(crate) fn flood(tiles: &Grid, mut starts: Vec<usize>, obstacles: &[u8]) -> Vec<bool> {
    let mut is_reached = vec![false; tiles.len()];
    while let Some(cell) = starts.pop() {
        if !obstacles.contains(&tiles[cell])
            && !std::mem::replace(&mut is_reached[cell], true)
            && tiles[cell] != tiles[0]
        {
            starts.extend(Move::ALL.map(|step| cell.wrapping_add(tiles.delta(step))));
        }
    }
    is_reached
}
