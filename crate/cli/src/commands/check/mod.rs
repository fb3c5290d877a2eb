//! A thin driver of the engine's checker: it runs the program, and prints the conclusion.

mod counterexample;
mod options;
mod own_input;
mod summary;
mod trace;
mod wording;

pub(crate) use options::Options;

use crate::program::{Program, Project, ways_to_try};
use crate::progress;
use crate::report::{Failure, Outcome, Report};
use gridyard_engine::Error;
use gridyard_engine::debug::check::{
    Checker, Conclusion, Ending, LineEndings, Patience, Request, Run, Scope, Settings,
};
use gridyard_engine::debug::checker_suite;
use own_input::OwnInput;
use std::time::Duration;

/// Without `--timeout`, what a first run gets if it may only be building the program.
const BUILD_TIME: Duration = Duration::from_secs(120);
/// Without `--cases`, the random inputs end with either of these.
const RANDOM_CASES: usize = 100;
const TESTING_TIME: Duration = Duration::from_secs(60);

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let suite = checker_suite(options.puzzle, options.part, options.official_size)?;
    let project = Project::around(&options.command)
        .map_err(|error| Error::new(format!("cannot read the current folder: {error}")))?;
    let real_size = suite.official_case(options.seed).input.len();
    let inputs = project.find_inputs(real_size, |text| suite.is_plain_input(text));
    let ways = ways_to_try(&options.command, options.file_name.as_deref(), &project, &inputs)?;
    let own = own_input::candidates(options, &project, &inputs)?;
    let as_saved = own.first().map(|it| &it.case.input).or(inputs.first().map(|file| &file.text));
    let settings = Settings {
        own_inputs: own.iter().map(|it| it.case.clone()).collect(),
        saved_line_endings: as_saved.map(|text| LineEndings::of(text)),
        earlier_failure: None,
        ways: ways.len(),
        guessed_ways: 0,
        has_time_limit: true,
        pointer: options.pointer(),
        seed: options.seed,
        random_cases: options.cases.unwrap_or(RANDOM_CASES),
        testing_time: options.cases.map_or(TESTING_TIME, |_| Duration::MAX),
        shrink_time: options.shrink_time,
        scope: Scope::Whole,
    };
    let mut program = Program::new(&options.command, &project, &ways)?;
    let conclusion = drive(Checker::new(suite, settings), &mut program, &own, options)?;
    let (way, own) = (conclusion.settled.conditions.way, conclusion.own.map(|it| &own[it.0]));
    let trace = trace::wrong_trace(&conclusion, program.printed(way), options);
    let circumstances = wording::Circumstances {
        own_name: own.map(|it| &*it.name),
        way_in: program.describe_way(way),
        has_input_files: !inputs.is_empty(),
        left_out: program.left_out(),
    };
    summary::print(&conclusion, &circumstances, trace.as_ref(), options, report)
}

fn drive(
    mut checker: Checker,
    program: &mut Program,
    own: &[OwnInput],
    options: &Options,
) -> Result<Conclusion, Failure> {
    let bar = progress::bar(0, "{msg} ({elapsed})");
    let mut may_be_building = options.timeout.is_none();
    while let Some(request) = checker.next() {
        bar.set_message(wording::progress(request));
        if request.patience > Patience::Usual {
            bar.enable_steady_tick(Duration::from_secs(1));
        }
        let run = run_once(program, request, options, std::mem::take(&mut may_be_building));
        let run = run.inspect_err(|_| bar.finish_and_clear())?;
        checker.submit(Run { own_input: own_input::among(own, program.files_read()), ..run });
    }
    bar.finish_and_clear();
    Ok(checker.conclusion().expect("a checker with no request has concluded").clone())
}

fn run_once(
    program: &mut Program,
    request: &Request,
    options: &Options,
    may_be_building: bool,
) -> Result<Run, Failure> {
    let run = program.run(request, options.time_limit(request.patience))?;
    let has_begun = run.has_read_input == Some(true) && !program.is_built_by_command();
    if may_be_building && run.ending == Ending::TimedOut && !has_begun {
        return program.run(request, BUILD_TIME.max(options.time_limit(request.patience)));
    }
    Ok(run)
}
