//! Turns a failure into the smallest input that shows it, with other answers to diagnose it by.

use super::conclusion::{Caveat, Counterexample};
use super::conditions::Patience;
use super::request::Progress;
use super::run::Response;
use super::shrink::Case;
use super::tester::{Interrupted, Observation, Tester};
use crate::given::Given;
use std::mem::discriminant;
use std::time::Duration;

/// For a diagnosis: the most wrong answers, the most right ones, and the most runs to find them.
const OTHERS: usize = 5;
const MOST_RUNS_FOR_OTHERS: usize = 16;

pub(super) async fn counterexample(tester: &mut Tester, failure: Observation) -> Counterexample {
    let mut smallest = failure;
    // Each try at a hang would cost the whole time limit.
    if smallest.response == Response::Hang {
        tester.caveats.push(Caveat::MayOnlyBeSlow);
    } else {
        match shrink(tester, &mut smallest).await {
            Err(Interrupted) => tester.caveats.push(Caveat::ShrinkingInterrupted),
            Ok(false) => tester.caveats.push(Caveat::ShrinkingRanOutOfTime),
            Ok(true) if smallest.response.answer().is_some() => _ = gather_others(tester).await,
            Ok(true) => {}
        }
    }
    let Observation { case, response, .. } = smallest;
    // A small input of the user's is one that they were sent, or made.
    let is_real = tester.own_input() == Some(&case) && tester.suite().has_official_size(&case);
    tester.caveats.extend(is_real.then_some(Caveat::StillOwnInput));
    Counterexample { others: others(tester, &case), case, response }
}

/// Says whether it finished in time. It keeps to one kind of failure, so that a wrong answer cannot
/// turn into some other crash.
async fn shrink(tester: &mut Tester, smallest: &mut Observation) -> Result<bool, Interrupted> {
    let mut shrinking = tester.suite().shrink(smallest.case.clone());
    let (mut runs, mut elapsed) = (0, Duration::ZERO);
    while let Some(candidate) = shrinking.candidate() {
        if elapsed > tester.settings.shrink_time {
            return Ok(false);
        }
        tester.progress = Progress::Shrinking { runs, bytes: smallest.case.input.len() };
        let observation = tester.run_for(candidate, Patience::Usual).await?;
        (runs, elapsed) = (runs + 1, elapsed.saturating_add(observation.elapsed));
        let fails = observation.is_fault()
            && discriminant(&observation.response) == discriminant(&smallest.response);
        if fails {
            *smallest = observation;
        }
        shrinking.judge(fails);
    }
    Ok(true)
}

/// A shrunk input and its forerunners are much alike, so a diagnosis needs some that are not.
async fn gather_others(tester: &mut Tester) -> Result<(), Interrupted> {
    tester.progress = Progress::Diagnosing;
    let suite = tester.suite();
    let cases = suite.generate(tester.settings.seed, 100).skip(suite.trap_count());
    let mut wrongs = 0;
    for case in cases.take(if suite.is_official_size { 2 } else { MOST_RUNS_FOR_OTHERS }) {
        let observation = tester.run_for(&case, Patience::Brief).await?;
        wrongs += usize::from(!observation.is_right());
        if wrongs == OTHERS / 2 + 1 || observation.response == Response::Hang {
            break;
        }
    }
    Ok(())
}

/// The latest wrong answers and the latest right ones.
fn others(tester: &Tester, smallest: &Case) -> Vec<(String, Given)> {
    let latest = |is_right: bool| {
        let answer = move |it: &Observation| {
            let got = it.response.answer().filter(|_| it.case != *smallest)?;
            let is_wanted = if is_right { *got == it.case.expected } else { it.is_fault() };
            is_wanted.then(|| (it.case.input.clone(), got.clone()))
        };
        tester.observations().rev().filter_map(answer).take(OTHERS)
    };
    latest(false).chain(latest(true)).collect()
}
