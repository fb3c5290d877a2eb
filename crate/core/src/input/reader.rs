//! Decides which puzzle a text is, cleans it, and hands it to that puzzle's parser.
//!
//! What counts as prose depends on the puzzles that are looked for, so a new puzzle could change
//! how an old text reads. To rule that out, a text is first read among the oldest puzzles alone.
//! Only if that fails does the next puzzle join them, and so on.

use super::characters::LINE_ENDINGS;
use super::contents::{self, Contents};
use super::excerpt::Cuts;
use super::opening::Opening;
use super::recogniser::{Candidates, Recogniser};
use super::rewrite::Rewritten;
use super::scan::head;
use super::unwrap::unwrap;
use super::{Notes, surroundings, too_much_text, truncation};
use crate::error::{Error, ParseError};
use crate::limits::{LARGE_BYTES, TEXT_BYTES};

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
    /// The text has just arrived, so it is not owed the leniency of a saved one.
    is_fresh: bool,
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
        Self { recognisers, oldest, chosen: None, is_fresh: false }
    }

    /// Takes every text for the puzzle with this place in the list.
    pub const fn choosing(self, puzzle: usize) -> Self {
        Self { chosen: Some(puzzle), ..self }
    }

    /// Refuses a doubtful text even if its puzzle was chosen.
    pub const fn for_fresh_text(self) -> Self {
        Self { is_fresh: true, ..self }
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

    /// What a text that was refused holds instead of one input.
    pub fn contents(self, text: &str) -> Contents {
        contents::survey(text, self.everyone()).0
    }

    fn first(self, count: usize) -> Candidates {
        Candidates { count, ..self.everyone() }
    }

    fn everyone(self) -> Candidates {
        Candidates { all: self.recognisers, count: self.recognisers.len(), is_lenient: false }
    }

    fn try_parsers(self, text: &str, parse: &mut Parse) -> Reading<()> {
        if text.len() > TEXT_BYTES {
            return Reading { puzzle: self.chosen, result: Err(too_much_text()) };
        }
        let stop = match self.read_as_it_is(text, parse) {
            Ok(reading) => return reading,
            Err(stop) => stop,
        };
        if let Some(reading) = self.read_with_crlf(text, parse) {
            return reading;
        }
        // Only a build that has every puzzle can tell prose from another puzzle's input.
        if cfg!(starter) {
            return Reading { puzzle: self.chosen, result: Err(Error::needs_whole_engine()) };
        }
        let Reading { puzzle, result } = self.read_wrapped(text, stop, parse);
        let explained = |error| contents::explanation(text, self.everyone()).unwrap_or(error);
        Reading { puzzle, result: result.map_err(explained) }
    }

    /// A text is over any limit that its start is over.
    fn refuse_by_start(self, text: &str, parse: &mut Parse) -> Option<Reading<()>> {
        let start = Rewritten::new(head(text, LARGE_BYTES));
        let (puzzle, result) = self.clean_and_parse(self.everyone(), start, parse);
        let excess = result.err().filter(|error| error.is_fatal)?;
        Some(Reading { puzzle, result: Err(excess.locate(text)) })
    }

    fn refuse_by_excerpt(self, text: &str, stop: usize, parse: &mut Parse) -> Option<Reading<()>> {
        let candidates = self.first(self.oldest);
        let cuts = Cuts::of(text, stop, candidates)?;
        let mut excerpt = Rewritten::new(text);
        excerpt.apply(|out| cuts.make(out));
        let (puzzle, result) = self.clean_and_parse(candidates, excerpt, parse);
        let fault = result.err().filter(|fault| !cuts.may_cause(fault.at))?;
        Some(Reading { puzzle, result: Err(fault.locate(text)) })
    }

    fn read_wrapped(self, text: &str, stop: usize, parse: &mut Parse) -> Reading<()> {
        // A saved text is always read whole.
        let is_saved = self.chosen.is_some() && !self.is_fresh;
        let opening = if is_saved { Opening::Unknown } else { Opening::of(text, self.everyone()) };
        if let Opening::Junk(error) = opening {
            return Reading { puzzle: self.chosen, result: Err(error) };
        }
        if let Opening::Puzzle(_) = opening
            && let Some(refusal) = self.refuse_by_start(text, parse)
        {
            return refusal;
        }
        if !is_saved && let Some(refusal) = self.refuse_by_excerpt(text, stop, parse) {
            return refusal;
        }
        if let Some(chosen) = self.chosen {
            return self.read_saved(chosen, text, parse);
        }
        let mut reading = self.read_among(self.first(self.oldest), text, parse);
        for newest in self.oldest..self.recognisers.len() {
            if reading.result.is_err() && opening.may_be(newest) {
                let later = self.read_among(self.first(newest + 1), text, parse);
                if later.puzzle == Some(newest) {
                    reading = later;
                }
            }
        }
        reading
    }

    /// A text whose puzzle is named comes from a document, which release 1 may have saved. It must
    /// still open, so a doubt that release 1 did not have is only a note.
    fn read_saved(self, puzzle: usize, text: &str, parse: &mut Parse) -> Reading<()> {
        let candidates = self.first(self.oldest.max(puzzle + 1));
        let mut reading = self.read_among(candidates, text, parse);
        if let Err(doubt) = &reading.result
            && puzzle < self.oldest
            && !self.is_fresh
            && let Ok(((), mut notes)) =
                self.read_among(Candidates { is_lenient: true, ..candidates }, text, parse).result
        {
            let line = doubt.line.unwrap_or(1);
            notes.insert(0, format!("Opened as it was saved, but check line {line}: {doubt}."));
            reading.result = Ok(((), notes));
        }
        reading
    }

    /// Clean text pays nothing for the cleaning. Of any other, gives the furthest offset reached.
    fn read_as_it_is(self, text: &str, parse: &mut Parse) -> Result<Reading<()>, usize> {
        let (first, mut stop) = (text.as_bytes().first().ok_or(0usize)?, 0);
        let may_start = |&puzzle: &usize| {
            self.chosen.is_none_or(|chosen| chosen == puzzle)
                && self.recognisers[puzzle].first_bytes.contains(first)
        };
        let reading = (0..self.recognisers.len()).filter(may_start).find_map(|puzzle| {
            let mut notes = Notes::default();
            let result = match parse(puzzle, text, &mut notes) {
                Ok(()) if contents::may_be_several(text, puzzle, self.everyone()) => return None,
                Ok(()) => Ok(((), notes.0)),
                Err(error) if error.is_fatal => Err(error.locate(text)),
                Err(error) => {
                    stop = error.at.max(stop);
                    return None;
                }
            };
            Some(Reading { puzzle: Some(puzzle), result })
        });
        reading.ok_or(stop)
    }

    /// Text from Windows is most often clean but for its line endings.
    fn read_with_crlf(self, text: &str, parse: &mut Parse) -> Option<Reading<()>> {
        let plain = head(text, LARGE_BYTES).contains('\r').then(|| text.replace("\r\n", "\n"))?;
        let Reading { puzzle, result } = self.read_as_it_is(&plain, parse).ok()?;
        let ((), mut notes) = result.ok().filter(|_| !plain.contains('\r'))?;
        notes.insert(0, LINE_ENDINGS.into());
        Some(Reading { puzzle, result: Ok(((), notes)) })
    }

    /// Cleans and parses the text with only these puzzles in mind.
    fn read_among(self, candidates: Candidates, text: &str, parse: &mut Parse) -> Reading<()> {
        let (puzzle, result) = self.clean_and_parse(candidates, Rewritten::new(text), parse);
        Reading { puzzle, result: result.map(|notes| ((), notes.0)).map_err(|it| it.locate(text)) }
    }

    fn clean_and_parse(
        self,
        candidates: Candidates,
        mut clean: Rewritten,
        parse: &mut Parse,
    ) -> (Option<usize>, Result<Notes, ParseError>) {
        let (mut notes, mut puzzle) = (Notes::default(), self.chosen);
        let parsed = unwrap(&mut clean, candidates, &mut notes).and_then(|()| {
            let found =
                puzzle.map_or_else(|| surroundings::detect(clean.text(), candidates), Ok)?;
            puzzle = Some(found);
            let mut lines = self.recognisers[found].lines;
            if candidates.is_lenient {
                lines.is_suspect_below = |_| false;
            }
            clean.try_apply(|out| contents::keep_one(out, candidates, &mut notes))?;
            clean.try_apply(|out| surroundings::pass(out, &lines, candidates, &mut notes))?;
            parse(found, clean.text(), &mut notes)
                .map_err(|error| truncation::explain(error, clean.text()))
        });
        (puzzle, parsed.map(|()| notes).map_err(|error| clean.trace_back(error)))
    }
}
