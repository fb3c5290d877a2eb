//! What a trace did and did not show, in one sentence for each part.

use super::judge::{Agreement, Judgement};
use super::printed_answers::PrintedAnswers;
use gridyard_core::words::grouped;

pub(super) fn headline(judgement: &Judgement, printed: &PrintedAnswers) -> String {
    if let Some(mismatch) = &judgement.mismatch {
        return format!("The first difference is {} of part {}.", mismatch.place, judgement.part);
    }
    let sentence = |agreement: &Agreement| {
        let Agreement { part, clause, is_complete } = agreement;
        match printed.wrong_one(*part, *is_complete, judgement.answers) {
            Some((number, line)) => format!(
                "In part {part}, {clause}. But {number}, printed at line {}, is not the answer.",
                grouped(line)
            ),
            None if *is_complete => format!("No difference in part {part}: {clause}."),
            None => format!("In part {part}, {clause}."),
        }
    };
    let unshown = (1..=2).filter(|&part| judgement.agreements.iter().all(|it| it.part != part));
    let others = unshown.filter_map(|part| {
        let (number, line) = printed.wrong_one(part, false, judgement.answers)?;
        let line = grouped(line);
        Some(format!("But {number}, printed at line {line}, is not the answer to part {part}."))
    });
    judgement.agreements.iter().map(sentence).chain(others).collect::<Vec<_>>().join(" ")
}
