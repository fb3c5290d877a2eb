//! Which known mistakes behave as a program does. One equal answer can be chance, and several hardly.

use super::conditions::Patience;
use super::observation::Observation;
use super::request::Progress;
use super::shrink::Case;
use super::suite::Suite;
use super::tester::Tester;
use crate::mistakes::{Mistake, Suspect};
use gridyard_core::answer::Value;

/// With fewer wrong answers than this, a mistake must also be told from being right.
const ENOUGH_WRONG_ANSWERS: usize = 3;
const MOST_RUNS: usize = 6;
/// How many random inputs are looked through for one that tells mistakes apart. Each takes a
/// search under every mistake, where the puzzle is one.
const CANDIDATES: usize = 100;
const CANDIDATES_IF_SLOW: usize = 10;

/// Runs the program on inputs that tell the suspects apart, and gives those that survive. Of
/// several that differ on an input which it did not get to try, none is named.
pub(super) async fn diagnose(tester: &mut Tester) -> Vec<Mistake> {
    tester.progress = Progress::Diagnosing;
    let (mut left, mut runs) = (suspects(tester), 0);
    while let Some(case) = telling_case(tester, &left) {
        let has_answered = runs < MOST_RUNS
            && (tester.run_for(&case, Patience::Brief).await)
                .is_ok_and(|it| it.response.answer().is_some() || it.is_right());
        if !has_answered {
            left.truncate(usize::from(left.len() == 1));
            break;
        }
        (left, runs) = (suspects(tester), runs + 1);
    }
    left.into_iter().map(|it| it.mistake).collect()
}

/// Of each mistake, the first variant that gives every answer which the program has given.
pub(super) fn suspects(tester: &Tester) -> Vec<Suspect> {
    let (suite, mut answered) = (tester.suite(), Vec::from_iter(tester.answered()));
    if answered.iter().all(|it| it.is_right()) {
        return Vec::new();
    }
    // Few suspects get as far as the large inputs, which are slow to try.
    answered.sort_by_key(|it| (it.case.input.len(), it.is_right()));
    let agrees = |suspect, run: &Observation| {
        let given = run.response.answer().and_then(|it| it.value());
        given.is_some_and(|it| suite.faulty_answer(suspect, &run.case, &it) == Some(it))
    };
    let first_fitting = |variants: Vec<Suspect>| {
        variants.into_iter().find(|&suspect| answered.iter().all(|run| agrees(suspect, run)))
    };
    suite.suspects().into_iter().filter_map(first_fitting).collect()
}

/// A new input to which the suspects give different answers.
fn telling_case(tester: &Tester, suspects: &[Suspect]) -> Option<Case> {
    let wrong_answers = tester.answered().filter(|it| !it.is_right()).count();
    let may_be_chance = wrong_answers < ENOUGH_WRONG_ANSWERS;
    if suspects.len() + usize::from(may_be_chance) < 2 {
        return None;
    }
    let suite = tester.suite();
    let is_telling = |case: &Case| {
        let faulty = suspects.iter().filter_map(|&it| suite.answer_under(it, case));
        let answers: Vec<Value> =
            faulty.chain(may_be_chance.then(|| case.expected.clone())).collect();
        answers.iter().any(|it| *it != answers[0])
    };
    let count = if suite.is_slow_at_any_size() { CANDIDATES_IF_SLOW } else { CANDIDATES };
    let small = Suite { is_official_size: false, ..suite }.generate(tester.settings.seed, count);
    let cases = small.filter_map(|case| suite.sized(case));
    cases.filter(|case| tester.is_worth_a_run(case)).find(is_telling)
}
