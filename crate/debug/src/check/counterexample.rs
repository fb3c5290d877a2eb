//! Turns a failure into the smallest input that shows it, and the known mistakes that explain it.

use super::conclusion::{Caveat, Counterexample, Verdict};
use super::conditions::Patience;
use super::diagnosis::diagnose;
use super::observation::Observation;
use super::request::Progress;
use super::run::Response;
use super::shrink::Case;
use super::tester::{Interrupted, Tester};
use crate::given::Given;
use std::time::Duration;

/// A failure on a tiny input is put on show once more runs would hold it back for longer.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
/// An input is tiny if it is no longer than one of this many of the smallest random ones.
const TINY_SAMPLES: usize = 8;
/// An input is cut down sooner than a tiny one is found, unless it is this many times as long.
const LARGE_TIMES_TINY: usize = 2;
/// The hunt among tiny inputs ends after this many, or after this share of the time for shrinking.
const MOST_HUNTED: usize = 200;
const HUNTING_SHARE: u32 = 5;
/// For following a program: how many more wrong answers are sought, and the most runs to find them.
const WRONG_OTHERS: usize = 3;
const MOST_RUNS_FOR_OTHERS: usize = 16;

pub(super) async fn counterexample(tester: &mut Tester, failure: Observation) -> Counterexample {
    // Each try at a hang would cost the whole time limit.
    if failure.response == Response::Hang {
        tester.caveats.push(Caveat::MayOnlyBeSlow);
        return undiagnosed(tester, &failure);
    }
    let mut reduction = Reduction::of(tester, failure);
    match reduction.shrink(tester).await {
        Err(Interrupted) => tester.caveats.push(Caveat::ShrinkingInterrupted),
        Ok(false) => tester.caveats.push(Caveat::ShrinkingRanOutOfTime),
        Ok(true) => {}
    }
    let mut mistakes = Vec::new();
    if reduction.smallest.response.answer().is_some() {
        reduction.show_if_slow(tester);
        _ = gather_others(tester, reduction.smallest.elapsed).await;
        mistakes = diagnose(tester).await;
    }
    tester.so_far = None;
    if is_real_input(tester, &reduction.smallest.case) {
        tester.caveats.push(Caveat::StillOwnInput);
    }
    Counterexample { mistakes, ..undiagnosed(tester, &reduction.smallest) }
}

pub(super) fn undiagnosed(tester: &Tester, failure: &Observation) -> Counterexample {
    let Observation { case, response, .. } = failure.clone();
    let inputs_compared = tester.answered().count();
    let is_wrong = |it: &&Observation| !it.is_right() && tester.own_input() != Some(&it.case);
    let mut wrong_answers: Vec<_> =
        tester.answered().filter(is_wrong).filter_map(input_and_answer).collect();
    wrong_answers.sort_by_key(|(input, _)| input.len());
    Counterexample { case, response, mistakes: Vec::new(), inputs_compared, wrong_answers }
}

/// A small input of the user's is one that they were sent, or made.
fn is_real_input(tester: &Tester, case: &Case) -> bool {
    let is_own =
        |own: &Case| own == case || tester.suite().rewritten(&own.input).as_ref() == Some(case);
    tester.own_input().is_some_and(|own| is_own(own) && tester.suite().has_official_size(own))
}

/// The search for a smaller input. It keeps to one kind of failure, so that a wrong answer cannot
/// turn into some other crash.
struct Reduction {
    smallest: Observation,
    /// The length of the longest input that counts as tiny.
    tiny: usize,
    runs: usize,
    elapsed: Duration,
}

impl Reduction {
    fn of(tester: &Tester, failure: Observation) -> Self {
        let samples = tester.suite().tiny_cases(tester.settings.seed).take(TINY_SAMPLES);
        let tiny = samples.map(|it| it.input.len()).max().unwrap_or(0);
        let mut reduction = Self { smallest: failure, tiny, runs: 0, elapsed: Duration::ZERO };
        // Among tiny inputs the earlier traps are the simpler, whatever their length.
        for seen in tester.observations() {
            if !reduction.is_tiny()
                && reduction.is_smaller(&seen.case)
                && seen.fails_as(&reduction.smallest.response)
            {
                reduction.smallest = seen.clone();
            }
        }
        reduction
    }

    /// Says whether it finished in time.
    async fn shrink(&mut self, tester: &mut Tester) -> Result<bool, Interrupted> {
        let is_large = self.smallest.case.input.len() > LARGE_TIMES_TINY * self.tiny;
        if is_large && !tester.suite().is_official_size {
            self.hunt(tester).await?;
        }
        let mut shrinking = tester.suite().shrink(self.smallest.case.clone());
        while let Some(candidate) = shrinking.candidate() {
            if self.elapsed > tester.settings.shrink_time {
                return Ok(false);
            }
            let patience = tester.patience_for_a_try().min(Patience::Usual);
            let fails = self.attempt(tester, candidate, patience).await?;
            shrinking.judge(fails);
        }
        Ok(true)
    }

    /// Cutting a large input down takes many slow runs, and may get stuck far from the smallest.
    async fn hunt(&mut self, tester: &mut Tester) -> Result<(), Interrupted> {
        let suite = tester.suite();
        for case in suite.traps().chain(suite.tiny_cases(tester.settings.seed).take(MOST_HUNTED)) {
            if self.elapsed > tester.settings.shrink_time / HUNTING_SHARE
                || self.is_smaller(&case)
                    && tester.is_worth_a_run(&case)
                    && self.attempt(tester, &case, Patience::Brief).await?
            {
                break;
            }
        }
        Ok(())
    }

    /// Keeps the case if the program fails on it.
    async fn attempt(
        &mut self,
        tester: &mut Tester,
        case: &Case,
        patience: Patience,
    ) -> Result<bool, Interrupted> {
        self.show_if_slow(tester);
        let bytes = self.smallest.case.input.len();
        tester.progress = Progress::Shrinking { runs: self.runs, bytes };
        let observation = tester.run_for(case, patience).await?;
        self.runs += 1;
        self.elapsed = self.elapsed.saturating_add(observation.elapsed);
        let fails = observation.fails_as(&self.smallest.response);
        if fails {
            self.smallest = observation;
        }
        Ok(fails)
    }

    /// Only once, since a driver may follow the program through each input that is shown.
    fn show_if_slow(&self, tester: &mut Tester) {
        let is_slow = self.elapsed.saturating_add(self.smallest.elapsed) > LONGEST_WAIT;
        if is_slow && self.is_tiny() && tester.so_far.is_none() {
            tester.so_far = Some(Verdict::Wrong(undiagnosed(tester, &self.smallest)));
        }
    }

    fn is_smaller(&self, case: &Case) -> bool {
        case.input.len() < self.smallest.case.input.len()
    }

    fn is_tiny(&self) -> bool {
        self.smallest.case.input.len() <= self.tiny
    }
}

/// A shrunk input and its forerunners are much alike, so some are tried that are not. They are left
/// out for a program that takes `each` too long.
async fn gather_others(tester: &mut Tester, each: Duration) -> Result<(), Interrupted> {
    tester.progress = Progress::Diagnosing;
    let suite = tester.suite();
    let cases = suite.tiny_cases(tester.settings.seed).filter_map(|case| suite.sized(case));
    let (mut wrongs, mut elapsed) = (0, each);
    for case in cases.take(if suite.is_official_size { 2 } else { MOST_RUNS_FOR_OTHERS }) {
        if wrongs == WRONG_OTHERS || elapsed > LONGEST_WAIT {
            break;
        }
        let observation = tester.run_for(&case, Patience::Brief).await?;
        wrongs += usize::from(observation.is_fault());
        elapsed += observation.elapsed;
    }
    Ok(())
}

fn input_and_answer(run: &Observation) -> Option<(String, Given)> {
    Some((run.case.input.clone(), run.response.answer()?.clone()))
}
