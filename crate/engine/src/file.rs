//! Files: their text, and the `.gridyard.json` that the page saves. docs/links.md gives its format.

use crate::document::Document;
use crate::input::puzzle_of_version_1;
use crate::registry::Kind;
use gridyard_core::encoding::{self, Decoded};
use gridyard_core::error::Error;
use gridyard_core::input::too_much_text;
use gridyard_core::limits::TEXT_BYTES;
use gridyard_core::timeline::Branch;
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt::Display;

const FORMAT: &str = "gridyard";
const LIBRARY_FORMAT: &str = "gridyard-library";
const NEWEST_VERSION: u32 = 2;
/// Enough of a file to hold its `format` field.
const HEAD_BYTES: usize = 1 << 16;
/// A saved document may be this many times larger than its text, by its escapes and its moves.
const JSON_GROWTH: usize = 4;

/// What a `.gridyard.json` holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SavedFile {
    #[cfg_attr(feature = "typescript", tsify(type = "Doc"))]
    pub document: Document,
    /// Empty if it has none.
    pub name: String,
    /// `None` if the player made every step.
    pub help: Option<Help>,
}

/// The steps after `from` are not the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Help {
    pub from: usize,
    pub by: Helper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Helper {
    Engine,
    /// A link, a trace, or a file that does not say.
    Elsewhere,
}

/// The fields that every version has.
#[derive(Deserialize)]
struct Head {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Body {
    puzzle: Option<String>,
    #[serde(default)]
    name: String,
    part: u8,
    position: usize,
    branch: Option<Branch>,
    /// A field that is absent is not one that is `null`.
    #[serde(default, deserialize_with = "present")]
    help: Option<Option<Help>>,
    text: String,
}

fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<Help>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    if bytes.len() > TEXT_BYTES && bytes.len() > most_bytes(bytes) {
        return Err(too_much_text());
    }
    encoding::decode(bytes)
}

/// The limit on the size of a file that starts like this.
pub fn most_bytes(start: &[u8]) -> usize {
    let head = encoding::decode(&start[..start.len().min(HEAD_BYTES)]);
    let is_saved = head.is_ok_and(|head| format_of(&head.text).is_some());
    if is_saved { JSON_GROWTH * TEXT_BYTES } else { TEXT_BYTES }
}

/// The name in the `format` field of a Gridyard file, even one that is cut off.
pub fn format_of(text: &str) -> Option<&str> {
    let fields = text.trim_start_matches('\u{feff}').trim_ascii_start().strip_prefix('{')?;
    let value = fields.split_once("\"format\"")?.1.trim_ascii_start().strip_prefix(':')?;
    let (name, _) = value.trim_ascii_start().strip_prefix('"')?.split_once('"')?;
    [FORMAT, LIBRARY_FORMAT].contains(&name).then_some(name)
}

/// Reads a saved document. `json` gives the parsed file, each time that it is called, so that a
/// browser can use its own parser.
pub fn read<'de, D: Deserializer<'de>>(json: impl Fn() -> D) -> Result<SavedFile, Error> {
    let Head { format, version } = Head::deserialize(json()).map_err(damaged)?;
    if format == LIBRARY_FORMAT {
        let error = Error::new("this file is a whole library, not one document");
        return Err(error.with_hint("import it in the page, and download the one that you want"));
    } else if version > NEWEST_VERSION {
        return Err(too_new("this file was made by"));
    }
    let Body { puzzle, name, part, position, branch, help, text } =
        Body::deserialize(json()).map_err(damaged)?;
    let puzzle = match (version, puzzle) {
        _ if !matches!(part, 1 | 2) => return Err(damaged("its part is not 1 or 2")),
        (1, _) => puzzle_of_version_1(&text),
        (2, Some(id)) => {
            Some(Kind::from_name(&id).ok_or_else(|| too_new(&format!("the puzzle `{id}` needs")))?)
        }
        _ => return Err(damaged("it lacks a version or a puzzle")),
    };
    let unknown = branch.as_ref().map(|it| Help { from: it.from, by: Helper::Elsewhere });
    let document = Document { text, puzzle, part, branch, position };
    Ok(SavedFile { document, name, help: help.unwrap_or(unknown) })
}

/// Also for a file that is not JSON.
pub fn damaged(cause: impl Display) -> Error {
    Error::new(format!("this Gridyard file is damaged: {cause}")).with_hint("download it again")
}

fn too_new(subject: &str) -> Error {
    Error::new(format!("{subject} a newer Gridyard"))
        .with_hint("reload the page, or update the command line")
}
