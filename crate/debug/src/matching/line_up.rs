//! Follows a sequence of observed states through a history, to the first that differs.

use super::history::History;

/// Which step an observation should show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Step(usize),
    /// The next that changes anything, or else the last again.
    NextChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// How many observations came before it.
    pub index: usize,
    /// The step that it should have shown.
    pub step: usize,
    pub how: How,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    /// A step was due, and came out otherwise.
    Wrong,
    /// No step was due, but the state changed.
    Between,
    /// It changed after the history's last step or last change.
    Extra,
}

/// It takes observations one at a time, and ignores all that follow the divergence.
#[derive(Clone, Copy, Debug, Default)]
pub struct LineUp {
    /// The last step that agreed.
    pub step: usize,
    /// How many observations agreed.
    pub agreed: usize,
    /// How many of those showed something new.
    pub changes: usize,
    pub divergence: Option<Divergence>,
}

impl LineUp {
    /// Returns whether all has agreed so far.
    pub fn see(&mut self, history: &History, state: u64, due: Due) -> bool {
        if self.divergence.is_some() {
            return false;
        }
        let held = history.states[self.step];
        let step = match due {
            Due::Step(step) => Some(step).filter(|&step| step <= history.last()),
            Due::NextChange if state == held => Some(self.step),
            Due::NextChange => history.next_change(self.step),
        };
        let (step, how) = match step {
            None => (history.last(), How::Extra),
            Some(step) if step > self.step => (step, How::Wrong),
            Some(step) => (step, How::Between),
        };
        if history.states[step] != state {
            self.divergence = Some(Divergence { index: self.agreed, step, how });
            return false;
        }
        self.step = step;
        self.agreed += 1;
        self.changes += usize::from(state != held);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn divergence(seen: &[u64], due: fn(usize) -> Due) -> Option<(usize, usize, How)> {
        let (history, mut line_up) = (History { states: vec![5, 6, 6, 7] }, LineUp::default());
        for (index, &state) in seen.iter().enumerate() {
            line_up.see(&history, state, due(index));
        }
        line_up.divergence.map(|it| (it.index, it.step, it.how))
    }

    #[test]
    fn known_steps_are_held_to_their_states() {
        assert_eq!(divergence(&[5, 6, 6, 7, 7], Due::Step), None);
        assert_eq!(divergence(&[5, 6, 7], Due::Step), Some((2, 2, How::Wrong)));
        assert_eq!(divergence(&[5, 6], |_| Due::Step(0)), Some((1, 0, How::Between)));
        assert_eq!(divergence(&[5, 6, 6, 7, 8], Due::Step), Some((4, 3, How::Extra)));
    }

    #[test]
    fn changes_may_be_repeated_but_not_skipped() {
        assert_eq!(divergence(&[6, 7, 7], |_| Due::NextChange), None);
        assert_eq!(divergence(&[5, 7], |_| Due::NextChange), Some((1, 1, How::Wrong)));
        assert_eq!(divergence(&[6, 7, 5], |_| Due::NextChange), Some((2, 3, How::Extra)));
    }
}
