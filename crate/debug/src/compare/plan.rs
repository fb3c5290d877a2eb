//! Judges a plan. Many are right, so each step is only played, to see that the rules allow it.
//!
//! A plan is short, and its end can decide its part, so its lines are kept and read at the end.

use super::answers::Answers;
use super::finding::{Agreement, Extent, Finding, Mismatch, cannot_line_up, unclear};
use super::judge::Judge;
use super::playing::{Attempt, Line, Player, Proposal, Step};
use super::read::series::Series;
use super::wording::capitalised;
use gridyard_core::about::{About, AnswerKind};
use gridyard_core::geometry::Point;
use gridyard_core::timeline::Branch;
use gridyard_core::words::{counted, grouped};
use std::cmp::Reverse;

/// Far more than the longest plan takes, each line counted with its bookkeeping.
const MOST_BYTES: usize = 8 << 20;

pub(super) struct Plans {
    players: Vec<Player>,
    wanted: Option<u8>,
    noun: &'static str,
    /// Whether the best plan is the cheapest, and not the shortest.
    is_by_score: bool,
    hint: String,
    lines: Vec<Line>,
    bytes: usize,
}

impl Plans {
    pub(super) fn new(
        players: Vec<Player>,
        wanted: Option<u8>,
        about: &About,
        hint: String,
    ) -> Self {
        let (noun, is_by_score) = (about.nouns.step, about.answer == AnswerKind::LeastScore);
        Self { players, wanted, noun, is_by_score, hint, lines: Vec::new(), bytes: 0 }
    }

    /// Each plan in the lines, as the part in which it gets furthest.
    fn attempts(&self, mut lines: &[Line]) -> Vec<Attempt> {
        let mut done: Vec<Attempt> = Vec::new();
        while done.last().is_none_or(|it| it.offence().is_none()) {
            let index_of = |it: &Proposal| lines.iter().position(|line| line.0 == it.line);
            let is_open = |it: &Attempt| {
                let is_other = !it.is_won
                    && it.proposals.iter().any(|it| matches!(it.step, Step::OfOtherPart));
                !it.proposals.is_empty()
                    && !is_other
                    && done.iter().all(|other| other.part != it.part)
            };
            let attempts = self.players.iter().map(|play| play(lines)).filter(is_open);
            let rank = |it: &Attempt| {
                (
                    Reverse(index_of(&it.proposals[0])),
                    it.steps,
                    it.is_won,
                    Some(it.part) == self.wanted,
                    Reverse(it.part),
                )
            };
            let Some(best) = attempts.max_by_key(rank) else { break };
            lines = &lines[index_of(&best.proposals[best.taken.max(1) - 1])
                .map_or(lines.len(), |it| it + 1)..];
            done.push(best);
        }
        done
    }

    fn finding(&self, attempt: Attempt, answers: &Answers) -> Finding {
        let (&Attempt { part, steps, is_won, .. }, noun) = (&attempt, self.noun);
        let ending = if is_won { "to the goal" } else { "without reaching the goal" };
        let reading =
            format!("Read a plan, and took {} {ending}.", counted(steps, &format!("legal {noun}")));
        match attempt.offence() {
            Some(Proposal { step: Step::Unclear(error), .. }) => {
                Finding::unclear(part, error.clone())
            }
            Some(Proposal { step: Step::Illegal(reason), is_doubtful: false, result, .. }) => {
                let step = format!("{noun} {}", grouped(steps + 1));
                let message = format!("{} is illegal: {reason}.", capitalised(&step));
                Finding::differs(
                    part,
                    reading,
                    attempt.mismatch(format!("at {step}"), message, result.as_deref()),
                )
            }
            Some(Proposal { line, .. }) => Finding::unclear(
                part,
                unclear(noun, *line, "is illegal, or the plan is misread", &self.hint),
            ),
            None => {
                let length = counted(steps, noun);
                let (extent, clause) = match is_won.then(|| answers.fewest_steps(part)) {
                    None => (
                        Extent::Partial,
                        format!("the plan is legal for {length}, but stops short of the goal"),
                    ),
                    Some(None) => (
                        Extent::Partial,
                        format!(
                            "the plan of {length} is legal, but the search for a shorter one gave up"
                        ),
                    ),
                    Some(Some(least)) if self.is_by_score && least < attempt.score => (
                        Extent::Overlong(attempt.score),
                        format!(
                            "the plan is legal, but costs {} where {} is enough",
                            grouped(attempt.score),
                            grouped(least)
                        ),
                    ),
                    Some(_) if self.is_by_score => (
                        Extent::Complete,
                        format!("the plan of {length} is legal, and none is cheaper"),
                    ),
                    Some(Some(fewest)) if fewest < steps as u64 => (
                        Extent::Overlong(steps as u64),
                        format!(
                            "the plan is legal, but takes {length} where {} suffice",
                            grouped(fewest as usize)
                        ),
                    ),
                    Some(_) => (
                        Extent::Complete,
                        format!("the plan of {length} is legal, and none is shorter"),
                    ),
                };
                let line =
                    attempt.proposals[..attempt.taken].iter().map(|it| it.line).max().unwrap_or(0);
                Finding::agrees(part, reading, Agreement { clause, extent, line })
            }
        }
    }
}

impl Judge for Plans {
    fn line(&mut self, line: &[u8], number: usize) {
        let line = line.trim_ascii();
        if !line.is_empty() {
            self.bytes += line.len() + size_of::<Line>().max(32);
            self.lines.push((number, String::from_utf8_lossy(line).into()));
        }
    }

    fn is_settled(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    fn finish(mut self: Box<Self>, _: &[Series], answers: &mut Answers) -> Vec<Finding> {
        if self.is_settled() {
            let reason = "it is over 8 MiB, which is too long for a plan";
            let error = cannot_line_up(reason, "print the plan alone, not the whole search");
            return vec![Finding::unclear(self.wanted.unwrap_or(1), error)];
        }
        let is_won = |all: &[Attempt]| !all.is_empty() && all.iter().all(|it| it.is_won);
        let mut attempts = self.attempts(&self.lines);
        if !is_won(&attempts) {
            // A search that walks back from the goal prints its plan backwards.
            self.lines.reverse();
            attempts = Some(self.attempts(&self.lines)).filter(|it| is_won(it)).unwrap_or(attempts);
        }
        attempts.into_iter().map(|attempt| self.finding(attempt, answers)).collect()
    }
}

impl Attempt {
    fn offence(&self) -> Option<&Proposal> {
        self.proposals.get(self.taken).filter(|_| !self.is_won)
    }

    /// Many steps may be legal, so no picture is expected. The two that there are stay whole.
    fn mismatch(&self, place: String, message: String, result: Option<&str>) -> Mismatch {
        let texts = [Some(self.picture.as_str()), result];
        let rows = texts.iter().flatten().flat_map(|text| text.lines());
        let width = rows.map(|row| row.chars().count()).max().unwrap_or(0);
        let [before, got] = texts.map(|text| {
            text.map(|it| it.lines().map(|row| format!("{row:width$}\n")).collect::<String>())
        });
        let signs =
            |text: &Option<String>| text.iter().flat_map(|it| it.chars()).collect::<Vec<_>>();
        let changed =
            signs(&before).into_iter().zip(signs(&got)).enumerate().filter(|(_, it)| it.0 != it.1);
        let cells = changed
            .map(|(at, _)| Point { x: (at % (width + 1)) as i32, y: (at / (width + 1)) as i32 });
        let branch = Some(Branch { from: 0, actions: self.actions.clone() });
        Mismatch {
            cells: cells.collect(),
            before,
            got,
            branch,
            ..Mismatch::new(self.steps, self.steps, place, message)
        }
    }
}
