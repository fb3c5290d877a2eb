//! Lines up what a program printed with the right run, as the bytes stream past.
//!
//! ```text
//! bytes -> lines -> the puzzle's judge
//! ```
//!
//! A trace has no fixed form, and a wrong guess at it would accuse a correct program. So a
//! judge tries every reading that it knows, and where none has evidence it says so.

mod headline;
mod judge;
mod lines;
mod pictures;
mod printed_answers;
pub mod signs;
pub mod step_labels;
mod stream;
pub mod translator;

pub use headline::{Fault, FaultKind, Headline};
pub use judge::{Agreement, Judge, Judgement, Mismatch, Traces, cannot_line_up, unclear};
pub use lines::LONGEST_LINE;
pub use pictures::{cell_at, count, differing, draw, read_row, spanning};
pub use stream::{MAX_TRACE_BYTES, TraceStream};
