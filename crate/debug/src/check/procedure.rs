//! The course of a check: settle, then judge.
//!
//! ```text
//! settle -> small inputs -> the user's own input -> a generated one of the official size
//!                 \                   \____________________\
//!                  \                           a failure -> shrink
//!                   a failure -> shrink -> the user's own input
//! ```

use super::conclusion::{
    Caveat, Conclusion, Counterexample, Hindrance, OwnResult, Untested, Verdict,
};
use super::counterexample::counterexample;
use super::line_endings::LineEndings;
use super::request::{Patience, Progress};
use super::run::Response;
use super::settle::{Settling, settle};
use super::shrink::Case;
use super::small_inputs::{self, Retry, SmallInputs, endless, retry_padded};
use super::tester::{Interrupted, Observation, Tester};
use std::time::Duration;

/// A program that is this quick on one real input gets a second, since a size may suit only the first.
const QUICK: Duration = Duration::from_secs(3);

pub(super) async fn check(mut tester: Tester) -> Conclusion {
    let verdict = reach_verdict(&mut tester).await.unwrap_or(Verdict::Interrupted);
    tester.conclude(verdict)
}

async fn reach_verdict(tester: &mut Tester) -> Result<Verdict, Interrupted> {
    match settle(tester).await? {
        Settling::Ready => {}
        Settling::Ended(verdict) => return Ok(verdict),
        Settling::NeverAnswers(Observation { case, response, .. }) => {
            tester.caveats.push(Caveat::NeverAnswered);
            tester.caveats.extend((response == Response::Hang).then_some(Caveat::MayOnlyBeSlow));
            return Ok(blame(tester, Counterexample { case, response, others: Vec::new() }).await);
        }
    }
    let SmallInputs { failure, mut timeouts, unpadded } = small_inputs::judge(tester).await?;
    if let Some(failure) = failure.or_else(|| endless(tester, &timeouts)) {
        let verdict = fail(tester, failure).await;
        let may_be_sound = tester.own.is_none_or(OwnResult::is_right);
        let Some(failed) = unpadded.filter(|_| may_be_sound) else { return Ok(verdict) };
        tester.so_far = Some(verdict.clone());
        let Retry::Passes(padded) = retry_padded(tester, &failed, Patience::Full).await else {
            return Ok(verdict);
        };
        (timeouts, tester.caveats) = (padded.timeouts, Vec::new());
    }

    tester.so_far = Some(Verdict::TooSlow(Untested::OfficialSize));
    let large = run_large(tester).await;
    tester.so_far = None;
    match large {
        Ok(right) if right.is_right() => {}
        Ok(failure) if failure.response != Response::Hang => return Ok(fail(tester, failure).await),
        _ => return Ok(Verdict::TooSlow(Untested::OfficialSize)),
    }
    if let Some(hang) = endless(tester, &timeouts) {
        return Ok(fail(tester, hang).await);
    }

    // It is only slow, so what ran out of time gets all that it needs.
    tester.so_far = Some(Verdict::TooSlow(Untested::SomeSmallInputs));
    let suite = tester.suite();
    let traps = suite.generate(0, 0).filter(|_| !timeouts.is_empty());
    let is_new = |case: &Case| tester.observations().all(|it| it.case != *case);
    let left: Vec<Case> =
        timeouts.iter().map(|it| it.case.clone()).chain(traps.filter(is_new)).collect();
    for (done, case) in left.iter().enumerate() {
        tester.progress = Progress::Testing { done, total: left.len() };
        match tester.run_for(case, Patience::Full).await {
            Ok(right) if right.is_right() => tester.passed += 1,
            Ok(failure) if failure.response != Response::Hang => {
                return Ok(fail(tester, failure).await);
            }
            _ => return Ok(Verdict::TooSlow(Untested::SomeSmallInputs)),
        }
    }
    Ok(Verdict::Right)
}

/// The user's input, and then a generated one unless theirs was a long run at the official size.
/// Gives the last run.
async fn run_large(tester: &mut Tester) -> Result<Observation, Interrupted> {
    if let Some(own) = run_own(tester, Patience::Full).await? {
        tester.passed += usize::from(own.is_right());
        let is_enough = tester.suite().has_official_size(&own.case) && own.elapsed > QUICK;
        if !own.is_right() || is_enough {
            return Ok(own);
        }
    }
    tester.progress = Progress::OfficialSize;
    let case = tester.suite().official_case(tester.settings.seed);
    let observation = tester.run_for(&case, Patience::Full).await?;
    tester.passed += usize::from(observation.is_right());
    Ok(observation)
}

/// A file is tried as it is saved, and then with the line endings that the program needs.
async fn run_own(
    tester: &mut Tester,
    patience: Patience,
) -> Result<Option<Observation>, Interrupted> {
    let Some(own) = tester.own_input().cloned() else { return Ok(None) };
    (tester.progress, tester.own) = (Progress::OwnInput, Some(OwnResult::NotFinished));
    let needed = tester.settled.conditions.line_endings;
    let as_saved =
        tester.settings.saved_line_endings.map_or(needed, |_| LineEndings::of(&own.input));
    tester.settled.conditions.line_endings = as_saved;
    let first = tester.run_for(&own, patience).await;
    tester.settled.conditions.line_endings = needed;
    let mut observation = first?;
    tester.own = Some(match observation.response {
        _ if observation.is_right() => OwnResult::Right,
        Response::Answer(_) => OwnResult::Wrong,
        Response::Crash(_) => OwnResult::Crash,
        Response::NoAnswer(_) => OwnResult::NoAnswer,
        Response::Hang | Response::Unsupported(_) => OwnResult::NotFinished,
    });
    if observation.is_fault() && as_saved != needed {
        observation = tester.run_for(&own, patience).await?;
        if observation.is_right() {
            tester.own = Some(OwnResult::RightOnlyWith(needed));
        }
    }
    Ok(Some(observation))
}

async fn fail(tester: &mut Tester, failure: Observation) -> Verdict {
    tester.so_far = None;
    if let Response::Unsupported(cause) = failure.response {
        return Verdict::CannotTest(Hindrance::Unsupported(cause));
    }
    let found = counterexample(tester, failure).await;
    blame(tester, found).await
}

/// The user's own input says whether the fault is the one that they came for.
async fn blame(tester: &mut Tester, found: Counterexample) -> Verdict {
    let is_hang = found.response == Response::Hang;
    let has_been_right = tester.observations().any(|it| it.is_right() && it.case.expected != 0);
    let response = found.response.clone();
    let verdict = Verdict::Wrong(found);
    if tester.own.is_none() {
        tester.so_far = Some(verdict.clone());
        // What never ends on a small input is not waited for on a large one.
        let _ = run_own(tester, if is_hang { Patience::Usual } else { Patience::Full }).await;
    }
    // An answer of 0 or 1 is easily right by luck.
    let is_luck =
        tester.own_input().is_some_and(|own| matches!(own.expected.number(), Some(0 | 1)));
    if has_been_right || is_hang || is_luck || !tester.own.is_some_and(OwnResult::is_right) {
        return verdict;
    }
    tester.caveats.clear();
    Verdict::CannotTest(Hindrance::OnlyOwnInput(response))
}
