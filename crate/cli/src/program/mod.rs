//! Somebody else's program, run on one input at a time under a time limit.

mod process;
mod scratch;

use crate::report::Failure;
use gridyard_engine::Error;
use gridyard_engine::unstable::Ending;
use process::Termination;
use scratch::Scratch;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const PLACEHOLDER: &str = "{}";

pub(crate) struct Program {
    command: Vec<OsString>,
    scratch: Scratch,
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
        Ok(Self {
            command: command.into(),
            scratch: Scratch::new(file_name)?,
            limit,
            is_interrupted,
        })
    }

    pub(crate) fn run(&self, input: &str) -> Result<Ending, Failure> {
        let unable = |error| {
            let error = Error::new(format!("cannot run {}: {error}", self.command[0].display()));
            error.with_hint("put the command after `--`, as you would type it")
        };
        let mut command = self.prepare(input).map_err(unable)?;
        match process::run(&mut command, self.limit, &self.is_interrupted).map_err(unable)? {
            Termination::Interrupted => Err(Error::new("the check was interrupted").into()),
            Termination::TimedOut => Ok(Ending::TimedOut),
            Termination::Exited { status, output, errors } => {
                let output = self.scratch.anonymise(&output);
                Ok(match status.success() {
                    true => Ending::Finished { output },
                    false => Ending::Crashed { status: status.to_string(), output, errors },
                })
            }
        }
    }

    fn prepare(&self, input: &str) -> std::io::Result<Command> {
        let path = self.scratch.set(input)?;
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
        if let Some(folder) = self.scratch.working_folder() {
            command.current_dir(folder);
        }
        Ok(command)
    }
}
