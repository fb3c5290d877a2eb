//! A text and its puzzle, which every operation starts from.

use crate::registry::{KINDS, Kind, READER, for_kind};
use gridyard_core::error::{Error, ParseError};
use gridyard_core::input::{Notes, Reader, Reading};
use gridyard_core::puzzle::Puzzle;

/// A text as it was given.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a str,
    /// With `None`, the text decides.
    pub puzzle: Option<Kind>,
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, puzzle: None }
    }
}

impl Input<'_> {
    /// Cleans the text and hands it to `parse`, perhaps more than once. Also returns the notes.
    pub(crate) fn read<T>(
        self,
        mut parse: impl FnMut(Kind, &str, &mut Notes) -> Result<T, ParseError>,
    ) -> Result<(T, Vec<String>), Error> {
        let reader = self.puzzle.map_or(READER, Kind::reader);
        reader.read(self.text, |place, data, notes| parse(KINDS[place], data, notes)).result
    }

    /// The puzzle that was named, or else the one whose parser accepts the text.
    pub(crate) fn kind(self) -> Result<Kind, Error> {
        match self.puzzle {
            Some(kind) => Ok(kind),
            None => self.read(parse_only).map(|(kind, _)| kind),
        }
    }
}

/// The puzzle that a text is taken for, even if it has errors.
pub fn recognise(text: &str) -> Option<Kind> {
    try_parsers(READER, text).puzzle.map(|place| KINDS[place])
}

/// The puzzle that a text is taken for in format version 1, which names none.
pub fn puzzle_of_version_1(text: &str) -> Option<Kind> {
    try_parsers(READER.oldest_only(), text).puzzle.map(|place| KINDS[place])
}

/// If a later puzzle would take this text, the older one that version 1 reads it as.
pub(crate) fn overruled_in_version_1(text: &str) -> Option<Kind> {
    let old = try_parsers(READER.oldest_only(), text);
    let old_kind = old.puzzle.map(|place| KINDS[place]);
    (old.result.is_err() && recognise(text) != old_kind).then(|| old_kind.unwrap_or(KINDS[0]))
}

fn try_parsers(reader: Reader, text: &str) -> Reading<Kind> {
    reader.read(text, |place, data, notes| parse_only(KINDS[place], data, notes))
}

fn parse_only(kind: Kind, data: &str, notes: &mut Notes) -> Result<Kind, ParseError> {
    for_kind!(kind, P => P::parse(data, notes).map(|_| kind))
}
