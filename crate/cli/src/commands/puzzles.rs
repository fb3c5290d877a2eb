use crate::report::{Exit, Outcome, Report};
use gridyard_engine::debug::{checker_suite, known_mistakes};
use gridyard_engine::{Kind, PuzzleDescription, puzzles};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// An id or a day, such as 2022-9: gives its rules, its test inputs' shape and its known mistakes
    #[arg(value_parser = named)]
    puzzle: Option<Kind>,
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let mut all = puzzles();
    if let Some(puzzle) = all.iter().find(|it| Some(it.id) == options.puzzle) {
        return describe(puzzle, report);
    }
    all.sort_by_key(|it| (it.year, it.day));
    let line = |it: &PuzzleDescription| {
        format!("{}-{:<2}  {:<10} {}", it.year, it.day, it.id.name(), it.source.url)
    };
    let records: Vec<_> = all.iter().map(record).collect();
    report.print(
        &json!({ "puzzles": records }),
        &all.iter().map(line).collect::<Vec<_>>().join("\n"),
    )?;
    Ok(Exit::Success)
}

fn record(it: &PuzzleDescription) -> Value {
    json!({ "id": it.id, "year": it.year, "day": it.day, "title": it.title, "url": it.source.url })
}

fn describe(puzzle: &PuzzleDescription, report: &Report) -> Outcome {
    let PuzzleDescription { id, title, source, rules, .. } = puzzle;
    let (shape, mistakes) =
        (checker_suite(*id, 1, false)?.cases.official_shape, known_mistakes(*id));
    let width = mistakes.iter().map(|it| it.id.len()).max().unwrap_or(0);
    let list: String =
        mistakes.iter().map(|it| format!("\n  {:width$}  {}", it.id, it.title)).collect();
    let text = format!(
        "{title}: {}\n\n{rules}\n\nThe inputs of `check`: {shape}\n\nKnown mistakes:{list}",
        source.url
    );
    let mut json = record(puzzle);
    (json["rules"], json["shape"], json["mistakes"]) =
        (json!(rules), json!(shape), json!(mistakes));
    report.print(&json, &text)?;
    Ok(Exit::Success)
}

/// Reads the value of `--puzzle`.
pub(crate) fn named(name: &str) -> Result<Kind, String> {
    Kind::from_name(name).ok_or_else(|| {
        let ids: Vec<&str> = puzzles().iter().map(|it| it.id.name()).collect();
        format!("give a day that `gridyard puzzles` lists, or one of {}", ids.join(", "))
    })
}
