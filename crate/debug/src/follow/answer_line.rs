//! The line that makes a program's answer, for when all that goes into it is right.

use super::cells::Seen;
use super::recording::{CodePlace, EventKind, Recording};
use super::run::Run;
use std::collections::{BTreeMap, BTreeSet};

/// What holds the answer by the time that it is printed. It means the same in every run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Bearer<'a> {
    Variable(&'a str),
    /// The site of a `return`.
    Result(usize),
    Print(usize),
}

/// The first line to have the answer in every run, which may be the one that prints it.
pub(super) fn answer_line(runs: &[&Run]) -> Option<Vec<CodePlace>> {
    // A long answer is least likely to be anything else as well.
    let answered = runs.iter().filter_map(|run| Some((printed(run)?, run)));
    let (_, run) = answered.max_by_key(|(answer, _)| (answer.len(), answer.clone()))?;
    Some(run.recording().stack_at(*answer_events(run, runs)?.first()?))
}

/// The events, in one of the runs, of each line that gets the answer in them all.
pub(super) fn answer_events(run: &Run, runs: &[&Run]) -> Option<BTreeSet<usize>> {
    let answered: Vec<_> =
        runs.iter().filter_map(|it| Some((it.recording(), printed(it)?))).collect();
    let is_telling = answered.iter().map(|it| &it.1).collect::<BTreeSet<_>>().len() > 1;
    let own = bearers(run.recording(), &printed(run)?);
    let bearers: Vec<_> = answered.iter().map(|(run, answer)| bearers(run, answer)).collect();
    let is_sure = |bearer: &Bearer| {
        matches!(bearer, Bearer::Print(_))
            || (is_telling && bearers.iter().all(|it| it.contains_key(bearer)))
    };
    Some(own.iter().filter(|it| is_sure(it.0)).map(|it| *it.1).collect())
}

/// Nothing, unless it was recorded that far.
fn printed(run: &Run) -> Option<String> {
    let answer = run.observed.printed.clone().or_else(|| Some(run.answer()?.to_string()));
    answer.filter(|_| run.observed.has_answered())
}

/// Each with the event in which it got the answer.
fn bearers<'a>(recording: &'a Recording, answer: &str) -> BTreeMap<Bearer<'a>, usize> {
    let print = recording.print_of(answer);
    let (end, events) = (print.unwrap_or(usize::MAX), &recording.events);
    let mut values = BTreeMap::new();
    for &(event, variable, value) in recording.changes.iter().filter(|it| it.0 <= end) {
        values.insert(Bearer::Variable(&recording.variables[variable]), (event, value));
    }
    let steps = recording.within(0..end).filter(|&it| recording.is(it, EventKind::Step));
    let last_steps: BTreeMap<_, _> = steps.map(|it| (events[it].call, it)).collect();
    for (call, value) in &recording.returns {
        values.extend(
            last_steps.get(call).map(|&it| (Bearer::Result(events[it].site), (it, *value))),
        );
    }
    let is_answer = |value: usize| {
        let value = recording.value(value);
        // An answer that is a cell may be kept as two numbers.
        let pair =
            (value.len() == 2).then(|| value.items().map(Seen::text).collect::<Vec<_>>().join(","));
        pair.as_deref().unwrap_or(value.text()).trim_end_matches(".0") == answer
    };
    let held = values.into_iter().filter(|(_, it)| is_answer(it.1)).map(|(key, it)| (key, it.0));
    held.chain(print.map(|it| (Bearer::Print(events[it].site), it))).collect()
}
