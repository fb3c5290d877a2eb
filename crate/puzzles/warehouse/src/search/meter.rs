//! Holds the stages of one search, together, to its limits of states, work, time and memory.

use gridyard_core::search::Effort;

/// With the growth of a table and the page's own needs, this stays within 512 MiB.
const MOST_BYTES: usize = 400 << 20;
/// A state with many loads is dear, so a count of states alone does not bound the time.
/// Work is counted in cells visited, or in the like of that.
const WORK_PER_STATE: u64 = 1_500;
const WORK_BETWEEN_CLOCKS: u64 = 1 << 19;

/// A limit was reached.
pub(super) struct Spent;

pub(super) struct Meter<'a, 'b> {
    effort: &'a mut Effort<'b>,
    states: usize,
    work: u64,
    /// Where the present stage must stop.
    most_states: usize,
    most_work: u64,
    next_clock: u64,
    is_over: bool,
}

impl<'a, 'b> Meter<'a, 'b> {
    pub(super) fn new(effort: &'a mut Effort<'b>) -> Self {
        let (states, work, next_clock) = (0, 0, WORK_BETWEEN_CLOCKS);
        Self { effort, states, work, most_states: 0, most_work: 0, next_clock, is_over: false }
    }

    pub(super) fn states(&self) -> usize {
        self.states
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// Starts a stage, which may expand this many more states.
    pub(super) fn allow(&mut self, states: usize) {
        let work = |states: usize| (states as u64).saturating_mul(WORK_PER_STATE);
        self.most_states = self.states.saturating_add(states);
        let whole = work(self.effort.budget().max(Effort::BUDGET));
        self.most_work = self.work.saturating_add(work(states)).min(whole);
    }

    pub(super) fn add_work(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// Counts a state that is about to be expanded, by a stage that holds `bytes`.
    pub(super) fn count_state(&mut self, bytes: usize) -> Result<(), Spent> {
        if self.work >= self.next_clock {
            self.next_clock = self.work + WORK_BETWEEN_CLOCKS;
            self.is_over |= self.effort.is_late();
        }
        let is_full =
            self.states >= self.most_states || self.work > self.most_work || bytes > MOST_BYTES;
        if is_full || self.is_over {
            return Err(Spent);
        }
        self.is_over = !self.effort.affords(self.states + 1);
        if self.is_over {
            return Err(Spent);
        }
        self.states += 1;
        Ok(())
    }
}
