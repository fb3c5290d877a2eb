//! Sweeps the rows, down and then up, and offers each row every run that ends in it, eight blocks at
//! a time. Once two sweeps gain nothing, no run can, and so every loss is the least.

use gridyard_kit::Map;

/// A real input takes under ten. A city whose best ways wind far more is left to the rule.
const MOST_SWEEPS: usize = 40;
/// Any loss that is too large to hold stays at this.
const UNSEEN: u16 = u16::MAX;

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
    fn offer(&self, ends: &mut [u16], starts: &[u16], [from, to]: [usize; 2], count: usize) {
        let sums = if from < to { &self.through } else { &self.before };
        let (more, less) = (&sums[from.max(to)..][..count], &sums[from.min(to)..][..count]);
        let (ends, starts) = (&mut ends[to..][..count], &starts[from..][..count]);
        for at in 0..count {
            ends[at] = ends[at].min(starts[at].saturating_add(more[at].wrapping_sub(less[at])));
        }
    }
}

pub(crate) fn answers(map: &Map) -> [Option<u64>; 2] {
    let (width, height) = (map.tiles.width(), map.tiles.height());
    let mut digits = Vec::with_capacity(width * height);
    map.tiles.rows().for_each(|row| digits.extend(row.iter().map(|it| u16::from(it - b'0'))));
    let (across, down) = (Sums::of(&digits, 1), Sums::of(&digits, width));

    [1, 2].map(crate::rule::limits_of).map(|[least, most]| {
        // The least loss so far at the end of a level run, and of an upright one.
        let mut losses = [vec![UNSEEN; digits.len()], vec![UNSEEN; digits.len()]];
        (losses[0][0], losses[1][0]) = (0, 0);
        for _ in 0..MOST_SWEEPS / 2 {
            let earlier = losses.clone();
            let [level, upright] = &mut losses;
            let sweeps = (0..height).map(|y| (y, -1)).chain((0..height).rev().map(|y| (y, 1)));
            for (y, behind) in sweeps {
                let rows = (least..=most).map(|length| y as i32 + behind * length);
                for from in rows.filter(|it| (0..height as i32).contains(it)) {
                    down.offer(upright, level, [from as usize * width, y * width], width);
                }
                for length in least as usize..width.min(most as usize + 1) {
                    let (left, right) = (y * width, y * width + length);
                    across.offer(level, upright, [left, right], width - length);
                    across.offer(level, upright, [right, left], width - length);
                }
            }
            let changes = |(now, then): (&Vec<u16>, &Vec<u16>)| {
                now.iter().zip(then).fold(0, |bits, (a, b)| bits | (a ^ b)) != 0
            };
            if !losses.iter().zip(&earlier).any(changes) {
                let best = losses[0][digits.len() - 1].min(losses[1][digits.len() - 1]);
                return (best != UNSEEN).then_some(best.into());
            }
        }
        None
    })
}
