//! A priority queue for small whole ranks: a list for each.

/// Of equal states the newest comes first, as it is likeliest to be near the end.
#[derive(Default)]
pub(super) struct Queue {
    buckets: Vec<Vec<u32>>,
    lowest: usize,
    pub(super) count: usize,
}

impl Queue {
    #[inline]
    pub(super) fn push(&mut self, rank: u32, state: u32) {
        let rank = rank as usize;
        if rank >= self.buckets.len() {
            self.buckets.resize(rank + 1, Vec::new());
        }
        self.buckets[rank].push(state);
        (self.lowest, self.count) = (self.lowest.min(rank), self.count + 1);
    }

    #[inline]
    pub(super) fn lowest_rank(&mut self) -> Option<u32> {
        while self.buckets.get(self.lowest)?.is_empty() {
            self.buckets[self.lowest] = Vec::new();
            self.lowest += 1;
        }
        Some(self.lowest as u32)
    }

    /// Call [`Self::lowest_rank`] first.
    #[inline]
    pub(super) fn pop(&mut self) -> u32 {
        self.count -= 1;
        self.buckets[self.lowest].pop().expect("the queue has a lowest rank")
    }
}
