//! What a runner saw of one run. www/runner/protocol.ts describes each field.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Range;

const MOST_FRAMES: usize = 12;

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Recording {
    pub(super) sites: Vec<CodePlace>,
    /// The call that made each, and the site that it was made from; or else -1.
    pub(super) calls: Vec<(i32, i32)>,
    pub(super) events: Vec<Event>,
    pub(super) variables: Vec<String>,
    pub(super) values: Vec<Value>,
    /// An event, a variable and a value.
    pub(super) changes: Vec<(usize, usize, usize)>,
    /// A call and a value.
    pub(super) returns: Vec<(usize, usize)>,
    /// An event, and a value that it had in no variable.
    pub(super) passes: Vec<(usize, PassRole, usize)>,
    /// A turn's number, and then values.
    pub(super) held: Vec<Vec<usize>>,
    /// An event and a text.
    pub(super) prints: Vec<(usize, String)>,
    pub(super) exits: Vec<usize>,
    pub(super) loops: Vec<usize>,
    pub(super) additions: Vec<usize>,
    pub(super) computations: Vec<usize>,
    pub(super) reads: Vec<Vec<String>>,
    pub(super) reached: Vec<usize>,
    /// A site and a count.
    pub(super) last_turns: Vec<(usize, usize)>,
    pub(super) is_cut_short: bool,
}

/// A line, and the function that it is in.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct CodePlace {
    pub(super) file: String,
    pub(super) line: i32,
    pub(super) name: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "(EventKind, usize, usize)")]
pub(super) struct Event {
    pub(super) kind: EventKind,
    pub(super) site: usize,
    pub(super) call: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum EventKind {
    Step,
    Yes,
    No,
    Open,
    Close,
    Back,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum PassRole {
    Kept,
    Handed,
    Product,
}

/// Its kind, its text and its parts.
#[derive(Debug, Deserialize)]
pub(super) struct Value(pub(super) ValueKind, pub(super) String, pub(super) Vec<usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ValueKind {
    Nothing,
    Boolean,
    Number,
    Text,
    List,
    Set,
    Map,
    Object,
    Other,
}

impl CodePlace {
    /// A runner describes a function that has no name: `the function on line 3`.
    pub(super) fn is_named(&self) -> bool {
        !self.name.contains(' ')
    }

    /// What its variables are listed under.
    pub(super) fn scope(&self) -> &str {
        if self.name.is_empty() { &self.file } else { &self.name }
    }
}

impl Event {
    /// Whether a statement, or the next test of a loop, begins with it.
    pub(super) fn is_beginning(&self) -> bool {
        matches!(self.kind, EventKind::Step | EventKind::Open | EventKind::Close)
    }
}

impl From<(EventKind, usize, usize)> for Event {
    fn from((kind, site, call): (EventKind, usize, usize)) -> Self {
        Self { kind, site, call }
    }
}

impl Recording {
    /// Whether every index leads somewhere. A program can spoil its own recording.
    pub(super) fn is_sound(&self) -> bool {
        let Self { sites, calls, events, variables, values, changes, returns, prints, .. } = self;
        (0..).zip(calls).all(|(call, &(caller, _))| caller < call)
            && events.iter().all(|it| it.site < sites.len() && it.call < calls.len())
            && values.iter().enumerate().all(|(at, it)| it.2.iter().all(|&part| part < at))
            && changes.is_sorted_by_key(|it| it.0)
            && changes.iter().all(|&(event, variable, value)| {
                event < events.len() && variable < variables.len() && value < values.len()
            })
            && returns.iter().all(|it| it.1 < values.len())
            && self.passes.iter().all(|it| it.0 < events.len() && it.2 < values.len())
            && self.held.iter().flat_map(|it| it.iter().skip(1)).all(|&it| it < values.len())
            && prints.iter().all(|it| it.0 < events.len())
    }

    pub(super) fn is(&self, event: usize, kind: EventKind) -> bool {
        self.events.get(event).is_some_and(|it| it.kind == kind)
    }

    /// Whether it stands for turns or calls that were not recorded.
    pub(super) fn is_unrecorded(&self, event: usize) -> bool {
        self.is(event, EventKind::Skip)
    }

    pub(super) fn adds(&self, event: usize) -> bool {
        self.additions.contains(&self.events[event].site)
    }

    pub(super) fn reads_of(&self, event: usize) -> &[String] {
        self.reads.get(self.events[event].site).map_or(&[], |it| it)
    }

    pub(super) fn computes(&self, event: usize) -> bool {
        self.computations.contains(&self.events[event].site)
    }

    /// An event's own call, and each that led to it.
    pub(super) fn calls_around(&self, event: usize) -> Vec<usize> {
        let caller = |&call: &usize| usize::try_from(self.calls[call].0).ok();
        std::iter::successors(Some(self.events[event].call), caller).collect()
    }

    /// The last of these events that tested a condition.
    pub(super) fn last_branch(&self, events: Range<usize>) -> Option<usize> {
        self.within(events).rfind(|&it| self.is_test(it))
    }

    pub(super) fn is_test(&self, event: usize) -> bool {
        self.is(event, EventKind::Yes) || self.is(event, EventKind::No)
    }

    /// Whether a loop whose last recorded turn ends here did end, and did not go on unrecorded.
    pub(super) fn has_loop_ended(&self, end: usize) -> bool {
        let Some([closing, after @ ..]) = self.events.get(end..) else {
            return !self.is_cut_short;
        };
        let mut skips = after.iter().take(3).filter(|it| it.kind == EventKind::Skip);
        !skips.any(|it| it.site == closing.site) && (after.len() >= 3 || !self.is_cut_short)
    }

    /// A turn that was cut short ends with the recording.
    pub(super) fn within(&self, events: Range<usize>) -> Range<usize> {
        events.start..events.end.min(self.events.len())
    }

    /// The last event of a statement that began, which is where a run that crashed or hung was.
    pub(super) fn last_step(&self) -> Option<usize> {
        self.events.iter().rposition(|it| it.kind == EventKind::Step)
    }

    /// The last event to print this answer.
    pub(super) fn print_of(&self, answer: &str) -> Option<usize> {
        let says_answer = |text: &str| {
            let text = text.replace(", ", if answer.contains(',') { "," } else { ", " });
            let is_whole = |at: usize| {
                let is_digit = |it: char| it.is_ascii_digit();
                !text[..at].ends_with(is_digit) && !text[at + answer.len()..].starts_with(is_digit)
            };
            text.match_indices(answer).any(|it| is_whole(it.0))
        };
        self.prints.iter().rfind(|it| says_answer(&it.1)).map(|it| it.0)
    }

    /// The last event within the innermost turn or call that this one is in; or else this one.
    pub(super) fn last_in_turn(&self, event: usize) -> usize {
        let mut depth = 0;
        let close = self.events[event..].iter().position(|it| {
            depth += i32::from(it.kind == EventKind::Open) - i32::from(it.kind == EventKind::Close);
            depth < 0
        });
        event + close.unwrap_or(0).saturating_sub(1)
    }

    /// Whether its function is called from several lines, and neither tests nor repeats anything.
    pub(super) fn is_in_plain_helper(&self, event: usize) -> bool {
        let call = self.events[event].call;
        let Some(opening) = self.events.iter().find(|it| it.call == call) else { return false };
        let openings =
            self.events.iter().filter(|it| (it.kind, it.site) == (EventKind::Open, opening.site));
        let calls: BTreeSet<_> = openings.map(|it| it.call).collect();
        let lines: BTreeSet<_> = calls.iter().map(|&it| self.calls[it].1).collect();
        let is_plain = |it: &Event| {
            it.site == opening.site || matches!(it.kind, EventKind::Step | EventKind::Back)
        };
        lines.len() > 1 && self.events.iter().filter(|it| calls.contains(&it.call)).all(is_plain)
    }

    /// The innermost first.
    pub(super) fn stack_at(&self, event: usize) -> Vec<CodePlace> {
        let Event { site, call, .. } = self.events[event];
        let caller = |&(call, _): &(i32, i32)| self.calls.get(call as usize).copied();
        let frames = std::iter::successors(Some((call as i32, site as i32)), caller);
        let places = frames.map_while(|(_, site)| self.sites.get(site as usize));
        let mut stack: Vec<_> = places.take(MOST_FRAMES).cloned().collect();
        // A function that is written within the line that calls it adds nothing to the stack.
        stack.reverse();
        stack.dedup_by(|inner, outer| {
            (&inner.file, inner.line) == (&outer.file, outer.line) && !inner.is_named()
        });
        stack.reverse();
        stack
    }
}
