use super::link::address;
use crate::program::{Program, Response};
use crate::progress;
use crate::report::{Exit, Failure, Outcome, Report};
use crate::source::Source;
use gridyard_engine::debug::{Case, Suite};
use gridyard_engine::{Document, Error, Kind};
use serde_json::json;
use std::ffi::OsString;
use std::mem::discriminant;
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Puzzle {
    Warehouse,
    Sand,
    Elevator,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The puzzle that your program solves
    #[arg(long)]
    puzzle: Puzzle,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let kind = match options.puzzle {
        Puzzle::Warehouse => Kind::Warehouse,
        Puzzle::Sand => Kind::Sand,
        Puzzle::Elevator => Kind::Elevator,
    };
    let suite = Suite::new(kind, options.part, options.official_size);
    let adopt = |path: &PathBuf| Source::read(path)?.run(|text| suite.adopt(text));
    let own = options.input.as_ref().map(adopt).transpose()?;
    let program = Program::new(&options.command, options.file_name.as_deref(), options.timeout)?;

    let total = usize::from(own.is_some()) + suite.cases(options.seed, 0).count();
    let bar = progress::bar(
        total.saturating_add(options.cases) as u64,
        "testing {bar:30} {pos} of {len} inputs",
    );
    let (mut passed, mut read, mut unclear) = (0, String::new(), None);
    for case in own.iter().cloned().chain(suite.cases(options.seed, options.cases)) {
        match program.run(&case, options.part)? {
            Response::Answer(printed) if printed.value == case.expected as i64 => {
                read = printed.source
            }
            // Another input may still show a fault beyond doubt.
            Response::Unclear(printed) => {
                unclear = Some(printed.source);
                bar.inc(1);
                continue;
            }
            response => {
                bar.finish_and_clear();
                let mut failing = Failing { case, response, passed, notes: Vec::new() };
                failing.shrink(suite, &program, options)?;
                if own.is_some_and(|own| own == failing.case) {
                    failing.notes.push("This is still your own input, so do not post it.".into());
                }
                return failing.print(options, report);
            }
        }
        passed += 1;
        bar.inc(1);
    }
    bar.finish_and_clear();
    if let Some(source) = unclear {
        let message = format!(
            "cannot tell which number is the answer: the right one is printed, but the likeliest is {source}"
        );
        let hint = format!("end with a line such as `Part {}: 123`, and print less", options.part);
        return Err(Error::new(message).with_hint(hint).into());
    }
    let record = json!({ "failing": null, "passed": passed, "read": read });
    report
        .print(&record, &format!("Your program is right on all {passed} inputs.\nRead {read}."))?;
    Ok(Exit::Success)
}

struct Failing {
    case: Case,
    response: Response,
    /// How many cases came before it.
    passed: usize,
    notes: Vec<String>,
}

impl Failing {
    /// Keeps to one kind of failure, so that a wrong answer cannot turn into some other crash.
    fn shrink(
        &mut self,
        suite: Suite,
        program: &Program,
        options: &Options,
    ) -> Result<(), Failure> {
        // Each try at a hang would cost the whole time limit.
        if matches!(self.response, Response::Hang) {
            self.notes.push("If your program is only slow, raise --timeout.".into());
            return Ok(());
        }
        let bar = progress::bar(0, "shrinking: {msg} characters after {pos} runs");
        let (start, first) = (Instant::now(), self.got());
        let (mut failure, mut is_cut_short, mut varies) = (None, false, self.passed > 0);
        let mut fails = |case: &Case| {
            is_cut_short = start.elapsed() > options.shrink_time;
            (!is_cut_short).then_some(())?;
            let response = program.run(case, options.part).map_err(|it| failure = Some(it)).ok()?;
            let got = answer_in(&response);
            varies |= got != first;
            let is_failing = got != Some(case.expected as i64)
                && discriminant(&response) == discriminant(&self.response);
            if is_failing {
                self.response = response;
                bar.set_message(case.input.len().to_string());
            }
            bar.inc(1);
            Some(is_failing)
        };
        bar.set_message(self.case.input.len().to_string());
        self.case = suite.shrink(self.case.clone(), &mut fails);
        bar.finish_and_clear();
        if is_cut_short {
            self.notes.push("Shrinking ran out of time: raise --shrink-time to go on.".into());
        }
        if !varies {
            let note = "Your program did the same on every input. If it does not read the one it \
                is given, see `{}` and --file-name; if it assumes the official size, --official-size.";
            self.notes.push(note.into());
        }
        failure.map_or(Ok(()), Err)
    }

    fn got(&self) -> Option<i64> {
        answer_in(&self.response)
    }

    fn print(&self, options: &Options, report: &Report) -> Outcome {
        let Case { input, expected, .. } = &self.case;
        let (kind, heading, detail) = match &self.response {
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
        let link = address(options.base.as_deref(), &Document::new(input, options.part));
        let record = json!({
            "failing": { "input": input, "expected": expected, "got": self.got(), "kind": kind, "detail": detail, "link": link },
            "passed": self.passed,
            "notes": self.notes,
        });
        let prose = format!(
            "Your program {heading} on this input:\n\n{input}\nExpected: {expected}\n{detail}\nLink: {link}"
        );
        report.print(&record, &prose)?;
        report.notes(&self.notes);
        Ok(Exit::Difference)
    }
}

fn answer_in(response: &Response) -> Option<i64> {
    match response {
        Response::Answer(printed) => Some(printed.value),
        _ => None,
    }
}
