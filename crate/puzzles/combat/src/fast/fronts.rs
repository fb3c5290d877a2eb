//! A breadth-first search of a cave, which keeps its front at each distance.
//!
//! What is beside one front is in the one before or the one after, so no set of all that was reached
//! is needed. The way back from the goal is through the fronts, and is far narrower than they are.

use super::chessboard::{Place, ROWS, Rows, Squares, beside, first_of};
use std::ops::Range;
use wide::u64x2;

/// So many steps sweep the same rows. Finding them anew for each costs more than it saves.
const STRETCH: usize = 2;
/// How far past a front's own rows a later sweep may read.
const CLEARED: usize = STRETCH + 2;

#[derive(Clone)]
struct Front {
    /// Past the span and the cleared rows around it, they are left from an earlier search.
    rows: Rows,
    /// It starts and ends on even rows.
    span: Range<usize>,
}

#[derive(Default)]
pub(super) struct Fronts {
    /// An empty one comes first, and then the unit's own square.
    list: Vec<Front>,
    last: usize,
    last_colour: usize,
}

impl Fronts {
    /// The first step towards the nearest open square beside an enemy.
    pub(super) fn search(
        &mut self,
        from: Place,
        open: &Squares,
        enemies: &Squares,
    ) -> Option<usize> {
        let (mut last, mut colour) = (1, from.colour);
        self.make_room(last);
        self.list[0].reset(from.row, 0);
        self.list[1].reset(from.row, from.bit);
        loop {
            self.make_room(last);
            let span = self.list[last].reach();
            for _ in 0..STRETCH {
                let [before, front, next] = self.list[last - 1..].first_chunk_mut()?;
                let (open, targets) = (&open.0[1 - colour], &enemies.0[1 - colour]);
                let (mut met, mut any) = (u64x2::splat(0), u64x2::splat(0));
                front.spread(colour, span.clone(), next, |beside, row, _| {
                    let new =
                        beside & pair(open, row) & (pair(&before.rows, row) ^ u64x2::splat(!0));
                    (met, any) = (met | beside & pair(targets, row), any | new);
                    new
                });
                if is_any(met) | !is_any(any) {
                    (self.last, self.last_colour) = (last, colour);
                    return is_any(met).then(|| self.first_step(enemies))?;
                }
                (last, colour) = (last + 1, 1 - colour);
            }
        }
    }

    #[inline(always)]
    fn make_room(&mut self, last: usize) {
        if self.list.len() <= last + STRETCH {
            self.list.resize(2 * (last + STRETCH), Front { rows: [0; ROWS], span: 0..0 });
        }
    }

    /// Narrows each front to the shortest ways to the goal.
    fn first_step(&mut self, enemies: &Squares) -> Option<usize> {
        let (mut colour, front) = (self.last_colour, &mut self.list[self.last]);
        let in_range = |row| front.rows[row] & beside(&enemies.0[1 - colour], 1 - colour, row);
        let row = front.span.clone().find(|&row| in_range(row) != 0)?;
        front.reset(row, Place::of(first_of(in_range(row), colour, row)).bit);
        let mut span = 0..0;
        for at in (2..self.last).rev() {
            let [front, way] = self.list[at..].first_chunk_mut()?;
            // The fronts of one stretch have one span.
            if span.is_empty() || at % STRETCH == 1 {
                let reach = way.reach();
                span = reach.start.max(front.span.start)..reach.end.min(front.span.end);
            }
            way.spread(colour, span.clone(), front, |beside, _, own| beside & own);
            colour = 1 - colour;
        }
        let Front { rows, span } = &self.list[2];
        span.clone().find(|&row| rows[row] != 0).map(|row| first_of(rows[row], colour, row))
    }

    /// Adds all that the last search reached.
    pub(super) fn add_to(&self, squares: &mut Squares) {
        for (back, front) in self.list[1..=self.last].iter().rev().enumerate() {
            let rows = &mut squares.0[(self.last_colour + back) % 2];
            front.span.clone().for_each(|row| rows[row] |= front.rows[row]);
        }
    }
}

impl Front {
    #[inline(always)]
    fn reset(&mut self, row: usize, word: u64) {
        self.set_span(row & !1..(row & !1) + 2);
        (self.rows[row], self.rows[row ^ 1]) = (word, 0);
    }

    #[inline(always)]
    fn set_span(&mut self, span: Range<usize>) {
        for row in (0..CLEARED).step_by(2) {
            set_pair(&mut self.rows, span.start - 2 - row, u64x2::splat(0));
            set_pair(&mut self.rows, span.end + row, u64x2::splat(0));
        }
        self.span = span;
    }

    /// The rows that a stretch of steps can get to. It must have a square.
    #[inline(always)]
    fn reach(&self) -> Range<usize> {
        let Range { mut start, mut end } = self.span;
        while !is_any(pair(&self.rows, start)) {
            start += 2;
        }
        while !is_any(pair(&self.rows, end - 2)) {
            end -= 2;
        }
        start - STRETCH..end + STRETCH
    }

    /// Sets each two rows of `other` to what `keep` makes of the squares there that are beside this
    /// front. It is also given the first row's number, and what the two held.
    #[inline(always)]
    fn spread(
        &self,
        colour: usize,
        span: Range<usize>,
        other: &mut Self,
        mut keep: impl FnMut(u64x2, usize, u64x2) -> u64x2,
    ) {
        let between = |a: u64x2, b: u64x2| u64x2::new([a.to_array()[1], b.to_array()[0]]);
        let (mut row, mut own) = (span.start, pair(&self.rows, span.start));
        let mut above = own | between(pair(&self.rows, row - 2), own);
        while row < span.end.min(ROWS - CLEARED) {
            let lower = pair(&self.rows, row + 2);
            let below = own | between(own, lower);
            let beside = match colour {
                0 => above | below >> 1 | below << 63,
                _ => above << 1 | above >> 63 | below,
            };
            let kept = keep(beside, row, pair(&other.rows, row));
            set_pair(&mut other.rows, row, kept);
            (above, own, row) = (between(own, lower) | lower, lower, row + 2);
        }
        other.set_span(span);
    }
}

#[inline(always)]
fn pair(rows: &Rows, row: usize) -> u64x2 {
    u64x2::new([rows[row], rows[row + 1]])
}

#[inline(always)]
fn set_pair(rows: &mut Rows, row: usize, pair: u64x2) {
    rows[row..row + 2].copy_from_slice(&pair.to_array());
}

#[inline(always)]
fn is_any(pair: u64x2) -> bool {
    pair.to_array()[0] | pair.to_array()[1] != 0
}
