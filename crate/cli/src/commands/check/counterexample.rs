//! A failing input with its diagnosis, as JSON and as prose.

use super::options::Options;
use super::trace::{LONGEST_SHOWN, WrongTrace};
use crate::commands::compare;
use crate::commands::link::{address, named_document};
use crate::report::Failure;
use gridyard_engine::Input;
use gridyard_engine::debug::check::{Counterexample, Patience, Response};
use gridyard_engine::debug::{RightResult, right_result};
use serde_json::{Value, json};
use std::io::Write;

/// With `is_latent`, the program is right on the user's own input.
pub(super) fn describe(
    found: &Counterexample,
    trace: Option<&WrongTrace>,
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
    let Counterexample { mistakes, inputs_compared, .. } = found;
    let named = Input { text: input, puzzle: Some(options.puzzle) };
    let (field, title, right) = match right_result(named, options.part)? {
        RightResult::Board(board) => ("board", "The last board should be:\n\n", board),
        RightResult::Steps(steps) if steps.is_empty() => {
            ("steps", "The right steps: ", "none\n".into())
        }
        RightResult::Steps(steps) => ("steps", "The right steps: ", steps.join("; ") + "\n"),
    };
    let mut record = json!({
        "input": input, "expected": expected, "got": found.response.answer(), "kind": kind,
        "detail": detail, "link": link, "latent": is_latent, "mistakes": mistakes, "firstDifference": null,
    });

    let mut prose = match is_latent {
        true => format!("It has a latent fault, which your input never meets. It {heading} on "),
        false => format!("Your program {heading} on "),
    };
    prose += &match input.len() <= LONGEST_SHOWN {
        true => format!("this input:\n\n{}\n", shown(input)),
        false if is_json => String::new(),
        false => format!("an input of {} characters{}.\n", input.len(), saved(input)),
    };
    prose += &format!("Expected: {expected}\n{detail}\n");
    if right.len() <= LONGEST_SHOWN && found.response.answer().is_some() {
        if right != *input {
            prose += &format!("\n{title}{right}");
        }
        record[field] = json!(right);
    }
    if let Some((fields, words)) = trace.and_then(|it| describe_trace(it, input, options)) {
        record["firstDifference"] = fields;
        prose += &words;
    }
    for mistake in mistakes {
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

fn describe_trace(trace: &WrongTrace, failing: &str, options: &Options) -> Option<(Value, String)> {
    let WrongTrace { input, comparison } = trace;
    let difference = comparison.first_difference.as_ref()?;
    let link = address(options.base.as_deref(), &difference.document);
    let (mut record, prose) = compare::describe(difference, &link);
    (record["input"], record["reading"]) = (json!(input), json!(comparison.reading));
    let opening = match input == failing {
        true => "What it printed tells more. ".into(),
        false => format!("What it printed tells more for this input:\n\n{}\n", shown(input)),
    };
    Some((record, format!("\n{opening}{}\n{}\n{prose}", comparison.headline, comparison.reading)))
}

/// With one last newline. Spaces may be cells, so they stay.
fn shown(input: &str) -> String {
    input.trim_end_matches(['\r', '\n']).to_owned() + "\n"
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
