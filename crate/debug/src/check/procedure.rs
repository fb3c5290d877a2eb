//! The course of a check: settle, then judge.
//!
//! ```text
//! settle -> small inputs -> the user's own input -> a generated one of the official size
//!                 \                   \____________________\
//!                  \                           a failure -> shrink
//!                   a failure -> shrink -> the user's own input
//! ```
//!
//! A stage that ends the check gives its verdict as an `Err`.

use super::conclusion::{
    Caveat, Conclusion, Counterexample, Hindrance, OwnResult, Untested, Verdict,
};
use super::conditions::Patience;
use super::counterexample::{counterexample, undiagnosed};
use super::diagnosis::{diagnose, suspects};
use super::observation::Observation;
use super::request::{Progress, Scope};
use super::run::Response;
use super::settle::{Settling, settle};
use super::shrink::Case;
use super::small_inputs::{self, Retry, SmallInputs, endless, retry_padded};
use super::suite::Suite;
use super::tester::{Interrupted, SLOW_RUN, Tester};

/// How many random inputs a program must fail, with the traps, to seem tied to the user's input.
const CASES_FOR_A_TIE: usize = 20;

impl From<Interrupted> for Verdict {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

pub(super) async fn check(mut tester: Tester) -> Conclusion {
    let ending = match tester.settings.scope {
        Scope::Whole => pass_all_stages(&mut tester).await,
        _ => pass_first_stages(&mut tester).await,
    };
    tester.conclude(ending.err().unwrap_or(Verdict::Right))
}

async fn pass_first_stages(tester: &mut Tester) -> Result<(), Verdict> {
    let failure = match settle(tester).await? {
        Settling::NeverAnswers(failure) => Some(failure),
        Settling::Ready => {
            let SmallInputs { failure, timeouts, .. } = small_inputs::judge(tester).await?;
            failure.or(timeouts.into_iter().next())
        }
    };
    let Some(failure) = failure else { return Ok(()) };
    Err(Verdict::Wrong(undiagnosed(tester, &failure)))
}

async fn pass_all_stages(tester: &mut Tester) -> Result<(), Verdict> {
    if let Settling::NeverAnswers(failure) = settle(tester).await? {
        let found = undiagnosed(tester, &failure);
        tester.caveats.push(Caveat::NeverAnswered);
        tester.caveats.extend((found.response == Response::Hang).then_some(Caveat::MayOnlyBeSlow));
        return Err(blame(tester, found).await);
    }
    let SmallInputs { timeouts, is_out_of_time, .. } = pass_small_inputs(tester).await?;
    tester.caveats.extend(is_out_of_time.then_some(Caveat::FewerSmallInputs));

    tester.so_far = Some(Verdict::TooSlow(Untested::OfficialSize));
    if let Some(own) = run_own(tester, Patience::Full).await.transpose() {
        require_right(tester, own).await?;
        require_no_mistake_as_saved(tester).await?;
    }
    let suite = tester.suite();
    let generated = suite.official_case(tester.settings.seed);
    let is_own_official = tester.own_input().is_some_and(|own| suite.has_official_size(own));
    if !is_own_official {
        pass(tester, &generated, Progress::OfficialSize).await?;
    }
    if let Some(hang) = endless(tester, &timeouts) {
        return Err(fail(tester, hang).await);
    }

    // It is only slow, so what ran out of time gets all that it needs.
    tester.so_far = Some(Verdict::TooSlow(Untested::SomeSmallInputs));
    let traps = suite.traps().take_while(|_| !timeouts.is_empty());
    let untried = traps.filter(|case| tester.is_worth_a_run(case));
    let left: Vec<Case> = timeouts.iter().map(|it| it.case.clone()).chain(untried).collect();
    for (done, case) in left.iter().enumerate() {
        pass(tester, case, Progress::Testing { done, total: left.len() }).await?;
    }

    // A margin or a limit may suit one real input only. Nobody has to wait to find that out.
    if is_own_official {
        tester.so_far = Some(Verdict::Right);
        let second = pass(tester, &generated, Progress::SecondOfficialSize).await;
        let is_unfinished = second == Err(Verdict::Right);
        tester.caveats.extend(is_unfinished.then_some(Caveat::SecondInputUnfinished));
        second?;
    }
    Ok(())
}

async fn pass_small_inputs(tester: &mut Tester) -> Result<SmallInputs, Verdict> {
    let found = small_inputs::judge(tester).await?;
    let Some(failure) = found.failure.clone().or_else(|| endless(tester, &found.timeouts)) else {
        return Ok(found);
    };
    let verdict = fail(tester, failure).await;
    let may_be_sound = tester.own.is_none_or(|it| it.is_right() || it == OwnResult::NotFinished);
    let Some(failed) = found.unpadded.filter(|_| may_be_sound) else { return Err(verdict) };
    tester.so_far = Some(verdict.clone());
    let Retry::Passes(padded) = retry_padded(tester, &failed, Patience::Full).await else {
        return Err(verdict);
    };
    tester.caveats.clear();
    Ok(padded)
}

async fn pass(tester: &mut Tester, case: &Case, progress: Progress) -> Result<(), Verdict> {
    tester.progress = progress;
    let run = tester.run_for(case, Patience::Full).await;
    require_right(tester, run).await
}

/// A run that did not finish ends the check with what was known so far.
async fn require_right(
    tester: &mut Tester,
    run: Result<Observation, Interrupted>,
) -> Result<(), Verdict> {
    match run {
        Ok(right) if right.is_right() => tester.passed += 1,
        Ok(moot) if moot.is_moot => {}
        Ok(failure) if failure.response != Response::Hang => {
            return Err(fail(tester, failure).await);
        }
        _ => return Err(tester.so_far.take().unwrap_or(Verdict::Interrupted)),
    }
    Ok(())
}

/// A file is tried as it is saved, and then with the line endings that the program needs.
async fn run_own(
    tester: &mut Tester,
    patience: Patience,
) -> Result<Option<Observation>, Interrupted> {
    let Some(own) = tester.own_input().cloned() else { return Ok(None) };
    (tester.progress, tester.own) = (Progress::OwnInput, Some(OwnResult::NotFinished));
    let needed = tester.settled.conditions.line_endings;
    let as_saved = tester.line_endings_of(&own);
    tester.settled.conditions.line_endings = as_saved;
    let first = tester.run_for(&own, patience).await;
    tester.settled.conditions.line_endings = needed;
    let mut observation = first?;
    tester.own_answer = observation.response.answer().cloned();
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

/// A need for other line endings is a fault where it is a known mistake, and the user's input meets it.
async fn require_no_mistake_as_saved(tester: &mut Tester) -> Result<(), Verdict> {
    let (Some(OwnResult::RightOnlyWith(needed)), Some(own)) = (tester.own, tester.own_input())
    else {
        return Ok(());
    };
    tester.settled.conditions.line_endings = tester.line_endings_of(own);
    let failure = tester.answered().find(|it| !it.is_right()).cloned();
    if let Some(failure) = failure
        && !diagnose(tester).await.is_empty()
    {
        tester.own = Some(OwnResult::Wrong);
        return Err(fail(tester, failure).await);
    }
    tester.settled.conditions.line_endings = needed;
    Ok(())
}

async fn fail(tester: &mut Tester, failure: Observation) -> Verdict {
    tester.so_far = None;
    tester.caveats.retain(|it| *it != Caveat::FewerSmallInputs);
    if let Response::Unsupported(cause) = failure.response {
        return Verdict::CannotTest(Hindrance::Unsupported(cause));
    }
    let found = counterexample(tester, failure).await;
    blame(tester, found).await
}

/// The user's own input says whether the fault is the one that they came for.
async fn blame(tester: &mut Tester, mut found: Counterexample) -> Verdict {
    let (is_hang, has_been_right) = (found.response == Response::Hang, tester.has_been_right());
    if tester.own.is_some() {
        return Verdict::Wrong(found);
    }
    tester.so_far = Some(Verdict::Wrong(found.clone()));
    // What never ends on a small input is not waited for on a large one. Only for a program that was
    // never right can this run change the verdict.
    let patience = match (is_hang, has_been_right) {
        (true, false) => Patience::Brief,
        (true, true) => Patience::Usual,
        (false, true) => Patience::Long,
        (false, false) => Patience::Full,
    };
    let Ok(Some(own)) = run_own(tester, patience).await else { return Verdict::Wrong(found) };
    // Of two kinds of failure on small inputs, the user came for the one that theirs shows.
    let is_like_own = |it: &Observation| it.case != own.case && it.fails_as(&own.response);
    if own.is_fault() && !own.fails_as(&found.response) && tester.observations().any(is_like_own) {
        tester.caveats.clear();
        return Verdict::Wrong(counterexample(tester, own).await);
    }
    // An answer of 0 or 1 is easily right by luck.
    let is_luck = matches!(own.case.expected.number(), Some(0 | 1));
    let may_be_tied = own.is_right() && !(has_been_right || is_hang || is_luck);
    if may_be_tied && suspects(tester).is_empty() && fails_all_others(tester, &own).await {
        tester.caveats.clear();
        return Verdict::CannotTest(Hindrance::OnlyOwnInput(found.response));
    }
    if !found.mistakes.is_empty() {
        let left = suspects(tester);
        found.mistakes.retain(|mistake| left.iter().any(|it| it.mistake == *mistake));
    }
    if tester.answered().any(|it| it.case != own.case) {
        tester.caveats.retain(|it| *it != Caveat::NeverAnswered);
    }
    Verdict::Wrong(Counterexample { inputs_compared: tester.answered().count(), ..found })
}

/// A common fault fails the first few inputs too, and the user's may happen never to meet it.
async fn fails_all_others(tester: &mut Tester, own: &Observation) -> bool {
    let (suite, seed) = (tester.suite(), tester.settings.seed);
    let small = Suite { is_official_size: false, ..suite }.generate(seed, CASES_FOR_A_TIE);
    let is_success =
        |it: &Observation| it.is_right() && it.case.expected != 0 && it.case != own.case;
    tester.progress = Progress::Diagnosing;
    for case in small.filter(|_| !suite.is_official_size) {
        match tester.run_for(&case, Patience::Brief).await {
            Ok(run) if run.response == Response::Hang && !run.is_moot => break,
            Ok(run) if !is_success(&run) => {}
            _ => return false,
        }
    }
    tester.progress = Progress::OfficialSize;
    let patience = if own.elapsed > SLOW_RUN { Patience::Long } else { Patience::Usual };
    let run = tester.run_for(&suite.official_case(seed), patience).await;
    run.is_ok_and(|it| !is_success(&it))
}
