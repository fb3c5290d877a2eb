use crate::facing::Facing;
use crate::sign_set::SignSet;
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

    pub fn width(&self) -> i32 {
        self.tiles.width() as i32
    }

    pub fn height(&self) -> i32 {
        self.tiles.height() as i32
    }

    /// The cells that hold one of these signs, row by row.
    pub fn cells_of(&self, signs: &[u8]) -> Vec<Point> {
        SignSet::of(signs).places_in(&self.tiles).map(|index| self.tiles.point(index)).collect()
    }

    /// The index in [`Self::tiles`] of a landmark.
    pub fn index_of(&self, landmark: u8) -> usize {
        memchr::memchr(landmark, &self.tiles).expect("a map has one")
    }

    pub fn is_on_edge(&self, Point { x, y }: Point) -> bool {
        x == 0 || y == 0 || x == self.width() - 1 || y == self.height() - 1
    }

    pub fn is_framed_by(&self, sign: u8) -> bool {
        self.cells().all(|cell| !self.is_on_edge(cell) || self.at(cell) == sign)
    }

    /// In the top left corner of a square of at least this side, whose other tiles are `filler`'s.
    pub fn in_square(&self, side: usize, filler: impl Fn(Point) -> u8) -> Self {
        let side = side.max(self.tiles.width()).max(self.tiles.height());
        let tile = |cell| self.tiles.tile(cell).unwrap_or_else(|| filler(cell));
        Self { mover: self.mover, ..Self::from_fn(side, side, tile) }
    }

    /// Like [`Self::in_square`], with a copy in each other corner that has room, so that what was at
    /// an edge still is.
    pub fn in_corners(&self, side: usize, filler: impl Fn(Point) -> u8) -> Self {
        let side = self.width().max(self.height()).max(side as i32);
        let source = |at: i32, length: i32| {
            let is_in_copy = 2 * length < side && at >= side - length;
            if is_in_copy { at + length - side } else { at }
        };
        Self::from_fn(side as usize, side as usize, |cell| {
            let (x, y) = (source(cell.x, self.width()), source(cell.y, self.height()));
            self.tiles.tile(Point { x, y }).unwrap_or_else(|| filler(cell))
        })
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

    /// Without these columns and rows, which are in order. `None` if that takes nothing, or all.
    pub fn without_lines(&self, [columns, rows]: [&[i32]; 2]) -> Option<Self> {
        let kept = |count: i32, gone: &[i32]| -> Vec<Option<i32>> {
            (0..count).filter(|line| gone.binary_search(line).is_err()).map(Some).collect()
        };
        let kept = [kept(self.width(), columns), kept(self.height(), rows)];
        let is_smaller = columns.len() + rows.len() > 0 && kept.iter().all(|it| !it.is_empty());
        is_smaller.then(|| self.selecting([&kept[0], &kept[1]], OUTSIDE))?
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
