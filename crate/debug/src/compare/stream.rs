//! Feeds a judge a trace of any length, in memory that depends only on the input.

use super::headline::{Headline, headline};
use super::judge::{Judge, Judgement};
use super::lines::Lines;
use gridyard_core::encoding::{Decoder, not_utf_8};
use gridyard_core::error::Error;

/// The most that is read of one trace. A picture printed after every step can take over 1 GiB.
pub const MAX_TRACE_BYTES: u64 = 4 << 30;

pub struct TraceStream {
    judge: Box<dyn Judge>,
    decoder: Decoder,
    lines: Lines,
    bytes: u64,
}

impl TraceStream {
    pub fn new(judge: Box<dyn Judge>) -> Self {
        Self { judge, decoder: Decoder::default(), lines: Lines::default(), bytes: 0 }
    }

    /// Takes the next bytes of the trace, which may be split anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let room = MAX_TRACE_BYTES.saturating_sub(self.bytes).min(bytes.len() as u64);
        self.bytes += bytes.len() as u64;
        if !self.is_settled() {
            self.decode(&bytes[..room as usize], false);
        }
        self.within_limit()
    }

    /// Whether more bytes cannot change the result.
    pub fn is_settled(&self) -> bool {
        self.judge.is_settled() || self.lines.refusal.is_some()
    }

    /// The judgement and its headline. An error says why the trace cannot be lined up.
    pub fn finish(mut self) -> Result<(Judgement, Headline), Error> {
        self.within_limit()?;
        self.decode(&[], true);
        self.lines.finish(&mut *self.judge);
        self.lines.refusal.take().map_or(Ok(()), Err)?;
        let note = self.lines.is_lossy.then(|| not_utf_8("trace"));
        let mut judgement =
            self.judge.finish().map_err(|error| error.with_note(note.as_deref()))?;
        judgement.reading.extend(note.map(|note| format!(" {note}")));
        let headline = headline(&judgement, &self.lines.answers);
        Ok((judgement, headline))
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) {
        self.decoder.feed(bytes, is_last, &mut |text| self.lines.feed(text, &mut *self.judge));
    }

    fn within_limit(&self) -> Result<(), Error> {
        if self.bytes <= MAX_TRACE_BYTES || self.is_settled() {
            return Ok(());
        }
        Err(Error::new("the trace is over the limit of 4 GiB")
            .with_hint("print only every hundredth step, with its number"))
    }
}
