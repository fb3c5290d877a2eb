//! A text and its puzzle, which every operation starts from.

use crate::pack::refuse_large_pack;
use crate::parsers::{parse_only, try_parsers};
use crate::readers::{READER, READER_OF_VERSION_1, READER_OF_VERSION_2};
use crate::registry::levels::{Entry, read_sokoban};
use crate::registry::{KINDS, Kind, PUZZLES_OF_VERSION_1, for_kind};
use gridyard_core::error::{Error, ParseError};
use gridyard_core::input::{Notes, Reader, Reading, head};
use gridyard_core::puzzle::Puzzle;
use gridyard_core::words::listed_with;
use serde::Serialize;

/// A text as it was given.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a str,
    /// With `None`, the text decides. A named text is read as a saved document's is, so one that has
    /// just arrived should pass [`Input::accept`] first.
    pub puzzle: Option<Kind>,
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, puzzle: None }
    }
}

impl<'a> From<&'a String> for Input<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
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
        let reading = reader.read(self.text, |place, data, notes| parse(KINDS[place], data, notes));
        outcome(reading).map_err(|error| self.explained(error))
    }

    /// The puzzle of a text that has just arrived. A doubt that a saved one is let off refuses it.
    pub fn accept(self) -> Result<Kind, Error> {
        self.read_with(self.reader().for_fresh_text(), parse_only).map(|(kind, _)| kind)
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

    fn is_accepted(self) -> bool {
        try_parsers(self.reader(), self.text).result.is_ok()
    }

    /// The puzzle that was named, or else the one that the text opens as.
    pub fn kind(self) -> Result<Kind, Error> {
        match self.puzzle {
            Some(kind) => Ok(kind),
            None => self.read(parse_only).map(|(kind, _)| kind),
        }
    }
}

/// The result, with the candidates named in its error.
fn outcome<T>(Reading { candidates, result, .. }: Reading<T>) -> Result<(T, Vec<String>), Error> {
    let Some(&first) = candidates.first() else { return result };
    let kinds = || candidates.iter().map(|&place| KINDS[place]);
    let days = kinds().map(|it| format!("`{}` ({})", it.name(), it.about().source().label));
    let days = listed_with("or", &days.collect::<Vec<_>>());
    let mut error =
        Error::new(format!("this could be the input of many days, such as {days}")).with_hint(
            format!("name the puzzle that it is for, as in `--puzzle {}`", KINDS[first].name()),
        );
    error.candidates = kinds().map(Kind::name).collect();
    Err(error)
}

/// The puzzle that a text is recognisably for, even if it has errors.
pub fn recognise(text: &str) -> Option<Kind> {
    try_parsers(READER, text).puzzle.map(|place| KINDS[place])
}

/// Whether a text is recognisably a puzzle's, or has candidates.
pub(crate) fn may_be_input(text: &str) -> bool {
    let reading = try_parsers(READER, text);
    reading.puzzle.is_some() || !reading.candidates.is_empty()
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
    let reading = READER.read(text, |place, data, notes| {
        let kind = parse_only(KINDS[place], data, notes)?;
        Ok(for_kind!(kind, P => (P::RECOGNISER.layout.has_outline)(data)))
    });
    let (puzzle, result) = (reading.puzzle, outcome(reading));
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
    let recognised = try_parsers(READER_OF_VERSION_1, text).puzzle.map(|place| KINDS[place]);
    let opens = |kind: &Kind| Input { text, puzzle: Some(*kind) }.is_accepted();
    let known = KINDS.iter().copied().take(PUZZLES_OF_VERSION_1);
    recognised.into_iter().chain(known).find(opens).or(recognised)
}

/// The puzzle that version 1 reads this text as, if the text alone no longer opens as that: a later
/// puzzle takes it, it is now doubted, or it could be another day's.
pub(crate) fn overruled_in_version_1(text: &str) -> Option<Kind> {
    let (puzzle, now) = (puzzle_of_version_1(text), try_parsers(READER, text));
    let is_overruled = now.puzzle.map(|place| KINDS[place]) != puzzle
        || (now.result.is_err() && Input { text, puzzle }.is_accepted());
    is_overruled.then(|| puzzle.unwrap_or(KINDS[0]))
}

/// The puzzle that a link of version 2 with no name opened as, if the text alone no longer does.
pub(crate) fn overruled_in_version_2(text: &str) -> Option<Kind> {
    let then = try_parsers(READER_OF_VERSION_2, text);
    let puzzle = then.result.map(|(kind, _)| kind).ok();
    let puzzle = puzzle.or(then.candidates.first().map(|&place| KINDS[place]));
    puzzle.filter(|&kind| Input::from(text).kind().ok() != Some(kind))
}
