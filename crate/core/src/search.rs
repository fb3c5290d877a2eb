//! What every search shares: a budget, progress, and three ways to end.

use crate::answer::{Answer, Status};
use crate::words::counted;

/// How many states a search may hold, and whom to tell how far it has come.
pub struct Effort<'a> {
    budget: usize,
    progress: Option<&'a mut dyn FnMut(usize)>,
    /// How much of the time allowed has passed, from 0 to 1.
    clock: Option<&'a dyn Fn() -> f64>,
}

impl Default for Effort<'_> {
    fn default() -> Self {
        Self { budget: Self::BUDGET, progress: None, clock: None }
    }
}

impl<'a> Effort<'a> {
    /// The usual number of states for one search, which fits in 256 MiB.
    pub const BUDGET: usize = 3_500_000;

    /// `progress` is called now and then with the number of states so far.
    pub fn new(budget: usize, progress: &'a mut dyn FnMut(usize)) -> Self {
        Self { budget: budget.min(u32::MAX as usize), progress: Some(progress), clock: None }
    }

    /// Adds a limit of time. `clock` says how much of it has passed, from 0 to 1.
    #[doc(hidden)]
    #[must_use]
    pub fn with_clock(self, clock: &'a dyn Fn() -> f64) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Call for each new state, with their number. `false` means that the budget is spent.
    #[doc(hidden)]
    #[inline]
    pub fn affords(&mut self, states: usize) -> bool {
        if let (0, Some(progress)) = (states % (1 << 14), &mut self.progress) {
            progress(states);
        }
        let is_late = || self.clock.is_some_and(|clock| clock() >= 1.0);
        states <= self.budget && !(states.is_multiple_of(1 << 10) && is_late())
    }
}

/// How a search ended.
#[derive(Debug, PartialEq)]
pub enum Search<A> {
    Solved(Vec<A>),
    /// With the reason, as the rest of a sentence.
    Impossible(String),
    /// After this many states.
    GaveUp(usize),
    NoGoal,
}

impl<A> Search<A> {
    pub fn answer(&self) -> Answer {
        match self {
            Self::Solved(actions) => Ok(actions.len() as u64),
            Self::Impossible(reason) => Err((Status::Impossible, reason.clone())),
            Self::GaveUp(states) => Err((
                Status::GaveUp,
                format!(
                    "the search gave up after {}, so there may still be a way.",
                    counted(*states, "state")
                ),
            )),
            Self::NoGoal => Err((Status::NotApplicable, "there is no goal to reach.".into())),
        }
    }
}
