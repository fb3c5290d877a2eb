//! Spoilers and block quotations, as Discord, Reddit and forums write them.

use super::recogniser::Recogniser;
use super::rewrite::Rewriter;
use super::scan::holds;
use super::{Notes, filled_lines};

const SPOILERS: [(&str, &str); 4] =
    [("||", "||"), (">!", "!<"), ("[spoiler]", "[/spoiler]"), ("[code]", "[/code]")];
/// Discord quotes all that follows this, so only the first line has it.
const QUOTE: &str = ">>> ";

pub(super) fn pass(out: &mut Rewriter, own: &Recogniser, notes: &mut Notes) {
    let text = out.source();
    let present = SPOILERS
        .iter()
        .filter(|(open, _)| holds(text, open) && !open.bytes().all(|sign| own.has_sign(sign)));
    let mut marks = present.map(|&(open, close)| spoiler_marks(text, open, close));
    if let Some(marks) = marks.find(|marks| !marks.is_empty()) {
        notes.add("Ignored spoiler marks.");
        marks.into_iter().for_each(|(start, end)| out.delete(start, end));
    } else if let Some(at) = quote_before_data(text, own) {
        notes.add("Ignored the `>>>` that starts a quotation.");
        out.delete(at, at + QUOTE.len());
    }
}

/// Where the marks start and end of each spoiler that opens a line or follows a label, and closes one.
fn spoiler_marks(text: &str, open: &str, close: &str) -> Vec<(usize, usize)> {
    let (mut marks, mut opened) = (Vec::new(), None);
    for (at, line) in filled_lines(text) {
        let mut inside = line;
        if opened.is_none() {
            let after_label = || {
                line.strip_prefix(QUOTE)
                    .or_else(|| Some(line.split_once(": ")?.1))?
                    .strip_prefix(open)
            };
            let Some(rest) = line.strip_prefix(open).or_else(after_label) else { continue };
            let end = at + line.len() - rest.len();
            (opened, inside) = (Some((end - open.len(), end)), rest);
        }
        if inside.ends_with(close) {
            marks.extend(opened.take());
            marks.push((at + line.len() - close.len(), at + line.len()));
        }
    }
    marks
}

fn quote_before_data(text: &str, own: &Recogniser) -> Option<usize> {
    if !holds(text, QUOTE) {
        return None;
    }
    for (at, line) in filled_lines(text) {
        let is_data = |rest: &str| {
            let is_signs = rest.bytes().all(|it| it.is_ascii_punctuation());
            rest.starts_with("```") || own.is_data(rest) || (is_signs && own.holds_suspect(rest))
        };
        if line.strip_prefix(QUOTE).is_some_and(is_data) {
            return Some(at);
        }
        if own.is_data(line) {
            break;
        }
    }
    None
}
