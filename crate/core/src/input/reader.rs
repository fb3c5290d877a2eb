//! Decides which puzzle a text is, cleans it, and hands it to that puzzle's parser.
//!
//! What counts as prose depends on the puzzles that are looked for, so a new puzzle could change
//! how an old text reads. To rule that out, a text is first read among the oldest puzzles alone.
//! Only if that fails does the next puzzle join them, and so on.

use super::recogniser::{Candidates, Recogniser};
use super::rewrite::Rewritten;
use super::{Notes, characters, comments, escapes, html, strings, surroundings, too_much_text};
use crate::error::{Error, ParseError};
use crate::limits::TEXT_BYTES;

/// How deeply wrappings may nest: a string in a comment in a quotation, say.
const MOST_LAYERS: usize = 4;

/// Parses clean data as the puzzle with this place in the list.
type Parse<'a> = dyn FnMut(usize, &str, &mut Notes) -> Result<(), ParseError> + 'a;

#[derive(Clone, Copy)]
pub struct Reader {
    /// Oldest first.
    recognisers: &'static [&'static Recogniser],
    /// How many puzzles came out together at the start.
    oldest: usize,
    /// The puzzle that every text is taken for. With none, each text decides.
    chosen: Option<usize>,
}

/// What came of reading a text.
pub struct Reading<T> {
    /// The place in the list of the puzzle that the text was taken for, even if it was refused.
    pub puzzle: Option<usize>,
    /// With the notes on what was ignored or reinterpreted.
    pub result: Result<(T, Vec<String>), Error>,
}

impl Reader {
    pub const fn new(recognisers: &'static [&'static Recogniser], oldest: usize) -> Self {
        Self { recognisers, oldest, chosen: None }
    }

    /// Takes every text for the puzzle with this place in the list.
    pub const fn choosing(self, puzzle: usize) -> Self {
        Self { chosen: Some(puzzle), ..self }
    }

    /// Forgets all but the oldest puzzles.
    pub fn oldest_only(self) -> Self {
        Self { recognisers: &self.recognisers[..self.oldest], ..self }
    }

    /// `parse` gets a puzzle's place in the list and clean data. It may be called more than once.
    pub fn read<T>(
        self,
        text: &str,
        mut parse: impl FnMut(usize, &str, &mut Notes) -> Result<T, ParseError>,
    ) -> Reading<T> {
        let mut parsed = None;
        let Reading { puzzle, result } = self.try_parsers(text, &mut |puzzle, data, notes| {
            parse(puzzle, data, notes).map(|value| parsed = Some(value))
        });
        let result = result.map(|((), notes)| (parsed.expect("a parser succeeded"), notes));
        Reading { puzzle, result }
    }

    fn try_parsers(self, text: &str, parse: &mut Parse) -> Reading<()> {
        if text.len() > TEXT_BYTES {
            return Reading { puzzle: self.chosen, result: Err(too_much_text()) };
        }
        if let Some(reading) = self.read_as_it_is(text, parse) {
            return reading;
        }
        if let Some(chosen) = self.chosen {
            return self.read_among(self.oldest.max(chosen + 1), text, parse);
        }
        let mut reading = self.read_among(self.oldest, text, parse);
        for newest in self.oldest..self.recognisers.len() {
            if reading.result.is_err() {
                let later = self.read_among(newest + 1, text, parse);
                if later.puzzle == Some(newest) {
                    reading = later;
                }
            }
        }
        reading
    }

    /// Clean text pays nothing for the cleaning.
    fn read_as_it_is(self, text: &str, parse: &mut Parse) -> Option<Reading<()>> {
        let first = text.as_bytes().first()?;
        let may_start = |&puzzle: &usize| {
            self.chosen.is_none_or(|chosen| chosen == puzzle)
                && self.recognisers[puzzle].first_bytes.contains(first)
        };
        (0..self.recognisers.len()).filter(may_start).find_map(|puzzle| {
            let mut notes = Notes::default();
            let result = match parse(puzzle, text, &mut notes) {
                Ok(()) => Ok(((), notes.0)),
                Err(error) if error.is_fatal => Err(error.locate(text)),
                Err(_) => return None,
            };
            Some(Reading { puzzle: Some(puzzle), result })
        })
    }

    /// Cleans and parses the text with only the first `count` puzzles in mind.
    fn read_among(self, count: usize, text: &str, parse: &mut Parse) -> Reading<()> {
        let candidates = Candidates { all: self.recognisers, count };
        let (mut clean, mut notes, mut puzzle) =
            (Rewritten::new(text), Notes::default(), self.chosen);
        let parsed = unwrap(&mut clean, candidates, &mut notes).and_then(|()| {
            let found =
                puzzle.map_or_else(|| surroundings::detect(clean.text(), candidates), Ok)?;
            puzzle = Some(found);
            let lines = &self.recognisers[found].lines;
            clean.apply(|out| surroundings::pass(out, lines, candidates, &mut notes));
            parse(found, clean.text(), &mut notes)
        });
        let result = parsed.map(|()| ((), notes.0)).map_err(|error| clean.locate(error));
        Reading { puzzle, result }
    }
}

/// Takes off one wrapping after another, until no pass changes the text.
fn unwrap(
    text: &mut Rewritten,
    candidates: Candidates,
    notes: &mut Notes,
) -> Result<(), ParseError> {
    for layer in 0..=MOST_LAYERS {
        text.apply(|out| characters::pass(out, notes));
        candidates.check_bulk(text.text())?;
        if layer == MOST_LAYERS {
            break;
        }
        let mut has_changed = text.apply(|out| html::pass(out, notes));
        // Two markers in a row must both go before a second one, `\\`, is taken for an escape.
        for _ in 0..2 {
            has_changed |= text.apply(|out| comments::pass(out, candidates, notes));
        }
        has_changed |= text.apply(|out| strings::pass(out, candidates, notes));
        has_changed |= text.apply(|out| escapes::pass(out, notes));
        if !has_changed {
            break;
        }
    }
    Ok(())
}
