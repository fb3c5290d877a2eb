//! What every search shares: a budget, progress, and the ways to end.

use crate::answer::{Answer, Status, Value};
use crate::words::counted;

/// How many states a search may hold, and whom to tell how far it has come.
pub struct Effort<'a> {
    budget: usize,
    progress: Option<&'a mut dyn FnMut(usize)>,
    /// Says whether the time allowed is up.
    clock: Option<&'a dyn Fn() -> bool>,
    is_any_plan_enough: bool,
}

impl Default for Effort<'_> {
    fn default() -> Self {
        Self { budget: Self::BUDGET, progress: None, clock: None, is_any_plan_enough: false }
    }
}

impl<'a> Effort<'a> {
    /// The usual number of states for one search, which fits in 256 MiB.
    pub const BUDGET: usize = 3_500_000;

    /// `progress` is called now and then with the number of states so far.
    pub fn new(budget: usize, progress: &'a mut dyn FnMut(usize)) -> Self {
        Self { budget: budget.min(u32::MAX as usize), progress: Some(progress), ..Self::default() }
    }

    /// Adds a limit of time. `clock` says whether it is up.
    #[must_use]
    pub fn with_clock(self, clock: &'a dyn Fn() -> bool) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Lets a search that has a plan stop soon, even if it has not proved that none is shorter.
    pub fn settle_for_any_plan(&mut self) {
        self.is_any_plan_enough = true;
    }

    pub fn is_any_plan_enough(&self) -> bool {
        self.is_any_plan_enough
    }

    pub fn budget(&self) -> usize {
        self.budget
    }

    pub fn is_late(&self) -> bool {
        self.clock.is_some_and(|clock| clock())
    }

    /// Call for each new state, with their number. `false` means that the budget is spent.
    #[inline]
    pub fn affords(&mut self, states: usize) -> bool {
        if let (0, Some(progress)) = (states % (1 << 14), &mut self.progress) {
            progress(states);
        }
        states <= self.budget && !(states.is_multiple_of(1 << 10) && self.is_late())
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
    /// The search gave up on the fewest actions, but these reach the goal.
    Unproved(Vec<A>),
    NoGoal,
}

impl<A> Search<A> {
    pub fn answer(&self) -> Answer {
        match self {
            Self::Solved(actions) => Ok(Value::Number(actions.len() as u64)),
            Self::Impossible(reason) => Err((Status::Impossible, reason.clone())),
            Self::GaveUp(states) => Err((
                Status::GaveUp,
                format!(
                    "the search gave up after {}, so there may still be a way.",
                    counted(*states, "state")
                ),
            )),
            Self::Unproved(actions) => Err((
                Status::GaveUp,
                format!(
                    "the search found a way in {}, but gave up on proving that none is shorter.",
                    counted(actions.len(), "move")
                ),
            )),
            Self::NoGoal => Err((Status::NotApplicable, "there is no goal to reach.".into())),
        }
    }
}
