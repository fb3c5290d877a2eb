//! The four directions, each kept as its own character, so that a checked line is a list of them.

use crate::geometry::Point;
use crate::input::holds_only;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Direction(u8);

impl Direction {
    pub const LEFT: Self = Self(b'<');
    pub const RIGHT: Self = Self(b'>');
    pub const UP: Self = Self(b'^');
    pub const DOWN: Self = Self(b'v');
    pub const ALL: [Self; 4] = [Self::LEFT, Self::RIGHT, Self::UP, Self::DOWN];

    #[inline]
    pub fn from_byte(byte: u8) -> Option<Self> {
        Self::ALL.contains(&Self(byte)).then_some(Self(byte))
    }

    /// Also reads arrows and a capital `V`.
    #[inline]
    pub fn from_loose_sign(sign: char) -> Option<Self> {
        match sign {
            '←' | '⬅' => Some(Self::LEFT),
            '→' | '➡' => Some(Self::RIGHT),
            '↑' | '⬆' => Some(Self::UP),
            '↓' | '⬇' | 'V' => Some(Self::DOWN),
            _ => Self::from_byte(u8::try_from(sign).ok()?),
        }
    }

    /// `line` as directions, if it holds nothing else.
    pub fn from_line(line: &[u8]) -> Option<&[Self]> {
        holds_only(line, b"<>^v").then(|| bytemuck::cast_slice(line))
    }

    #[inline]
    pub fn byte(self) -> u8 {
        self.0
    }

    #[inline]
    pub fn sign(self) -> char {
        char::from(self.0)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::LEFT => "left",
            Self::RIGHT => "right",
            Self::UP => "up",
            _ => "down",
        }
    }

    #[inline]
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::LEFT => (-1, 0),
            Self::RIGHT => (1, 0),
            Self::UP => (0, -1),
            _ => (0, 1),
        }
    }

    /// The offset as a point, for a view.
    pub fn heading(self) -> Point {
        let (x, y) = self.offset();
        Point { x: x as i32, y: y as i32 }
    }
}
