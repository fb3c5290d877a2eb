//! Why a test came out as it did: the test behind it, and the lines that made what that one reads.

use super::cells::Seen;
use super::location::Lead;
use super::recording::{Recording, ValueKind};
use super::variables::name_of;

/// Of the variables that a test reads, how many of the newest are traced.
const MOST_TRACED: usize = 2;
/// Characters. A longer value is not quoted.
const LONGEST_QUOTED: usize = 12;

pub(super) const LAST_TEST: &str = "is the last test on the way to that";

/// A branch or the head of a loop, with what it `does`, and then its causes from `since` on.
pub(super) fn with_causes(
    test: usize,
    does: &str,
    since: usize,
    recording: &Recording,
) -> Vec<Lead> {
    let decider = decider(test, since, recording);
    let behind = (decider != test).then(|| Lead::hint(recording, decider, "decides that test"));
    let own = Lead::hint(recording, test, does);
    [own].into_iter().chain(behind).chain(makers(decider, since, recording)).collect()
}

/// The lines from `since` on that made what this event reads.
pub(super) fn makers(event: usize, since: usize, recording: &Recording) -> Vec<Lead> {
    let operands = recording.operands(event).into_iter();
    let makers = operands
        .filter_map(|it| Some((recording.maker(&it), name_of(&it.path(recording)?), it.value)));
    let mut makers: Vec<_> = makers.collect();
    // A loop's head and a line that adds to a collection do as they do in every turn.
    makers.retain(|&(event, _, value)| {
        event >= since
            && !(recording.adds(event) && value.is_collection())
            && !recording.loops.contains(&recording.events[event].site)
    });
    makers.sort_by_key(|it| !it.0);
    makers.dedup_by_key(|it| recording.events[it.0].site);
    let lead = |(event, name, value): (usize, String, Seen)| {
        let does = match quoted(value) {
            Some(value) => format!("makes the `{name}` that it reads, which is {value}"),
            None => format!("makes the `{name}` that it reads"),
        };
        Lead::hint(recording, event, does)
    };
    makers.into_iter().take(MOST_TRACED).map(lead).collect()
}

/// A test of a flag or of a call's verdict only passes on what was decided where that was made.
fn decider(test: usize, since: usize, recording: &Recording) -> usize {
    let verdict = recording.operand_where(test, &|it| it.kind() == ValueKind::Boolean);
    let Some(made) = verdict.map(|it| recording.maker(&it)).filter(|&it| it >= since) else {
        return test;
    };
    let call = recording.events[made].call;
    let mut branches = (since..made).filter(|&it| recording.last_branch(it..it + 1).is_some());
    let branch = branches.rfind(|&it| recording.events[it].call == call);
    match branch {
        _ if recording.computes(made) => made,
        Some(branch) => decider(branch, since, recording),
        None => test,
    }
}

fn quoted(value: Seen) -> Option<String> {
    let text = value.text();
    let is_plain = text.len() <= LONGEST_QUOTED && !text.contains(['`', '\n', '\r']);
    match value.kind() {
        ValueKind::Number => Some(text.into()),
        ValueKind::Text if is_plain => Some(format!("`\"{text}\"`")),
        _ => None,
    }
}
