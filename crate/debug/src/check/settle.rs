//! Settles how a program is run and read, before any of its answers is judged.
//!
//! Until its output is seen to follow its input, a wrong number says nothing of it: that may be the
//! answer to a file that was not replaced, or to an input that is typed into the code.

use super::conclusion::{Hindrance, Untested, Verdict};
use super::conditions::{Conditions, Patience};
use super::observation::Observation;
use super::reading::Choice;
use super::request::{Progress, Scope};
use super::run::{Ending, Response};
use super::survey::{GiveUp, Survey, is_costly};
use super::tester::{Interrupted, Tester};

pub(super) enum Settling {
    Ready,
    /// It reads its input, and then always crashes or hangs.
    NeverAnswers(Observation),
}

/// Fails with the verdict on a program that cannot be judged.
pub(super) async fn settle(tester: &mut Tester) -> Result<Settling, Verdict> {
    let survey = match tester.settings.scope {
        Scope::SmallInputsUnder(it) => {
            Survey::take(tester, it, it.patience(), GiveUp::Never).await?
        }
        _ => best_survey(tester).await?,
    };
    tester.settled.conditions = survey.conditions;
    tester.own_index = survey.runs().find_map(|it| it.own_input);
    if let Choice::Taken { reading, .. } = &survey.choice {
        tester.reading = Some(reading.clone());
    }
    tester.settled.is_text = survey.cases.iter().any(|it| it.expected.number().is_none());
    tester.settled.printed = survey.candidates.offered(tester.reading.as_ref());
    let runs = survey.cases.iter().zip(survey.runs());
    let failures: Vec<Observation> = runs.map(|(case, run)| tester.record(case, run)).collect();
    let cut_short = survey.runs().position(|it| it.ending != Ending::Finished);
    let (has_read_input, hindrance) = (survey.has_read(), survey.hindrance());
    let failure = |at: usize| survey.probes[at].run.failure(false);
    Err(Verdict::CannotTest(match (&survey.choice, hindrance, cut_short) {
        (Choice::Taken { .. }, ..) => return Ok(Settling::Ready),
        (Choice::Unclear(likeliest, rival), ..) => {
            Hindrance::Unclear { likeliest: likeliest.clone(), rival: rival.clone() }
        }
        (_, Some(hindrance), _) => hindrance,
        (Choice::OtherPart, _, None) => Hindrance::OtherPart,
        (Choice::Constant(value), _, at) if at.is_none() || !has_read_input => {
            Hindrance::SameAnswer { value: value.clone(), has_read_input }
        }
        (_, _, at) if !has_read_input => Hindrance::NeverReads(failure(at.unwrap_or(0))),
        (.., None) => Hindrance::NoAnswer,
        (.., Some(at)) => match &failures[at].response {
            Response::Unsupported(cause) => Hindrance::Unsupported(cause.clone()),
            Response::Answer(_) => Hindrance::NoAnswer,
            Response::Hang
                if tester.suite().is_slow_at_any_size() || tester.suite().is_official_size =>
            {
                return Err(Verdict::TooSlow(Untested::Everything));
            }
            _ => return Ok(Settling::NeverAnswers(failures[at].clone())),
        },
    }))
}

/// The first way in which the program is ever right, or else the one that got furthest.
async fn best_survey(tester: &mut Tester) -> Result<Survey, Interrupted> {
    let (usual, ways) = (tester.settled.conditions, tester.settings.ways);
    let (patience, first_call) = (usual.patience(), ways - tester.settings.guessed_ways);
    let mut best = Survey::take(tester, usual, patience, GiveUp::Never).await?;
    best = with_what_it_needs(tester, best).await?;
    for way in 1..ways {
        let is_guess = way >= first_call && first_call > 0;
        let has_spoken = best.follows_input() && !best.is_call;
        // A run that is stuck before it reads may be stuck on an example, so it gets one more way.
        let is_decided = best.rights() > 0
            || best.is_slow_and_close()
            || best.is_costly() && (way > 1 || !best.is_unread())
            || matches!(best.choice, Choice::Unclear(_, Some(_)))
            || !best.follows_input() && matches!(best.hindrance(), Some(Hindrance::Unsupported(_)));
        if is_decided || is_guess && has_spoken {
            break;
        }
        let give_up = if matches!(best.choice, Choice::Taken { .. }) {
            GiveUp::OnMiss
        } else {
            GiveUp::Never
        };
        let line_endings = best.conditions.line_endings;
        let conditions = Conditions { way, line_endings, ..usual };
        let survey = Survey::take(tester, conditions, patience, give_up).await?;
        let is_plausible = matches!(
            survey.choice,
            Choice::Taken { rights: 1.., .. }
                | Choice::Taken { is_near: true, .. }
                | Choice::OtherPart
        );
        if headway(&survey) > headway(&best) && (is_plausible || !is_guess) {
            best = with_what_it_needs(tester, survey).await?;
        } else if survey.is_call {
            // It may be the right call, which needs other line endings.
            let mended = with_other_line_endings(tester, &survey).await?;
            // How a call fails says more than silence does.
            let is_telling =
                best.is_idle() && !survey.follows_input() && survey.hindrance().is_some();
            let failed = is_telling.then_some(survey);
            best = mended.filter(Survey::is_mostly_right).or(failed).unwrap_or(best);
        }
    }
    Ok(best)
}

fn headway(survey: &Survey) -> u8 {
    match survey.choice {
        Choice::Taken { rights: 1.., .. } => 6,
        Choice::Taken { .. } => 5,
        Choice::Unclear(..) => 4,
        Choice::OtherPart => 3,
        _ if survey.has_read() => 1 + u8::from(survey.hindrance().is_none()),
        _ => 0,
    }
}

/// A program that is never right may be made for other line endings, or for the official size.
async fn with_what_it_needs(tester: &mut Tester, survey: Survey) -> Result<Survey, Interrupted> {
    let is_understood = matches!(survey.choice, Choice::Unclear(_, Some(_)));
    if survey.rights() > 0 || is_understood {
        return Ok(survey);
    } else if let Some(mended) = with_other_line_endings(tester, &survey).await? {
        return Ok(mended);
    }
    let has_crashed = survey.runs().any(|it| matches!(it.ending, Ending::Crashed(_)));
    let is_wrong = matches!(survey.choice, Choice::Taken { .. } | Choice::Unclear(..));
    let has_official_size = || survey.cases.iter().all(|it| tester.suite().has_official_size(it));
    let may_need_size = !survey.conditions.is_official_size && (is_wrong || has_crashed);
    if !may_need_size || survey.is_unread() || has_official_size() {
        return Ok(survey);
    }
    let padded = survey.conditions.padded();
    let [other_end, ..] = padded.with_other_line_endings();
    for conditions in [padded, other_end].into_iter().take(if is_wrong { 1 } else { 2 }) {
        tester.progress = Progress::Enlarging;
        // One that is wrong and slow gets its time later, once the fault is on show.
        let patience = if is_wrong { Patience::Brief } else { Patience::Full };
        let padded = retry(tester, &survey, conditions, patience).await?;
        tester.progress = Progress::Settling;
        if let Some(padded) = padded {
            return Ok(padded);
        }
    }
    Ok(survey)
}

async fn with_other_line_endings(
    tester: &mut Tester,
    survey: &Survey,
) -> Result<Option<Survey>, Interrupted> {
    let patience = match survey.conditions.patience() {
        Patience::Usual if survey.is_costly() => Patience::Brief,
        patience => patience,
    };
    let others = survey.conditions.with_other_line_endings();
    for conditions in others.into_iter().filter(|_| !survey.is_unread()) {
        if let Some(mended) = retry(tester, survey, conditions, patience).await? {
            return Ok(Some(mended));
        }
    }
    Ok(None)
}

/// Other conditions win by being mostly right, which luck is not, or by curing one that always fails.
async fn retry(
    tester: &mut Tester,
    before: &Survey,
    conditions: Conditions,
    patience: Patience,
) -> Result<Option<Survey>, Interrupted> {
    let has_failed =
        !before.follows_input() && before.runs().any(|it| it.ending != Ending::Finished);
    let give_up = match has_failed {
        true if is_costly(&before.probes[0].run) => GiveUp::OnCostly,
        true => GiveUp::OnSame(before.probes[0].run.failure(false)),
        false => before.void().cloned().map_or(GiveUp::OnMiss, GiveUp::OnVoid),
    };
    let survey = Survey::take(tester, conditions, patience, give_up).await?;
    let is_cured = has_failed
        && (survey.follows_input() || survey.runs().all(|it| it.ending == Ending::Finished));
    let gains_answer = before.void().is_some()
        && matches!(survey.choice, Choice::Taken { .. })
        && survey.void().is_none();
    Ok((survey.is_mostly_right() || is_cured || gains_answer).then_some(survey))
}
