//! An input: obstacles, and a guard who faces one way.

use gridyard_core::direction::Direction;
use gridyard_core::geometry::Point;
use gridyard_core::grid::Grid;

pub(crate) const FLOOR: u8 = b'.';
pub(crate) const OBSTACLE: u8 = b'#';
/// The grid's ring.
pub(crate) const OUTSIDE: u8 = b' ';

#[derive(Clone)]
pub struct Map {
    /// The guard's cell is floor.
    pub(crate) tiles: Grid,
    pub(crate) start: Point,
    pub(crate) facing: Facing,
}

impl Map {
    pub(crate) fn is_floor(&self, cell: Point) -> bool {
        self.tiles.tile(cell) == Some(FLOOR)
    }

    pub(crate) fn to_text(&self) -> String {
        self.tiles.to_text_with(self.start, self.facing.direction().byte())
    }
}

/// A direction as quarter turns clockwise from up, so that a turn is an addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facing(u8);

impl Facing {
    pub(crate) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];
    const DIRECTIONS: [Direction; 4] =
        [Direction::UP, Direction::RIGHT, Direction::DOWN, Direction::LEFT];

    pub(crate) fn of(direction: Direction) -> Self {
        Self::ALL.into_iter().find(|it| it.direction() == direction).expect("there are only four")
    }

    #[inline(always)]
    pub(crate) fn quarters(self) -> usize {
        usize::from(self.0 % 4)
    }

    pub(crate) fn direction(self) -> Direction {
        Self::DIRECTIONS[self.quarters()]
    }

    #[inline(always)]
    pub(crate) fn turned_right(self) -> Self {
        Self((self.0 + 1) % 4)
    }

    /// The cell `steps` ahead of `cell`; behind it, if `steps` is negative.
    #[inline(always)]
    pub(crate) fn advance(self, cell: Point, steps: i32) -> Point {
        const OFFSETS: [[i32; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
        let [x, y] = OFFSETS[self.quarters()];
        Point { x: cell.x + x * steps, y: cell.y + y * steps }
    }
}
