//! What stands around a puzzle's data: titles, fences, notes and answers.
//!
//! The data runs from the first suspect line to the last. Inside it, only blank lines and
//! remarks are dropped; all else goes to the parser, which refuses what it cannot read.

use super::comments::is_remark;
use super::dividers::{is_divider, is_fence, is_file_heading};
use super::prompts::{Prompt, continues_statement, ends_in_space};
use super::recogniser::{LineClassifier, Recogniser};
use super::rewrite::Rewriter;
use super::{BOUNDARY, Notes, filled_lines, lines, mentions, truncation};
use crate::words::{counted, quoted};

type Line<'a> = (usize, &'a str);

/// The lines that are the puzzle's data beyond doubt, without their labels.
pub(super) fn data_lines<'a>(text: &'a str, own: &LineClassifier) -> impl Iterator<Item = &'a str> {
    filled_lines(text).map(|(_, line)| unlabelled(line, own)).filter(|line| own.claims(line))
}

/// If it `is_lenient`, marks of truncation pass.
pub(super) fn pass(out: &mut Rewriter, own: &Recogniser, is_lenient: bool, notes: &mut Notes) {
    let (keeps_spaces, own) = (own.has_sign(b' '), &own.lines);
    let text = out.source();
    let (start, end) = data_span(text, own);
    let prompt = Prompt::shown_in(&text[..start]);
    if !is_lenient && let Some((at, mark)) = mark_beside(text, (start, end), prompt) {
        out.refuse(truncation::cut_off(at, mark));
    }
    describe(&text[..start], "above", own, notes);
    keep_only_headers(out, (0, start), own);
    let data = &text[start..end];
    // Where spaces are data, only those that every line starts with are indentation.
    let indents = lines(data).filter(|(_, line)| keeps_spaces && !line.trim_ascii().is_empty());
    let indent = indents.map(|(_, it)| it.len() - it.trim_ascii_start().len()).min().unwrap_or(0);
    let (mut previous, mut previous_end) = ("", start);
    for (at, line) in
        lines(data).map(|(at, line)| (start + at, line)).filter(|(_, line)| !line.is_empty())
    {
        let (trimmed, line_end) = (line.trim_ascii(), at + line.len());
        let following =
            || filled_lines(&text[line_end..end]).take(4).find(|(_, it)| is_suspect(it, own));
        let trimmed_end = at + line.trim_ascii_end().len();
        let is_header = (own.is_header)(trimmed);
        let is_prompt = prompt.is_shown()
            && !is_header
            && !previous.is_empty()
            && (trimmed.contains(' ') || ends_in_space(text, trimmed_end, previous_end))
            && prompt.is(
                text,
                (trimmed_end - trimmed.len(), trimmed),
                (previous_end - previous.len(), previous),
                own,
            );
        if line_end < end && (is_prompt || trimmed == BOUNDARY) {
            if is_prompt {
                notes.add("Ignored prompts between the lines of the input.");
            }
            out.delete(at, line_end + 1);
            continue;
        }
        let is_aside = !trimmed.is_empty()
            && !is_header
            && at > start
            && line_end < end
            && !is_suspect(trimmed, own)
            && !(own.is_suspect_below)(trimmed)
            && (is_remark(trimmed)
                || following().is_some_and(|(_, next)| {
                    (own.allows_prose_between)(previous, unlabelled(next, own))
                }));
        if is_aside {
            if !is_lenient && truncation::is_mark(trimmed) {
                out.refuse(truncation::cut_off(trimmed_end - trimmed.len(), trimmed));
            }
            notes.add("Ignored remarks between the lines of the input.");
            out.delete(at, line_end + 1);
            continue;
        }
        let bare = unlabelled(trimmed, own);
        if bare.len() < trimmed.len() {
            notes.add(&format!(
                "Ignored the label {}.",
                quoted(trimmed[..trimmed.len() - bare.len()].trim_ascii())
            ));
        }
        if !keeps_spaces || bare.len() < trimmed.len() {
            if trimmed.len() < line.len() {
                notes.add("Ignored spaces at the start or end of lines.");
            }
            out.delete(at, trimmed_end - bare.len());
            out.delete(trimmed_end, line_end);
        } else if indent > 0 {
            notes.add("Ignored the indentation that all lines share.");
            out.delete(at, at + indent.min(line.len()));
        }
        if !trimmed.is_empty() && !is_header {
            (previous, previous_end) = (bare, trimmed_end);
        }
    }
    describe(text[end..].strip_prefix('\n').unwrap_or(&text[end..]), "below", own, notes);
    keep_only_headers(out, (end, text.len()), own);
}

/// Deletes what stands on one side of the data, but for its header lines.
fn keep_only_headers(out: &mut Rewriter, (start, end): (usize, usize), own: &LineClassifier) {
    let text = out.source();
    let mut kept = start;
    for (at, line) in filled_lines(&text[start..end]).filter(|(_, line)| (own.is_header)(line)) {
        match kept {
            0 => out.delete(0, start + at),
            _ => out.replace(kept, start + at, "\n"),
        }
        kept = start + at + line.len();
    }
    match start == 0 && kept > 0 {
        true => out.replace(kept, end, "\n"),
        false => out.delete(kept, end),
    }
}

/// A mark of truncation next to the data.
fn mark_beside<'a>(
    text: &'a str,
    (start, end): (usize, usize),
    prompt: Prompt,
) -> Option<Line<'a>> {
    let says_something = |(_, line): &Line| {
        !is_divider(line) && !line.bytes().all(|sign| b" ,;()[]{}".contains(&sign))
    };
    let is_prompt = |(_, line): &Line| prompt.is_shown() && *line == "...";
    let above = filled_lines(&text[..start]).filter(says_something).last();
    let below = filled_lines(&text[end..]).find(says_something).map(|(at, it)| (end + at, it));
    let mut beside = above.filter(|line| !is_prompt(line)).into_iter().chain(below);
    beside.find(|(_, line)| truncation::is_mark(line))
}

/// From the start of the first line of data to the end of the last, without its newline.
pub(super) fn data_span(text: &str, own: &LineClassifier) -> (usize, usize) {
    let end_of = |(at, line): Line| at + line.len();
    let (mut first, mut last): (Option<Line>, Option<Line>) = (None, None);
    let (mut above, mut previous, mut answers) = (None, None::<Line>, 0);
    let mut prompt = Prompt::shown_in("");
    for line in filled_lines(text).filter(|(_, it)| *it != BOUNDARY && !(own.is_header)(it)) {
        let after = &text[end_of(line)..];
        let numbers = if own.claims(line.1) { 0 } else { bare_numbers(line.1) };
        let is_data = match last {
            None if previous.is_some_and(|above| continues_statement(line.1, above.1)) => false,
            None => is_suspect(unlabelled(line.1, own), own),
            Some(_) if numbers > 0 => {
                answers += numbers;
                !after.trim_start_matches(' ').starts_with('\n') || answers > 2
            }
            Some(last) if prompt.is(text, line, last, own) => false,
            Some(last) => {
                is_suspect(line.1, own)
                    || (own.is_suspect_below)(line.1)
                    || (previous == Some(last) && (own.continues)(line.1, last.1))
            }
        };
        if is_data && first.is_none() {
            (first, above) = (Some(line), previous);
            prompt = Prompt::shown_in(&text[..line.0]);
        }
        last = if is_data { Some(line) } else { last };
        previous = Some(line);
    }
    let (Some(first), Some(last)) = (first, last) else { return (0, text.len()) };
    let first = above.filter(|above| (own.continues)(above.1, first.1)).unwrap_or(first);
    let line_start = text[..first.0].rfind('\n').map_or(0, |at| at + 1);
    let line_end = text[end_of(last)..].find('\n').map_or(text.len(), |at| end_of(last) + at);
    (line_start, line_end)
}

fn is_suspect(line: &str, own: &LineClassifier) -> bool {
    !is_fence(line) && !is_file_heading(line) && (own.claims(line) || own.suspects(line))
}

/// The data after a label such as `My input:` or `Moves:`, or else the whole line.
pub(super) fn unlabelled<'a>(line: &'a str, own: &LineClassifier) -> &'a str {
    const LABELS: &str = "input map grid moves movements directions instructions";
    let is_wording = |byte: &u8| byte.is_ascii_alphabetic() || b" '".contains(byte);
    let (label, rest) = line.split_at(line.bytes().take(40).take_while(is_wording).count());
    let is_label = || mentions(label, LABELS);
    let is_sign = |it: u8| own.sign_letters.contains(&it) || it.is_ascii_punctuation();
    let is_bare_data = |data: &&str| {
        own.claims(data)
            || (data.bytes().all(|it| it == b' ' || !it.is_ascii() || is_sign(it))
                && own.suspects(data))
    };
    let data =
        rest.strip_prefix(':').map(str::trim_ascii).filter(|data| !data.is_empty() && is_label());
    data.filter(is_bare_data).unwrap_or(line)
}

/// How many numbers a line such as `>>> 1234` or `24 93` holds; 0 for any other line.
fn bare_numbers(line: &str) -> usize {
    let numbers = line.strip_prefix(">>> ").unwrap_or(line);
    let is_bare = numbers.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    if is_bare { numbers.split_ascii_whitespace().count() } else { 0 }
}

/// Notes what was dropped from one side of the data.
fn describe(dropped: &str, side: &str, own: &LineClassifier, notes: &mut Notes) {
    let (mut first, mut count) = ("", 0);
    for (_, line) in filled_lines(dropped).filter(|(_, it)| *it != BOUNDARY && !(own.is_header)(it))
    {
        if is_fence(line) {
            notes.add("Ignored a Markdown code fence.");
        } else if bare_numbers(line) > 0 {
            notes.add(&format!(
                "Took {} {side} the input for an answer, and ignored it.",
                quoted(line)
            ));
        } else {
            first = if count == 0 { line } else { first };
            count += 1;
        }
    }
    match count {
        0 if dropped.trim_ascii().is_empty() && dropped.contains('\n') => {
            notes.add("Ignored blank lines around the input.");
        }
        0 => {}
        1 => notes.add(&format!("Ignored {} {side} the input.", quoted(first))),
        _ => notes.add(&format!(
            "Ignored {} {side} the input, from {}.",
            counted(count, "line"),
            quoted(first)
        )),
    }
}
