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
mod signs;
mod strings;
mod surroundings;

pub use encoding::{Decoded, decode};
pub(crate) use signs::Signs;

use crate::error::{Error, Fault};
use crate::limits::TEXT_BYTES;
use crate::registry::Kind;
use rewrite::{Rewriter, Rewritten};
use signs::{holds_suspect, is_data};

/// How deeply wrappings may nest: a string in a comment in a quotation, say.
const MOST_LAYERS: usize = 4;

/// What was ignored or reinterpreted, each said once.
#[derive(Default)]
pub(crate) struct Notes(Vec<String>);

impl Notes {
    #[cold]
    pub(crate) fn add(&mut self, note: &str) {
        const MOST: usize = 40;
        if self.0.len() < MOST && !self.0.iter().any(|known| known == note) {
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
        match parse(kind, text, &mut notes) {
            Ok(parsed) => return Ok((parsed, notes.0)),
            Err(fault) if fault.is_final => return Err(fault.locate(text)),
            Err(_) => {}
        }
    }
    let mut notes = Notes::default();
    let mut clean = Rewritten::new(text);
    let parsed =
        peel(&mut clean, &mut notes).and_then(|kind| parse(kind, clean.text(), &mut notes));
    parsed.map(|parsed| (parsed, notes.0)).map_err(|fault| clean.locate(fault))
}

fn peel(text: &mut Rewritten, notes: &mut Notes) -> Result<Kind, Fault> {
    // Two markers in a row must both go before a second one, `\\`, is taken for an escape.
    let passes = [html::pass, comments::pass, comments::pass, strings::pass, escapes::pass];
    for layer in 0..=MOST_LAYERS {
        text.apply(|out| characters::pass(out, notes));
        signs::check_bulk(text.text())?;
        let bites = |pass: &&fn(&mut Rewriter, &mut Notes)| text.apply(|out| pass(out, notes));
        if layer == MOST_LAYERS || passes.iter().filter(bites).count() == 0 {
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
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_ascii_start();
        let (at, (_, line)) = (text.len() - rest.len(), lines(rest).next()?);
        rest = &rest[line.len()..];
        Some((at, line.trim_ascii_end()))
    })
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
