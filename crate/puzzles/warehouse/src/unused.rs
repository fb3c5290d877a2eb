//! The loads and the floor that one solution of a level does without.

use crate::board::{BOX, LEFT_HALF, Move, Outcome, RIGHT_HALF, WALL};
use crate::outside::flood;
use crate::warehouse::Warehouse;
use gridyard_core::editor::Unused;
use gridyard_core::geometry::Rect;

pub(crate) fn unused(warehouse: Warehouse, solution: &str) -> Unused {
    let start = warehouse.board_for(1);
    let mut is_used = vec![false; start.tiles.len()];
    let mut board = start.clone();
    is_used[board.robot] = true;
    for step in solution.bytes().filter_map(Move::from_byte) {
        if board.step(step) == Outcome::Pushed {
            for cell in board.involved() {
                is_used[cell] = true;
                is_used[cell.wrapping_add(board.tiles.delta(step))] = true;
            }
        }
        is_used[board.robot] = true;
    }
    for target in warehouse.targets.iter().filter_map(|&target| start.tiles.index(target)) {
        is_used[target] = true;
    }

    // Nothing enters a load's cell without moving it, so a load on unused cells stood still.
    let mut unused = Unused::default();
    let is_inside = flood(&start.tiles, vec![start.robot], &[WALL]);
    for (cell, &tile) in start.tiles.iter().enumerate().filter(|&(cell, _)| !is_used[cell]) {
        let area = Rect::from(start.tiles.point(cell));
        match tile {
            BOX => unused.loads.push(area),
            LEFT_HALF if !is_used[cell + 1] => unused.loads.push(Rect { width: 2, ..area }),
            LEFT_HALF | RIGHT_HALF => {}
            _ if is_inside[cell] => add_to_runs(&mut unused.floor, area),
            _ => {}
        }
    }
    unused
}

fn add_to_runs(runs: &mut Vec<Rect>, cell: Rect) {
    match runs.last_mut() {
        Some(run) if run.y == cell.y && run.right() + 1 == cell.x => run.width += 1,
        _ => runs.push(cell),
    }
}
