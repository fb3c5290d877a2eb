//! Errors that name the cause, the cure and the place.
//!
//! A parser knows only a byte offset into the text it was handed, and reports a [`ParseError`].
//! The input layer traces that back to a line and column of the text as the user gave it.

use crate::words::printable;
use serde::Serialize;
use std::fmt;

/// Why an input, an action or a link was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null, rename = "Problem"))]
#[non_exhaustive]
pub struct Error {
    /// The cause.
    pub message: String,
    /// The cure.
    pub hint: Option<String>,
    /// From 1, in the text as given.
    pub line: Option<usize>,
    /// From 1, in characters.
    pub column: Option<usize>,
    /// How many characters from there are at fault, if they are a mark that stands for lost text.
    /// It is 0 where something is missing in front of text that is sound.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub length: Option<usize>,
    /// The ids of the puzzles that accept the text, if it does not show which day it is.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Kind[]"))]
    pub candidates: Box<[&'static str]>,
}

impl Error {
    /// How the starter refuses what it has no code for. Nobody sees it: the page asks again.
    pub fn needs_whole_engine() -> Self {
        Self::new("this needs the whole engine")
    }

    /// An error with no place in any text.
    pub fn new(message: impl Into<String>) -> Self {
        let (message, candidates) = (message.into(), Box::default());
        Self { message, hint: None, line: None, column: None, length: None, candidates }
    }

    /// Adds the cure.
    #[must_use]
    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Adds a sentence, if there is one, after the cure.
    #[must_use]
    pub fn with_note(self, note: Option<&str>) -> Self {
        let Some(note) = note else { return self };
        let hint = self.hint.as_ref().map_or(note.into(), |hint| format!("{hint}. {note}"));
        self.with_hint(hint)
    }

    /// The error as a compiler would print it, with a caret under its place in `text`.
    pub fn render(&self, text: &str) -> String {
        const CONTEXT: usize = 40;
        let hint = self.hint.as_deref().unwrap_or_default();
        let (Some(line), Some(column)) = (self.line, self.column) else {
            return format!("error: {}\n  {hint}", self.message).trim_end().into();
        };
        let start = line_starts(text).nth(line.saturating_sub(1)).unwrap_or(text.len());
        let skipped = column.saturating_sub(CONTEXT);
        let row = text[start..].chars().take_while(|&character| !ends_line(character));
        let shown: String = row.skip(skipped).take(2 * CONTEXT).map(printable).collect();
        let cut = if skipped > 0 { "…" } else { "" };
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat((column - skipped + cut.chars().count()).saturating_sub(1));
        format!(
            "error: {}\n{gutter}--> line {line}, column {column}\n\
             {line} | {cut}{shown}\n{gutter} | {indent}^ {hint}",
            self.message
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// What an error is about. It is settled in the text as given, since cleaning changes lengths.
#[derive(Clone, Copy, Debug)]
enum Extent {
    Character,
    Gap,
    RestOfLine,
    MissingLines,
}

/// An error at a byte offset. It is boxed to keep the parsers' hot `Result`s small.
#[derive(Debug)]
pub struct ParseError {
    pub(crate) at: usize,
    pub(crate) is_fatal: bool,
    extent: Extent,
    error: Box<Error>,
}

impl ParseError {
    #[cold]
    pub fn new(at: usize, message: impl Into<String>, hint: &str) -> Self {
        let error = Box::new(Error::new(message).with_hint(hint));
        Self { at, is_fatal: false, extent: Extent::Character, error }
    }

    /// Something is missing, and the character at `at` is not at fault.
    #[cold]
    pub fn missing_at(at: usize, message: impl Into<String>, hint: &str) -> Self {
        Self { extent: Extent::Gap, ..Self::new(at, message, hint) }
    }

    /// Lines are missing below all of `data`. The error's place is where they would start.
    #[cold]
    pub fn missing_below(data: &str, message: impl Into<String>, hint: &str) -> Self {
        let at = data.trim_ascii_end().len();
        Self { extent: Extent::MissingLines, ..Self::new(at, message, hint) }
    }

    /// All from here to the end of the line is at fault.
    pub(crate) fn spanning_the_line(self) -> Self {
        Self { extent: Extent::RestOfLine, ..self }
    }

    /// Marks an error that no cleaning could cure, so that none is tried.
    #[must_use]
    pub fn fatal(self) -> Self {
        Self { is_fatal: true, ..self }
    }

    pub(crate) fn message(&self) -> &str {
        &self.error.message
    }

    /// Turns the offset into a line and column of `text`.
    pub fn locate(self, text: &str) -> Error {
        let first = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut at = self.at.min(text.len());
        while !text.is_char_boundary(at) {
            at += 1;
        }
        let rest_of_line = || text[at..].split(ends_line).next().unwrap_or_default();
        let mut length = None;
        match self.extent {
            Extent::Character => {}
            Extent::Gap => length = Some(0),
            Extent::RestOfLine => length = Some(rest_of_line().trim_end().chars().count()),
            Extent::MissingLines if rest_of_line().trim().is_empty() => {
                at += line_starts(&text[at..]).nth(1).unwrap_or(text.len() - at);
            }
            Extent::MissingLines => {}
        }
        let before = &text[first.min(at)..at];
        let (index, start) = if memchr::memchr3(b'\r', 0xc2, 0xe2, before.as_bytes()).is_none() {
            // With no byte that could start another ending, `\n` alone is counted, which is far quicker.
            let breaks = || memchr::memchr_iter(b'\n', before.as_bytes());
            (breaks().count(), at - before.len() + breaks().next_back().map_or(0, |it| it + 1))
        } else {
            let starts = line_starts(text).enumerate();
            starts.take_while(|&(_, start)| start <= at).last().unwrap_or_default()
        };
        Error {
            line: Some(index + 1),
            column: Some(text[start..at].chars().count() + 1),
            length,
            ..*self.error
        }
    }
}

pub(crate) fn ends_line(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Where each line starts, as an editor sees it: CRLF is one ending, and a BOM is no column.
fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let first = text.len() - text.trim_start_matches('\u{feff}').len();
    let endings = text.match_indices(ends_line).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    std::iter::once(first).chain(endings.map(|(at, ending)| at + ending.len()))
}
