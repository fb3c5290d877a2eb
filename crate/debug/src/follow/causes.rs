//! Why a test came out as it did: the test behind it, and the lines that made what that one reads.

use super::cells::Seen;
use super::location::Lead;
use super::operands::Operand;
use super::recording::{Event, EventKind, Recording, ValueKind};
use super::variables::name_of;

/// Of the variables that a line reads, how many of the newest are traced.
const MOST_TRACED: usize = 2;
/// The same for the numbers that go into another, however many lines back.
const MOST_NUMBERS: usize = 3;
/// Characters. A longer text is not quoted.
const LONGEST_QUOTED: usize = 12;

/// The test that let an event happen, and its causes from `since` on.
pub(super) fn tests_before(event: usize, since: usize, recording: &Recording) -> Vec<Lead> {
    let leads = |test| with_causes(test, "is the last test on the way to that", since, recording);
    governing_test(event, since, recording).map_or_else(Vec::new, leads)
}

/// Neither a test in a call that has ended, nor a loop that takes one more turn, leads to anything.
fn governing_test(event: usize, since: usize, recording: &Recording) -> Option<usize> {
    let calls = recording.calls_around(event);
    (since..event).rfind(|&it| {
        let Event { kind, site, call } = recording.events[it];
        let is_test =
            kind == EventKind::No || kind == EventKind::Yes && !recording.loops.contains(&site);
        is_test && calls.contains(&call)
    })
}

/// A branch or the head of a loop, with what it `does`, and then its causes from `since` on.
pub(super) fn with_causes(
    test: usize,
    does: &str,
    since: usize,
    recording: &Recording,
) -> Vec<Lead> {
    let decider = decider(test, since, recording);
    let behind = (decider != test).then(|| Lead::hint(recording, decider, "decides that test"));
    // What is kept up from turn to turn, as a position is, was not made for this test.
    let is_cause = |event, name: &str| {
        event >= since && !recording.reads_of(event).iter().any(|it| it == name)
    };
    let own = Lead::hint(recording, test, does);
    [own].into_iter().chain(behind).chain(makers(decider, is_cause, recording)).collect()
}

/// The lines that made what this event reads, if the event and the name are such as `is_cause`.
pub(super) fn makers(
    event: usize,
    is_cause: impl Fn(usize, &str) -> bool,
    recording: &Recording,
) -> Vec<Lead> {
    let site = |event: usize| recording.events[event].site;
    let made = |operand: Operand| {
        let (event, name) = (recording.maker(&operand), name_of(&operand.path(recording)?));
        let does = format!("gives `{name}` its value{}", quoted(operand.value));
        // The head of a loop or of a function only hands out what it is given.
        let is_head =
            recording.loops.contains(&site(event)) || recording.is(event, EventKind::Close);
        let is_telling =
            is_cause(event, &name) && !is_head && operand.value.kind() != ValueKind::Other;
        is_telling.then_some((event, does))
    };
    let mut makers: Vec<_> = recording.operands(event).into_iter().filter_map(made).collect();
    makers.sort_by_key(|it| !it.0);
    makers.dedup_by_key(|it| site(it.0));
    makers.truncate(MOST_TRACED);
    makers.into_iter().rev().map(|(event, does)| Lead::hint(recording, event, does)).collect()
}

/// The lines that worked out the numbers which this event reads, and then those that they read.
pub(super) fn number_makers(event: usize, since: usize, recording: &Recording) -> Vec<Lead> {
    let site = |event: usize| recording.events[event].site;
    let (mut events, mut leads, mut next) = (vec![event], Vec::new(), 0);
    while let Some(&event) = events.get(next).filter(|_| leads.len() < MOST_NUMBERS) {
        for operand in recording.operands(event) {
            let (maker, path) = (recording.maker(&operand), operand.path(recording));
            let is_new = maker >= since && events.iter().all(|&it| site(it) != site(maker));
            if operand.value.kind() == ValueKind::Number
                && is_new
                && recording.computes(maker)
                && !recording.loops.contains(&site(maker))
            {
                let does = match path {
                    Some(path) => {
                        format!("gives `{}` its value{}", name_of(&path), quoted(operand.value))
                    }
                    None => format!("works out {}", operand.value.text()),
                };
                events.push(maker);
                leads.push(Lead::hint(recording, maker, does));
            }
        }
        next += 1;
    }
    leads
}

/// A test of a flag or of a call's verdict only passes on what was decided where that was made.
fn decider(test: usize, since: usize, recording: &Recording) -> usize {
    let verdict = recording.operand_where(test, &|it| it.kind() == ValueKind::Boolean);
    let Some(made) = verdict.map(|it| recording.maker(&it)).filter(|&it| it >= since) else {
        return test;
    };
    match governing_test(made, since, recording) {
        _ if recording.computes(made) => made,
        Some(branch) => decider(branch, since, recording),
        None => test,
    }
}

fn quoted(value: Seen) -> String {
    let text = value.text();
    let is_plain = text.len() <= LONGEST_QUOTED && !text.contains(['`', '\n', '\r']);
    match value.kind() {
        ValueKind::Number => format!(", {text}"),
        ValueKind::Text if is_plain => format!(", `\"{text}\"`"),
        _ => String::new(),
    }
}
