//! Which file is the user's real input.

use super::options::Options;
use crate::program::{InputFile, Project};
use crate::report::Failure;
use crate::source::Source;
use gridyard_engine::debug::check::Case;
use gridyard_engine::debug::checker_suite;
use gridyard_engine::{Error, recognise};
use std::path::Path;

pub(super) struct OwnInput<'a> {
    pub(super) name: String,
    pub(super) case: Case,
    /// `None` for the one that the user named.
    file: Option<&'a InputFile>,
}

/// The one that was named, or else each nearby that may be it, the likeliest first.
pub(super) fn candidates<'a>(
    options: &Options,
    project: &Project,
    inputs: &'a [InputFile],
) -> Result<Vec<OwnInput<'a>>, Failure> {
    let suite = checker_suite(options.puzzle, options.part, false)?;
    if let Some(path) = &options.input {
        let name = path.display().to_string().replace(char::is_control, "?");
        let source = Source::read(path, None)?;
        if recognise(&source.text).is_some_and(|found| found != options.puzzle) {
            let message = format!("this input is not for the puzzle `{}`", options.puzzle.name());
            let hint = "start from your real input, as it was downloaded";
            return Err(Error::new(message).with_hint(hint).into());
        }
        // A link holds the whole input.
        let name = if source.saved.is_some() && !path.exists() { "the link".into() } else { name };
        return Ok(vec![OwnInput {
            name,
            case: source.run(|text| suite.adopt(text))?,
            file: None,
        }]);
    }
    let adopted = |file: &'a InputFile| {
        let case = suite.adopt(&file.text).ok()?;
        Some(OwnInput { name: project.name_of(&file.path), case, file: Some(file) })
    };
    Ok(inputs.iter().filter(|it| it.may_be_own && !it.is_example).filter_map(adopted).collect())
}

/// The one that a run has read. A program that reads no file gets the likeliest of its own project.
pub(super) fn among(candidates: &[OwnInput], files_read: &[&Path]) -> Option<usize> {
    candidates.iter().position(|it| match it.file {
        None => true,
        Some(file) if files_read.is_empty() => file.is_in_own_project,
        Some(file) => files_read.contains(&&*file.path),
    })
}
