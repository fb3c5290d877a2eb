//! Elevator traces. Many plans are right, so each ride is only checked for being legal.
//!
//! A plan is short, and its end can decide its part, so its lines are kept and read at the end.

mod diagrams;
mod journey;
mod names;
mod rides;

use crate::building::Building;
use gridyard_core::error::Error;
use gridyard_core::puzzle::Puzzle;
use gridyard_core::search::Effort;
use gridyard_debug::compare::{Judge, Judgement, Traces, cannot_line_up};
use journey::Journey;

pub(super) const TRACES: Traces<Building> = Traces {
    help: "Paste or drop its diagrams, or rides such as: up gold generator, gold microchip",
    judge: |typed, wanted| Box::new(ElevatorJudge { typed, wanted, lines: Vec::new(), bytes: 0 }),
};

/// Far more than the longest plan takes, each line counted with its bookkeeping.
const MOST_BYTES: usize = 8 << 20;

struct ElevatorJudge {
    typed: Building,
    wanted: Option<u8>,
    lines: Vec<(usize, String)>,
    bytes: usize,
}

impl ElevatorJudge {
    /// The fewest rides, which matter only if the last plan is legal. The other part gets a short search.
    fn answers(&self, last: &Journey) -> [Option<u64>; 2] {
        [1, 2].map(|part| {
            let budget = if part == last.part { Effort::BUDGET } else { Effort::BUDGET / 20 };
            let is_needed = last.offence.is_none() && self.typed.lacks(part).is_none();
            let search = || self.typed.answer(part, &mut Effort::new(budget, &mut |_| {})).ok();
            is_needed.then(search)??.number()
        })
    }
}

impl Judge for ElevatorJudge {
    fn line(&mut self, line: &[u8], number: usize) {
        let line = line.trim_ascii();
        if !line.is_empty() {
            self.bytes += line.len() + size_of::<[u64; 4]>();
            self.lines.push((number, String::from_utf8_lossy(line).into()));
        }
    }

    fn answer_words(&self) -> &'static str {
        "steps moves rides fewest minimum min shortest needed"
    }

    fn is_settled(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    fn finish(self: Box<Self>) -> Result<Judgement, Error> {
        if self.is_settled() {
            let reason = "it is over 8 MiB, which is too long for a plan";
            return Err(cannot_line_up(reason, "print the plan alone, not the whole search"));
        }
        let diagrams = diagrams::find(&self.lines, &self.typed);
        let mut journeys = match diagrams.len() {
            // A first and a last diagram often frame a list of rides.
            0..=2 => rides::follow(&self.lines, &self.typed, self.wanted)?,
            _ => Vec::new(),
        };
        let mut form = "a list of rides";
        if journeys.is_empty() {
            (journeys, form) =
                (diagrams::follow(&diagrams, &self.typed)?, "a diagram for each ride");
        }
        let found = journeys.first().map(|journey| journey.part);
        journeys.retain(|journey| self.wanted.is_none_or(|part| part == journey.part));
        if let Some(guilty) = journeys.iter().position(|journey| journey.offence.is_some()) {
            journeys.truncate(guilty + 1);
        }
        let last = journeys.pop().map(|last| {
            let answers = self.answers(&last);
            let earlier = journeys.iter().rfind(|it| it.part != last.part);
            let agreements =
                earlier.into_iter().chain([&last]).map(|it| it.agreement(answers)).collect();
            Judgement { agreements, answers, ..last.report(form) }
        });
        last.ok_or_else(|| match found {
            Some(part) => cannot_line_up(&format!("it shows only part {part}"), "choose that part"),
            None => cannot_line_up(
                "it has no rides and no diagrams",
                "print rides such as `up gold generator, gold microchip`, or rows such as `F1 E HG HM`",
            ),
        })
    }
}
