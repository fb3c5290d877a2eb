use super::link::address;
use crate::pictures::side_by_side;
use crate::progress;
use crate::report::{Exit, Failure, Outcome, Report};
use crate::source::{self, Naming, Source};
use gridyard_engine::Error;
use gridyard_engine::debug::{Comparer, Difference};
use serde_json::{Value, json};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle input; `-` reads standard input
    file: PathBuf,
    /// What your program printed; `-` reads standard input
    trace: PathBuf,
    #[command(flatten)]
    naming: Naming,
    /// The part to compare [default: whichever the trace shows]
    #[arg(long, value_parser = super::part_number())]
    part: Option<u8>,
    /// The site to put in front of the link's `#`
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    if options.file == Path::new("-") && options.trace == options.file {
        let error = Error::new("the input and the trace cannot both be standard input");
        return Err(error.with_hint("put one of them in a file").into());
    }
    let source = Source::read(&options.file, options.naming.puzzle)?;
    let mut comparer = source.run(|_| source.input().comparer(options.part))?;
    stream(&options.trace, &mut comparer)?;
    let comparison = comparer.finish()?;

    let mut record = json!(comparison);
    let heading = format!("{}\n{}", comparison.headline, comparison.reading);
    let Some(difference) = &comparison.first_difference else {
        report.print(&record, &heading)?;
        return Ok(if comparison.faults.is_empty() { Exit::Success } else { Exit::Difference });
    };
    let link = address(options.base.as_deref(), &difference.document);
    let (fields, prose) = describe(difference, &link);
    record["firstDifference"] = fields;
    report.print(&record, &format!("{heading}\n{prose}\nLink: {link}"))?;
    Ok(Exit::Difference)
}

/// As JSON, and as its message above its pictures.
pub(super) fn describe(difference: &Difference, link: &str) -> (Value, String) {
    let mut record = json!(difference);
    if let Some(fields) = record.as_object_mut() {
        fields.remove("document");
        fields.insert("link".into(), json!(link));
    }
    (record, format!("{}\n\n{}", difference.message, pictures(difference)))
}

fn stream(path: &Path, comparer: &mut Comparer) -> Result<(), Failure> {
    let mut trace = source::open(path)?;
    let bar = progress::bar(0, "comparing: {bytes} read");
    let mut chunk = vec![0; 1 << 16];
    while !comparer.is_settled() {
        match trace.read(&mut chunk) {
            Ok(0) => break,
            Ok(length) => {
                comparer.feed(&chunk[..length])?;
                bar.inc(length as u64);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(source::unreadable(path, &error)),
        }
    }
    bar.finish_and_clear();
    Ok(())
}

fn pictures(difference: &Difference) -> String {
    let before = match difference.last_agreed {
        step if step + 1 == difference.r#move => "Before".into(),
        step => format!("After step {step}"),
    };
    let titled = [
        (before.as_str(), &difference.before),
        ("Expected", &difference.expected),
        ("Yours", &difference.got),
    ];
    let present: Vec<(&str, &str)> =
        titled.into_iter().filter_map(|(title, text)| Some((title, text.as_deref()?))).collect();
    side_by_side(&present, &difference.cells, difference.focus, difference.origin)
}
