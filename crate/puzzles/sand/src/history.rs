//! When each grain came to rest. With that known, any step is just a number to compare with.
//!
//! Each grain follows the last one's path up to where that one stopped, so the path is kept as
//! a stack. The numbers are stored in the order of the pile's set bits, four bytes a grain.

use super::bits::Bits;
use crate::cave::{SOURCE, TRIES};
use gridyard_core::geometry::Point;

pub(super) struct History {
    /// For each word of the pile, how many grains the words before it hold.
    before: Vec<u32>,
    numbers: Vec<u32>,
}

impl History {
    /// `pile` is where all `grains` end up; `taken` starts as the rock.
    pub(super) fn new(pile: &Bits, grains: usize, mut taken: Bits) -> Self {
        let running_total = |total: &mut u32, word: &u64| {
            Some(std::mem::replace(total, *total + word.count_ones()))
        };
        let before = pile.words().iter().scan(0, running_total).collect();
        let mut history = Self { before, numbers: vec![0; grains] };
        let floor = pile.area().height;
        let mut path = vec![SOURCE];
        for number in 1..=grains as u32 {
            let mut cell = path.pop().expect("the source is free until the last grain");
            while let Some(next) = fall(cell, |cell| cell.y < floor && !taken.get(cell)) {
                path.push(std::mem::replace(&mut cell, next));
            }
            taken.set(cell);
            let rank = history.rank(pile, cell);
            history.numbers[rank] = number;
        }
        history
    }

    /// From 1. `cell` must be set in `pile`.
    pub(super) fn number(&self, pile: &Bits, cell: Point) -> usize {
        self.numbers[self.rank(pile, cell)] as usize
    }

    fn rank(&self, pile: &Bits, cell: Point) -> usize {
        let (word, bit) = pile.place(cell);
        (self.before[word] + (pile.words()[word] & (bit - 1)).count_ones()) as usize
    }
}

/// Where a grain goes next, if it can move.
pub(crate) fn fall(Point { x, y }: Point, is_free: impl Fn(Point) -> bool) -> Option<Point> {
    TRIES.into_iter().map(|drift| Point { x: x + drift, y: y + 1 }).find(|&cell| is_free(cell))
}
