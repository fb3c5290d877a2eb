//! Cells and areas. `x` grows to the right and `y` downwards.

use serde::{Deserialize, Serialize};

/// One cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// Brought near enough to 0 that sums and spans of such points cannot overflow.
    pub(crate) fn clamped(self) -> Self {
        const FAR: i32 = 1 << 28;
        Self { x: self.x.clamp(-FAR, FAR), y: self.y.clamp(-FAR, FAR) }
    }
}

/// An area of cells, from its top left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The area with these two cells in opposite corners.
    #[inline]
    pub fn spanning(a: Point, b: Point) -> Self {
        let (width, height) = ((a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1);
        Self { x: a.x.min(b.x), y: a.y.min(b.y), width, height }
    }

    #[inline]
    pub fn right(self) -> i32 {
        self.x + self.width - 1
    }

    #[inline]
    pub fn bottom(self) -> i32 {
        self.y + self.height - 1
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::spanning(
            Point { x: self.x.min(other.x), y: self.y.min(other.y) },
            Point { x: self.right().max(other.right()), y: self.bottom().max(other.bottom()) },
        )
    }

    #[inline]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x + 1;
        let height = self.bottom().min(other.bottom()) - y + 1;
        (width > 0 && height > 0).then_some(Self { x, y, width, height })
    }

    #[inline]
    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.x..=self.right()).contains(&x) && (self.y..=self.bottom()).contains(&y)
    }

    /// Row by row.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        let row = move |y| (self.x..=self.right()).map(move |x| Point { x, y });
        (self.y..=self.bottom()).flat_map(row)
    }
}

/// The cells to read for one picture: every `stride`th, so that the cost is that of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    origin: Point,
    columns: i32,
    rows: i32,
    stride: i32,
}

impl Window {
    /// `columns` by `rows` samples, at most 8,192 each way, starting at the cell `origin`.
    pub fn new(origin: Point, columns: u32, rows: u32, stride: u32) -> Self {
        // The bounds keep every sampled coordinate inside an `i32`.
        Self {
            origin: origin.clamped(),
            columns: columns.min(1 << 13) as i32,
            rows: rows.min(1 << 13) as i32,
            stride: stride.clamp(1, 1 << 15) as i32,
        }
    }

    #[inline]
    pub fn whole(area: Rect) -> Self {
        let origin = Point { x: area.x, y: area.y };
        Self { origin, columns: area.width, rows: area.height, stride: 1 }
    }

    #[inline]
    pub fn area(self) -> Rect {
        let (width, height) = (self.columns * self.stride, self.rows * self.stride);
        Rect { x: self.origin.x, y: self.origin.y, width, height }
    }

    #[inline]
    pub fn sample<T>(self, mut read: impl FnMut(Point) -> T) -> Vec<T> {
        let Self { origin, columns, rows, stride } = self;
        let mut samples = Vec::with_capacity((columns * rows) as usize);
        for y in (0..rows).map(|row| origin.y + row * stride) {
            samples.extend((0..columns).map(|at| read(Point { x: origin.x + at * stride, y })));
        }
        samples
    }

    /// Changes each sample that stands for a part of `area`, so thin things never drop out.
    #[inline]
    pub fn paint<T>(self, samples: &mut [T], area: Rect, change: impl Fn(&mut T)) {
        let Some(area) = area.overlap(self.area()) else { return };
        let column = |x: i32| (x - self.origin.x) / self.stride;
        let row = |y: i32| (y - self.origin.y) / self.stride;
        for start in (row(area.y)..=row(area.bottom())).map(|row| row * self.columns) {
            let span = (start + column(area.x)) as usize..=(start + column(area.right())) as usize;
            samples[span].iter_mut().for_each(&change);
        }
    }
}

impl From<Point> for Rect {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y, width: 1, height: 1 }
    }
}
