//! A text of very many lines takes seconds to clean, so a fault is first looked for in an excerpt.
//!
//! Nearly all such lines must be plain data, or the text is over a limit. The excerpt has the text's
//! two ends, each with more lines of data than any map has rows, and the lines around the place
//! where a parser stopped. What is left out is thus from the middle of a long list.

use super::recogniser::Recogniser;
use super::rewrite::Rewritten;
use crate::limits::{MAP_SIDE, WRAPPED_LINES};
use std::ops::Range;

const DATA_LINES_AT_EACH_END: usize = MAP_SIDE + 500;
/// A cut can spoil the lines beside it, so a fault this near to one proves nothing.
const MARGIN: usize = 4_000;

/// The spans to leave out, which are whole lines, in order.
pub(super) struct Cuts(Vec<Range<usize>>);

impl Cuts {
    /// `None` if the text is to be read whole. `stop` is the offset at which a parser refused it.
    pub(super) fn of(text: &str, stop: usize, own: &Recogniser) -> Option<Self> {
        let breaks = || memchr::memchr_iter(b'\n', text.as_bytes());
        if breaks().count() <= 2 * WRAPPED_LINES {
            return None;
        }
        let start = data_edge(text, breaks(), own)?;
        let end = data_edge(text, breaks().rev(), own)?;
        let line_start = |at: usize| {
            let at = at.min(end).max(start);
            memchr::memrchr(b'\n', &text.as_bytes()[..at]).map_or(0, |it| it + 1)
        };
        let cuts = [
            start..line_start(stop.saturating_sub(4 * MARGIN)),
            line_start(stop + 4 * MARGIN)..end,
        ];
        Some(Self(cuts.into_iter().filter(|cut| !cut.is_empty()).collect()))
    }

    pub(super) fn excerpt<'a>(&self, text: &'a str) -> Rewritten<'a> {
        let mut excerpt = Rewritten::new(text);
        excerpt.apply(|out| self.0.iter().for_each(|cut| out.delete(cut.start, cut.end)));
        excerpt
    }

    /// Whether a fault at this offset of the whole text could be due to a cut.
    pub(super) fn may_cause(&self, at: usize) -> bool {
        self.0.iter().any(|cut| at + MARGIN > cut.start && at < cut.end + MARGIN)
    }
}

/// The start of a line, with enough data between it and the end of the text that `breaks` start at.
fn data_edge(
    text: &str,
    breaks: impl Iterator<Item = usize> + Clone,
    own: &Recogniser,
) -> Option<usize> {
    let lines = breaks.clone().zip(breaks.skip(1)).take(WRAPPED_LINES + DATA_LINES_AT_EACH_END);
    let mut data = lines.filter(|&(one, other)| {
        let line = text[one.min(other)..one.max(other)].trim_ascii();
        !line.is_empty() && own.is_data(line)
    });
    data.nth(DATA_LINES_AT_EACH_END).map(|(at, _)| at + 1)
}
