//! A program's runs on a few small inputs under one set of conditions, and what they show.

use super::conclusion::{Conditions, Hindrance};
use super::reading::{Candidates, Choice, Probe, choose, standing_of};
use super::request::Patience;
use super::run::{Ending, Response, Run};
use super::shrink::Case;
use super::suite::Suite;
use super::tester::{Interrupted, Tester};

const PROBES: usize = 4;
/// Two runs that never read, or that use up all their time or memory, are no chance.
const PROOF: usize = 2;

pub(super) struct Survey {
    pub(super) conditions: Conditions,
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
    /// The first run does not even print the right number.
    OnMiss,
}

/// Small inputs whose answers differ from each other, from 0, and from the other part's.
pub(super) fn probe_cases(suite: Suite) -> Vec<Case> {
    let small = Suite { is_official_size: false, ..suite };
    let mut cases: Vec<Case> = Vec::new();
    for case in small.generate(0, 100).filter_map(|it| suite.rewritten(&it.input)) {
        let is_new = cases.iter().all(|known| known.expected != case.expected);
        if is_new
            && case.expected != 0
            && suite.other_answer(&case).as_ref() != Some(&case.expected)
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
        let cases = probe_cases(suite);
        for case in &cases {
            let run = run_probe(tester, case, patience).await?;
            let is_mentioned = mentions_answer(&run, suite.part, case);
            let is_hopeless = match &give_up {
                GiveUp::Never => false,
                GiveUp::OnSame(failure) => !is_mentioned && run.failure(false) == *failure,
                GiveUp::OnMiss => !is_mentioned,
            };
            probes.push(Probe {
                run,
                expected: case.expected.clone(),
                other_part: suite.other_answer(case),
            });
            let is_in_vain = |(probe, case): &(&Probe, &Case)| {
                let is_stuck =
                    is_costly(&probe.run) || matches!(probe.run.ending, Ending::Unsupported(_));
                probe.run.has_read_input == Some(false)
                    || is_stuck && !mentions_answer(&probe.run, suite.part, case)
            };
            let in_vain = probes.iter().zip(&cases).filter(is_in_vain).count();
            let never_starts =
                probes[0].run.has_read_input == Some(false) && is_costly(&probes[0].run);
            if probes.len() == 1 && (is_hopeless || never_starts) || in_vain == PROOF {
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
        let mut survey = Self { conditions, cases, probes, candidates, choice };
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

    pub(super) fn runs(&self) -> impl Iterator<Item = &Run> {
        self.probes.iter().map(|it| &it.run)
    }

    pub(super) fn has_read(&self) -> bool {
        self.runs().any(|it| it.has_read_input == Some(true))
    }

    pub(super) fn is_unread(&self) -> bool {
        self.runs().all(|it| it.has_read_input == Some(false))
    }

    pub(super) fn is_costly(&self) -> bool {
        !self.follows_input() && self.runs().any(is_costly)
    }

    /// Why its runs say nothing of its logic, where how they ended tells.
    pub(super) fn hindrance(&self) -> Option<Hindrance> {
        self.runs().find_map(|run| match &run.ending {
            Ending::Unsupported(cause) => Some(Hindrance::Unsupported(cause.clone())),
            _ => hindrance_in(&run.failure(false)),
        })
    }
}

/// A plain search is slow on even the smallest input, so one that has begun gets its time.
async fn run_probe(
    tester: &mut Tester,
    case: &Case,
    patience: Patience,
) -> Result<Run, Interrupted> {
    let run = tester.ask(case, patience).await?;
    let is_searching = tester.suite().is_search()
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

fn is_costly(run: &Run) -> bool {
    matches!(run.ending, Ending::TimedOut | Ending::Exhausted(_))
}

/// A crash that has nothing to do with the puzzle, by the words of the common runtimes.
fn hindrance_in(response: &Response) -> Option<Hindrance> {
    const MODULE: [&str; 5] = [
        "no module named",
        "importerror",
        "cannot find module",
        "module_not_found",
        "cannot load such file",
    ];
    const FILE: [&str; 5] =
        ["no such file", "enoent", "filenotfound", "nosuchfile", "cannot find the"];
    let Response::Crash(ending) = response else { return None };
    let lowered = ending.to_ascii_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| lowered.contains(word));
    // A trace quotes the line that failed at one of its ends, and its callers in between.
    let lines: Vec<&str> = lowered.lines().collect();
    let ends = || lines.iter().take(2).chain(lines.iter().rev().take(4));
    let is_at_end =
        |words: &[&str]| ends().any(|line| words.iter().any(|word| line.contains(word)));
    if says(&["usage:", "arguments are required"]) || says(&["indexerror"]) && is_at_end(&["argv["])
    {
        Some(Hindrance::NeedsArgument(ending.clone()))
    } else if says(&["eoferror"]) || says(&["valueerror"]) && is_at_end(&["(input('", "(input(\""])
    {
        Some(Hindrance::AsksQuestion(ending.clone()))
    } else if says(&MODULE) {
        Some(Hindrance::MissingModule(ending.clone()))
    } else if says(&FILE) {
        Some(Hindrance::MissingFile(ending.clone()))
    } else {
        says(&["assertion"]).then(|| Hindrance::FailedAssertion(ending.clone()))
    }
}
