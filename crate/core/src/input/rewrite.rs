//! Rewriting text while remembering where each byte came from.
//!
//! A pass may only delete, or replace with something no longer. So one bit per input byte
//! says it all: the n-th byte of the output stands at the n-th set bit.

use super::scan::find_pair;
use crate::error::ParseError;
use std::borrow::Cow;

pub(super) struct Rewritten<'a> {
    pub(super) original: &'a str,
    text: Cow<'a, str>,
    /// For each pass that changed something, the bytes of its input that live on.
    survivors: Vec<Vec<u64>>,
    /// The first that a pass found, at its offset in the original.
    pub(super) fault: Option<ParseError>,
}

impl<'a> Rewritten<'a> {
    pub(super) fn new(original: &'a str) -> Self {
        Self { original, text: Cow::Borrowed(original), survivors: Vec::new(), fault: None }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Runs a pass, and says whether it changed anything.
    pub(super) fn apply(&mut self, pass: impl FnOnce(&mut Rewriter)) -> bool {
        let mut rewriter = Rewriter { source: &self.text, ..Rewriter::default() };
        pass(&mut rewriter);
        if self.fault.is_none() {
            self.fault = rewriter.fault.take().map(|fault| self.trace_back(fault));
        }
        if rewriter.done == 0 {
            return false;
        }
        rewriter.replace(self.text.len(), self.text.len(), "");
        let Rewriter { output, survivors, .. } = rewriter;
        self.survivors.push(survivors);
        self.text = Cow::Owned(output);
        true
    }

    /// Moves an error in the present text to its offset in the original.
    pub(super) fn trace_back(&self, mut error: ParseError) -> ParseError {
        error.at = self.origin(error.at);
        error
    }

    /// The offset in the original of an offset in the present text.
    pub(super) fn origin(&self, at: usize) -> usize {
        self.survivors.iter().rev().fold(at, |at, survivors| source_of(survivors, at))
    }
}

/// The position of the set bit number `rank`; just after the last one if there are too few.
fn source_of(survivors: &[u64], mut rank: usize) -> usize {
    let mut end = 0;
    for (index, &word) in survivors.iter().enumerate().filter(|&(_, &word)| word != 0) {
        let count = word.count_ones() as usize;
        if rank < count {
            let rest = (0..rank).fold(word, |word, _| word & (word - 1));
            return index * 64 + rest.trailing_zeros() as usize;
        }
        rank -= count;
        end = index * 64 + 64 - word.leading_zeros() as usize;
    }
    end
}

/// One pass's edits, made from left to right. What it does not touch is kept.
#[derive(Default)]
pub(super) struct Rewriter<'a> {
    source: &'a str,
    output: String,
    survivors: Vec<u64>,
    done: usize,
    fault: Option<ParseError>,
}

impl<'a> Rewriter<'a> {
    pub(super) fn source(&self) -> &'a str {
        self.source
    }

    /// Refuses the text. The cleaning goes on, since only clean data shows whose text it is.
    pub(super) fn refuse(&mut self, fault: ParseError) {
        self.fault.get_or_insert(fault);
    }

    pub(super) fn delete(&mut self, start: usize, end: usize) {
        if start < end {
            self.replace(start, end, "");
        }
    }

    // Left as a call, this is compiled well by a browser even during the first long text.
    #[inline(never)]
    pub(super) fn replace(&mut self, start: usize, end: usize, with: &str) {
        assert!(self.done <= start && start + with.len() <= end);
        if self.survivors.is_empty() {
            self.output.reserve_exact(self.source.len());
            self.survivors = vec![0; self.source.len() / 64 + 1];
        }
        for piece in [&self.source[self.done..start], with] {
            // In wasm a copy is a slow call, however short.
            match piece.as_bytes() {
                [] => {}
                &[byte] => self.output.push(char::from(byte & 0x7f)),
                _ => self.output.push_str(piece),
            }
        }
        let (mut at, kept_end) = (self.done, start + with.len());
        while at < kept_end {
            let bits = (64 - at % 64).min(kept_end - at);
            self.survivors[at / 64] |= u64::MAX >> (64 - bits) << (at % 64);
            at += bits;
        }
        self.done = end;
    }

    /// Replaces what `read` recognises wherever two bytes `may_open` it. It returns the length and
    /// the meaning.
    pub(super) fn substitute(
        &mut self,
        may_open: impl Fn(u8, u8) -> bool,
        mut read: impl FnMut(&str) -> Option<(usize, Option<char>)>,
    ) {
        let mut next = self.done;
        while let Some(at) = find_pair(self.source.as_bytes(), next, &may_open) {
            if let Some((length, meaning)) = read(&self.source[at..]) {
                let buffer = &mut [0; 4];
                self.replace(at, at + length, meaning.map_or("", |it| it.encode_utf8(buffer)));
            }
            next = self.done.max(at + 1);
        }
    }
}
