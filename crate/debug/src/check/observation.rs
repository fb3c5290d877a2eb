//! What a program did with one case, once its answer has been read.

use super::conditions::Conditions;
use super::run::Response;
use super::shrink::Case;
use std::mem::discriminant;
use std::time::Duration;

#[derive(Clone)]
pub(super) struct Observation {
    pub(super) case: Case,
    pub(super) response: Response,
    pub(super) elapsed: Duration,
    /// It printed no count where the count is 0, as it never is on a real input.
    pub(super) is_excused: bool,
    /// It gave no answer where the other part has none. Real inputs have both, and a program that
    /// solves both may rely on that.
    pub(super) is_moot: bool,
    /// How it ended, if it crashed once it had answered.
    pub(super) later_crash: Option<String>,
    pub(super) conditions: Conditions,
}

impl Observation {
    pub(super) fn is_right(&self) -> bool {
        self.is_excused || self.response.answer().is_some_and(|it| *it == self.case.expected)
    }

    /// A timeout is none by itself, since slow is not wrong.
    pub(super) fn is_fault(&self) -> bool {
        let is_cut_short = matches!(self.response, Response::Hang | Response::Unsupported(_));
        !self.is_right() && !is_cut_short && !self.is_moot
    }

    /// Whether it is a fault of the same kind: a wrong answer, none, or a crash.
    pub(super) fn fails_as(&self, other: &Response) -> bool {
        self.is_fault() && discriminant(&self.response) == discriminant(other)
    }
}
