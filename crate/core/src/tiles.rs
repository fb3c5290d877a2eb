//! What the cells of a board can hold. Parsing, the editor, the legend of a trace and the default
//! view all follow from a puzzle's table of these.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tile {
    #[cfg_attr(feature = "typescript", tsify(type = "TileRole"))]
    pub role: Role,
    /// One sign, or several of one kind, such as the digits. Four arrows stand for a thing that
    /// faces up, right, down and left, in that order.
    pub signs: &'static str,
    /// In the singular and in lower case.
    pub name: &'static str,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TileRole"))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// An empty cell.
    Floor,
    /// It is in the input, and never changes.
    Scenery,
    /// Scenery of which a map has exactly one, such as its exit.
    Landmark,
    /// It is in the input, and moves or goes.
    Piece,
    /// The one thing that walks. A program may keep it as two numbers.
    Mover,
    /// It is never in the input: a run leaves it behind.
    Mark,
}

/// How the default view draws a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "shape", content = "hue", rename_all = "lowercase")]
pub enum Look {
    Bare,
    /// Nothing, not even floor.
    Void,
    /// A raised square.
    Block(Hue),
    /// A block whose colour is chosen by the cell's high byte.
    Brick,
    /// Ground to cross, darker for each later sign. It is lit once reached, and routes run over it.
    Terrain(Hue),
    /// The line that its sign is a picture of: `-`, `|`, `+`, `/`, `\`, `F`, `7`, `J` or `L`.
    Track(Hue),
    /// The whole cell, flat.
    Patch(Hue),
    /// A patch with a line towards each neighbour that was walked to.
    Trail(Hue),
    /// A disc with its sign on it, or an arrow if its sign is one.
    Token(Hue),
    /// A token with a bar, which is full when the cell's high byte is 200.
    Unit(Hue),
    /// A token that is tied to the figure before it.
    Knot(Hue),
}

/// Each has a shade for the light theme and one for the dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Hue {
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    /// Another for each of the tile's signs, which is then shown too.
    Assorted,
}

impl Tile {
    pub const FLOOR: Self = Self::new(Role::Floor, ".", "floor", Look::Bare);

    pub const fn new(role: Role, signs: &'static str, name: &'static str, look: Look) -> Self {
        Self { role, signs, name, look }
    }

    pub fn has(&self, sign: u8) -> bool {
        self.signs.as_bytes().contains(&sign)
    }
}
