//! Whether the list of steps that a program plays is the one in its input.

use super::board::Board;
use super::cells::Seen;
use super::layers::Cells;
use super::location::{Culprit, ProgramFault, WhatIsWrong};
use super::loops::Turn;
use super::pictures::pictures;
use super::recording::{EventKind, ValueKind};
use super::run::Run;
use super::variables::name_of;
use gridyard_core::words::{counted, grouped};

/// The program's list is a variable that spells one step for each turn, in every run.
pub(super) fn find_lost_steps(board: &Board, run: &Run) -> Option<ProgramFault> {
    let (right, recording, turns) = (run.right, run.recording(), &board.layers[0].play.turns);
    let is_telling = board.other_plays.iter().any(|it| it.turns.len() > 1);
    if !right.lists_steps || !is_telling || run.observed.has_crashed || !run.observed.has_answered()
    {
        return None;
    }
    let lists = recording.variables.iter().filter_map(|name| {
        let is_list =
            board.other_plays.iter().all(|it| steps_in(name, &it.turns, it.run).is_some());
        Some((name, steps_in(name, turns, run).filter(|_| is_list)?))
    });
    // A loop's own variable only passes on what it is given.
    let is_passed_on = |event: usize| recording.is(event + 1, EventKind::Open);
    let (name, (event, theirs)) =
        lists.min_by_key(|(_, (event, _))| (is_passed_on(*event), *event))?;
    let ours: Vec<char> =
        (1..=right.length).filter_map(|step| right.label(step).chars().next()).collect();
    let mut rest = ours.iter();
    if theirs.len() >= ours.len() || !theirs.iter().all(|sign| rest.any(|it| it == sign)) {
        return None;
    }
    let step = 1 + ours.iter().zip(&theirs).take_while(|(ours, theirs)| ours == theirs).count();
    let noun = right.nouns.step;
    let message = format!(
        "The input has {}, and `{}` holds {}. They first differ at {noun} {}.",
        counted(ours.len(), noun),
        name_of(name),
        grouped(theirs.len()),
        grouped(step),
    );
    Some(ProgramFault {
        what: WhatIsWrong::Input { message },
        step,
        caption: right.caption(step),
        pictures: pictures(right, step, Cells::new()),
        culprit: Some(Culprit::new(recording, event, None)),
        leads: Vec::new(),
        stops: Vec::new(),
        walks: None,
    })
}

/// The steps that a variable spells before these turns, if there is one for each, and the event
/// that gave it them.
fn steps_in(name: &str, turns: &[Turn], run: &Run) -> Option<(usize, Vec<char>)> {
    let recording = run.recording();
    let variable = recording.variables.iter().position(|it| it == name)?;
    let mut changes = recording.changes.iter().filter(|it| it.1 == variable);
    let &(event, _, value) = changes.rfind(|it| it.0 < turns[0].start)?;
    let text = text_of(recording.value(value))?;
    let steps: Vec<char> = text.chars().filter(|it| !it.is_whitespace()).collect();
    let fits = [steps.len(), text.len()].contains(&turns.len());
    let is_step = |sign: &char| run.right.as_action(&sign.to_string()).is_some();
    (fits && steps.iter().all(is_step)).then_some((event, steps))
}

/// Of a text, or of a list of them.
fn text_of(value: Seen) -> Option<String> {
    match value.kind() {
        ValueKind::Text => Some(value.text().into()),
        ValueKind::List => value.items().map(text_of).collect(),
        _ => None,
    }
}
