use crate::input::Input;
use crate::registry::for_kind;
use gridyard_core::answer::Status;
use gridyard_core::error::Error;
use gridyard_core::puzzle::read;
use gridyard_core::search::Effort;
use gridyard_debug::Debuggable;
use gridyard_debug::explain::{self, Explanation};

/// Judges `answer` to one part of `text`. A part with no known answer is an error.
///
/// ```
/// use gridyard_engine::Effort;
/// use gridyard_engine::debug::{Verdict, explain};
///
/// let explanation = explain("#@OO.#\n\n><\n", 1, 5, &mut Effort::default())?;
/// assert_eq!(explanation.verdict, Verdict::TooLow);
/// assert_eq!(explanation.mistakes[0].id, "one-box-only");
/// # Ok::<(), gridyard_engine::Error>(())
/// ```
pub fn explain(
    text: &str,
    part: u8,
    answer: i64,
    effort: &mut Effort,
) -> Result<Explanation, Error> {
    explain_with_status(text, part, answer, effort).map_err(|(error, _)| error)
}

/// [`explain`], with the status beside the error when a search found no answer.
pub fn explain_with_status(
    text: &str,
    part: u8,
    answer: i64,
    effort: &mut Effort,
) -> Result<Explanation, (Error, Option<Status>)> {
    Input::from(text).explain(part, answer, effort)
}

impl Input<'_> {
    pub fn explain(
        self,
        part: u8,
        answer: i64,
        effort: &mut Effort,
    ) -> Result<Explanation, (Error, Option<Status>)> {
        let kind = self.kind().map_err(|error| (error, None))?;
        for_kind!(kind, P => {
            let input = read::<P>(kind.reader(), self.text).map_err(|error| (error, None))?;
            explain::explain(input, P::MISTAKES, part, answer, effort)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debug::Suite;
    use crate::registry::{KINDS, Kind};
    use gridyard_debug::mistakes::{KnownMistake, Trial};

    /// The numbers that a mistake gives in place of the right answer.
    fn wrong_answers<P: Debuggable>(kind: Kind, mistake: &KnownMistake<P>, text: &str) -> Vec<u64> {
        let (input, _) = read::<P>(kind.reader(), text).unwrap();
        let (part, effort) = (mistake.part, &mut Effort::default());
        let right = input.answer(part, effort).unwrap();
        let run = |variant| {
            (mistake.run)(&input, &mut Trial { part, variant, answer: 2 * right, effort }).ok()
        };
        (0..mistake.variants).filter_map(run).filter(|&answer| answer != right).collect()
    }

    #[test]
    fn every_known_mistake_shows_in_its_example_and_springs_a_trap() {
        for &kind in KINDS {
            for_kind!(kind, P => for mistake in P::MISTAKES {
                let wrong = wrong_answers(kind, mistake, mistake.example);
                let answer = *wrong.first().expect(mistake.id) as i64;
                let found = explain(mistake.example, mistake.part, answer, &mut Effort::default());
                assert!(found.unwrap().mistakes.contains(&mistake.describe()), "{}", mistake.id);

                let mut traps = Suite::new(kind, mistake.part, false).cases(0, 0);
                let is_caught = traps.any(|trap| !wrong_answers(kind, mistake, &trap.input).is_empty());
                assert!(is_caught, "no trap catches {}", mistake.id);
            });
        }
    }
}
