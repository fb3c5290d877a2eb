//! The checker's findings in words, with the command line's own options as the cures.

use gridyard_engine::Error;
use gridyard_engine::unstable::check::{Caveat, Obstacle, OwnResult, Progress, Response};

pub(super) fn progress(progress: Progress) -> String {
    match progress {
        Progress::Calibrating => "finding out how your program gets its input".into(),
        Progress::Retesting => "trying the input that failed before".into(),
        Progress::OwnInput => "trying your own input".into(),
        Progress::Testing { done, total } => format!("testing: {done} of {total} inputs"),
        Progress::Shrinking { runs, bytes } => {
            format!("shrinking: {bytes} characters after {runs} runs")
        }
        Progress::Diagnosing => "comparing with known mistakes".into(),
    }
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
        OwnResult::TooSlow => ("too-slow", "your program did not finish it in time".into()),
        OwnResult::Unclear => ("unclear", "no answer to it could be read for sure".into()),
    };
    (name, format!("Your input, {file}: {words}."))
}

pub(super) fn caveat(caveat: Caveat) -> String {
    match caveat {
        Caveat::NeedsLineEndings(endings) => {
            return format!("Your program needs {}, so every input had them.", endings.describe());
        }
        Caveat::NeedsOfficialSize => {
            "Your program fails on small inputs but not on those of the official size, so every input had that size."
        }
        Caveat::NeverAnswered => {
            "Your program read its input, but gave no answer to any that was tried."
        }
        Caveat::MayOnlyBeSlow => "If your program is only slow, raise --timeout.",
        Caveat::ShrinkingRanOutOfTime => "Shrinking ran out of time: raise --shrink-time to go on.",
        Caveat::ShrinkingInterrupted => "Shrinking was interrupted, so a smaller input may fail too.",
        Caveat::StillOwnInput => "This is still your own input, so do not post it.",
    }
    .into()
}

/// `has_input_files` says whether any file nearby reads as the puzzle.
pub(super) fn obstacle(obstacle: &Obstacle, part: u8, has_input_files: bool) -> Error {
    let where_to_read = match has_input_files {
        true => {
            "read the input from standard input, from a file near the program, or from the path that \"{}\" gives"
        }
        false => "save your input where the program reads it, or name that file with --file-name",
    };
    let (cause, cure): (String, String) = match obstacle {
        Obstacle::SameAnswer(number) => (
            format!("it printed {number} whatever the input was, so its input is typed into the code or comes from somewhere else"),
            where_to_read.into(),
        ),
        Obstacle::Unrepeatable => (
            "it printed different numbers for the same input, so those may not be its answer".into(),
            format!("end with a line such as `Part {part}: 123`"),
        ),
        Obstacle::Unclear { likeliest } => (
            format!("cannot tell which number is the answer: the right one is printed, but the likeliest is {likeliest}"),
            format!("end with a line such as `Part {part}: 123`, and print less"),
        ),
        Obstacle::NeverRight { likeliest } => (
            format!("it never printed the right answer, but what was read may not be its answer: {likeliest}"),
            format!("end with a line such as `Part {part}: 123`"),
        ),
        Obstacle::OtherPart => (
            format!("on every input it gave the right answer to part {}, and none to part {part}", 3 - part),
            format!("use --part {}, or have the program itself make the changes of part {part}", 3 - part),
        ),
        Obstacle::OnlyOwnInput(response) => (
            format!("it is right on your input and on no other, so it seems tied to that one. On another, {}", outcome(response)),
            "take out what is typed in from your input: an asserted answer, a size, a position or a name".into(),
        ),
        Obstacle::NeverReads(response) => (
            format!("it was not seen to read any input that it was given, and {}", outcome(response)),
            where_to_read.into(),
        ),
        Obstacle::MissingFile(ending) => (format!("it cannot find a file. It ended with {ending}"), where_to_read.into()),
        Obstacle::MissingModule(ending) => (
            format!("it cannot load a module. It ended with {ending}"),
            "install the module, or run from the folder and the environment in which the program works".into(),
        ),
        Obstacle::FailedAssertion(ending) => (
            format!("an assertion stops it on every input, before it prints an answer. It ended with {ending}"),
            "if it asserts the answer to your input, take that out or print first".into(),
        ),
    };
    Error::new(format!("cannot test your program: {cause}")).with_hint(cure)
}

fn outcome(response: &Response) -> String {
    match response {
        Response::Answer(printed) | Response::Unclear(printed) => {
            format!("it printed {}", printed.value)
        }
        Response::NoAnswer(_) => "it printed no answer".into(),
        Response::Crash(ending) => format!("it ended with {ending}"),
        Response::Hang => "it ran out of time".into(),
    }
}
