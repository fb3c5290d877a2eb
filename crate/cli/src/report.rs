//! Results and failures, printed for people or as JSON, and the exit code of each.

use gridyard_engine::printable_text;
use gridyard_engine::{Error, Status};
use serde::Serialize;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

#[derive(Clone, Copy)]
pub(crate) enum Exit {
    Success = 0,
    Difference = 1,
    BadInput = 2,
    GaveUp = 3,
}

impl Exit {
    pub(crate) fn after(statuses: &[Option<Status>]) -> Self {
        if statuses.contains(&Some(Status::GaveUp)) { Self::GaveUp } else { Self::Success }
    }
}

pub(crate) type Outcome = Result<Exit, Failure>;

pub(crate) enum Failure {
    /// With the error as people read it, which quotes the text that it points into.
    Refused(Box<Error>, String),
    Output(io::Error),
}

impl Failure {
    pub(crate) fn within(text: &str, error: Error) -> Self {
        let rendered = error.render(text);
        Self::Refused(Box::new(error), rendered)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::within("", error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) struct Report {
    pub(crate) is_json: bool,
}

impl Report {
    pub(crate) fn new(is_json: bool) -> Self {
        Self { is_json }
    }

    /// Prints `record` as JSON, or else `prose`.
    pub(crate) fn print(&self, record: &impl Serialize, prose: &str) -> io::Result<()> {
        let json = self.is_json.then(|| serde_json::to_string(record)).transpose()?;
        let text = json.unwrap_or_else(|| printable_text(prose));
        unless_closed(writeln!(io::stdout(), "{text}"))
    }

    /// Notes go to standard error, so that standard output stays fit for a pipe.
    pub(crate) fn notes(&self, notes: &[String]) {
        if !self.is_json {
            notes.iter().for_each(|note| tell(&format!("note: {note}")));
        }
    }

    pub(crate) fn finish(&self, outcome: Outcome) -> ExitCode {
        let exit = match outcome {
            Ok(exit) => exit,
            Err(Failure::Output(error)) => {
                tell(&format!("error: cannot write the output: {error}"));
                Exit::BadInput
            }
            Err(Failure::Refused(error, rendered)) => {
                if !self.is_json || self.print(&serde_json::json!({ "error": error }), "").is_err()
                {
                    tell(&rendered);
                }
                Exit::BadInput
            }
        };
        ExitCode::from(exit as u8)
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable_text(line));
}

/// A closed pipe is no failure, and leaves the exit code alone: the reader, `head` perhaps, has
/// all that it wants.
pub(crate) fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// A status as people read it.
pub(crate) fn in_words(status: Status) -> &'static str {
    match status {
        Status::Solved => "solved",
        Status::Impossible => "impossible",
        Status::GaveUp => "gave up",
        Status::NotApplicable => "not applicable",
    }
}
