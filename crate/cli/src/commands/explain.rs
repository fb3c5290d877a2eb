use super::link::{address, named_document};
use crate::progress::Budget;
use crate::report::{Exit, Outcome, Report};
use crate::source::{Naming, Source};
use gridyard_engine::Status;
use gridyard_engine::debug::Verdict;
use gridyard_engine::printable_text;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle input; `-` reads standard input
    file: PathBuf,
    #[command(flatten)]
    naming: Naming,
    /// The part that the answer is for
    #[arg(long, value_parser = super::part_number())]
    part: u8,
    /// The answer that your program gave
    #[arg(long, allow_hyphen_values = true)]
    answer: String,
    /// The site to put in front of each link's `#`
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    #[command(flatten)]
    budget: Budget,
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let source = Source::read(&options.file, options.naming.puzzle)?;
    let result = options
        .budget
        .spend(|effort| source.input().explain(options.part, &options.answer, effort));
    let mut explanation = match result {
        Ok(explanation) => explanation,
        Err((error, Some(Status::GaveUp))) => {
            let record = json!({ "verdict": null, "status": Status::GaveUp, "reason": error.message, "mistakes": [] });
            report.print(&record, &format!("No verdict, as {error}."))?;
            return Ok(Exit::GaveUp);
        }
        Err((error, _)) => return Err(source.failure(error)),
    };
    explanation.notes = source.notes(&explanation.notes);

    let (verdict, exit) = match explanation.verdict {
        Verdict::Right => ("right", Exit::Success),
        Verdict::TooHigh => ("too high", Exit::Difference),
        Verdict::TooLow => ("too low", Exit::Difference),
        Verdict::Wrong => ("wrong", Exit::Difference),
    };
    let mut record = json!(explanation);
    let mut prose = format!("{} is {verdict}.", printable_text(options.answer.trim()));
    let puzzle = source.input().kind()?;
    let opening = match explanation.mistakes.len() {
        1 => "This mistake gives".into(),
        count => format!("This is one of {count} mistakes that give"),
    };
    for (index, mistake) in explanation.mistakes.iter().enumerate() {
        let example = named_document(puzzle, mistake.example, mistake.part);
        let link = address(options.base.as_deref(), &example);
        prose += &format!(
            "\n\n{opening} exactly that answer: {}.\n{}\nIt shows in part {} of:\n\n{}\nLink: {link}",
            mistake.title, mistake.detail, mistake.part, mistake.example
        );
        record["mistakes"][index]["link"] = json!(link);
    }
    report.print(&record, &prose)?;
    report.notes(&explanation.notes);
    Ok(exit)
}
