//! The course of a check.
//!
//! ```text
//! calibrate -> an earlier failure -> the user's own input -> traps -> random inputs, growing
//!                      \______________________\________________\___________\
//!                                                a failure -> shrink -> gather others
//! ```

use super::calibrate::{Calibration, calibrate};
use super::conclusion::{Caveat, Conclusion, Counterexample, Obstacle, OwnResult, Verdict};
use super::run::Response;
use super::shrink::Case;
use super::tester::{Interrupted, Observation, Progress, Tester};
use std::mem::discriminant;
use std::time::Duration;

/// Testing ends after this many runs out of time.
const MOST_TIMEOUTS: usize = 2;
/// Shrinking the user's input takes this many runs or more, so a slow program meets small ones first.
const RUNS_TO_SHRINK_OWN: u32 = 100;
/// For a diagnosis: the most wrong answers, the most right ones, and the most runs to find them.
const OTHERS: usize = 5;
const MOST_RUNS_FOR_OTHERS: usize = 16;

pub(super) async fn check(mut tester: Tester) -> Conclusion {
    let verdict = reach_verdict(&mut tester).await.unwrap_or(Verdict::Interrupted);
    let Tester { own, passed, read, mut caveats, line_endings, settings, way, .. } = tester;
    if line_endings != settings.line_endings {
        caveats.insert(0, Caveat::NeedsLineEndings(line_endings));
    }
    // What cannot be tested cannot be called wrong either.
    let is_right = |own: &OwnResult| matches!(own, OwnResult::Right | OwnResult::RightOnlyWith(_));
    let own = own.filter(|own| is_right(own) || !matches!(verdict, Verdict::CannotTest(_)));
    Conclusion { verdict, own, passed, read, caveats, way, line_endings }
}

async fn reach_verdict(tester: &mut Tester) -> Result<Verdict, Interrupted> {
    match calibrate(tester).await? {
        Calibration::Ready => {}
        Calibration::Blocked(obstacle) => return Ok(Verdict::CannotTest(obstacle)),
        Calibration::NeverAnswers(Observation { case, response, .. }) => {
            tester.caveats.push(Caveat::NeverAnswered);
            tester.caveats.extend((response == Response::Hang).then_some(Caveat::MayOnlyBeSlow));
            return Ok(Verdict::Wrong(Counterexample { case, response, others: Vec::new() }));
        }
    }
    if let Some(failure) = retest(tester).await? {
        return Ok(Verdict::Wrong(counterexample(tester, failure).await));
    }
    let mut own_failure = None;
    if let Some(own) = tester.try_own_input().await? {
        match tester.own {
            _ if own.is_right() => tester.count_pass(&own),
            Some(OwnResult::Wrong | OwnResult::Crash) => own_failure = Some(own),
            _ => {}
        }
    }
    let shrink_time = tester.settings.shrink_time;
    if let Some(own) =
        own_failure.take_if(|it| it.elapsed.saturating_mul(RUNS_TO_SHRINK_OWN) <= shrink_time)
    {
        return Ok(Verdict::Wrong(counterexample(tester, own).await));
    }
    Ok(match (test_cases(tester).await?, own_failure) {
        (Ok(_), Some(failure)) | (Err(failure), _) => {
            Verdict::Wrong(counterexample(tester, failure).await)
        }
        (Ok(Verdict::Right), None) if tester.own == Some(OwnResult::TooSlow) => Verdict::TooSlow,
        (Ok(verdict), None) => verdict,
    })
}

/// The earlier failure, if it still is one. It is written afresh, in the size that the program needs.
async fn retest(tester: &mut Tester) -> Result<Option<Observation>, Interrupted> {
    let earlier = tester.settings.earlier_failure.as_ref();
    let Some(case) = earlier.and_then(|text| tester.suite.rewritten(text)) else { return Ok(None) };
    tester.progress = Progress::Retesting;
    let observation = run_with_any_line_endings(tester, &case).await?;
    // A timeout means little until there are other runs to set it beside.
    let is_doubtful = matches!(observation.response, Response::Hang | Response::Unclear(_));
    Ok((!observation.is_right() && !is_doubtful).then_some(observation))
}

/// The verdict on the traps and the random inputs, or else the first failure.
async fn test_cases(tester: &mut Tester) -> Result<Result<Verdict, Observation>, Interrupted> {
    let (seed, count) = (tester.settings.seed, tester.settings.random_cases);
    let total = tester.suite.trap_count().saturating_add(count);
    let (mut timeouts, mut unclear) = (Vec::new(), None);
    for (done, case) in tester.suite.generate(seed, count).enumerate() {
        tester.progress = Progress::Testing { done, total };
        let observation = run_with_any_line_endings(tester, &case).await?;
        match &observation.response {
            _ if observation.is_right() => tester.count_pass(&observation),
            // Another input may still show a fault beyond doubt.
            Response::Unclear(printed) => unclear = Some(printed.source.clone()),
            Response::Hang => timeouts.push(observation),
            _ => return Ok(Err(observation)),
        }
        if timeouts.len() == MOST_TIMEOUTS {
            break;
        }
    }
    Ok(match (timeouts.iter().find(|timeout| is_endless(tester, timeout)), unclear) {
        (Some(hang), _) => Err(hang.clone()),
        (None, Some(likeliest)) => Ok(Verdict::CannotTest(Obstacle::Unclear { likeliest })),
        (None, None) => Ok(if timeouts.is_empty() { Verdict::Right } else { Verdict::TooSlow }),
    })
}

/// Before a failure counts, the line endings that have not failed yet get their turn.
async fn run_with_any_line_endings(
    tester: &mut Tester,
    case: &Case,
) -> Result<Observation, Interrupted> {
    let first = tester.run(case).await?;
    if !first.is_right() && !matches!(first.response, Response::Hang | Response::Unclear(_)) {
        for other in tester.line_endings.and_others().into_iter().skip(1) {
            if !tester.is_ruled_out(other) && tester.run_with(case, other).await?.is_right() {
                tester.line_endings = other;
                return tester.run(case).await;
            }
        }
    }
    Ok(first)
}

/// Slow is not wrong. A timeout counts only if an input as large, with an answer as large, took a
/// small part of that time.
fn is_endless(tester: &Tester, timeout: &Observation) -> bool {
    tester.observations().any(|it| {
        it.is_right()
            && it.case.input.len() >= timeout.case.input.len()
            && it.case.expected >= timeout.case.expected
            && it.elapsed.saturating_mul(10) <= timeout.elapsed
    })
}

async fn counterexample(tester: &mut Tester, failure: Observation) -> Counterexample {
    // Each try at a hang would cost the whole time limit.
    if failure.response == Response::Hang {
        tester.caveats.push(Caveat::MayOnlyBeSlow);
        return Counterexample {
            case: failure.case,
            response: failure.response,
            others: Vec::new(),
        };
    }
    let mut smallest = failure;
    match shrink(tester, &mut smallest).await {
        Err(Interrupted) => tester.caveats.push(Caveat::ShrinkingInterrupted),
        Ok(false) => tester.caveats.push(Caveat::ShrinkingRanOutOfTime),
        Ok(true) if smallest.response.answer().is_some() => _ = gather_others(tester).await,
        Ok(true) => {}
    }
    let Observation { case, response, .. } = smallest;
    tester
        .caveats
        .extend((tester.settings.own.as_ref() == Some(&case)).then_some(Caveat::StillOwnInput));
    Counterexample { others: others(tester, &case), case, response }
}

/// Says whether it finished in time. It keeps to one kind of failure, so that a wrong answer cannot
/// turn into some other crash.
async fn shrink(tester: &mut Tester, smallest: &mut Observation) -> Result<bool, Interrupted> {
    let mut shrinking = tester.suite.shrink(smallest.case.clone());
    let (mut runs, mut elapsed) = (0, Duration::ZERO);
    while let Some(candidate) = shrinking.candidate() {
        if elapsed > tester.settings.shrink_time {
            return Ok(false);
        }
        tester.progress = Progress::Shrinking { runs, bytes: smallest.case.input.len() };
        let observation = tester.run(candidate).await?;
        (runs, elapsed) = (runs + 1, elapsed.saturating_add(observation.elapsed));
        let fails = !observation.is_right()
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
    let cases = tester.suite.generate(tester.settings.seed, 100).skip(tester.suite.trap_count());
    let mut wrongs = 0;
    for case in cases.take(if tester.suite.is_official_size { 2 } else { MOST_RUNS_FOR_OTHERS }) {
        let observation = tester.run(&case).await?;
        wrongs += usize::from(!observation.is_right());
        if wrongs == OTHERS / 2 + 1 || observation.response == Response::Hang {
            break;
        }
    }
    Ok(())
}

/// The latest wrong answers and the latest right ones.
fn others(tester: &Tester, smallest: &Case) -> Vec<(String, i64)> {
    let latest = |is_right: bool| {
        let runs = tester
            .observations()
            .rev()
            .filter(move |it| it.is_right() == is_right && it.case != *smallest);
        runs.filter_map(|it| Some((it.case.input.clone(), it.response.answer()?))).take(OTHERS)
    };
    latest(false).chain(latest(true)).collect()
}
