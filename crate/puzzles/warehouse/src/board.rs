//! The map, and pushes, found by breadth-first search from the robot.
//!
//! ```text
//!  []      Two paths reach the top container, so cells are marked
//! [][]     as they are queued. Nothing moves until every queued
//!  []      cell is known to be clear of walls.
//!  @
//! ```
//!
//! Tiles are the puzzle's own characters, and the grid's ring is wall. The robot is an index, and
//! stands on floor. A *load* is a box or a container.

use gridyard_core::direction::Direction;
use gridyard_core::geometry::Point;
use gridyard_core::grid::Grid;
use serde::Serialize;

pub(crate) type Move = Direction;

pub(crate) const WALL: u8 = b'#';
pub(crate) const FLOOR: u8 = b'.';
pub(crate) const BOX: u8 = b'O';
pub(crate) const LEFT_HALF: u8 = b'[';
pub(crate) const RIGHT_HALF: u8 = b']';
pub(crate) const ROBOT: u8 = b'@';
const QUEUED: u8 = 0x80;

/// How many loads one push may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// A load pushes all that is in its way.
    #[default]
    Chains,
    /// Sokoban: a second load stops the first.
    Classic,
}

/// What a move did. [`Board::involved`] has the cells involved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Walked,
    Pushed,
    /// Under the classic rule, `wall` may be the cell of a second load.
    Blocked {
        wall: usize,
    },
}

#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) tiles: Grid,
    pub(crate) robot: usize,
    pub(crate) rule: Rule,
    is_wide: bool,
    involved: Vec<u32>,
}

impl Board {
    /// `rows` must be a valid map: equal lengths, whole containers and one robot.
    pub(crate) fn from_rows<R: AsRef<[u8]>>(rows: &[R]) -> Self {
        let mut tiles = Grid::from_rows(rows, WALL);
        let robot = memchr::memchr(ROBOT, &tiles).expect("a map has a robot");
        tiles[robot] = FLOOR;
        let is_wide = memchr::memchr(LEFT_HALF, &tiles).is_some();
        Self { tiles, robot, rule: Rule::default(), is_wide, involved: Vec::new() }
    }

    /// Part 2's map.
    pub(crate) fn widened(&self) -> Self {
        let mut tiles = Grid::filled(2 * self.tiles.width(), self.tiles.height(), WALL);
        for (wide, narrow) in tiles.rows_mut().zip(self.tiles.rows()) {
            for (pair, &tile) in wide.as_chunks_mut().0.iter_mut().zip(narrow) {
                *pair = if tile == BOX { [LEFT_HALF, RIGHT_HALF] } else { [tile; 2] };
            }
        }
        let Point { x, y } = self.robot();
        let robot = tiles.index(Point { x: 2 * x, y }).expect("the robot is on the map");
        Self { tiles, robot, rule: self.rule, is_wide: true, involved: Vec::new() }
    }

    /// Whether the map was widened, or was typed with containers.
    pub(crate) fn is_wide(&self) -> bool {
        self.is_wide
    }

    pub(crate) fn robot(&self) -> Point {
        self.tiles.point(self.robot)
    }

    /// Where the boxes and container halves of the last move stood before it.
    pub(crate) fn involved(&self) -> impl Iterator<Item = usize> {
        self.involved.iter().map(|&cell| cell as usize)
    }

    pub(crate) fn step(&mut self, step: Move) -> Outcome {
        let delta = self.tiles.delta(step);
        let ahead = self.robot.wrapping_add(delta);
        self.involved.clear();
        let outcome = match self.tiles[ahead] {
            FLOOR => Outcome::Walked,
            WALL => return Outcome::Blocked { wall: ahead },
            _ if self.rule == Rule::Classic => match self.push_alone(ahead, delta) {
                Ok(()) => Outcome::Pushed,
                Err(wall) => return Outcome::Blocked { wall },
            },
            _ => match push(&mut self.tiles, &mut self.involved, ahead, delta) {
                Ok(()) => Outcome::Pushed,
                Err(wall) => return Outcome::Blocked { wall },
            },
        };
        self.robot = ahead;
        outcome
    }

    /// Like [`push`], but another load is in the way as a wall is.
    fn push_alone(&mut self, first: usize, delta: usize) -> Result<(), usize> {
        let own = match self.tiles[first] {
            LEFT_HALF => first..first + 2,
            RIGHT_HALF => first - 1..first + 1,
            _ => first..first + 1,
        };
        let mut entered = own.clone().map(|cell| cell.wrapping_add(delta));
        match entered.find(|cell| !own.contains(cell) && self.tiles[*cell] != FLOOR) {
            Some(obstacle) => {
                self.involved.extend(own.map(|cell| cell as u32));
                Err(obstacle)
            }
            None => push(&mut self.tiles, &mut self.involved, first, delta),
        }
    }

    /// The sum of `100y + x` over boxes and the left halves of containers.
    pub(crate) fn score(&self) -> u64 {
        let mut score = 0;
        for (y, row) in self.tiles.rows().enumerate() {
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

    pub(crate) fn to_text(&self) -> String {
        self.tiles.to_text_with(self.robot(), ROBOT)
    }
}

pub(crate) fn is_load(tile: u8) -> bool {
    // Wall and floor have lower codes than any load, and a queued cell a higher one.
    (BOX..=RIGHT_HALF).contains(&tile)
}

/// What the tile in this cell adds to the score.
pub(crate) fn worth(tile: u8, Point { x, y }: Point) -> Option<i32> {
    matches!(tile, BOX | LEFT_HALF).then_some(100 * y + x)
}

/// Pushes the load at `first` and all that is in its way, or returns the nearest wall in the way.
/// Either way, `queue` is left with the cells involved.
pub(crate) fn push(
    tiles: &mut [u8],
    queue: &mut Vec<u32>,
    first: usize,
    delta: usize,
) -> Result<(), usize> {
    let mut wall = None;
    queue.clear();
    enqueue(tiles, queue, first);
    let mut next = 0;
    while let Some(&cell) = queue.get(next) {
        let ahead = (cell as usize).wrapping_add(delta);
        match tiles[ahead] {
            tile if is_load(tile) => enqueue(tiles, queue, ahead),
            WALL => wall = wall.or(Some(ahead)),
            _ => {}
        }
        next += 1;
    }
    // The queue runs away from the robot, so going through it backwards always moves into a free cell.
    let shift = if wall.is_some() { 0 } else { delta };
    for cell in queue.iter().rev().map(|&cell| cell as usize) {
        let tile = std::mem::replace(&mut tiles[cell], FLOOR);
        tiles[cell.wrapping_add(shift)] = tile & !QUEUED;
    }
    wall.map_or(Ok(()), Err)
}

#[inline(always)]
fn enqueue(tiles: &mut [u8], queue: &mut Vec<u32>, cell: usize) {
    let tile = tiles[cell];
    tiles[cell] |= QUEUED;
    queue.push(cell as u32);
    if tile != BOX {
        // `[` is one below `\` and `]` one above, which saves a branch that nothing could predict.
        let other_half = cell + usize::from(b'\\') - usize::from(tile);
        tiles[other_half] |= QUEUED;
        queue.push(other_half as u32);
    }
}
