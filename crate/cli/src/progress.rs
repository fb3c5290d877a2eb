//! The budget of a search, and its progress on a terminal.

use clap::Args;
use gridyard_engine::Effort;
use indicatif::{ProgressBar, ProgressStyle};
use std::time::{Duration, Instant};

#[derive(Args)]
pub(crate) struct Budget {
    /// Give up a search after this many states [default: 3500000]
    #[arg(long = "budget", value_name = "STATES")]
    states: Option<usize>,
}

impl Budget {
    pub(crate) fn spend<T>(&self, search: impl FnOnce(&mut Effort) -> T) -> T {
        self.spend_within(None, search)
    }

    pub(crate) fn spend_within<T>(
        &self,
        limit: Option<Duration>,
        search: impl FnOnce(&mut Effort) -> T,
    ) -> T {
        // A limit of time takes the place of the usual number of states.
        let most = self.states.or(limit.is_none().then_some(Effort::BUDGET));
        let bar = match most {
            Some(most) => {
                bar(most as u64, "searching {bar:30} {human_pos} of at most {human_len} states")
            }
            None => bar(0, "searching: {human_pos} states"),
        };
        let start = Instant::now();
        let clock = || limit.is_some_and(|limit| start.elapsed() >= limit);
        let mut progress = |states| bar.set_position(states as u64);
        let result =
            search(&mut Effort::new(most.unwrap_or(usize::MAX), &mut progress).with_clock(&clock));
        bar.finish_and_clear();
        result
    }
}

/// A bar on standard error, which shows only on a terminal and only once it moves.
pub(crate) fn bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(length).with_style(style)
}
