//! Which puzzle gets a text that no parser takes as it is.
//!
//! No puzzle reads the text with a later one in mind, so a new one changes no other's reading.
//! Unless a puzzle is named, the first of these that holds decides:
//!
//! 1. A puzzle accepts the text, and its data is unmistakable: it opens.
//! 2. The data is unmistakable but damaged: it gets that puzzle's complaint.
//! 3. Some puzzles accept the text: they are the candidates, and the person must choose.
//! 4. It is none of the puzzles.

use super::attempt::Attempt;
use super::excerpt::Cuts;
use super::opening::Opening;
use super::reader::{Parse, Reader};
use super::recogniser::Recogniser;
use super::rewrite::Rewritten;
use super::scan::head;
use super::{Notes, contents, filled_lines, truncation};
use crate::error::ParseError;
use crate::limits::LARGE_BYTES;
use crate::words::quoted;

/// What one puzzle makes of a text.
enum Finding {
    /// The text is this puzzle's, sound or damaged.
    Own(Result<Notes, ParseError>),
    /// The puzzle would accept the text, but it could be another day's.
    Doubtful,
    Foreign,
    /// No line is the puzzle's data.
    Absent,
    /// Too much of the text is not plain data, so the puzzle cannot tell.
    Bulky(ParseError),
}

impl Reader {
    /// A saved text must still open, so a doubt that release 1 did not have is only a note.
    pub(super) fn read_named(
        self,
        puzzle: usize,
        text: &str,
        stop: usize,
        parse: &mut Parse,
    ) -> Result<Notes, ParseError> {
        let doubt = match self.examine(puzzle, text, stop, parse) {
            Finding::Own(Ok(notes)) => return Ok(notes),
            Finding::Own(Err(doubt)) | Finding::Bulky(doubt) => doubt,
            _ => unreachable!("a named puzzle takes any text"),
        };
        if self.is_fresh {
            return Err(doubt);
        }
        let mut attempt = Attempt::new(Rewritten::new(text), self, puzzle)?;
        attempt.isolate_leniently();
        let Ok(mut notes) = attempt.parse(|data, notes| parse(puzzle, data, notes)) else {
            return Err(doubt);
        };
        let doubt = doubt.locate(text);
        let line = doubt.line.unwrap_or(1);
        notes.0.insert(0, format!("Opened as it was saved, but check line {line}: {doubt}."));
        Ok(notes)
    }

    /// Fills in `candidates` if the person must choose.
    pub(super) fn read_unnamed(
        self,
        text: &str,
        stop: usize,
        candidates: &mut Vec<usize>,
        parse: &mut Parse,
    ) -> (Option<usize>, Result<Notes, ParseError>) {
        let opening = Opening::of(text);
        let (mut damaged, mut bulk, mut is_read, mut doubtful) = (None, None, false, Vec::new());
        let mut absent = Vec::new();
        for puzzle in (0..self.recognisers.len()).filter(|&it| opening.may_be(self.recognisers[it]))
        {
            match self.examine(puzzle, text, stop, parse) {
                Finding::Own(Ok(notes)) => return (Some(puzzle), Ok(notes)),
                // Of several puzzles that claim it, the one that reads furthest knows best.
                Finding::Own(Err(fault)) => {
                    damaged = damaged
                        .filter(|it: &(usize, ParseError)| it.1.at >= fault.at)
                        .or(Some((puzzle, fault)));
                }
                Finding::Doubtful => doubtful.push(puzzle),
                Finding::Foreign => is_read = true,
                Finding::Absent => absent.push(puzzle),
                Finding::Bulky(excess) => bulk = bulk.or(Some(excess)),
            }
        }
        let (puzzle, fault) = damaged.unzip();
        let error = match contents::explanation(text, self, &absent).or(fault) {
            Some(error) => error,
            None if doubtful.is_empty() => bulk
                .filter(|_| !is_read && absent.is_empty())
                .unwrap_or_else(|| none_of_the_puzzles(text, self.recognisers)),
            None => {
                *candidates = doubtful;
                ParseError::new(0, "the text does not show which day it is", "name its puzzle")
            }
        };
        (puzzle, Err(error))
    }

    /// `stop` is the offset at which a parser refused the text as it is.
    fn examine(self, puzzle: usize, text: &str, stop: usize, parse: &mut Parse) -> Finding {
        if text.len() > LARGE_BYTES && (self.is_fresh || self.chosen.is_none()) {
            // A text is over any limit that its start is over.
            let start = self.examine_whole(puzzle, Rewritten::new(head(text, LARGE_BYTES)), parse);
            if matches!(&start, Finding::Own(Err(fault)) if fault.is_fatal) {
                return start;
            }
            if let Some(cuts) = Cuts::of(text, stop, self.recognisers[puzzle]) {
                let excerpt = self.examine_whole(puzzle, cuts.excerpt(text), parse);
                if matches!(&excerpt, Finding::Own(Err(fault)) if !cuts.may_cause(fault.at)) {
                    return excerpt;
                }
            }
        }
        self.examine_whole(puzzle, Rewritten::new(text), parse)
    }

    fn examine_whole(self, puzzle: usize, text: Rewritten, parse: &mut Parse) -> Finding {
        let (is_named, given) = (self.chosen.is_some(), text.original);
        let mut attempt = match Attempt::new(text, self, puzzle) {
            Ok(attempt) if is_named || attempt.first_data().is_some() => attempt,
            Ok(_) => return Finding::Absent,
            Err(excess) => return Finding::Bulky(excess),
        };
        attempt.isolate();
        if !is_named && !attempt.is_unmistakable() {
            return if attempt.is_acceptable() { Finding::Doubtful } else { Finding::Foreign };
        }
        match attempt.parse(|data, notes| parse(puzzle, data, notes)) {
            Err(_) if !is_named && !attempt.is_mostly_sound() => Finding::Foreign,
            Ok(notes) if attempt.has_dropped_from(given) => {
                Finding::Own(self.examine_dropped(puzzle, given, &attempt, notes))
            }
            result => Finding::Own(result),
        }
    }

    /// Another puzzle's input in what was dropped is a fault, or a note if the puzzle was named or
    /// that input is damaged.
    fn examine_dropped(
        self,
        puzzle: usize,
        given: &str,
        attempt: &Attempt,
        mut notes: Notes,
    ) -> Result<Notes, ParseError> {
        let sides @ [above, below] = attempt.sides();
        let others = sides.map(|side| Some((side, self.other_input(side, puzzle)?)));
        // The data's own lines are no second input, whatever another puzzle makes of them.
        let own_lines = match others == [None, None] && !attempt.has_gaps() {
            true => above.rfind('\n').map_or(0, |at| at + 1)..given.len() - below.len(),
            false => 0..0,
        };
        if self.chosen.is_none() {
            contents::second_puzzle(given, self, puzzle, own_lines).map_or(Ok(()), Err)?;
        }
        // Pictures of the input have a note of their own.
        let is_foreign = |(side, _): &(&str, _)| self.with_data(side, puzzle).is_none();
        for (_, first) in others.into_iter().flatten().filter(is_foreign) {
            let note = format!("Ignored what looks like another puzzle's input, at {first}.");
            notes.0.insert(0, note + " If you meant that one, give it alone.");
        }
        Ok(notes)
    }

    /// Quotes the start of an input, sound or damaged, of any puzzle but the one that `opened`.
    fn other_input(self, text: &str, opened: usize) -> Option<String> {
        (0..self.recognisers.len()).filter(|&it| it != opened).find_map(|puzzle| {
            let mut other = self.with_data(text, puzzle)?;
            other.isolate();
            other.first_data().filter(|_| other.is_unmistakable()).map(quoted)
        })
    }

    fn with_data(self, text: &str, puzzle: usize) -> Option<Attempt<'_>> {
        let attempt = Attempt::new(Rewritten::new(head(text, LARGE_BYTES)), self, puzzle);
        attempt.ok().filter(|it| it.first_data().is_some())
    }
}

/// It may be a piece of an input, so the error's place is where the rest would go.
fn none_of_the_puzzles(text: &str, puzzles: &[&Recogniser]) -> ParseError {
    const HINT: &str =
        "give a whole input; if this is one, name its puzzle to see what is wrong with it";
    let Some((at, first)) = filled_lines(text).next() else {
        return ParseError::new(0, "the input is empty", "give a puzzle input");
    };
    let hint = match first.contains("log in") {
        true => "this is a login page: log in to the puzzle's site and fetch the input again",
        false => HINT,
    };
    let message = "this is none of the puzzles that Gridyard knows";
    let mut ends = [(at, first)].into_iter().chain(filled_lines(text).last());
    let is_start =
        filled_lines(text).nth(2).is_none() || puzzles.iter().any(|it| it.is_data(first));
    match ends.find(|(_, line)| *line == "…" || truncation::is_mark(line)) {
        Some((at, _)) => ParseError::new(at, message, hint).spanning_the_line(),
        None if is_start => ParseError::missing_below(text, message, hint),
        None => ParseError::new(at, message, hint),
    }
}
