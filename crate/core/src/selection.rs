//! An area of an input that the editor picks up, mirrors, and puts down somewhere else.

use crate::error::Error;
use crate::geometry::{Point, Rect};
use crate::grid::Grid;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Selection {
    /// Where it is picked up.
    pub area: Rect,
    pub offset: Point,
    /// Left and right change places.
    pub is_mirrored: bool,
    /// Top and bottom change places.
    pub is_flipped: bool,
}

/// An input with a selection put down in it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rearranged {
    pub text: String,
    /// What was really picked up, and how far it really went.
    pub selection: Selection,
}

impl Selection {
    /// Cut to `limits`, and moved no further than their edge.
    pub fn within(self, limits: Rect) -> Result<Self, Error> {
        let corner = Point { x: self.area.x, y: self.area.y }.clamped();
        let size = Point { x: self.area.width, y: self.area.height }.clamped();
        let area = Rect { x: corner.x, y: corner.y, width: size.x, height: size.y }
            .overlap(limits)
            .ok_or_else(|| Error::new("there is nothing to select there"))?;
        let offset = Point {
            x: self.offset.x.clamp(limits.x - area.x, limits.right() - area.right()),
            y: self.offset.y.clamp(limits.y - area.y, limits.bottom() - area.bottom()),
        };
        Ok(Self { area, offset, ..self })
    }

    pub fn destination(self) -> Rect {
        Rect { x: self.area.x + self.offset.x, y: self.area.y + self.offset.y, ..self.area }
    }

    /// Where whatever is in `cell` ends up. A cell that is not selected stays where it is.
    pub fn carry(self, cell: Point) -> Point {
        let Self { area, offset, is_mirrored, is_flipped } = self;
        if !area.contains(cell) {
            return cell;
        }
        Point {
            x: offset.x + if is_mirrored { area.x + area.right() - cell.x } else { cell.x },
            y: offset.y + if is_flipped { area.y + area.bottom() - cell.y } else { cell.y },
        }
    }

    /// Moves the tiles and leaves `floor` behind. It must be [`Self::within`] the map.
    pub fn carry_tiles(self, tiles: &mut Grid, floor: u8, mirrored: impl Fn(u8) -> u8) {
        let index = |cell| tiles.index(cell).expect("the selection is on the map");
        let mut moved = tiles.clone();
        self.area.points().for_each(|cell| moved[index(cell)] = floor);
        for cell in self.area.points() {
            let tile = tiles[index(cell)];
            moved[index(self.carry(cell))] = if self.is_mirrored { mirrored(tile) } else { tile };
        }
        *tiles = moved;
    }

    /// Where the map's one walker ends up, once the tiles have moved. If something lands on it,
    /// it steps aside to the nearest floor.
    pub fn carry_walker(self, cell: Point, tiles: &Grid, floor: u8) -> Point {
        let (cell, is_floor) = (self.carry(cell), |at: &Point| tiles.tile(*at) == Some(floor));
        if is_floor(&cell) {
            return cell;
        }
        let free = tiles.bounds().points().filter(is_floor);
        free.min_by_key(|at| at.x.abs_diff(cell.x) + at.y.abs_diff(cell.y))
            .expect("covering a cell that was not selected leaves another one bare")
    }
}
