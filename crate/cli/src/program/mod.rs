//! Somebody else's program, run on one input at a time under a time limit.

mod cleanup;
mod copy;
mod handover;
mod process;
mod project;
mod ways;

pub(crate) use project::{InputFile, Project};
pub(crate) use ways::{Way, ways_to_try};

use crate::report::Failure;
use copy::ProjectCopy;
use gridyard_engine::Error;
use gridyard_engine::unstable::check::{Request, Run};
use handover::Handover;
use project::located;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use ways::{PLACEHOLDER, has_placeholder};

pub(crate) struct Program<'a> {
    command: &'a [OsString],
    project: &'a Project,
    ways: &'a [Way],
    copy: ProjectCopy,
    /// The way of the last run, whose files must be put back before another is tried.
    last_way: Option<usize>,
    limit: Duration,
    is_interrupted: Arc<AtomicBool>,
}

impl<'a> Program<'a> {
    /// `command` is not empty.
    pub(crate) fn new(
        command: &'a [OsString],
        project: &'a Project,
        ways: &'a [Way],
        limit: Duration,
    ) -> Result<Self, Failure> {
        let is_interrupted = cleanup::prepare()?;
        let replaced: Vec<&Path> =
            ways.iter().flat_map(|way| &way.files).map(PathBuf::as_path).collect();
        let copy = ProjectCopy::of(project, &replaced).map_err(|error| {
            Error::new(format!("cannot make a temporary copy of your folder: {error}"))
        })?;
        Ok(Self { command, project, ways, copy, last_way: None, limit, is_interrupted })
    }

    pub(crate) fn run(&mut self, request: &Request) -> Result<Run, Failure> {
        let name = self.command[0].to_string_lossy().replace(char::is_control, "?");
        let unable = |error: io::Error| {
            Error::new(format!("cannot run {name}: {error}"))
                .with_hint("put the command after `--`, as you would type it")
        };
        let (mut command, handover) = self.prepare(request).map_err(unable)?;
        let files_before = self.nearby_files();
        let anonymous = |text: String| self.copy.anonymise(&text);
        let is_answered =
            |output, errors| request.is_answered_by(anonymous(output), anonymous(errors));
        let run = process::run(&mut command, self.limit, &self.is_interrupted, is_answered)
            .map_err(unable)?;
        // A cached result would be given as the answer to the next input.
        for file in self.nearby_files().difference(&files_before) {
            let _ = fs::remove_file(file);
        }
        let has_read_input =
            if has_placeholder(self.command) { Some(true) } else { handover.was_read() };
        Ok(Run {
            output: anonymous(run.output),
            errors: anonymous(run.errors),
            has_read_input,
            ..run
        })
    }

    fn prepare(&mut self, request: &Request) -> io::Result<(Command, Handover)> {
        self.restore_files_unless(request.way);
        let way = &self.ways[request.way];
        let places = way.files.iter().map(|file| self.copy.place_of(file));
        let handover = Handover::write(places.collect(), self.copy.spare_file(), &request.input)?;
        let input = handover.path();
        let folder = self.copy.place_of(&self.project.working_folder);
        let mut command = Command::new(self.executable());
        command.args(self.command[1..].iter().map(|word| self.argument(word, input)));
        command.args(way.adds_argument.then_some(input));
        let has_path = way.adds_argument || has_placeholder(self.command);
        command.stdin(if has_path { Stdio::null() } else { handover.standard_input()? });
        // Python would hold back an answer for as long as it goes on working.
        command.env("PYTHONUNBUFFERED", "1").env("PWD", &folder).current_dir(&folder);
        Ok((command, handover))
    }

    /// The files in the copy that are in the working folder, or beside the program or an input.
    fn nearby_files(&self) -> HashSet<PathBuf> {
        let inputs = self.ways.iter().flat_map(|way| &way.files);
        let beside = inputs.chain(self.project.named_files.first()).filter_map(|it| it.parent());
        let folders: HashSet<&Path> = beside.chain([&*self.project.working_folder]).collect();
        folders.into_iter().flat_map(|folder| self.copy.files_in(folder)).collect()
    }

    fn restore_files_unless(&mut self, way: usize) {
        let last = self.last_way.replace(way).filter(|&last| last != way);
        for file in last.iter().flat_map(|&last| &self.ways[last].files) {
            let place = self.copy.place_of(file);
            let _ = fs::remove_file(&place).and_then(|()| fs::copy(file, &place));
        }
    }

    /// Looked up as a shell would, so that `npx` finds `npx.cmd` on Windows.
    fn executable(&self) -> PathBuf {
        let word = &self.command[0];
        let found = which::which(word).unwrap_or_else(|_| word.into());
        let is_path = Path::new(word).components().count() > 1;
        self.in_copy(&found).filter(|_| is_path).unwrap_or(found)
    }

    fn argument(&self, word: &OsStr, input: &Path) -> OsString {
        match word.to_str().filter(|word| word.contains(PLACEHOLDER)) {
            Some(word) => word.replace(PLACEHOLDER, &input.to_string_lossy()).into(),
            None => self.moved(word.as_ref()).map_or(word.into(), Into::into),
        }
    }

    /// Where an absolute path to the program or to an input must lead instead. A relative one
    /// already leads into the copy, and any other is the user's own choice.
    fn moved(&self, path: &Path) -> Option<PathBuf> {
        let original = located(path).filter(|_| path.is_absolute())?;
        let is_input = self.ways.iter().any(|way| way.files.contains(&original));
        (is_input || self.project.named_files.first() == Some(&original))
            .then(|| self.copy.place_of(&original))
    }

    fn in_copy(&self, path: &Path) -> Option<PathBuf> {
        let original = located(path).filter(|path| self.project.contains(path))?;
        Some(self.copy.place_of(&original)).filter(|place| place.exists())
    }
}
