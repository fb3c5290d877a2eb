//! Lines up what a program printed with the right run, as the bytes stream past.
//!
//! ```text
//! bytes -> lines -> the puzzle's judge: boards, figures, caves, rides or diagrams
//! ```
//!
//! A trace has no fixed form, and a wrong guess at it would accuse a correct program. So a
//! judge tries every reading that it knows, and where none has evidence it says so.

mod chatter;
mod elevator;
mod lines;
mod sand;
mod warehouse;

use super::subject::Subject;
use crate::document::Document;
use crate::error::Error;
use crate::geometry::Point;
use crate::registry::Kind;
use crate::words::grouped;
use lines::Lines;
use serde::Serialize;

/// The most that is read of one trace. A cave printed after every grain takes over 1 GiB.
pub const MAX_TRACE_BYTES: u64 = 4 << 30;

/// What a trace came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Comparison {
    pub puzzle: Kind,
    pub part: u8,
    /// How the trace was read, and how much of the run it covered.
    pub reading: String,
    pub first_difference: Option<Difference>,
}

/// The first place where a trace is wrong. Its pictures all have the same size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Difference {
    /// The move, grain or ride, from 1. If the trace skips steps, the first printed that is wrong.
    pub r#move: usize,
    /// The last step known to be right; 0 is the start.
    pub last_agreed: usize,
    /// One sentence on what went wrong.
    pub message: String,
    /// The picture after step `last_agreed`.
    pub before: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    /// The cells that differ, as column and row within the pictures.
    pub cells: Vec<Point>,
    /// Opens that moment on the board.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc"))]
    pub document: Document,
}

/// One puzzle's way of reading a trace.
trait Judge {
    /// Takes the line with this number, counted from 1.
    fn line(&mut self, line: &[u8], number: usize);
    fn is_settled(&self) -> bool;
    /// `text` is the input, for the document.
    fn finish(self: Box<Self>, text: &str) -> Result<Comparison, Error>;
}

/// Compares a trace of any length in memory that depends only on the input.
///
/// ```
/// use gridyard_engine::debug::Comparer;
///
/// let mut comparer = Comparer::new("#@O.#\n\n>>\n", None)?;
/// comparer.feed(b"Move >:\n#.@O#\nMove >:\n#..@#\n")?;
/// assert_eq!(comparer.finish()?.first_difference.unwrap().r#move, 2);
/// # Ok::<(), gridyard_engine::Error>(())
/// ```
pub struct Comparer {
    text: String,
    judge: Box<dyn Judge>,
    lines: Lines,
    bytes: u64,
}

impl Comparer {
    /// `text` is the puzzle input. With no `part`, the trace decides it.
    pub fn new(text: &str, part: Option<u8>) -> Result<Self, Error> {
        let (subject, _) = Subject::read(text)?;
        part.map_or(Ok(()), |part| subject.require(part))?;
        let judge: Box<dyn Judge> = match subject {
            Subject::Warehouse(input, _) => Box::new(warehouse::WarehouseJudge::new(input, part)),
            Subject::Sand(input) => Box::new(sand::SandJudge::new(input, part)),
            Subject::Elevator(input) => Box::new(elevator::ElevatorJudge::new(input, part)),
        };
        Ok(Self { text: text.into(), judge, lines: Lines::default(), bytes: 0 })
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

    /// An error says why the trace cannot be lined up with the input.
    pub fn finish(mut self) -> Result<Comparison, Error> {
        self.within_limit()?;
        self.lines.finish(&mut *self.judge);
        self.judge.finish(&self.text)
    }

    fn within_limit(&self) -> Result<(), Error> {
        if self.bytes <= MAX_TRACE_BYTES || self.is_settled() {
            return Ok(());
        }
        Err(Error::new("the trace is over the limit of 4 GiB")
            .with_hint("print only every hundredth step, with its number"))
    }
}

fn cannot_line_up(reason: &str, hint: &str) -> Error {
    Error::new(format!("the trace cannot be lined up: {reason}")).with_hint(hint)
}

/// The refusal that blames one `noun`: a board, a cave, a ride.
fn unclear(noun: &str, line: usize, what: &str, hint: &str) -> Error {
    cannot_line_up(&format!("the {noun} at line {} {what}", grouped(line)), hint)
}

fn document_at(text: &str, part: u8, position: usize) -> Document {
    Document { position, ..Document::new(text, part) }
}

/// Cells, row by row, as lines of text.
fn draw(cells: &[u8], width: usize) -> String {
    let mut text = String::with_capacity(cells.len() + cells.len() / width);
    for row in cells.chunks(width) {
        row.iter().for_each(|&cell| text.push(char::from(cell)));
        text.push('\n');
    }
    text
}

fn count(cells: &[u8], sign: u8) -> usize {
    cells.iter().filter(|&&cell| cell == sign).count()
}

fn cell_at(index: usize, width: usize) -> Point {
    Point { x: (index % width) as i32, y: (index / width) as i32 }
}

fn differing(first: &[u8], second: &[u8], width: usize) -> Vec<Point> {
    let indices = (0..first.len()).filter(|&index| first[index] != second[index]);
    indices.map(|index| cell_at(index, width)).collect()
}
