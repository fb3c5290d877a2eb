use crate::report::{Exit, Outcome, Report};
use crate::source::{Naming, Source};
use gridyard_engine::pack::{PUZZLE_OF_PACKS, read_pack};
use gridyard_engine::{Document, Kind, link};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle input, a pack, a link or a .gridyard.json; `-` reads standard input
    file: PathBuf,
    #[command(flatten)]
    naming: Naming,
    /// The site to put in front of the `#`
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    /// The part to open [default: the first that the input has]
    #[arg(long, value_parser = super::part_number())]
    part: Option<u8>,
    /// The step to open [default: 0, or a saved document's own]
    #[arg(long)]
    step: Option<usize>,
    /// Leave the input's own moves out
    #[arg(long)]
    map_only: bool,
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let source = Source::read(&options.file, options.naming.puzzle)?;
    let simulation = match source.open(options.part) {
        Err(_) if read_pack(&source.text).is_some() => {
            let document = named_document(PUZZLE_OF_PACKS, &source.text, 1);
            return print(&document, &source.notes(&[]), options, report);
        }
        opened => opened?,
    };
    let info = simulation.info();
    let map = options.map_only.then(|| simulation.to_input(0)).flatten();
    let mut document = named_document(info.puzzle, map.as_ref().unwrap_or(&source.text), info.part);
    if !options.map_only {
        let saved = source.document(options.part);
        (document.branch, document.position) = (saved.branch, saved.position);
    }
    document.position = options.step.unwrap_or(document.position);
    print(&document, &source.notes(&info.notes), options, report)
}

fn print(document: &Document, notes: &[String], options: &Options, report: &Report) -> Outcome {
    let link = address(options.base.as_deref(), document);
    report.print(&json!({ "link": link, "notes": notes }), &link)?;
    report.notes(notes);
    Ok(Exit::Success)
}

pub(crate) fn named_document(puzzle: Kind, text: &str, part: u8) -> Document {
    let mut document = Document::new(text, part);
    document.puzzle = Some(puzzle);
    document
}

/// The link to `document`, in place of any fragment that `base` has.
pub(crate) fn address(base: Option<&str>, document: &Document) -> String {
    let site = base.and_then(|base| base.split('#').next()).unwrap_or_default();
    format!("{site}{}", link::encode(document))
}
