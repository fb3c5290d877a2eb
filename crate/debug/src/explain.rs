//! Judges an answer without giving the right one away, and names the mistakes that lead to it.

use crate::check::Form;
use crate::given::Given;
use crate::mistakes::{KnownMistake, Mistake, OTHER_PART};
use gridyard_core::answer::{Answer, Status, Value};
use gridyard_core::error::Error;
use gridyard_core::puzzle::{Puzzle, require_part};
use gridyard_core::search::Effort;
use serde::Serialize;

/// How an answer stands to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    TooHigh,
    TooLow,
    /// A text, which is neither high nor low.
    Wrong,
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

/// Judges the answer that was `typed` to one part of an input that was read with these `notes`. A part with no known
/// answer is an error, with its status beside it.
pub fn explain<P: Puzzle>(
    (input, notes): (P, Vec<String>),
    known: &[KnownMistake<P>],
    part: u8,
    typed: &str,
    effort: &mut Effort,
) -> Result<Explanation, (Error, Option<Status>)> {
    require_part(&input, part).map_err(|error| (error, None))?;
    let right = input.answer(part, effort);
    let mistakes: Vec<Mistake> = known.iter().map(KnownMistake::describe).collect();
    let gives =
        &mut |index: usize, answer: &Value| known[index].gives(&input, part, answer, effort);
    judge(typed, right, part, notes, &mistakes, gives)
}

/// The rest of [`explain`], which is compiled once for all puzzles. `gives` tries one of `mistakes`.
fn judge(
    typed: &str,
    right: Answer,
    part: u8,
    mut notes: Vec<String>,
    mistakes: &[Mistake],
    gives: &mut dyn FnMut(usize, &Value) -> Option<bool>,
) -> Result<Explanation, (Error, Option<Status>)> {
    let right = right.map_err(|(status, reason)| {
        let (lack, hint) = match status {
            Status::GaveUp => ("has no known answer", "try a smaller input"),
            _ => ("has no answer", "check that the input is whole, and the part is the right one"),
        };
        let message = format!("part {part} {lack}: {}", reason.trim_end_matches('.'));
        (Error::new(message).with_hint(hint), Some(status))
    })?;
    let answer = read_typed(typed, &right).map_err(|error| (error, None))?;
    let verdict = match (&answer, &right) {
        _ if answer == right => {
            return Ok(Explanation { verdict: Verdict::Right, mistakes: Vec::new(), notes });
        }
        (&Given::Number(given), &Value::Number(right)) if given > right as i64 => Verdict::TooHigh,
        (Given::Number(_), _) => Verdict::TooLow,
        (Given::Text(_), _) => Verdict::Wrong,
    };

    let mut found = Vec::new();
    if let Some(answer) = &answer.value() {
        for (index, &mistake) in mistakes.iter().enumerate() {
            match gives(index, answer) {
                Some(true) => found.push(mistake),
                Some(false) => {}
                None => notes.push(format!("One mistake took too long to try: {}.", mistake.title)),
            }
        }
    }
    if found.iter().any(|mistake| mistake.id == OTHER_PART) {
        notes.push(format!("This answer belongs to part {}, not part {part}.", 3 - part));
    }
    if found.len() > 1 {
        notes.push(
            "Several known mistakes give this answer, and it alone cannot tell which is yours, if \
            any. Test your program to find out: `gridyard check` runs inputs that tell them apart."
                .into(),
        );
    } else if found.is_empty() {
        notes.push(
            "No known mistake gives this answer. Test your program instead: `gridyard check` \
            finds a small input that it gets wrong."
                .into(),
        );
    }
    Ok(Explanation { verdict, mistakes: found, notes })
}

fn read_typed(text: &str, right: &Value) -> Result<Given, Error> {
    let (given, wanted) = match right {
        Value::Number(_) => (
            whole_number(text).map(Given::Number),
            "give one whole number of up to 18 digits, such as 1430 or 1,430",
        ),
        Value::Text(_) => (Form::Text.read(text), "give the answer that your program printed"),
    };
    given.ok_or_else(|| Error::new(wanted))
}

/// As a program prints it: `1430`, `1,430` or `1430.0`.
fn whole_number(text: &str) -> Option<i64> {
    let is_separator = |sign: char| matches!(sign, ',' | '_') || sign.is_whitespace();
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
    let mut groups = whole.trim_start_matches(['-', '+']).split(is_separator);
    let first = groups.next().unwrap_or_default();
    // `24,93` is two answers, and `1.000` may be a thousand.
    let is_whole = groups.all(|group| group.len() == 3 && (1..=3).contains(&first.len()))
        && matches!(fraction, "0" | "00");
    whole.replace(is_separator, "").parse().ok().filter(|_| is_whole)
}
