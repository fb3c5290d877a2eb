use super::link::{address, named_document};
use crate::program::Program;
use crate::progress;
use crate::report::{Exit, Failure, Outcome, Report};
use crate::source::Source;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridyard_engine::debug::{Case, Suite};
use gridyard_engine::unstable::{
    Caveat, Checker, Conclusion, Counterexample, Progress, Response, Run, Settings, puzzles,
};
use gridyard_engine::{Error, Kind};
use serde_json::json;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle that your program solves
    #[arg(long, value_parser = puzzle_name())]
    puzzle: Kind,
    /// The part whose answer to check
    #[arg(long, value_parser = super::part_number())]
    part: u8,
    /// Start from this input, your real one perhaps
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The file that your program always reads; your own copy is left alone
    #[arg(long, value_name = "NAME")]
    file_name: Option<PathBuf>,
    /// Make every input as large as an official one
    #[arg(long)]
    official_size: bool,
    /// How many random inputs to try after the traps
    #[arg(long, value_name = "COUNT", default_value_t = 100)]
    cases: usize,
    /// Chooses the random inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The time limit of one run
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// The time limit of shrinking
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    shrink_time: Duration,
    /// The site to put in front of the link's `#`
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    /// Your program. `{}` is the input's path; without it the input goes to standard input
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn puzzle_name() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(puzzles().iter().map(|puzzle| puzzle.id.name()))
        .map(|name| Kind::from_name(&name).expect("only the names of puzzles are possible"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let suite = Suite::new(options.puzzle, options.part, options.official_size);
    let adopt = |path: &PathBuf| Source::read(path)?.run(|text| suite.adopt(text));
    let own = options.input.as_ref().map(adopt).transpose()?;
    let program = Program::new(&options.command, options.file_name.as_deref(), options.timeout)?;
    let Options { seed, cases: random_cases, shrink_time, .. } = *options;
    let mut checker = suite.checker(Settings { own, seed, random_cases, shrink_time })?;
    drive(&mut checker, &program)?;

    match checker.conclusion().expect("a checker with no next input has concluded") {
        Conclusion::Right { passed, read } => {
            let record = json!({ "failing": null, "passed": passed, "read": read });
            let prose = format!("Your program is right on all {passed} inputs.\nRead {read}.");
            report.print(&record, &prose)?;
            Ok(Exit::Success)
        }
        Conclusion::Unclear { likeliest } => {
            let message = format!(
                "cannot tell which number is the answer: the right one is printed, but the likeliest is {likeliest}"
            );
            let hint =
                format!("end with a line such as `Part {}: 123`, and print less", options.part);
            Err(Error::new(message).with_hint(hint).into())
        }
        Conclusion::Wrong(counterexample) => print(counterexample, options, report),
    }
}

fn drive(checker: &mut Checker, program: &Program) -> Result<(), Failure> {
    let bar = progress::bar(0, "{msg}");
    let mut last_end = Instant::now();
    while let (Some(input), Some(progress)) = (checker.next(), checker.progress()) {
        bar.set_message(match progress {
            Progress::Testing { done, total } => format!("testing: {done} of {total} inputs"),
            Progress::Shrinking { runs, bytes } => {
                format!("shrinking: {bytes} characters after {runs} runs")
            }
        });
        let ending = program.run(input).inspect_err(|_| bar.finish_and_clear())?;
        let elapsed = std::mem::replace(&mut last_end, Instant::now()).elapsed();
        checker.submit(&Run { ending, elapsed });
    }
    bar.finish_and_clear();
    Ok(())
}

fn print(counterexample: &Counterexample, options: &Options, report: &Report) -> Outcome {
    let Counterexample { case: Case { input, expected, .. }, response, passed, caveats } =
        counterexample;
    let (kind, heading, detail) = match response {
        Response::Answer(printed) | Response::Unclear(printed) => (
            "wrong-answer",
            "gives a wrong answer",
            format!("Got: {} ({})", printed.value, printed.source),
        ),
        Response::NoAnswer(output) => (
            "no-answer",
            "prints no answer",
            format!("Found no number for part {} in its output:\n{output}", options.part),
        ),
        Response::Crash(ending) => ("crash", "crashes", format!("It ended with {ending}")),
        Response::Hang => (
            "hang",
            "hangs, or is too slow,",
            format!("It was stopped after {} s.", options.timeout.as_secs_f64()),
        ),
    };
    let link =
        address(options.base.as_deref(), &named_document(options.puzzle, input, options.part));
    let notes: Vec<String> = caveats.iter().map(|&caveat| note_on(caveat).into()).collect();
    let record = json!({
        "failing": { "input": input, "expected": expected, "got": response.answer(), "kind": kind, "detail": detail, "link": link },
        "passed": passed,
        "notes": notes,
    });
    let prose = format!(
        "Your program {heading} on this input:\n\n{input}\nExpected: {expected}\n{detail}\nLink: {link}"
    );
    report.print(&record, &prose)?;
    report.notes(&notes);
    Ok(Exit::Difference)
}

fn note_on(caveat: Caveat) -> &'static str {
    match caveat {
        Caveat::MayOnlyBeSlow => "If your program is only slow, raise --timeout.",
        Caveat::ShrinkingRanOutOfTime => "Shrinking ran out of time: raise --shrink-time to go on.",
        Caveat::SameOnEveryInput => {
            "Your program did the same on every input. If it does not read the one it is given, \
            see `{}` and --file-name; if it assumes the official size, --official-size."
        }
        Caveat::StillOwnInput => "This is still your own input, so do not post it.",
    }
}
