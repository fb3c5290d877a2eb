//! The four directions, each kept as its own character, so that a checked line is a list of them.

use crate::geometry::Point;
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
        const LOW_SEVEN: u64 = u64::from_ne_bytes([0x7f; 8]);
        // Eight signs at a time. A byte's top bit ends up set if it differs from every direction.
        let others = |word: &[u8; 8]| {
            let differs = |step: Self| {
                let difference = u64::from_ne_bytes(*word) ^ u64::from_ne_bytes([step.0; 8]);
                ((difference & LOW_SEVEN) + LOW_SEVEN) | difference
            };
            differs(Self::LEFT) & differs(Self::RIGHT) & differs(Self::UP) & differs(Self::DOWN)
        };
        let (words, rest) = line.as_chunks();
        let is_sound = words.iter().fold(0, |all, word| all | others(word)) & !LOW_SEVEN == 0
            && rest.iter().all(|&sign| Self::from_byte(sign).is_some());
        is_sound.then(|| bytemuck::cast_slice(line))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_directions_only_if_every_byte_is_one() {
        for (at, byte) in (0..19).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut line = *b"<>^v<<>>^^vv<>^v<>^";
            line[at] = byte;
            assert_eq!(Direction::from_line(&line).is_some(), b"<>^v".contains(&byte), "{line:?}");
        }
    }
}
