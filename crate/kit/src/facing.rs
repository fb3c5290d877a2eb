use gridyard_core::direction::Direction;
use gridyard_core::geometry::Point;

/// A direction as quarter turns clockwise from up, so that a turn is an addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facing(u8);

impl Facing {
    pub const UP: Self = Self(0);
    pub const RIGHT: Self = Self(1);
    pub const DOWN: Self = Self(2);
    pub const LEFT: Self = Self(3);
    pub const ALL: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];

    /// Reads `^`, `>`, `v` or `<`.
    pub fn of_arrow(sign: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.direction().byte() == sign)
    }

    #[inline(always)]
    pub fn quarters(self) -> usize {
        usize::from(self.0 % 4)
    }

    #[inline]
    pub fn direction(self) -> Direction {
        [Direction::UP, Direction::RIGHT, Direction::DOWN, Direction::LEFT][self.quarters()]
    }

    #[inline(always)]
    pub fn turned_right(self) -> Self {
        self.turned(1)
    }

    #[inline(always)]
    pub fn turned_left(self) -> Self {
        self.turned(3)
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        self.turned(2)
    }

    /// By so many quarters, clockwise.
    #[inline(always)]
    pub fn turned(self, quarters: u8) -> Self {
        Self((self.0 + quarters) % 4)
    }

    pub fn is_upright(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// `^`, `>`, `v` or `<`.
    pub fn arrow(self) -> u8 {
        self.direction().byte()
    }

    /// `up`, `right`, `down` or `left`.
    pub fn name(self) -> &'static str {
        self.direction().name()
    }

    /// The cell `steps` ahead of `cell`; behind it, if `steps` is negative.
    #[inline(always)]
    pub fn advance(self, cell: Point, steps: i32) -> Point {
        const OFFSETS: [[i32; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
        let [x, y] = OFFSETS[self.quarters()];
        Point { x: cell.x + x * steps, y: cell.y + y * steps }
    }
}
