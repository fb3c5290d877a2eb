//! Greedy shrinking: take any smaller sample that still fails, until none does.

use std::ops::Range;

pub(super) struct Shrinker<'a, S> {
    /// The smallest sample that fails.
    pub(super) best: S,
    fails: &'a mut dyn FnMut(&S) -> Option<bool>,
    has_shrunk: bool,
    is_stopped: bool,
}

impl<'a, S: Clone> Shrinker<'a, S> {
    /// Repeats `round` until it finds nothing smaller, or `fails` gives no answer.
    pub(super) fn run(
        best: S,
        fails: &'a mut dyn FnMut(&S) -> Option<bool>,
        round: &dyn Fn(&mut Self),
    ) {
        let mut shrinker = Self { best, fails, has_shrunk: true, is_stopped: false };
        while std::mem::take(&mut shrinker.has_shrunk) {
            round(&mut shrinker);
        }
    }

    /// Keeps the change if the sample still fails. It must make the sample simpler, or say `false`.
    pub(super) fn attempt(&mut self, change: impl FnOnce(&mut S) -> bool) -> bool {
        if self.is_stopped {
            return false;
        }
        let mut sample = self.best.clone();
        let verdict = if change(&mut sample) { (self.fails)(&sample) } else { Some(false) };
        self.is_stopped = verdict.is_none();
        if verdict == Some(true) {
            (self.best, self.has_shrunk) = (sample, true);
        }
        verdict == Some(true)
    }

    /// Removes runs of a list's items: all, then halves, and so on down to runs of `shortest`.
    pub(super) fn remove_runs(
        &mut self,
        shortest: usize,
        count: impl Fn(&S) -> usize,
        remove: impl Fn(&mut S, Range<usize>),
    ) {
        let mut length = count(&self.best);
        while length >= shortest.max(1) {
            let mut end = count(&self.best);
            while end > 0 && !self.is_stopped {
                let start = end.saturating_sub(length);
                self.attempt(|sample| {
                    remove(sample, start..end);
                    true
                });
                end = start;
            }
            length = if length == 1 { 0 } else { length.div_ceil(2) };
        }
    }
}
