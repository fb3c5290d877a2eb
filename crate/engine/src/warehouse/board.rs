//! The map, and pushes, found as a wave that spreads from the robot.
//!
//! ```text
//!  []      Two paths reach the top container, so cells are marked
//! [][]     as they join the wave. Nothing moves until the whole
//!  []      wave is known to be clear of walls.
//!  @
//! ```
//!
//! Tiles are the puzzle's own characters in one flat row, with a ring of wall around the map,
//! so no step needs to ask where the edge is. The robot is an index, and stands on floor.

use super::Move;
use crate::geometry::{Point, Rect};

pub(crate) const WALL: u8 = b'#';
pub(crate) const FLOOR: u8 = b'.';
pub(crate) const BOX: u8 = b'O';
pub(crate) const LEFT_HALF: u8 = b'[';
pub(crate) const RIGHT_HALF: u8 = b']';
pub(crate) const ROBOT: u8 = b'@';
const IN_WAVE: u8 = 0x80;

/// What a move did. [`Board::wave`] has the cells involved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Walked,
    Pushed,
    Blocked { wall: usize },
}

#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) tiles: Vec<u8>,
    pub(crate) robot: usize,
    /// The width with its two walls.
    pub(crate) stride: usize,
    is_wide: bool,
    wave: Vec<u32>,
}

impl Board {
    /// `rows` must be a valid map: equal lengths, whole containers and one robot.
    pub(crate) fn from_rows<R: AsRef<[u8]>>(rows: &[R]) -> Self {
        let stride = rows[0].as_ref().len() + 2;
        let mut tiles = vec![WALL; stride * (rows.len() + 2)];
        for (padded, row) in tiles.chunks_exact_mut(stride).skip(1).zip(rows) {
            padded[1..stride - 1].copy_from_slice(row.as_ref());
        }
        let robot = memchr::memchr(ROBOT, &tiles).expect("a map has a robot");
        tiles[robot] = FLOOR;
        let is_wide = memchr::memchr(LEFT_HALF, &tiles).is_some();
        Self { tiles, robot, stride, is_wide, wave: Vec::new() }
    }

    /// Part 2's map. Its ring is one wall thick, like any other.
    pub(crate) fn widened(&self) -> Self {
        let stride = 2 * self.stride - 2;
        let mut tiles = vec![WALL; self.tiles.len() / self.stride * stride];
        for (wide, narrow) in tiles.chunks_exact_mut(stride).zip(self.tiles.chunks(self.stride)) {
            for (pair, &tile) in wide[1..].as_chunks_mut().0.iter_mut().zip(&narrow[1..]) {
                *pair = if tile == BOX { [LEFT_HALF, RIGHT_HALF] } else { [tile; 2] };
            }
        }
        let robot = self.robot / self.stride * stride + self.robot % self.stride * 2 - 1;
        Self { tiles, robot, stride, is_wide: true, wave: Vec::new() }
    }

    /// Whether the map was widened, or was typed with containers.
    pub(crate) fn is_wide(&self) -> bool {
        self.is_wide
    }

    pub(crate) fn bounds(&self) -> Rect {
        let height = self.tiles.len() / self.stride - 2;
        Rect { x: 0, y: 0, width: self.stride as i32 - 2, height: height as i32 }
    }

    pub(crate) fn point(&self, index: usize) -> Point {
        Point { x: (index % self.stride) as i32 - 1, y: (index / self.stride) as i32 - 1 }
    }

    pub(crate) fn index(&self, cell: Point) -> Option<usize> {
        let is_inside = self.bounds().contains(cell);
        is_inside.then(|| (cell.y as usize + 1) * self.stride + cell.x as usize + 1)
    }

    pub(crate) fn robot(&self) -> Point {
        self.point(self.robot)
    }

    /// What a move adds to an index, wrapping.
    pub(crate) fn delta(&self, step: Move) -> usize {
        let (x, y) = step.offset();
        (y * self.stride as isize + x) as usize
    }

    /// Where the boxes and container halves of the last move stood before it.
    pub(crate) fn wave(&self) -> impl Iterator<Item = usize> {
        self.wave.iter().map(|&cell| cell as usize)
    }

    pub(crate) fn step(&mut self, step: Move) -> Outcome {
        let delta = self.delta(step);
        let ahead = self.robot.wrapping_add(delta);
        self.wave.clear();
        let outcome = match self.tiles[ahead] {
            FLOOR => Outcome::Walked,
            WALL => return Outcome::Blocked { wall: ahead },
            _ => match push(&mut self.tiles, &mut self.wave, ahead, delta) {
                Ok(()) => Outcome::Pushed,
                Err(wall) => return Outcome::Blocked { wall },
            },
        };
        self.robot = ahead;
        outcome
    }

    /// The sum of `100y + x` over boxes and the left halves of containers.
    pub(crate) fn score(&self) -> u64 {
        let mut score = 0;
        for (y, row) in self.rows().enumerate() {
            // A row's sum fits in 32 bits: 4,000 cells of at most 204,000 each.
            let (mut worth, mut sum) = (100 * y as u32, 0);
            for &tile in row {
                sum += worth * u32::from((tile == BOX) | (tile == LEFT_HALF));
                worth += 1;
            }
            score += u64::from(sum);
        }
        score
    }

    /// The map without its ring, and without the robot.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        let inner = &self.tiles[self.stride..self.tiles.len() - self.stride];
        inner.chunks_exact(self.stride).map(|row| &row[1..row.len() - 1])
    }

    pub(crate) fn to_text(&self) -> String {
        let mut text = Vec::with_capacity(self.tiles.len());
        for row in self.rows() {
            text.extend_from_slice(row);
            text.push(b'\n');
        }
        let Point { x, y } = self.robot();
        text[y as usize * (self.stride - 1) + x as usize] = ROBOT;
        String::from_utf8(text).unwrap_or_else(|_| unreachable!("tiles are ASCII"))
    }
}

pub(crate) fn is_load(tile: u8) -> bool {
    // Wall and floor have lower codes than any load, and a cell in the wave a higher one.
    (BOX..=RIGHT_HALF).contains(&tile)
}

/// What the tile in this cell adds to the score.
pub(crate) fn worth(tile: u8, Point { x, y }: Point) -> Option<i32> {
    matches!(tile, BOX | LEFT_HALF).then_some(100 * y + x)
}

/// Pushes the load at `first` and all that is in its way, or returns the nearest wall in the way.
pub(super) fn push(
    tiles: &mut [u8],
    wave: &mut Vec<u32>,
    first: usize,
    delta: usize,
) -> Result<(), usize> {
    let mut wall = None;
    wave.clear();
    join(tiles, wave, first);
    let mut next = 0;
    while let Some(&cell) = wave.get(next) {
        let ahead = (cell as usize).wrapping_add(delta);
        match tiles[ahead] {
            tile if is_load(tile) => join(tiles, wave, ahead),
            WALL => wall = wall.or(Some(ahead)),
            _ => {}
        }
        next += 1;
    }
    // The wave grew away from the robot, so going backwards always moves into a free cell.
    let shift = if wall.is_some() { 0 } else { delta };
    for cell in wave.iter().rev().map(|&cell| cell as usize) {
        let tile = std::mem::replace(&mut tiles[cell], FLOOR);
        tiles[cell.wrapping_add(shift)] = tile & !IN_WAVE;
    }
    wall.map_or(Ok(()), Err)
}

#[inline(always)]
fn join(tiles: &mut [u8], wave: &mut Vec<u32>, cell: usize) {
    let tile = tiles[cell];
    tiles[cell] |= IN_WAVE;
    wave.push(cell as u32);
    if tile != BOX {
        // `[` is one below `\` and `]` one above, which saves a branch that nothing could predict.
        let other_half = cell + usize::from(b'\\') - usize::from(tile);
        tiles[other_half] |= IN_WAVE;
        wave.push(other_half as u32);
    }
}
