//! From text as people paste it to text that holds nothing but data.
//!
//! Clean text goes straight to its parser and pays nothing for this layer. Only when that
//! fails are the wrappings taken off, outermost first:
//!
//! ```text
//! characters -> html -> comments -> strings -> escapes    (until no pass changes the text)
//!            -> surroundings: titles, fences, notes, answers, indentation
//! ```
//!
//! Each pass only deletes or replaces, and remembers where, so an error found in the clean
//! text points into the original. Whatever might be damaged data is left for the parser to
//! refuse: the passes never drop a line that a puzzle's [`LineClassifier`] suspects.

mod characters;
mod comments;
mod encoding;
mod escapes;
mod html;
mod reader;
mod recogniser;
mod rewrite;
mod strings;
mod surroundings;

pub use encoding::{Decoded, decode};
pub use reader::{Reader, Reading};
pub use recogniser::{Evidence, LineClassifier, Recogniser};

use crate::error::Error;

/// What was ignored or reinterpreted, each said once.
#[derive(Default)]
pub struct Notes(Vec<String>);

impl Notes {
    #[cold]
    pub fn add(&mut self, note: &str) {
        const MOST: usize = 40;
        if self.0.len() < MOST && !self.0.iter().any(|known| known == note) {
            self.0.push(note.into());
        }
    }
}

fn too_much_text() -> Error {
    Error::new("the text is over the limit of 32 MiB")
        .with_hint("check that this is the right file")
}

/// Each line with its offset, without its `\n`.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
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
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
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
pub fn holds_only(line: &[u8], signs: &[u8]) -> bool {
    signs.iter().map(|&sign| memchr::memchr_iter(sign, line).count()).sum::<usize>() == line.len()
}

/// Runs of ASCII letters.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}
