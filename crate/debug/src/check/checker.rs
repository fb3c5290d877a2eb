//! The whole of a check, as a state machine with no I/O.
//!
//! A driver runs the program on [`Checker::next`] and hands the result to [`Checker::submit`],
//! for as long as there is a next request.

use super::conclusion::Conclusion;
use super::coroutine::Coroutine;
use super::procedure::check;
use super::request::{Request, Settings};
use super::run::Run;
use super::suite::Suite;
use super::tester::Tester;

pub struct Checker(Coroutine<Request, Run, Conclusion>);

impl Checker {
    pub fn new(suite: Suite, settings: Settings) -> Self {
        Self(Coroutine::start(|port| check(Tester::new(port, suite, settings))))
    }

    /// `None` once there is a conclusion.
    pub fn next(&self) -> Option<&Request> {
        self.0.question()
    }

    /// Takes what the program did with the request from [`Self::next`].
    pub fn submit(&mut self, run: Run) {
        self.0.answer(run);
    }

    pub fn conclusion(&self) -> Option<&Conclusion> {
        self.0.result()
    }
}
