//! Which puzzle a text is, and what stands around its data: titles, fences, notes and answers.
//!
//! The data runs from the first suspect line to the last. Inside it, only blank lines and
//! remarks are dropped; all else goes to the parser, which refuses what it cannot read.

use super::comments::is_remark;
use super::prompts::{Prompt, continues_statement, ends_in_space};
use super::recogniser::{Candidates, Confidence, LineClassifier, Recogniser};
use super::rewrite::Rewriter;
use super::{BOUNDARY, Notes, filled_lines, lines, mentions, truncation};
use crate::error::ParseError;
use crate::words::{counted, quoted};

type Line<'a> = (usize, &'a str);

/// The place of the most confident puzzle among the candidates; in a tie, the oldest.
pub(super) fn detect(text: &str, candidates: Candidates) -> Result<usize, ParseError> {
    let judged = candidates.recognisers().iter().enumerate().rev();
    let claims = judged.filter_map(|(place, it)| Some((place, confidence(text, it)?)));
    if let Some((place, _)) = claims.max_by_key(|&(_, confidence)| confidence) {
        return Ok(place);
    }
    let forms = candidates.forms();
    let Some((at, first)) = filled_lines(text).next() else {
        return Err(ParseError::new(
            0,
            format!("the input is empty: Gridyard reads {forms}"),
            "paste one of them",
        ));
    };
    if truncation::is_mark(first) && filled_lines(text).nth(1).is_some() {
        return Err(truncation::cut_off(at, first));
    }
    let hint = if first.contains("log in") {
        "this is a login page: log in to the puzzle's site and fetch the input again"
    } else {
        "paste one of them, from its first line to its last"
    };
    let message = format!("this is none of the puzzles: Gridyard reads {forms}");
    // So little could be the start of one of them.
    let is_start = !text[at..].contains('\n')
        || (filled_lines(text).nth(2).is_none() && candidates.holds_suspect(first));
    Err(match is_start {
        true => ParseError::missing_below(text, message, hint),
        false => ParseError::new(at, message, hint),
    })
}

/// `None` if no line is the puzzle's data.
fn confidence(text: &str, recogniser: &Recogniser) -> Option<Confidence> {
    const ENOUGH_LINES: usize = 5_000;
    let own = &recogniser.lines;
    let data = filled_lines(text).filter(|(_, line)| own.claims(unlabelled(line, own)));
    let data_lines = data.take(ENOUGH_LINES).count();
    (data_lines > 0).then(|| Confidence { evidence: (recogniser.evidence)(text), data_lines })
}

/// `own` classifies the lines of the puzzle that the text is taken for.
pub(super) fn pass(
    out: &mut Rewriter,
    own: &LineClassifier,
    candidates: Candidates,
    notes: &mut Notes,
) -> Result<(), ParseError> {
    let text = out.source();
    let (start, end) = data_span(text, own, candidates);
    let prompt = Prompt::shown_in(&text[..start]);
    if !candidates.is_lenient {
        check_edges(text, (start, end), prompt)?;
    }
    describe(&text[..start], "above", own, notes);
    keep_only_headers(out, (0, start), own);
    let data = &text[start..end];
    let (mut previous, mut previous_end) = ("", start);
    for (at, line) in
        lines(data).map(|(at, line)| (start + at, line)).filter(|(_, line)| !line.is_empty())
    {
        let (trimmed, line_end) = (line.trim_ascii(), at + line.len());
        let following = || {
            filled_lines(&text[line_end..end])
                .take(4)
                .find(|(_, it)| is_suspect(it, own, candidates))
        };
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
            && !is_suspect(trimmed, own, candidates)
            && !(own.is_suspect_below)(trimmed)
            && (is_remark(trimmed)
                || following().is_some_and(|(_, next)| {
                    (own.allows_prose_between)(previous, unlabelled(next, own))
                }));
        if is_aside {
            if !candidates.is_lenient && truncation::is_mark(trimmed) {
                return Err(truncation::cut_off(trimmed_end - trimmed.len(), trimmed));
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
        if trimmed.len() < line.len() {
            notes.add("Ignored spaces at the start or end of lines.");
        }
        out.delete(at, trimmed_end - bare.len());
        out.delete(trimmed_end, line_end);
        if !trimmed.is_empty() && !is_header {
            (previous, previous_end) = (bare, trimmed_end);
        }
    }
    describe(text[end..].strip_prefix('\n').unwrap_or(&text[end..]), "below", own, notes);
    keep_only_headers(out, (end, text.len()), own);
    Ok(())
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

/// Refuses data that has a mark of truncation next to it.
fn check_edges(text: &str, (start, end): (usize, usize), prompt: Prompt) -> Result<(), ParseError> {
    let says_something = |(_, line): &Line| {
        !is_divider(line) && !line.bytes().all(|sign| b" ,;()[]{}".contains(&sign))
    };
    let is_prompt = |(_, line): &Line| prompt.is_shown() && *line == "...";
    let above = filled_lines(&text[..start]).filter(says_something).last();
    let below = filled_lines(&text[end..]).find(says_something).map(|(at, it)| (end + at, it));
    let mut beside = above.filter(|line| !is_prompt(line)).into_iter().chain(below);
    match beside.find(|(_, line)| truncation::is_mark(line)) {
        Some((at, mark)) => Err(truncation::cut_off(at, mark)),
        None => Ok(()),
    }
}

/// From the start of the first line of data to the end of the last, without its newline.
pub(super) fn data_span(
    text: &str,
    own: &LineClassifier,
    candidates: Candidates,
) -> (usize, usize) {
    let end_of = |(at, line): Line| at + line.len();
    let (mut first, mut last): (Option<Line>, Option<Line>) = (None, None);
    let (mut above, mut previous, mut answers) = (None, None::<Line>, 0);
    let mut prompt = Prompt::shown_in("");
    for line in filled_lines(text).filter(|(_, it)| *it != BOUNDARY && !(own.is_header)(it)) {
        let after = &text[end_of(line)..];
        let numbers = bare_numbers(line.1);
        let is_data = match last {
            None if previous.is_some_and(|above| continues_statement(line.1, above.1)) => false,
            None => is_suspect(unlabelled(line.1, own), own, candidates),
            Some(_) if numbers > 0 => {
                answers += numbers;
                !after.trim_start_matches(' ').starts_with('\n') || answers > 2
            }
            Some(last) if prompt.is(text, line, last, own) => false,
            Some(last) => {
                is_suspect(line.1, own, candidates)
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

/// Another puzzle's data is not prose either: two inputs in one paste are refused.
fn is_suspect(line: &str, own: &LineClassifier, candidates: Candidates) -> bool {
    !is_fence(line) && !is_file_heading(line) && (candidates.is_data(line) || own.suspects(line))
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

/// Whether a line can only stand between two things: a fence, a rule or the name of a file.
pub(super) fn is_divider(line: &str) -> bool {
    let is_rule = line.len() >= 3 && line.chars().all(|sign| "-=_*─".contains(sign));
    line == BOUNDARY || is_rule || is_fence(line) || is_file_heading(line)
}

/// How `head` and `tail` name each of several files.
fn is_file_heading(line: &str) -> bool {
    line.starts_with("==> ") && line.ends_with(" <==")
}

fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3
        && language.trim_ascii().bytes().all(|it| it.is_ascii_alphanumeric())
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
