//! A map of one-byte tiles, for every puzzle that has one.
//!
//! The tiles are one flat slice, with a ring of border tiles around the map. So a cell is an
//! index, a step is an addition, and no step needs to ask where the edge is.

use crate::direction::Direction;
use crate::error::Error;
use crate::geometry::{Point, Rect, Window};
use crate::limits::MAP_SIDE;
use std::ops::{Deref, DerefMut};

#[derive(Clone)]
pub struct Grid {
    tiles: Vec<u8>,
    /// The width with its two border tiles.
    stride: usize,
}

impl Grid {
    /// A map and a ring that are all `tile`.
    pub fn filled(width: usize, height: usize, tile: u8) -> Self {
        Self { tiles: vec![tile; (width + 2) * (height + 2)], stride: width + 2 }
    }

    /// There must be at least one row, and all must have the same length.
    pub fn from_rows<R: AsRef<[u8]>>(rows: &[R], border: u8) -> Self {
        let mut grid = Self::filled(rows[0].as_ref().len(), rows.len(), border);
        grid.rows_mut().zip(rows).for_each(|(row, given)| row.copy_from_slice(given.as_ref()));
        grid
    }

    pub fn width(&self) -> usize {
        self.stride - 2
    }

    /// What a step down adds to an index.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.stride - 2
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width() as i32, height: self.height() as i32 }
    }

    #[inline]
    pub fn point(&self, index: usize) -> Point {
        Point { x: (index % self.stride) as i32 - 1, y: (index / self.stride) as i32 - 1 }
    }

    /// `None` outside the map.
    #[inline]
    pub fn index(&self, cell: Point) -> Option<usize> {
        self.bounds().contains(cell).then(|| self.index_inside(cell))
    }

    #[inline]
    fn index_inside(&self, Point { x, y }: Point) -> usize {
        (y as usize + 1) * self.stride + x as usize + 1
    }

    /// `None` outside the map.
    pub fn tile(&self, cell: Point) -> Option<u8> {
        self.index(cell).map(|index| self.tiles[index])
    }

    /// What a step adds to an index, wrapping.
    #[inline]
    pub fn delta(&self, direction: Direction) -> usize {
        let (x, y) = direction.offset();
        (y * self.stride as isize + x) as usize
    }

    /// The map without its ring.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        let inner = &self.tiles[self.stride..self.tiles.len() - self.stride];
        inner.chunks_exact(self.stride).map(|row| &row[1..row.len() - 1])
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        let (stride, end) = (self.stride, self.tiles.len() - self.stride);
        self.tiles[stride..end].chunks_exact_mut(stride).map(move |row| &mut row[1..stride - 1])
    }

    /// Shows `read` the index of each cell of `window`. Cells outside the map are 0.
    #[inline]
    pub fn sample(&self, window: Window, read: impl Fn(usize) -> u16) -> Vec<u16> {
        let bounds = self.bounds();
        window.sample(|cell| if bounds.contains(cell) { read(self.index_inside(cell)) } else { 0 })
    }

    /// The map as lines of text, with `sign` in the cell `at` in place of its tile.
    pub fn to_text_with(&self, at: Point, sign: u8) -> String {
        let mut text = Vec::with_capacity(self.tiles.len());
        for row in self.rows() {
            text.extend_from_slice(row);
            text.push(b'\n');
        }
        if self.bounds().contains(at) {
            text[at.y as usize * (self.width() + 1) + at.x as usize] = sign;
        }
        String::from_utf8(text).expect("tiles are ASCII")
    }
}

impl Deref for Grid {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.tiles
    }
}

impl DerefMut for Grid {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.tiles
    }
}

/// The width and height that the stroke of an editor's resize tool ends at.
pub fn size_to_resize_to(to: Point) -> Result<(usize, usize), Error> {
    let side = |side: i32| usize::try_from(side).ok().filter(|it| (3..=MAP_SIDE).contains(it));
    let size = side(to.x).zip(side(to.y));
    size.ok_or_else(|| Error::new("a map is resized to between 3 and 2,000 cells each way"))
}
