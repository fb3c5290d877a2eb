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
