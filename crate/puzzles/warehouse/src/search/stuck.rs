//! Loads that no win can move, on a map of any size. They are as good as walls, so `reach` is asked
//! again with walls in their place.
//!
//! ```text
//! #####     Under either rule, the box in the corner is stuck, and so the one beside it is too.
//! #OO..
//! .OO..     Under the classic rule, so is each of a square of four: none can be the first to move.
//! ```
//!
//! With no load to spare, a slide to a place that leads to no target is no way to move either.

use super::reach::{Outlook, Reach, loads_of, slides};
use crate::board::{BOX, Board, LEFT_HALF, Move, RIGHT_HALF, Rule, WALL, is_load};
use gridyard_core::geometry::Point;

/// Whether the stuck loads leave too few others, or shut off a target.
pub(super) fn is_lost(board: &Board, targets: &[Point], reach: &Reach) -> bool {
    let walled = with_stuck_loads_as_walls(board, reach);
    if walled.tiles[..] == board.tiles[..] {
        return false;
    }
    let is_bare = |target: &Point| walled.tiles.tile(*target) != Some(WALL);
    let bare: Vec<Point> = targets.iter().copied().filter(is_bare).collect();
    Reach::new(&walled, &bare)
        .map_or(true, |reach| matches!(reach.outlook(loads_of(&walled)), Outlook::Lost))
}

/// Under the classic rule a load is stuck until it is shown to move. Under chains one load pushes
/// another, so it is the other way round. Each change has its neighbours looked at again.
fn with_stuck_loads_as_walls(board: &Board, reach: &Reach) -> Board {
    let starts_stuck = board.rule == Rule::Classic;
    let has_spare = reach.has_spare(loads_of(board));
    let deltas = Move::ALL.map(|step| board.tiles.delta(step));
    let mut walled = board.clone();
    let mut pending: Vec<u32> = loads_of(board).map(|(cell, _)| cell as u32).collect();
    if starts_stuck {
        pending.iter().for_each(|&cell| walled.tiles[cell as usize] = WALL);
    }
    while let Some(cell) = pending.pop().map(|cell| cell as usize) {
        if (walled.tiles[cell] == WALL) != starts_stuck {
            continue;
        }
        let left = cell - usize::from(board.tiles[cell] == RIGHT_HALF);
        let extra = usize::from(board.tiles[left] == LEFT_HALF);
        let own = left..=left + extra;
        own.clone().for_each(|half| walled.tiles[half] = board.tiles[half]);
        let is_of_use = |left| reach.leads_to_a_target(left, board.tiles[cell] != BOX);
        let is_needed = !has_spare && is_of_use(left);
        let is_stuck = !deltas.into_iter().any(|delta| {
            slides(&walled.tiles, left, extra, delta)
                && (!is_needed || is_of_use(left.wrapping_add(delta)))
        });
        if is_stuck {
            own.clone().for_each(|half| walled.tiles[half] = WALL);
        }
        if is_stuck != starts_stuck {
            let around = own.flat_map(|half| deltas.map(|delta| half.wrapping_add(delta)));
            pending.extend(around.filter(|&it| is_load(board.tiles[it])).map(|it| it as u32));
        }
    }
    walled
}
