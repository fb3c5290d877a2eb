//! Chooses the slot of the answer: the one labelled for the part, else the one announced as an
//! answer, else the last number.
//!
//! A slot is passed over only for being something else, and never for being wrong. Where a wrong
//! one may not be meant as the answer, the user is asked.

use super::candidates::{Candidate, Candidates};
use super::output::Standing;
use super::slot::{Pointer, Reading};
use crate::check::run::Answer;
use crate::given::Given;

pub(crate) enum Choice {
    Taken {
        reading: Reading,
        /// On how many of the runs it is right, and whether it is within a miscount on most.
        rights: usize,
        is_near: bool,
    },
    /// With the likeliest number, and one that does better.
    Unclear(Answer, Option<Answer>),
    OtherPart,
    Constant(Given),
    Nothing,
}

pub(crate) fn choose(
    Candidates(all): &Candidates,
    pointer: &Pointer,
    has_read_input: bool,
) -> Choice {
    // No input that is typed into a program has such an answer, so it was worked out, and wrongly.
    let is_dud =
        |it: &Candidate| has_read_input && matches!(it.constant(), Some(Given::Number(-1..=1)));
    let pointed = match pointer {
        Pointer::None => None,
        Pointer::Slot(name) => all.iter().find(|it| it.reading.slot.name() == *name),
        Pointer::Pattern(_) => all.first(),
    };
    if let Some(pointed) = pointed {
        return match pointed.constant() {
            Some(constant) if !is_dud(pointed) => Choice::Constant(constant.clone()),
            _ if pointed.is_other_parts() => Choice::OtherPart,
            _ => take(pointed),
        };
    }

    let is_beside_other_part = |it: &Candidate| {
        all.iter().any(|other| other.is_other_parts() && other.example.line == it.example.line)
    };
    let has_both_labels = all.iter().any(|it| it.standing == Standing::Stated && it.is_aside);
    let may_be_answer = |it: &Candidate| match it.constant() {
        Some(_) => is_dud(it) && it.standing >= Standing::Announced && !it.is_aside,
        // Where both parts have their labels, each means what it says.
        None if it.is_other_parts() => {
            has_both_labels && it.standing == Standing::Stated && !it.is_aside
        }
        None if it.standing == Standing::Coordinate => {
            !it.reading.is_running_count() && (it.is_mostly_right() || is_beside_other_part(it))
        }
        // The other part's label may be left over from a copy of that part's file.
        None => !it.is_aside || it.rights > 0 || it.is_mostly_near(),
    };
    let is_last_word = |it: &&Candidate| is_dud(it) && it.from_end == 1 && !it.is_before_word;
    // A last 0 is this part's answer where what comes before it is the other part's.
    let second_answer = all
        .iter()
        .find(is_last_word)
        .filter(|it| !it.is_aside && it.standing > Standing::Coordinate);
    let Some(at) = all.iter().position(may_be_answer) else {
        return match all.iter().find(|it| !it.is_aside) {
            _ if all.iter().any(Candidate::is_other_parts) => {
                second_answer.map_or(Choice::OtherPart, take)
            }
            Some(only) if is_dud(only) && !only.is_before_word => take(only),
            Some(only) => only.constant().cloned().map_or(Choice::Nothing, Choice::Constant),
            None => match all.iter().find(|it| it.standing == Standing::Stated) {
                Some(stale) if stale.constant().is_none() => {
                    Choice::Unclear(stale.example.clone(), None)
                }
                _ => Choice::Nothing,
            },
        };
    };
    let (chosen, passed_over) = (&all[at], &all[..at]);
    let is_marked = chosen.standing >= Standing::Announced && !chosen.reading.is_running_count();
    let is_far_off = chosen.rights == 0 && !chosen.is_mostly_near();

    // What stands before a stated answer is a step towards it, however right.
    let is_overruling = |it: &&Candidate| {
        it.standing > chosen.standing
            && it.standing >= Standing::Announced
            && (it.from_end < chosen.from_end
                || it.is_other_parts() && it.standing == Standing::Stated)
    };
    if let Some(stated) = passed_over.iter().find(is_overruling) {
        return Choice::Unclear(stated.example.clone(), Some(chosen.example.clone()));
    } else if chosen.is_always_right() {
        return take(chosen);
    }
    let may_outrank = |it: &Candidate| match () {
        () if !is_marked => true,
        () if it.is_aside => false,
        // `Part 1: 0` may be a placeholder, and `Part 1: 12 rows read` a report of progress.
        () if chosen.constant().is_some() => it.from_end < chosen.from_end,
        () if chosen.is_before_word => it.standing >= Standing::Announced,
        () => it.standing == chosen.standing,
    };
    let is_rival = |it: &&Candidate| {
        it.standing != Standing::Coordinate
            && may_outrank(it)
            && it.constant().is_none()
            && (it.is_always_right() && it.rights > chosen.rights
                || is_far_off && it.is_mostly_near())
    };
    // A line that is printed more often for a larger input reports on a piece of it.
    let is_in_passing = chosen.standing < Standing::Announced
        && (chosen.is_before_word || chosen.reading.times.is_none());
    // A list that is dumped on the way says less than a last 0 does.
    let is_dump = !is_marked && !chosen.is_mostly_right() && chosen.example.line.contains('[');
    let is_first_answer = !is_marked && is_far_off && chosen.is_near_other_part;
    let last_word = passed_over.iter().find(is_last_word).filter(|_| is_dump || is_first_answer);
    match all.iter().find(is_rival) {
        Some(rival) => Choice::Unclear(chosen.example.clone(), Some(rival.example.clone())),
        None if last_word.is_some() => take(last_word.unwrap_or(chosen)),
        None if is_marked || !is_far_off => take(chosen),
        None if passed_over.iter().any(Candidate::is_other_parts) => Choice::OtherPart,
        None if is_in_passing || chosen.is_in_others_place || chosen.is_near_other_part => {
            Choice::Unclear(chosen.example.clone(), None)
        }
        None => take(chosen),
    }
}

fn take(candidate: &Candidate) -> Choice {
    Choice::Taken {
        reading: candidate.reading.clone(),
        rights: candidate.rights,
        is_near: candidate.is_mostly_near(),
    }
}
