//! Finds out how a program must be given its input, and proves that its output follows that input.
//!
//! Until that is proved, a wrong number says nothing about the program: it may be the answer to a
//! file that was not replaced, or to an input typed into the code.

use super::conclusion::{Caveat, Obstacle, OwnResult};
use super::output::read_answer;
use super::run::Response;
use super::shrink::Case;
use super::suite::Suite;
use super::tester::{Interrupted, Observation, Tester};

/// How many small inputs, all with different answers, a program is tried on.
const PROBES: usize = 4;
/// This many right answers are no chance.
const PROOF: usize = 2;

pub(super) enum Calibration {
    Ready,
    Blocked(Obstacle),
    /// It reads its input, and then always crashes, hangs or prints no number.
    NeverAnswers(Observation),
}

/// The runs on some probes, in one way and with one kind of line ending.
#[derive(Clone)]
struct Survey(Vec<Observation>);

pub(super) async fn calibrate(tester: &mut Tester) -> Result<Calibration, Interrupted> {
    let (probes, usual) = (probes(tester.suite), tester.line_endings);
    // The first survey in which the input was read, or else the very first, with its way.
    let mut telling = None;
    for way in 0..tester.settings.ways {
        tester.way = way;
        let mut best = None;
        for line_endings in usual.and_others() {
            tester.line_endings = line_endings;
            let survey = survey(
                tester,
                &probes
                    [..if line_endings == usual { probes.len() } else { PROOF.min(probes.len()) }],
            )
            .await?;
            if survey.rights() >= PROOF && survey.is_mostly_right() {
                return Ok(Calibration::Ready);
            }
            if survey.answers_other_part(tester.suite) {
                return Ok(Calibration::Blocked(Obstacle::OtherPart));
            }
            let is_better = best
                .as_ref()
                .is_none_or(|(_, known): &(_, Survey)| survey.rights() > known.rights());
            if telling
                .as_ref()
                .is_none_or(|(_, known): &(_, Survey)| survey.has_read() && !known.has_read())
            {
                telling = Some((way, survey.clone()));
            }
            if survey.is_unread() {
                break;
            }
            if is_better && survey.follows_input(tester).await? {
                best = Some((line_endings, survey));
            }
        }
        if let Some((line_endings, survey)) = best {
            tester.line_endings = line_endings;
            return judge_mostly_wrong(tester, &survey).await;
        }
        tester.line_endings = usual;
        let first = tester.run(&probes[0]).await?;
        // Another way would only cost the time limit again.
        if first.response == Response::Hang {
            break;
        }
        if first.has_read_input != Some(false) && needs_official_size(tester).await? {
            return Ok(Calibration::Ready);
        }
    }
    let Some((way, survey)) = telling else { return Ok(Calibration::Ready) };
    tester.way = way;
    if !survey.is_unread() {
        tester.try_own_input().await?;
    }
    Ok(survey.explain(tester.own))
}

fn probes(suite: Suite) -> Vec<Case> {
    let mut probes: Vec<Case> = Vec::new();
    for case in suite.generate(0, 100) {
        if probes.iter().all(|known| known.expected != case.expected) {
            probes.push(case);
        }
        if probes.len() == PROBES {
            break;
        }
    }
    probes
}

/// Stops at the first hang, or once the program has been right, or has not read, from the start.
async fn survey(tester: &mut Tester, probes: &[Case]) -> Result<Survey, Interrupted> {
    let mut survey = Survey(Vec::new());
    for probe in probes {
        let observation = tester.run(probe).await?;
        let is_hang = observation.response == Response::Hang;
        survey.0.push(observation);
        if is_hang || survey.0.len() == PROOF && (survey.rights() == PROOF || survey.is_unread()) {
            break;
        }
    }
    Ok(survey)
}

/// The output follows the input, but is often wrong. That is the program's fault unless it is made
/// for the official size, or for its owner's input alone.
async fn judge_mostly_wrong(
    tester: &mut Tester,
    survey: &Survey,
) -> Result<Calibration, Interrupted> {
    if needs_official_size(tester).await? || survey.rights() > 0 {
        return Ok(Calibration::Ready);
    }
    let own = tester.try_own_input().await?.filter(Observation::is_right);
    let is_right_elsewhere =
        |own: &Case| tester.observations().any(|it| it.is_right() && it.case != *own);
    Ok(match own {
        Some(own) if !is_right_elsewhere(&own.case) => {
            Calibration::Blocked(Obstacle::OnlyOwnInput(survey.0[0].response.clone()))
        }
        None => match &survey.0[0].response {
            Response::Answer(printed)
                if printed.is_in_passing && !tester.observations().any(Observation::is_right) =>
            {
                Calibration::Blocked(Obstacle::NeverRight { likeliest: printed.source.clone() })
            }
            _ => Calibration::Ready,
        },
        Some(_) => Calibration::Ready,
    })
}

/// If the probes come out right once they are enlarged, keeps to that size from here on.
async fn needs_official_size(tester: &mut Tester) -> Result<bool, Interrupted> {
    if tester.suite.is_official_size {
        return Ok(false);
    }
    let official = Suite { is_official_size: true, ..tester.suite };
    let mut wrongs = 0;
    for probe in probes(official) {
        let observation = tester.run(&probe).await?;
        wrongs += usize::from(!observation.is_right());
        // One wrong answer may be a real fault, which the larger inputs will show again.
        if wrongs > 1 || observation.response.answer().is_none() {
            return Ok(false);
        }
    }
    tester.suite = official;
    tester.caveats.push(Caveat::NeedsOfficialSize);
    Ok(true)
}

impl Survey {
    fn rights(&self) -> usize {
        self.0.iter().filter(|it| it.is_right()).count()
    }

    fn has_read(&self) -> bool {
        self.0.iter().any(|it| it.has_read_input == Some(true))
    }

    fn is_unread(&self) -> bool {
        self.0.iter().all(|it| it.has_read_input == Some(false))
    }

    fn is_mostly_right(&self) -> bool {
        2 * self.rights() > self.0.len()
    }

    fn answers_other_part(&self, suite: Suite) -> bool {
        let other = Suite { part: 3 - suite.part, ..suite };
        let answers_it = |it: &Observation| {
            let Some(expected) = other.answer(&it.case.input) else { return false };
            let got = match &it.response {
                Response::NoAnswer(output) => {
                    read_answer(output, other.part, expected).map(|it| it.value)
                }
                response => response.answer(),
            };
            got == Some(expected as i64)
        };
        self.answers().len() != 1 && self.0.len() > 1 && self.0.iter().all(answers_it)
    }

    /// The different numbers that the program gave.
    fn answers(&self) -> Vec<i64> {
        let mut answers: Vec<i64> = self.0.iter().filter_map(|it| it.response.answer()).collect();
        answers.sort_unstable();
        answers.dedup();
        answers
    }

    /// Different inputs must give different results, and a wrong answer must come again.
    async fn follows_input(&self, tester: &mut Tester) -> Result<bool, Interrupted> {
        let answered: Vec<&Observation> =
            self.0.iter().filter(|it| it.response.answer().is_some()).collect();
        let varies = self.answers().len() > 1 || (1..self.0.len()).contains(&answered.len());
        if !varies || self.rights() > 0 {
            return Ok(varies);
        }
        for earlier in answered.into_iter().take(PROOF) {
            if tester.run_again(&earlier.case).await?.response.answer() != earlier.response.answer()
            {
                return Ok(false);
            }
        }
        Ok(self.answers().len() > 1)
    }

    /// Why the output does not follow the input.
    fn explain(mut self, own: Option<OwnResult>) -> Calibration {
        let (answers, has_read) = (self.answers(), self.has_read());
        let is_always_answered = self
            .0
            .iter()
            .all(|it| matches!(it.response, Response::Answer(_) | Response::Unclear(_)));
        let failure = self.0.iter().position(|it| it.response.answer().is_none()).unwrap_or(0);
        let observation = self.0.swap_remove(failure);
        Calibration::Blocked(match (&observation.response, &answers[..]) {
            (_, &[same]) if is_always_answered => Obstacle::SameAnswer(same),
            (Response::Unclear(printed), _) => {
                Obstacle::Unclear { likeliest: printed.source.clone() }
            }
            (Response::Answer(_), _) => Obstacle::Unrepeatable,
            (response, _)
                if matches!(own, Some(OwnResult::Right | OwnResult::RightOnlyWith(_))) =>
            {
                Obstacle::OnlyOwnInput(response.clone())
            }
            (response, _) => match obstacle_in(response) {
                Some(obstacle) => obstacle,
                None if has_read => return Calibration::NeverAnswers(observation),
                None => Obstacle::NeverReads(response.clone()),
            },
        })
    }
}

/// A crash that has nothing to do with the puzzle, by the words of the common runtimes.
fn obstacle_in(response: &Response) -> Option<Obstacle> {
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
    if says(&MODULE) {
        Some(Obstacle::MissingModule(ending.clone()))
    } else if says(&FILE) {
        Some(Obstacle::MissingFile(ending.clone()))
    } else {
        says(&["assertion"]).then(|| Obstacle::FailedAssertion(ending.clone()))
    }
}
