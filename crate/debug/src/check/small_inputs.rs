//! Judges a program on the small inputs: an earlier failure, the traps, and random ones that grow.

use super::conditions::{Conditions, Patience};
use super::diagnosis::suspects;
use super::observation::Observation;
use super::request::{Progress, Scope};
use super::run::Response;
use super::shrink::Case;
use super::suite::Suite;
use super::survey::probe_cases;
use super::tester::{Interrupted, Tester};
use std::time::Duration;

/// The small inputs end after this many run out of time.
const MOST_TIMEOUTS: usize = 2;
/// How many random inputs follow the traps, where each is padded to the official size.
const PADDED_CASES: usize = 10;

#[derive(Default)]
pub(super) struct SmallInputs {
    /// A fault, or a run that the driver could not make.
    pub(super) failure: Option<Observation>,
    pub(super) timeouts: Vec<Observation>,
    /// An input that fails, and that is still to be tried at the official size.
    pub(super) unpadded: Option<Case>,
    /// The time for small inputs ended before the random ones did.
    pub(super) is_out_of_time: bool,
}

/// Before a fault counts, other line endings and the official size get their turn.
pub(super) async fn judge(tester: &mut Tester) -> Result<SmallInputs, Interrupted> {
    let mut found = run_all(tester).await?;
    let fault = found.failure.clone().filter(Observation::is_fault);
    let is_open = !matches!(tester.settings.scope, Scope::SmallInputsUnder(_));
    let Some(failure) = fault.or_else(|| endless(tester, &found.timeouts)).filter(|_| is_open)
    else {
        return Ok(found);
    };
    let (usual, is_hang) = (tester.settled.conditions, failure.response == Response::Hang);
    // Settling has given them their turn with a program that is never right.
    let is_untried = tester.has_been_right() || usual.is_official_size;
    let others = usual.with_other_line_endings().into_iter().filter(|_| is_untried);
    // Each try at a hang takes its whole time, so it gets only the likeliest.
    for other in others.take(if is_hang { 1 } else { usize::MAX }) {
        let patience = if is_hang { Patience::Brief } else { tester.patience_for_a_try() };
        match retry(tester, &failure.case, other, patience).await {
            Retry::Passes(other) => return Ok(other),
            // What fails with both line endings has nothing to do with them.
            Retry::Fails(Some(later)) => {
                let again = tester.run(&later).await.ok().filter(Observation::is_fault);
                found.failure = again.or(found.failure);
            }
            Retry::Fails(None) | Retry::Unfinished => {}
        }
    }
    // A size that is typed into the code shows as a crash, or on many inputs.
    let faults = tester.observations().filter(|it| it.is_fault()).count();
    let is_suspect = !is_hang && (faults > 1 || matches!(failure.response, Response::Crash(_)));
    if is_suspect && !usual.is_official_size && !tester.suite().has_official_size(&failure.case) {
        // A run of that size is slow, so it comes after the finding unless it is likely to clear it.
        let padded = match is_untried && suspects(tester).is_empty() {
            true => retry_padded(tester, &failure.case, Patience::Brief).await,
            false => Retry::Unfinished,
        };
        match padded {
            Retry::Passes(padded) => return Ok(padded),
            Retry::Unfinished => found.unpadded = Some(failure.case),
            Retry::Fails(_) => {}
        }
    }
    Ok(found)
}

pub(super) enum Retry {
    Passes(SmallInputs),
    /// With another input that fails, if the first no longer does.
    Fails(Option<Case>),
    Unfinished,
}

pub(super) async fn retry_padded(tester: &mut Tester, failed: &Case, patience: Patience) -> Retry {
    tester.progress = Progress::Enlarging;
    retry(tester, failed, tester.settled.conditions.padded(), patience).await
}

/// Other conditions are kept only if the program is then right on every input, as it cannot be by luck.
async fn retry(
    tester: &mut Tester,
    failed: &Case,
    conditions: Conditions,
    patience: Patience,
) -> Retry {
    let before = (std::mem::replace(&mut tester.settled.conditions, conditions), tester.passed);
    let attempt = async {
        let Some(case) = tester.suite().rewritten(&failed.input) else {
            return Ok(Retry::Fails(None));
        };
        Ok(match tester.run_for(&case, patience).await? {
            timeout if timeout.response == Response::Hang => Retry::Unfinished,
            failure if !failure.is_right() => Retry::Fails(None),
            _ => match run_all(tester).await? {
                SmallInputs { failure: Some(later), .. } => Retry::Fails(Some(later.case)),
                passes => Retry::Passes(passes),
            },
        })
    };
    let outcome: Result<Retry, Interrupted> = attempt.await;
    let outcome = outcome.unwrap_or(Retry::Unfinished);
    if !matches!(outcome, Retry::Passes(_)) {
        (tester.settled.conditions, tester.passed) = before;
    }
    outcome
}

async fn run_all(tester: &mut Tester) -> Result<SmallInputs, Interrupted> {
    let (suite, seed, mut found) = (tester.suite(), tester.settings.seed, SmallInputs::default());
    tester.passed = 0;
    let earlier = tester.settings.earlier_failure.as_ref().and_then(|text| suite.rewritten(text));
    if let Some(case) = earlier {
        tester.progress = Progress::Retesting;
        found.failure = Some(tester.run(&case).await?).filter(Observation::is_fault);
    }
    let is_padding = tester.is_padding();
    let count = tester.settings.random_cases;
    let random_count = if is_padding { count.min(PADDED_CASES) } else { count };
    let source = Suite { is_official_size: suite.is_official_size && !is_padding, ..suite };
    let padded = |case: Case| if is_padding { suite.rewritten(&case.input) } else { Some(case) };
    let traps: Vec<Case> = source.traps().filter_map(padded).collect();
    let random = source.random_cases(seed, count).filter_map(padded).take(random_count);
    let (trap_count, most) = (traps.len(), traps.len() + random_count);
    let (mut cases, mut spent) = (traps.into_iter().chain(random), Duration::ZERO);
    for done in 0.. {
        let total = affordable(tester.settings.testing_time, spent, done).clamp(trap_count, most);
        if found.failure.is_some() || found.timeouts.len() == MOST_TIMEOUTS {
            break;
        }
        let Some(case) = (done < total).then(|| cases.next()).flatten() else {
            found.is_out_of_time = (total..most).contains(&done);
            break;
        };
        tester.progress = Progress::Testing { done, total };
        // One endless run is proof, so another is not waited for.
        // The first may have come in settling.
        let has_hung = |it: &&Observation| it.response == Response::Hang && !it.is_moot;
        let earlier = tester.observations().filter(has_hung).filter(|_| !suite.is_official_size);
        let is_proved = earlier.chain(&found.timeouts).any(|it| is_endless(tester, it));
        let patience =
            if is_proved { Patience::Brief } else { tester.settled.conditions.patience() };
        match tester.run_for(&case, patience).await? {
            right if right.is_right() => {
                (tester.passed, spent) = (tester.passed + 1, spent + right.elapsed);
            }
            moot if moot.is_moot => {}
            timeout if timeout.response == Response::Hang => found.timeouts.push(timeout),
            failure => found.failure = Some(failure),
        }
    }
    Ok(found)
}

/// How many inputs fit into `time`, if `done` of them took `spent`.
fn affordable(time: Duration, spent: Duration, done: usize) -> usize {
    match spent.is_zero() {
        true => usize::MAX,
        false => (done as f64 * time.div_duration_f64(spent)).ceil() as usize,
    }
}

pub(super) fn endless(tester: &Tester, timeouts: &[Observation]) -> Option<Observation> {
    timeouts.iter().find(|it| is_endless(tester, it)).cloned()
}

/// Slow is not wrong. A timeout is endless only on one of the very smallest inputs, or where a
/// larger input was done in a tenth of the time for its size. The time of a search has little to do
/// with the size of its input, so that is never called endless.
fn is_endless(tester: &Tester, timeout: &Observation) -> bool {
    let share_of = |larger: &Case| {
        let length = timeout.case.input.len() as f64 / larger.input.len() as f64;
        let count = |case: &Case| case.expected.number().unwrap_or(0) as f64;
        length.max(count(&timeout.case) / count(larger).max(1.0))
    };
    let suite = tester.suite();
    let is_tiny =
        || !suite.is_official_size && probe_cases(suite).iter().any(|probe| share_of(probe) <= 1.0);
    let rights = || tester.observations().filter(|it| it.is_right());
    let is_quick = |it: &Observation, share| it.elapsed.mul_f64(10.0 * share) <= timeout.elapsed;
    !suite.is_slow_at_any_size()
        && rights().any(|it| is_quick(it, 1.0))
        && (is_tiny()
            || rights().any(|it| share_of(&it.case) <= 1.0 && is_quick(it, share_of(&it.case))))
}
