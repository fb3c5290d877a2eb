//! Somebody else's program, run on one input at a time under a time limit.

mod cleanup;
mod copy;
mod folders;
mod handover;
mod places;
mod process;
mod project;
mod snapshot;
mod tools;
mod transcript;
mod ways;

pub(crate) use process::Printed;
pub(crate) use project::{InputFile, Project};
pub(crate) use ways::{WayIn, ways_to_try};

use crate::report::Failure;
use copy::ProjectCopy;
use gridyard_engine::Error;
use gridyard_engine::debug::check::{Ending, Request, Run};
use handover::Handover;
use project::located;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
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
    ways: &'a [WayIn],
    copy: ProjectCopy<'a>,
    executable: PathBuf,
    /// The variables that would otherwise lead to the user's folders.
    environment: Vec<(OsString, OsString)>,
    files_read: Vec<&'a Path>,
    /// For each way, where the program was seen to read its input.
    sources: Vec<Option<String>>,
    /// For each way, by the input.
    printed: Vec<HashMap<String, Printed>>,
    is_built_by_command: bool,
    is_interrupted: Arc<AtomicBool>,
}

impl<'a> Program<'a> {
    /// `command` is not empty.
    pub(crate) fn new(
        command: &'a [OsString],
        project: &'a Project,
        ways: &'a [WayIn],
    ) -> Result<Self, Failure> {
        let is_interrupted = cleanup::prepare()?;
        // Looked up as a shell would, so that `npx` finds `npx.cmd` on Windows.
        let found = which::which(&command[0]).unwrap_or_else(|_| command[0].clone().into());
        let (variables, build_folders): (Vec<_>, Vec<_>) = tools::cargo_folders(
            project.nearest_own_file("Cargo.toml"),
            &project.working_folder,
            command,
        )
        .into_iter()
        .unzip();
        let copy =
            ProjectCopy::of(project, command, &found, &build_folders).map_err(cannot_copy)?;
        let is_built_by_command = found.file_stem().is_some_and(|name| name == "cargo");
        let places = &copy.places;
        let is_path = Path::new(&command[0]).components().count() > 1;
        let original = located(&found)
            .filter(|it| is_path && project.contains(it) || places.redirects(&found).is_some());
        let executable = original.map_or(found, |it| places.of(&it));
        let inherited = std::env::vars_os().map(|(name, value)| (name, places.redirect(&value)));
        let builds = variables.into_iter().zip(build_folders.iter().map(|it| places.of(it)));
        let scratch = ["TMPDIR", "TEMP", "TMP"].map(|name| (name, places.scratch_folder()));
        let own = builds.chain(scratch).map(|(name, folder)| (name.into(), folder.into()));
        let environment = inherited.chain(own).collect();
        let files_read = Vec::new();
        Ok(Self {
            command,
            project,
            ways,
            copy,
            executable,
            environment,
            files_read,
            sources: vec![None; ways.len()],
            printed: vec![HashMap::new(); ways.len()],
            is_built_by_command,
            is_interrupted,
        })
    }

    /// A run that fails is repeated with more of the project, while any is left out.
    pub(crate) fn run(&mut self, request: &Request, limit: Duration) -> Result<Run, Failure> {
        loop {
            self.copy.reset().map_err(cannot_copy)?;
            let run = self.run_once(request, limit)?;
            let has_failed = match run.ending {
                Ending::Crashed(_) => true,
                Ending::Finished => !run.output.contains(|it: char| it.is_ascii_digit()),
                _ => false,
            };
            if !has_failed {
                return Ok(run);
            }
            self.copy.reset().map_err(cannot_copy)?;
            if !self.copy.add_more().map_err(cannot_copy)? {
                return self.missed_by(&run).map_or(Ok(run), |error| Err(error.into()));
            }
        }
    }

    /// The user's files that held the test input in the last run, and that the program read. None
    /// where the file system does not record reads.
    pub(crate) fn files_read(&self) -> &[&'a Path] {
        &self.files_read
    }

    /// Where a program that is given its input in this way reads it from, if it was seen to.
    pub(crate) fn describe_way(&self, way: usize) -> Option<String> {
        self.sources[way].clone()
    }

    /// What it printed for each input that it was given in this way.
    pub(crate) fn printed(&self, way: usize) -> &HashMap<String, Printed> {
        &self.printed[way]
    }

    /// A build may read the input too, if that is compiled in.
    pub(crate) fn is_built_by_command(&self) -> bool {
        self.is_built_by_command
    }

    /// What was too large to copy, as the user would type it. It may be why a file is not found.
    pub(crate) fn left_out(&self) -> Vec<String> {
        self.copy.left_out().map(|path| self.project.name_of(path)).collect()
    }

    /// The refusal, if the run says that it cannot find something that was left out.
    fn missed_by(&self, run: &Run) -> Option<Error> {
        let is_complaint = |line: &&str| {
            let line = line.to_lowercase();
            ["no such file", "not found", "cannot find"].iter().any(|words| line.contains(words))
        };
        let complaints: Vec<&str> =
            run.errors.lines().chain(run.output.lines()).filter(is_complaint).collect();
        let words = || complaints.iter().flat_map(|it| it.split(['\'', '"', '`', ' ', ':']));
        let missed = self.copy.left_out().find(|path| {
            let name = self.project.name_of(path);
            words().any(|word| {
                Path::new(word.trim_start_matches("./")).starts_with(&name)
                    || Path::new(word).starts_with(path)
            })
        })?;
        let error = Error::new(format!(
            "cannot test your program: it needs {}, which is too large for the temporary copy that it runs in",
            self.project.name_of(missed)
        ));
        Some(error.with_hint(
            "move what it needs to a smaller folder, or have it open that by an absolute path",
        ))
    }

    fn run_once(&mut self, request: &Request, limit: Duration) -> Result<Run, Failure> {
        let name = self.command[0].to_string_lossy().replace(char::is_control, "?");
        let unable = |error: io::Error| {
            Error::new(format!("cannot run {name}: {error}"))
                .with_hint("put the command after `--`, as you would type it")
        };
        let (mut command, handover) = self.prepare(request).map_err(unable)?;
        let anonymous = |text: String| self.copy.places.anonymise(&text);
        let is_answered =
            |output, errors| request.is_answered_by(anonymous(output), anonymous(errors));
        let (run, printed) =
            process::run(&mut command, limit, &self.is_interrupted, is_answered).map_err(unable)?;
        self.printed[request.way].insert(request.input.clone(), printed);
        let files = self.ways[request.way].files.iter().zip(handover.reads());
        self.files_read = files.filter_map(|(file, is_read)| is_read.then_some(&**file)).collect();
        let has_read_input = handover.was_read().or(has_placeholder(self.command).then_some(true));
        let source = match self.files_read.first() {
            Some(file) => self.project.name_of(file),
            None if has_placeholder(self.command) => "the path at {}".into(),
            None if self.ways[request.way].adds_argument => {
                "a path, added as its last argument".into()
            }
            None => "standard input".into(),
        };
        if has_read_input == Some(true) {
            self.sources[request.way] = Some(source);
        }
        Ok(Run {
            output: anonymous(run.output),
            errors: anonymous(run.errors),
            has_read_input,
            ..run
        })
    }

    fn prepare(&self, request: &Request) -> io::Result<(Command, Handover)> {
        let (way, places) = (&self.ways[request.way], &self.copy.places);
        let files = way.files.iter().map(|file| places.of(&located(file).unwrap_or(file.clone())));
        let handover = Handover::write(files.collect(), places.spare_file(), &request.input)?;
        let input = handover.path();
        let folder = places.of(&self.project.working_folder);
        let mut command = Command::new(&self.executable);
        command.args(self.command[1..].iter().map(|word| self.argument(word, input)));
        command.args(way.adds_argument.then_some(input));
        let has_path = way.adds_argument || has_placeholder(self.command);
        command.stdin(if has_path { Stdio::null() } else { handover.standard_input()? });
        command.envs(self.environment.iter().cloned());
        // Python would write beside each module that it loads, wherever that is.
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        // A fault that depends on the order of a set must show each time, or never.
        command.env("PYTHONHASHSEED", std::env::var_os("PYTHONHASHSEED").unwrap_or("0".into()));
        // Python would hold back an answer for as long as it goes on working.
        command.env("PYTHONUNBUFFERED", "1").env("PWD", &folder).current_dir(&folder);
        Ok((command, handover))
    }

    /// A relative path already leads into the copy.
    fn argument(&self, word: &OsStr, input: &Path) -> OsString {
        let places = &self.copy.places;
        let named = located(word.as_ref())
            .filter(|it| Path::new(word).is_absolute() && self.project.named_files.contains(it));
        let is_input = |path: &PathBuf| self.ways.iter().any(|way| way.files.contains(path));
        let word = match named.filter(|it| {
            self.project.contains(it) && self.project.named_files[0] == *it || is_input(it)
        }) {
            Some(file) => places.of(&file).into(),
            None => places.redirect(word),
        };
        word.to_str()
            .map_or(word.clone(), |it| it.replace(PLACEHOLDER, &input.to_string_lossy()).into())
    }
}

fn cannot_copy(error: io::Error) -> Error {
    Error::new(format!("cannot make a temporary copy of your folder: {error}"))
}
