//! A warehouse in a form that is easy to cut down, and to enlarge.

use super::padding;
use crate::board::{Board, Move, WALL};

pub(super) const SIDE: usize = 50;
/// Where the robot starts in a map of the official size, across and down.
const MIDDLE: usize = 24;
const MOVES: usize = 20_000;
pub(super) const MOVES_PER_LINE: usize = 1_000;

#[derive(Clone)]
pub struct WarehouseSample {
    pub(super) rows: Vec<Vec<u8>>,
    /// With the newlines between them.
    pub(super) moves: Vec<u8>,
    pub(super) is_level: bool,
}

impl WarehouseSample {
    pub(super) fn steps(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().filter_map(|&sign| Move::from_byte(sign))
    }

    /// The map set in solid wall, and idle moves added, to make up the official size.
    pub(super) fn enlarged(&self) -> Result<Self, &'static str> {
        let robot = Board::from_rows(&self.rows).robot();
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let margin = |at: i32, length| {
            let room = SIDE.checked_sub(length).ok_or("it is too large");
            room.map(|room| MIDDLE.saturating_sub(at as usize).min(room))
        };
        let (left, top) = (margin(robot.x, width)?, margin(robot.y, height)?);
        let mut rows = vec![vec![WALL; SIDE]; SIDE];
        for (wide, row) in rows[top..].iter_mut().zip(&self.rows) {
            wide[left..left + width].copy_from_slice(row);
        }
        let steps = padding::padded(&Board::from_rows(&self.rows), self.steps().collect(), MOVES);
        let steps = steps.ok_or("its robot has no room for moves that change nothing")?;
        let signs: Vec<u8> = steps.into_iter().map(Move::byte).collect();
        let moves = signs.chunks(MOVES_PER_LINE).collect::<Vec<_>>().join(&b'\n');
        Ok(Self { rows, moves, is_level: false })
    }
}
