//! Reads a series of numbers as the mover's positions, or as scores.

use super::finding::{Finding, unclear};
use super::frames::Frame;
use super::part::Part;
use super::read::series::Series;
use super::steps::{Form, OPENING, Observation, Sequence, Verdict, distance};
use super::wording::{self, Shown};
use crate::matching::{Facet, fingerprint};

/// A line with more numbers is a list.
pub(super) const MOST_COLUMNS: usize = 24;
/// The final answers may follow in the same wording.
const CLOSING_LINES: usize = 2;

/// One guess at what some columns hold: with a frame a position, and with none a score.
#[derive(Clone, Copy)]
struct Guess<'a> {
    part: &'a Part,
    column: usize,
    frame: Option<Frame>,
}

type Record<'a> = (usize, &'a [i64]);

/// One finding for each part that the series follows, one after the other.
pub(super) fn follow(series: &Series, parts: &[&Part], form: Form) -> Vec<Finding> {
    let records: Vec<Record> = series.records().collect();
    let mut open: Vec<&Part> = parts.iter().copied().filter(|part| shows(part, form)).collect();
    let (mut rest, mut findings) = (&records[..], Vec::new());
    while rest.len() > CLOSING_LINES && !open.is_empty() {
        let Some(guess) = likeliest(rest, &open, form) else {
            if !findings.is_empty() {
                let error = unclear(noun(form), rest[0].0, "starts no run", &hint(open[0], form));
                findings.push(Finding::unclear(open[0].number(), error));
            }
            break;
        };
        open.retain(|part| part.number() != guess.part.number());
        let starts_other = |index: usize| likeliest(&rest[index..], &open, form).is_some();
        let judge = |all: &Sequence| guess.judge(all, series, parts, &starts_other);
        let Some((finding, taken)) = guess.with(rest, judge) else { break };
        findings.push(finding);
        rest = &rest[taken..];
    }
    findings
}

/// The guess that best follows a run from its start, unless all may do so by chance.
fn likeliest<'a>(records: &[Record], parts: &[&'a Part], form: Form) -> Option<Guess<'a>> {
    let (opening, columns) = (&records[..records.len().min(OPENING)], records.first()?.1.len());
    let guesses = parts
        .iter()
        .flat_map(|part| guesses(part, form, columns))
        .filter(|_| columns <= MOST_COLUMNS);
    let sample = |part: &Part| {
        // Parts that set out alike are told apart only by all of it.
        let is_counted = part.figure_count() > 1 && part.has_step_for_each(records.len())
            || part.run.round.is_some();
        if is_counted { records } else { opening }
    };
    let tried = guesses.filter_map(|it| Some((it, it.with(sample(it.part), |all| all.attempt())?)));
    let credible = tried.filter(|(_, it)| it.is_proved || it.line_up.changes > CLOSING_LINES);
    credible.rev().max_by_key(|it| it.1.rank()).map(|it| it.0)
}

/// Scores follow one course only where every program takes the same steps.
fn shows(part: &Part, form: Form) -> bool {
    let run = &part.run;
    match form {
        _ if !run.prescribes_steps => false,
        Form::Score => run.lists_steps || run.is_by_rounds() && !part.has_map(),
        _ => part.start.is_some() && (run.lists_steps || part.is_trail || !part.is_count()),
    }
}

fn guesses(part: &Part, form: Form, columns: usize) -> Vec<Guess<'_>> {
    let framed = |column| Frame::all(part).map(move |it| Guess { part, column, frame: Some(it) });
    match form {
        Form::Score => (0..columns).map(|column| Guess { part, column, frame: None }).collect(),
        _ => (0..columns.saturating_sub(1)).flat_map(framed).collect(),
    }
}

fn noun(form: Form) -> &'static str {
    if form == Form::Score { "score" } else { "position" }
}

fn hint(part: &Part, form: Form) -> String {
    format!("print the {} once after each {}, for one run alone", noun(form), part.run.nouns.step)
}

impl Guess<'_> {
    fn observe(self, &(line, numbers): &Record) -> Observation {
        let pair = || [numbers[self.column], numbers[self.column + 1]];
        let mover = self.frame.map(|frame| frame.cell(pair()));
        let state = mover.map_or(numbers[self.column] as u64, fingerprint);
        let label = usize::try_from(numbers[0]).ok().filter(|_| self.column > 0);
        Observation { state, mover, labels: [label, None], line }
    }

    /// Uses the records as a sequence, unless they plainly are none.
    fn with<T>(self, records: &[Record], using: impl FnOnce(&Sequence) -> T) -> Option<T> {
        let (first, start) = (self.observe(&records[0]), self.part.start);
        let is_far = first.mover.zip(start).is_some_and(|(cell, start)| {
            distance(cell, start) > 2 && !self.part.run.is_by_rounds()
        });
        if is_far && first.labels[0].is_none() {
            return None;
        }
        let (form, facet) = if self.frame.is_some() {
            (Form::Position, Facet::Mover)
        } else {
            (Form::Score, Facet::Score)
        };
        let seen: Vec<Observation> = records.iter().map(|it| self.observe(it)).collect();
        Some(using(&Sequence {
            part: self.part,
            history: &self.part.history(facet),
            form,
            seen: &seen,
            ends_line: self.column + 2 == records[0].1.len(),
        }))
    }

    /// The finding, and how many records it accounts for.
    fn judge(
        self,
        sequence: &Sequence,
        series: &Series,
        parts: &[&Part],
        starts_other: &dyn Fn(usize) -> bool,
    ) -> (Finding, usize) {
        let (Sequence { part, form, seen, .. }, attempt) = (*sequence, sequence.attempt());
        let refuse = |index: usize, what| {
            let error = unclear(noun(form), seen[index].line, what, &hint(part, form));
            (Finding::unclear(part.number(), error), seen.len())
        };
        let name = self.frame.map_or("score".into(), |it| format!("position ({})", it.name()));
        let agreed = attempt.line_up.agreed;
        let right = |taken| (wording::right_steps(sequence, &attempt, &name), taken);
        let goes_on = |two: &[Observation]| {
            two[0].mover.zip(two[1].mover).is_some_and(|(a, b)| distance(a, b) == 1)
        };
        let is_other_parts = |other: &&Part| {
            other.number() != part.number()
                && other.history(Facet::Score).find(seen[agreed].state, 0).is_some()
        };
        let (finding, taken) = match sequence.judge(&attempt) {
            _ if attempt.line_up.changes > CLOSING_LINES && starts_other(agreed) => right(agreed),
            Verdict::Right if agreed == seen.len() && series.is_cut => {
                refuse(agreed - 1, "is the last that there is room for")
            }
            Verdict::Right
                if seen
                    .get(agreed.max(1) - 1..agreed + 2)
                    .is_some_and(|it| it.windows(2).all(goes_on)) =>
            {
                refuse(agreed, "goes on after the end of the run")
            }
            Verdict::Right => right(agreed),
            _ if form == Form::Score && agreed + CLOSING_LINES >= seen.len() => right(seen.len()),
            Verdict::Wrong(_) if form == Form::Score && parts.iter().any(is_other_parts) => {
                refuse(agreed, "is wrong, or belongs to the other part")
            }
            Verdict::Wrong(slip) => {
                let Observation { mover, state, .. } = seen[slip.index];
                let shown = mover.map_or(Shown::Score(state as i64), Shown::Mover);
                (wording::wrong_step(part, attempt.pace, &name, slip, shown), seen.len())
            }
            Verdict::Unclear(what) => refuse(agreed, what),
        };
        (Finding { reach: seen.get(agreed).map_or(usize::MAX, |it| it.line), ..finding }, taken)
    }
}
