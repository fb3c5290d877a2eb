//! The order in which wrappings come off.

use super::recogniser::Candidates;
use super::rewrite::Rewritten;
use super::scan::trim_start;
use super::{Notes, characters, chat, comments, diff, escapes, html, line_numbers, strings};
use crate::error::ParseError;

/// How deeply wrappings may nest: a string in a comment in a quotation, say.
const MOST_LAYERS: usize = 4;

/// Takes off one wrapping after another, until no pass changes the text.
pub(super) fn unwrap(
    text: &mut Rewritten,
    candidates: Candidates,
    notes: &mut Notes,
) -> Result<(), ParseError> {
    for layer in 0..=MOST_LAYERS {
        text.apply(|out| characters::pass(out, notes));
        candidates.check_bulk(text.text())?;
        if layer == MOST_LAYERS || trim_start(text.text()).is_empty() {
            break;
        }
        let mut has_changed = text.apply(|out| html::pass(out, notes));
        has_changed |= text.try_apply(|out| line_numbers::pass(out, candidates, notes))?;
        has_changed |= text.try_apply(|out| diff::pass(out, candidates, notes))?;
        has_changed |= text.apply(|out| chat::pass(out, candidates, notes));
        // Two markers in a row must both go before a second one, `\\`, is taken for an escape.
        for _ in 0..2 {
            has_changed |= text.apply(|out| comments::pass(out, candidates, notes));
        }
        has_changed |= text.apply(|out| strings::pass(out, candidates, notes));
        has_changed |= text.apply(|out| escapes::pass(out, notes));
        if !has_changed {
            break;
        }
    }
    Ok(())
}
