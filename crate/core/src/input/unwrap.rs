//! The order in which wrappings come off.

use super::recogniser::Recogniser;
use super::rewrite::Rewritten;
use super::scan::trim_start;
use super::{
    Notes, characters, chat, comments, diff, escapes, filled_lines, html, line_numbers, strings,
};
use crate::error::ParseError;
use crate::limits::{PROSE_BYTES, WRAPPED_LINES};

/// How deeply wrappings may nest: a string in a comment in a quotation, say.
const MOST_LAYERS: usize = 4;

/// Takes off one wrapping after another, until no pass changes the text. Fails if there is too much.
pub(super) fn unwrap(
    text: &mut Rewritten,
    own: &Recogniser,
    notes: &mut Notes,
) -> Result<(), ParseError> {
    for layer in 0..=MOST_LAYERS {
        text.apply(|out| characters::pass(out, notes));
        check_bulk(text.text(), own).map_err(|excess| text.trace_back(excess))?;
        if layer == MOST_LAYERS || trim_start(text.text()).is_empty() {
            break;
        }
        let mut has_changed = text.apply(|out| html::pass(out, notes));
        has_changed |= text.apply(|out| line_numbers::pass(out, own, notes));
        has_changed |= text.apply(|out| diff::pass(out, own, notes));
        has_changed |= text.apply(|out| chat::pass(out, own, notes));
        // Two markers in a row must both go before a second one, `\\`, is taken for an escape.
        if text.apply(|out| comments::pass(out, own, notes)) {
            text.apply(|out| comments::pass(out, own, notes));
            has_changed = true;
        }
        has_changed |= text.apply(|out| strings::pass(out, own, notes));
        has_changed |= text.apply(|out| escapes::pass(out, own, notes));
        if !has_changed {
            break;
        }
    }
    Ok(())
}

/// Refuses a text that is mostly something else, a log say, before any time is spent on it.
fn check_bulk(text: &str, own: &Recogniser) -> Result<(), ParseError> {
    // So short a text is under both limits, whatever its lines are.
    if text.len() <= PROSE_BYTES.min(WRAPPED_LINES) {
        return Ok(());
    }
    let mut prose = 0;
    for (count, (at, line)) in filled_lines(text).filter(|(_, it)| !own.is_data(it)).enumerate() {
        prose += if own.holds_suspect(line) { 0 } else { line.len() };
        if prose > PROSE_BYTES || count == WRAPPED_LINES {
            let message =
                "the text that is not plain data is over the limit of 1 MiB or 200,000 lines";
            return Err(ParseError::new(at, message, "give the input alone").fatal());
        }
    }
    Ok(())
}
