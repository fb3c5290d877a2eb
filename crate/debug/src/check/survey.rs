//! A program's runs on a few small inputs under one set of conditions, and what they show.

use super::conclusion::Hindrance;
use super::conditions::{Conditions, Patience};
use super::crash_causes::hindrance_in;
use super::reading::{Candidates, Choice, Probe, Reading, choose, standing_of};
use super::run::{Ending, Response, Run};
use super::shrink::Case;
use super::suite::Suite;
use super::tester::{Interrupted, SLOW_RUN, Tester};
use std::time::Duration;

const PROBES: usize = 4;
/// Two runs that never read, or that use up all their time or memory, are no chance.
/// So are two that have an answer in the same place.
const PROOF: usize = 2;
/// An answer is close within one part in this many.
const CLOSE: u64 = 5;

pub(super) struct Survey {
    pub(super) conditions: Conditions,
    /// Whether its way calls a function.
    pub(super) is_call: bool,
    pub(super) cases: Vec<Case>,
    pub(super) probes: Vec<Probe>,
    pub(super) candidates: Candidates,
    pub(super) choice: Choice,
}

/// What makes a survey not worth finishing.
pub(super) enum GiveUp {
    Never,
    /// The first run ends just as it did under other conditions, in this way.
    OnSame(Response),
    /// The first run uses up its time or its memory, whichever ends first.
    OnCostly,
    /// The first run has no number in this place.
    OnVoid(Reading),
    /// The first run does not even print the right number.
    OnMiss,
}

/// Small inputs whose answers differ from each other, from 0, and from the other part's.
pub(super) fn probe_cases(suite: Suite) -> Vec<Case> {
    let small = Suite { is_official_size: false, ..suite };
    let mut cases: Vec<Case> = Vec::new();
    for case in small.generate(0, 100).filter_map(|it| suite.sized(it)) {
        let is_new = cases.iter().all(|known| known.expected != case.expected);
        if is_new
            && case.expected != 0
            && suite.other_answer(&case).is_some_and(|other| other != case.expected)
        {
            cases.push(case);
        }
        if cases.len() == PROBES {
            break;
        }
    }
    cases
}

impl Survey {
    pub(super) async fn take(
        tester: &mut Tester,
        conditions: Conditions,
        patience: Patience,
        give_up: GiveUp,
    ) -> Result<Self, Interrupted> {
        tester.settled.conditions = conditions;
        let (suite, mut probes) = (tester.suite(), Vec::new());
        let mut cases = probe_cases(suite);
        let (mut in_vain, mut next_patience) = (0, patience);
        for case in &cases {
            let run = run_probe(tester, case, next_patience).await?;
            let is_mentioned = mentions_answer(&run, suite.part, case);
            let is_hopeless = match &give_up {
                GiveUp::Never => false,
                GiveUp::OnSame(failure) => !is_mentioned && run.failure(false) == *failure,
                GiveUp::OnCostly => !is_mentioned && is_costly(&run),
                GiveUp::OnVoid(reading) => !is_mentioned && reading.answer_of(&run).is_none(),
                GiveUp::OnMiss => !is_mentioned,
            };
            let is_unread = run.has_read_input == Some(false);
            let is_stuck = is_costly(&run) || matches!(run.ending, Ending::Unsupported(_));
            let never_starts = is_unread && is_costly(&run);
            in_vain += usize::from(is_unread || is_stuck && !is_mentioned);
            // What has run out of time on so small an input is not waited for twice.
            let has_hung =
                run.ending == Ending::TimedOut && !is_mentioned && !suite.is_slow_at_any_size();
            if has_hung && patience == Patience::Usual {
                next_patience = Patience::Brief;
            }
            let (expected, other_part) = (case.expected.clone(), suite.other_answer(case));
            probes.push(Probe { run, expected, other_part });
            if probes.len() == 1 && (is_hopeless || never_starts) || in_vain == PROOF {
                break;
            } else if is_slow_and_plain(tester, &probes) {
                cases.truncate(probes.len());
                break;
            }
        }
        let pointer = tester.settings.pointer.clone();
        let mut candidates = Candidates::of(&probes, suite.part, &pointer);
        let has_read = probes.iter().any(|it| it.run.has_read_input == Some(true));
        let mut choice = choose(&candidates, &pointer, has_read);
        let may_be_time = match choice {
            Choice::Taken { rights, .. } => 2 * rights <= probes.len(),
            Choice::Unclear(..) => true,
            _ => false,
        };
        let finished = probes.iter().position(|it| it.run.ending == Ending::Finished);
        if let Some(at) = finished.filter(|_| may_be_time) {
            candidates.drop_unrepeatable(&probes[at].run, &tester.ask(&cases[at], patience).await?);
            choice = choose(&candidates, &pointer, has_read);
        }
        let is_call = conditions.way + tester.settings.guessed_ways >= tester.settings.ways;
        let mut survey = Self { conditions, is_call, cases, probes, candidates, choice };
        // What varies without the input is a time or a chance, whatever its label says.
        if survey.is_unread() && survey.follows_input() && survey.rights() == 0 {
            survey.choice = Choice::Nothing;
        }
        Ok(survey)
    }

    pub(super) fn rights(&self) -> usize {
        if let Choice::Taken { rights, .. } = self.choice { rights } else { 0 }
    }

    pub(super) fn is_mostly_right(&self) -> bool {
        2 * self.rights() > self.cases.len()
    }

    /// Whether it prints a number that depends on its input.
    pub(super) fn follows_input(&self) -> bool {
        matches!(self.choice, Choice::Taken { .. } | Choice::Unclear(..) | Choice::OtherPart)
    }

    /// The place of its answer, if that never holds a number, but `NaN` or the like.
    pub(super) fn void(&self) -> Option<&Reading> {
        let Choice::Taken { reading, .. } = &self.choice else { return None };
        self.runs().all(|it| reading.answer_of(it).is_none()).then_some(reading)
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = &Run> {
        self.probes.iter().map(|it| &it.run)
    }

    pub(super) fn has_read(&self) -> bool {
        self.runs().any(|it| it.has_read_input == Some(true))
    }

    pub(super) fn is_unread(&self) -> bool {
        self.runs().all(|it| it.has_read_input == Some(false))
    }

    /// Whether it ends well, having read and answered nothing.
    pub(super) fn is_idle(&self) -> bool {
        let is_silent = matches!(self.choice, Choice::Nothing);
        is_silent && self.is_unread() && self.runs().all(|it| it.ending == Ending::Finished)
    }

    pub(super) fn is_costly(&self) -> bool {
        !self.follows_input() && self.runs().any(is_costly)
    }

    /// Whether it works long on each input and comes close, as one that is run wrongly would not.
    pub(super) fn is_slow_and_close(&self) -> bool {
        let Choice::Taken { reading, .. } = &self.choice else { return false };
        let is_close = |Probe { run, expected, .. }: &Probe| {
            let given = reading.answer_of(run).and_then(|it| it.value.number());
            let miss = given
                .zip(expected.number())
                .map(|(given, right)| (given.abs_diff(right as i64), right));
            run.ending == Ending::Finished
                && miss.is_some_and(|(miss, right)| miss <= right / CLOSE)
        };
        self.runs().map(|it| it.elapsed).sum::<Duration>() > SLOW_RUN
            && self.probes.iter().all(is_close)
    }

    /// Why its runs say nothing of its logic, where how they ended tells.
    pub(super) fn hindrance(&self) -> Option<Hindrance> {
        self.runs().find_map(|run| match (&run.ending, run.failure(false)) {
            (Ending::Unsupported(cause), _) => Some(Hindrance::Unsupported(cause.clone())),
            // The function may have wanted something other than what it was handed.
            (_, Response::Crash(ending)) if self.is_call => Some(Hindrance::CallFails(ending)),
            (_, Response::Crash(ending)) => hindrance_in(&ending),
            _ => None,
        })
    }
}

/// Whether the place of the answer is clear already, and more runs would only keep the user waiting.
fn is_slow_and_plain(tester: &Tester, probes: &[Probe]) -> bool {
    let pointer = &tester.settings.pointer;
    let choice = || choose(&Candidates::of(probes, tester.suite().part, pointer), pointer, false);
    probes.len() >= PROOF
        && probes.iter().map(|it| it.run.elapsed).sum::<Duration>() > SLOW_RUN
        && matches!(choice(), Choice::Taken { reading, .. }
            if probes.iter().all(|it| reading.answer_of(&it.run).is_some()))
}

/// A plain search is slow on even the smallest input, so one that has begun gets its time.
async fn run_probe(
    tester: &mut Tester,
    case: &Case,
    patience: Patience,
) -> Result<Run, Interrupted> {
    let run = tester.ask(case, patience).await?;
    let is_searching = tester.suite().is_slow_at_any_size()
        && patience == Patience::Usual
        && run.ending == Ending::TimedOut
        && run.has_read_input != Some(false)
        && !mentions_answer(&run, tester.suite().part, case);
    if is_searching { tester.ask(case, Patience::Full).await } else { Ok(run) }
}

/// It saves runs, and decides no verdict.
fn mentions_answer(run: &Run, part: u8, case: &Case) -> bool {
    let parts = [part, 3 - part];
    let has = |text| parts.iter().any(|&part| standing_of(text, part, &case.expected).is_some());
    has(&run.output) || has(&run.errors)
}

pub(super) fn is_costly(run: &Run) -> bool {
    matches!(run.ending, Ending::TimedOut | Ending::Exhausted(_))
}
