//! Sets what a program was seen to do beside the right run. A printed trace and a running program
//! both come down to the same observations, so both are judged here.
//!
//! - [`RightRun`] is one part of one input, whatever its puzzle.
//! - [`LineUp`] follows a sequence of states through it, to the first that differs.
//! - [`Tally`] sets claimed cells or values beside its items.
//! - [`CostFault`] is what a search's costs show, where the answer is no sum.

mod costs;
mod history;
mod line_up;
mod right_run;
mod tally;

pub use costs::{CostFault, agreement};
pub use history::{Facet, History, fingerprint, signed_fingerprint};
pub use line_up::{Divergence, Due, How, LineUp};
pub use right_run::RightRun;
pub use tally::{Claim, Tally};
