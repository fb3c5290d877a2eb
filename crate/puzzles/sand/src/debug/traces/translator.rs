//! Rewrites pictures into `#`, `o`, `.` and `+`, however they were printed.
//!
//! A run of rows with the same number of cells is held back as a block until it ends.

use super::legend::{self, BREAK, Landscape, Print};
use super::pictures::{AIR, GRAIN, ROCK, SPOUT, row_in};
use gridyard_debug::compare::count;
use gridyard_debug::compare::signs::{Legend, SPACE, Sign, signs_of, tally};
use gridyard_debug::compare::translator::Line;

const MOST_CELLS: usize = 1 << 20;
/// Air, rock, floor, source, sand at rest, sand that falls, and a separator.
const MOST_SIGNS: usize = 7;
/// A block of this few cells is quick to turn down.
const LARGEST_SCRAP: usize = 100;
/// Each failure costs a search for the rock, so a trace of other things is not tried for ever.
const MOST_FAILURES: usize = 256;

/// Of every `stride` columns, the one at `phase` is a cell.
#[derive(Clone, Copy)]
struct Spacing {
    stride: usize,
    phase: usize,
}

#[derive(Default)]
pub(super) struct Translator {
    block: Vec<(Line, Vec<Sign>)>,
    cells: usize,
    /// Whether the block may have spaces for air, with those at the ends of its lines cut off.
    is_ragged: bool,
    known: Option<(Spacing, Legend)>,
    failures: usize,
    has_usual_picture: bool,
}

impl Translator {
    /// False once a picture has come in the usual form, so that lines can go past at no cost.
    pub(super) fn is_needed(&self) -> bool {
        !self.block.is_empty() || !self.has_usual_picture && self.failures < MOST_FAILURES
    }

    /// The lines that are now ready, in order.
    pub(super) fn line(&mut self, line: &[u8], number: usize, cave: &Landscape) -> Vec<Line> {
        let signs = signs_of(line);
        let is_cut = line.last() != Some(&b' ')
            && !line.iter().any(|sign| *sign == b'.' || sign.is_ascii_digit())
            && tally(signs.iter().copied(), 4).is_some();
        let is_as_wide = self.block.first().is_some_and(|(_, first)| first.len() == signs.len())
            && !self.is_ruler_above(&signs);
        let is_continued = self.cells < MOST_CELLS
            && (is_as_wide || self.is_ragged && is_cut && !self.is_indented());
        let mut ready = if is_continued { Vec::new() } else { self.flush(cave) };
        if !self.is_needed() {
            ready.push((line.into(), number));
            return ready;
        }
        self.is_ragged =
            is_cut && if is_continued { self.is_ragged } else { line.starts_with(b" ") };
        // Each line counts with its bookkeeping, so that empty ones cannot fill the memory.
        self.cells += line.len().max(signs.len()) + size_of::<Line>();
        self.block.push(((line.into(), number), signs));
        ready
    }

    /// Whether the block so far only numbers the columns of a picture that starts with this row.
    fn is_ruler_above(&self, row: &[Sign]) -> bool {
        let digits = |row: &[Sign]| {
            let is_digit = |sign: &&Sign| u8::try_from(**sign).is_ok_and(|it| it.is_ascii_digit());
            row.iter().filter(is_digit).count()
        };
        let is_numbers = |(_, row): &(Line, Vec<Sign>)| digits(row) > 1;
        self.block.len() <= 3 && self.block.iter().all(is_numbers) && digits(row) == 0
    }

    /// Whether the block so far is a rectangle with no gap, so that the spaces before it are not air.
    fn is_indented(&self) -> bool {
        let shape = |(_, row): &(Line, Vec<Sign>)| {
            let indent = row.iter().take_while(|&&sign| sign == SPACE).count();
            (indent, row.len(), row.iter().filter(|&&sign| sign != SPACE).count())
        };
        let mut shapes = self.block.iter().map(shape);
        self.block.len() > 2
            && shapes.next().is_some_and(|first| first.2 > 2 && shapes.all(|it| it == first))
    }

    /// The lines that are held back, rewritten if they are a picture.
    pub(super) fn flush(&mut self, cave: &Landscape) -> Vec<Line> {
        (self.cells, self.is_ragged) = (0, false);
        let (mut lines, rows): (Vec<Line>, Vec<_>) =
            std::mem::take(&mut self.block).into_iter().unzip();
        let height = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
        let has = |sign: u8| lines.iter().any(|(line, _)| line.contains(&sign));
        let widths = || lines.iter().map(|(line, _)| row_in(line.trim_ascii()).map(<[u8]>::len));
        let is_usual = widths().min().is_some_and(|it| it.is_some() && Some(it) == widths().max())
            && has(AIR)
            && has(ROCK);
        if is_usual && (has(GRAIN) || has(b'O')) {
            self.has_usual_picture = true;
        } else if let Some((cells, width)) = self.translate(&rows[..height], is_usual, cave) {
            for ((line, _), row) in lines.iter_mut().zip(cells.chunks(width)) {
                *line = if row.contains(&BREAK) { Vec::new() } else { row.into() };
            }
        }
        lines
    }

    /// The cells, and how many are in a row.
    fn translate(
        &mut self,
        rows: &[Vec<Sign>],
        is_usual: bool,
        cave: &Landscape,
    ) -> Option<(Vec<u8>, usize)> {
        let width = rows.iter().map(Vec::len).max().filter(|&it| it > 2 && rows.len() > 1)?;
        tally(rows.iter().flatten().copied(), MOST_SIGNS)
            .filter(|_| width * rows.len() <= 16 * MOST_CELLS)?;
        if !is_usual
            && let Some((spacing, legend)) = &self.known
            && let Some(print) = spacing.apply(rows, width)
            && let Some(cells) = legend.translate(&print.signs)
            && count(&cells, SPOUT) <= cave.most_pictures(rows.len())
        {
            return Some((cells, print.width));
        }
        let spacings = (1..=3)
            .rev()
            .flat_map(|stride| (0..stride).map(move |phase| Spacing { stride, phase }));
        for (spacing, print) in spacings.filter_map(|it| Some((it, it.apply(rows, width)?))) {
            if let Some(cells) = legend::part_sand_from_rock(&print, cave) {
                return Some((cells, print.width));
            }
            if !is_usual && let Some(legend) = legend::learn(&print, cave) {
                let cells = legend.translate(&print.signs)?;
                // Until there is sand, the next picture may draw it with the sign of the rock.
                self.known = cells.contains(&GRAIN).then_some((spacing, legend));
                return Some((cells, print.width));
            }
        }
        self.failures += usize::from(!is_usual && width * rows.len() > LARGEST_SCRAP);
        None
    }
}

impl Spacing {
    /// The cells, if all between them is spaces, or if each is drawn twice to make it square.
    fn apply(self, rows: &[Vec<Sign>], width: usize) -> Option<Print> {
        let Self { stride, phase } = self;
        let is_padding =
            |(column, &sign): (usize, &Sign)| column % stride == phase || sign == SPACE;
        let is_spaced = || rows.iter().all(|row| row.iter().enumerate().all(is_padding));
        let is_pair = |pair: &[Sign]| matches!(pair, [left, right] if left == right);
        let is_doubled =
            || stride == 2 && phase == 0 && rows.iter().all(|row| row.chunks(2).all(is_pair));
        if !is_spaced() && !is_doubled() {
            return None;
        }
        let cell = |row: &Vec<Sign>, column: usize| row.get(column).copied().unwrap_or(SPACE);
        let has_space = |&column: &usize| rows.iter().any(|row| cell(row, column) == SPACE);
        let is_blank = |&column: &usize| rows.iter().all(|row| cell(row, column) == SPACE);
        let mut columns: Vec<usize> = (phase..width).step_by(stride).collect();
        // Spaces that only fill whole columns at the sides are a margin, and not air.
        let drawn = columns.iter().position(|it| !is_blank(it))?
            ..=columns.iter().rposition(|it| !is_blank(it))?;
        if !columns[drawn.clone()].iter().any(has_space) {
            columns = columns[drawn].into();
        }
        let signs = rows.iter().flat_map(|row| columns.iter().map(move |&it| cell(row, it)));
        let is_ragged = rows.iter().any(|row| row.len() < width);
        Some(Print { signs: signs.collect(), width: columns.len(), is_ragged })
    }
}
