//! Finds pictures of a cave among the lines of a trace: runs of rows with the same width.

use gridyard_core::limits::TEXT_BYTES;
use gridyard_debug::compare::count;

pub(super) const AIR: u8 = b'.';
pub(super) const ROCK: u8 = b'#';
pub(super) const GRAIN: u8 = b'o';
pub(super) const SPOUT: u8 = b'+';

#[derive(Default)]
pub(super) struct Picture {
    pub(super) cells: Vec<u8>,
    pub(super) width: usize,
    pub(super) line: usize,
    /// Whether it was cut from a run of pictures by the way that their rock repeats.
    pub(super) is_cut_out: bool,
}

impl Picture {
    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    /// Whether `count` cells, `stride` apart, are all rock.
    pub(super) fn is_solid(&self, first: usize, stride: usize, count: usize) -> bool {
        (0..count).all(|index| self.cells[first + index * stride] == ROCK)
    }

    /// How many rows there are from the first with some rock to the last. A solid row is left out.
    pub(super) fn rock_span(&self) -> usize {
        let has_rock = |row: &[u8]| (1..row.len()).contains(&count(row, ROCK));
        let rows = || self.cells.chunks(self.width.max(1));
        rows().position(has_rock).zip(rows().rposition(has_rock)).map_or(0, |(a, b)| b + 1 - a)
    }

    /// After how many rows the rock repeats, if it does so in full. This is the prefix function of
    /// Knuth, Morris and Pratt, with rows for letters.
    fn period(&self) -> Option<usize> {
        let rows: Vec<&[u8]> = self.cells.chunks(self.width).collect();
        let is_same = |a: usize, b: usize| {
            rows[a].iter().zip(rows[b]).all(|(&a, &b)| (a == ROCK) == (b == ROCK))
        };
        let mut borders = vec![0; rows.len()];
        for row in 1..rows.len() {
            let mut border = borders[row - 1];
            while border > 0 && !is_same(row, border) {
                border = borders[border - 1];
            }
            borders[row] = border + usize::from(is_same(row, border));
        }
        Some(rows.len() - borders.last()?).filter(|&period| period > 1 && 2 * period <= rows.len())
    }

    pub(super) fn has_floor(&self) -> bool {
        self.is_solid(self.cells.len() - self.width, 1, self.width)
    }
}

#[derive(Default)]
pub(super) struct Pictures {
    /// How many rows the cave's rock spans. A picture with more must be several.
    rock_height: usize,
    open: Picture,
    /// The index of the open picture's first `+`.
    spout: Option<usize>,
    /// The height of pictures that follow one another with no line between, and whether it was
    /// found from the rock.
    packed: Option<(usize, bool)>,
    /// The pictures that have ended, for the caller to take.
    pub(super) ended: Vec<Picture>,
}

impl Pictures {
    pub(super) fn new(rock_height: usize) -> Self {
        Self { rock_height, ..Self::default() }
    }

    pub(super) fn line(&mut self, line: &[u8], number: usize) {
        let Some(row) = row_in(line) else { return self.close() };
        if row.len() != self.open.width {
            self.close();
        }
        let spout = memchr::memchr(SPOUT, row);
        // With no rock between them, a second `+` is a falling grain and not the next source.
        if let Some(first) = self.spout.filter(|first| spout == Some(first % row.len()))
            && self.open.cells[first..].contains(&ROCK)
        {
            self.packed = Some((self.open.height() - first / row.len(), false));
            self.cut();
        }
        if self.open.cells.len() + row.len() > TEXT_BYTES {
            self.close();
        }
        if self.open.cells.is_empty() {
            (self.open.width, self.open.line) = (row.len(), number);
        }
        self.spout = self.spout.or(spout.map(|column| self.open.cells.len() + column));
        self.open.cells.extend(row.iter().map(|&sign| match sign {
            b'O' => GRAIN,
            b'~' => AIR,
            _ => sign,
        }));
        // Looking only as the height doubles keeps the cost in proportion to the trace.
        if self.open.height().is_power_of_two() {
            self.find_period();
        }
        self.cut();
    }

    pub(super) fn close(&mut self) {
        if !self.open.cells.is_empty() {
            self.find_period();
            self.cut();
        }
        let is_cut_out = self.packed.take().is_some_and(|(_, by_rock)| by_rock);
        let rest = Picture { is_cut_out, ..std::mem::take(&mut self.open) };
        self.ended.extend(Some(rest).filter(|picture| !picture.cells.is_empty()));
        self.spout = None;
    }

    fn find_period(&mut self) {
        if self.packed.is_none() && self.open.rock_span() > self.rock_height {
            self.packed = self.open.period().map(|period| (period, true));
        }
    }

    /// Ends each whole picture of a packed run.
    fn cut(&mut self) {
        let Some((height, is_cut_out)) = self.packed.filter(|it| it.0 <= self.open.height()) else {
            return;
        };
        let (width, whole) = (self.open.width, self.open.height() / height * height);
        for cells in self.open.cells[..whole * width].chunks(height * width) {
            self.ended.push(Picture {
                cells: cells.into(),
                width,
                line: self.open.line,
                is_cut_out,
            });
            self.open.line += height;
        }
        self.open.cells.drain(..whole * width);
        self.spout = memchr::memchr(SPOUT, &self.open.cells);
    }
}

/// The line, less any row number at either end, if the rest is all cells.
pub(super) fn row_in(line: &[u8]) -> Option<&[u8]> {
    let is_margin = |sign: &u8| matches!(sign, b'0'..=b'9' | b' ' | b'\t' | b':' | b'|' | b'-');
    let start = line.iter().position(|sign| !is_margin(sign))?;
    let row = &line[start..=line.iter().rposition(|sign| !is_margin(sign))?];
    let is_cell = |sign: u8| {
        (sign == AIR) | (sign == ROCK) | (sign | 0x20 == GRAIN) | (sign == SPOUT) | (sign == b'~')
    };
    // With no early exit, this compiles to vector instructions.
    row.iter().fold(true, |all, &sign| all & is_cell(sign)).then_some(row)
}
