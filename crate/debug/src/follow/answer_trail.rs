//! The way back from the line that prints an answer to the line that makes it.
//!
//! At each line, it goes on to the operand that has the answer: as its value, its length or its sum.

use super::causes::makers;
use super::cells::Seen;
use super::location::Lead;
use super::operands::Operand;
use super::recording::{Recording, ValueKind};
use super::run::Run;
use std::collections::BTreeSet;

/// What a program may add to its count, as in `len(seen) - 1`.
pub(super) const OFFSETS: [i64; 3] = [0, 1, -1];
/// Of one function, in one tuple.
const MOST_RESULTS: usize = 4;

pub(super) struct Trail<'a> {
    pub(super) recording: &'a Recording,
    /// From the print on. The last makes the answer, or adds the last thing to it.
    pub(super) events: Vec<usize>,
    /// The variables that it goes through, as `function:name.field`.
    pub(super) paths: Vec<String>,
    /// The event that adds 1 to the count, or takes 1 off it, and which of the two.
    adjusting: Option<(usize, i64)>,
    /// What has the answer at its end.
    bearer: Option<Seen<'a>>,
}

impl<'a> Trail<'a> {
    /// In the run with the largest answer, which is least likely to be anything else as well.
    pub(super) fn clearest(runs: &[&Run<'a>]) -> Option<Self> {
        let trails = runs.iter().rev().filter_map(|run| Some((run.printed()?, Self::of(run)?)));
        let is_exact = |it: &Self| !it.recording.is_unrecorded(it.end());
        trails
            .max_by_key(|(answer, it)| (is_exact(it), answer.len(), answer.clone()))
            .map(|it| it.1)
    }

    pub(super) fn of(run: &Run<'a>) -> Option<Self> {
        let (recording, answer) = (run.recording(), run.printed()?);
        let events = vec![recording.print_of(&answer)?];
        let mut trail =
            Self { recording, events, paths: Vec::new(), adjusting: None, bearer: None };
        while let Some((offset, next)) = trail.next(&answer) {
            let is_adjusted = offset != 0 && recording.computes(trail.end());
            trail.adjusting = trail.adjusting.or(is_adjusted.then(|| (trail.end(), offset)));
            trail.events.push(next.event);
            trail.paths.extend(next.path(recording));
            trail.bearer = Some(next.value);
        }
        Some(trail)
    }

    /// With what the last line adds to it.
    fn next(&self, answer: &str) -> Option<(i64, Operand<'a>)> {
        let (recording, event) = (self.recording, self.end());
        let bearing = |offset| {
            let operand = recording.operand_where(event, &|it| match self.bearer {
                // A whole count may be added to a total that was 0, or to a list of answers.
                Some(own) if recording.adds(event) => own.index == it.index && !it.is_collection(),
                Some(own) if own.is_collection() => is_handed(own, it, offset),
                Some(own) if own.kind() == ValueKind::Number => bears(it, &text_of(own), offset),
                _ => bears(it, answer, offset),
            });
            Some((offset, operand?))
        };
        let may_adjust = recording.computes(event) || self.has_members();
        let mut offsets = OFFSETS.into_iter().filter(|&it| it == 0 || may_adjust);
        offsets.find_map(bearing).filter(|_| !recording.gathers(event))
    }

    fn has_members(&self) -> bool {
        self.bearer.is_some_and(Seen::is_collection)
    }

    /// Whether its last line takes things one by one, and does not work a number out.
    pub(super) fn ends_in_count(&self) -> bool {
        self.has_members() || self.recording.adds(self.end()) || self.recording.gathers(self.end())
    }

    /// The first event to have the answer as it is printed.
    fn making(&self) -> usize {
        self.adjusting.map_or(self.end(), |it| it.0)
    }

    /// What is added to the count on the way.
    pub(super) fn offset(&self) -> i64 {
        self.adjusting.map_or(0, |it| it.1)
    }

    pub(super) fn end(&self) -> usize {
        self.events[self.events.len() - 1]
    }

    /// How many variables it goes through before this one.
    pub(super) fn depth_of(&self, path: &str) -> Option<usize> {
        self.paths.iter().rposition(|it| it == path)
    }
}

/// The line that makes the answer, and those that make what it reads in the first run.
pub(super) fn answer_line(runs: &[&Run]) -> Option<Vec<Lead>> {
    let site = |it: &Trail| it.recording.events[it.making()].site;
    let (own, clearest) = (Trail::of(runs[0]), Trail::clearest(runs)?);
    // A count may be adjusted on some inputs only.
    let own = own.filter(|it| it.adjusting.is_some() || site(it) == site(&clearest));
    let trail = own.as_ref().unwrap_or(&clearest);
    let making = Lead::hint(trail.recording, trail.making(), "makes the answer");
    let own = own.filter(|it| !it.recording.gathers(it.making()));
    let makers = own.into_iter().flat_map(|it| makers(it.making(), |_, _| true, it.recording));
    Some([making].into_iter().chain(makers).collect())
}

/// An answer that is a cell may be kept as two numbers.
fn text_of(value: Seen) -> String {
    if let Some(number) = value.whole_number() {
        return number.to_string();
    }
    let pair = (value.len() == 2).then(|| value.items().map(Seen::text).collect::<Vec<_>>());
    pair.map_or(value.text().into(), |it| it.join(","))
}

fn bears(value: Seen, answer: &str, offset: i64) -> bool {
    let Some(wanted) = answer.parse::<i64>().ok().and_then(|it| it.checked_sub(offset)) else {
        return text_of(value) == answer;
    };
    let is_in_words = value.kind() == ValueKind::Text
        && value.text().split(|it: char| !it.is_ascii_digit()).any(|it| it == answer);
    // A few results that are handed back together may be as many as one of them says.
    let has_it = value.len() <= MOST_RESULTS && value.items().any(|it| it.text() == answer);
    value.whole_number() == Some(wanted)
        || value.is_collection()
            && !has_it
            && (value.len() as i64 == wanted || value.sum() == Some(wanted))
        || is_in_words
}

/// Whether one collection is the other in a new form, or with one member taken out.
fn is_handed(new: Seen, old: Seen, offset: i64) -> bool {
    let members = |it: Seen| it.members().map(|it| it.index).collect::<BTreeSet<_>>();
    let (kept, had) = (members(new), members(old));
    old.is_collection() && kept.is_subset(&had) && kept.len() as i64 == had.len() as i64 + offset
}
