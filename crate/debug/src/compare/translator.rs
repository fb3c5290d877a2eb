//! Rewrites maps of a known size into the puzzle's own characters, however they were printed.
//!
//! Lines are held back until they make a map or cannot. A map is known by its fixed cells, such as
//! walls, which all share one sign. The puzzle works out what the other signs stand for.

use super::signs::{Legend, SPACE, Sign, signs_of, tally};
use std::collections::VecDeque;

/// More than any puzzle has tiles.
pub const MOST_SIGNS: usize = 16;

/// A map that the trace may hold.
pub struct Outline {
    pub width: usize,
    /// Whether each cell, row by row, is one that never changes.
    pub fixed: Vec<bool>,
}

/// A map as printed, whose fixed cells are all but a few in place.
pub struct PrintedMap<'a> {
    /// The index of its outline.
    pub outline: usize,
    pub signs: &'a [Sign],
    pub fixed_sign: Sign,
    /// What earlier maps of this outline taught.
    pub known: &'a Legend,
}

/// A line, and its number.
pub type Line = (Vec<u8>, usize);

pub struct Translator {
    outlines: Vec<(Outline, Legend)>,
    /// The last lines, which are all rows as wide as the outline `current`.
    held: VecDeque<(Line, Vec<Sign>)>,
    current: usize,
    is_needed: bool,
}

impl Translator {
    pub fn new(outlines: impl IntoIterator<Item = Outline>) -> Self {
        let outlines = outlines.into_iter().map(|it| (it, Legend::default())).collect();
        Self { outlines, held: VecDeque::new(), current: 0, is_needed: true }
    }

    /// False once a map has come in the puzzle's own form, so that lines can go past at no cost.
    pub fn is_needed(&self) -> bool {
        self.is_needed
    }

    /// The lines that are now ready, in order. `learn` is asked about each map with a new sign.
    pub fn line(
        &mut self,
        line: &[u8],
        number: usize,
        learn: impl Fn(&PrintedMap) -> Option<Legend>,
    ) -> Vec<Line> {
        let row = self.row_in(line);
        let is_continued = row.as_ref().is_some_and(|(outline, _)| *outline == self.current);
        let mut ready = if is_continued { Vec::new() } else { self.flush() };
        let Some((outline, signs)) = row else {
            ready.push((line.into(), number));
            return ready;
        };
        self.current = outline;
        self.held.push_back(((line.into(), number), signs));
        let Outline { width, ref fixed } = self.outlines[outline].0;
        if self.held.len() * width < fixed.len() {
            return ready;
        }
        let Some(cells) = self.translate(learn) else {
            ready.extend(self.held.pop_front().map(|(line, _)| line));
            return ready;
        };
        let rows = || self.held.iter().zip(cells.chunks(width));
        self.is_needed = !rows().all(|(((line, _), _), row)| line.trim_ascii() == row);
        ready.extend(rows().map(|(((_, number), _), row)| (row.into(), *number)));
        self.held.clear();
        ready
    }

    /// The lines that are held back, unchanged.
    pub fn flush(&mut self) -> Vec<Line> {
        self.held.drain(..).map(|(line, _)| line).collect()
    }

    /// The outline that the line is a row of, and its cells.
    fn row_in(&self, line: &[u8]) -> Option<(usize, Vec<Sign>)> {
        if self.outlines.iter().all(|(outline, _)| line.len() < outline.width) {
            return None;
        }
        let signs = signs_of(line);
        let fit =
            |index: usize| Some((index, cells_of(&signs, self.outlines.get(index)?.0.width)?));
        fit(self.current)
            .filter(|_| !self.held.is_empty())
            .or_else(|| (0..self.outlines.len()).find_map(fit))
    }

    fn translate(&mut self, learn: impl Fn(&PrintedMap) -> Option<Legend>) -> Option<Vec<u8>> {
        let signs: Vec<Sign> = self.held.iter().flat_map(|(_, row)| row).copied().collect();
        let (Outline { fixed, .. }, known) = &mut self.outlines[self.current];
        let cells = || signs.iter().zip(&*fixed);
        let at_fixed = cells().filter(|(_, is_fixed)| **is_fixed).map(|(&sign, _)| sign);
        let &(fixed_sign, in_place) = tally(at_fixed, MOST_SIGNS)?.first()?;
        let misplaced = cells().filter(|&(&sign, &is_fixed)| is_fixed != (sign == fixed_sign));
        if misplaced.count() > (2 + in_place / 20).min(in_place / 2) {
            return None;
        }
        known.translate(&signs).or_else(|| {
            let learnt =
                learn(&PrintedMap { outline: self.current, signs: &signs, fixed_sign, known })?;
            known.0.extend(learnt.0);
            known.translate(&signs)
        })
    }
}

/// Exactly `width` cells, which may be indented or spaced out.
fn cells_of(signs: &[Sign], width: usize) -> Option<Vec<Sign>> {
    let start = signs.iter().position(|&sign| sign != SPACE).unwrap_or(0);
    let end = signs.iter().rposition(|&sign| sign != SPACE).map_or(0, |last| last + 1);
    let spaced = |signs: &[Sign], stride: usize| {
        let is_cell = |chunk: &[Sign]| chunk[1..].iter().all(|&sign| sign == SPACE);
        let fits = signs.len().div_ceil(stride) == width && signs.chunks(stride).all(is_cell);
        fits.then(|| signs.iter().step_by(stride).copied().collect())
    };
    // Where spaces are cells too, only the width tells how many of them are a margin.
    let margin = signs.len().saturating_sub(width).min(start);
    [signs, &signs[start..end], &signs[margin..]]
        .into_iter()
        .find_map(|row| (1..=4).find_map(|it| spaced(row, it)))
}
