//! From pieces of text to lines without terminal codes.
//!
//! All state is kept between pieces, so it cannot matter where they are split.

use super::judge::Readers;
use super::read::LONGEST_LINE;
use gridyard_core::encoding::refuse_wide_text;
use gridyard_core::error::Error;
use gridyard_core::input::head;
use gridyard_core::terminal::without_codes;

/// The rest of a line that is longer with its colours is dropped.
const LONGEST_COLOURED_LINE: usize = 2 * LONGEST_LINE;

#[derive(Default)]
pub(super) struct Lines {
    line: String,
    number: usize,
    /// The last character was a carriage return, so the next line ending is part of it.
    follows_return: bool,
    has_text: bool,
    /// Whether a line that was readersd holds bytes that did not decode.
    pub(super) is_lossy: bool,
    /// Set by a first line that shows an encoding which is not read.
    pub(super) refusal: Option<Error>,
}

impl Lines {
    pub(super) fn feed(&mut self, mut text: &str, readers: &mut Readers) {
        while let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
            self.keep(&text[..end]);
            if !self.follows_return {
                self.end_line(readers);
            }
            self.follows_return = text.as_bytes()[end] == b'\r';
            text = &text[end + 1..];
        }
        self.keep(text);
    }

    pub(super) fn finish(&mut self, readers: &mut Readers) {
        if !self.line.is_empty() {
            self.end_line(readers);
        }
    }

    fn keep(&mut self, text: &str) {
        self.follows_return &= text.is_empty();
        if self.line.len() < LONGEST_COLOURED_LINE {
            self.line += text;
        }
    }

    fn end_line(&mut self, readers: &mut Readers) {
        self.number = self.number.saturating_add(1);
        if !self.has_text && !self.line.is_empty() {
            (self.has_text, self.refusal) = (true, refuse_wide_text(&self.line, "trace").err());
        }
        if !readers.is_settled() {
            let plain = without_codes(head(&self.line, LONGEST_COLOURED_LINE));
            // Files that were joined keep their marks.
            let line = head(plain.trim_start_matches('\u{feff}'), LONGEST_LINE);
            self.is_lossy |= !line.is_ascii() && line.contains(char::REPLACEMENT_CHARACTER);
            readers.line(line.as_bytes(), self.number);
        }
        self.line.clear();
    }
}
