//! The lines of one turn, for the user to step through.

use super::recording::{CodePlace, Event, EventKind, Recording};
use serde::Serialize;
use std::ops::Range;

/// How many lines of one turn can be stepped through.
const MOST_STOPS: usize = 2_000;

/// A line that ran within a turn.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub(super) struct Stop {
    pub(super) event: usize,
    /// The innermost first.
    stack: Vec<CodePlace>,
    /// How its condition came out, if it has one.
    pub(super) outcome: Option<bool>,
    /// The event before which all that the line itself did has happened.
    pub(super) until: usize,
}

impl Recording {
    /// A line that calls a function is stopped at again on the way back, if it is then `blamed` or
    /// `matters`. Of a turn that is too long, the part around the blamed event is kept.
    pub(super) fn stops(
        &self,
        turn: Range<usize>,
        blamed: Option<usize>,
        matters: impl Fn(usize) -> bool,
    ) -> Vec<Stop> {
        use EventKind::{Back, Close, No, Step, Yes};
        let earliest =
            blamed.filter(|it| turn.contains(it)).map(|it| it.saturating_sub(MOST_STOPS - 1));
        let turn = turn.start.max(earliest.unwrap_or(0))..turn.end;
        let matters = |event| Some(event) == blamed || matters(event);
        let mut stops: Vec<Stop> = Vec::new();
        for event in self.within(turn.clone()) {
            let Event { kind, site, .. } = self.events[event];
            let outcome = matches!(kind, Yes | No).then_some(kind == Yes);
            let same_line = stops.last_mut().filter(|last| {
                let previous = self.events[event - 1];
                let goes_on = previous.kind != Close || event == turn.start + 1;
                last.until == event && previous.site == site && goes_on && kind != Step
            });
            if let Some(last) = same_line {
                (last.until, last.outcome) = (event + 1, last.outcome.or(outcome));
            } else if stops.len() == MOST_STOPS {
                break;
            } else if stops.is_empty() || !matches!(kind, Back | Close) || matters(event) {
                stops.push(Stop { event, stack: self.stack_at(event), outcome, until: event + 1 });
            }
        }
        stops
    }
}
