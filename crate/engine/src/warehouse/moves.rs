//! A move is kept as its own character, so that a checked line of text is a list of moves.

use crate::input::holds_only;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Move(u8);

impl Move {
    pub(crate) const LEFT: Self = Self(b'<');
    pub(crate) const RIGHT: Self = Self(b'>');
    pub(crate) const UP: Self = Self(b'^');
    pub(crate) const DOWN: Self = Self(b'v');
    pub(crate) const ALL: [Self; 4] = [Self::LEFT, Self::RIGHT, Self::UP, Self::DOWN];

    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        Self::ALL.contains(&Self(byte)).then_some(Self(byte))
    }

    /// Appends `line` if it is nothing but moves.
    pub(super) fn extend(moves: &mut Vec<Self>, line: &[u8]) -> bool {
        let all_moves = holds_only(line, b"<>^v");
        if all_moves {
            moves.extend_from_slice(bytemuck::cast_slice(line));
        }
        all_moves
    }

    pub(crate) fn byte(self) -> u8 {
        self.0
    }

    pub(crate) fn sign(self) -> char {
        char::from(self.0)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::LEFT => "left",
            Self::RIGHT => "right",
            Self::UP => "up",
            _ => "down",
        }
    }

    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::LEFT => (-1, 0),
            Self::RIGHT => (1, 0),
            Self::UP => (0, -1),
            _ => (0, 1),
        }
    }
}
