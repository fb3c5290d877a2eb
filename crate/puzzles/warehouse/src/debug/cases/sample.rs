//! A warehouse in a form that is easy to cut down, and to enlarge.

use super::padding;
use crate::board::{BOX, Board, LEFT_HALF, Move, ROBOT, WALL};
use gridyard_kit::{Map, Point};

pub(super) const SIDE: usize = 50;
/// Where the robot starts in a map of the official size, across and down.
const MIDDLE: i32 = 24;
const MOVES: usize = 20_000;
pub(super) const MOVES_PER_LINE: usize = 1_000;

#[derive(Clone)]
pub struct WarehouseSample {
    /// What the outer wall encloses, so that no cut can harm that.
    pub(super) inside: Map,
    /// With the newlines between them.
    pub(super) moves: Vec<u8>,
    /// What kept the warehouse that it was made from out of the official shape.
    pub(super) flaw: Option<&'static str>,
}

/// The robot is among the tiles.
pub(super) fn board_of(map: &Map) -> Board {
    Board::from_rows(&map.tiles.rows().collect::<Vec<_>>())
}

/// Each cell of the result stands for `scale` cells of the board, side by side.
pub(super) fn inside_of(board: &Board, scale: i32) -> Map {
    let (map, robot) = (board.tiles.bounds(), board.robot());
    let tile = |Point { x, y }| match board.tiles.tile(Point { x: (x + 1) * scale, y: y + 1 }) {
        Some(LEFT_HALF) => BOX,
        tile => tile.unwrap_or(WALL),
    };
    let mover = Some((Point { x: robot.x / scale - 1, y: robot.y - 1 }, ROBOT));
    let [width, height] = [map.width / scale, map.height].map(|it| (it - 2).max(1) as usize);
    Map { mover, ..Map::from_fn(width, height, tile) }
}

impl WarehouseSample {
    pub(super) fn steps(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().filter_map(|&sign| Move::from_byte(sign))
    }

    pub(super) fn board(&self, part: u8) -> Board {
        let size = [self.inside.tiles.width() + 2, self.inside.tiles.height() + 2];
        let board = self.set_in_wall(size, [1, 1]);
        if part == 2 { board.widened() } else { board }
    }

    fn set_in_wall(&self, [width, height]: [usize; 2], [left, top]: [i32; 2]) -> Board {
        let tile = |Point { x, y }| match (Point { x: x - left, y: y - top }) {
            cell if cell == self.inside.start().0 => ROBOT,
            cell => self.inside.tiles.tile(cell).unwrap_or(WALL),
        };
        board_of(&Map::from_fn(width, height, tile))
    }

    /// The map set in solid wall, and idle moves added, to make up the official size.
    pub(super) fn enlarged(&self) -> Result<(Board, Vec<u8>), &'static str> {
        let (robot, inside) = (self.inside.start().0, self.inside.tiles.bounds());
        let margin = |at: i32, length: i32| match SIDE as i32 - 1 - length {
            ..1 => Err("it is too large"),
            most => Ok((MIDDLE - at).clamp(1, most)),
        };
        let margins = [margin(robot.x, inside.width)?, margin(robot.y, inside.height)?];
        let steps = padding::padded(&self.board(1), self.steps().collect(), MOVES);
        let steps = steps.ok_or("its robot has no room for moves that change nothing")?;
        let signs: Vec<u8> = steps.into_iter().map(Move::byte).collect();
        let moves = signs.chunks(MOVES_PER_LINE).collect::<Vec<_>>().join(&b'\n');
        Ok((self.set_in_wall([SIDE; 2], margins), moves))
    }
}
