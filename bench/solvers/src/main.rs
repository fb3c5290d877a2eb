//! Gridyard's search beside the `soukoban` crate's, level by level. docs/performance.md has the
//! figures.

mod generate;
mod peer;
mod run;

use clap::Parser;
use cpu_time::ThreadTime;
use gridyard_engine::pack::{Entry, read_pack, write_xsb};
use gridyard_engine::{Effort, Simulation, Status, decode};
use run::{Found, Run};
use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Parser)]
struct Options {
    /// A Sokoban collection or a pack. Without one, levels are generated
    collection: Option<PathBuf>,
    /// Generate chain levels with eight boxes on an open floor, which the peer cannot play
    #[arg(long, conflicts_with = "collection")]
    open_floors: bool,
    /// Processor time for each solver on each level
    #[arg(long, default_value_t = 10.0)]
    seconds: f64,
    /// Only these levels, counting from 1
    #[arg(long, value_delimiter = ',')]
    levels: Vec<usize>,
    /// Stop at a solution, as a hint does, and leave the peer out
    #[arg(long)]
    any: bool,
    /// Leave the peer out
    #[arg(long)]
    alone: bool,
    /// Take the peer's figures from what an earlier run on the same levels printed
    #[arg(long, value_name = "FILE")]
    peer_from: Option<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let limit = Duration::try_from_secs_f64(options.seconds)?;
    let text = match &options.collection {
        Some(path) => decode(&std::fs::read(path)?)?.text,
        None if options.open_floors => generate::open_floors(),
        None => generate::rooms(),
    };
    let earlier = options.peer_from.as_ref().map(std::fs::read_to_string).transpose()?;
    let mut results = Vec::new();
    println!("level | {:>22} | {:>22}", "gridyard", "soukoban");
    for (entry, number) in read_pack(&text).ok_or("this is no collection")?.levels.iter().zip(1..) {
        let level = match entry {
            _ if !options.levels.is_empty() && !options.levels.contains(&number) => continue,
            Entry::Level(level) => &level.text,
            Entry::Bad(bad) => return Err(format!("level {number}: {}", bad.problem).into()),
        };
        let ours = run_ours(level, limit, options.any)?;
        let theirs = match &earlier {
            Some(table) => recall(table, number),
            None if options.any || options.alone => None,
            None => write_xsb(level).ok().map(|xsb| peer::run(&xsb, limit)),
        };
        println!("{number:5} | {ours} | {}", theirs.map(|it| it.to_string()).unwrap_or_default());
        results.push((number, ours, theirs));
    }
    summarise(&results)
}

fn run_ours(level: &str, limit: Duration, is_any_enough: bool) -> Result<Run, Box<dyn Error>> {
    let start = ThreadTime::now();
    let mut simulation = Simulation::new(level, 1)?;
    let (clock, mut ignore) = (|| start.elapsed() >= limit, |_| {});
    let mut effort = Effort::new(usize::MAX, &mut ignore).with_clock(&clock);
    if is_any_enough {
        effort.settle_for_any_plan();
    }
    let plan = simulation.plan(&mut effort);
    let time = start.elapsed();
    let found = match (plan.status, &plan.unproved) {
        (Status::Solved, _) => Found::Par(plan.actions.len()),
        (Status::Impossible, _) => Found::Impossible,
        (_, Some(moves)) => Found::Solution(moves.len()),
        _ => Found::Nothing,
    };
    simulation.step(&plan.unproved.unwrap_or(plan.actions).concat())?;
    if simulation.frame().won != matches!(found, Found::Par(_) | Found::Solution(_)) {
        return Err(format!("the plan does not win:\n{level}").into());
    }
    Ok(Run { found, time })
}

fn recall(table: &str, number: usize) -> Option<Run> {
    let mut rows = table.lines().map(|line| line.split('|').collect::<Vec<_>>());
    Run::read(rows.find(|row| row[0].trim().parse() == Ok(number))?.get(2)?)
}

fn summarise(results: &[(usize, Run, Option<Run>)]) -> Result<(), Box<dyn Error>> {
    let ours = || results.iter().map(|(_, ours, _)| ours);
    let solved = ours().filter(|it| matches!(it.found, Found::Par(_) | Found::Solution(_))).count();
    let proved = ours().filter(|it| it.is_proof()).count();
    println!("\nOf {} levels, Gridyard proved {proved} and solved {solved}.", results.len());
    let pairs =
        || results.iter().filter_map(|(number, ours, it)| Some((number, ours, it.as_ref()?)));
    if pairs().next().is_none() {
        return Ok(());
    }
    println!("soukoban proved {}.", pairs().filter(|(.., theirs)| theirs.is_proof()).count());
    let both = || pairs().filter(|(_, ours, theirs)| ours.is_proof() && theirs.is_proof());
    let (our_time, their_time): (Duration, Duration) =
        (both().map(|it| it.1.time).sum(), both().map(|it| it.2.time).sum());
    println!(
        "On the {} that both proved: {our_time:.2?} against {their_time:.2?}.",
        both().count()
    );
    let disputed: Vec<_> = pairs().filter(|(_, a, b)| a.contradicts(b)).map(|it| it.0).collect();
    if !disputed.is_empty() {
        return Err(format!("the solvers disagree on levels {disputed:?}").into());
    }
    println!("The pars agree.");
    Ok(())
}
