//! From pieces of text to lines without terminal codes.
//!
//! All state is kept between pieces, so it cannot matter where they are split.

use super::judge::Judge;
use super::printed_answers::PrintedAnswers;
use gridyard_core::encoding::refuse_wide_text;
use gridyard_core::error::Error;
use gridyard_core::input::head;
use gridyard_core::terminal::without_codes;

/// The rest of a longer line is dropped. The widest picture is a third of this.
pub const LONGEST_LINE: usize = 1 << 16;
/// The same for a line that still has its colours.
const LONGEST_COLOURED_LINE: usize = 16 * LONGEST_LINE;

#[derive(Default)]
pub(super) struct Lines {
    line: String,
    number: usize,
    /// The last character was a carriage return, so the next line ending is part of it.
    follows_return: bool,
    has_text: bool,
    /// Whether a line that was judged holds bytes that did not decode.
    pub(super) is_lossy: bool,
    /// Set by a first line that shows an encoding which is not read.
    pub(super) refusal: Option<Error>,
    pub(super) answers: PrintedAnswers,
}

impl Lines {
    pub(super) fn feed(&mut self, mut text: &str, judge: &mut dyn Judge) {
        while let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
            self.keep(&text[..end]);
            if !self.follows_return {
                self.end_line(judge);
            }
            self.follows_return = text.as_bytes()[end] == b'\r';
            text = &text[end + 1..];
        }
        self.keep(text);
    }

    pub(super) fn finish(&mut self, judge: &mut dyn Judge) {
        if !self.line.is_empty() {
            self.end_line(judge);
        }
    }

    fn keep(&mut self, text: &str) {
        self.follows_return &= text.is_empty();
        if self.line.len() < LONGEST_COLOURED_LINE {
            self.line += text;
        }
    }

    fn end_line(&mut self, judge: &mut dyn Judge) {
        self.number = self.number.saturating_add(1);
        if !self.has_text && !self.line.is_empty() {
            (self.has_text, self.refusal) = (true, refuse_wide_text(&self.line, "trace").err());
        }
        if !judge.is_settled() {
            let plain = without_codes(head(&self.line, LONGEST_COLOURED_LINE));
            // Files that were joined keep their marks.
            let line = head(plain.trim_start_matches('\u{feff}'), LONGEST_LINE);
            self.is_lossy |= !line.is_ascii() && line.contains(char::REPLACEMENT_CHARACTER);
            self.answers.line(line.as_bytes().trim_ascii(), self.number, judge.answer_words());
            judge.line(line.as_bytes(), self.number);
        }
        self.line.clear();
    }
}
