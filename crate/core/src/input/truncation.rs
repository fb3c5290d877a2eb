//! Marks that say that some of a text was left out: `...`, `[Message clipped]`, `(12 more lines)`.
//!
//! A mark is made of known words alone, so a sentence that merely has one of them is prose.

use super::dividers::is_divider;
use super::{filled_lines, mentions, words};
use crate::error::ParseError;
use crate::words::quoted;

const LONGEST_MARK: usize = 100;
const ELLIPSIS: &str = "...";
/// Each of these is enough.
const CUT_WORDS: &str = "truncated clipped snip snipped omitted cut elided trimmed shortened \
    abridged abbreviated skipped hidden etc continued continues";
/// These need a count, an ellipsis or an invitation beside them.
const REST_WORDS: &str = "more left remaining rest";
const INVITATIONS: &str = "show read see view load many";
const OTHER_WORDS: &str = "a additional and are because been brevity by bytes character characters \
    chars content data due entire file for full has have here input is it item items kb length limit \
    line lines long mb message moves my not of off on original other output paths quoted row rows \
    shown size so text the this to too warning was were";

pub(super) fn is_mark(line: &str) -> bool {
    let has = |list| mentions(line, list);
    let lists = [CUT_WORDS, REST_WORDS, INVITATIONS, OTHER_WORDS];
    if line.len() > LONGEST_MARK
        || !words(line).all(|it| lists.iter().any(|list| mentions(it, list)))
    {
        return false;
    }
    let bare = line.trim_start_matches(['/', '*']).trim_end_matches([',', ';', '*', '/']);
    let bare = bare.strip_prefix("# ").unwrap_or(bare).trim_ascii();
    let has_count = line.contains(|it: char| it.is_ascii_digit());
    let is_backed = (has_count && (has(OTHER_WORDS) || has("more")))
        || line.contains(ELLIPSIS)
        || line.starts_with("--")
        || has(INVITATIONS);
    matches!(bare, ELLIPSIS | "[...]" | "(...)" | "<...>" | ". . ." | "⋮")
        || line.contains("and so on")
        || has(CUT_WORDS)
        || (has(REST_WORDS) && is_backed)
}

/// The mark that follows the data in a line.
fn mark_at_end(line: &str) -> Option<&str> {
    let starts = line.char_indices().rev().take(LONGEST_MARK).map(|(at, _)| at);
    let may_start = |&at: &usize| {
        let is_in_row = at == 0 || line[..at].ends_with(['.', '#']);
        line[at..].starts_with(['[', '(']) || (line[at..].starts_with('.') && !is_in_row)
    };
    starts.filter(may_start).map(|at| &line[at..]).filter(|end| is_mark(end)).last()
}

const CURE: &str = "copy the whole input again, or paste the rest over the mark; remove the mark if nothing is missing";

pub(super) fn cut_off(at: usize, mark: &str) -> ParseError {
    ParseError::new(at, format!("the paste is cut off: it says {}", quoted(mark)), CURE)
        .spanning_the_line()
}

/// Names the mark, if a parser stumbled over one.
pub(super) fn explain(error: ParseError, text: &str) -> ParseError {
    let Some((before, after)) = text.split_at_checked(error.at) else { return error };
    let start = before.rfind('\n').map_or(0, |at| at + 1);
    let line = &text[start..error.at + after.find('\n').unwrap_or(after.len())];
    // A fence is only among the data because of the line below it.
    let mut below = filled_lines(&text[start..]).skip(1).take(1).filter(|_| is_divider(line));
    if let Some((at, mark)) = below.find(|(_, line)| is_mark(line)) {
        return cut_off(start + at, mark);
    }
    let unread = text[error.at..start + line.len()].trim_ascii();
    match mark_at_end(line) {
        Some(mark) if mark.len() < line.len() && unread.len() <= mark.len() => {
            let message = format!("{}: {} marks a cut-off paste", error.message(), quoted(mark));
            let at =
                start + line.trim_ascii_end().len().saturating_sub(mark.trim_ascii_end().len());
            ParseError::new(at, message, CURE).spanning_the_line()
        }
        _ if is_mark(line) => cut_off(start, line),
        _ => error,
    }
}
