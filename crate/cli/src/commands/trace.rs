use crate::progress::Budget;
use crate::report::{Exit, Outcome, Report};
use crate::source::Source;
use gridyard_engine::{AnswerKind, Error, Status};
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle input; `-` reads standard input
    file: PathBuf,
    /// The part to trace [default: the first that the input has]
    #[arg(long, value_parser = super::part_number())]
    part: Option<u8>,
    /// The first step to print; 0 is the start
    #[arg(long, value_name = "STEP", default_value_t = 0)]
    from: usize,
    /// The last step to print [default: the end]
    #[arg(long, value_name = "STEP")]
    to: Option<usize>,
    /// Print only every so many steps, and the last
    #[arg(long, value_name = "STEPS", default_value = "1")]
    every: NonZeroUsize,
    #[command(flatten)]
    budget: Budget,
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let source = Source::read(&options.file)?;
    let mut simulation = source.open(options.part)?;
    let info = simulation.info().clone();
    let mut notes = source.notes(&info.notes);
    let mut status = Status::Solved;
    if info.answer == AnswerKind::FewestSteps {
        let plan = options.budget.spend(|effort| simulation.plan(effort));
        simulation.queue(&plan.actions.concat())?;
        notes.extend(plan.reason.map(|reason| format!("There is no plan: {reason}")));
        status = plan.status;
    }
    let last = options.to.unwrap_or(usize::MAX).min(simulation.length());
    if options.from > last {
        return Err(
            Error::new(format!("--from {} is after the last step, {last}", options.from)).into()
        );
    }
    report.notes(&notes);

    // A full trace is some 100 MB, so even its JSON is written a step at a time.
    let mut out = BufWriter::new(io::stdout().lock());
    if report.is_json {
        let (puzzle, part) = (json!(info.puzzle), info.part);
        write!(out, r#"{{"puzzle":{puzzle},"part":{part},"notes":{},"steps":["#, json!(notes))?;
    }
    for step in (options.from..last).step_by(options.every.get()).chain([last]) {
        simulation.seek(step);
        let action =
            simulation.labels(step.saturating_sub(1), step).pop().filter(|it| !it.is_empty());
        let board = simulation.to_text();
        if report.is_json {
            let record = json!({ "step": step, "action": action, "score": simulation.score(), "board": board });
            write!(out, "{record}{}", if step == last { "]}\n" } else { "," })?;
        } else {
            let action = action.map(|action| format!(" {action}")).unwrap_or_default();
            writeln!(out, "Step {step}:{action}\n{board}")?;
        }
    }
    out.flush()?;
    Ok(Exit::after(&[Some(status)]))
}
