//! Takes a trace of any length, in memory that depends only on the input.

use super::answers::Answers;
use super::finding::cannot_line_up;
use super::fixed_run::FixedRun;
use super::headline::{Judgement, conclude};
use super::help::forms;
use super::judge::{Judge, Readers};
use super::lines::Lines;
use super::plan::Plans;
use super::playing::{Notation, player};
use super::rivals::Rivals;
use crate::matching::RightRun;
use gridyard_core::about::AnswerKind;
use gridyard_core::answer::{NO_SUCH_PART, Status};
use gridyard_core::encoding::{Decoder, not_utf_8};
use gridyard_core::error::Error;
use gridyard_core::puzzle::Puzzle;
use gridyard_core::search::Effort;

/// The most that is read of one trace. A picture printed after every step can take over 1 GiB.
pub const MAX_TRACE_BYTES: u64 = 4 << 30;

pub struct TraceStream {
    readers: Readers,
    decoder: Decoder,
    lines: Lines,
    bytes: u64,
    wanted: Option<u8>,
    hint: String,
}

impl TraceStream {
    /// Each part's run uses up a copy of the input, so `copy` makes more. The input must have the
    /// part that is `wanted`.
    pub fn new<P: Puzzle>(
        input: P,
        copy: &dyn Fn() -> P,
        notation: Option<Notation<P::State>>,
        wanted: Option<u8>,
    ) -> Self {
        let parts = (1..=2).filter(|&part| input.lacks(part).is_none());
        let hint = format!("print {}", forms::<P>(notation));
        let is_plan = const { P::ABOUT.answer.is_of_plan() };
        let judge: Box<dyn Judge> = if is_plan {
            let players = parts.map(|part| player(copy().start(part).0, part, notation));
            Box::new(Plans::new(players.collect(), wanted, &P::ABOUT, hint.clone()))
        } else if P::ROUND.is_some() || P::ABOUT.answer == AnswerKind::FinalCell {
            Box::new(Rivals::new(
                &parts.collect::<Vec<_>>(),
                &|part| RightRun::new(copy(), part),
                wanted,
            ))
        } else {
            Box::new(FixedRun::new(parts.map(|part| RightRun::new(copy(), part)).collect(), wanted))
        };
        // A part whose plan is not shown gets only a short search.
        let budget = if is_plan { Effort::BUDGET / 20 } else { Effort::BUDGET };
        let solve = move |part, budget| match input.lacks(part) {
            Some(_) => NO_SUCH_PART,
            None => input.answer(part, &mut Effort::new(budget, &mut |_| {})),
        };
        let answers =
            Answers::new(Box::new(solve), budget, [P::ABOUT.id, P::ABOUT.rules].join(" "));
        let (readers, decoder) = (Readers::new(judge, answers), Decoder::default());
        Self { readers, decoder, lines: Lines::default(), bytes: 0, wanted, hint }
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
        self.readers.is_settled() || self.lines.refusal.is_some()
    }

    /// An error says why the trace cannot be lined up with the input.
    pub fn finish(mut self) -> Result<Judgement, Error> {
        self.within_limit()?;
        self.decode(&[], true);
        self.lines.finish(&mut self.readers);
        self.lines.refusal.take().map_or(Ok(()), Err)?;
        let note = self.lines.is_lossy.then(|| not_utf_8("trace"));
        let ((findings, answers), part) = (self.readers.finish(), self.wanted.unwrap_or(1));
        let nothing = || match answers.right(part) {
            Err((Status::Impossible, why)) => {
                cannot_line_up(&format!("this input has no answer to part {part}"), why)
            }
            _ => cannot_line_up("nothing in it fits this input", &self.hint),
        };
        let result = conclude(findings, self.wanted, &answers).unwrap_or_else(|| Err(nothing()));
        let mut judgement = result.map_err(|error| error.with_note(note.as_deref()))?;
        judgement.reading.extend(note.map(|note| format!(" {note}")));
        Ok(judgement)
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) {
        self.decoder.feed(bytes, is_last, &mut |text| self.lines.feed(text, &mut self.readers));
    }

    fn within_limit(&self) -> Result<(), Error> {
        if self.bytes <= MAX_TRACE_BYTES || self.is_settled() {
            return Ok(());
        }
        Err(Error::new("the trace is over the limit of 4 GiB")
            .with_hint("print only every hundredth step, with its number"))
    }
}
