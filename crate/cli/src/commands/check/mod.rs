//! A thin driver of the engine's checker: it runs the program, and prints the conclusion.

mod counterexample;
mod options;
mod wording;

pub(crate) use options::Options;

use crate::program::{InputFile, Program, Project, ways_to_try};
use crate::progress;
use crate::report::{Exit, Failure, Outcome, Report};
use crate::source::Source;
use gridyard_engine::Error;
use gridyard_engine::debug::{Case, Suite};
use gridyard_engine::unstable::check::{
    Checker, Conclusion, LineEndings, OwnResult, Settings, Verdict,
};
use gridyard_engine::unstable::checker_suite;
use serde_json::json;

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let suite = checker_suite(options.puzzle, options.part, options.official_size)?;
    let project = Project::around(&options.command)
        .map_err(|error| Error::new(format!("cannot read the current folder: {error}")))?;
    let official = Suite::new(options.puzzle, options.part, true).cases(0, 1).last();
    let inputs = project.find_inputs(official.map_or(0, |case| case.input.len()), |text| {
        suite.is_plain_input(text)
    });
    let ways = ways_to_try(&options.command, options.file_name.as_deref(), &project, &inputs)?;
    let (own_name, own) = own_input(options, &project, &inputs)?.unzip();
    let as_saved = own.as_ref().map(|own| &own.input).or(inputs.first().map(|file| &file.text));
    let settings = Settings {
        line_endings: as_saved.map_or(LineEndings::USUAL, |text| LineEndings::of(text)),
        own,
        earlier_failure: None,
        ways: ways.len(),
        seed: options.seed,
        random_cases: options.cases,
        shrink_time: options.shrink_time,
    };
    let program = Program::new(&options.command, &project, &ways, options.timeout)?;
    let conclusion = drive(Checker::new(suite, settings), program)?;
    print(&conclusion, own_name.as_deref(), !inputs.is_empty(), options, report)
}

/// The file that was named, or else the likeliest one nearby, with its name.
fn own_input(
    options: &Options,
    project: &Project,
    inputs: &[InputFile],
) -> Result<Option<(String, Case)>, Failure> {
    let suite = Suite::new(options.puzzle, options.part, false);
    if let Some(path) = &options.input {
        let name = path.display().to_string().replace(char::is_control, "?");
        let source = Source::read(path)?;
        // A link holds the whole input.
        let name = if source.saved.is_some() && !path.exists() { "the link".into() } else { name };
        return Ok(Some((name, source.run(|text| suite.adopt(text))?)));
    }
    let likeliest = inputs.first().filter(|file| !file.is_example);
    Ok(likeliest
        .and_then(|file| Some((project.name_of(&file.path), suite.adopt(&file.text).ok()?))))
}

fn drive(mut checker: Checker, mut program: Program) -> Result<Conclusion, Failure> {
    let bar = progress::bar(0, "{msg}");
    while let Some(request) = checker.next() {
        bar.set_message(wording::progress(request.progress));
        let run = program.run(request).inspect_err(|_| bar.finish_and_clear())?;
        checker.submit(run);
    }
    bar.finish_and_clear();
    Ok(checker.conclusion().expect("a checker with no request has concluded").clone())
}

fn print(
    conclusion: &Conclusion,
    own_name: Option<&str>,
    has_input_files: bool,
    options: &Options,
    report: &Report,
) -> Outcome {
    let Conclusion { verdict, own, passed, read, caveats, .. } = conclusion;
    let notes: Vec<String> = caveats.iter().copied().map(wording::caveat).collect();
    let (own_result, own_line) =
        own.zip(own_name).map(|(it, name)| wording::own_result(it, name)).unzip();
    let mut record = json!({
        "failing": null, "passed": passed, "read": read, "notes": notes,
        "ownInput": own_result.map(|result| json!({ "file": own_name, "result": result })),
    });
    let inputs = format!("{passed} input{}", if *passed == 1 { "" } else { "s" });
    let read = read.as_ref().map(|read| format!("\nRead {read}.")).unwrap_or_default();
    let (name, outcome) = match verdict {
        Verdict::Right => {
            ("right", Ok((Exit::Success, format!("Your program is right on all {inputs}.{read}"))))
        }
        Verdict::TooSlow => {
            let limit = options.timeout.as_secs_f64();
            let prose = format!(
                "Your program is right on {inputs}, and too slow for the rest: raise --timeout from {limit} s to try them.{read}"
            );
            ("too-slow", Ok((Exit::Success, prose)))
        }
        Verdict::Wrong(found) => {
            let is_latent = matches!(own, Some(OwnResult::Right | OwnResult::RightOnlyWith(_)));
            let (failing, prose) =
                counterexample::describe(found, is_latent, report.is_json, options)?;
            record["failing"] = failing;
            (if is_latent { "latent-fault" } else { "wrong" }, Ok((Exit::Difference, prose)))
        }
        Verdict::CannotTest(obstacle) => {
            ("cannot-test", Err(wording::obstacle(obstacle, options.part, has_input_files)))
        }
        Verdict::Interrupted => (
            "interrupted",
            Err(Error::new(format!(
                "the check was interrupted, after your program was right on {inputs}"
            ))),
        ),
    };
    record["verdict"] = json!(name);
    let (exit, prose) = match outcome {
        Ok(outcome) => outcome,
        Err(error) if report.is_json => {
            record["error"] = json!(error);
            (Exit::BadInput, String::new())
        }
        Err(error) => {
            own_line.map_or(Ok(()), |line| report.print(&record, &line))?;
            return Err(error.into());
        }
    };
    report.print(&record, &(own_line.map(|line| line + "\n").unwrap_or_default() + &prose))?;
    report.notes(&notes);
    Ok(exit)
}
