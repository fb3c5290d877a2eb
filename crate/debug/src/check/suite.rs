//! The inputs to test a solver on.

use super::line_endings::LineEndings;
use super::shrink::{Case, Shrinker, Shrinking};
use crate::mistakes::Suspect;
use gridyard_core::answer::Value;
use gridyard_core::error::Error;
use gridyard_core::input::{Notes, Reader};
use gridyard_core::puzzle::{Puzzle, read, require_part};
use gridyard_core::random::Rng;
use gridyard_core::search::Effort;

/// A check ends with one input of the official size, so the many before it stay well below that.
const LARGEST_SMALL_SCALE: u64 = 50;

/// A puzzle that makes inputs to test a solver on.
pub trait Generator: Puzzle {
    /// An input, in a form that is easy to make and to cut down.
    type Sample: Clone + 'static;

    /// What every input has, in words, so that a solver may rely on it.
    const OFFICIAL_SHAPE: &str;
    /// Inputs of the official shape that each catch a common mistake. A part skips those to which it
    /// has no answer.
    const TRAPS: &[&str];
    /// Whether a plain solver may need much time or memory for even the smallest input.
    const IS_SLOW_AT_ANY_SIZE: bool = false;

    fn sample_of(input: Self) -> Self::Sample;
    /// `scale` runs from 0 for the smallest to 100 for the official size.
    fn random(rng: &mut Rng, scale: usize) -> Self::Sample;
    /// The text, or else what keeps it from having the official shape.
    fn write(sample: &Self::Sample, is_official_size: bool) -> Result<String, Misshapen>;
    /// Offers the shrinker one round of smaller samples.
    fn shrink(shrinker: &mut Shrinker<Self::Sample>, part: u8) -> impl Future<Output = ()>;
}

/// The rest of a sentence: `it has no box`.
type Misshapen = &'static str;
type Written = Result<String, Misshapen>;

/// A [`Generator`] with its type erased.
#[derive(Clone, Copy)]
pub struct Cases {
    pub official_shape: &'static str,
    traps: &'static [&'static str],
    is_slow_at_any_size: bool,
    rewrite: fn(Reader, &str, bool) -> Result<Written, Error>,
    random: fn(&mut Rng, usize, bool) -> Written,
    is_plain_input: fn(&str) -> bool,
    answer: fn(Reader, &str, u8) -> Option<Value>,
    shrink: fn(Suite, Case) -> Shrinking,
    /// These know no mistake, until `Debuggable::cases` sets them.
    pub(crate) suspects: fn() -> Vec<Vec<Suspect>>,
    pub(crate) faulty_answer: fn(Suite, Suspect, &str, &Value) -> Option<Value>,
}

impl Cases {
    pub const fn of<P: Generator>() -> Self {
        Self {
            official_shape: P::OFFICIAL_SHAPE,
            traps: P::TRAPS,
            is_slow_at_any_size: P::IS_SLOW_AT_ANY_SIZE,
            rewrite: |reader, text, is_official_size| {
                Ok(P::write(&P::sample_of(read(reader, text)?.0), is_official_size))
            },
            random: |rng, scale, is_official_size| {
                P::write(&P::random(rng, scale), is_official_size)
            },
            is_plain_input: |text| P::parse(text, &mut Notes::default()).is_ok(),
            answer: |reader, text, part| {
                let (input, _) = read::<P>(reader, text).ok()?;
                require_part(&input, part).ok()?;
                input.answer(part, &mut Effort::default()).ok()
            },
            shrink: |suite, failing| {
                let sample =
                    read(suite.reader, &failing.input).ok().map(|(input, _)| P::sample_of(input));
                let to_case =
                    move |sample: &P::Sample| suite.case(P::write(sample, suite.is_official_size));
                let round = async move |shrinker: &mut Shrinker<P::Sample>| {
                    P::shrink(shrinker, suite.part).await
                };
                Shrinking::start(failing, sample, Box::new(to_case), round)
            },
            suspects: Vec::new,
            faulty_answer: |_, _, _, _| None,
        }
    }
}

/// The cases for one part of one puzzle.
#[derive(Clone, Copy)]
pub struct Suite {
    pub cases: Cases,
    /// It must have chosen the puzzle of the cases.
    pub reader: Reader,
    pub part: u8,
    /// Whether every input is as large as an official one.
    pub is_official_size: bool,
}

impl Suite {
    pub(super) fn is_slow_at_any_size(self) -> bool {
        self.cases.is_slow_at_any_size
    }

    /// A random case with the size and the shape of a real input, and so with both answers.
    pub fn official_case(self, seed: u64) -> Case {
        let mut rng = Rng::with_seed(seed);
        loop {
            let case = Self { is_official_size: true, ..self }.random(&mut rng, 100);
            if self.other_answer(&case).is_some() {
                return case;
            }
        }
    }

    /// Whether padding has nothing to add to it.
    pub(super) fn has_official_size(self, case: &Case) -> bool {
        let length = |is_padded| {
            Some((self.cases.rewrite)(self.reader, &case.input, is_padded).ok()?.ok()?.len())
        };
        length(true) <= length(false)
    }

    pub(super) fn other_answer(self, case: &Case) -> Option<Value> {
        Self { part: 3 - self.part, ..self }.answer(&case.input)
    }

    /// The traps, then `count` random cases.
    pub fn generate(self, seed: u64, count: usize) -> impl Iterator<Item = Case> {
        self.traps().chain(self.random_cases(seed, count))
    }

    pub(super) fn traps(self) -> impl Iterator<Item = Case> {
        self.cases.traps.iter().filter_map(move |trap| {
            let written = (self.cases.rewrite)(self.reader, trap, self.is_official_size);
            self.case(Ok(written.ok().and_then(Result::ok).expect("a trap has the official shape")))
        })
    }

    /// Most are small, and they grow towards the end.
    pub(super) fn random_cases(self, seed: u64, count: usize) -> impl Iterator<Item = Case> {
        let mut rng = Rng::with_seed(seed);
        (1..=count).map(move |number| {
            let share = 100 * number as u64 / count as u64;
            let scale = (LARGEST_SMALL_SCALE * share.pow(3) / 100u64.pow(3)) as usize;
            self.random(&mut rng, if self.is_official_size { 100 } else { scale })
        })
    }

    /// Random cases of the least size, without end. They are never padded.
    pub(super) fn tiny_cases(self, seed: u64) -> impl Iterator<Item = Case> {
        let (small, mut rng) = (Self { is_official_size: false, ..self }, Rng::with_seed(seed));
        std::iter::repeat_with(move || small.random(&mut rng, 0))
    }

    /// A small case in the size that this suite gives, if it can be padded to that.
    pub(super) fn sized(self, small: Case) -> Option<Case> {
        if self.is_official_size { self.rewritten(&small.input) } else { Some(small) }
    }

    /// Whether a file is this puzzle's input and nothing else, as a program's source is not.
    pub fn is_plain_input(self, text: &str) -> bool {
        (self.cases.is_plain_input)(&LineEndings::USUAL.apply(text.trim_start_matches('\u{feff}')))
    }

    /// The user's own input as a case, if it has the official shape.
    pub fn adopt(self, text: &str) -> Result<Case, Error> {
        let refusal = match ((self.cases.rewrite)(self.reader, text, false)?, self.answer(text)) {
            (Err(lack), _) => format!("this input does not have the official shape: {lack}"),
            (_, None) => format!("part {} of this input has no known answer", self.part),
            (_, Some(expected)) => return Ok(Case { input: text.into(), expected }),
        };
        Err(Error::new(refusal).with_hint("start from your real input, as it was downloaded"))
    }

    /// Like [`Self::adopt`], for a text that may have prose or other wrapping around its input.
    pub fn adopt_pasted(self, text: &str) -> Option<Case> {
        let endings = LineEndings::of(text).plain();
        match self.is_plain_input(text) {
            true => self.adopt(&endings.apply(text.trim_start_matches('\u{feff}'))).ok(),
            false => self.rewritten(text),
        }
    }

    /// An input as this suite would write it, unless it lacks the official shape.
    pub(super) fn rewritten(self, text: &str) -> Option<Case> {
        self.case((self.cases.rewrite)(self.reader, text, self.is_official_size).ok()?)
    }

    pub fn shrink(self, failing: Case) -> Shrinking {
        (self.cases.shrink)(self, failing)
    }

    /// The variants of each known mistake.
    pub(super) fn suspects(self) -> Vec<Vec<Suspect>> {
        (self.cases.suspects)()
    }

    /// What each variant of known mistake number `index` gives in place of the right answer to `text`.
    pub fn wrong_answers(self, index: usize, text: &str) -> Vec<Option<Value>> {
        let Some(case) = self.case(Ok(text.into())) else { return Vec::new() };
        let variants = self.suspects().swap_remove(index).into_iter();
        variants.map(|it| self.answer_under(it, &case).filter(|it| *it != case.expected)).collect()
    }

    /// A faulty search goes no further than twice the right answer.
    pub(super) fn answer_under(self, suspect: Suspect, case: &Case) -> Option<Value> {
        let bound = case.expected.number().map_or(case.expected.clone(), |it| (2 * it).into());
        self.faulty_answer(suspect, case, &bound)
    }

    /// `given` is the answer to be explained.
    pub(super) fn faulty_answer(
        self,
        suspect: Suspect,
        case: &Case,
        given: &Value,
    ) -> Option<Value> {
        (self.cases.faulty_answer)(self, suspect, &case.input, given)
    }

    fn random(self, rng: &mut Rng, scale: usize) -> Case {
        loop {
            if let Some(case) = self.case((self.cases.random)(rng, scale, self.is_official_size)) {
                return case;
            }
        }
    }

    fn case(self, written: Written) -> Option<Case> {
        let input = written.ok()?;
        Some(Case { expected: self.answer(&input)?, input })
    }

    fn answer(self, text: &str) -> Option<Value> {
        (self.cases.answer)(self.reader, text, self.part)
    }
}
