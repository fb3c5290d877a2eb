//! What follows from a table of tiles, worked out when a day is compiled.

use crate::sign_set::SignSet;
use gridyard_core::tiles::{Role, Tile};

pub(super) struct Signs {
    pub(super) tiles: &'static [Tile],
    /// The first tile's first sign.
    pub(super) plain: u8,
    /// All that an input can hold, with a unique tile's letter in either case.
    pub(super) typed: SignSet,
    /// Those of which it can hold any number.
    pub(super) common: SignSet,
    /// Those that are lower-case letters.
    pub(super) letters: SignSet,
}

impl Signs {
    pub(super) const fn of(tiles: &'static [Tile]) -> Self {
        let [mut typed, mut common, mut letters] = [SignSet::of(b""); 3];
        let mut rest = tiles;
        while let [tile, later @ ..] = rest {
            let (mut signs, is_typed) = (tile.signs.as_bytes(), is_typed(tile));
            while let [sign, others @ ..] = signs {
                typed.add_if(is_typed, *sign);
                typed.add_if(is_unique(tile), other_case(*sign));
                common.add_if(is_typed && !is_unique(tile), *sign);
                letters.add_if(is_typed && sign.is_ascii_lowercase(), *sign);
                letters.add_if(is_unique(tile) && sign.is_ascii_uppercase(), other_case(*sign));
                signs = others;
            }
            rest = later;
        }
        Self { tiles, plain: tiles[0].signs.as_bytes()[0], typed, common, letters }
    }

    /// The place in the table of the tile that an input means by `sign`.
    pub(super) fn place_of(&self, sign: u8) -> Option<usize> {
        let place = |sign| self.tiles.iter().position(|it| is_typed(it) && it.has(sign));
        self.typed.has(sign).then(|| place(sign).or_else(|| place(other_case(sign))))?
    }

    pub(super) const fn has_floor(&self) -> bool {
        matches!(self.tiles[0].role, Role::Floor)
    }

    /// Whether spaces are tiles, so that rows may start with them and differ in length.
    pub(super) const fn has_spaces(&self) -> bool {
        self.typed.has(b' ')
    }

    pub(super) fn is_floor(&self, sign: u8) -> bool {
        self.has_floor() && sign == self.plain
    }

    pub(super) fn is_unique(&self, sign: u8) -> bool {
        self.typed.has(sign) && !self.common.has(sign)
    }

    pub(super) fn is_mark(&self, sign: u8) -> bool {
        self.tiles.iter().any(|tile| !is_typed(tile) && tile.has(sign))
    }
}

pub(super) const fn other_case(sign: u8) -> u8 {
    if sign.is_ascii_uppercase() { sign.to_ascii_lowercase() } else { sign.to_ascii_uppercase() }
}

pub(super) const fn is_typed(tile: &Tile) -> bool {
    !matches!(tile.role, Role::Mark)
}

/// Whether a map has exactly one.
pub(super) const fn is_unique(tile: &Tile) -> bool {
    matches!(tile.role, Role::Mover | Role::Landmark)
}
