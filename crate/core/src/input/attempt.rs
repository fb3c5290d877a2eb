//! A text cleaned with one puzzle in mind.

use super::reader::Reader;
use super::recogniser::Recogniser;
use super::rewrite::Rewritten;
use super::surroundings::{self, data_lines};
use super::unwrap::unwrap;
use super::{Notes, contents, filled_lines, truncation};
use crate::error::ParseError;

/// So few lines prove nothing against an input, however small it is.
const FEW_LINES: usize = 4;

pub(super) struct Attempt<'a> {
    own: &'a Recogniser,
    text: Rewritten<'a>,
    notes: Notes,
    /// How many lines of the unwrapped text are not blank.
    lines_given: usize,
}

impl<'a> Attempt<'a> {
    /// Takes off the wrappings. Fails if too much of the text is not this puzzle's data.
    pub(super) fn new(
        mut text: Rewritten<'a>,
        reader: Reader,
        puzzle: usize,
    ) -> Result<Self, ParseError> {
        let own = reader.recognisers[puzzle];
        let mut notes = Notes::default();
        unwrap(&mut text, reader.unwrapper(puzzle), &mut notes)?;
        Ok(Self { own, lines_given: filled_lines(text.text()).count(), text, notes })
    }

    /// Drops what stands around the data. A second input is a fault.
    pub(super) fn isolate(&mut self) {
        self.text.apply(|out| contents::keep_one(out, self.own, &mut self.notes));
        self.text.apply(|out| surroundings::pass(out, self.own, false, &mut self.notes));
    }

    /// [`Self::isolate`] as release 1 did it, which let pass marks of truncation, headings among the
    /// data, and lines below it that might be more.
    pub(super) fn isolate_leniently(&mut self) {
        let mut own = *self.own;
        own.lines.is_suspect_below = |_| false;
        self.text.apply(|out| surroundings::pass(out, &own, true, &mut self.notes));
    }

    pub(super) fn is_unmistakable(&self) -> bool {
        (self.own.is_unmistakable)(self.text.text())
    }

    /// Whether the puzzle would take the data, and that is not just a scrap of the text.
    pub(super) fn is_acceptable(&self) -> bool {
        self.text.fault.is_none()
            && self.lines_given <= 2 * filled_lines(self.text.text()).count() + FEW_LINES
            && (self.own.accepts)(self.text.text())
    }

    /// Whether so little of the data is foreign to the puzzle that it may be damage.
    pub(super) fn is_mostly_sound(&self) -> bool {
        let (data, own) = (self.text.text(), self.own);
        let is_sound = |line: &str| {
            own.is_data(line)
                || (own.lines.is_header)(line)
                || line.bytes().all(|it| own.has_sign(it))
        };
        let foreign = filled_lines(data).filter(|(_, line)| !is_sound(line));
        let (lines, bytes) = foreign.fold((0, 0), |sum, (_, it)| (sum.0 + 1, sum.1 + it.len()));
        lines <= FEW_LINES || 4 * bytes <= data.len()
    }

    /// Whether more than white space was dropped from the text as `given`.
    pub(super) fn has_dropped_from(&self, given: &str) -> bool {
        let signs = |text: &str| text.bytes().filter(u8::is_ascii_graphic).count();
        signs(self.text.text()) < signs(given)
    }

    /// What stands above the data and below it, in the text as given.
    pub(super) fn sides(&self) -> [&'a str; 2] {
        let (given, last) = (self.text.original, self.text.text().trim_ascii_end().len());
        let [start, last] = [0, last.saturating_sub(1)].map(|at| self.text.origin(at));
        [given.get(..start), given.get(last + 1..)].map(Option::unwrap_or_default)
    }

    /// Whether lines that were given between the data's first and last are gone.
    pub(super) fn has_gaps(&self) -> bool {
        let ([above, below], given) = (self.sides(), self.text.original);
        let middle = given.get(above.len()..given.len() - below.len()).unwrap_or(given);
        filled_lines(middle).count() > filled_lines(self.text.text()).count()
    }

    /// The first line that is data beyond doubt.
    pub(super) fn first_data(&self) -> Option<&str> {
        data_lines(self.text.text(), &self.own.lines).next()
    }

    /// The notes, or the first fault of the cleaning or the parser, at its offset in the original.
    pub(super) fn parse(
        &mut self,
        parse: impl FnOnce(&str, &mut Notes) -> Result<(), ParseError>,
    ) -> Result<Notes, ParseError> {
        self.text.fault.take().map_or(Ok(()), Err)?;
        let (data, mut notes) = (self.text.text(), std::mem::take(&mut self.notes));
        let parsed = parse(data, &mut notes).map(|()| notes);
        parsed.map_err(|error| self.text.trace_back(truncation::explain(error, data)))
    }
}
