//! Three ways to find the bug in somebody else's solver.
//!
//! - [`Comparer`] lines up what it printed with the right run, and finds the first wrong step.
//! - [`explain`] runs the input under known mistakes, to see which give its wrong answer.
//! - [`Suite`] has inputs to run it on, and shrinks the first that it gets wrong.

mod check;
mod compare;
mod explain;
mod mistakes;
mod subject;

pub use check::{Case, Printed, Suite, read_answer};
pub use compare::{Comparer, Comparison, Difference, MAX_TRACE_BYTES};
pub use explain::{Explanation, Verdict, explain, explain_with_status};
pub use mistakes::Mistake;

/// Scatters the bits of a number, so that sums of the results make a fingerprint.
fn scatter(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xc4ce_b9fe_1a85_ec53);
    mixed ^ mixed >> 29
}
