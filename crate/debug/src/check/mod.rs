//! Tests a solver on generated inputs, and shrinks the first that it gets wrong.
//!
//! A correct solver may rely on anything that is true of every official input. So every case,
//! shrunk or not, keeps the official shape: each puzzle's [`Sample::write`] refuses any other.

mod checker;
mod output;
mod run;
mod shrink;
mod suite;

pub use checker::{Caveat, Checker, Conclusion, Counterexample, Progress, Settings};
pub use output::{Printed, is_picture_row, read_answer};
pub use run::{Ending, Response, Run};
pub use shrink::{Case, Shrinker, Shrinking};
pub use suite::{Cases, Sample, Suite};
