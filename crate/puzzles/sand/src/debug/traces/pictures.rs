//! Finds pictures of a cave among the lines of a trace: runs of rows with the same width.

use gridyard_core::limits::TEXT_BYTES;

pub(super) const AIR: u8 = b'.';
pub(super) const ROCK: u8 = b'#';
pub(super) const GRAIN: u8 = b'o';
pub(super) const SPOUT: u8 = b'+';

#[derive(Default)]
pub(super) struct Picture {
    pub(super) cells: Vec<u8>,
    pub(super) width: usize,
    pub(super) line: usize,
}

impl Picture {
    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    /// Whether `count` cells, `stride` apart, are all rock.
    pub(super) fn is_solid(&self, first: usize, stride: usize, count: usize) -> bool {
        (0..count).all(|index| self.cells[first + index * stride] == ROCK)
    }

    pub(super) fn has_floor(&self) -> bool {
        self.is_solid(self.cells.len() - self.width, 1, self.width)
    }
}

#[derive(Default)]
pub(super) struct Pictures {
    open: Picture,
    has_spout: bool,
    /// The height of pictures that follow one another with no line between.
    packed_height: Option<usize>,
}

impl Pictures {
    /// Returns the picture that this line ends.
    pub(super) fn line(&mut self, line: &[u8], number: usize) -> Option<Picture> {
        let Some(row) = row_in(line) else {
            self.packed_height = None;
            return self.close();
        };
        let has_spout = row.contains(&SPOUT);
        if has_spout && self.has_spout && row.len() == self.open.width {
            self.packed_height = Some(self.open.height());
        }
        let is_new = row.len() != self.open.width
            || self.packed_height == Some(self.open.height())
            || self.open.cells.len() + row.len() > TEXT_BYTES;
        let ended = if is_new { self.close() } else { None };
        if self.open.cells.is_empty() {
            (self.open.width, self.open.line) = (row.len(), number);
        }
        self.has_spout |= has_spout;
        self.open.cells.extend(row.iter().map(|&sign| match sign {
            b'O' => GRAIN,
            b'~' => AIR,
            _ => sign,
        }));
        ended
    }

    pub(super) fn close(&mut self) -> Option<Picture> {
        self.has_spout = false;
        Some(std::mem::take(&mut self.open)).filter(|picture| !picture.cells.is_empty())
    }
}

/// The line, less any row number at either end, if the rest is all cells.
fn row_in(line: &[u8]) -> Option<&[u8]> {
    let is_margin = |sign: &u8| matches!(sign, b'0'..=b'9' | b' ' | b'\t' | b':' | b'|' | b'-');
    let start = line.iter().position(|sign| !is_margin(sign))?;
    let row = &line[start..=line.iter().rposition(|sign| !is_margin(sign))?];
    let is_cell = |sign: u8| {
        (sign == AIR) | (sign == ROCK) | (sign | 0x20 == GRAIN) | (sign == SPOUT) | (sign == b'~')
    };
    // With no early exit, this compiles to vector instructions.
    row.iter().fold(true, |all, &sign| all & is_cell(sign)).then_some(row)
}
