//! Weighs the findings, and says what a trace did and did not show, in one sentence for each part.

use super::answers::{Answers, WrongAnswer};
use super::finding::{Agreement, Extent, Finding, Mismatch, Outcome, cannot_line_up};
use gridyard_core::error::Error;
use gridyard_core::words::grouped;
use serde::Serialize;

#[derive(Debug)]
pub struct Judgement {
    pub part: u8,
    pub headline: String,
    /// How the trace was read, and how much of the run it covered.
    pub reading: String,
    pub mismatch: Option<Mismatch>,
    /// Those that the headline names, in the part that was asked for or else in both.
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

/// A difference comes first, then a doubt, and only then what agrees. `None` if nothing was found.
pub(super) fn conclude(
    findings: Vec<Finding>,
    wanted: Option<u8>,
    answers: &Answers,
) -> Option<Result<Judgement, Error>> {
    let is_wanted = |part| wanted.is_none_or(|it| it == part);
    let is_telling = |it: &Finding| it.extent() != Some(Extent::Start);
    let other =
        findings.iter().find(|it| is_telling(it) && !matches!(it.outcome, Outcome::Unclear(_)));
    if let Some((other, wanted)) = other.map(|it| it.part).zip(wanted)
        && !findings.iter().any(|it| it.part == wanted && is_telling(it))
    {
        return Some(Err(cannot_line_up(
            &format!("it shows part {other}, not part {wanted}"),
            "choose that part",
        )));
    }
    let has_steps =
        findings.iter().any(|it| is_wanted(it.part) && is_telling(it) && it.extent().is_some());
    let (mut doubt, mut agreements) = (None, Vec::<(u8, String, Agreement)>::new());
    for Finding { part, reading, outcome, .. } in
        findings.into_iter().filter(|it| is_wanted(it.part))
    {
        match outcome {
            Outcome::Differs(mismatch) => {
                let headline =
                    format!("The first difference is {} of part {part}.", mismatch.place);
                return Some(Ok(Judgement {
                    part,
                    headline,
                    reading,
                    mismatch: Some(*mismatch),
                    faults: Vec::new(),
                }));
            }
            Outcome::Unclear(error) => doubt = doubt.or(Some(error)),
            Outcome::Agrees(it) if has_steps && it.extent == Extent::Start => {}
            Outcome::Agrees(it) => agreements.push((part, reading, it)),
        }
    }
    if let Some(doubt) = doubt {
        return Some(Err(doubt));
    }
    agreements.sort_by_key(|(part, _, it)| (*part, std::cmp::Reverse(it.extent)));
    agreements.dedup_by_key(|it| it.0);
    let (part, reading, Agreement { line: last_line, .. }) =
        agreements.iter().max_by_key(|it| it.2.line)?;

    let (mut sentences, mut faults) = (Vec::new(), Vec::new());
    for part in 1..=2 {
        let agreement = agreements.iter().find(|it| it.0 == part).map(|it| &it.2);
        let is_complete = agreement.is_some_and(|it| it.extent == Extent::Complete);
        // Short of the end, only a part's name makes an answer, and 0 is that of a part not yet written.
        let is_final =
            |it: &WrongAnswer| is_complete || it.is_stated && it.value.number() != Some(0);
        let wrong = answers.wrong_one(part, *last_line).filter(is_final);
        if let Some(Agreement { clause, extent, .. }) = agreement {
            sentences.push(match is_complete && wrong.is_none() {
                true => format!("No difference in part {part}: {clause}."),
                false => format!("In part {part}, {clause}."),
            });
            if let Extent::Overlong(got) = *extent {
                faults.push(Fault { kind: FaultKind::LongPlan, part, got });
            }
        }
        let Some(WrongAnswer { value, line, is_answer, .. }) = wrong else { continue };
        let (line, to_part) = (
            grouped(line),
            if agreement.is_some() { String::new() } else { format!(" to part {part}") },
        );
        sentences.push(match is_answer {
            true => format!("But {value}, printed at line {line}, is not the answer{to_part}."),
            false => {
                format!("If {value}, printed at line {line}, is your answer{to_part}, it is wrong.")
            }
        });
        let got = value.number().and_then(|it| u64::try_from(it).ok()).unwrap_or(0);
        faults.extend(is_answer.then_some(Fault { kind: FaultKind::WrongAnswer, part, got }));
    }
    // What was shown comes before the answer to a part that was not.
    sentences.sort_by_key(|it| it.contains("answer to part"));
    faults.retain(|fault| is_wanted(fault.part));
    Some(Ok(Judgement {
        part: *part,
        headline: sentences.join(" "),
        reading: reading.clone(),
        mismatch: None,
        faults,
    }))
}
