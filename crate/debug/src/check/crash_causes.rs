//! Crashes that have nothing to do with the puzzle, by the words of the common runtimes.

use super::conclusion::Hindrance;

const MODULE: [&str; 5] = [
    "no module named",
    "importerror",
    "cannot find module",
    "module_not_found",
    "cannot load such file",
];
const FILE: [&str; 5] = ["no such file", "enoent", "filenotfound", "nosuchfile", "cannot find the"];

pub(super) fn hindrance_in(ending: &str) -> Option<Hindrance> {
    let lowered = ending.to_ascii_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| lowered.contains(word));
    // A trace quotes the line that failed at one of its ends, and its callers in between.
    let lines: Vec<&str> = lowered.lines().collect();
    let ends = || lines.iter().take(2).chain(lines.iter().rev().take(4));
    let is_at_end =
        |words: &[&str]| ends().any(|line| words.iter().any(|word| line.contains(word)));
    if says(&["usage:", "arguments are required"]) || says(&["indexerror"]) && is_at_end(&["argv["])
    {
        Some(Hindrance::NeedsArgument(ending.into()))
    } else if says(&["eoferror"]) || says(&["valueerror"]) && is_at_end(&["(input('", "(input(\""])
    {
        Some(Hindrance::AsksQuestion(ending.into()))
    } else if says(&MODULE) {
        Some(Hindrance::MissingModule(ending.into()))
    } else if says(&FILE) {
        Some(Hindrance::MissingFile(ending.into()))
    } else {
        says(&["assertion"]).then(|| Hindrance::FailedAssertion(ending.into()))
    }
}
