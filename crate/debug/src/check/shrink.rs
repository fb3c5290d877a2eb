//! Greedy shrinking: take any smaller sample that still fails, until none does.
//!
//! A puzzle's strategy is plain loops that ask "does this one fail?". Whoever runs the program
//! may answer much later, so a strategy is an `async fn`, run as a [`Coroutine`].

use super::coroutine::{Coroutine, Port};
use gridyard_core::answer::Value;
use serde::Serialize;
use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

/// An input and its right answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Case {
    pub input: String,
    pub expected: Value,
}

/// A sample as a case, unless it lacks the official shape.
type ToCase<S> = dyn Fn(&S) -> Option<Case>;

/// What a strategy works with.
pub struct Shrinker<S> {
    /// The smallest sample that fails.
    pub best: S,
    to_case: Rc<ToCase<S>>,
    history: History,
    port: Rc<Port<Case, bool>>,
}

#[derive(Default)]
struct History {
    best_input: String,
    /// Inputs that the program got right, which are not asked about twice.
    passed: HashSet<String>,
    has_shrunk: bool,
}

impl<S: Clone> Shrinker<S> {
    /// Keeps the change if the sample still fails. It must make the sample simpler, or say `false`.
    pub async fn attempt(&mut self, change: impl FnOnce(&mut S) -> bool) -> bool {
        let mut sample = self.best.clone();
        let Some(case) = change(&mut sample).then(|| (self.to_case)(&sample)).flatten() else {
            return false;
        };
        let (input, History { best_input, passed, has_shrunk }) =
            (case.input.clone(), &mut self.history);
        if input != *best_input && (passed.contains(&input) || !self.port.ask(case).await) {
            passed.insert(input);
            return false;
        }
        (self.best, *best_input, *has_shrunk) = (sample, input, true);
        true
    }

    /// Lets a strategy for one `part` of the sample work on that, with the rest as it stands.
    pub async fn within<T: Clone + 'static>(
        &mut self,
        part: fn(&mut S) -> &mut T,
        round: impl AsyncFnOnce(&mut Shrinker<T>),
    ) where
        S: 'static,
    {
        let (whole, to_case) = (self.best.clone(), self.to_case.clone());
        let to_case = Rc::new(move |changed: &T| {
            let mut whole = whole.clone();
            part(&mut whole).clone_from(changed);
            to_case(&whole)
        });
        let (best, history) = (part(&mut self.best).clone(), std::mem::take(&mut self.history));
        let mut inner = Shrinker { best, to_case, history, port: self.port.clone() };
        round(&mut inner).await;
        (*part(&mut self.best), self.history) = (inner.best, inner.history);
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
}

/// Shrinking under way. It may be dropped at any time.
pub struct Shrinking {
    smallest: Case,
    strategy: Coroutine<Case, bool, ()>,
}

impl Shrinking {
    /// Repeats `round` on `sample`, the form of `failing`, until it finds nothing smaller.
    pub(super) fn start<S: 'static>(
        failing: Case,
        sample: Option<S>,
        to_case: Box<ToCase<S>>,
        round: impl AsyncFn(&mut Shrinker<S>) + 'static,
    ) -> Self {
        let best_input = failing.input.clone();
        let strategy = Coroutine::start(|port| async move {
            let Some(best) = sample else { return };
            let history = History { best_input, passed: HashSet::new(), has_shrunk: true };
            let mut shrinker = Shrinker { best, to_case: to_case.into(), history, port };
            while std::mem::take(&mut shrinker.history.has_shrunk) {
                round(&mut shrinker).await;
            }
        });
        Self { smallest: failing, strategy }
    }

    /// The case to try next; `None` once there is nothing smaller.
    pub fn candidate(&self) -> Option<&Case> {
        self.strategy.question()
    }

    /// Takes whether the program fails on the candidate.
    pub fn judge(&mut self, fails: bool) {
        if let Some(candidate) = self.strategy.answer(fails).filter(|_| fails) {
            self.smallest = candidate;
        }
    }

    /// The smallest case so far that fails.
    pub fn smallest(&self) -> &Case {
        &self.smallest
    }
}
