//! What one solver made of one level, and a line of text that keeps it.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    Par(usize),
    /// The length of a solution that is not proved to be the shortest.
    Solution(usize),
    Impossible,
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub found: Found,
    /// Of the processor, so that a busy machine changes it little.
    pub time: Duration,
}

impl Run {
    pub fn is_proof(&self) -> bool {
        matches!(self.found, Found::Par(_) | Found::Impossible)
    }

    pub fn contradicts(&self, other: &Self) -> bool {
        match (self.found, other.found) {
            (Found::Solution(length), Found::Par(par)) => length < par,
            (Found::Solution(_), Found::Impossible) => true,
            (ours, theirs) => self.is_proof() && other.is_proof() && ours != theirs,
        }
    }

    /// Reads what [`fmt::Display`] wrote of the peer, which only ever gives proofs.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let found = match words.next()? {
            "impossible" => Found::Impossible,
            "-" => Found::Nothing,
            par => Found::Par(par.parse().ok()?),
        };
        Some(Self { found, time: Duration::try_from_secs_f64(words.next()?.parse().ok()?).ok()? })
    }
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let found = match self.found {
            Found::Par(par) => par.to_string(),
            Found::Solution(length) => format!("<={length}"),
            Found::Impossible => "impossible".into(),
            Found::Nothing => "-".into(),
        };
        write!(out, "{found:>10} {:9.4} s", self.time.as_secs_f64())
    }
}
