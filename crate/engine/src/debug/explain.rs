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
