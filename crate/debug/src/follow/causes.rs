//! Why a test came out as it did: the test behind it, and the lines that made what that one reads.

use super::cells::Seen;
use super::location::Lead;
use super::operands::Operand;
use super::recording::{Recording, ValueKind};
use super::variables::name_of;

pub(super) const LAST_TEST: &str = "is the last test on the way to that";
/// Of the variables that a line reads, how many of the newest are traced.
const MOST_TRACED: usize = 2;
/// Characters. A longer text is not quoted.
const LONGEST_QUOTED: usize = 12;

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
        let does = format!("sets `{name}`{} for it", to(operand.value));
        let is_telling = is_cause(event, &name) && !recording.loops.contains(&site(event));
        is_telling.then_some((event, does))
    };
    let mut makers: Vec<_> = recording.operands(event).into_iter().filter_map(made).collect();
    makers.sort_by_key(|it| !it.0);
    makers.dedup_by_key(|it| site(it.0));
    makers.truncate(MOST_TRACED);
    makers.into_iter().rev().map(|(event, does)| Lead::hint(recording, event, does)).collect()
}

/// A test of a flag or of a call's verdict only passes on what was decided where that was made.
fn decider(test: usize, since: usize, recording: &Recording) -> usize {
    let verdict = recording.operand_where(test, &|it| it.kind() == ValueKind::Boolean);
    let Some(made) = verdict.map(|it| recording.maker(&it)).filter(|&it| it >= since) else {
        return test;
    };
    let call = recording.events[made].call;
    let mut branches = (since..made).filter(|&it| recording.last_branch(it..it + 1).is_some());
    match branches.rfind(|&it| recording.events[it].call == call) {
        _ if recording.computes(made) => made,
        Some(branch) => decider(branch, since, recording),
        None => test,
    }
}

fn to(value: Seen) -> String {
    let text = value.text();
    let is_plain = text.len() <= LONGEST_QUOTED && !text.contains(['`', '\n', '\r']);
    match value.kind() {
        ValueKind::Number => format!(" to {text}"),
        ValueKind::Text if is_plain => format!(" to `\"{text}\"`"),
        _ => String::new(),
    }
}
