//! From text as people paste it to text that holds nothing but data.
//!
//! Clean text goes straight to its parser and pays nothing for this layer. Only when that
//! fails are the wrappings peeled, outermost first:
//!
//! ```text
//! characters -> html -> comments -> strings -> escapes    (again, while any of them bites)
//!            -> surroundings: titles, fences, notes, answers, indentation
//! ```
//!
//! Each pass only deletes or replaces, and remembers where, so an error found in the clean
//! text points into the original. Whatever might be damaged data is left for the parser to
//! refuse: the passes never drop a line that a puzzle's [`Signs`] suspect.

mod characters;
mod comments;
mod encoding;
mod escapes;
mod html;
mod rewrite;
mod strings;
mod surroundings;

pub use encoding::{Decoded, decode};

use crate::error::{Error, Fault};
use crate::limits::TEXT_BYTES;
use crate::registry::Kind;
use rewrite::Rewritten;

/// How deeply wrappings may nest: a string in a comment in a quotation, say.
const MOST_LAYERS: usize = 4;

/// How to recognise a puzzle's lines, which are given trimmed and not empty.
pub(crate) struct Signs {
    /// The bytes that a clean input can start with.
    pub(crate) first_bytes: &'static [u8],
    /// The line is this puzzle's and no other's.
    pub(crate) is_data: fn(&str) -> bool,
    /// The line could be data, perhaps damaged or wrapped, so it must not be ignored.
    pub(crate) is_suspect: fn(&str) -> bool,
    /// The first line, harmless alone, could be data given the second, its neighbour.
    pub(crate) continues: fn(&str, &str) -> bool,
    /// Prose may stand between these two lines of data.
    pub(crate) is_seam: fn(&str, &str) -> bool,
}

/// What was ignored or reinterpreted, each said once.
#[derive(Default)]
pub(crate) struct Notes(Vec<String>);

impl Notes {
    #[cold]
    pub(crate) fn add(&mut self, note: &str) {
        if !self.0.iter().any(|known| known == note) {
            self.0.push(note.into());
        }
    }
}

/// Hands the data in `text` to `parse`, and returns its result with the notes.
pub(crate) fn read<T>(
    text: &str,
    mut parse: impl FnMut(Kind, &str, &mut Notes) -> Result<T, Fault>,
) -> Result<(T, Vec<String>), Error> {
    if text.len() > TEXT_BYTES {
        return Err(too_much_text());
    }
    let opens = |kind: &Kind| {
        text.bytes().next().is_some_and(|first| kind.signs().first_bytes.contains(&first))
    };
    if let Some(kind) = Kind::ALL.into_iter().find(opens) {
        let mut notes = Notes::default();
        if let Ok(parsed) = parse(kind, text, &mut notes) {
            return Ok((parsed, notes.0));
        }
    }
    let mut notes = Notes::default();
    let mut clean = Rewritten::new(text);
    let parsed =
        peel(&mut clean, &mut notes).and_then(|kind| parse(kind, clean.text(), &mut notes));
    parsed.map(|parsed| (parsed, notes.0)).map_err(|fault| clean.locate(fault))
}

fn peel(text: &mut Rewritten, notes: &mut Notes) -> Result<Kind, Fault> {
    let passes = [characters::pass, html::pass, comments::pass, strings::pass, escapes::pass];
    for _ in 0..MOST_LAYERS {
        let changes = passes.iter().filter(|&&pass| text.apply(|out| pass(out, notes))).count();
        if changes == 0 {
            break;
        }
    }
    let kind = surroundings::detect(text.text())?;
    text.apply(|out| surroundings::pass(out, kind, notes));
    Ok(kind)
}

fn too_much_text() -> Error {
    Error::new("the text is over the limit of 32 MiB")
        .with_hint("check that this is the right file")
}

/// Each line with its offset, without its `\n`.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        let line = (start, &rest[..length]);
        start += length + 1;
        Some(line)
    })
}

/// Each line that is not blank, trimmed, with its offset.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let trimmed = lines(text)
        .map(|(at, line)| (at + line.len() - line.trim_ascii_start().len(), line.trim_ascii()));
    trimmed.filter(|(_, line)| !line.is_empty())
}

/// Whether a line is some puzzle's data.
fn is_data(line: &str) -> bool {
    Kind::ALL.iter().any(|kind| (kind.signs().is_data)(line))
}

/// Whether any puzzle suspects any line of `text`.
fn holds_suspect(text: &str) -> bool {
    let suspect = |line| Kind::ALL.iter().any(|kind| (kind.signs().is_suspect)(line));
    filled_lines(text).any(|(_, line)| suspect(line))
}

/// Whether `line` is made of `signs` alone, which are all different. Counting each of them is
/// done 16 bytes at a time, however the crate is optimised.
pub(crate) fn holds_only(line: &[u8], signs: &[u8]) -> bool {
    signs.iter().map(|&sign| memchr::memchr_iter(sign, line).count()).sum::<usize>() == line.len()
}

/// Runs of ASCII letters.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}
