use crate::progress::Budget;
use crate::report::{Exit, Outcome, Report, in_words};
use crate::source::{Naming, Source};
use gridyard_engine::{Status, Value};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle input, a link or a .gridyard.json; `-` reads standard input
    file: PathBuf,
    #[command(flatten)]
    naming: Naming,
    #[command(flatten)]
    budget: Budget,
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let source = Source::read(&options.file, options.naming.puzzle)?;
    let mut solution =
        options.budget.spend(|effort| source.run(|_| source.input().solve(effort)))?;
    solution.notes = source.notes(&solution.notes);
    if source.saved.as_ref().is_some_and(|saved| saved.branch.is_some()) {
        let note =
            "The answers are for the input itself, without the steps that were played on it.";
        solution.notes.push(note.into());
    }
    let answer = |value: &Option<Value>, status: Option<Status>| match value {
        Some(value) => value.to_string(),
        None => format!("no answer ({})", in_words(status.unwrap_or(Status::NotApplicable))),
    };
    let prose = format!(
        "Puzzle: {}\nPart 1: {}\nPart 2: {}",
        solution.puzzle.name(),
        answer(&solution.part1, solution.status1),
        answer(&solution.part2, solution.status2)
    );
    report.print(&solution, &prose)?;
    report.notes(&solution.notes);
    Ok(Exit::after(&[solution.status1, solution.status2]))
}
