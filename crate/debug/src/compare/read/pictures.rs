//! Gathers rows of one width into pictures.
//!
//! Most rows are those of the picture before, so each is split into cells only if it has changed.

use super::numbers::{Label, label};
use super::signs::Alphabet;
use gridyard_core::tiles::Tile;

/// A larger picture is not read.
pub(crate) const MOST_CELLS: usize = 1 << 24;
const WIDEST_SPACING: usize = 4;

#[derive(Clone)]
pub(crate) struct Picture {
    /// Row by row, and never empty.
    pub(crate) signs: Vec<u8>,
    pub(crate) width: usize,
    pub(crate) line: usize,
    /// The number of a step, if one was printed above it.
    pub(crate) label: Option<usize>,
}

impl Picture {
    pub(crate) fn height(&self) -> usize {
        self.signs.len() / self.width
    }
}

/// Each sign with how often it occurs, in the order in which they first do.
pub(crate) fn census(signs: impl IntoIterator<Item = u8>) -> Vec<(u8, usize)> {
    let (mut counts, mut order) = ([0; 256], Vec::new());
    for sign in signs {
        order.extend((counts[usize::from(sign)] == 0).then_some(sign));
        counts[usize::from(sign)] += 1;
    }
    order.into_iter().map(|sign| (sign, counts[usize::from(sign)])).collect()
}

pub(crate) fn commonest(signs: impl IntoIterator<Item = u8>) -> Option<u8> {
    census(signs).into_iter().rev().max_by_key(|&(_, count)| count).map(|(sign, _)| sign)
}

/// What takes the pictures of a trace.
pub(crate) trait Viewer {
    /// The height of a whole board that is this wide, if there is one.
    fn height_for(&self, width: usize) -> Option<usize>;
    /// Takes the picture only if it is a whole board.
    fn see_whole(&mut self, picture: &Picture) -> bool;
    /// Takes rows that are no whole board, and says whether they are a picture of the puzzle.
    fn see(&mut self, picture: &Picture) -> bool;
    /// Takes the first number after a picture.
    fn see_label_below(&mut self, _step: usize) {}
}

#[derive(Default)]
struct Row {
    text: Vec<u8>,
    signs: Option<Vec<u8>>,
    line: usize,
}

impl Row {
    fn cells(&self, is_trimmed: bool) -> &[u8] {
        let signs = self.signs.as_deref().unwrap_or_default();
        if is_trimmed { signs.trim_ascii() } else { signs }
    }
}

#[derive(Default)]
pub(crate) struct Pictures {
    alphabet: Alphabet,
    /// The first `open` are being gathered. The rest are kept in case they come again.
    rows: Vec<Row>,
    open: usize,
    /// Whether the open rows differ in width: as they stand, and without their margins.
    is_ragged: [bool; 2],
    /// Whether a whole board has been cut from them.
    is_stack: bool,
    label: Option<Label>,
    awaits_label: bool,
    /// The line at which the last picture ends.
    pub(crate) last_row: usize,
}

impl Pictures {
    pub(crate) fn new(tiles: &[Tile]) -> Self {
        let mut pictures = Self::default();
        pictures.alphabet.has_digits = tiles.iter().any(|tile| tile.has(b'7'));
        if tiles.iter().any(|tile| tile.has(b'|')) {
            pictures.alphabet.line_art = tiles.iter().flat_map(|tile| tile.signs.bytes()).collect();
        }
        pictures
    }

    pub(crate) fn line(&mut self, text: &[u8], line: usize, viewer: &mut dyn Viewer) {
        if text.is_empty() {
            let is_double_spaced = self.open > 0 && line + 1 == self.rows[0].line + 2 * self.open;
            if !is_double_spaced {
                self.close(viewer);
            }
            return;
        }
        let at = self.open;
        self.rows.resize_with(self.rows.len().max(at + 1), Row::default);
        let row = &mut self.rows[at];
        row.line = line;
        if row.text != text {
            text.clone_into(&mut row.text);
            row.signs = self.alphabet.row(text);
        }
        if row.signs.is_none() {
            self.close(viewer);
            return self.heading(label(text), viewer);
        }
        let differs = |is_trimmed| {
            self.rows[0].cells(is_trimmed).len() != self.rows[at].cells(is_trimmed).len()
        };
        let is_ragged = [self.is_ragged[0] || differs(false), self.is_ragged[1] || differs(true)];
        if is_ragged == [true; 2] || at * text.len().max(64) > 8 * MOST_CELLS {
            self.close(viewer);
            self.rows.swap(0, at);
        } else {
            self.is_ragged = is_ragged;
        }
        self.open += 1;
        // Boards with nothing between them are cut apart once there are two.
        if self.whole_size(viewer).is_some_and(|(_, _, height)| self.open == 2 * height) {
            self.is_stack |= self.cut_board(true, viewer);
        }
    }

    pub(crate) fn close(&mut self, viewer: &mut dyn Viewer) {
        if self.open > 0 && !self.cut_board(self.is_stack, viewer) {
            if self.open == 1 {
                self.heading(label(&self.rows[0].text), viewer);
            } else if let Some(picture) = self.cropped()
                && viewer.see(&picture)
            {
                (self.label, self.last_row) = (None, self.rows[self.open - 1].line);
            }
        }
        (self.open, self.is_ragged, self.is_stack) = (0, [false; 2], false);
    }

    fn heading(&mut self, label: Option<Label>, viewer: &mut dyn Viewer) {
        let Some(label) = label else { return };
        if std::mem::take(&mut self.awaits_label) {
            viewer.see_label_below(label.step);
        }
        self.label = self.label.filter(|it| it.is_named && !label.is_named).or(Some(label));
    }

    /// Whether to trim the open rows, their spacing and a height, if they are as wide as a board.
    fn whole_size(&self, viewer: &dyn Viewer) -> Option<(bool, usize, usize)> {
        [true, false].into_iter().filter(|&it| !self.is_ragged[usize::from(it)]).find_map(
            |is_trimmed| {
                let first = self.rows[0].cells(is_trimmed);
                let spacings = (1..=WIDEST_SPACING).filter(|&it| is_spaced(first, it));
                spacings.rev().find_map(|it| {
                    Some((is_trimmed, it, viewer.height_for(first.len().div_ceil(it))?))
                })
            },
        )
    }

    /// Takes a whole board from the open rows. Outside a stack, only plain lines may go with it.
    fn cut_board(&mut self, is_stack: bool, viewer: &mut dyn Viewer) -> bool {
        let Some((is_trimmed, spacing, height)) = self.whole_size(viewer) else { return false };
        let ends = height..=self.open;
        let is_plain =
            |row: &Row| census(row.cells(true).iter().step_by(spacing).copied()).len() < 2;
        let is_board = |&end: &usize| {
            let mut others = self.rows[..end - height].iter().chain(&self.rows[end..self.open]);
            let picture = || self.picture(&self.rows[end - height..end], is_trimmed, 0, spacing);
            (is_stack || others.all(is_plain)) && picture().is_some_and(|it| viewer.see_whole(&it))
        };
        let Some(end) = ends.into_iter().find(is_board) else { return false };
        self.last_row = self.rows[end - 1].line;
        self.rows[..self.open].rotate_left(end);
        (self.open, self.label, self.awaits_label) = (self.open - end, None, true);
        true
    }

    /// The open rows, without their spacing or a ruler of digits above them.
    fn cropped(&self) -> Option<Picture> {
        let (rows, is_trimmed) = (&self.rows[..self.open], self.is_ragged[0]);
        let is_ruler =
            |row: &Row| row.cells(true).iter().all(|it| it.is_ascii_digit() || *it == b' ');
        let rulers = rows.iter().position(|row| !is_ruler(row) || row.cells(true).is_empty());
        let rows = &rows[rulers.unwrap_or(0)..];
        let filled =
            rows.iter().find_map(|row| row.cells(is_trimmed).iter().position(|&it| it != b' '))?;
        let fits = |spacing: usize, row: &Row| {
            let (margin, rest) = row.cells(is_trimmed).split_at(filled % spacing);
            margin.trim_ascii().is_empty() && is_spaced(rest, spacing)
        };
        let spacing = (1..=WIDEST_SPACING).rfind(|&it| rows.iter().all(|row| fits(it, row)))?;
        self.picture(rows, is_trimmed, filled % spacing, spacing)
    }

    fn picture(
        &self,
        rows: &[Row],
        is_trimmed: bool,
        from: usize,
        spacing: usize,
    ) -> Option<Picture> {
        let width = (rows[0].cells(is_trimmed).len() - from).div_ceil(spacing);
        let size = Some(width * rows.len()).filter(|it| (1..=MOST_CELLS).contains(it))?;
        let mut signs = Vec::with_capacity(size);
        for cells in rows.iter().map(|row| &row.cells(is_trimmed)[from..]) {
            match spacing {
                1 => signs.extend_from_slice(cells),
                _ => signs.extend(cells.iter().step_by(spacing)),
            }
        }
        Some(Picture { signs, width, line: rows[0].line, label: self.label.map(|it| it.step) })
    }
}

fn is_spaced(cells: &[u8], spacing: usize) -> bool {
    spacing == 1 || cells.chunks(spacing).all(|chunk| chunk[1..].iter().all(|&it| it == b' '))
}
