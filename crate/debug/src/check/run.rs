//! One run of a program: what a driver saw of it, and what that amounts to.

use crate::given::Given;
use serde::Serialize;
use std::time::Duration;

/// Lines that are shown of what a program printed, and characters of each.
const LINES: usize = 15;
const COLUMNS: usize = 200;

/// What a driver saw.
#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// Standard output and standard error. A long one may lack repeats from its middle.
    pub output: String,
    pub errors: String,
    /// `None` if the driver cannot tell.
    pub has_read_input: Option<bool>,
    /// Which of the settings' `own_inputs` it would have read, had it not been under test.
    pub own_input: Option<usize>,
    /// The checker has no clock of its own.
    pub elapsed: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// With how it ended: `exit status: 1`.
    Crashed(String),
    /// It used up a stack or a memory that is smaller than a terminal's.
    Exhausted(String),
    /// It needs something that the driver does not have.
    Unsupported(String),
    /// The driver stopped it, since the request said that it had answered.
    Answered,
    TimedOut,
    /// The user stopped the whole check.
    Interrupted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PrintStream"))]
#[serde(rename_all = "camelCase")]
pub enum Stream {
    Output,
    Errors,
}

/// A printed answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PrintedAnswer"))]
pub struct Answer {
    pub value: Given,
    pub line: String,
    #[cfg_attr(feature = "typescript", tsify(type = "PrintStream"))]
    pub stream: Stream,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CheckResponse"))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Response {
    Answer(#[cfg_attr(feature = "typescript", tsify(type = "PrintedAnswer"))] Answer),
    /// With the last lines of its output.
    NoAnswer(String),
    /// With how it ended, and the last lines of its errors.
    Crash(String),
    Hang,
    /// The driver could not run it to the end, which says nothing of the program.
    Unsupported(String),
}

impl Run {
    pub(super) fn printed_to(&self, stream: Stream) -> &str {
        match stream {
            Stream::Output => &self.output,
            Stream::Errors => &self.errors,
        }
    }

    /// What a run with no answer amounts to. With `is_light`, no sound program would need much room.
    pub(super) fn failure(&self, is_light: bool) -> Response {
        match &self.ending {
            Ending::Finished | Ending::Answered => Response::NoAnswer(last_lines(&self.output)),
            Ending::Crashed(status) => {
                let said = if self.errors.trim().is_empty() { &self.output } else { &self.errors };
                Response::Crash(format!("{status}\n{}", last_lines(said)).trim().into())
            }
            Ending::Exhausted(cause) if is_light => Response::Crash(cause.clone()),
            Ending::Exhausted(cause) | Ending::Unsupported(cause) => {
                Response::Unsupported(cause.clone())
            }
            Ending::TimedOut | Ending::Interrupted => Response::Hang,
        }
    }
}

impl Answer {
    /// A long line keeps its end, where an answer mostly is.
    pub(super) fn new(value: Given, line: &str, stream: Stream) -> Self {
        let excess = line.chars().count().saturating_sub(COLUMNS);
        Self { value, line: shown(line.chars().skip(excess)), stream }
    }
}

impl Response {
    pub fn answer(&self) -> Option<&Given> {
        match self {
            Self::Answer(answer) => Some(&answer.value),
            _ => None,
        }
    }
}

fn last_lines(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let last = lines[lines.len().saturating_sub(LINES)..].iter();
    last.map(|line| shown(line.chars())).collect::<Vec<String>>().join("\n")
}

/// With nothing that a terminal would act on.
fn shown(line: impl Iterator<Item = char>) -> String {
    line.filter(|it| *it == '\t' || !it.is_control()).take(COLUMNS).collect()
}
