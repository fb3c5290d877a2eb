//! Somebody else's program, run on one input at a time under a time limit.

mod process;
mod stage;

use crate::report::Failure;
use gridyard_engine::Error;
use gridyard_engine::debug::{Case, Printed, read_answer};
use process::Ending;
use stage::Stage;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const PLACEHOLDER: &str = "{}";

/// What came of one run.
#[derive(Clone)]
pub(crate) enum Response {
    Answer(Printed),
    /// The likeliest number is wrong, but the right one was printed too.
    Unclear(Printed),
    /// With the last lines of its output.
    NoAnswer(String),
    /// With how it ended, and the last lines of its errors.
    Crash(String),
    Hang,
}

pub(crate) struct Program {
    command: Vec<OsString>,
    stage: Stage,
    limit: Duration,
    is_interrupted: Arc<AtomicBool>,
}

impl Program {
    /// `command` is not empty. With a `file_name`, the program finds its input under that name.
    pub(crate) fn new(
        command: &[OsString],
        file_name: Option<&Path>,
        limit: Duration,
    ) -> Result<Self, Failure> {
        // The program has a process group of its own, which Ctrl-C does not reach.
        let is_interrupted = Arc::<AtomicBool>::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        Ok(Self { command: command.into(), stage: Stage::new(file_name)?, limit, is_interrupted })
    }

    pub(crate) fn run(&self, case: &Case, part: u8) -> Result<Response, Failure> {
        let unable = |error| {
            let error = Error::new(format!("cannot run {}: {error}", self.command[0].display()));
            error.with_hint("put the command after `--`, as you would type it")
        };
        let mut command = self.prepare(&case.input).map_err(unable)?;
        let ending =
            process::run(&mut command, self.limit, &self.is_interrupted).map_err(unable)?;
        Ok(match ending {
            Ending::Interrupted => return Err(Error::new("the check was interrupted").into()),
            Ending::TimedOut => Response::Hang,
            Ending::Exited { status, output, errors } => {
                // A program may well print this part's answer, and then fail on the other.
                match read_answer(&self.stage.anonymise(&output), part, case.expected) {
                    Some(printed) if status.success() && printed.is_doubtful => {
                        Response::Unclear(printed)
                    }
                    Some(printed) if status.success() || printed.value == case.expected as i64 => {
                        Response::Answer(printed)
                    }
                    _ if status.success() => Response::NoAnswer(last_lines(&output)),
                    _ => {
                        Response::Crash(format!("{status}\n{}", last_lines(&errors)).trim().into())
                    }
                }
            }
        })
    }

    fn prepare(&self, input: &str) -> std::io::Result<Command> {
        let path = self.stage.set(input)?;
        let has_placeholder = |word: &&str| word.contains(PLACEHOLDER);
        let mut command = Command::new(&self.command[0]);
        let mut is_named = false;
        for word in &self.command[1..] {
            let filled = word.to_str().filter(has_placeholder);
            is_named |= filled.is_some();
            command.arg(filled.map_or(word.clone(), |it| {
                it.replace(PLACEHOLDER, &path.to_string_lossy()).into()
            }));
        }
        command.stdin(if is_named { Stdio::null() } else { File::open(path)?.into() });
        if let Some(folder) = self.stage.working_folder() {
            command.current_dir(folder);
        }
        Ok(command)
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
