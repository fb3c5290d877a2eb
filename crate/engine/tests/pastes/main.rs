//! What stands in and around a paste, tried on an input of every puzzle.

mod errors;
mod several;
#[path = "../support/mod.rs"]
mod support;
mod wrappings;

use gridyard_engine::{Effort, Error, Kind, Simulation, Value};
use gridyard_engine::{Input, contents, puzzles};
use support::answers;
use support::solve;

const MAP: &str = "#######\n#..O..#\n#.@O..#\n#..O#.#\n#.....#\n#######\n";
const CAVE: &str = "497,5 -> 497,8 -> 502,8\n505,7 -> 505,12 -> 493,12\n";

/// The first two examples of each puzzle whose inputs open by themselves.
fn examples() -> impl Iterator<Item = (Kind, &'static str, &'static str)> {
    let all = puzzles().into_iter().map(|it| (it.id, it.examples[0].text, it.examples[1].text));
    let opens = |text| !solve(text).is_err_and(|error| !error.candidates.is_empty());
    all.filter(move |&(_, first, second)| opens(first) && opens(second))
}

#[track_caller]
fn values(text: &str) -> [Option<Value>; 2] {
    let solution = solve(text).unwrap_or_else(|error| panic!("{}\n{text}", error.render(text)));
    [solution.part1, solution.part2]
}

#[track_caller]
fn refusal(text: &str, words: &str) -> Error {
    let error = solve(text).expect_err(text);
    assert!(error.message.contains(words), "{}\n{text}", error.render(text));
    error
}

#[track_caller]
fn assert_reads_as(text: &str, clean: &str) {
    assert_eq!(values(text), values(clean), "{text}");
    assert!(!solve(text).unwrap().notes.is_empty(), "{text}");
}

/// A wrapping that could be more of the day's own signs may be refused, but never misread.
#[track_caller]
fn assert_reads_as_unless(could_be_signs: bool, text: &str, clean: &str) {
    if !could_be_signs {
        assert_reads_as(text, clean);
    } else if solve(text).is_ok() {
        assert_eq!(values(text), values(clean), "{text}");
    }
}

fn each_line(text: &str, margin: impl Fn(usize) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| format!("{}{line}\n", margin(index + 1))).collect()
}

fn as_list(text: &str) -> String {
    format!("{:#?}", text.lines().collect::<Vec<_>>())
}
