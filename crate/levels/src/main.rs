//! Finds candidates for the gallery's chapters. Nothing that ships depends on this crate.

mod anneal;
mod brief;
mod cells;
mod idea;
mod level;
mod mutate;
mod score;
mod space;
#[cfg(test)]
mod tests;
mod text;

use anneal::{Annealer, Candidate};
use anyhow::{Context, Result, ensure};
use brief::Brief;
use cells::Symmetry;
use clap::Parser;
use idea::{Idea, needs_every_load};
use level::Level;
use space::Space;
use std::path::{Path, PathBuf};

/// For a level that is only described, and so need not be quick.
const DESCRIPTION_BUDGET: usize = 20_000_000;
/// Few random rooms have a use for a spare load.
const ROOMS_PER_TRY: usize = 2_000;

/// Generates, mutates and scores levels of up to 8 by 8 cells inside the walls
#[derive(Parser)]
enum Command {
    /// Print a pack of new levels, the best first
    Generate {
        /// Boxes in each level
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(..=8))]
        boxes: u32,
        /// Containers in each level
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(..=6))]
        containers: u32,
        #[command(flatten)]
        brief: Brief,
    },
    /// Print a pack of variations on the levels in a file, the best first
    Mutate {
        file: PathBuf,
        #[command(flatten)]
        brief: Brief,
    },
    /// Print what each level in a file needs, and its solution in pictures
    Show { file: PathBuf },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Generate { boxes, containers, brief } => {
            let fits = (1..=14).contains(&(boxes + 2 * containers));
            ensure!(fits, "the loads must cover from 1 to 14 cells");
            print_candidates(&brief, |annealer| {
                (0..ROOMS_PER_TRY).find_map(|_| {
                    let (room, symmetry) =
                        mutate::random_room(boxes, containers, &mut annealer.rng);
                    annealer.start(room, symmetry)
                })
            })
        }
        Command::Mutate { file, brief } => {
            let levels = read(&file)?;
            print_candidates(&brief, |annealer| {
                let (_, level) = levels[annealer.rng.usize(..levels.len())];
                annealer.start(level, symmetry_of(&level))
            })
        }
        Command::Show { file } => read(&file)?.iter().try_for_each(|(title, level)| {
            let Description { par, facts, pictures } = describe(level).context(title.clone())?;
            println!("{title}: par {par}, {facts}\n{pictures}");
            Ok(())
        }),
    }
}

fn read(file: &Path) -> Result<Vec<(String, Level)>> {
    let name = || file.display().to_string();
    text::read_pack(&std::fs::read_to_string(file).with_context(name)?).with_context(name)
}

fn print_candidates(
    brief: &Brief,
    start: impl Fn(&mut Annealer) -> Option<Candidate>,
) -> Result<()> {
    let mut found = Vec::new();
    for seed in (brief.seed..=u64::MAX).take(brief.tries) {
        let mut annealer = Annealer::new(brief, seed);
        let best = start(&mut annealer).and_then(|first| annealer.run(first));
        found.extend(best.map(|candidate| (seed, candidate)));
    }
    ensure!(
        !found.is_empty(),
        "no level met the brief; raise --tries or --budget, or ask for less"
    );
    found.sort_by(|(_, a), (_, b)| b.score.total_cmp(&a.score));
    println!("pack: Candidates");
    for (seed, Candidate { level, score, .. }) in found {
        let Description { par, facts, .. } = describe(&level)?;
        println!("\ntitle: Seed {seed}\nabout: Score {score:.1}, {facts}\npar: {par}");
        print!("{}", text::write_level(&level));
    }
    Ok(())
}

/// One that the walls have, so that variations keep it.
fn symmetry_of(level: &Level) -> Symmetry {
    let [_, (right, bottom)] = text::extent(level.floor);
    let flipping = |(flips_columns, flips_rows)| Symmetry {
        width: right + 1,
        height: bottom + 1,
        flips_columns,
        flips_rows,
    };
    let all = [(true, false), (false, true), (true, true)].map(flipping);
    all.into_iter().find(|it| it.holds_for(level.floor)).unwrap_or(flipping((false, false)))
}

struct Description {
    par: u32,
    facts: String,
    pictures: String,
}

fn describe(level: &Level) -> Result<Description> {
    let space = &mut Space::default();
    ensure!(space.explore(level, DESCRIPTION_BUDGET, |_| true), "there are too many states");
    let win = space.first_win(level).context("the level is impossible")?;
    let (par, pushes, states) = (win.moves, space.pushes_to(win), space.state_count());
    let needed = Idea::ALL.iter().filter(|it| it.is_needed_by(level, space, DESCRIPTION_BUDGET));
    let mut needs: Vec<String> = needed.map(|idea| format!("{idea:?}").to_lowercase()).collect();
    if needs_every_load(level, space, DESCRIPTION_BUDGET) {
        needs.push("every load".into());
    }
    let runs = score::runs(&pushes).count();
    let facts = format!("{runs} runs, {states} states, needs: {}", needs.join(", "));
    Ok(Description { par, facts, pictures: text::write_solution(level, &pushes) })
}
