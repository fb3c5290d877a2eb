//! From text as people paste it to text that holds nothing but data.
//!
//! Clean text goes straight to its parser and pays nothing for this layer. Only when that
//! fails are the wrappings taken off, with one puzzle in mind, outermost first:
//!
//! ```text
//! characters -> html -> line numbers -> diff -> chat -> comments -> strings -> escapes
//!                                                      (until no pass changes the text)
//!            -> sections: is there more than one input?
//!            -> surroundings: titles, fences, prompts, notes, answers, indentation
//! ```
//!
//! Each pass only deletes or replaces, and remembers where, so an error found in the clean
//! text points into the original. Whatever might be damaged data is left for the parser to
//! refuse: the passes never drop a line that a puzzle's [`LineClassifier`] suspects.

mod attempt;
mod characters;
mod chat;
mod choice;
mod comments;
mod contents;
mod diff;
mod dividers;
mod escapes;
mod excerpt;
mod html;
mod line_numbers;
mod literals;
mod opening;
mod prompts;
mod reader;
mod recogniser;
mod rewrite;
mod scan;
mod sections;
mod strings;
mod surroundings;
mod truncation;
mod unwrap;

pub use contents::{Contents, FoundInput};
pub use reader::{Reader, Reading};
pub use recogniser::{Landmark, Layout, LineClassifier, Recogniser};
pub use scan::{head, is_same};

use crate::error::Error;

/// A pass leaves this on a line of its own where it removed the end of one string or file and the
/// start of the next. It is ASCII's record separator.
const BOUNDARY: &str = "\x1e";

/// The cure for data that ends too early.
pub const CUT_OFF: &str =
    "the paste may be cut off: copy the whole input again, or add the rest here";

/// What was ignored or reinterpreted, each said once.
#[derive(Default)]
pub struct Notes(Vec<String>);

impl Notes {
    /// Any more are dropped.
    pub const MOST: usize = 40;

    #[cold]
    #[inline(never)]
    pub fn add(&mut self, note: &str) {
        if self.0.len() < Self::MOST && !self.0.iter().any(|known| is_same(known, note)) {
            self.0.push(note.into());
        }
    }

    /// For a hot loop, which keeps a flag so as not to search the notes each time.
    #[inline(always)]
    pub fn add_once(&mut self, is_added: &mut bool, note: &str) {
        if !std::mem::replace(is_added, true) {
            self.add(note);
        }
    }
}

impl From<Notes> for Vec<String> {
    fn from(notes: Notes) -> Self {
        notes.0
    }
}

pub fn too_much_text() -> Error {
    Error::new("the text is over the limit of 32 MiB")
        .with_hint("check that this is the right file")
}

/// Each line with its offset, without its `\n`.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = match rest.as_bytes() {
            [b'\n', ..] => 0,
            bytes => memchr::memchr(b'\n', bytes).unwrap_or(rest.len()),
        };
        let line = (start, &rest[..length]);
        start += length + 1;
        Some(line)
    })
}

/// Each line that is not blank, trimmed, with its offset.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = scan::trim_start(rest);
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

/// Whether `line` has one of the words in `list`, which has spaces between them, in any case.
pub fn mentions(line: &str, list: &str) -> bool {
    let known = list.as_bytes().split(|&it| it == b' ');
    words(line).any(|word| known.clone().any(|it| it.eq_ignore_ascii_case(word.as_bytes())))
}

/// Whether a heading or a variable is named as people name a whole input.
fn names_an_input(name: &str) -> bool {
    const NAMES: &str = "actual another case cave demo example full input mine other part puzzle \
        real sample second test txt";
    mentions(name, NAMES)
}

/// Runs of ASCII letters.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = &rest[rest.bytes().position(|it| it.is_ascii_alphabetic())?..];
        let word;
        (word, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
        Some(word)
    })
}
