use crate::progress::Budget;
use crate::report::{Exit, Outcome, Report, unless_closed};
use crate::source::{Naming, Source};
use gridyard_engine::{Error, Simulation, Status};
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle input, a link or a .gridyard.json; `-` reads standard input
    file: PathBuf,
    #[command(flatten)]
    naming: Naming,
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
    let source = Source::read(&options.file, options.naming.puzzle)?;
    let mut simulation = source.open(options.part)?;
    let info = simulation.info().clone();
    let mut notes = source.notes(&info.notes);
    let mut status = Status::Solved;
    if simulation.branch().is_some() {
        notes.push("These are the steps that were played in the saved document.".into());
    } else if info.opens_with_plan {
        let plan = options.budget.spend(|effort| simulation.plan(effort));
        simulation.queue(&plan.actions.concat())?;
        notes.extend(plan.reason.map(|reason| format!("There is no plan: {reason}")));
        status = plan.status;
    }
    // A run that is too long to replay has only its end, and its score counts its steps.
    let is_only_end = simulation.length() == 0 && !info.capabilities.play;
    let skipped = if is_only_end { simulation.score() as usize } else { 0 };
    let last = options.to.unwrap_or(usize::MAX).min(skipped + simulation.length());
    if options.from > last {
        return Err(
            Error::new(format!("--from {} is after the last step, {last}", options.from)).into()
        );
    }
    if skipped > 0 {
        let cause = format!("too long to replay, so only its last step, {skipped}, can be shown");
        if last < skipped {
            return Err(Error::new(format!("this run is {cause}"))
                .with_hint("leave out --to")
                .into());
        }
        notes.push(format!("This run is {cause}."));
    }
    report.notes(&notes);
    let steps = (options.from.max(skipped)..last).step_by(options.every.get()).chain([last]);
    unless_closed(write_steps(&mut simulation, steps, skipped, &notes, report))?;
    Ok(Exit::after(&[Some(status)]))
}

/// A full trace is some 100 MB, so even its JSON is written a step at a time. The timeline lacks
/// the first `skipped` steps.
fn write_steps(
    simulation: &mut Simulation,
    steps: impl Iterator<Item = usize>,
    skipped: usize,
    notes: &[String],
    report: &Report,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if report.is_json {
        let (puzzle, part) = (json!(simulation.info().puzzle), simulation.info().part);
        write!(out, r#"{{"puzzle":{puzzle},"part":{part},"notes":{},"steps":["#, json!(notes))?;
    }
    let mut steps = steps.peekable();
    while let Some(step) = steps.next() {
        let position = step - skipped;
        simulation.seek(position);
        let mut labels = simulation.labels(position.saturating_sub(1), position);
        let action = labels.pop().filter(|it| !it.is_empty());
        let board = simulation.to_text();
        if report.is_json {
            let record = json!({ "step": step, "action": action, "score": simulation.score(), "board": board });
            write!(out, "{record}{}", if steps.peek().is_none() { "]}\n" } else { "," })?;
        } else {
            let action = action.map(|action| format!(" {action}")).unwrap_or_default();
            writeln!(out, "Step {step}:{action}\n{board}")?;
        }
    }
    out.flush()
}
