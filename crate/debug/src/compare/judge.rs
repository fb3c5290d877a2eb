//! What a puzzle implements in order to read traces, and what it reports.

use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::timeline::Branch;
use gridyard_core::words::grouped;

/// How a puzzle reads traces.
pub struct Traces<P> {
    /// One sentence on what a trace may hold.
    pub help: &'static str,
    /// Gets an input, and the part that was asked for, if one was. The input has that part.
    pub judge: fn(P, Option<u8>) -> Box<dyn Judge>,
}

/// Reads one trace of one input.
pub trait Judge {
    /// Takes the line with this number, counted from 1. It is not trimmed: a space may be a cell.
    fn line(&mut self, line: &[u8], number: usize);
    /// The words that name this puzzle's answer and nothing else, separated by spaces.
    fn answer_words(&self) -> &'static str;
    /// Whether more lines cannot change the result.
    fn is_settled(&self) -> bool;
    /// An error says why the trace cannot be lined up with the input.
    fn finish(self: Box<Self>) -> Result<Judgement, Error>;
}

#[derive(Debug)]
pub struct Judgement {
    pub part: u8,
    /// How the trace was read, and how much of the run it covered.
    pub reading: String,
    pub mismatch: Option<Mismatch>,
    /// With no mismatch, one for each part that the trace shows.
    pub agreements: Vec<Agreement>,
    /// The right answer to each part, where the judge knows it.
    pub answers: [Option<u64>; 2],
}

/// What a trace with no wrong step shows of one part.
#[derive(Debug)]
pub struct Agreement {
    pub part: u8,
    /// What was and was not shown: `moves 1 to 30 of 120 are right, and the rest are not shown`.
    pub clause: String,
    /// Whether the trace reaches the right end.
    pub is_complete: bool,
    /// The length of a plan that reaches the end, if a shorter one does too.
    pub overlong_plan: Option<u64>,
}

/// The first place where a trace is wrong. Its pictures all have the same size.
#[derive(Debug)]
pub struct Mismatch {
    /// From 1. If the trace skips steps, the first printed that is wrong.
    pub step: usize,
    /// The last step known to be right; 0 is the start.
    pub last_agreed: usize,
    /// Where the first difference is: `at move 51`, `in the starting board`.
    pub place: String,
    /// What went wrong, in whole sentences.
    pub message: String,
    /// The picture after step `last_agreed`.
    pub before: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    /// The cells that differ, as column and row within the pictures.
    pub cells: Vec<Point>,
    /// The area of the pictures that a close-up must hold; `None` if they make sense only whole.
    pub focus: Option<Rect>,
    /// The coordinates that `message` would give to the pictures' first cell.
    pub origin: Point,
    /// The step of the timeline that shows the moment.
    pub position: usize,
    /// The actions that lead there, if they are not the input's own.
    pub branch: Option<Branch>,
}

pub fn cannot_line_up(reason: &str, hint: &str) -> Error {
    Error::new(format!("the trace cannot be lined up: {reason}")).with_hint(hint)
}

/// The refusal that blames one `noun`: a board, a cave, a ride.
pub fn unclear(noun: &str, line: usize, what: &str, hint: &str) -> Error {
    cannot_line_up(&format!("the {noun} at line {} {what}", grouped(line)), hint)
}
