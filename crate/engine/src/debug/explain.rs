//! Judges an answer without giving the right one away, and names the mistakes that lead to it.

use super::mistakes::{self, Mistake, Trial};
use super::subject::Subject;
use crate::answer::Status;
use crate::error::Error;
use crate::search::Effort;
use serde::Serialize;
use std::cmp::Ordering;

/// How an answer stands to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    TooHigh,
    TooLow,
}

/// What can be said of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Explanation {
    pub verdict: Verdict,
    /// Each known mistake that gives exactly this wrong answer.
    pub mistakes: Vec<Mistake>,
    pub notes: Vec<String>,
}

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
    let (subject, mut notes) = Subject::read(text).map_err(|error| (error, None))?;
    subject.require(part).map_err(|error| (error, None))?;
    let right = subject.answer(part, effort).map_err(|(status, reason)| {
        let (lack, hint) = match status {
            Status::GaveUp => ("has no known answer", "try a smaller input"),
            _ => ("has no answer", "check that the input is whole, and the part is the right one"),
        };
        let message = format!("part {part} {lack}: {}", reason.trim_end_matches('.'));
        (Error::new(message).with_hint(hint), Some(status))
    })?;
    let verdict = match answer.cmp(&(right as i64)) {
        Ordering::Equal => {
            return Ok(Explanation { verdict: Verdict::Right, mistakes: Vec::new(), notes });
        }
        Ordering::Greater => Verdict::TooHigh,
        Ordering::Less => Verdict::TooLow,
    };

    let mut found = Vec::new();
    if let Ok(answer) = u64::try_from(answer) {
        for (mistake, trial) in mistakes::try_all(&subject, part, answer, effort) {
            match trial {
                Trial::Gives => found.push(mistake),
                Trial::Differs => {}
                Trial::TooSlow => {
                    notes.push(format!("One mistake took too long to try: {}.", mistake.title));
                }
            }
        }
        // The elevator's other part would take a second search, perhaps a long one.
        let is_cheap = !matches!(subject, Subject::Elevator(_));
        let other = 3 - part;
        if is_cheap && subject.require(other).is_ok() && subject.answer(other, effort) == Ok(answer)
        {
            notes.push(format!("This number belongs to part {other}, not part {part}."));
        }
    }
    if found.is_empty() {
        notes.push(
            "No known mistake gives this number. Compare your output to find the step.".into(),
        );
    }
    Ok(Explanation { verdict, mistakes: found, notes })
}
