//! The turns in which a program plays its input through, lined up with the right run.

use super::layers::RightLayer;
use super::loops::{NEVER, Route, Turn, span};
use super::run::Run;
use super::track::Track;
use super::variables::Change;
use crate::matching::{Due, How, LineUp};
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;

/// A wrong guess may make this many changes more than a true one.
pub(super) const CHANGES_BY_CHANCE: usize = 3;

/// How much of the right run one turn makes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pace {
    /// The next change, or none.
    Changes,
    Steps,
}

pub(super) struct Play {
    pub(super) turns: Vec<Turn>,
    pub(super) line_up: LineUp,
    /// These two are of the track before the first turn: how like ours, and how many cells.
    pub(super) likeness: usize,
    pub(super) held: usize,
    /// The event that last changed the track before then.
    pub(super) made: usize,
    /// How many changes of the right run it did not make.
    pub(super) remaining: usize,
    /// Whether its loop is over the input's text, and so has a turn for each line break too.
    takes_breaks: bool,
    /// Whether there is a turn for each step.
    pub(super) fits: bool,
    /// For marks: how far their count is from the answer that was printed.
    pub(super) miss: Option<u64>,
    /// Whether it marks a cell that ours never does.
    pub(super) leaves_stray_mark: bool,
    /// Whether the track changes in it at all.
    pub(super) is_active: bool,
    /// Whether it gives up most of the cells that it takes.
    pub(super) is_fleeting: bool,
    /// Whether it changes between turns, as a parameter that is handed the board does.
    pub(super) is_passed_on: bool,
}

impl Play {
    pub(super) fn new(turns: Vec<Turn>, pace: Pace, track: &Track, run: &Run) -> Self {
        let (history, start) = (&track.right.history, track.state_before(turns[0].start));
        // A start that is wrong may still be followed by the right changes.
        let error = start.fingerprint.wrapping_sub(history.states[0]);
        let lined_up = |takes_breaks: bool| {
            let mut line_up = LineUp::default();
            let ended = turns.iter().take_while(|it| it.end != NEVER);
            for (turn, step) in ended.zip(steps_due(run, takes_breaks)) {
                let due = if pace == Pace::Steps { Due::Step(step) } else { Due::NextChange };
                let state = track.state_before(turn.end).fingerprint.wrapping_sub(error);
                if !line_up.see(history, state, due) {
                    break;
                }
            }
            line_up
        };
        // The count of its turns tells, unless some went unrecorded.
        let takes_breaks = run.script.as_ref().is_some_and(|it| {
            let is_unfinished = !run.recording().has_loop_ended(span(&turns).end);
            (turns.len() > run.right.length && turns.len() >= last_step_in(it))
                || (is_unfinished && lined_up(true).agreed > lined_up(false).agreed)
        });
        let mut line_up = lined_up(takes_breaks);
        // Past the end of a history that was cut short, nothing is known.
        line_up.divergence.take_if(|it| it.how == How::Extra && history.last() < run.right.length);
        let fits_text = |it: &Vec<bool>| (last_step_in(it)..=it.len()).contains(&turns.len());
        let changes = track.changes_in(span(&turns));
        let is_stray = |it: &Change<Point>| it.is_added && !track.right.end.contains(&it.cell);
        Self {
            leaves_stray_mark: changes.iter().any(is_stray),
            line_up,
            takes_breaks,
            likeness: track.likeness_before(turns[0].start),
            held: start.shared + start.foreign,
            made: track.changes_in(0..turns[0].start).last().map_or(0, |it| it.event),
            remaining: history.changes().count().saturating_sub(line_up.changes),
            fits: turns.len() == run.right.length || run.script.as_ref().is_some_and(fits_text),
            miss: miss(&turns, track, run),
            is_active: !changes.is_empty(),
            is_fleeting: 3 * changes.iter().filter(|it| !it.is_added).count() > changes.len(),
            is_passed_on: turns
                .windows(2)
                .any(|it| !track.changes_in(it[0].end..it[1].start).is_empty()),
            turns,
        }
    }

    /// The best stretch of one loop. A program may also play an example, or the other part, with it.
    pub(super) fn find(route: &Route, pace: Pace, track: &Track, run: &Run) -> Option<Self> {
        let mut stretches: Vec<Vec<Turn>> = Vec::new();
        for entry in run.loops.get(route)? {
            match stretches.last_mut() {
                Some(turns) if entry[0].start < span(turns).end => {}
                Some(turns) if goes_on(turns, entry, track, run) => turns.extend_from_slice(entry),
                _ => stretches.push(entry.clone()),
            }
        }
        let plays = stretches
            .into_iter()
            .map(|it| Self::new(it, pace, track, run).with_sequel(pace, track, run));
        plays.rev().max_by_key(|it| {
            (
                it.likeness,
                it.fits && pace == Pace::Steps,
                it.nearness() > 0,
                it.matched(),
                it.is_active,
            )
        })
    }

    /// Part 2 may go on in another loop, from where part 1 stopped.
    fn with_sequel(self, pace: Pace, track: &Track, run: &Run) -> Self {
        let is_unfinished =
            self.matched() > 0 && self.line_up.divergence.is_none() && self.remaining > 0;
        let next = track.changes_in(span(&self.turns).end..NEVER).first();
        let Some(next) = next.filter(|_| is_unfinished && pace == Pace::Changes) else {
            return self;
        };
        let entries = run.loops.values().flatten();
        let sequels = entries
            .filter(|it| span(it).contains(&next.event) && goes_on(&self.turns, it, track, run));
        let plays = sequels.map(|it| Self::new([&self.turns[..], it].concat(), pace, track, run));
        plays.max_by_key(|it| (it.matched(), !it.turns.len())).unwrap_or(self)
    }

    /// Whether it leaves our run only to go on rightly with the other part's, which has the same start.
    pub(super) fn is_other_parts(&self, track: &Track, run: &Run) -> bool {
        let is_wrong = self.line_up.divergence.is_some_and(|it| it.how == How::Wrong);
        let Some(other) = is_wrong.then(|| run.other_part()).flatten() else { return false };
        let (history, mut line_up) =
            (RightLayer::of(track.layer, other).history, LineUp::default());
        let error =
            track.state_before(self.turns[0].start).fingerprint.wrapping_sub(history.states[0]);
        for turn in self.turns.iter().take_while(|it| it.end != NEVER) {
            let state = track.state_before(turn.end).fingerprint.wrapping_sub(error);
            line_up.see(&history, state, Due::NextChange);
        }
        let is_whole = line_up.divergence.is_none_or(|it| it.how == How::Extra);
        line_up.changes > self.matched() + if is_whole { 0 } else { CHANGES_BY_CHANCE }
    }

    /// The step that the turn with this index ends at, where each turn takes one.
    pub(super) fn step_of(&self, turn: usize, run: &Run) -> usize {
        steps_due(run, self.takes_breaks).nth(turn).unwrap_or(0)
    }

    /// How many changes of the right run it made too.
    pub(super) fn matched(&self) -> usize {
        self.line_up.changes
    }

    /// 2 if its count is the answer that was printed, and 1 if it nearly is.
    pub(super) fn nearness(&self) -> u64 {
        self.miss.map_or(0, |it| 2u64.saturating_sub(it))
    }

    /// The last change may be counted without being made.
    pub(super) fn is_whole(&self) -> bool {
        self.line_up.divergence.is_none_or(|it| it.how == How::Extra) && self.remaining <= 1
    }
}

/// The step that each turn ends at.
fn steps_due<'a>(run: &'a Run, takes_breaks: bool) -> impl Iterator<Item = usize> + 'a {
    let text = run.script.as_ref().filter(|_| takes_breaks);
    (0..).scan(0, move |step, turn| {
        *step += usize::from(text.and_then(|it| it.get(turn)) != Some(&false));
        Some(*step)
    })
}

fn last_step_in(script: &[bool]) -> usize {
    script.iter().rposition(|&it| it).map_or(0, |at| at + 1)
}

fn miss(turns: &[Turn], track: &Track, run: &Run) -> Option<u64> {
    let answer = run.observed.answer().filter(|_| track.layer.role == Role::Mark)?;
    let (first, last) = (track.state_before(turns[0].start), track.state_before(span(turns).end));
    Some(answer.abs_diff((last.shared + last.foreign).saturating_sub(first.foreign) as u64))
}

/// A loop may be entered again for each line of the input, or for each step.
fn goes_on(turns: &[Turn], entry: &[Turn], track: &Track, run: &Run) -> bool {
    let (end, next) = (span(turns).end, span(entry));
    let is_over = match run.script {
        Some(_) => turns.len() >= run.right.length,
        None => miss(turns, track, run) == Some(0) && !track.changes_in(next.clone()).is_empty(),
    };
    let [left, found] = [end, next.start].map(|it| track.state_before(it).fingerprint);
    next.start >= end && left == found && !is_over
}
