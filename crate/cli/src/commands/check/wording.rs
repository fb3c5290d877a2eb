//! The checker's findings in words, with the command line's own options as the cures.

use super::options::Options;
use gridyard_engine::Error;
use gridyard_engine::debug::check::{
    Answer, Caveat, Hindrance, OwnResult, Patience, Progress, Request, Response, Settled, Stream,
    Untested, Verdict,
};
use std::ffi::OsString;

/// What only the command line knows of a check.
pub(super) struct Circumstances<'a> {
    pub(super) own_name: Option<&'a str>,
    pub(super) way_in: Option<String>,
    /// Whether any file nearby reads as the puzzle.
    pub(super) has_input_files: bool,
    /// What was too large to copy.
    pub(super) left_out: Vec<String>,
}

pub(super) fn progress(request: &Request) -> String {
    let doing = match request.progress {
        Progress::Settling => "finding out how your program reads and answers".into(),
        Progress::Retesting => "trying the input that failed before".into(),
        Progress::Testing { done, total } => format!("testing: {done} of {total} inputs"),
        Progress::Enlarging => "trying whether it needs the official size".into(),
        Progress::OwnInput => "trying your own input".into(),
        Progress::OfficialSize => "trying an input of the official size".into(),
        Progress::SecondOfficialSize => "trying a second input of the official size".into(),
        Progress::Shrinking { runs, bytes } => {
            format!("shrinking: {bytes} characters after {runs} runs")
        }
        Progress::Diagnosing => "comparing with known mistakes".into(),
    };
    match request.so_far.as_ref().map(|it| (&it.verdict, it.passed)) {
        None => doing,
        Some((Verdict::Wrong(_), _)) => format!("found a fault, which Ctrl+C shows now; {doing}"),
        Some((Verdict::Right, _)) => format!("right so far, which Ctrl+C shows now; {doing}"),
        Some((_, passed)) => format!("right on {passed} inputs so far; {doing}"),
    }
}

pub(super) fn answer(Answer { value, line, stream }: &Answer) -> String {
    let place = if *stream == Stream::Errors { ", on standard error" } else { "" };
    let number = if line.contains(&value.to_string()) { value.to_string() } else { "value".into() };
    format!("the {number} in `{line}`{place}")
}

/// How the program was run and read, in one line.
pub(super) fn settled(settled: &Settled, way_in: Option<&str>, command: &[OsString]) -> String {
    let words: Vec<_> = command.iter().map(|word| word.to_string_lossy()).collect();
    let parts = [
        Some(format!("Ran `{}`", words.join(" "))),
        way_in.map(|way| format!("input from {way}")),
        Some(settled.conditions.line_endings.describe()),
        settled.answer().map(|it| format!("answer read from the place of {}", answer(it))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("; ") + "."
}

pub(super) fn too_slow(untested: Untested, inputs: &str, options: &Options) -> String {
    let lack = match untested {
        Untested::Everything => "Your program finished no input, so nothing was tested".into(),
        Untested::OfficialSize => format!(
            "Your program is right on {inputs}, all small. It did not finish one of the official size, so a fault that shows only there went untested"
        ),
        Untested::SomeSmallInputs => format!(
            "Your program is right on {inputs}, up to the official size. It did not finish a smaller one, so some traps went untested"
        ),
    };
    format!("{lack}: raise --timeout from {} s.", options.time_limit(Patience::Full).as_secs_f64())
}

/// The name in JSON, and a sentence.
pub(super) fn own_result(result: OwnResult, file: &str) -> (&'static str, String) {
    let (name, words) = match result {
        OwnResult::Right => ("right", "your program is right on it".into()),
        OwnResult::RightOnlyWith(endings) => (
            "right-with-other-line-endings",
            format!(
                "your program fails on it as it is saved, but is right once it has {}",
                endings.describe()
            ),
        ),
        OwnResult::Wrong => ("wrong", "your program's answer to it is wrong".into()),
        OwnResult::Crash => ("crash", "your program crashes on it".into()),
        OwnResult::NotFinished => ("too-slow", "your program did not finish it".into()),
        OwnResult::NoAnswer => ("unclear", "your program prints no answer to it".into()),
    };
    (name, format!("Your input, {file}: {words}."))
}

pub(super) fn caveat(caveat: &Caveat) -> String {
    match caveat {
        Caveat::NeedsLineEndings(endings) => {
            return format!("Your program needs {}, so every input had them.", endings.describe());
        }
        Caveat::CrashesAfterAnswer(ending) => {
            return format!("Your program crashes after its answer, which still counts. It ends with {ending}");
        }
        Caveat::NeedsOfficialSize => {
            "Your program fails on small inputs but not on those of the official size, so every input had that size."
        }
        Caveat::NeverAnswered => {
            "Your program read its input, but gave no answer to any that was tried."
        }
        Caveat::MayOnlyBeSlow => "If your program is only slow, raise --timeout.",
        Caveat::FewerSmallInputs => {
            "Your program is slow, so it got fewer random inputs. Give --cases for more."
        }
        Caveat::SecondInputUnfinished => {
 "Your program did not finish a second, generated input of the official size." }
        Caveat::ShrinkingRanOutOfTime => "Shrinking ran out of time: raise --shrink-time to go on.",
        Caveat::ShrinkingInterrupted => "Shrinking was interrupted, so a smaller input may fail too.",
        Caveat::StillOwnInput => "This is still your own input, so do not post it.",
    }
    .into()
}

pub(super) fn hindrance(
    hindrance: &Hindrance,
    settled: &Settled,
    circumstances: &Circumstances,
    options: &Options,
) -> Error {
    let part = options.part;
    let where_to_read = match circumstances.has_input_files {
        true => {
            "read the input from standard input, from a file near the program, or from the path that \"{}\" gives"
        }
        false => "save your input where the program reads it, or name that file with --file-name",
    };
    let (noun, example, pattern) = match settled.is_text {
        true => ("pair", "7,3", r"'at (\d+,\d+)'"),
        false => ("number", "123", r"'total (\d+)'"),
    };
    let label = format!("print a line such as `Part {part}: {example}`");
    let (cause, cure): (String, String) = match hindrance {
        Hindrance::SameAnswer { value, has_read_input: false } => (
            format!("it printed {value} whatever the input was, so its input is typed into the code or comes from somewhere else"),
            where_to_read.into(),
        ),
        Hindrance::SameAnswer { value, has_read_input: true } => (
            format!("it read its input, but printed {value} whatever that was"),
            format!("check that it solves what it reads, and not an example; and {label}"),
        ),
        Hindrance::Unclear { likeliest, rival } => (
            match rival {
                Some(rival) if rival == likeliest => format!("cannot tell which {noun} is the answer: two of them look like {}", answer(rival)),
                Some(rival) => format!("cannot tell which {noun} is the answer: {}, or {}", answer(likeliest), answer(rival)),
                None => format!("cannot tell which {noun} is the answer: {} is never right, and may not be it", answer(likeliest)),
            },
            format!("say which with --answer-pattern, such as {pattern}, or {label}"),
        ),
        Hindrance::OtherPart => (
            format!("it gives the answer to part {}, and none to part {part}", 3 - part),
            format!("use --part {}, or have the program itself make the changes of part {part}", 3 - part),
        ),
        Hindrance::NoAnswer if options.answer_pattern.is_some() => (
            format!("--answer-pattern finds no whole {noun} in what it prints"),
            format!("make the pattern's first group match the answer, as in {pattern}"),
        ),
        Hindrance::NoAnswer if settled.is_text => ("it reads its input, but prints no pair of numbers".into(), label),
        Hindrance::NoAnswer => ("it reads its input, but prints no total; a coordinate or a time is none".into(), label),
        Hindrance::OnlyOwnInput(response) => (
            format!("it is right on your input and on no other that was tried, so it seems tied to that one. On another, {}", outcome(response)),
            "take out what is typed in from your input: an asserted answer, a size, a position or a name".into(),
        ),
        Hindrance::NeverReads(response) => (
            format!("it was not seen to read any input that it was given, and {}", outcome(response)),
            match response {
                Response::Crash(_) => format!("give it any arguments that it needs; or {where_to_read}"),
                Response::Hang => format!("raise --timeout if it is slow to start; or {where_to_read}"),
                _ => where_to_read.into(),
            },
        ),
        Hindrance::Unsupported(cause) | Hindrance::CallFails(cause) => (cause.clone(), String::new()),
        Hindrance::NeedsArgument(ending) => (
            format!("it needs an argument. It ended with {ending}"),
            "put its arguments after its name, as you would type them".into(),
        ),
        Hindrance::AsksQuestion(ending) => (
            format!("it waits for a typed reply. It ended with {ending}"),
            "give the reply in the command, as in `-- sh -c 'echo 2 | python3 day6.py'`".into(),
        ),
        Hindrance::MissingFile(ending) => (format!("it cannot find a file. It ended with {ending}"), where_to_read.into()),
        Hindrance::MissingModule(ending) => (
            format!("it cannot load a module. It ended with {ending}"),
            "install the module, or run from the folder and the environment in which the program works".into(),
        ),
        Hindrance::FailedAssertion(ending) => (
            format!("an assertion stops it on every input, before it prints an answer. It ended with {ending}"),
            "if it asserts the answer to your input, take that out or print first".into(),
        ),
    };
    let is_lacking = matches!(
        hindrance,
        Hindrance::MissingFile(_) | Hindrance::MissingModule(_) | Hindrance::NeverReads(_)
    );
    let left_out = match circumstances.left_out.first().filter(|_| is_lacking) {
        Some(path) => format!(". The copy that it runs in lacks what is too large, such as {path}"),
        None => String::new(),
    };
    Error::new(format!("cannot test your program: {cause}")).with_hint(cure + &left_out)
}

fn outcome(response: &Response) -> String {
    match response {
        Response::Answer(answer) => format!("it printed {}", answer.value),
        Response::NoAnswer(_) => "it printed no answer".into(),
        Response::Crash(ending) | Response::Unsupported(ending) => {
            format!("it ended with {ending}")
        }
        Response::Hang => "it ran out of time".into(),
    }
}
