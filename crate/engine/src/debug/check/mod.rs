//! Inputs to test a solver on, and the way from one that it gets wrong to a smallest one.
//!
//! A correct solver may rely on anything that is true of every official input. So every case,
//! shrunk or not, keeps the official shape: each puzzle's `write` refuses any other.

mod elevator;
mod output;
mod sand;
mod shrink;
mod warehouse;

pub use output::{Printed, read_answer};

use super::subject::Subject;
use crate::error::Error;
use crate::registry::Kind;
use crate::search::Effort;
use fastrand::Rng;
use shrink::Shrinker;
use std::collections::HashSet;

/// An input and its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    pub input: String,
    pub expected: u64,
}

/// One puzzle's inputs, in a form that is easy to make and to cut down.
trait Sample: Clone {
    /// Inputs that each catch a common mistake.
    const TRAPS: &[&str];

    fn of(subject: Subject) -> Option<Self>;
    /// `scale` runs from 0 for the smallest to 100 for the official size.
    fn random(rng: &mut Rng, scale: usize) -> Self;
    /// The text, or else what keeps it from having the official shape.
    fn write(&self, is_official_size: bool) -> Result<String, &'static str>;
    /// Offers the shrinker one round of smaller samples.
    fn shrink(shrinker: &mut Shrinker<Self>, part: u8);
}

/// Evaluates `$body` with `$sample` naming the sample type of the puzzle `$kind`.
macro_rules! for_sample {
    ($kind:expr, $sample:ident => $body:expr) => {
        match $kind {
            Kind::Warehouse => {
                type $sample = warehouse::Plan;
                $body
            }
            Kind::Sand => {
                type $sample = sand::Paths;
                $body
            }
            Kind::Elevator => {
                type $sample = elevator::Pairs;
                $body
            }
        }
    };
}

/// The cases for one part of one puzzle.
///
/// ```
/// use gridyard_engine::Kind;
/// use gridyard_engine::debug::Suite;
///
/// // A program that fails whenever the robot is sent down.
/// let suite = Suite::new(Kind::Warehouse, 1, false);
/// let failing = suite.cases(1, 10).find(|case| case.input.contains('v')).unwrap();
/// let smallest = suite.shrink(failing, &mut |case| Some(case.input.contains('v')));
/// assert!(smallest.input.ends_with("####\n\nv\n"));
/// ```
#[derive(Clone, Copy)]
pub struct Suite {
    puzzle: Kind,
    part: u8,
    is_official_size: bool,
}

impl Suite {
    /// With `is_official_size`, every input is also as large as an official one.
    pub fn new(puzzle: Kind, part: u8, is_official_size: bool) -> Self {
        Self { puzzle, part, is_official_size }
    }

    /// The traps, then `count` random cases. Most are small, and they grow towards the end.
    pub fn cases(self, seed: u64, count: usize) -> impl Iterator<Item = Case> {
        let traps = for_sample!(self.puzzle, Puzzle => Puzzle::TRAPS).iter().map(move |trap| {
            let case = for_sample!(self.puzzle, Puzzle => read::<Puzzle>(trap).and_then(|it| self.case(&it)));
            case.expect("a trap has the official shape")
        });
        let mut rng = Rng::with_seed(seed);
        let random = (1..=count).map(move |number| {
            let share = 100 * number as u64 / count as u64;
            let scale = if self.is_official_size {
                100
            } else {
                (share.pow(4) / 100u64.pow(3)).min(99) as usize
            };
            loop {
                let case =
                    for_sample!(self.puzzle, Puzzle => self.case(&Puzzle::random(&mut rng, scale)));
                if let Some(case) = case {
                    return case;
                }
            }
        });
        traps.chain(random)
    }

    /// The user's own input as a case, if it has the official shape.
    pub fn adopt(self, text: &str) -> Result<Case, Error> {
        let (subject, _) = Subject::read(text)?;
        let written =
            for_sample!(self.puzzle, Puzzle => Puzzle::of(subject).map(|it| it.write(false)));
        let name = self.puzzle.name();
        let refusal = match (written, self.answer(text)) {
            (None, _) => format!("this input is not for the puzzle `{name}`"),
            (Some(Err(lack)), _) => format!("this input does not have the official shape: {lack}"),
            (_, None) => format!("part {} of this input has no known answer", self.part),
            (_, Some(expected)) => return Ok(Case { input: text.into(), expected }),
        };
        Err(Error::new(refusal).with_hint("start from your real input, as it was downloaded"))
    }

    /// Cuts `failing` down for as long as `fails` says that it still does. `None` stops early.
    pub fn shrink(self, failing: Case, fails: &mut dyn FnMut(&Case) -> Option<bool>) -> Case {
        for_sample!(self.puzzle, Puzzle => self.shrink_as::<Puzzle>(failing, fails))
    }

    fn shrink_as<S: Sample>(
        self,
        mut smallest: Case,
        fails: &mut dyn FnMut(&Case) -> Option<bool>,
    ) -> Case {
        let Some(sample) = read::<S>(&smallest.input) else { return smallest };
        let mut passed = HashSet::new();
        let mut test = |sample: &S| {
            let Some(case) = self.case(sample) else { return Some(false) };
            let is_failing = case == smallest || !passed.contains(&case.input) && fails(&case)?;
            if is_failing {
                smallest = case;
            } else {
                passed.insert(case.input);
            }
            Some(is_failing)
        };
        Shrinker::run(sample, &mut test, &|shrinker| S::shrink(shrinker, self.part));
        smallest
    }

    fn case(self, sample: &impl Sample) -> Option<Case> {
        let input = sample.write(self.is_official_size).ok()?;
        Some(Case { expected: self.answer(&input)?, input })
    }

    fn answer(self, text: &str) -> Option<u64> {
        let (subject, _) = Subject::read(text).ok()?;
        subject.require(self.part).ok()?;
        subject.answer(self.part, &mut Effort::default()).ok()
    }
}

fn read<S: Sample>(text: &str) -> Option<S> {
    S::of(Subject::read(text).ok()?.0)
}
