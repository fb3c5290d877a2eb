//! A temporary copy of the user's project, in which the program runs.
//!
//! Each folder keeps its name and its place among the others, so relative paths work, and a path
//! that the program resolves stays inside. Only large folders are links to the user's own.

use super::project::{Project, entries, is_tool_folder};
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;

/// Beyond this a folder is large.
const LARGE: Size = Size { files: 2_000, bytes: 32 << 20 };
/// Beyond this in all, every further folder is linked.
const MOST_COPIED: Size = Size { files: 6_000, bytes: 64 << 20 };

#[derive(Clone, Copy, Default)]
struct Size {
    files: usize,
    bytes: u64,
}

impl Size {
    fn add(&mut self, other: Self) {
        (self.files, self.bytes) = (self.files + other.files, self.bytes + other.bytes);
    }

    fn exceeds(self, limit: Self) -> bool {
        self.files > limit.files || self.bytes > limit.bytes
    }
}

pub(super) struct ProjectCopy {
    /// Removes the copy when it is dropped.
    _folder: TempDir,
    /// Stands for the root of the file system.
    root: PathBuf,
}

impl ProjectCopy {
    /// The folders of the `replaced` files are real ones, however large.
    pub(super) fn of(project: &Project, replaced: &[&Path]) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("gridyard-").tempdir()?;
        let copy = Self { root: dunce::canonicalize(folder.path())?, _folder: folder };
        let is_needed = |folder: &Path| {
            project.leads_to_program(folder) || replaced.iter().any(|file| file.starts_with(folder))
        };
        let mut copied = Size::default();
        for root in &project.roots {
            copy.add_folder(root, &is_needed, &mut copied)?;
        }
        Ok(copy)
    }

    /// Where the user's file or folder is in the copy.
    pub(super) fn place_of(&self, original: &Path) -> PathBuf {
        let steps = original.components().filter(|step| matches!(step, Component::Normal(_)));
        self.root.join(PathBuf::from_iter(steps))
    }

    /// The copy's own files in the user's `folder`: none if a link leads there.
    pub(super) fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let place = self.place_of(folder);
        let is_copied = dunce::canonicalize(&place).is_ok_and(|it| it.starts_with(&self.root));
        let paths = if is_copied { entries(&place) } else { Vec::new() };
        paths.into_iter().filter(|path| path.is_file()).collect()
    }

    /// A file for the input that is none of the user's.
    pub(super) fn spare_file(&self) -> PathBuf {
        self.root.join("input.txt")
    }

    /// `output` without the copy's random name, whose digits could pass for an answer.
    pub(super) fn anonymise(&self, output: &str) -> String {
        let name = self.root.file_name().unwrap_or(self.root.as_os_str());
        output.replace(&*self.root.to_string_lossy(), "").replace(&*name.to_string_lossy(), ".")
    }

    /// The needed folders go first, so that they get the room.
    fn add_folder(
        &self,
        folder: &Path,
        is_needed: &dyn Fn(&Path) -> bool,
        copied: &mut Size,
    ) -> io::Result<()> {
        fs::create_dir_all(self.place_of(folder))?;
        let mut paths = entries(folder);
        paths.sort_by_key(|path| !is_needed(path));
        for path in paths.iter().filter(|path| !self.root.starts_with(path)) {
            let is_folder = path.is_dir();
            if is_folder && is_needed(path) {
                self.add_folder(path, is_needed, copied)?;
                continue;
            }
            let size = size_if_small(path).filter(|_| !copied.exceeds(MOST_COPIED) || !is_folder);
            copied.add(size.unwrap_or_default());
            // What cannot be copied or linked is missed only by a program that needs it.
            let _ = match size {
                Some(_) => copy_whole(path, &self.place_of(path)),
                None => link(path, &self.place_of(path)),
            };
        }
        Ok(())
    }
}

/// Links are followed. A circle of them counts as large.
fn size_if_small(path: &Path) -> Option<Size> {
    let (mut size, mut paths) = (Size::default(), vec![path.to_owned()]);
    while let Some(path) = paths.pop() {
        let metadata = fs::metadata(&path).ok();
        if metadata.as_ref().is_some_and(fs::Metadata::is_dir) && !is_tool_folder(&path) {
            paths.extend(entries(&path));
        }
        size.add(Size { files: 1, bytes: metadata.map_or(0, |it| it.len()) });
        if size.exceeds(LARGE) {
            return None;
        }
    }
    Some(size)
}

fn copy_whole(from: &Path, to: &Path) -> io::Result<()> {
    let metadata = fs::metadata(from)?;
    if metadata.is_file() {
        fs::copy(from, to)?;
        // Build tools go by this, and would otherwise build everything again.
        File::options()
            .write(true)
            .open(to)
            .or_else(|_| File::open(to))?
            .set_modified(metadata.modified()?)
    } else if metadata.is_dir() && !is_tool_folder(from) {
        fs::create_dir(to)?;
        for path in entries(from) {
            let _ = copy_whole(&path, &to.join(path.file_name().unwrap_or_default()));
        }
        Ok(())
    } else {
        link(from, to)
    }
}

#[cfg(unix)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(from, to)
}

/// A junction, unlike a symbolic link, needs no special right.
#[cfg(windows)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() { junction::create(from, to) } else { fs::copy(from, to).map(drop) }
}
