//! Tests a solver on generated inputs, and shrinks the first that it gets wrong.
//!
//! A correct solver may rely on anything that is true of every official input. So every case,
//! shrunk or not, keeps the official shape: each puzzle's [`Generator::write`] refuses any other.

mod checker;
mod conclusion;
mod conditions;
mod coroutine;
mod counterexample;
mod crash_causes;
mod diagnosis;
mod line_endings;
mod observation;
mod procedure;
mod reading;
mod request;
mod run;
mod settle;
mod shrink;
mod small_inputs;
mod suite;
mod survey;
mod tester;

#[cfg(not(starter))]
pub use checker::Checker;
pub use conclusion::{
    Caveat, Conclusion, Counterexample, Hindrance, OwnResult, Settled, Untested, Verdict,
};
pub use conditions::{Conditions, Patience};
pub use line_endings::LineEndings;
pub(crate) use reading::{Form, likeliest_in};
pub use reading::{Pattern, Pointer, PrintedLine, Standing, standing_of};
pub use request::{Progress, Request, Scope, Settings};
pub use run::{Answer, Ending, Response, Run, Stream};
pub use shrink::{Case, Shrinker, Shrinking};
pub use suite::{Cases, Generator, Suite};
