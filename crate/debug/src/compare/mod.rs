//! Finds the first difference between what a program printed and the right run, as the bytes
//! stream past. All that it knows of a puzzle is its tiles, its items and its states.
//!
//! ```text
//!                 pictures -> boards ---> steps --\
//! lines -> read <          \> marks ----\          >-> findings -> headline
//!                 series ---> figures ---> lists -/
//! ```
//!
//! Where the answer is the length of a plan, there is no one right run, and `plan` judges instead.
//!
//! A trace has no fixed form, and a wrong guess at it would accuse a correct program. So a
//! difference needs evidence of how the program prints. With none, the trace is refused.

mod answers;
mod boards;
mod figures;
mod finding;
mod fixed_run;
mod frames;
mod headline;
mod help;
mod judge;
mod lines;
mod lists;
mod loose;
mod markings;
mod marks;
mod part;
mod placing;
mod plan;
mod read;
mod steps;
mod stream;
mod wording;

pub use finding::{Mismatch, unclear};
pub use headline::{Fault, FaultKind, Judgement};
pub use help::help;
pub use plan::{Line, Notation, Proposal, Step};
pub use read::numbers::{is_among, label, numbers};
pub use stream::{MAX_TRACE_BYTES, TraceStream};
