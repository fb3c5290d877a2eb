//! Random maps and moves for the tests of whatever makes long pushes cheap.

use crate::board::{Board, Move};
use gridyard_core::random::Rng;

/// A map with few walls, so that chains grow long, and with a clear edge to walk round them.
pub(crate) fn crowded(rng: &mut Rng, loads: &[&str]) -> Board {
    let (width, height) = (rng.usize(1..45), rng.usize(1..45));
    let (walls, crowding, edge) = (rng.u32(..4), rng.u32(30..120), rng.usize(..6));
    let row = |y: usize| {
        let mut row = String::new();
        while row.len() < width {
            let is_inside = (edge..width.saturating_sub(edge + 1)).contains(&row.len())
                && (edge..height.saturating_sub(edge)).contains(&y);
            row += match rng.u32(..100) {
                _ if y == 0 && row.is_empty() => "@",
                roll if is_inside && roll < walls => "#",
                roll if is_inside && roll < crowding => loads[rng.usize(..loads.len())],
                _ => ".",
            };
        }
        row
    };
    Board::from_rows(&(0..height).map(row).collect::<Vec<_>>())
}

/// Short patterns, each repeated: straight runs, zigzags and bumps to either side.
pub(crate) fn repetitive(rng: &mut Rng) -> Vec<Move> {
    let repeated = |_| {
        let pattern: Vec<Move> = (0..rng.usize(1..5)).map(|_| Move::ALL[rng.usize(..4)]).collect();
        pattern.repeat(rng.usize(1..12))
    };
    (0..60).flat_map(repeated).collect()
}
