//! Where a program's answer is in what it prints. That is chosen once, from a few small runs, and
//! every later output is read in the same place, with no thought of what the answer should be.

mod candidates;
mod choice;
mod form;
mod output;
mod single;
mod slot;
mod tokens;

pub use candidates::PrintedLine;
pub(super) use candidates::{Candidates, Probe};
pub(super) use choice::{Choice, choose};
pub(crate) use form::Form;
pub use output::Standing;
pub(crate) use single::likeliest_in;
pub use single::standing_of;
pub(super) use slot::Reading;
pub use slot::{Pattern, Pointer};
