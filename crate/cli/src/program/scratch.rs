//! The temporary folder that holds each input. Nothing is ever written outside it.
//!
//! A program that reads a fixed file name runs in that folder, where everything else in the
//! user's folder appears as a link. So its relative paths work, and the user's own file is safe.

use crate::report::Failure;
use gridyard_engine::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;

pub(super) struct Scratch {
    folder: TempDir,
    input: PathBuf,
    is_working_folder: bool,
}

impl Scratch {
    pub(super) fn new(file_name: Option<&Path>) -> Result<Self, Failure> {
        let name = file_name.unwrap_or(Path::new("input.txt"));
        let steps: Vec<Component> =
            name.components().filter(|&it| it != Component::CurDir).collect();
        if steps.is_empty() || !steps.iter().all(|step| matches!(step, Component::Normal(_))) {
            let error = Error::new(format!("{} is not inside the current folder", name.display()));
            return Err(error
                .with_hint("run from a folder that holds it, and name it from there")
                .into());
        }
        let build = || {
            let folder = tempfile::Builder::new().prefix("gridyard-").tempdir()?;
            let input = folder.path().join(PathBuf::from_iter(&steps));
            let scratch = Self { folder, input, is_working_folder: file_name.is_some() };
            // These exist before any link does, so no link can stand in the input's path.
            fs::create_dir_all(scratch.input.parent().unwrap_or(scratch.folder.path()))?;
            scratch.set("")?;
            for depth in (0..steps.len()).filter(|_| scratch.is_working_folder) {
                let within = PathBuf::from_iter(&steps[..depth]);
                mirror(
                    &std::env::current_dir()?.join(&within),
                    &scratch.folder.path().join(within),
                );
            }
            Ok(scratch)
        };
        build().map_err(|error: io::Error| {
            Error::new(format!("cannot make a temporary folder: {error}")).into()
        })
    }

    /// Writes the input to a new file, which cannot be a link to an old one.
    pub(super) fn set(&self, input: &str) -> io::Result<&Path> {
        let _ = fs::remove_file(&self.input);
        File::create_new(&self.input)?.write_all(input.as_bytes())?;
        Ok(&self.input)
    }

    /// `output` without the folder's random name, whose digits could pass for an answer.
    pub(super) fn anonymise(&self, output: &str) -> String {
        let folder = self.folder.path();
        let name = folder.file_name().unwrap_or(folder.as_os_str());
        output.replace(&*folder.to_string_lossy(), ".").replace(&*name.to_string_lossy(), ".")
    }

    pub(super) fn working_folder(&self) -> Option<&Path> {
        self.is_working_folder.then(|| self.folder.path())
    }
}

/// Links each entry of `from` into `to`. A link never replaces what is already there.
fn mirror(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        #[cfg(unix)]
        let _ = std::os::unix::fs::symlink(entry.path(), to.join(entry.file_name()));
        #[cfg(not(unix))]
        let _ = fs::hard_link(entry.path(), to.join(entry.file_name()));
    }
}
