//! String literals, in the forms that common languages share.
//!
//! ```text
//! let rows = [            code before the first literal that holds data
//!     "#####",            a comma between literals is a line break
//!     "#@" + "O.#\n",     `+` is not, where the literals spell out their own
//! ];
//! ```
//!
//! Code that could hold data is never dropped, only set on a line of its own.

use super::recogniser::Candidates;
use super::rewrite::Rewriter;
use super::{Notes, words};
use crate::limits::WRAPPED_LINES;

/// Offsets of the opening quotes, the content, the closing quotes and what follows.
#[derive(Clone, Copy)]
struct Literal {
    open: usize,
    start: usize,
    end: usize,
    close: usize,
}

pub(super) fn pass(out: &mut Rewriter, candidates: Candidates, notes: &mut Notes) {
    let text = out.source();
    let content = |literal: Literal| &text[literal.start..literal.end];
    if !literals(text).any(|literal| holds_data(content(literal), candidates)) {
        return;
    }
    let mut suspects = literals(text)
        .filter(|&it| !is_name(content(it), candidates) && candidates.holds_suspect(content(it)));
    let Some(first) = suspects.next() else { return };
    let last = suspects.last().unwrap_or(first);
    notes.add("Read the input from inside quotes, and ignored the code around them.");

    let line_start = text[..first.open].rfind('\n').map_or(0, |at| at + 1);
    set_aside(out, line_start, first.open, first.start, candidates);
    let spells_newlines = text[first.start..last.end].contains("\\n");
    let mut previous = first;
    for literal in literals(text).filter(|it| it.open > first.open && it.open <= last.open) {
        let glue = text[previous.close..literal.open].trim_ascii();
        let joins =
            matches!(glue, "" | "+" | "++" | "." | ".." | "&" | "\\" | "<<" | "<>" | "+ \\");
        if (joins && spells_newlines)
            || (is_code(glue, candidates) && content(previous).ends_with("\\n"))
        {
            out.delete(previous.end, literal.start);
        } else if joins || is_code(glue, candidates) {
            out.replace(previous.end, literal.start, "\n");
        } else {
            out.replace(previous.end, previous.close, "\n");
            out.replace(literal.open, literal.start, "\n");
        }
        previous = literal;
    }
    let line_end = text[last.close..].find('\n').map_or(text.len(), |at| last.close + at);
    let dropped =
        if is_code(&text[last.close..line_end], candidates) { line_end } else { last.close };
    out.replace(last.end, dropped, "\n");
}

/// Drops the code from `start` to the quotes at `open`, or ends its line there.
fn set_aside(
    out: &mut Rewriter,
    start: usize,
    open: usize,
    content: usize,
    candidates: Candidates,
) {
    if is_code(&out.source()[start..open], candidates) {
        out.delete(start, content);
    } else {
        out.replace(open, content, "\n");
    }
}

/// A quoted word in a remark is no reason to look for an input in it.
fn holds_data(content: &str, candidates: Candidates) -> bool {
    let lines = content.split('\n').flat_map(|line| line.split("\\n")).map(str::trim_ascii);
    let mut lines = lines.filter(|line| !line.is_empty());
    lines.any(|line| {
        candidates.is_data(line)
            || (content.contains(['\n', '\\']) && candidates.holds_suspect(line))
    })
}

/// The name of a test, such as `p1`.
fn is_name(content: &str, candidates: Candidates) -> bool {
    content
        .bytes()
        .next()
        .is_some_and(|it| it.is_ascii_lowercase() && !candidates.is_sign_letter(it))
        && content.bytes().all(|it| it.is_ascii_alphanumeric())
        && !candidates.is_data(content)
}

/// Whether text between or beside literals is only punctuation, names and remarks.
fn is_code(text: &str, candidates: Candidates) -> bool {
    text.split('\n').all(|line| {
        let line = line.trim_ascii();
        let is_punctuation = line.bytes().all(|byte| b" ,;+=(){}[]&|".contains(&byte));
        let has_name = || line.contains(['=', '(', ';']) && words(line).next().is_some();
        let is_statement = || (has_name() || line.ends_with("),")) && !candidates.is_data(line);
        is_punctuation || !candidates.holds_suspect(line) || is_statement()
    })
}

fn literals(text: &str) -> impl Iterator<Item = Literal> {
    let mut at = 0;
    // A quote that never closes is looked for once, which keeps the scan linear.
    let mut unclosed: Vec<&str> = Vec::new();
    std::iter::from_fn(move || {
        loop {
            let quote = at + memchr::memchr3(b'"', b'\'', b'`', &text.as_bytes()[at..])?;
            let sign = text.as_bytes()[quote];
            let run = text[quote..].bytes().take(8).take_while(|&byte| byte == sign).count();
            let quotes = &text[quote..quote + if run >= 3 { 3 } else { 1 }];
            let before = &text[at..quote];
            at = quote + run;
            if unclosed.contains(&quotes) || !opens(before, quotes, &text[at..]) {
                continue;
            }
            let Some(length) = closing(&text[quote + quotes.len()..], quotes) else {
                unclosed.push(quotes);
                continue;
            };
            let literal = with_affixes(text, before, quote, quotes.len(), length);
            at = literal.close;
            return Some(literal);
        }
    })
    .take(WRAPPED_LINES)
}

fn opens(before: &str, quotes: &str, after: &str) -> bool {
    let word = before.bytes().rev().take_while(u8::is_ascii_alphanumeric).count();
    let is_prefix = matches!(&before[before.len() - word..], "" | "r" | "b" | "f" | "u");
    match quotes {
        // An apostrophe, or a Rust lifetime.
        "'" => is_prefix && !before.ends_with(['&', '<']),
        // A Markdown fence stands alone on its line, with at most a language after it.
        "```" => {
            let language =
                after.bytes().take_while(|it| it.is_ascii_alphanumeric() || *it == b' ').count();
            !matches!(after.as_bytes().get(language), None | Some(b'\n'))
        }
        _ => true,
    }
}

/// The length of the content up to the closing `quotes`.
fn closing(text: &str, quotes: &str) -> Option<usize> {
    let is_escaped =
        |at: usize| text[..at].bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
    text.match_indices(quotes).map(|(at, _)| at).find(|&at| !is_escaped(at))
}

/// Counts as quotes the `r#` and `#` of Rust and Swift, the `R"(` and `)"` of C++, and C#'s `@`.
fn with_affixes(text: &str, before: &str, quote: usize, quotes: usize, length: usize) -> Literal {
    let (mut start, mut end) = (quote + quotes, quote + quotes + length);
    let mut close = end + quotes;
    let opening_hashes = before.len() - before.trim_end_matches('#').len();
    let hashes = text[close..].bytes().take(opening_hashes).take_while(|&it| it == b'#').count();
    close += hashes;
    let mut open = quote - hashes;
    if before.ends_with('R')
        && let Some(name) = text[start..end].bytes().take(17).position(|byte| byte == b'(')
        && text[start + name + 1..end]
            .strip_suffix(&text[start..start + name])
            .is_some_and(|it| it.ends_with(')'))
    {
        (start, end) = (start + name + 1, end - name - 1);
    } else if before.ends_with(" @") || before.ends_with("=@") || before.ends_with("(@") {
        open -= 1;
        // PowerShell closes its here-string with another `@`.
        close += usize::from(text[close..].starts_with('@'));
    }
    Literal { open, start, end, close }
}
