//! The `gridyard` command: thin commands over the engine, with no rules of their own.

mod commands;
mod pictures;
mod program;
mod progress;
mod report;
mod source;

use clap::{Parser, Subcommand};
use commands::{check, compare, explain, link, par, puzzles, solve, trace};
use gridyard_engine::Error;
use report::{Exit, Failure, Report};
use std::process::ExitCode;

/// Solve, trace, share and debug grid puzzles from Advent of Code.
#[derive(Parser)]
#[command(version, after_help = EXIT_CODES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

const EXIT_CODES: &str =
    "Exit codes: 0 success, 1 a difference was found, 2 bad input or usage, 3 a search gave up.";

#[derive(Subcommand)]
enum Command {
    /// Print both answers
    Solve(solve::Options),
    /// Print a link that opens the input in the playground
    Link(link::Options),
    /// Print the reference boards, step by step
    Trace(trace::Options),
    /// Find the first wrong step in what your program printed
    Compare(compare::Options),
    /// Judge your answer, and name the known mistakes that give it
    Explain(explain::Options),
    /// Test your program, and shrink an input that it gets wrong
    Check(check::Options),
    /// Find the fewest moves that win a level, or each level of a pack
    Par(par::Options),
    /// List the puzzles, with their ids and days, or describe one
    Puzzles(puzzles::Options),
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return refuse_usage(&error),
    };
    let report = Report::new(arguments.json);
    report.finish(match arguments.command {
        Command::Solve(options) => solve::run(&options, &report),
        Command::Link(options) => link::run(&options, &report),
        Command::Trace(options) => trace::run(&options, &report),
        Command::Compare(options) => compare::run(&options, &report),
        Command::Explain(options) => explain::run(&options, &report),
        Command::Check(options) => check::run(&options, &report),
        Command::Par(options) => par::run(&options, &report),
        Command::Puzzles(options) => puzzles::run(&options, &report),
    })
}

/// A caller that asked for JSON gets JSON even when the arguments make no sense.
fn refuse_usage(error: &clap::Error) -> ExitCode {
    let mut own_arguments = std::env::args_os().take_while(|argument| argument != "--");
    if !error.use_stderr() {
        error.exit();
    }
    let message = error.to_string();
    if !own_arguments.any(|argument| argument == "--json") {
        // The message quotes the arguments, which may hold escape codes.
        report::tell(message.trim_end());
        return ExitCode::from(Exit::BadInput as u8);
    }
    let cause = message.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
    Report::new(true)
        .finish(Err(Failure::from(Error::new(cause).with_hint("see `gridyard --help`"))))
}
