//! Hands a text to its puzzle's parser: as it is if that works, and otherwise [cleaned](super::choice).

use super::characters::LINE_ENDINGS;
use super::recogniser::Recogniser;
use super::scan::head;
use super::sections::may_be_several;
use super::{Notes, too_much_text};
use crate::error::{Error, ParseError};
use crate::limits::{LARGE_BYTES, TEXT_BYTES};

/// Parses clean data as the puzzle with this place in the list.
pub(super) type Parse<'a> = dyn FnMut(usize, &str, &mut Notes) -> Result<(), ParseError> + 'a;

#[derive(Clone, Copy)]
pub struct Reader {
    pub(super) recognisers: &'static [&'static Recogniser],
    /// For the first puzzles, what counts as data while wrappings come off, in place of their own.
    unwrappers: &'static [&'static Recogniser],
    /// The puzzle that every text is taken for. With none, each text decides.
    pub(super) chosen: Option<usize>,
    /// The text has just arrived, so it is not owed the leniency of a saved one.
    pub(super) is_fresh: bool,
}

/// What came of reading a text.
pub struct Reading<T> {
    /// The place in the list of the puzzle that the text was taken for, even if it was refused.
    pub puzzle: Option<usize>,
    /// The places of the puzzles that would accept it, if it was refused for want of a choice.
    pub candidates: Vec<usize>,
    /// With the notes on what was ignored or reinterpreted.
    pub result: Result<(T, Vec<String>), Error>,
}

impl Reader {
    pub const fn new(recognisers: &'static [&'static Recogniser]) -> Self {
        Self { recognisers, unwrappers: &[], chosen: None, is_fresh: false }
    }

    /// Each of the first puzzles takes off wrappings with its entry's lines in mind.
    pub const fn unwrapping_with(self, unwrappers: &'static [&'static Recogniser]) -> Self {
        Self { unwrappers, ..self }
    }

    /// Takes every text for the puzzle with this place in the list.
    pub const fn choosing(self, puzzle: usize) -> Self {
        Self { chosen: Some(puzzle), ..self }
    }

    /// Refuses a text that may be cut off, or several inputs, even if its puzzle was chosen.
    pub const fn for_fresh_text(self) -> Self {
        Self { is_fresh: true, ..self }
    }

    /// `parse` gets a puzzle's place in the list and clean data. It may be called more than once.
    pub fn read<T>(
        self,
        text: &str,
        mut parse: impl FnMut(usize, &str, &mut Notes) -> Result<T, ParseError>,
    ) -> Reading<T> {
        let mut parsed = None;
        let Reading { puzzle, candidates, result } = self
            .decide(text, &mut |puzzle, data, notes| {
                parse(puzzle, data, notes).map(|value| parsed = Some(value))
            });
        let result = result.map(|((), notes)| (parsed.expect("a parser succeeded"), notes));
        Reading { puzzle, candidates, result }
    }

    pub(super) fn unwrapper(self, puzzle: usize) -> &'static Recogniser {
        self.unwrappers.get(puzzle).unwrap_or(&self.recognisers[puzzle])
    }

    fn decide(self, text: &str, parse: &mut Parse) -> Reading<()> {
        let refusal =
            |error| Reading { puzzle: self.chosen, candidates: Vec::new(), result: Err(error) };
        if text.len() > TEXT_BYTES {
            return refusal(too_much_text());
        }
        let mut candidates = Vec::new();
        let clean = self
            .read_as_it_is(text, parse)
            .or_else(|stop| self.read_with_crlf(text, parse).ok_or(stop));
        let (puzzle, result) = match (clean, self.chosen) {
            (Ok((puzzle, result)), _) => (Some(puzzle), result),
            // Only a build that has every puzzle can tell prose from another puzzle's input.
            _ if cfg!(starter) => return refusal(Error::needs_whole_engine()),
            (Err(stop), Some(chosen)) => (self.chosen, self.read_named(chosen, text, stop, parse)),
            (Err(stop), None) => self.read_unnamed(text, stop, &mut candidates, parse),
        };
        let result = result.map(|notes| ((), notes.into())).map_err(|error| error.locate(text));
        Reading { puzzle, candidates, result }
    }

    /// Text from Windows is most often clean but for its line endings.
    fn read_with_crlf(
        self,
        text: &str,
        parse: &mut Parse,
    ) -> Option<(usize, Result<Notes, ParseError>)> {
        let plain = head(text, LARGE_BYTES).contains('\r').then(|| text.replace("\r\n", "\n"))?;
        let (puzzle, result) = self.read_as_it_is(&plain, parse).ok()?;
        let mut notes = result.ok().filter(|_| !plain.contains('\r'))?;
        notes.0.insert(0, LINE_ENDINGS.into());
        Some((puzzle, Ok(notes)))
    }

    /// Clean text pays nothing for the cleaning. Of any other, gives the furthest offset reached.
    fn read_as_it_is(
        self,
        text: &str,
        parse: &mut Parse,
    ) -> Result<(usize, Result<Notes, ParseError>), usize> {
        let (&first, mut stop) = (text.as_bytes().first().ok_or(0usize)?, 0);
        for (puzzle, own) in self.recognisers.iter().enumerate() {
            let is_meant =
                || self.chosen.map_or_else(|| (own.is_unmistakable)(text), |it| it == puzzle);
            if !own.has_sign(first) || !is_meant() {
                continue;
            }
            let mut notes = Notes::default();
            match parse(puzzle, text, &mut notes) {
                // A parser notes any blank line that it skips, so most texts need no search for one.
                Ok(()) if !notes.0.is_empty() && may_be_several(text, own) => {}
                Ok(()) => return Ok((puzzle, Ok(notes))),
                Err(error) if error.is_fatal => return Ok((puzzle, Err(error))),
                Err(error) => stop = error.at.max(stop),
            }
        }
        Err(stop)
    }
}
