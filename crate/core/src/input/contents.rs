//! What a text holds when it is not one input: several, an input and its pictures, or a trace.

use super::reader::Reader;
use super::recogniser::Recogniser;
use super::rewrite::{Rewriter, Rewritten};
use super::scan::head;
use super::sections::{Section, split};
use super::surroundings::{self, data_lines};
use super::unwrap::unwrap;
use super::{Notes, characters, filled_lines};
use crate::error::ParseError;
use crate::limits::{LARGE_BYTES, TEXT_BYTES};
use crate::words::{counted, quoted};
use std::ops::Range;

/// A trace can be far longer than any input, and shows what it is within this many bytes.
const TRACE_HEAD: usize = 256 << 10;

#[derive(Default)]
pub struct Contents {
    /// Empty unless there are at least two.
    pub inputs: Vec<FoundInput>,
    /// The place in the list of the puzzle whose solver seems to have printed the text.
    pub trace_of: Option<usize>,
}

/// One of several inputs in a text.
pub struct FoundInput {
    /// The place of its puzzle in the list.
    pub puzzle: usize,
    /// Where it starts in the text as given, from 1.
    pub line: usize,
    /// Without its wrappings.
    pub text: String,
}

/// A section that its puzzle accepts.
struct Accepted {
    section: Section,
    /// The offsets of the data.
    start: usize,
    end: usize,
    data: String,
    /// The text has more sections than were looked at.
    has_more: bool,
}

impl Reader {
    /// What a text that was refused holds instead of one input.
    pub fn contents(self, text: &str) -> Contents {
        survey(text, self, &[]).0
    }
}

/// Drops the pictures below an input, and refuses a text that has a second input.
pub(super) fn keep_one(out: &mut Rewriter, own: &Recogniser, notes: &mut Notes) {
    let text = out.source();
    let (sections, is_complete) = split(text, &[own]);
    let [first, second, ..] = &sections[..] else { return };
    let is_picture =
        |it: &Section| (own.layout.illustrates)(&text[..first.end], &text[it.start..it.end]);
    let wholes = sections.iter().filter(|it| !(own.layout.is_fragment)(&text[it.start..it.end]));
    if is_complete && sections[1..].iter().all(is_picture) {
        let (_, top) = filled_lines(&text[second.start..]).next().unwrap_or_default();
        let pictures = counted(sections.len() - 1, "picture");
        notes.add(&format!("Ignored {pictures} below the input, from {}.", quoted(top)));
        out.delete(second.start, text.len());
    } else if let Some(error) = several(&accepted(text, &[own]), &[own]) {
        out.refuse(error);
    } else if let Some(at) = wholes.skip(1).find_map(|it| it.blank_line) {
        // Its pieces need not be sound for the whole to be in doubt.
        out.refuse(divided(at, "", own));
    }
}

fn divided(at: usize, count: &str, own: &Recogniser) -> ParseError {
    let message = format!("this could be one input or several{count}: a blank line divides it");
    let cure = match own.has_sign(b' ') {
        true => "take out the blank lines, or give an empty row its spaces",
        false => "remove the blank lines",
    };
    ParseError::new(at, message, &format!("if it is one, {cure}; if not, give one of them alone"))
}

/// The error that says what a refused text holds. A large one is not cleaned again for this: had it
/// held several inputs, its first error would have said so.
pub(super) fn explanation(text: &str, reader: Reader, absent: &[usize]) -> Option<ParseError> {
    let is_worth_it = text.len() <= LARGE_BYTES || trace_of(text, reader.recognisers).is_some();
    is_worth_it.then(|| survey(text, reader, absent).1)?
}

/// Looks into a text that was refused. Also gives the error that says what it holds.
fn survey(text: &str, reader: Reader, absent: &[usize]) -> (Contents, Option<ParseError>) {
    let puzzles = reader.recognisers;
    if let Some(puzzle) = trace_of(text, puzzles) {
        let message = "this looks like a trace that a program printed, not a puzzle input";
        let hint = "give the input here, and then compare the trace with it";
        let start = filled_lines(text).next().map_or(0, |(at, _)| at);
        let error = ParseError::new(start, message, hint);
        return (Contents { inputs: Vec::new(), trace_of: Some(puzzle) }, Some(error));
    }
    let inputs =
        if text.len() <= TEXT_BYTES { inputs(text, reader, absent, 1) } else { Vec::new() };
    let Some(error) = several(&inputs, puzzles) else { return Default::default() };
    let found = |Accepted { section, start, data, .. }| {
        let line = ParseError::new(start, "", "").locate(text).line.unwrap_or(1);
        FoundInput { puzzle: section.puzzle, line, text: data }
    };
    (Contents { inputs: inputs.into_iter().map(found).collect(), trace_of: None }, Some(error))
}

/// The error for a text in which what one puzzle took for prose is another's input. No other
/// puzzle's input counts that starts in `own_lines`.
pub(super) fn second_puzzle(
    text: &str,
    reader: Reader,
    puzzle: usize,
    own_lines: Range<usize>,
) -> Option<ParseError> {
    let mut inputs = (text.len() <= LARGE_BYTES).then(|| inputs(text, reader, &[], 2))?;
    inputs.retain(|it| it.section.puzzle == puzzle || !own_lines.contains(&it.start));
    inputs.iter().find(|it| it.section.puzzle != inputs[0].section.puzzle)?;
    several(&inputs, reader.recognisers)
}

/// Every input in the text as given, in order, if at least `fewest` puzzles have data in it. One
/// input's rows may pass for damaged rows of another, so a lone one is blanked for a second look.
/// The `absent` puzzles are known to have no data in it.
fn inputs(text: &str, reader: Reader, absent: &[usize], fewest: usize) -> Vec<Accepted> {
    let mut all = inputs_in_view(text, reader, absent, fewest);
    if let [Accepted { start, end, ref section, .. }] = all[..]
        && let Some((above, below)) = text.get(..start).zip(text.get(end.max(start)..))
    {
        let blank = " ".repeat(text.len() - above.len() - below.len());
        let (puzzle, rest) =
            (section.puzzle, inputs_in_view(&[above, &blank, below].concat(), reader, &[], 1));
        all.extend(rest.into_iter().filter(|it| it.section.puzzle != puzzle));
    }
    all.sort_by_key(|it| it.start);
    all
}

/// Each puzzle unwraps the text for itself, and must find an unmistakable input to count.
fn inputs_in_view(text: &str, reader: Reader, absent: &[usize], fewest: usize) -> Vec<Accepted> {
    let puzzles = reader.recognisers;
    let unwrapped = |(place, own): (usize, &&Recogniser)| {
        let mut clean = Rewritten::new(text);
        unwrap(&mut clean, reader.unwrapper(place), &mut Notes::default()).ok()?;
        let data = data_lines(clean.text(), &own.lines).collect::<Vec<_>>().join("\n");
        (clean.fault.is_none() && !data.is_empty())
            .then(|| (place, clean, (own.is_unmistakable)(&data)))
    };
    let possible = puzzles.iter().enumerate().filter(|(place, _)| !absent.contains(place));
    let views: Vec<_> = possible.filter_map(unwrapped).collect();
    let mut all = Vec::new();
    for (place, clean, _) in views.iter().filter(|_| views.len() >= fewest) {
        let others =
            views.iter().filter(|(other, _, is_unmistakable)| other != place && *is_unmistakable);
        let present: Vec<_> =
            [*place].into_iter().chain(others.map(|it| it.0)).map(|it| puzzles[it]).collect();
        let mut own = accepted(clean.text(), &present);
        for Accepted { section, start, end, .. } in &mut own {
            (section.puzzle, *start, *end) = (*place, clean.origin(*start), clean.origin(*end));
            section.landmark = clean.origin(section.landmark);
            section.blank_line = section.blank_line.map(|at| clean.origin(at));
        }
        if own.iter().any(|it| (present[0].is_unmistakable)(&it.data)) {
            all.append(&mut own);
        }
    }
    all
}

fn trace_of(text: &str, puzzles: &[&Recogniser]) -> Option<usize> {
    let mut head = Rewritten::new(head(text, TRACE_HEAD));
    head.apply(|out| characters::pass(out, &mut Notes::default()));
    // A quotation's marks would pass for a mover in every row.
    let unquoted: String =
        head.text().split_inclusive('\n').map(|line| line.trim_start_matches("> ")).collect();
    puzzles.iter().position(|puzzle| (puzzle.is_trace)(&unquoted))
}

/// The inputs of the first of `puzzles` in an unwrapped text. The others' data only parts them.
fn accepted(text: &str, puzzles: &[&Recogniser]) -> Vec<Accepted> {
    let (own, (sections, is_complete)) = (puzzles[0], split(text, puzzles));
    let has_only_blanks =
        sections.len() > 1 && sections[1..].iter().all(|it| it.blank_line.is_some());
    let accept = |section: Section| {
        let whole = &text[section.start..section.end];
        let (start, end) = surroundings::data_span(whole, &own.lines);
        let (start, end) = (section.start + start, section.start + end);
        let mut clean = Rewritten::new(whole);
        clean.apply(|out| surroundings::pass(out, own, false, &mut Notes::default()));
        let mut data = format!("{}\n", clean.text());
        // Blank lines within a section are only its spacing, which alone it may be too short to show.
        if has_only_blanks {
            data = data.split_inclusive('\n').filter(|it| !it.trim_ascii().is_empty()).collect();
        }
        let is_fragment = has_only_blanks && (own.layout.is_fragment)(&data);
        (clean.fault.is_none() && !is_fragment && (own.accepts)(&data)).then_some(Accepted {
            section,
            start,
            end,
            data,
            has_more: !is_complete,
        })
    };
    sections.into_iter().filter(|it| it.puzzle == 0).filter_map(accept).collect()
}

fn several(inputs: &[Accepted], puzzles: &[&Recogniser]) -> Option<ParseError> {
    let [first, second, ..] = inputs else { return None };
    let count = format!("{}{}", inputs.len(), if first.has_more { " or more" } else { "" });
    if let Some(at) = second.section.blank_line
        && inputs[2..].iter().all(|it| it.section.blank_line.is_some())
    {
        return Some(divided(at, &format!(" ({count})"), puzzles[second.section.puzzle]));
    }
    let sign = match first.section.puzzle == second.section.puzzle {
        true => puzzles[second.section.puzzle].layout.repetition,
        false => "this belongs to a second puzzle",
    };
    let message = format!("this text holds several inputs ({count}): {sign}");
    Some(ParseError::new(second.section.landmark, message, "give one of them alone"))
}
