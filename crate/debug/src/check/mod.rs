//! Tests a solver on generated inputs, and shrinks the first that it gets wrong.
//!
//! A correct solver may rely on anything that is true of every official input. So every case,
//! shrunk or not, keeps the official shape: each puzzle's [`Sample::write`] refuses any other.

mod calibrate;
mod checker;
mod conclusion;
mod coroutine;
mod diagnosis;
mod line_endings;
mod output;
mod procedure;
mod run;
mod shrink;
mod suite;
mod tester;

pub use checker::Checker;
pub use conclusion::{Caveat, Conclusion, Counterexample, Obstacle, OwnResult, Verdict};
pub use diagnosis::matching_mistakes;
pub use line_endings::LineEndings;
pub use output::{Printed, is_picture_row, read_answer};
pub use run::{Ending, Response, Run};
pub use shrink::{Case, Shrinker, Shrinking};
pub use suite::{Cases, Sample, Suite};
pub use tester::{Progress, Request, Settings};
