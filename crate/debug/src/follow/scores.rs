//! A number that keeps our score from round to round, as the height of a tower does. It can be
//! followed however the board itself is kept.

use super::layers::Cells;
use super::location::{Lead, ProgramFault, WhatIsWrong};
use super::loops::{NEVER, Route, Turn};
use super::pictures::pictures;
use super::run::Run;
use super::variables::{Path, name_of};
use gridyard_core::words::{counted, grouped};
use std::collections::BTreeSet;

const MOST_ROUNDS: usize = 1_500;
/// This many right changes, over all the runs and by more than one amount, are no chance.
const PROOF: usize = 6;

pub(super) enum Scoring {
    Fault(Box<ProgramFault>),
    /// In words, how far it was seen to be right.
    Agrees(String),
}

/// It means the same in every run of a program.
#[derive(Clone, Copy)]
struct Keeper<'k> {
    route: &'k Route,
    path: &'k Path,
    /// Whether the number is the last of a list, and not the variable's own or its length.
    is_last: bool,
    /// 1 if a turn works out the score of the one before it.
    lag: usize,
}

/// One round in one run.
struct Round {
    turn: Turn,
    /// The event that set the number.
    event: usize,
    theirs: i64,
    /// Where it ends in the right run.
    step: usize,
    ours: i64,
}

/// The first run is the failing one.
pub(super) fn judge_scores(runs: &[&Run]) -> Option<Scoring> {
    let (run, noun) = (runs[0], runs[0].right.round?);
    let scores = |run: &&Run| {
        let ends = run.right.ends_of_rounds().take(MOST_ROUNDS);
        ends.map(|step| (step, run.right.score(step) as i64)).collect()
    };
    let scores: Vec<Vec<_>> = runs.iter().map(scores).collect();
    let keepers = run.loops.keys().flat_map(|route| {
        let ways = [(false, 0), (false, 1), (true, 0)];
        let paths = run.variables.0.keys();
        paths.flat_map(move |path| ways.map(|(is_last, lag)| Keeper { route, path, is_last, lag }))
    });
    let proven = keepers.filter_map(|it| Some((it.proof(runs, &scores)?, it)));
    let (_, keeper) = proven.min_by_key(|it| !it.0)?;
    let name = name_of(keeper.path);
    let rounds: Vec<_> = keeper.rounds(run, &scores[0]).collect();
    let offset = rounds.first().map(|it| it.theirs - it.ours)?;
    let Some(at) = rounds.iter().position(|it| it.theirs - it.ours != offset) else {
        let seen = counted(rounds.len(), noun);
        return Some(Scoring::Agrees(format!(
            "`{name}` is right for the {seen} that were recorded. The fault is later, or in the answer."
        )));
    };
    let Round { ref turn, event, theirs, step, ours } = rounds[at];
    let (number, recording) = (grouped(at + 1), run.recording());
    let [theirs, ours] = [theirs, ours + offset];
    let message = format!(
        "After {noun} {number}, `{name}` comes to {theirs}, and should come to {ours}. The fault is in that {noun} or an earlier one."
    );
    Some(Scoring::Fault(Box::new(ProgramFault {
        what: WhatIsWrong::Score { round: at + 1, message },
        step,
        caption: run.right.caption(step),
        pictures: pictures(run.right, step, Cells::new()),
        culprit: None,
        leads: vec![Lead::hint(recording, event, format!("is the last to change `{name}`"))],
        stops: recording.stops(turn.clone(), Some(event), |_| false),
        walks: None,
    })))
}

impl Keeper<'_> {
    /// `scores` has the step and the score of each of our rounds.
    fn rounds(self, run: &Run, scores: &[(usize, i64)]) -> impl Iterator<Item = Round> {
        let variable = run.variables.0.get(self.path);
        let numbers =
            variable.map_or(&[][..], |it| if self.is_last { &it.lasts } else { &it.amounts });
        // The loop may have been entered for an example, or for the other part, too.
        let entries = run.loops.get(self.route).into_iter().flatten();
        let turns = entries.max_by_key(|it| it.len()).map_or(&[][..], |it| it);
        let ended = turns.iter().take_while(|it| it.end != NEVER).skip(self.lag);
        ended.zip(turns).zip(scores).map_while(move |((read, turn), &(step, ours))| {
            let &(event, theirs) =
                numbers[..numbers.partition_point(|it| it.0 < read.end)].last()?;
            Some(Round {
                turn: turn.clone(),
                event,
                theirs: theirs.clamp(-1 << 53, 1 << 53),
                step,
                ours,
            })
        })
    }

    /// How many of our changes it makes. It may count from another number than 0.
    fn proof(self, runs: &[&Run], scores: &[Vec<(usize, i64)>]) -> Option<usize> {
        let mut changes = Vec::new();
        for (run, scores) in runs.iter().zip(scores) {
            let mut rounds = self.rounds(run, scores);
            let Some(mut last) = rounds.next() else { continue };
            for round in rounds {
                let change = round.ours - last.ours;
                if round.theirs - last.theirs != change {
                    if run.observed.is_right {
                        return None;
                    }
                    break;
                }
                changes.extend((change != 0).then_some(change));
                last = round;
            }
        }
        let is_varied = changes.iter().collect::<BTreeSet<_>>().len() > 1;
        Some(changes.len()).filter(|&it| it >= PROOF && is_varied)
    }
}
