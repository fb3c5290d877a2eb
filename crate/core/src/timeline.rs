//! An action log with checkpoints, the same for every puzzle.
//!
//! ```text
//! script   a b c d e f g h      the input's own steps, never changed
//! branch         x y            played by hand from step 3
//! log      a b c x y
//! ```
//!
//! A seek restores the nearest checkpoint at or before its goal and replays from there.
//! Checkpoints are taken in passing. When they outgrow their budget, every other one goes.

use crate::error::Error;
use crate::puzzle::State;
use serde::{Deserialize, Serialize};

const CHECKPOINT_BYTES: usize = 48 << 20;
const MOST_CHECKPOINTS: usize = 1024;
const FIRST_INTERVAL: usize = 256;

/// Actions that replace the input's own from one step on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Branch {
    /// How many of the input's own steps come first.
    pub from: usize,
    /// In the puzzle's notation.
    pub actions: String,
}

pub struct Timeline<S: State> {
    script: Vec<S::Action>,
    /// How much of the script comes before `branch`.
    kept: usize,
    branch: Vec<S::Action>,
    /// The state after `index * interval` steps; the first is always there.
    checkpoints: Vec<S>,
    interval: usize,
    state: S,
    position: usize,
}

impl<S: State> Timeline<S> {
    pub fn new((state, script): (S, Vec<S::Action>)) -> Self {
        let (kept, checkpoints) = (script.len(), vec![state.clone()]);
        let interval = FIRST_INTERVAL;
        Self { script, kept, branch: Vec::new(), checkpoints, interval, state, position: 0 }
    }

    pub fn first(&self) -> &S {
        &self.checkpoints[0]
    }

    pub fn state(&self) -> &S {
        &self.state
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.kept + self.branch.len()
    }

    pub fn script_length(&self) -> usize {
        self.script.len()
    }

    /// Where the log leaves the script, and what follows.
    pub fn branch(&self) -> Option<Branch> {
        let is_script = self.kept == self.script.len() && self.branch.is_empty();
        let actions = (!is_script).then(|| self.first().write_actions(&self.branch))?;
        Some(Branch { from: self.kept, actions })
    }

    /// The actions from step `start` to step `end`, in two runs.
    pub fn actions(&self, start: usize, end: usize) -> [&[S::Action]; 2] {
        runs(&self.script[..self.kept], &self.branch, start, end)
    }

    /// Moves towards step `goal`, replaying at most `most` actions.
    pub fn seek(&mut self, goal: usize, most: usize) {
        let goal = goal.min(self.length());
        let nearest = (goal / self.interval).min(self.checkpoints.len() - 1);
        if goal < self.position || nearest * self.interval > self.position {
            self.state.clone_from(&self.checkpoints[nearest]);
            self.position = nearest * self.interval;
        }
        let goal = goal.min(self.position.saturating_add(most));
        while self.position < goal {
            let due = self.checkpoints.len() * self.interval;
            let end = goal.min(due);
            for run in runs(&self.script[..self.kept], &self.branch, self.position, end) {
                self.state.apply(run);
            }
            self.position = end;
            if end == due {
                self.take_checkpoint();
            }
        }
    }

    /// Replaces all that follows the present step, or changes nothing if an action is refused.
    pub fn queue(&mut self, actions: &[S::Action]) -> Result<(), Error> {
        if !self.state.has_choices() {
            return Ok(());
        }
        self.state.allows(actions)?;
        self.kept = self.kept.min(self.position);
        self.branch.truncate(self.position - self.kept);
        self.branch.extend_from_slice(actions);
        self.checkpoints.truncate(self.position / self.interval + 1);
        Ok(())
    }

    fn take_checkpoint(&mut self) {
        self.checkpoints.push(self.state.clone());
        let room = (CHECKPOINT_BYTES / self.state.bytes().max(1)).clamp(2, MOST_CHECKPOINTS);
        if self.checkpoints.len() > room {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.interval *= 2;
        }
    }
}

fn runs<'a, A>(head: &'a [A], tail: &'a [A], start: usize, end: usize) -> [&'a [A]; 2] {
    let end = end.min(head.len() + tail.len());
    let start = start.min(end);
    let in_tail = |step: usize| step.saturating_sub(head.len());
    [&head[start.min(head.len())..end.min(head.len())], &tail[in_tail(start)..in_tail(end)]]
}
