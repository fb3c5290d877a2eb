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
pub(crate) const QUEUED: u8 = 0x80;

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

/// The ways in which finding the loads of a push can be told to go wrong. With any of them a
/// container may be torn, and a stray half still brings the cell beside it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Finding {
    AmongStrays,
    /// The cell that was found last is the next to look ahead.
    WithStack,
    /// Only the touched half moves.
    OneColumn,
    /// Both halves move, but only one looks ahead.
    LeftLooks,
    RightLooks,
    TouchedLooks,
    /// A wall is looked for only if no load is ahead of the other half.
    BoxHidesWall,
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
        self.step_with(step, |board, first, delta| board.push(first, delta, board.rule))
    }

    /// A move whose `push`, if it meets a load, may be a mistaken one.
    #[inline(always)]
    pub(crate) fn step_with(
        &mut self,
        step: Move,
        push: impl FnOnce(&mut Self, usize, usize) -> Result<(), usize>,
    ) -> Outcome {
        let delta = self.tiles.delta(step);
        let ahead = self.robot.wrapping_add(delta);
        self.involved.clear();
        let outcome = match self.tiles[ahead] {
            FLOOR => Outcome::Walked,
            WALL => return Outcome::Blocked { wall: ahead },
            _ => match push(self, ahead, delta) {
                Ok(()) => Outcome::Pushed,
                Err(wall) => return Outcome::Blocked { wall },
            },
        };
        self.robot = ahead;
        outcome
    }

    /// Pushes the load at `first` and all that is in its way, or returns the nearest cell that
    /// stops them.
    pub(crate) fn push(&mut self, first: usize, delta: usize, rule: Rule) -> Result<(), usize> {
        let found = self.queue_loads(first, delta, rule, None);
        self.shift_queue(if found.is_ok() { delta } else { 0 });
        found
    }

    /// The first half of a push. It is inlined so that play, which sets no switch, tests for none.
    #[inline(always)]
    pub(crate) fn queue_loads(
        &mut self,
        first: usize,
        delta: usize,
        rule: Rule,
        switch: Option<Finding>,
    ) -> Result<(), usize> {
        let (tiles, queue, robot) = (&mut *self.tiles, &mut self.involved, self.robot);
        let (mut obstacle, mut next, mut stack) = (None, 0, Vec::<u32>::new());
        queue.clear();
        enqueue(tiles, queue, first, robot, switch);
        loop {
            let (cell, taken) = match switch {
                Some(Finding::WithStack) => {
                    stack.extend(&queue[next..]);
                    (stack.pop(), queue.len())
                }
                _ => (queue.get(next).copied(), next + 1),
            };
            let Some(cell) = cell.map(|it| it as usize) else { break };
            let ahead = cell.wrapping_add(delta);
            let is_blind = switch.is_some_and(|it| it.blinds(tiles, &queue[..next], cell, delta));
            match if switch.is_some() { tiles[ahead] & !QUEUED } else { tiles[ahead] } {
                _ if is_blind => {}
                tile if is_load(tile) && rule == Rule::Chains => {
                    enqueue(tiles, queue, ahead, robot, switch);
                }
                tile if is_load(tile) || tile == WALL => obstacle = obstacle.or(Some(ahead)),
                _ => {}
            }
            next = taken;
        }
        obstacle.map_or(Ok(()), Err)
    }

    /// The second half, which also takes off the marks. The queue runs away from the robot, so
    /// going through it backwards always moves into a free cell.
    #[inline(always)]
    pub(crate) fn shift_queue(&mut self, delta: usize) {
        let tiles = &mut *self.tiles;
        for cell in self.involved.iter().rev().map(|&cell| cell as usize) {
            let tile = std::mem::replace(&mut tiles[cell], FLOOR);
            tiles[cell.wrapping_add(delta)] = tile & !QUEUED;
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

/// `[` is one below `\` and `]` one above, which saves a branch that nothing could predict.
#[inline(always)]
pub(crate) fn other_half(cell: usize, half: u8) -> usize {
    cell + usize::from(b'\\') - usize::from(half)
}

#[inline(always)]
fn enqueue(
    tiles: &mut [u8],
    queue: &mut Vec<u32>,
    cell: usize,
    robot: usize,
    switch: Option<Finding>,
) {
    let tile = tiles[cell] & !QUEUED;
    let has_other_half = tile != BOX && switch != Some(Finding::OneColumn);
    for half in 0..1 + usize::from(has_other_half) {
        let cell = if half == 0 { cell } else { other_half(cell, tile) };
        if switch.is_none() || (tiles[cell] < QUEUED && tiles[cell] != WALL && cell != robot) {
            tiles[cell] |= QUEUED;
            queue.push(cell as u32);
        }
    }
}

impl Finding {
    /// Whether a queued cell misses what is ahead of it. The `earlier` ones have had their turn.
    fn blinds(self, tiles: &[u8], earlier: &[u32], cell: usize, delta: usize) -> bool {
        let ahead_of = |cell: usize| tiles[cell.wrapping_add(delta)] & !QUEUED;
        let tile = tiles[cell] & !QUEUED;
        match self {
            Self::LeftLooks => tiles[cell - 1] >= QUEUED,
            Self::RightLooks => tiles[cell + 1] >= QUEUED,
            Self::TouchedLooks => earlier.last().is_some_and(|&it| cell.abs_diff(it as usize) == 1),
            Self::BoxHidesWall if tile != BOX => {
                ahead_of(cell) == WALL && is_load(ahead_of(other_half(cell, tile)))
            }
            _ => false,
        }
    }
}
