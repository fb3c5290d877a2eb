//! Takes the data out of string literals, and drops the code around them.
//!
//! ```text
//! let rows = [            code before the first literal that holds data
//!     "#####",            a comma between literals is a line break
//!     "#@" + "O.#\n",     `+` is not, where the literals spell out their own
//! ];
//! ```
//!
//! Code that could hold data is never dropped, only set on a line of its own.

use super::literals::{Literal, literals};
use super::recogniser::Recogniser;
use super::rewrite::Rewriter;
use super::{Notes, filled_lines, mentions, names_an_input, truncation, words};

/// [`super::BOUNDARY`] on a line of its own.
const BOUNDARY_LINE: &str = "\n\x1e\n";

pub(super) fn pass(out: &mut Rewriter, own: &Recogniser, notes: &mut Notes) {
    let text = out.source();
    let content = |literal: Literal| &text[literal.start..literal.end];
    if !literals(text).any(|literal| holds_data(content(literal), own)) {
        return;
    }
    let all: Vec<Literal> = literals(text).collect();
    let are_together = |left: &Literal, right: &Literal| {
        let glue = &text[left.close..right.open];
        !glue.contains('\n') || glue.bytes().all(|sign| b" ,+.&|\\\n".contains(&sign))
    };
    let has_plain_data =
        filled_lines(text).any(|(_, line)| own.is_data(line) && !line.contains(['"', '\'', '`']));
    let groups = all.chunk_by(are_together).filter(|group| {
        !(are_symbols(group, text, own) || (has_plain_data && is_mention(group, text, own)))
    });
    let mut suspects = (groups.flatten().copied()).filter(|&it| {
        !is_name(content(it), own)
            && (own.holds_suspect(content(it)) || holds_data(content(it), own))
    });
    let Some(first) = suspects.next() else { return };
    let last = suspects.next_back().unwrap_or(first);
    notes.add("Read the input from inside quotes, and ignored the code around them.");

    let line_start = text[..first.open].rfind('\n').map_or(0, |at| at + 1);
    // In `"""\` the backslash only hides a line break, even where backslashes are data.
    let hides_break = own.has_sign(b'\\') && content(first).starts_with("\\\n");
    set_aside(out, line_start, first.open, first.start + 2 * usize::from(hides_break), own);
    let spells_newlines = text[first.start..last.end].contains("\\n");
    let (mut previous, mut is_after_lines) = (first, has_lines(content(first)));
    let grouped = all.chunk_by(are_together).flat_map(|group| {
        let is_symbol = are_symbols(group, text, own);
        group.iter().map(move |&literal| (literal, is_symbol))
    });
    for (literal, is_symbol) in
        grouped.filter(|(it, _)| it.open > first.open && it.open <= last.open)
    {
        // Between single rows it may be a short row.
        if is_symbol && is_after_lines {
            continue;
        }
        let glue = text[previous.close..literal.open].trim_ascii();
        let joins =
            matches!(glue, "" | "+" | "++" | "." | ".." | "&" | "\\" | "<<" | "<>" | "+ \\");
        if !joins && is_code(glue, own) && parts_inputs(is_after_lines, glue) {
            out.replace(previous.end, literal.start, BOUNDARY_LINE);
        } else if (joins && spells_newlines)
            || (is_code(glue, own) && content(previous).ends_with("\\n"))
        {
            out.delete(previous.end, literal.start);
        } else if joins || is_code(glue, own) {
            out.replace(previous.end, literal.start, "\n");
        } else {
            out.replace(previous.end, previous.close, "\n");
            out.replace(literal.open, literal.start, "\n");
        }
        (previous, is_after_lines) = (literal, has_lines(content(literal)));
    }
    let line_end = text[last.close..].find('\n').map_or(text.len(), |at| last.close + at);
    let tail = &text[last.close..line_end];
    let is_dropped = is_code(tail, own) && !truncation::is_mark(tail);
    let dropped = if is_dropped { line_end } else { last.close };
    out.replace(last.end, dropped, "\n");
}

/// A program names the signs of its data too, each once: `split(",")`, `== '<'`, `"^>v<"`. Above
/// or below the data they stay in their lines of code, which are judged like any other text.
fn are_symbols(group: &[Literal], text: &str, own: &Recogniser) -> bool {
    const MOST_SIGNS: usize = 6;
    let signs = group.iter().flat_map(|it| text[it.start..it.end].trim_ascii().chars());
    let signs: String = signs.take(MOST_SIGNS + 1).collect();
    let is_each_once = signs.char_indices().all(|(at, sign)| !signs[..at].contains(sign));
    let is_labelled = || {
        let before = &text[..group[0].open];
        let name =
            before.trim_end_matches([' ', '\n', '[', '(']).rsplit('\n').next().unwrap_or(before);
        mentions(name, "input instructions movements moves") && !name.ends_with("==")
    };
    signs.len() <= MOST_SIGNS
        && is_each_once
        && (signs.len() == 1 || !has_landmark(&signs, own))
        && !is_labelled()
}

/// Whether a sentence merely quotes a piece of data: ``it starts from the point `500,0` ``.
fn is_mention(group: &[Literal], text: &str, own: &Recogniser) -> bool {
    let before = text[..group[0].open].rsplit('\n').next().unwrap_or_default();
    let content = &text[group[0].start..group[0].end];
    words(before).nth(2).is_some()
        && !before.contains(['=', '(', ':'])
        && !has_lines(content)
        && has_landmark(content, own)
}

fn has_landmark(line: &str, own: &Recogniser) -> bool {
    (own.layout.landmark)(line).is_some()
}

fn has_lines(content: &str) -> bool {
    let inside = content.trim_ascii().trim_end_matches("\\n");
    inside.contains('\n') || inside.contains("\\n")
}

/// Whether the code after a literal starts a new value, and does not add to the last one.
fn parts_inputs(is_after_lines: bool, glue: &str) -> bool {
    let adds = glue.contains("+=") || mentions(glue, "add append push concat write");
    let closes_list = glue.trim_start_matches([',', ' ', '\n']).starts_with([']', '}']);
    let assigned = glue.rsplit_once('=').and_then(|(name, _)| name.lines().last());
    let is_named = assigned.is_some_and(|name| names_an_input(name) && !name.contains('['));
    !glue.is_empty() && !adds && (is_after_lines || closes_list || is_named)
}

/// Drops the code from `start` to the quotes at `open`, or ends its line there.
fn set_aside(out: &mut Rewriter, start: usize, open: usize, content: usize, own: &Recogniser) {
    if is_code(&out.source()[start..open], own) {
        out.delete(start, content);
    } else {
        out.replace(open, content, "\n");
    }
}

/// A quoted word in a remark is no reason to look for an input in it.
fn holds_data(content: &str, own: &Recogniser) -> bool {
    let lines = content.split('\n').flat_map(|line| line.split("\\n")).map(str::trim_ascii);
    let mut lines = lines.filter(|line| !line.is_empty());
    lines.any(|line| {
        own.is_data(line) || (content.contains(['\n', '\\']) && own.holds_suspect(line))
    })
}

/// The name of a test, such as `p1`.
fn is_name(content: &str, own: &Recogniser) -> bool {
    content.bytes().next().is_some_and(|it| it.is_ascii_lowercase() && !own.is_sign_letter(it))
        && content.bytes().all(|it| it.is_ascii_alphanumeric())
        && !own.is_data(content)
}

/// Whether text between or beside literals is only punctuation, names and remarks.
fn is_code(text: &str, own: &Recogniser) -> bool {
    text.split('\n').all(|line| {
        let line = line.trim_ascii();
        let is_punctuation = line.bytes().all(|byte| b" ,;+=(){}[]&|".contains(&byte));
        let has_name = || line.contains(['=', '(', ';']) && words(line).next().is_some();
        let is_statement = || (has_name() || line.ends_with("),")) && !own.is_data(line);
        is_punctuation || !own.holds_suspect(line) || is_statement()
    })
}
