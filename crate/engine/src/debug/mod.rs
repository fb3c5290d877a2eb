//! Three ways to find the bug in somebody else's solver.
//!
//! - [`Comparer`] lines up what it printed with the right run, and finds the first wrong step.
//! - [`explain`] runs the input under known mistakes, to see which give its wrong answer.
//! - [`Suite`] has inputs to run it on, and shrinks the first that it gets wrong.

mod check;
pub(crate) mod checking;
mod compare;
mod explain;

pub use check::Suite;
pub use compare::{Comparer, Comparison, Difference};
pub use explain::{explain, explain_with_status};
pub use gridyard_debug::check::{Case, Printed, read_answer};
pub use gridyard_debug::compare::MAX_TRACE_BYTES;
pub use gridyard_debug::compare::{Fault, FaultKind};
pub use gridyard_debug::explain::{Explanation, Verdict};
pub use gridyard_debug::mistakes::Mistake;
