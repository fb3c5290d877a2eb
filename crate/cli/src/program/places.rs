//! Where each of the user's paths is in the copy.

use super::project::{Project, is_general};
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};

pub(super) struct Places {
    /// Stands for the root of the file system.
    pub(super) root: PathBuf,
    /// An absolute path into one of these is led into the copy.
    redirected: Vec<PathBuf>,
}

impl Places {
    /// The home folder is not redirected even if the program is right there, as it holds tools.
    pub(super) fn new(root: PathBuf, project: &Project, others: &[PathBuf]) -> Self {
        let roots = project.roots.iter().filter(|it| !is_general(it));
        Self { root, redirected: roots.chain(others).cloned().collect() }
    }

    /// `original` is absolute.
    pub(super) fn of(&self, original: &Path) -> PathBuf {
        let mut steps = PathBuf::new();
        for step in original.components() {
            match step {
                Component::Normal(name) => steps.push(name),
                Component::ParentDir => _ = steps.pop(),
                _ => {}
            }
        }
        self.root.join(steps)
    }

    /// The real path, if `path` is an absolute one that must lead into the copy.
    pub(super) fn redirects(&self, path: &Path) -> Option<PathBuf> {
        let is_inside = |it: &Path| self.redirected.iter().any(|folder| it.starts_with(folder));
        let mut folders: Vec<&Path> = path.ancestors().filter(|_| path.is_absolute()).collect();
        // From the top, so that a link that leads out of the project is still the project's.
        folders.reverse();
        folders.into_iter().find_map(|folder| {
            let real = dunce::canonicalize(folder).unwrap_or(folder.into());
            let rest = path.strip_prefix(folder).ok()?;
            is_inside(&real).then(|| real.components().chain(rest.components()).collect())
        })
    }

    /// `text` with each absolute path into the project leading into the copy.
    pub(super) fn redirect(&self, text: &OsStr) -> OsString {
        let Some(mut rest) = text.to_str() else { return text.into() };
        let ends_path =
            |it: char| it.is_whitespace() || "\"'=;,()".contains(it) || cfg!(unix) && it == ':';
        let mut result = OsString::new();
        while !rest.is_empty() {
            // The project's own path may hold any of those characters.
            let known =
                self.redirected.iter().filter_map(|it| it.to_str()).find(|it| rest.starts_with(it));
            let skipped = known.map_or(0, str::len);
            let end = rest[skipped..].find(ends_path).map_or(rest.len(), |at| skipped + at);
            let (word, after) = rest.split_at(end);
            match self.redirects(word.as_ref()) {
                Some(real) => {
                    result.push(self.of(&real));
                    result.push(if word.ends_with('/') { "/" } else { "" });
                }
                None => result.push(word),
            }
            let (separator, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
            result.push(separator);
            rest = after;
        }
        result
    }

    /// A file for the input that is none of the user's.
    pub(super) fn spare_file(&self) -> PathBuf {
        self.root.join("input.txt")
    }

    /// The program's folder for temporary files.
    pub(super) fn scratch_folder(&self) -> PathBuf {
        self.root.join(".tmp")
    }

    /// `output` without the copy's random name, whose digits could pass for an answer.
    pub(super) fn anonymise(&self, output: &str) -> String {
        let name = self.root.file_name().unwrap_or(self.root.as_os_str());
        output.replace(&*self.root.to_string_lossy(), "").replace(&*name.to_string_lossy(), ".")
    }
}
