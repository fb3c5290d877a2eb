//! The program under test, as the procedure sees it: a case in, a response out.

use super::conclusion::{Caveat, OwnResult};
use super::coroutine::Port;
use super::line_endings::LineEndings;
use super::run::{Ending, Response, Run};
use super::shrink::Case;
use super::suite::Suite;
use serde::Serialize;
use std::rc::Rc;
use std::time::Duration;

pub struct Settings {
    /// The user's own input, as it is saved.
    pub own: Option<Case>,
    /// An input that an earlier version of the program got wrong, to try first.
    pub earlier_failure: Option<String>,
    /// Those of the user's files.
    pub line_endings: LineEndings,
    /// How many ways the driver has of giving a program its input, the likeliest first.
    pub ways: usize,
    pub seed: u64,
    /// How many random inputs follow the traps.
    pub random_cases: usize,
    pub shrink_time: Duration,
}

/// A run for the driver to make.
pub struct Request {
    pub input: String,
    /// From 0.
    pub way: usize,
    pub progress: Progress,
    pub(super) part: u8,
    pub expected: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CheckPhase"))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Progress {
    Calibrating,
    Retesting,
    OwnInput,
    Testing {
        done: usize,
        total: usize,
    },
    /// `bytes` is the size of the smallest failing input so far.
    Shrinking {
        runs: usize,
        bytes: usize,
    },
    Diagnosing,
}

impl Request {
    /// Whether a program that has printed this much, and then gone quiet, may be stopped.
    pub fn is_answered_by(&self, output: String, errors: String) -> bool {
        let run = Run {
            ending: Ending::Stopped,
            output,
            errors,
            has_read_input: None,
            elapsed: Duration::ZERO,
        };
        self.is_met_by(&run)
    }

    /// Whether a run gave the right answer.
    pub fn is_met_by(&self, run: &Run) -> bool {
        Response::of(run, self.part, self.expected).answer() == Some(self.expected as i64)
    }
}

pub(super) struct Interrupted;

#[derive(Clone)]
pub(super) struct Observation {
    pub(super) case: Case,
    pub(super) response: Response,
    pub(super) has_read_input: Option<bool>,
    pub(super) elapsed: Duration,
    way: usize,
    line_endings: LineEndings,
}

impl Observation {
    pub(super) fn is_right(&self) -> bool {
        self.response.answer() == Some(self.case.expected as i64)
    }
}

pub(super) struct Tester {
    port: Rc<Port<Request, Run>>,
    log: Vec<Observation>,
    pub(super) settings: Settings,
    /// Calibration settles these three.
    pub(super) suite: Suite,
    pub(super) way: usize,
    pub(super) line_endings: LineEndings,
    pub(super) progress: Progress,
    /// For the conclusion.
    pub(super) own: Option<OwnResult>,
    pub(super) passed: usize,
    pub(super) read: Option<String>,
    pub(super) caveats: Vec<Caveat>,
}

impl Tester {
    pub(super) fn new(port: Rc<Port<Request, Run>>, suite: Suite, settings: Settings) -> Self {
        Self {
            port,
            log: Vec::new(),
            line_endings: settings.line_endings,
            settings,
            suite,
            way: 0,
            progress: Progress::Calibrating,
            own: None,
            passed: 0,
            read: None,
            caveats: Vec::new(),
        }
    }

    /// Runs the program, unless it has had this very input in this way before.
    pub(super) async fn run(&mut self, case: &Case) -> Result<Observation, Interrupted> {
        let known = self.observations().find(|it| it.case == *case).cloned();
        match known {
            Some(observation) => Ok(observation),
            None => self.run_again(case).await,
        }
    }

    pub(super) async fn run_again(&mut self, case: &Case) -> Result<Observation, Interrupted> {
        let Self { way, line_endings, progress, .. } = *self;
        let (input, part) = (line_endings.apply(&case.input), self.suite.part);
        let run =
            self.port.ask(Request { input, way, progress, part, expected: case.expected }).await;
        if run.ending == Ending::Interrupted {
            return Err(Interrupted);
        }
        let response = Response::of(&run, part, case.expected);
        let observation = Observation {
            case: case.clone(),
            response,
            has_read_input: run.has_read_input,
            elapsed: run.elapsed,
            way,
            line_endings,
        };
        self.log.push(observation.clone());
        Ok(observation)
    }

    pub(super) async fn run_with(
        &mut self,
        case: &Case,
        line_endings: LineEndings,
    ) -> Result<Observation, Interrupted> {
        let present = std::mem::replace(&mut self.line_endings, line_endings);
        let observation = self.run(case).await;
        self.line_endings = present;
        observation
    }

    /// All runs so far in the present way, with the present line endings.
    pub(super) fn observations(&self) -> impl DoubleEndedIterator<Item = &Observation> {
        self.log.iter().filter(|it| it.way == self.way && it.line_endings == self.line_endings)
    }

    /// Whether the program has failed with these line endings on an input that it gets right with others.
    pub(super) fn is_ruled_out(&self, line_endings: LineEndings) -> bool {
        let runs = || self.log.iter().filter(|it| it.way == self.way);
        let mut failures = runs().filter(|it| it.line_endings == line_endings && !it.is_right());
        failures.any(|failure| runs().any(|it| it.is_right() && it.case == failure.case))
    }

    pub(super) fn count_pass(&mut self, observation: &Observation) {
        if let Response::Answer(printed) = &observation.response {
            (self.passed, self.read) = (self.passed + 1, Some(printed.source.clone()));
        }
    }

    /// Tries the user's input as it is saved, and then with other line endings.
    pub(super) async fn try_own_input(&mut self) -> Result<Option<Observation>, Interrupted> {
        let Some(own) = self.settings.own.clone() else { return Ok(None) };
        self.progress = Progress::OwnInput;
        let as_saved = LineEndings::of(&own.input);
        let first = self.run_with(&own, as_saved).await?;
        let result = match first.response {
            _ if first.is_right() => OwnResult::Right,
            Response::Answer(_) => OwnResult::Wrong,
            Response::Crash(_) => OwnResult::Crash,
            Response::Hang => OwnResult::TooSlow,
            Response::Unclear(_) | Response::NoAnswer(_) => OwnResult::Unclear,
        };
        self.own = Some(result);
        if !matches!(result, OwnResult::Right | OwnResult::TooSlow) {
            for other in self.line_endings.and_others().into_iter().filter(|&it| it != as_saved) {
                if !self.is_ruled_out(other) && self.run_with(&own, other).await?.is_right() {
                    (self.own, self.line_endings) = (Some(OwnResult::RightOnlyWith(other)), other);
                    return self.run(&own).await.map(Some);
                }
            }
        }
        Ok(Some(first))
    }
}
