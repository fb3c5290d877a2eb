//! Finds the first difference between what a program printed and the right run, as the bytes
//! stream past. All that it knows of a puzzle is its tiles, its items and its states.
//!
//! | `read` finds      | Which are taken by | As                                            |
//! | ----------------- | ------------------ | --------------------------------------------- |
//! | Pictures          | `boards`           | `steps`, where pieces move                    |
//! |                   | `marks`, `loose`   | Items, where a run marks a map or open ground |
//! |                   | `last_picture`     | Items, where the order is the program's own   |
//! | Series of numbers | `step_columns`     | `steps`: positions or scores                  |
//! |                   | `item_columns`     | `lists` of items                              |
//! |                   | `cost_columns`     | The cells of a search, with their costs       |
//!
//! Each of those gives findings, in the words of `wording`, and `headline` weighs them.
//! Where the answer is the length of a plan, there is no one right run, and `plan` judges instead.
//!
//! A trace has no fixed form, and a wrong guess at it would accuse a correct program. So a
//! difference needs evidence of how the program prints. With none, the trace is refused.

mod answers;
mod boards;
mod bystanders;
mod cost_columns;
mod finding;
mod fixed_run;
mod frames;
mod headline;
mod help;
mod item_columns;
mod judge;
mod last_picture;
mod lines;
mod lists;
mod loose;
mod marks;
mod part;
mod plan;
mod playing;
mod read;
mod rivals;
mod step_columns;
mod steps;
mod stream;
mod wording;

pub use finding::{Mismatch, unclear};
pub use headline::{Fault, FaultKind, Judgement};
pub use help::help;
pub use playing::{Line, Notation, Proposal, Step};
pub use read::numbers::{is_among, label, numbers};
pub use stream::{MAX_TRACE_BYTES, TraceStream};
