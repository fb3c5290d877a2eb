//! The program under test, as the procedure sees it: a case in, a response out.

use super::conclusion::{Caveat, Conclusion, OwnResult, Settled, Verdict};
use super::conditions::{Conditions, Patience};
use super::coroutine::Port;
use super::line_endings::LineEndings;
use super::observation::Observation;
use super::reading::{Form, Reading, Standing, likeliest_in};
use super::request::{Progress, Request, Settings};
use super::run::{Answer, Ending, Response, Run, Stream};
use super::shrink::Case;
use super::suite::Suite;
use crate::given::Given;
use std::rc::Rc;
use std::time::Duration;

/// Bytes. Up to here, running out of stack or memory is the program's own fault.
const LIGHT_INPUT: usize = 400;
/// A search that takes this long for one small input may need over the usual limit for the next.
pub(super) const SLOW_RUN: Duration = Duration::from_secs(3);

/// A tenth of what a brief run gets.
const QUICK_RUN: Duration = Duration::from_millis(250);

pub(super) struct Interrupted;

pub(super) struct Tester {
    port: Rc<Port<Request, Run>>,
    log: Vec<Observation>,
    suite: Suite,
    pub(super) settings: Settings,
    pub(super) settled: Settled,
    /// `None` until it is settled, and for a program that never answers.
    pub(super) reading: Option<Reading>,
    /// Which of the settings' `own_inputs` the program reads.
    pub(super) own_index: Option<usize>,
    /// For the next requests.
    pub(super) progress: Progress,
    pub(super) so_far: Option<Verdict>,
    /// For the conclusion.
    pub(super) own: Option<OwnResult>,
    pub(super) own_answer: Option<Given>,
    pub(super) passed: usize,
    pub(super) caveats: Vec<Caveat>,
    was_stopped: bool,
    has_run_out_of_memory: bool,
    has_been_slow: bool,
}

impl Tester {
    pub(super) fn new(port: Rc<Port<Request, Run>>, suite: Suite, settings: Settings) -> Self {
        let conditions = Conditions {
            way: 0,
            line_endings: settings.saved_line_endings.unwrap_or(LineEndings::USUAL),
            is_official_size: suite.is_official_size,
        };
        Self {
            port,
            log: Vec::new(),
            suite,
            settings,
            settled: Settled { conditions, printed: Vec::new(), is_text: false },
            reading: None,
            own_index: None,
            progress: Progress::Settling,
            so_far: None,
            own: None,
            own_answer: None,
            passed: 0,
            caveats: Vec::new(),
            was_stopped: false,
            has_run_out_of_memory: false,
            has_been_slow: false,
        }
    }

    /// In the size that the program is given.
    pub(super) fn suite(&self) -> Suite {
        Suite { is_official_size: self.settled.conditions.is_official_size, ..self.suite }
    }

    /// Whether inputs are padded because the program needs that, and not because the user asked.
    pub(super) fn is_padding(&self) -> bool {
        self.suite().is_official_size && !self.suite.is_official_size
    }

    pub(super) fn own_input(&self) -> Option<&Case> {
        self.settings.own_inputs.get(self.own_index?)
    }

    /// Those that the user's file has, as far as is known.
    pub(super) fn line_endings_of(&self, own: &Case) -> LineEndings {
        match self.settings.saved_line_endings {
            Some(_) => LineEndings::of(&own.input),
            None => self.settled.conditions.line_endings.allowed_by_paste(&own.input),
        }
    }

    /// One run under the present conditions, as the driver saw it.
    pub(super) async fn ask(
        &mut self,
        case: &Case,
        patience: Patience,
    ) -> Result<Run, Interrupted> {
        if self.was_stopped {
            return Err(Interrupted);
        }
        let Conditions { way, line_endings, is_official_size } = self.settled.conditions;
        let patience = match patience {
            // With no limit, nothing would stop it before it took the driver down.
            _ if self.has_run_out_of_memory => patience.min(Patience::Usual),
            _ if self.has_been_slow && !is_official_size => patience.max(Patience::Long),
            _ => patience,
        };
        let request = Request {
            input: line_endings.apply(&case.input),
            way,
            patience,
            progress: self.progress,
            passed: self.passed,
            expected: case.expected.clone(),
            so_far: self.so_far.clone().map(|verdict| self.conclude(verdict)),
            part: self.suite.part,
            reading: self.reading.clone(),
        };
        let run = self.port.ask(request).await;
        self.was_stopped = run.ending == Ending::Interrupted;
        self.has_run_out_of_memory |=
            matches!(&run.ending, Ending::Exhausted(it) if it.to_lowercase().contains("memory"));
        self.has_been_slow |= self.suite.is_slow_at_any_size()
            && matches!(self.progress, Progress::Settling | Progress::Testing { .. })
            && matches!(run.ending, Ending::Finished | Ending::Answered)
            && run.elapsed > SLOW_RUN;
        // A long run may have answered before it was stopped.
        if self.was_stopped && self.so_far.is_none() { Err(Interrupted) } else { Ok(run) }
    }

    /// Runs the program, unless it has had this very input under these conditions before.
    pub(super) async fn run(&mut self, case: &Case) -> Result<Observation, Interrupted> {
        self.run_for(case, self.settled.conditions.patience()).await
    }

    pub(super) async fn run_for(
        &mut self,
        case: &Case,
        patience: Patience,
    ) -> Result<Observation, Interrupted> {
        let is_final =
            |it: &&Observation| patience <= Patience::Usual || it.response != Response::Hang;
        if let Some(known) = self.observations().filter(is_final).find(|it| it.case == *case) {
            return Ok(known.clone());
        }
        if let Some(moot) = self.moot_like(case) {
            return Ok(Observation { case: case.clone(), elapsed: Duration::ZERO, ..moot.clone() });
        }
        let run = self.ask(case, patience).await?;
        Ok(self.record(case, &run))
    }

    /// For a small input that says nothing if it is not finished. A program that has always been
    /// quick, unless it hung, is not waited for.
    pub(super) fn patience_for_a_try(&self) -> Patience {
        let mut finished = self.observations().filter(|it| it.response != Response::Hang);
        let is_quick =
            finished.all(|it| it.elapsed < QUICK_RUN) && !self.suite.is_slow_at_any_size();
        match self.settled.conditions.patience() {
            Patience::Usual if is_quick => Patience::Brief,
            patience => patience,
        }
    }

    /// Whether a run on it would show anything new.
    pub(super) fn is_worth_a_run(&self, case: &Case) -> bool {
        self.observations().all(|it| it.case != *case) && self.moot_like(case).is_none()
    }

    /// A program that was once seen to need both answers is given no more inputs that lack one.
    fn moot_like(&self, case: &Case) -> Option<&Observation> {
        self.observations().find(|it| it.is_moot).filter(|_| self.lacks_other_answer(case))
    }

    fn lacks_other_answer(&self, case: &Case) -> bool {
        self.own_input() != Some(case) && self.suite.other_answer(case).is_none()
    }

    pub(super) fn record(&mut self, case: &Case, run: &Run) -> Observation {
        let answer = match &self.reading {
            Some(reading) => reading.answer_of(run),
            None => likeliest_in(&run.output, self.suite.part, Form::of(&case.expected))
                .filter(|it| run.ending == Ending::Finished || it.1 == Standing::Stated)
                .map(|(value, _, line)| Answer::new(value, &line, Stream::Output)),
        };
        let is_light = case.input.len() <= LIGHT_INPUT && !self.suite.is_slow_at_any_size();
        let failure = run.failure(is_light);
        let later_crash = match (&answer, &failure) {
            (Some(_), Response::Crash(ending) | Response::Unsupported(ending)) => {
                Some(ending.clone())
            }
            _ => None,
        };
        let may_lack_count =
            answer.is_none() || self.reading.as_ref().is_some_and(Reading::is_running_count);
        let is_excused = case.expected == 0 && run.ending == Ending::Finished && may_lack_count;
        let observation = Observation {
            case: case.clone(),
            is_excused,
            is_moot: answer.is_none() && !is_excused && self.lacks_other_answer(case),
            response: answer.map_or(failure, Response::Answer),
            elapsed: run.elapsed,
            later_crash,
            conditions: self.settled.conditions,
        };
        self.log.push(observation.clone());
        observation
    }

    /// All runs so far under the present conditions.
    pub(super) fn observations(&self) -> impl DoubleEndedIterator<Item = &Observation> {
        self.log.iter().filter(|it| it.conditions == self.settled.conditions)
    }

    /// Those in which it printed an answer.
    pub(super) fn answered(&self) -> impl DoubleEndedIterator<Item = &Observation> {
        let has_answer = |it: &&Observation| {
            it.response.answer().is_some_and(|got| *got == it.case.expected || !it.is_excused)
        };
        self.observations().filter(has_answer)
    }

    /// An answer of 0 is easily right by luck.
    pub(super) fn has_been_right(&self) -> bool {
        self.observations().any(|it| it.is_right() && it.case.expected != 0)
    }

    pub(super) fn conclude(&self, verdict: Verdict) -> Conclusion {
        let line_endings = self.settled.conditions.line_endings;
        let usual = self.settings.saved_line_endings.unwrap_or(LineEndings::USUAL);
        let later_crash = self.observations().find_map(|it| it.later_crash.clone());
        let of_conditions = [
            (line_endings != usual).then_some(Caveat::NeedsLineEndings(line_endings)),
            self.is_padding().then_some(Caveat::NeedsOfficialSize),
            later_crash.map(Caveat::CrashesAfterAnswer),
        ];
        // A script must not take a check that was cut short for one that passed.
        let is_cut_short = self.was_stopped && self.settings.has_time_limit;
        Conclusion {
            verdict: match verdict {
                Verdict::TooSlow(_) if is_cut_short => Verdict::Interrupted,
                _ => verdict,
            },
            own: self.own_index.zip(self.own),
            own_answer: self.own_answer.clone(),
            passed: self.passed,
            caveats: of_conditions.into_iter().flatten().chain(self.caveats.clone()).collect(),
            settled: self.settled.clone(),
            right_inputs: (self.observations().filter(|it| it.is_right()))
                .map(|it| line_endings.apply(&it.case.input))
                .collect(),
        }
    }
}
