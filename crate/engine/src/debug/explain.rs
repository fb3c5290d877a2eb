use crate::input::Input;
use crate::registry::{Kind, for_kind};
use gridyard_core::answer::Status;
use gridyard_core::error::Error;
use gridyard_core::puzzle::read;
use gridyard_core::search::Effort;
use gridyard_debug::Debuggable;
use gridyard_debug::explain::{self, Explanation};
use gridyard_debug::mistakes::Mistake;

pub fn known_mistakes(puzzle: Kind) -> Vec<Mistake> {
    for_kind!(puzzle, P => P::MISTAKES.iter().map(|it| it.describe()).collect())
}

impl Input<'_> {
    /// Judges `answer`, as somebody typed it, to one part. A part with no known answer is an error,
    /// with its status beside it.
    ///
    /// ```
    /// use gridyard_engine::debug::Verdict;
    /// use gridyard_engine::{Effort, Input};
    ///
    /// let input = Input::from("#@OO.#\n\n><\n");
    /// let explanation = input.explain(1, "5", &mut Effort::default()).unwrap();
    /// assert_eq!(explanation.verdict, Verdict::TooLow);
    /// assert_eq!(explanation.mistakes[0].id, "one-box-only");
    /// ```
    pub fn explain(
        self,
        part: u8,
        answer: &str,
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
    use crate::debug::checker_suite;
    use crate::registry::KINDS;
    use gridyard_core::answer::Value;
    use gridyard_debug::mistakes::{KnownMistake, Trial};

    /// The answers that a mistake gives in place of the right answer.
    fn wrong_answers<P: Debuggable>(
        kind: Kind,
        mistake: &KnownMistake<P>,
        text: &str,
    ) -> Vec<Value> {
        let (input, _) = read::<P>(kind.reader(), text).unwrap();
        let (part, effort) = (mistake.part, &mut Effort::default());
        let right = input.answer(part, effort).unwrap();
        let answer = &right.number().map_or(right.clone(), |it| Value::Number(2 * it));
        let run =
            |variant| (mistake.run)(&input, &mut Trial { part, variant, answer, effort }).ok();
        (0..mistake.variants).filter_map(run).filter(|answer| *answer != right).collect()
    }

    #[test]
    fn every_known_mistake_shows_in_its_example_and_springs_a_trap() {
        for &kind in KINDS {
            for_kind!(kind, P => for mistake in P::MISTAKES {
                let wrong = wrong_answers(kind, mistake, mistake.example);
                let answer = wrong.first().expect(mistake.id).to_string();
                let found = Input { text: mistake.example, puzzle: Some(kind) }.explain(mistake.part, &answer, &mut Effort::default());
                assert!(found.unwrap().mistakes.contains(&mistake.describe()), "{}", mistake.id);

                let mut traps = checker_suite(kind, mistake.part, false).unwrap().generate(0, 0);
                let is_caught = traps.any(|trap| !wrong_answers(kind, mistake, &trap.input).is_empty());
                assert!(is_caught, "no trap catches {}", mistake.id);
            });
        }
    }
}
