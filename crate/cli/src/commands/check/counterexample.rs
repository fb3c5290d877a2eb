//! A failing input with its diagnosis, as JSON and as prose.

use super::options::Options;
use crate::commands::link::{address, named_document};
use crate::report::Failure;
use gridyard_engine::debug::check::{Counterexample, Patience, Response};
use gridyard_engine::debug::{Diagnosis, RightResult, diagnose};
use serde_json::{Value, json};
use std::io::Write;

/// Bytes. A longer input goes into a file, and a longer board or link is left out.
const LONGEST_SHOWN: usize = 1_500;

/// With `is_latent`, the program is right on the user's own input.
pub(super) fn describe(
    found: &Counterexample,
    is_latent: bool,
    is_json: bool,
    options: &Options,
) -> Result<(Value, String), Failure> {
    let (input, expected) = (&found.case.input, &found.case.expected);
    let (kind, heading, detail) = match &found.response {
        Response::Answer(answer) => (
            "wrong-answer",
            "gives a wrong answer",
            format!("Got: {} (in `{}`)", answer.value, answer.line),
        ),
        Response::NoAnswer(output) => (
            "no-answer",
            "prints no answer",
            format!("Found no answer for part {} in its output:\n{output}", options.part),
        ),
        Response::Crash(ending) | Response::Unsupported(ending) => {
            ("crash", "crashes", format!("It ended with {ending}"))
        }
        Response::Hang => (
            "hang",
            "seems never to end",
            format!(
                "It was stopped after {} s.",
                options.time_limit(Patience::Usual).as_secs_f64()
            ),
        ),
    };
    let link =
        address(options.base.as_deref(), &named_document(options.puzzle, input, options.part));
    let Diagnosis { mistakes, inputs_compared, right_result } =
        diagnose(options.puzzle, options.part, found)?;
    let (field, title, right) = match right_result {
        RightResult::Board(board) => ("board", "The last board should be:\n\n", board),
        RightResult::Steps(steps) if steps.is_empty() => {
            ("steps", "The right steps: ", "none\n".into())
        }
        RightResult::Steps(steps) => ("steps", "The right steps: ", steps.join("; ") + "\n"),
    };
    let mut record = json!({
        "input": input, "expected": expected, "got": found.response.answer(), "kind": kind,
        "detail": detail, "link": link, "latent": is_latent, "mistakes": mistakes,
    });

    let mut prose = match is_latent {
        true => format!("It has a latent fault, which your input never meets. It {heading} on "),
        false => format!("Your program {heading} on "),
    };
    prose += &match input.len() <= LONGEST_SHOWN {
        true => format!("this input:\n\n{}\n", input.trim_end().to_owned() + "\n"),
        false if is_json => String::new(),
        false => format!("an input of {} characters{}.\n", input.len(), saved(input)),
    };
    prose += &format!("Expected: {expected}\n{detail}\n");
    if right.len() <= LONGEST_SHOWN && found.response.answer().is_some() {
        prose += &format!("\n{title}{right}");
        record[field] = json!(right);
    }
    for mistake in &mistakes {
        prose += &format!(
            "\nOn all {inputs_compared} inputs compared, it behaves as this known mistake does: {}.\n{}\n",
            mistake.title, mistake.detail
        );
    }
    if link.len() <= LONGEST_SHOWN {
        prose += &format!("\nLink: {link}");
    }
    Ok((record, prose.trim_end().into()))
}

/// `, saved as PATH`, or else how to get it.
fn saved(input: &str) -> String {
    let save = || {
        let (mut file, path) = tempfile::Builder::new()
            .prefix("gridyard-failing-")
            .suffix(".txt")
            .tempfile()?
            .keep()?;
        file.write_all(input.as_bytes()).map(|()| path)
    };
    save().map_or(", which --json prints".into(), |path| format!(", saved as {}", path.display()))
}
