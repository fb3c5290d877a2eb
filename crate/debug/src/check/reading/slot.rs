//! The place of an answer, and reading a run from there.

use super::form::Form;
use super::output::{Number, Standing, numbers};
use super::tokens::plain_text;
use crate::check::run::{Answer, Ending, Run, Stream};
use std::ops::Range;
use std::rc::Rc;

/// Finds where in a text a user's own pattern says that an answer is, each time that it does.
pub type Pattern = Rc<dyn Fn(&str) -> Vec<Range<usize>>>;

/// The user's own word on where the answer is.
#[derive(Clone, Default)]
pub enum Pointer {
    #[default]
    None,
    /// The `slot` of a [`PrintedLine`](super::PrintedLine). It is ignored once nothing is printed there.
    Slot(String),
    Pattern(Pattern),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occurrence {
    Last,
    /// These are for a part 1 that is worded like the part 2 after it.
    BeforeLast,
    First,
    /// The last of a running count, before the count starts again.
    BeforeRestart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    pub(super) stream: Stream,
    pub(super) wording: String,
    pub(super) occurrence: Occurrence,
}

/// How every run of one program is read.
#[derive(Clone)]
pub(crate) struct Reading {
    pub(super) slot: Slot,
    pub(super) pointer: Pointer,
    pub(super) form: Form,
    /// How often a whole run prints it. `None` for a running count.
    pub(super) times: Option<usize>,
    /// Part 1 is printed first in the same words, so one number alone is not the answer.
    pub(super) follows_part_1: bool,
    /// A crash is how every run ends, as when the last grain falls off a list.
    pub(super) ends_by_crashing: bool,
    /// It goes on working after the answer, so it need not be waited for.
    pub(crate) lingers: bool,
    /// Whether it goes on to print part 2, which may take long at full size.
    pub(crate) is_followed: bool,
}

impl Pointer {
    pub(super) fn numbers_in<'a>(&self, text: &'a str, form: Form) -> Vec<Number<'a>> {
        let Self::Pattern(pattern) = self else { return numbers(text, form) };
        let number = |found: Range<usize>| {
            let start = text[..found.start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
            let value = form.read(&text[found]);
            let line = text[start..].split(['\n', '\r']).next().unwrap_or_default();
            let (wording, standing) = (String::new(), Standing::Stated);
            Number {
                value,
                wording,
                part: None,
                standing,
                is_before_word: false,
                is_void: false,
                line,
            }
        };
        pattern(text).into_iter().map(number).collect()
    }
}

impl Slot {
    pub(super) fn name(&self) -> String {
        format!("{:?} {:?} {}", self.stream, self.occurrence, self.wording)
    }

    /// Its own among all that have its wording.
    pub(super) fn pick(&self, alike: &[&Number]) -> Option<usize> {
        match self.occurrence {
            Occurrence::Last => alike.len().checked_sub(1),
            Occurrence::BeforeLast => alike.len().checked_sub(2),
            Occurrence::First => (!alike.is_empty()).then_some(0),
            Occurrence::BeforeRestart => restart_in(alike).unwrap_or(alike.len()).checked_sub(1),
        }
    }

    /// Whether nothing more can come into it, where a whole run prints its wording so many `times`.
    pub(super) fn is_filled(&self, alike: &[&Number], times: Option<usize>) -> bool {
        match self.occurrence {
            Occurrence::First => true,
            Occurrence::BeforeRestart => restart_in(alike).is_some(),
            _ => times == Some(alike.len()),
        }
    }
}

/// Where numbers that have counted up by ones go back to the first of them.
pub(super) fn restart_in(alike: &[&Number]) -> Option<usize> {
    let counts: Vec<i64> = alike.iter().map_while(|it| it.value.as_ref()?.number()).collect();
    let end = 1 + counts.windows(2).position(|it| it[0].checked_add(1) != Some(it[1]))?;
    (counts[end] == counts[0]).then_some(end)
}

impl Reading {
    /// What stands in the slot, unless the run ended before that was its answer.
    pub(crate) fn answer_of(&self, run: &Run) -> Option<Answer> {
        let Slot { stream, wording, .. } = &self.slot;
        let all = self.pointer.numbers_in(run.printed_to(*stream), self.form);
        let alike: Vec<&Number> = all.iter().filter(|it| it.wording == *wording).collect();
        let number = alike[self.slot.pick(&alike)?];
        let is_filled = self.slot.is_filled(&alike, self.times);
        let counts = match run.ending {
            Ending::Finished => true,
            Ending::Crashed(_) => is_filled || self.ends_by_crashing,
            Ending::Answered | Ending::Exhausted(_) | Ending::Unsupported(_) => is_filled,
            // A bare number may be progress, which a small run never prints.
            Ending::TimedOut | Ending::Interrupted => {
                is_filled && (self.lingers || number.standing >= Standing::Announced)
            }
        };
        let is_part_1 = self.follows_part_1 && alike.len() == 1;
        let value = number.value.clone().filter(|_| counts && !is_part_1)?;
        Some(Answer::new(value, &plain_text(number.line), *stream))
    }

    pub(crate) fn is_running_count(&self) -> bool {
        self.times.is_none() && self.slot.occurrence != Occurrence::First
    }
}
