//! A conclusion as JSON and as prose, with its exit code.

use super::options::Options;
use super::trace::WrongTrace;
use super::wording::Circumstances;
use super::{counterexample, wording};
use crate::report::{Exit, Outcome, Report};
use gridyard_engine::Error;
use gridyard_engine::debug::check::{Conclusion, Verdict};
use serde_json::json;

pub(super) fn print(
    conclusion: &Conclusion,
    circumstances: &Circumstances,
    trace: Option<&WrongTrace>,
    options: &Options,
    report: &Report,
) -> Outcome {
    let Conclusion { verdict, own, passed, caveats, settled, .. } = conclusion;
    let own_name = circumstances.own_name;
    let notes: Vec<String> = caveats.iter().map(wording::caveat).collect();
    let (own_result, own_line) =
        own.zip(own_name).map(|((_, it), name)| wording::own_result(it, name)).unzip();
    let settled_line = wording::settled(settled, circumstances.way_in.as_deref(), &options.command);
    let mut record = json!({
        "failing": null, "passed": passed, "notes": notes, "settled": settled_line,
        "read": settled.answer().map(wording::answer),
        "ownInput": own_result.map(|result| json!({ "file": own_name, "result": result })),
    });
    let inputs = format!("{passed} input{}", if *passed == 1 { "" } else { "s" });
    let (name, outcome) = match verdict {
        Verdict::Right => {
            let prose = format!("Your program is right on all {inputs}, up to the official size.");
            ("right", Ok((Exit::Success, prose)))
        }
        Verdict::TooSlow(untested) => {
            ("too-slow", Ok((Exit::Success, wording::too_slow(*untested, &inputs, options))))
        }
        Verdict::Wrong(found) => {
            let is_latent = own.is_some_and(|(_, it)| it.is_right());
            let (failing, prose) =
                counterexample::describe(found, trace, is_latent, report.is_json, options)?;
            record["failing"] = failing;
            (if is_latent { "latent-fault" } else { "wrong" }, Ok((Exit::Difference, prose)))
        }
        Verdict::CannotTest(hindrance) => {
            ("cannot-test", Err(wording::hindrance(hindrance, settled, circumstances, options)))
        }
        Verdict::Interrupted => (
            "interrupted",
            Err(Error::new(format!(
                "the check was interrupted, after your program was right on {inputs}, and before it had finished one of the official size"
            ))),
        ),
    };
    record["verdict"] = json!(name);
    let (exit, prose) = match outcome {
        Ok(outcome) => outcome,
        Err(error) if report.is_json => {
            record["error"] = json!(error);
            (Exit::BadInput, String::new())
        }
        Err(error) => {
            own_line.map_or(Ok(()), |line| report.print(&record, &line))?;
            return Err(error.into());
        }
    };
    let own_line = own_line.map(|line| line + "\n").unwrap_or_default();
    report.print(&record, &format!("{own_line}{prose}\n\n{settled_line}"))?;
    report.notes(&notes);
    Ok(exit)
}
