use crate::progress::Budget;
use crate::report::{Exit, Failure, Outcome, Report, in_words};
use crate::source::{Naming, Source};
use gridyard_engine::pack::{Entry, Pack, read_pack};
use gridyard_engine::{Error, Simulation, Status};
use serde::Serialize;
use serde_json::json;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A level, a pack, a Sokoban collection, a link or a .gridyard.json; `-` reads standard input
    file: PathBuf,
    #[command(flatten)]
    naming: Naming,
    /// Only this level of a pack, counting from 1
    #[arg(long, value_name = "N")]
    level: Option<NonZeroUsize>,
    /// Give up on a level after this long
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    budget: Budget,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// What the search made of one level.
#[derive(Serialize)]
struct Finding {
    par: Option<usize>,
    /// With no par, these win but may not be the fewest.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Finding {
    fn of(level: &Simulation, options: &Options) -> Self {
        let plan = options.budget.spend_within(options.seconds, |effort| level.plan(effort));
        let is_solved = plan.status == Status::Solved;
        Self {
            par: is_solved.then_some(plan.actions.len()),
            moves: is_solved.then_some(plan.actions).or(plan.unproved).map(|it| it.concat()),
            status: (!is_solved).then_some(plan.status),
            reason: plan.reason,
        }
    }

    fn headline(&self) -> String {
        match (self.par, self.status.map(in_words)) {
            (Some(par), _) => format!("Par: {par}"),
            (None, status) => {
                let reason = self.reason.as_deref().unwrap_or_default();
                format!("No par ({}): {reason}", status.unwrap_or_default())
            }
        }
    }
}

pub(crate) fn run(options: &Options, report: &Report) -> Outcome {
    let source = Source::read(&options.file, options.naming.puzzle)?;
    let simulation = match (read_pack(&source.text), options.level) {
        (Some(pack), None) => return run_on_pack(&pack, &source, options, report),
        (Some(pack), Some(number)) => match pack.levels.get(number.get() - 1) {
            Some(Entry::Level(level)) => Simulation::new(&level.text, 1)?,
            Some(Entry::Bad(bad)) => {
                return Err(Failure::within(&source.text, bad.problem.clone()));
            }
            None => return Err(no_such_level(number, pack.levels.len())),
        },
        (None, number) => {
            let simulation = open_level(&source)?;
            number
                .filter(|it| it.get() > 1)
                .map_or(Ok(simulation), |it| Err(no_such_level(it, 1)))?
        }
    };
    let finding = Finding::of(&simulation, options);
    let notes = source.notes(&simulation.info().notes);
    let mut record = json!(finding);
    record["notes"] = json!(notes);
    let moves = finding.moves.as_deref().unwrap_or_default();
    report.print(&record, format!("{}\n{moves}", finding.headline()).trim_end())?;
    report.notes(&notes);
    Ok(Exit::after(&[finding.status]))
}

fn open_level(source: &Source) -> Result<Simulation, Failure> {
    let mut simulation = source.open(None)?;
    // A saved document opens where its play stopped.
    simulation.seek(0);
    if !simulation.info().has_goal {
        let error = Error::new("this input is not a level, so it has no par");
        return Err(error
            .with_hint("end a warehouse with a line such as `targets: 3,4 5,6`")
            .into());
    }
    Ok(simulation)
}

fn no_such_level(number: NonZeroUsize, count: usize) -> Failure {
    Error::new(format!("there is no level {number}: the file has {count}")).into()
}

/// People get each line as soon as it is known. A level that cannot be read stops no other.
fn run_on_pack(pack: &Pack, source: &Source, options: &Options, report: &Report) -> Outcome {
    if pack.levels.is_empty() {
        return Err(Error::new("this pack has no levels").into());
    }
    let (mut records, mut statuses) = (Vec::new(), Vec::new());
    for (index, entry) in pack.levels.iter().enumerate() {
        let (title, mut record, line) = match entry {
            Entry::Level(level) => {
                let finding = Finding::of(&Simulation::new(&level.text, 1)?, options);
                statuses.push(finding.status);
                let mut line = finding.headline();
                if let Some(claim) = level.par.zip(finding.par).filter(|(a, b)| *a as usize != *b) {
                    line += &format!(", not {} as the level says", claim.0);
                }
                (&level.title, json!(finding), line)
            }
            Entry::Bad(bad) => {
                let record = json!({ "par": null, "status": "invalid", "error": bad.problem });
                let at = bad.problem.line.unwrap_or(bad.line);
                (&bad.title, record, format!("Cannot be read: line {at}: {}", bad.problem))
            }
        };
        if !report.is_json {
            let name = title.as_deref().map(|title| format!(" {title}.")).unwrap_or_default();
            report.print(&(), &format!("{}.{name} {line}", index + 1))?;
        }
        record["title"] = json!(title);
        records.push(record);
    }
    let notes = source.notes(&[]);
    let proved = statuses.iter().filter(|status| status.is_none()).count();
    let mut record = json!({ "title": pack.title, "levels": records, "notes": notes });
    // One Sokoban board is both a collection and a level, so it has the fields of both.
    if let ([only], None) = (&records[..], &pack.title) {
        only.as_object().into_iter().flatten().for_each(|(key, value)| record[key] = value.clone());
    }
    report.print(&record, &format!("Pars proved: {proved} of {}", records.len()))?;
    report.notes(&notes);
    Ok(if statuses.len() < records.len() { Exit::BadInput } else { Exit::after(&statuses) })
}
