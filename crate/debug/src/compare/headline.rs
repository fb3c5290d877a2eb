//! What a trace did and did not show, in one sentence for each part.

use super::judge::{Agreement, Judgement};
use super::printed_answers::{PrintedAnswers, WrongNumber};
use gridyard_core::words::grouped;
use serde::Serialize;

pub struct Headline {
    pub text: String,
    /// Those that the text names.
    pub faults: Vec<Fault>,
}

/// What is wrong with a part that has no wrong step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fault {
    pub kind: FaultKind,
    pub part: u8,
    /// The answer that was printed, or the length of the plan.
    pub got: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    WrongAnswer,
    LongPlan,
}

pub(super) fn headline(judgement: &Judgement, printed: &PrintedAnswers) -> Headline {
    if let Some(mismatch) = &judgement.mismatch {
        let text =
            format!("The first difference is {} of part {}.", mismatch.place, judgement.part);
        return Headline { text, faults: Vec::new() };
    }
    let (mut sentences, mut faults) = (Vec::new(), Vec::new());
    let wrong_answer = |part, number: &WrongNumber| {
        number.is_answer.then_some(Fault { kind: FaultKind::WrongAnswer, part, got: number.value })
    };
    for &Agreement { part, ref clause, is_complete, overlong_plan } in &judgement.agreements {
        faults.extend(overlong_plan.map(|got| Fault { kind: FaultKind::LongPlan, part, got }));
        sentences.push(match printed.wrong_one(part, is_complete, judgement.answers) {
            Some(number) => {
                faults.extend(wrong_answer(part, &number));
                format!("In part {part}, {clause}. {}", objection(&number, ""))
            }
            None if is_complete => format!("No difference in part {part}: {clause}."),
            None => format!("In part {part}, {clause}."),
        });
    }
    for part in (1..=2).filter(|&part| judgement.agreements.iter().all(|it| it.part != part)) {
        if let Some(number) = printed.wrong_one(part, false, judgement.answers) {
            faults.extend(wrong_answer(part, &number));
            sentences.push(objection(&number, &format!(" to part {part}")));
        }
    }
    Headline { text: sentences.join(" "), faults }
}

fn objection(&WrongNumber { value, line, is_answer }: &WrongNumber, to_part: &str) -> String {
    let line = grouped(line);
    match is_answer {
        true => format!("But {value}, printed at line {line}, is not the answer{to_part}."),
        false => {
            format!("If {value}, printed at line {line}, is your answer{to_part}, it is wrong.")
        }
    }
}
