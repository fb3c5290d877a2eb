//! The ways of giving a program its input.

use super::project::{InputFile, Project};
use gridyard_engine::Error;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

/// In a command, the path of the input.
pub(super) const PLACEHOLDER: &str = "{}";
/// How many files are tried one at a time.
const MOST_SINGLE_FILES: usize = 4;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct WayIn {
    /// The user's files whose copies hold the test input. It is also on standard input, unless
    /// the command has its path.
    pub(super) files: Vec<PathBuf>,
    /// Whether its path is added to the command.
    pub(super) adds_argument: bool,
}

/// The likeliest first. With `{}` or a `file_name`, the user has said which.
pub(crate) fn ways_to_try(
    command: &[OsString],
    file_name: Option<&Path>,
    project: &Project,
    inputs: &[InputFile],
) -> Result<Vec<WayIn>, Error> {
    let replacing = |files: Vec<PathBuf>| WayIn { files, adds_argument: false };
    if let Some(name) = file_name {
        return Ok(vec![replacing(vec![project.working_folder.join(inside(name)?)])]);
    } else if has_placeholder(command) {
        return Ok(vec![WayIn::default()]);
    }
    // Examples are left alone at first, because some programs assert their answers.
    let paths = |with_examples: bool| {
        let files = inputs.iter().filter(move |file| with_examples || !file.is_example);
        files.map(|file| file.path.clone())
    };
    let singles = paths(true).take(MOST_SINGLE_FILES).map(|path| replacing(vec![path]));
    let by_argument = WayIn { files: Vec::new(), adds_argument: true };
    let mut ways: Vec<WayIn> = Vec::new();
    for way in [replacing(paths(false).collect()), by_argument]
        .into_iter()
        .chain(singles)
        .chain([replacing(paths(true).collect())])
    {
        if !ways.contains(&way) {
            ways.push(way);
        }
    }
    Ok(ways)
}

pub(super) fn has_placeholder(command: &[OsString]) -> bool {
    command[1..].iter().any(|word| word.to_str().is_some_and(|word| word.contains(PLACEHOLDER)))
}

fn inside(name: &Path) -> Result<PathBuf, Error> {
    let steps: Vec<Component> = name.components().filter(|&it| it != Component::CurDir).collect();
    if steps.is_empty() || !steps.iter().all(|step| matches!(step, Component::Normal(_))) {
        let error = Error::new(format!("{name:?} is not inside the current folder"));
        return Err(error.with_hint(
            "leave --file-name out: a file that holds your input is found, above this folder too",
        ));
    }
    Ok(PathBuf::from_iter(steps))
}
