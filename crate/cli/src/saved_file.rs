//! A `.gridyard.json` that the page saved. docs/links.md gives the format.

use gridyard_engine::puzzle_of_version_1;
use gridyard_engine::{Branch, Document, Error, Kind};
use serde::Deserialize;

const FORMAT: &str = "gridyard";
const LIBRARY_FORMAT: &str = "gridyard-library";
const NEWEST_VERSION: u64 = 2;

#[derive(Deserialize)]
struct Version {
    version: u64,
}

#[derive(Deserialize)]
struct Moment {
    puzzle: Option<String>,
    part: u8,
    position: usize,
    branch: Option<SavedBranch>,
    text: String,
}

#[derive(Deserialize)]
struct SavedBranch {
    from: usize,
    actions: String,
}

/// The name in the `format` field of a Gridyard file, even one that is cut off.
pub(crate) fn format_of(text: &str) -> Option<&str> {
    let fields = without_mark(text).trim_start().strip_prefix('{')?;
    let value = fields.split_once("\"format\"")?.1.trim_start().strip_prefix(':')?;
    let (name, _) = value.trim_start().strip_prefix('"')?.split_once('"')?;
    [FORMAT, LIBRARY_FORMAT].contains(&name).then_some(name)
}

pub(crate) fn read(text: &str) -> Result<Document, Error> {
    if format_of(text) == Some(LIBRARY_FORMAT) {
        let error = Error::new("this file is a whole library, not one document");
        return Err(error.with_hint("import it in the page, and download the one that you want"));
    }
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::new(format!("this Gridyard file is damaged: {cause}")).with_hint("download it again")
    };
    let too_new = || Error::new("this file was made by a newer Gridyard").with_hint("update it");
    let text = without_mark(text);
    let Version { version } = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    if version > NEWEST_VERSION {
        return Err(too_new());
    }
    let saved: Moment = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    let puzzle = match (version, &saved.puzzle) {
        _ if !matches!(saved.part, 1 | 2) => return Err(damaged(&"its part is not 1 or 2")),
        (1, _) => puzzle_of_version_1(&saved.text),
        (2, Some(name)) => Some(Kind::from_name(name).ok_or_else(too_new)?),
        _ => return Err(damaged(&"it lacks a version or a puzzle")),
    };
    let mut document = Document::new(saved.text, saved.part);
    document.branch = saved.branch.map(|SavedBranch { from, actions }| Branch { from, actions });
    (document.puzzle, document.position) = (puzzle, saved.position);
    Ok(document)
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
