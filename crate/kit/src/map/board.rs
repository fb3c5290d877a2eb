use crate::facing::Facing;
use gridyard_core::geometry::Point;
use gridyard_core::grid::Grid;

/// What the ring round a map's tiles holds.
pub const OUTSIDE: u8 = b' ';

#[derive(Clone)]
pub struct Map {
    /// The mover's cell holds the plainest tile.
    pub tiles: Grid,
    /// Its cell and its sign.
    pub mover: Option<(Point, u8)>,
}

impl Map {
    /// With no mover.
    pub fn from_fn(width: usize, height: usize, mut tile: impl FnMut(Point) -> u8) -> Self {
        let mut tiles = Grid::filled(width, height, OUTSIDE);
        for (row, y) in tiles.rows_mut().zip(0..) {
            row.iter_mut().zip(0..).for_each(|(cell, x)| *cell = tile(Point { x, y }));
        }
        Self { tiles, mover: None }
    }

    /// [`OUTSIDE`] off the map.
    #[inline]
    pub fn at(&self, cell: Point) -> u8 {
        self.tiles.tile(cell).unwrap_or(OUTSIDE)
    }

    /// Leaves the mover's cell, and any off the map, alone.
    pub fn set(&mut self, cell: Point, tile: u8) {
        if let Some(index) = self.tiles.index(cell).filter(|_| !self.has_mover_at(cell)) {
            self.tiles[index] = tile;
        }
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        self.tiles.bounds().points()
    }

    /// Where the mover stands, and which way it faces if its sign is an arrow.
    #[inline]
    pub fn start(&self) -> (Point, Facing) {
        let (cell, sign) = self.mover.expect("only a day with a mover asks for it");
        (cell, Facing::of_arrow(sign).unwrap_or(Facing::RIGHT))
    }

    pub fn to_text(&self) -> String {
        let (cell, sign) = self.mover.unwrap_or((Point { x: -1, y: -1 }, OUTSIDE));
        self.tiles.to_text_with(cell, sign)
    }

    pub(super) fn has_mover_at(&self, cell: Point) -> bool {
        self.mover.is_some_and(|(at, _)| at == cell)
    }

    /// A map whose columns and rows are these of this one. `None` stands for a new one of `plain`.
    /// There is no such map if the mover's cell is not among them.
    pub(super) fn selecting(
        &self,
        [columns, rows]: [&[Option<i32>]; 2],
        plain: u8,
    ) -> Option<Self> {
        let place = |lines: &[Option<i32>], line| lines.iter().position(|&it| it == Some(line));
        let mover = match self.mover {
            Some((Point { x, y }, sign)) => {
                Some((Point { x: place(columns, x)? as i32, y: place(rows, y)? as i32 }, sign))
            }
            None => None,
        };
        let tile = |cell: Point| {
            let old = columns[cell.x as usize].zip(rows[cell.y as usize]);
            old.map_or(plain, |(x, y)| self.at(Point { x, y }))
        };
        Some(Self { mover, ..Self::from_fn(columns.len(), rows.len(), tile) })
    }
}
