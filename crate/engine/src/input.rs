//! A text and its puzzle, which every operation starts from.

use crate::pack::refuse_large_pack;
use crate::registry::levels::{Entry, read_sokoban};
use crate::registry::{KINDS, Kind, READER, for_kind};
use gridyard_core::error::{Error, ParseError};
use gridyard_core::input::{Notes, Reader, Reading, head};
use gridyard_core::puzzle::Puzzle;
use serde::Serialize;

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
        parse: impl FnMut(Kind, &str, &mut Notes) -> Result<T, ParseError>,
    ) -> Result<(T, Vec<String>), Error> {
        self.read_with(self.reader(), parse)
    }

    pub(crate) fn reader(self) -> Reader {
        self.puzzle.map_or(READER, Kind::reader)
    }

    pub(crate) fn read_with<T>(
        self,
        reader: Reader,
        mut parse: impl FnMut(Kind, &str, &mut Notes) -> Result<T, ParseError>,
    ) -> Result<(T, Vec<String>), Error> {
        refuse_large_pack(self.text)?;
        reader
            .read(self.text, |place, data, notes| parse(KINDS[place], data, notes))
            .result
            .map_err(|error| self.explained(error))
    }

    /// The puzzle of a text that has just arrived. A doubt that a saved one is let off refuses it.
    pub fn accept(self) -> Result<Kind, Error> {
        refuse_large_pack(self.text)?;
        try_parsers(self.reader().for_fresh_text(), self.text)
            .result
            .map(|(kind, _)| kind)
            .map_err(|error| self.explained(error))
    }

    /// A parser's complaint about one of its signs would not tell a Sokoban player what is wrong.
    fn explained(self, error: Error) -> Error {
        if cfg!(starter) {
            return error;
        }
        // Only the first level matters, and a million of them would take seconds.
        let start = head(self.text, 1 << 20);
        let Some(first) = read_sokoban(start).and_then(|pack| pack.levels.into_iter().next())
        else {
            return error;
        };
        let mut error = Error::new("this is Sokoban, which opens as a pack of levels")
            .with_hint("paste it whole into the page, or give it to `gridyard par`");
        let line = match first {
            Entry::Level(level) => level.line,
            Entry::Bad(bad) => bad.line,
        };
        (error.line, error.column) = (Some(line), Some(1));
        error
    }

    pub(crate) fn is_accepted(self) -> bool {
        try_parsers(self.reader(), self.text).result.is_ok()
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

/// What a text that has just arrived is, taken by itself.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Examined {
    /// The puzzle that it is taken for, even if it has an error.
    pub puzzle: Option<Kind>,
    #[cfg_attr(feature = "typescript", tsify(type = "Problem | null"))]
    pub problem: Option<Error>,
    /// It has the outline of a real input, such as a wall along the top, which a piece of one lacks.
    pub has_outline: bool,
}

/// Reads a text, and solves nothing.
pub fn examine(text: &str) -> Examined {
    let Reading { puzzle, result } = READER.read(text, |place, data, notes| {
        let kind = parse_only(KINDS[place], data, notes)?;
        Ok(for_kind!(kind, P => (P::RECOGNISER.layout.has_outline)(data)))
    });
    let has_outline = matches!(result, Ok((true, _)));
    Examined { puzzle: puzzle.map(|place| KINDS[place]), problem: result.err(), has_outline }
}

/// What a refused text holds instead of one input.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    /// Empty unless there are at least two.
    pub inputs: Vec<FoundInput>,
    /// The puzzle whose solver seems to have printed the text.
    pub trace_of: Option<Kind>,
}

/// One of several inputs in a text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FoundInput {
    pub puzzle: Kind,
    /// Where it starts in the text as given, from 1.
    pub line: usize,
    /// Without its wrappings.
    pub text: String,
}

/// Looks into a text that was refused.
pub fn contents(text: &str) -> Contents {
    let found = READER.contents(text);
    let inputs = found.inputs.into_iter();
    Contents {
        inputs: inputs
            .map(|it| FoundInput { puzzle: KINDS[it.puzzle], line: it.line, text: it.text })
            .collect(),
        trace_of: found.trace_of.map(|place| KINDS[place]),
    }
}

/// The puzzle that a text is taken for in format version 1, which names none.
pub fn puzzle_of_version_1(text: &str) -> Option<Kind> {
    try_parsers(READER.oldest_only(), text).puzzle.map(|place| KINDS[place])
}

/// The puzzle that version 1 reads this text as, if the text alone no longer opens as that: a later
/// puzzle takes it, or it is now doubted.
pub(crate) fn overruled_in_version_1(text: &str) -> Option<Kind> {
    let old = try_parsers(READER.oldest_only(), text);
    let old_kind = old.puzzle.map(|place| KINDS[place]);
    let opens_if_named =
        || old_kind.is_some_and(|it| try_parsers(it.reader(), text).result.is_ok());
    let is_overruled = old.result.is_err() && (recognise(text) != old_kind || opens_if_named());
    is_overruled.then(|| old_kind.unwrap_or(KINDS[0]))
}

fn try_parsers(reader: Reader, text: &str) -> Reading<Kind> {
    reader.read(text, |place, data, notes| parse_only(KINDS[place], data, notes))
}

fn parse_only(kind: Kind, data: &str, notes: &mut Notes) -> Result<Kind, ParseError> {
    for_kind!(kind, P => P::parse(data, notes).map(|_| kind))
}
