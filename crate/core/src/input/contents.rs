//! What a text holds when it is not one input: several, an input and its pictures, or a trace.

use super::recogniser::Candidates;
use super::rewrite::{Rewriter, Rewritten};
use super::scan::head;
use super::sections::{Section, split};
use super::unwrap::unwrap;
use super::{Notes, characters, filled_lines, surroundings};
use crate::error::{Error, ParseError};
use crate::limits::{LARGE_BYTES, TEXT_BYTES};
use crate::words::{counted, quoted};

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
struct Accepted<'a> {
    section: &'a Section,
    start: usize,
    data: String,
}

/// Drops the pictures below an input, and refuses a text that has a second input.
pub(super) fn keep_one(
    out: &mut Rewriter,
    candidates: Candidates,
    notes: &mut Notes,
) -> Result<(), ParseError> {
    if candidates.is_lenient {
        return Ok(());
    }
    let text = out.source();
    let (sections, is_complete) = split(text, candidates);
    let [first, second, ..] = &sections[..] else { return Ok(()) };
    let illustrates = candidates.all[first.puzzle].layout.illustrates;
    let is_picture = |it: &Section| illustrates(&text[..first.end], &text[it.start..it.end]);
    if is_complete && sections[1..].iter().all(is_picture) {
        let (_, top) = filled_lines(&text[second.start..]).next().unwrap_or_default();
        let pictures = counted(sections.len() - 1, "picture");
        notes.add(&format!("Ignored {pictures} below the input, from {}.", quoted(top)));
        out.delete(second.start, text.len());
        return Ok(());
    }
    several(&accepted(text, &sections, candidates), is_complete, candidates).map_or(Ok(()), Err)
}

/// Whether a text that this puzzle's parser takes as it is may still be several inputs. A parser
/// sees any landmark that is there twice, so that leaves blank lines among lines that have none.
pub(super) fn may_be_several(text: &str, puzzle: usize, candidates: Candidates) -> bool {
    let landmark = candidates.all[puzzle].layout.landmark;
    let first = filled_lines(text).next().and_then(|(_, line)| landmark(line));
    first.is_some_and(|it| it.key.is_none())
        && memchr::memmem::find(text.trim_ascii_end().as_bytes(), b"\n\n").is_some()
        && split(text, candidates).0.len() > 1
}

/// The error that says what a refused text holds. A large one is not cleaned again for this: had it
/// held several inputs of the oldest puzzles, its first error would have said so.
pub(super) fn explanation(text: &str, candidates: Candidates) -> Option<Error> {
    let is_worth_it = text.len() <= LARGE_BYTES || trace_of(text, candidates).is_some();
    is_worth_it.then(|| survey(text, candidates).1)?
}

/// Looks into a text that was refused. Also gives the error that says what it holds.
pub(super) fn survey(text: &str, candidates: Candidates) -> (Contents, Option<Error>) {
    if let Some(puzzle) = trace_of(text, candidates) {
        let message = "this looks like a trace that a program printed, not a puzzle input";
        let hint = "give the input here, and then compare the trace with it";
        let start = filled_lines(text).next().map_or(0, |(at, _)| at);
        let error = ParseError::new(start, message, hint).locate(text);
        return (Contents { inputs: Vec::new(), trace_of: Some(puzzle) }, Some(error));
    }
    let mut clean = Rewritten::new(text);
    if text.len() > TEXT_BYTES || unwrap(&mut clean, candidates, &mut Notes::default()).is_err() {
        return Default::default();
    }
    let (sections, is_complete) = split(clean.text(), candidates);
    let accepted = accepted(clean.text(), &sections, candidates);
    let Some(error) = several(&accepted, is_complete, candidates) else {
        return Default::default();
    };
    let found = |Accepted { section, start, data }| {
        let line = clean.locate(ParseError::new(start, "", "")).line.unwrap_or(1);
        FoundInput { puzzle: section.puzzle, line, text: data }
    };
    let inputs = accepted.into_iter().map(found).collect();
    (Contents { inputs, trace_of: None }, Some(clean.locate(error)))
}

fn trace_of(text: &str, candidates: Candidates) -> Option<usize> {
    let mut head = Rewritten::new(head(text, TRACE_HEAD));
    head.apply(|out| characters::pass(out, &mut Notes::default()));
    candidates.recognisers().iter().position(|puzzle| (puzzle.is_trace)(head.text()))
}

fn accepted<'a>(text: &str, sections: &'a [Section], candidates: Candidates) -> Vec<Accepted<'a>> {
    let has_only_blanks = sections.iter().skip(1).all(|it| it.blank_line.is_some());
    let accept = |section: &'a Section| {
        let (own, whole) = (candidates.all[section.puzzle], &text[section.start..section.end]);
        let start = section.start + surroundings::data_span(whole, &own.lines, candidates).0;
        let (mut clean, notes) = (Rewritten::new(whole), &mut Notes::default());
        clean.try_apply(|out| surroundings::pass(out, &own.lines, candidates, notes)).ok()?;
        let mut data = format!("{}\n", clean.text());
        // Blank lines within a section are only its spacing, which alone it may be too short to show.
        if has_only_blanks {
            data = data.split_inclusive('\n').filter(|it| !it.trim_ascii().is_empty()).collect();
        }
        let is_scrap = has_only_blanks && (own.layout.is_scrap)(&data);
        (!is_scrap && (own.accepts)(&data)).then_some(Accepted { section, start, data })
    };
    if sections.len() > 1 { sections.iter().filter_map(accept).collect() } else { Vec::new() }
}

fn several(inputs: &[Accepted], is_complete: bool, candidates: Candidates) -> Option<ParseError> {
    let [first, second, ..] = inputs else { return None };
    let count = format!("{}{}", inputs.len(), if is_complete { "" } else { " or more" });
    if let Some(at) = second.section.blank_line
        && inputs[2..].iter().all(|it| it.section.blank_line.is_some())
    {
        let message =
            format!("this could be one input or several ({count}): a blank line divides it");
        let hint = "if it is one, remove the blank lines; if not, give one of them alone";
        return Some(ParseError::new(at, message, hint));
    }
    let sign = match first.section.puzzle == second.section.puzzle {
        true => candidates.all[second.section.puzzle].layout.repetition,
        false => "this belongs to a second puzzle",
    };
    let message = format!("this text holds several inputs ({count}): {sign}");
    Some(ParseError::new(second.section.landmark, message, "give one of them alone"))
}
