//! Three ways to find the bug in somebody else's solver. This crate knows no puzzle.
//!
//! - [`compare`] lines up what it printed with the right run, and finds the first wrong step.
//! - [`explain`] runs the input under known [`mistakes`], to see which give its wrong answer.
//! - [`check`] has inputs to run it on, and shrinks the first that it gets wrong.
//!
//! It is not a released interface: `gridyard-engine` is.

pub mod check;
pub mod compare;
pub mod explain;
pub mod mistakes;

use gridyard_core::puzzle::Puzzle;

/// What a puzzle brings to each of the three. All of it is optional.
pub trait Debuggable: Puzzle {
    const TRACES: Option<compare::Traces<Self>> = None;
    const MISTAKES: &[mistakes::KnownMistake<Self>] = &[];
    const CASES: Option<check::Cases> = None;
}

/// A hash that is good enough for sums of them to serve as fingerprints: multiply and xorshift.
/// Library hashes of that quality multiply to 128 bits, which in wasm makes `compare` 40% slower.
#[inline]
pub fn hash(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xc4ce_b9fe_1a85_ec53);
    mixed ^ mixed >> 29
}
