use super::link::{address, named_document};
use crate::progress::Budget;
use crate::report::{Exit, Failure, Outcome, Report};
use crate::source::Source;
use gridyard_engine::Status;
use gridyard_engine::debug::{Verdict, explain_with_status};
use gridyard_engine::unstable::recognise;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle input; `-` reads standard input
    file: PathBuf,
    /// The part that the answer is for
    #[arg(long, value_parser = super::part_number())]
    part: u8,
    /// The number that your program gave
    #[arg(long, allow_hyphen_values = true, value_parser = whole_number)]
    answer: i64,
    /// The site to put in front of each link's `#`
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    #[command(flatten)]
    budget: Budget,
}

/// As a program prints it: `1430`, `1,430` or `1430.0`.
fn whole_number(text: &str) -> Result<i64, &'static str> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
    let mut groups = whole.trim_start_matches(['-', '+']).split([',', '_']);
    let first = groups.next().unwrap_or_default();
    // `24,93` is two answers, and `1.000` may be a thousand.
    let is_whole = groups.all(|group| group.len() == 3 && (1..=3).contains(&first.len()))
        && matches!(fraction, "0" | "00");
    let number = whole.replace([',', '_'], "").parse().ok().filter(|_| is_whole);
    number.ok_or("give one whole number of up to 18 digits, such as 1430 or 1,430")
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let source = Source::read(&options.file)?;
    let result = options
        .budget
        .spend(|effort| explain_with_status(&source.text, options.part, options.answer, effort));
    let mut explanation = match result {
        Ok(explanation) => explanation,
        Err((error, Some(Status::GaveUp))) => {
            let record = json!({ "verdict": null, "status": Status::GaveUp, "reason": error.message, "mistakes": [] });
            report.print(&record, &format!("No verdict, as {error}."))?;
            return Ok(Exit::GaveUp);
        }
        Err((error, _)) => return Err(Failure::within(&source.text, error)),
    };
    explanation.notes = source.notes(&explanation.notes);

    let (verdict, exit) = match explanation.verdict {
        Verdict::Right => ("right", Exit::Success),
        Verdict::TooHigh => ("too high", Exit::Difference),
        Verdict::TooLow => ("too low", Exit::Difference),
    };
    let mut record = json!(explanation);
    let mut prose = format!("{} is {verdict}.", options.answer);
    let puzzle = recognise(&source.text).expect("an input that was explained has a puzzle");
    for (index, mistake) in explanation.mistakes.iter().enumerate() {
        let example = named_document(puzzle, mistake.example, mistake.part);
        let link = address(options.base.as_deref(), &example);
        prose += &format!(
            "\n\nThis mistake gives exactly that number: {}.\n{}\nIt shows in part {} of:\n\n{}\nLink: {link}",
            mistake.title, mistake.detail, mistake.part, mistake.example
        );
        record["mistakes"][index]["link"] = json!(link);
    }
    report.print(&record, &prose)?;
    report.notes(&explanation.notes);
    Ok(exit)
}
