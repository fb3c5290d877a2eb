//! Which file is the user's real input.

use super::options::Options;
use crate::program::{InputFile, Project};
use crate::report::Failure;
use crate::source::Source;
use gridyard_engine::debug::{Case, Suite};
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
    let suite = Suite::new(options.puzzle, options.part, false);
    if let Some(path) = &options.input {
        let name = path.display().to_string().replace(char::is_control, "?");
        let source = Source::read(path)?;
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
