//! Greedy shrinking: take any smaller sample that still fails, until none does.
//!
//! A puzzle's strategy is plain loops that ask "does this one fail?". Whoever runs the program
//! may answer much later, so a strategy is an `async fn`, used as a coroutine: it pauses at each
//! question, and [`Shrinking`] resumes it with the answer. There is no executor and no I/O.

use std::cell::Cell;
use std::collections::HashSet;
use std::future::poll_fn;
use std::ops::Range;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// An input and its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    pub input: String,
    pub expected: u64,
}

/// Passes one question out of a paused strategy, and its answer back in.
#[derive(Default)]
struct Exchange {
    candidate: Cell<Option<Case>>,
    fails: Cell<Option<bool>>,
}

/// A sample as a case, unless it lacks the official shape.
type ToCase<S> = Box<dyn Fn(&S) -> Option<Case>>;

/// What a strategy works with.
pub struct Shrinker<S> {
    /// The smallest sample that fails.
    pub best: S,
    best_input: String,
    to_case: ToCase<S>,
    /// Inputs that the program got right, which are not asked about twice.
    passed: HashSet<String>,
    has_shrunk: bool,
    exchange: Rc<Exchange>,
}

impl<S: Clone> Shrinker<S> {
    /// Keeps the change if the sample still fails. It must make the sample simpler, or say `false`.
    pub async fn attempt(&mut self, change: impl FnOnce(&mut S) -> bool) -> bool {
        let mut sample = self.best.clone();
        let Some(case) = change(&mut sample).then(|| (self.to_case)(&sample)).flatten() else {
            return false;
        };
        let input = case.input.clone();
        if input != self.best_input && (self.passed.contains(&input) || !self.fails(case).await) {
            self.passed.insert(input);
            return false;
        }
        (self.best, self.best_input, self.has_shrunk) = (sample, input, true);
        true
    }

    /// Removes runs of a list's items: all, then halves, and so on down to runs of `shortest`.
    pub async fn remove_runs(
        &mut self,
        shortest: usize,
        count: impl Fn(&S) -> usize,
        remove: impl Fn(&mut S, Range<usize>),
    ) {
        let mut length = count(&self.best);
        while length >= shortest.max(1) {
            let mut end = count(&self.best);
            while end > 0 {
                let start = end.saturating_sub(length);
                let without_run = |sample: &mut S| {
                    remove(sample, start..end);
                    true
                };
                self.attempt(without_run).await;
                end = start;
            }
            length = if length == 1 { 0 } else { length.div_ceil(2) };
        }
    }

    async fn fails(&self, case: Case) -> bool {
        self.exchange.candidate.set(Some(case));
        poll_fn(|_| self.exchange.fails.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

/// Shrinking under way. It may be dropped at any time.
pub struct Shrinking {
    smallest: Case,
    candidate: Option<Case>,
    strategy: Pin<Box<dyn Future<Output = ()>>>,
    exchange: Rc<Exchange>,
}

impl Shrinking {
    /// Repeats `round` on `sample`, the form of `failing`, until it finds nothing smaller.
    pub(super) fn start<S: 'static>(
        failing: Case,
        sample: Option<S>,
        to_case: ToCase<S>,
        round: impl AsyncFn(&mut Shrinker<S>) + 'static,
    ) -> Self {
        let exchange = Rc::<Exchange>::default();
        let shrinker = sample.map(|best| Shrinker {
            best,
            best_input: failing.input.clone(),
            to_case,
            passed: HashSet::new(),
            has_shrunk: true,
            exchange: exchange.clone(),
        });
        let strategy = Box::pin(async move {
            let Some(mut shrinker) = shrinker else { return };
            while std::mem::take(&mut shrinker.has_shrunk) {
                round(&mut shrinker).await;
            }
        });
        let mut shrinking = Self { smallest: failing, candidate: None, strategy, exchange };
        shrinking.resume();
        shrinking
    }

    /// The case to try next; `None` once there is nothing smaller.
    pub fn candidate(&self) -> Option<&Case> {
        self.candidate.as_ref()
    }

    /// Takes whether the program fails on the candidate.
    pub fn judge(&mut self, fails: bool) {
        let Some(candidate) = self.candidate.take() else { return };
        if fails {
            self.smallest = candidate;
        }
        self.exchange.fails.set(Some(fails));
        self.resume();
    }

    /// The smallest case so far that fails.
    pub fn smallest(&self) -> &Case {
        &self.smallest
    }

    fn resume(&mut self) {
        if self.strategy.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
            self.candidate = self.exchange.candidate.take();
        }
    }
}
