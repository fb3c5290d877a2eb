use crate::report::{Exit, Outcome, Report};
use gridyard_engine::{Kind, PuzzleDescription, puzzles};
use serde_json::json;

pub(crate) fn run(report: &Report) -> Outcome {
    let mut all = puzzles();
    all.sort_by_key(|it| (it.year, it.day));
    let record = |it: &PuzzleDescription| json!({ "id": it.id, "year": it.year, "day": it.day, "title": it.title, "url": it.source.url });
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

/// Reads the value of `--puzzle`.
pub(crate) fn named(name: &str) -> Result<Kind, String> {
    Kind::from_name(name).ok_or_else(|| {
        let ids: Vec<&str> = puzzles().iter().map(|it| it.id.name()).collect();
        format!("give a day that `gridyard puzzles` lists, or one of {}", ids.join(", "))
    })
}
