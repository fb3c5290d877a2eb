//! The ways in which a program's two numbers may stand for a cell.

use super::part::Part;
use gridyard_core::geometry::Point;

/// Far outside any board, and safe to add up.
const FAR: i64 = 1 << 26;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    is_row_first: bool,
    /// 1 or -1 for each axis.
    scale: Point,
    shift: Point,
}

impl Frame {
    /// The likeliest first. A map's cells are counted from 0, from 1, or upwards from its last row.
    /// With no map, 0,0 is the start and each axis may point either way.
    pub(super) fn all(part: &Part) -> impl Iterator<Item = Self> + use<> {
        let axes = match part.has_map() {
            true => vec![(1, 1, 0, 0), (1, 1, -1, -1), (1, -1, 0, part.run.bounds.bottom())],
            false => vec![(1, 1, 0, 0), (1, -1, 0, 0), (-1, 1, 0, 0), (-1, -1, 0, 0)],
        };
        axes.into_iter().flat_map(|(across, down, x, y)| {
            let (scale, shift) = (Point { x: across, y: down }, Point { x, y });
            [false, true].map(|is_row_first| Self { is_row_first, scale, shift })
        })
    }

    pub(super) fn cell(self, pair: [i64; 2]) -> Point {
        let [first, second] = pair.map(|it| it.clamp(-FAR, FAR) as i32);
        let (x, y) = if self.is_row_first { (second, first) } else { (first, second) };
        Point { x: self.scale.x * x + self.shift.x, y: self.scale.y * y + self.shift.y }
    }

    pub(super) fn shifted(self, x: i32, y: i32) -> Self {
        Self { shift: Point { x, y }, ..self }
    }

    /// `row,column with y upwards`.
    pub(super) fn name(self) -> String {
        let order = if self.is_row_first { "row,column" } else { "x,y" };
        let manner = match (self.scale.x, self.scale.y) {
            (-1, _) => "mirrored",
            (_, -1) => "with y upwards",
            _ if self.shift.x == -1 => "from 1",
            _ => "from 0",
        };
        format!("{order} {manner}")
    }
}
