//! A temporary copy of the user's project, in which the program runs.
//!
//! Each folder keeps its name and its place among the others, so relative paths work. Every link
//! leads to a place in the copy, so nothing can be written through. What is large is left out
//! until a run fails.

use super::folders::entries;
use super::places::Places;
use super::project::{Project, located};
use super::snapshot::Snapshot;
use super::tools::{self, ToolFolder};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::TempDir;

/// What is copied at first of the program's own project, and of the folders around it.
const OWN_ROOM: Size = Size { files: 10_000, bytes: 256 << 20 };
const NEARBY_ROOM: Size = Size { files: 2_000, bytes: 32 << 20 };
/// For the packages and builds that the program uses.
const TOOL_ROOM: Size = Size { files: 300_000, bytes: 8 << 30 };
/// For all the rest, once a run has failed.
const LAST_ROOM: Size = Size { files: 50_000, bytes: 1 << 30 };

#[derive(Clone, Copy)]
struct Size {
    files: usize,
    bytes: u64,
}

impl Size {
    fn less_a_file(self, bytes: u64) -> Option<Self> {
        Some(Self { files: self.files.checked_sub(1)?, bytes: self.bytes.checked_sub(bytes)? })
    }
}

/// How much has been copied. Each failed run moves it on.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Likely,
    OwnPackages,
    Everything,
}

pub(super) struct ProjectCopy<'a> {
    /// Removes the copy when it is dropped.
    _folder: TempDir,
    pub(super) places: Places,
    project: &'a Project,
    command: &'a [OsString],
    stage: Stage,
    left_out: Vec<PathBuf>,
    snapshot: Snapshot,
}

impl<'a> ProjectCopy<'a> {
    /// `build_folders` stand in the copy wherever they are.
    pub(super) fn of(
        project: &'a Project,
        command: &'a [OsString],
        executable: &Path,
        build_folders: &[PathBuf],
    ) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("gridyard-").tempdir()?;
        let mut copy = Self {
            places: Places::new(dunce::canonicalize(folder.path())?, project, build_folders),
            _folder: folder,
            project,
            command,
            stage: Stage::Likely,
            left_out: Vec::new(),
            snapshot: Snapshot::default(),
        };
        copy.add_likely(executable, build_folders)?;
        Ok(copy)
    }

    fn add_likely(&mut self, executable: &Path, build_folders: &[PathBuf]) -> io::Result<()> {
        let project = self.project;
        self.add_folder(&project.working_folder)?;
        let mut tool_room = TOOL_ROOM;
        let executable = located(executable).filter(|it| project.contains(it));
        let environment =
            std::env::var_os("VIRTUAL_ENV").and_then(|it| self.places.redirects(it.as_ref()));
        for path in project.named_files.iter().chain(&executable).chain(&environment) {
            // A compiled program stands alone, but a launcher needs the packages around it.
            let whole = path.ancestors().filter(|it| is_packages(it)).last().unwrap_or(path);
            self.add(whole, &mut tool_room)?;
        }
        let (mut own_room, mut nearby_room) = (OWN_ROOM, NEARBY_ROOM);
        for path in project.parts_nearest_first().iter().chain(build_folders) {
            let is_used = self.is_own_tool(path) || build_folders.contains(path);
            match ToolFolder::at(path) {
                Some(ToolFolder::Git) | None if project.is_in_own_folder(path) => {
                    self.add(path, &mut own_room)?
                }
                Some(ToolFolder::Git) | None => self.add(path, &mut nearby_room)?,
                Some(tool) if is_used && tool.is_refilled_by(self.command) => {
                    self.add(path, &mut tool_room)?
                }
                Some(_) => self.leave_out(path),
            }
        }
        Ok(())
    }

    /// Copies more of what was left out. False if there is no more that fits.
    pub(super) fn add_more(&mut self) -> io::Result<bool> {
        while self.stage != Stage::Everything {
            let is_last = self.stage == Stage::OwnPackages;
            self.stage = if is_last { Stage::Everything } else { Stage::OwnPackages };
            let mut room = if is_last { LAST_ROOM } else { TOOL_ROOM };
            let files_before = room.files;
            for path in std::mem::take(&mut self.left_out) {
                if is_last || is_packages(&path) && self.is_own_tool(&path) {
                    self.add(&path, &mut room)?;
                } else {
                    self.left_out.push(path);
                }
            }
            if room.files < files_before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The user's files and folders that the copy lacks.
    pub(super) fn left_out(&self) -> impl Iterator<Item = &Path> {
        self.left_out.iter().map(PathBuf::as_path).filter(|it| !self.places.of(it).exists())
    }

    /// Undoes what a run did outside build folders: a result that it saved would be given as the
    /// answer to the next input.
    pub(super) fn reset(&mut self) -> io::Result<()> {
        for original in self.snapshot.discard_changes(&self.places) {
            // As a new file, so that a build tool sees that it has changed back.
            self.add_one(&original, Some(SystemTime::now()))?;
        }
        fs::create_dir(self.places.scratch_folder())
    }

    /// Whether this is in a tool's folder that the program would find by looking upwards.
    fn is_own_tool(&self, path: &Path) -> bool {
        let tool = path.ancestors().filter(|it| ToolFolder::at(it).is_some()).last();
        tool.and_then(Path::parent).is_some_and(|folder| self.project.leads_to_program(folder))
    }

    fn leave_out(&mut self, path: &Path) {
        if !self.left_out.iter().any(|it| it == path) {
            self.left_out.push(path.into());
        }
    }

    /// Copies all of `top` or none, and then what its links lead to.
    fn add(&mut self, top: &Path, room: &mut Size) -> io::Result<()> {
        let Some((paths, skipped)) = self.list(top, room) else {
            self.leave_out(top);
            return Ok(());
        };
        skipped.iter().for_each(|path| self.leave_out(path));
        self.add_folder(top.parent().unwrap_or(top))?;
        let mut targets = Vec::new();
        for path in paths {
            targets.extend(self.add_one(&path, None)?);
        }
        for target in targets {
            let libraries = tools::libraries_of(&target);
            for path in [target].iter().chain(&libraries) {
                self.add(path, room)?;
            }
        }
        Ok(())
    }

    /// What to copy of `top`, each folder before its contents, and what to leave out for now.
    /// `None` if there is no room.
    fn list(&self, top: &Path, room: &mut Size) -> Option<(Vec<PathBuf>, Vec<PathBuf>)> {
        let (mut listed, mut skipped, mut left) = (Vec::new(), Vec::new(), *room);
        let tool = ToolFolder::at(top);
        let mut paths = vec![top.to_owned()];
        while let Some(path) = paths.pop() {
            let Ok(metadata) = fs::symlink_metadata(&path) else { continue };
            let is_git = path.ends_with(".git");
            let can_wait = match tool {
                None => metadata.is_dir() && !is_git && ToolFolder::at(&path).is_some(),
                Some(ToolFolder::Cache) => tools::is_useless_to_cargo(&path, self.command),
                Some(_) => false,
            };
            if can_wait && self.stage == Stage::Likely {
                let is_never_needed = tool.is_some() && tools::is_cargo(self.command);
                skipped.extend(Some(path).filter(|_| !is_never_needed));
            } else if path != self.places.root {
                if metadata.is_dir() && !is_git {
                    paths.extend(entries(&path));
                }
                if self.places.of(&path).symlink_metadata().is_err() {
                    left = left.less_a_file(metadata.len())?;
                    listed.push(path);
                }
            }
        }
        *room = left;
        Some((listed, skipped))
    }

    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(self.places.of(folder))?;
        folder.ancestors().filter(|it| it.parent().is_some()).for_each(|it| self.record(it));
        Ok(())
    }

    /// One file, link or empty folder, unless it is there. Returns what a new link stands for.
    fn add_one(
        &mut self,
        original: &Path,
        modified: Option<SystemTime>,
    ) -> io::Result<Option<PathBuf>> {
        let place = self.places.of(original);
        let Ok(metadata) = fs::symlink_metadata(original) else { return Ok(None) };
        let mut target = None;
        let result = if place.symlink_metadata().is_ok() {
            return Ok(None);
        } else if original.ends_with(".git") {
            tools::create_empty_repository(&place)
        } else if metadata.is_dir() {
            fs::create_dir(&place)
        } else if metadata.is_file() {
            self.copy_file(original, &place, modified.map_or(metadata.modified(), Ok)?)
        } else if metadata.is_symlink() {
            target = dunce::canonicalize(original).ok();
            target.as_ref().map_or(Ok(()), |target| link(target, &self.places.of(target), &place))
        } else {
            Ok(())
        };
        match result {
            // The program could not have read it either.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
            Err(error) => {
                return Err(io::Error::other(format!(
                    "{}: {error}",
                    self.project.name_of(original)
                )));
            }
            Ok(()) => self.record(original),
        }
        Ok(target)
    }

    /// What is in a tool's folder is not recorded, as there is too much to search after each run.
    fn record(&mut self, original: &Path) {
        let place = self.places.of(original);
        let is_tool =
            |it: &Path| !self.project.leads_to_program(it) && ToolFolder::at(it).is_some();
        let is_known = |it: &Path| self.snapshot.has(&self.places.of(it));
        if !original.ancestors().take_while(|it| !is_known(it)).any(is_tool) {
            self.snapshot.record(original, place);
        }
    }

    fn copy_file(&self, from: &Path, to: &Path, modified: SystemTime) -> io::Result<()> {
        // This clones the file where the file system can.
        fs::copy(from, to)?;
        if tools::holds_own_path(from)
            && let Ok(text) = fs::read_to_string(from)
        {
            let (start, rest) = text.split_at(if text.starts_with("#!") { 2 } else { 0 });
            fs::write(
                to,
                [start, &self.places.redirect(rest.as_ref()).to_string_lossy()].concat(),
            )?;
        }
        // Build tools go by this time. A crate must be built again, as its old build may hold the
        // path of the user's folder.
        let is_own_rust = from.extension().is_some_and(|it| it == "rs")
            && !from.ancestors().any(|it| ToolFolder::at(it).is_some());
        let file = File::options().write(true).open(to).or_else(|_| File::open(to))?;
        file.set_modified(if is_own_rust { SystemTime::now() } else { modified })
    }
}

fn is_packages(folder: &Path) -> bool {
    matches!(ToolFolder::at(folder), Some(ToolFolder::NodeModules | ToolFolder::VirtualEnvironment))
}

#[cfg(unix)]
fn link(_original: &Path, its_place: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(its_place, link)
}

/// A junction, unlike a symbolic link, needs no special right.
#[cfg(windows)]
fn link(original: &Path, its_place: &Path, link: &Path) -> io::Result<()> {
    if original.is_dir() {
        fs::create_dir_all(its_place)?;
        junction::create(its_place, link)
    } else {
        fs::copy(original, link).map(drop)
    }
}
