use crate::progress::Budget;
use crate::report::{Exit, Outcome, Report, in_words};
use crate::source::Source;
use gridyard_engine::{Error, Status};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The level, a link or a .gridyard.json; `-` reads standard input
    file: PathBuf,
    #[command(flatten)]
    budget: Budget,
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let source = Source::read(&options.file)?;
    let mut simulation = source.open(None)?;
    // A saved document opens where its play stopped.
    simulation.seek(0);
    if !simulation.info().has_goal {
        let error = Error::new("this input is not a level, so it has no par");
        return Err(error
            .with_hint("end a warehouse with a line such as `targets: 3,4 5,6`")
            .into());
    }
    let plan = options.budget.spend(|effort| simulation.plan(effort));
    let notes = source.notes(&simulation.info().notes);
    let (status, moves) = (plan.status, plan.actions.concat());
    if status == Status::Solved {
        let par = plan.actions.len();
        let record = json!({ "par": par, "moves": moves, "notes": notes });
        report.print(&record, format!("Par: {par}\n{moves}").trim_end())?;
    } else {
        let reason = plan.reason.unwrap_or_default();
        let record = json!({ "par": null, "status": status, "reason": reason, "notes": notes });
        report.print(&record, &format!("No par ({}): {reason}", in_words(status)))?;
    }
    report.notes(&notes);
    Ok(Exit::after(&[Some(status)]))
}
