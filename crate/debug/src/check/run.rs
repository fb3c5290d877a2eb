//! One run of a program: what a driver saw of it, and what that amounts to.

use super::output::{Printed, read_answer};
use serde::Serialize;
use std::time::Duration;

/// What a driver saw.
pub struct Run {
    pub ending: Ending,
    /// Standard output and standard error, or their ends.
    pub output: String,
    pub errors: String,
    /// `None` if the driver cannot tell.
    pub has_read_input: Option<bool>,
    /// The checker has no clock of its own.
    pub elapsed: Duration,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// With how it ended: `exit status: 1`.
    Crashed(String),
    /// The driver stopped it: its time was up, or it had already printed the right answer.
    Stopped,
    /// The user stopped the whole check.
    Interrupted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CheckResponse"))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Response {
    Answer(Printed),
    /// The likeliest number is wrong, but the right one was printed too.
    Unclear(Printed),
    /// With the last lines of its output.
    NoAnswer(String),
    /// With how it ended, and the last lines of its errors.
    Crash(String),
    Hang,
}

impl Response {
    pub(super) fn of(run: &Run, part: u8, expected: u64) -> Self {
        let printed = likeliest(run, part, expected);
        match (&run.ending, printed) {
            // A program may well print this part's answer, and then fail or linger over the other.
            (_, Some(printed)) if printed.value == expected as i64 => Self::Answer(printed),
            (Ending::Finished, Some(printed)) if printed.is_doubtful => Self::Unclear(printed),
            (Ending::Finished, Some(printed)) => Self::Answer(printed),
            (Ending::Finished, None) => Self::NoAnswer(last_lines(&run.output)),
            (_, Some(printed)) if printed.is_stated_for_part && !printed.is_doubtful => {
                Self::Answer(printed)
            }
            (Ending::Crashed(status), _) => {
                let said = if run.errors.trim().is_empty() { &run.output } else { &run.errors };
                Self::Crash(format!("{status}\n{}", last_lines(said)).trim().into())
            }
            (Ending::Stopped | Ending::Interrupted, _) => Self::Hang,
        }
    }

    /// The number that the program gave beyond doubt.
    pub fn answer(&self) -> Option<i64> {
        match self {
            Self::Answer(printed) => Some(printed.value),
            _ => None,
        }
    }
}

/// The answer on either stream. A stack trace is full of numbers, so after a crash only one that
/// is stated as the answer counts there, and none in a quoted line of code or a failed assertion.
fn likeliest(run: &Run, part: u8, expected: u64) -> Option<Printed> {
    let logged = if matches!(run.ending, Ending::Crashed(_)) {
        let is_code = |line: &&str| {
            line.starts_with([' ', '\t']) || line.contains("==") || line.contains("ssert")
        };
        let said: Vec<&str> = run.errors.lines().filter(|line| !is_code(line)).collect();
        read_answer(&said.join("\n"), part, expected).filter(|it| it.is_stated_for_part)
    } else {
        read_answer(&run.errors, part, expected)
    };
    let logged =
        logged.map(|it| Printed { source: format!("{}, on standard error", it.source), ..it });
    let rank = |it: &Printed| (it.value == expected as i64, it.is_doubtful, it.is_stated_for_part);
    let found = [logged, read_answer(&run.output, part, expected)];
    let best = found.iter().flatten().max_by_key(|it| rank(it))?;
    // A number in one stream does not overrule the answer that the other states.
    Some(match found.iter().flatten().find(|it| it.is_stated_for_part && it.value != best.value) {
        Some(stated) if !best.is_stated_for_part => Printed { is_doubtful: true, ..stated.clone() },
        _ => best.clone(),
    })
}

/// With nothing that a terminal would act on.
fn last_lines(text: &str) -> String {
    const LINES: usize = 15;
    const COLUMNS: usize = 200;
    let lines: Vec<&str> = text.lines().collect();
    let shown = |line: &&str| line.chars().filter(|it| !it.is_control()).take(COLUMNS).collect();
    lines[lines.len().saturating_sub(LINES)..].iter().map(shown).collect::<Vec<String>>().join("\n")
}
