//! Feeds a judge a trace of any length, in memory that depends only on the input.

use super::headline::{Headline, headline};
use super::judge::{Judge, Judgement};
use super::lines::Lines;
use gridyard_core::error::Error;

/// The most that is read of one trace. A picture printed after every step can take over 1 GiB.
pub const MAX_TRACE_BYTES: u64 = 4 << 30;

pub struct TraceStream {
    judge: Box<dyn Judge>,
    lines: Lines,
    bytes: u64,
}

impl TraceStream {
    pub fn new(judge: Box<dyn Judge>) -> Self {
        Self { judge, lines: Lines::default(), bytes: 0 }
    }

    /// Takes the next bytes of the trace, which may be split anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let room = MAX_TRACE_BYTES.saturating_sub(self.bytes).min(bytes.len() as u64);
        self.bytes += bytes.len() as u64;
        if !self.is_settled() {
            self.lines.feed(&bytes[..room as usize], &mut *self.judge);
        }
        self.within_limit()
    }

    /// Whether more bytes cannot change the result.
    pub fn is_settled(&self) -> bool {
        self.judge.is_settled()
    }

    /// The judgement and its headline. An error says why the trace cannot be lined up.
    pub fn finish(mut self) -> Result<(Judgement, Headline), Error> {
        self.within_limit()?;
        self.lines.finish(&mut *self.judge);
        let judgement = self.judge.finish()?;
        let headline = headline(&judgement, &self.lines.answers);
        Ok((judgement, headline))
    }

    fn within_limit(&self) -> Result<(), Error> {
        if self.bytes <= MAX_TRACE_BYTES || self.is_settled() {
            return Ok(());
        }
        Err(Error::new("the trace is over the limit of 4 GiB")
            .with_hint("print only every hundredth step, with its number"))
    }
}
