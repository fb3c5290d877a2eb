//! Seeded random numbers that are the same in wasm as in a 64-bit program.

use std::ops::{Deref, DerefMut, RangeBounds};

/// `fastrand` draws a `usize` by the machine's width, so the page would test a program on other
/// inputs than the command line does. These methods hide those of its that draw one.
pub struct Rng(fastrand::Rng);

impl Rng {
    pub fn with_seed(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let bounds = [range.start_bound(), range.end_bound()];
        let [start, end] = bounds.map(|bound| bound.map(|&it| it as u64));
        self.u64((start, end)) as usize
    }

    pub fn choice<T>(
        &mut self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    ) -> Option<T> {
        let mut items = items.into_iter();
        let last = items.len().checked_sub(1)?;
        items.nth(self.usize(..=last))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 1..items.len() {
            items.swap(place, self.usize(..=place));
        }
    }
}

impl Deref for Rng {
    type Target = fastrand::Rng;

    fn deref(&self) -> &fastrand::Rng {
        &self.0
    }
}

impl DerefMut for Rng {
    fn deref_mut(&mut self) -> &mut fastrand::Rng {
        &mut self.0
    }
}
