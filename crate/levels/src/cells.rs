//! Sets of cells on an 8 by 8 floor, a bit each, row by row from the top left.

pub(crate) type Cells = u64;

pub(crate) const SIDE: u32 = 8;
const FIRST_COLUMN: Cells = 0x0101_0101_0101_0101;
const LAST_COLUMN: Cells = FIRST_COLUMN << (SIDE - 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Cells that go over the edge are lost.
    #[inline(always)]
    pub(crate) fn shift(self, cells: Cells) -> Cells {
        match self {
            Self::Up => cells >> SIDE,
            Self::Down => cells << SIDE,
            Self::Left => (cells & !FIRST_COLUMN) >> 1,
            Self::Right => (cells & !LAST_COLUMN) << 1,
        }
    }

    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub(crate) fn arrow(self) -> char {
        ['^', 'v', '<', '>'][self as usize]
    }
}

pub(crate) fn cell(x: u32, y: u32) -> Cells {
    1 << (y * SIDE + x)
}

pub(crate) fn place(cell: Cells) -> (u32, u32) {
    (cell.trailing_zeros() % SIDE, cell.trailing_zeros() / SIDE)
}

pub(crate) fn rectangle(width: u32, height: u32) -> Cells {
    (0..height).fold(0, |cells, y| cells | ((1 << width) - 1) << (y * SIDE))
}

/// Each cell as a set of its own.
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

/// One of the cells, or none if there is none.
pub(crate) fn pick(cells: Cells, rng: &mut fastrand::Rng) -> Cells {
    each(cells).nth(rng.usize(..cells.count_ones().max(1) as usize)).unwrap_or(0)
}

#[inline(always)]
pub(crate) fn neighbours(cells: Cells) -> Cells {
    Direction::ALL.iter().fold(0, |found, direction| found | direction.shift(cells))
}

/// The cells of `within` that are joined to `seed`.
pub(crate) fn flood(mut seed: Cells, within: Cells) -> Cells {
    loop {
        let grown = seed | neighbours(seed) & within;
        if grown == seed {
            return seed;
        }
        seed = grown;
    }
}

/// How many corners the outline has. Cells that touch only diagonally make two at that point.
pub(crate) fn corners(cells: Cells) -> u32 {
    let mut count = 0;
    for across in [Direction::Left, Direction::Right] {
        for along in [Direction::Up, Direction::Down] {
            let (beside, over) = (across.shift(cells), along.shift(cells));
            let (outer, inner) = (!beside & !over, beside & over & !along.shift(beside));
            count += (cells & (outer | inner)).count_ones();
        }
    }
    count
}

/// A reflection or half turn of the rectangle at the top left.
#[derive(Clone, Copy, Default)]
pub(crate) struct Symmetry {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) flips_columns: bool,
    pub(crate) flips_rows: bool,
}

impl Symmetry {
    pub(crate) fn image(self, mut cells: Cells) -> Cells {
        if self.flips_columns {
            cells = cells.reverse_bits().swap_bytes() >> (SIDE - self.width);
        }
        if self.flips_rows {
            cells = cells.swap_bytes() >> (SIDE * (SIDE - self.height));
        }
        cells
    }

    /// False for all cells if nothing is flipped.
    pub(crate) fn holds_for(self, cells: Cells) -> bool {
        (self.flips_columns || self.flips_rows) && self.image(cells) == cells
    }
}
