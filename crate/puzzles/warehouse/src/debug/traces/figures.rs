//! Traces with one robot position or one score on each line.
//!
//! Nothing says which numbers on a line are which, so each choice of columns is lined up on its
//! own, and the one that agrees longest is believed.

use super::early_faults::{is_anchored, is_near_start};
use super::lineup::{AFTERMATH, LineUp, Shown, Sighting};
use super::run::{Facet, Run};
use super::verdict::{Finding, PROOF, conclude};
use gridyard_core::error::Error;
use gridyard_debug::compare::step_labels::{numbers, words};
use gridyard_debug::hash;

const MOST_COLUMNS: usize = 6;
const MOST_WORDINGS: usize = 64;
/// How many moves to look through for the first that changes a figure.
const LONGEST_WAIT: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    ColumnAndRow,
    RowAndColumn,
    Score,
}

/// One choice of columns on lines that have `count` numbers.
struct Form {
    count: usize,
    column: usize,
    figure: Figure,
    /// The number of the first row and column: 0 or 1.
    base: i64,
    /// One for each run.
    tracks: Vec<Track>,
}

struct Track {
    lineup: LineUp,
    /// Each wording met, and whether its lines are figures.
    wordings: Vec<(u64, bool)>,
    /// Part 2, if the last lines could be its first. They may fit part 1 as well, by chance.
    successor: Option<LineUp>,
    has_handed_over: bool,
    /// How many lines have come since the line-up was settled.
    late: usize,
}

pub(super) struct Figures(Vec<Form>);

impl Figures {
    pub(super) fn new(runs: &[Run]) -> Self {
        let mut forms = Vec::new();
        for count in 1..=MOST_COLUMNS {
            for figure in [Figure::ColumnAndRow, Figure::RowAndColumn, Figure::Score] {
                for column in 0..count - usize::from(figure != Figure::Score) {
                    for base in 0..=i64::from(figure != Figure::Score) {
                        let tracks = runs.iter().map(|_| Track::new()).collect();
                        forms.push(Form { count, column, figure, base, tracks });
                    }
                }
            }
        }
        // Of forms that fit equally well, the first is believed.
        forms.sort_by_key(|form| form.base);
        Self(forms)
    }

    pub(super) fn line(&mut self, line: &[u8], number: usize, runs: &[Run]) {
        let values: Vec<u64> = numbers(line).take(MOST_COLUMNS + 1).map(|it| it.value).collect();
        let letters = words(line).filter(|word| word.len() > 1).flatten();
        let wording = letters.fold(0, |so_far, &letter| hash(so_far ^ u64::from(letter)));
        let is_final_score = |&value: &u64| {
            runs.iter().any(|run| run.shows(Facet::Score, run.last()) == value as u32)
        };
        let is_answer = values.iter().all(is_final_score);
        for form in &mut self.0 {
            if form.count < values.len() {
                // The same words with more numbers may be a step too, and then this form has a gap.
                for Track { lineup, wordings, .. } in &mut form.tracks {
                    if wordings.contains(&(wording, true)) {
                        lineup.leapt_at = lineup.leapt_at.min(lineup.seen);
                    }
                }
            }
            if form.count != values.len() {
                continue;
            }
            let sightings =
                [&runs[0], &runs[runs.len() - 1]].map(|run| form.sight(&values, number, run));
            if let ([first, second], [narrow, wide]) = (&mut form.tracks[..], runs)
                && let Some(fresh) = first.hand_over(&sightings, narrow, wide)
            {
                *second = Track { lineup: fresh, wordings: vec![(wording, true)], ..Track::new() };
                continue;
            }
            for ((track, run), sighting) in form.tracks.iter_mut().zip(runs).zip(&sightings) {
                track.see(sighting, wording, is_answer, run);
            }
        }
    }

    /// How many changes agreed in the best form of scores, or else of positions, and its finding.
    /// `index` is that of `run`.
    pub(super) fn finding(
        &self,
        is_score: bool,
        index: usize,
        run: &Run,
    ) -> Option<(usize, Result<Finding, Error>)> {
        let forms = self.0.iter().rev().filter(|form| (form.figure == Figure::Score) == is_score);
        let usable = forms.filter(|form| form.tracks[index].lineup.seen > 1);
        let form = usable.max_by_key(|form| form.tracks[index].weight(run))?;
        let noun = match (form.figure, form.base) {
            (Figure::ColumnAndRow, 0) => "robot position (x,y)",
            (Figure::ColumnAndRow, _) => "robot position (x,y from 1)",
            (Figure::RowAndColumn, 0) => "robot position (row,column)",
            (Figure::RowAndColumn, _) => "robot position (row,column from 1)",
            (Figure::Score, _) => "score",
        };
        let track = &form.tracks[index];
        let changes = track.weight(run).0;
        (changes > 0).then(|| (changes, conclude(&track.lineup, run, noun)))
    }
}

impl Form {
    fn sight(&self, values: &[u64], line: usize, run: &Run) -> Sighting {
        let first = values[self.column];
        let position = |x: u64, y: u64| {
            let [x, y] = [x, y].map(|it| it.min(1 << 20) as i64 - self.base);
            let is_inside =
                (0..run.width as i64).contains(&x) && (0..run.height as i64).contains(&y);
            let value = if is_inside { (y * run.width as i64 + x) as u32 } else { u32::MAX };
            (Facet::Position, value, Shown::Position { x, y })
        };
        let (facet, value, shown) = match self.figure {
            Figure::ColumnAndRow => position(first, values[self.column + 1]),
            Figure::RowAndColumn => position(values[self.column + 1], first),
            Figure::Score => (Facet::Score, first as u32, Shown::Score(first)),
        };
        let label = (self.column > 0).then_some(values[0].min(1 << 30) as usize);
        Sighting {
            facet,
            value,
            labels: [label, None],
            has_heading: false,
            is_called_start: false,
            line,
            shown,
        }
    }
}

impl Track {
    fn new() -> Self {
        Self {
            lineup: LineUp::new(),
            wordings: Vec::new(),
            successor: None,
            has_handed_over: false,
            late: 0,
        }
    }

    fn evidence(&self) -> (usize, usize) {
        self.lineup.readings.iter().map(|it| (it.changes, it.agreed)).max().unwrap_or_default()
    }

    /// The evidence, with more for figures that set off from the start in step with the moves.
    fn weight(&self, run: &Run) -> (usize, usize) {
        let (lineup, (changes, agreed)) = (&self.lineup, self.evidence());
        let sets_off = |first| is_anchored(lineup, first, run);
        let is_in_step = lineup.cadence.firsts(run).into_iter().any(sets_off);
        (changes + PROOF * usize::from(is_in_step), agreed)
    }

    fn see(&mut self, sighting: &Sighting, wording: u64, is_answer: bool, run: &Run) {
        self.late += usize::from(self.late < AFTERMATH && self.lineup.is_settled());
        if self.has_handed_over || self.late == AFTERMATH {
            return;
        }
        let known = self.wordings.iter().find(|(known, _)| *known == wording).map(|it| it.1);
        if known == Some(true) && !is_answer {
            self.lineup.see(sighting, run);
        } else if known.unwrap_or(self.wordings.len() < MOST_WORDINGS) {
            // A new wording or a final answer is not a step, unless its line fits.
            let trial = after(self.lineup.clone(), sighting, run);
            // The very first moves may be wrong, and then nothing fits.
            let is_early = self.lineup.changes() == 0 && !self.wordings.iter().any(|it| it.1);
            let fits = trial.is_alive() || is_early && !is_answer && is_near_start(sighting, run);
            if known.is_none() {
                self.wordings.push((wording, fits));
            }
            if fits {
                self.lineup = trial;
            }
        }
    }

    /// If the line does not fit part 1 but fits the start of part 2, stops here and returns part 2's line-up.
    fn hand_over(&mut self, sightings: &[Sighting; 2], narrow: &Run, wide: &Run) -> Option<LineUp> {
        let [old, new] = sightings;
        let opens = |step: usize| wide.shows(new.facet, step.min(wide.last())) == new.value;
        let start = wide.shows(new.facet, 0);
        let mut early = 1..wide.last().min(LONGEST_WAIT);
        let first_change = early.find(|&step| wide.shows(new.facet, step) != start).unwrap_or(1);
        let is_numbered = new.labels[0].is_some_and(|label| opens(label) || opens(label + 1));
        if self.has_handed_over || !self.lineup.is_alive() || self.evidence().0 == 0 {
            return None;
        }
        let begun = self.successor.take().map(|it| after(it, new, wide)).filter(LineUp::is_alive);
        let fresh = (opens(0) || opens(first_change) || is_numbered)
            .then(|| after(LineUp::new(), new, wide));
        if (begun.is_some() || fresh.is_some())
            && !after(self.lineup.clone(), old, narrow).is_alive()
        {
            self.has_handed_over = true;
            return fresh.or(begun);
        }
        self.successor = begun.or(fresh);
        None
    }
}

fn after(mut lineup: LineUp, sighting: &Sighting, run: &Run) -> LineUp {
    lineup.see(sighting, run);
    lineup
}
