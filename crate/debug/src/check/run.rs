//! One run of a program: what a driver saw of it, and what that amounts to.

use super::output::{Printed, read_answer};
use std::time::Duration;

/// What a driver saw.
pub struct Run {
    pub ending: Ending,
    /// The time since the run before ended. The checker has no clock of its own.
    pub elapsed: Duration,
}

pub enum Ending {
    Finished {
        output: String,
    },
    /// `status` says how it ended: `exit status: 1`.
    Crashed {
        status: String,
        output: String,
        errors: String,
    },
    TimedOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub(super) fn of(ending: &Ending, part: u8, expected: u64) -> Self {
        match ending {
            Ending::TimedOut => Self::Hang,
            Ending::Finished { output } => match read_answer(output, part, expected) {
                Some(printed) if printed.is_doubtful => Self::Unclear(printed),
                Some(printed) => Self::Answer(printed),
                None => Self::NoAnswer(last_lines(output)),
            },
            // A program may well print this part's answer, and then fail on the other.
            Ending::Crashed { status, output, errors } => match read_answer(output, part, expected)
            {
                Some(printed) if printed.value == expected as i64 => Self::Answer(printed),
                _ => Self::Crash(format!("{status}\n{}", last_lines(errors)).trim().into()),
            },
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

/// With nothing that a terminal would act on.
fn last_lines(text: &str) -> String {
    const LINES: usize = 15;
    const COLUMNS: usize = 200;
    let lines: Vec<&str> = text.lines().collect();
    let shown = |line: &&str| line.chars().filter(|it| !it.is_control()).take(COLUMNS).collect();
    lines[lines.len().saturating_sub(LINES)..].iter().map(shown).collect::<Vec<String>>().join("\n")
}
