//! Sweeps the rows of a district, down and then up, and offers each row every run that ends in it,
//! eight blocks at a time. Whatever gains wakes its district, and any other that a run can reach.
//! Districts go cheapest first, as in Dijkstra's search, so each needs about as many sweeps in a
//! city of any size. Once none has gained below the loss at the end, that is the least.

use crate::rule::limits_of;
use gridyard_kit::{Facing, Map, Point, Rect, Wanted};
use std::ops::Range;

/// Each side is longer than any run.
const DISTRICT: Point = Point { x: 72, y: 36 };
/// A real district takes about seven. A city whose best ways wind far more is left to the rule.
const MOST_VISITS: usize = 40;
/// Any loss that is too large to hold stays at this.
const UNSEEN: u16 = u16::MAX;

/// The least loss so far at the end of a level run, and of an upright one.
type Losses = [Vec<u16>; 2];

/// The sums of the digits up to each block along one axis, without it and with it. They wrap, which
/// leaves the difference over a run exact.
struct Sums {
    before: Vec<u16>,
    through: Vec<u16>,
}

impl Sums {
    /// `step` leads to the next block. Level sums run on from row to row, which no run does.
    fn of(digits: &[u16], step: usize) -> Self {
        let mut before = vec![0u16; digits.len()];
        for at in step..digits.len() {
            before[at] = before[at - step].wrapping_add(digits[at - step]);
        }
        let through = before.iter().zip(digits).map(|(sum, it)| sum.wrapping_add(*it)).collect();
        Self { before, through }
    }

    /// Offers the runs from `count` blocks at `from` to as many at `to`.
    #[inline(always)]
    fn offer(&self, ends: &mut [u16], starts: &[u16], [from, to]: [usize; 2], count: usize) {
        let sums = if from < to { &self.through } else { &self.before };
        let (more, less) = (&sums[from.max(to)..][..count], &sums[from.min(to)..][..count]);
        let (ends, starts) = (&mut ends[to..][..count], &starts[from..][..count]);
        for at in 0..count {
            ends[at] = ends[at].min(starts[at].saturating_add(more[at].wrapping_sub(less[at])));
        }
    }
}

struct City {
    bounds: Rect,
    across: Sums,
    down: Sums,
}

pub(crate) fn answers(map: &Map, wanted: Wanted) -> [Option<u64>; 2] {
    let mut digits = Vec::with_capacity(map.tiles.len());
    map.tiles.rows().for_each(|row| digits.extend(row.iter().map(|it| u16::from(it - b'0'))));
    let (across, down) = (Sums::of(&digits, 1), Sums::of(&digits, map.tiles.width()));
    let city = City { bounds: map.tiles.bounds(), across, down };
    wanted.each(|part| city.least_loss(limits_of(part)).map(u64::from))
}

impl City {
    fn least_loss(&self, [least, most]: [i32; 2]) -> Option<u16> {
        let end = self.down.before.len() - 1;
        let mut earlier = [vec![UNSEEN; end + 1], vec![UNSEEN; end + 1]];
        (earlier[0][0], earlier[1][0]) = (0, 0);
        let mut losses = earlier.clone();
        let columns = self.bounds.right() / DISTRICT.x + 1;
        let districts =
            Rect { width: columns, height: self.bounds.bottom() / DISTRICT.y + 1, ..self.bounds };
        // The least new loss that each district has yet to be swept with.
        let mut news = vec![UNSEEN; districts.points().count()];
        news[0] = 0;
        for _ in 0..MOST_VISITS * news.len() {
            let best = losses[0][end].min(losses[1][end]);
            let cheapest = news.iter().fold(UNSEEN, |least, &it| least.min(it));
            if cheapest >= best {
                return (best != UNSEEN).then_some(best);
            }
            let index = news.iter().position(|&it| it == cheapest)?;
            let district = Point { x: index as i32 % columns, y: index as i32 / columns };
            let area = self.bounds.overlap(area_of(district))?;
            self.sweep(&mut losses, area, least as usize..most as usize + 1);
            news[index] = self.least_gain(&losses, &earlier, area);
            for way in Facing::ALL {
                let next = way.advance(district, 1);
                let Rect { x, y, .. } = area_of(next);
                let Point { x, y } = way.advance(Point { x, y }, -most);
                let edge = area.overlap(Rect { x, y, ..area_of(next) });
                if let Some(edge) = edge.filter(|_| districts.contains(next)) {
                    let known = &mut news[(next.y * columns + next.x) as usize];
                    *known = self.least_gain(&losses, &earlier, edge).min(*known);
                }
            }
            for (now, then) in losses.iter().zip(&mut earlier) {
                self.rows(area).for_each(|row| then[row.clone()].copy_from_slice(&now[row]));
            }
        }
        None
    }

    fn sweep(&self, [level, upright]: &mut Losses, area: Rect, lengths: Range<usize>) {
        let width = self.bounds.width as usize;
        let (to_left, to_right) = (area.x as usize, (self.bounds.right() - area.right()) as usize);
        let downwards = self.rows(area).map(|row| (row, -1));
        for (row, behind) in downwards.chain(self.rows(area).rev().map(|row| (row, 1))) {
            for length in lengths.clone() {
                let from = row.start.wrapping_add_signed(behind * (length * width) as isize);
                if from < level.len() {
                    self.down.offer(upright, level, [from, row.start], row.len());
                }
            }
            for length in lengths.clone() {
                let first = row.start + length.saturating_sub(to_left);
                if first < row.end {
                    self.across.offer(level, upright, [first - length, first], row.end - first);
                }
                let count = row.len().saturating_sub(length.saturating_sub(to_right));
                if count > 0 {
                    self.across.offer(level, upright, [row.start + length, row.start], count);
                }
            }
        }
    }

    /// The least loss in `area` that is new.
    fn least_gain(&self, losses: &Losses, earlier: &Losses, area: Rect) -> u16 {
        let mut least = UNSEEN;
        for (now, then) in losses.iter().zip(earlier) {
            for row in self.rows(area) {
                for (&now, &then) in now[row.clone()].iter().zip(&then[row]) {
                    least = least.min(if now == then { UNSEEN } else { now });
                }
            }
        }
        least
    }

    /// The indices of each row's blocks.
    #[inline(always)]
    fn rows(&self, area: Rect) -> impl DoubleEndedIterator<Item = Range<usize>> {
        let starts = (area.y..area.y + area.height).map(move |y| y * self.bounds.width + area.x);
        starts.map(move |start| start as usize..(start + area.width) as usize)
    }
}

fn area_of(Point { x, y }: Point) -> Rect {
    Rect { x: x * DISTRICT.x, y: y * DISTRICT.y, width: DISTRICT.x, height: DISTRICT.y }
}
