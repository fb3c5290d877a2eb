//! The whole of a check, as a state machine with no I/O.
//!
//! ```text
//! testing --a failure--> shrinking --> concluded
//!    \--------no case is left--------------^
//! ```
//!
//! A driver runs the program on [`Checker::next`] and hands the result to [`Checker::submit`],
//! for as long as there is a next input.

use super::run::{Response, Run};
use super::shrink::{Case, Shrinking};
use super::suite::Suite;
use std::mem::discriminant;
use std::time::Duration;

pub struct Settings {
    /// The user's own input, which is tried first.
    pub own: Option<Case>,
    pub seed: u64,
    /// How many random inputs follow the traps.
    pub random_cases: usize,
    pub shrink_time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Testing {
        done: usize,
        total: usize,
    },
    /// `bytes` is the size of the smallest failing input so far.
    Shrinking {
        runs: usize,
        bytes: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// `read` says which number was taken for the answer.
    Right {
        passed: usize,
        read: String,
    },
    /// No input failed, but on one the right number was printed beside a likelier wrong one.
    Unclear {
        likeliest: String,
    },
    Wrong(Counterexample),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    pub case: Case,
    pub response: Response,
    /// How many inputs the program got right before it first failed.
    pub passed: usize,
    pub caveats: Vec<Caveat>,
}

/// What to bear in mind about a counterexample. Each driver words these for its own controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    MayOnlyBeSlow,
    ShrinkingRanOutOfTime,
    /// The program may not be reading the input that it is given.
    SameOnEveryInput,
    /// It could not be shrunk, so it is not for posting.
    StillOwnInput,
}

pub struct Checker {
    suite: Suite,
    settings: Settings,
    phase: Phase,
}

enum Phase {
    Testing(Testing),
    Shrinking(Reduction),
    Concluded(Conclusion),
}

struct Testing {
    case: Case,
    rest: Box<dyn Iterator<Item = Case>>,
    done: usize,
    passed: usize,
    read: String,
    unclear: Option<String>,
}

struct Reduction {
    shrinking: Shrinking,
    /// To the smallest failing input.
    response: Response,
    passed: usize,
    first_answer: Option<i64>,
    has_varied: bool,
    runs: usize,
    elapsed: Duration,
}

impl Checker {
    pub fn new(suite: Suite, settings: Settings) -> Self {
        let generated = suite.generate(settings.seed, settings.random_cases);
        let mut rest = Box::new(settings.own.clone().into_iter().chain(generated));
        let phase = match rest.next() {
            Some(case) => Phase::Testing(Testing {
                case,
                rest,
                done: 0,
                passed: 0,
                read: String::new(),
                unclear: None,
            }),
            None => Phase::Concluded(Conclusion::Right { passed: 0, read: String::new() }),
        };
        Self { suite, settings, phase }
    }

    /// The input to run the program on; `None` once there is a conclusion.
    pub fn next(&self) -> Option<&str> {
        self.case().map(|case| case.input.as_str())
    }

    /// Takes what the program did with the input from [`Self::next`].
    pub fn submit(&mut self, run: &Run) {
        let Some(expected) = self.case().map(|case| case.expected) else { return };
        let response = Response::of(&run.ending, self.suite.part, expected);
        let is_right = response.answer() == Some(expected as i64);
        match &mut self.phase {
            Phase::Testing(testing) => {
                if let Some(next) = testing.take(response, is_right, self.suite) {
                    self.phase = next;
                }
            }
            Phase::Shrinking(reduction) => reduction.take(response, is_right, run.elapsed),
            Phase::Concluded(_) => {}
        }
        if let Phase::Shrinking(reduction) = &self.phase
            && let Some(counterexample) = reduction.result(&self.settings)
        {
            self.phase = Phase::Concluded(Conclusion::Wrong(counterexample));
        }
    }

    /// `None` once there is a conclusion.
    pub fn progress(&self) -> Option<Progress> {
        match &self.phase {
            Phase::Testing(Testing { done, .. }) => {
                let fixed = usize::from(self.settings.own.is_some()) + self.suite.trap_count();
                let total = fixed.saturating_add(self.settings.random_cases);
                Some(Progress::Testing { done: *done, total })
            }
            Phase::Shrinking(Reduction { runs, shrinking, .. }) => {
                Some(Progress::Shrinking { runs: *runs, bytes: shrinking.smallest().input.len() })
            }
            Phase::Concluded(_) => None,
        }
    }

    pub fn conclusion(&self) -> Option<&Conclusion> {
        match &self.phase {
            Phase::Concluded(conclusion) => Some(conclusion),
            _ => None,
        }
    }

    fn case(&self) -> Option<&Case> {
        match &self.phase {
            Phase::Testing(testing) => Some(&testing.case),
            Phase::Shrinking(reduction) => reduction.shrinking.candidate(),
            Phase::Concluded(_) => None,
        }
    }
}

impl Testing {
    /// Returns the next phase, if this one is over.
    fn take(&mut self, response: Response, is_right: bool, suite: Suite) -> Option<Phase> {
        match response {
            Response::Answer(printed) if is_right => {
                (self.passed, self.read) = (self.passed + 1, printed.source);
            }
            // Another input may still show a fault beyond doubt.
            Response::Unclear(printed) => self.unclear = Some(printed.source),
            _ => {
                return Some(Phase::Shrinking(Reduction {
                    shrinking: suite.shrink(self.case.clone()),
                    first_answer: response.answer(),
                    response,
                    passed: self.passed,
                    has_varied: self.passed > 0,
                    runs: 0,
                    elapsed: Duration::ZERO,
                }));
            }
        }
        self.done += 1;
        if let Some(case) = self.rest.next() {
            self.case = case;
            return None;
        }
        Some(Phase::Concluded(match self.unclear.take() {
            Some(likeliest) => Conclusion::Unclear { likeliest },
            None => Conclusion::Right { passed: self.passed, read: std::mem::take(&mut self.read) },
        }))
    }
}

impl Reduction {
    /// Keeps to one kind of failure, so that a wrong answer cannot turn into some other crash.
    fn take(&mut self, response: Response, is_right: bool, elapsed: Duration) {
        let fails = !is_right && discriminant(&response) == discriminant(&self.response);
        self.has_varied |= response.answer() != self.first_answer;
        (self.runs, self.elapsed) = (self.runs + 1, self.elapsed.saturating_add(elapsed));
        if fails {
            self.response = response;
        }
        self.shrinking.judge(fails);
    }

    /// `None` while shrinking goes on.
    fn result(&self, settings: &Settings) -> Option<Counterexample> {
        // Each try at a hang would cost the whole time limit, so a hang is not shrunk.
        let is_hang = self.response == Response::Hang;
        let has_more = self.shrinking.candidate().is_some() && !is_hang;
        if has_more && self.elapsed <= settings.shrink_time {
            return None;
        }
        let case = self.shrinking.smallest().clone();
        let caveats = [
            (Caveat::MayOnlyBeSlow, is_hang),
            (Caveat::ShrinkingRanOutOfTime, has_more),
            (Caveat::SameOnEveryInput, !is_hang && !self.has_varied),
            (Caveat::StillOwnInput, settings.own.as_ref() == Some(&case)),
        ];
        let caveats = caveats.into_iter().filter_map(|(it, holds)| holds.then_some(it)).collect();
        Some(Counterexample { case, response: self.response.clone(), passed: self.passed, caveats })
    }
}
