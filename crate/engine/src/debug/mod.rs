//! Four ways to find the bug in somebody else's solver.
//!
//! - [`Input::comparer`](crate::Input::comparer) lines up what it printed with the right run, and
//!   finds the first wrong step.
//! - [`Input::explain`](crate::Input::explain) runs the input under known mistakes, to see which
//!   give its wrong answer.
//! - [`check`] has inputs to run it on, and shrinks the first that it gets wrong.
//! - [`follow`] reads a recording of its variables, to find the line that goes wrong.

mod checking;
mod compare;
mod explain;
mod following;

pub use checking::{RightResult, checker_suite, right_result};
pub use compare::{Comparer, Comparison, Difference};
pub use explain::known_mistakes;
pub use following::follow;
pub use gridyard_debug::compare::MAX_TRACE_BYTES;
pub use gridyard_debug::compare::{Fault, FaultKind};
pub use gridyard_debug::explain::{Explanation, Verdict};
pub use gridyard_debug::follow::{Followed, Observed};
pub use gridyard_debug::mistakes::Mistake;
pub use gridyard_debug::{Given, check};
