//! Finds the lists that a series of numbers may hold: of cells, or of values.

use super::answers::Answers;
use super::finding::{Finding, Outcome, unclear};
use super::frames::Frame;
use super::lists::{ALIKE, EVIDENCE, List};
use super::part::Part;
use super::read::series::Series;
use super::step_columns::MOST_COLUMNS;
use crate::matching::Claim;
use gridyard_core::words::counted;
use std::cmp::Reverse;
use std::collections::HashSet;

/// Where a line has its items.
#[derive(Clone, Copy)]
enum Layout {
    /// A pair, from this column.
    Column(usize),
    /// A pair at the start of every so many numbers.
    Groups(usize),
    LastValue,
}

/// The finding on the likeliest list, and on any in other columns that is clearly a part's.
pub(super) fn judge(
    series: &Series,
    all: &[Series],
    parts: &[&Part],
    wanted: Option<u8>,
    answers: &Answers,
) -> Vec<Finding> {
    // One cell out of a line or two of cells is a scrap of a list, and no column.
    let is_table = |&columns: &usize| {
        columns < 4 || columns <= MOST_COLUMNS && series.records().count() >= EVIDENCE
    };
    let columns = Some(series.columns()).filter(is_table).unwrap_or(0);
    let pairs =
        (0..columns.saturating_sub(1)).map(Layout::Column).chain((2..=4).map(Layout::Groups));
    let mut lists: Vec<(Layout, &Part, List)> = Vec::new();
    for &part in parts.iter().filter(|part| part.run.items.is_some()) {
        let layouts: Vec<Layout> =
            if part.is_count() { pairs.clone().collect() } else { vec![Layout::LastValue] };
        lists.extend(
            layouts
                .into_iter()
                .filter_map(|it| Some((it, part, it.list(series, all, part, answers)?))),
        );
    }
    lists.sort_by_cached_key(|(_, part, list)| Reverse(list.likeness(part, answers)));
    let Some(((first, part, list), others)) = lists.split_first() else { return Vec::new() };
    let mut findings = Vec::from_iter(list.judge(part, answers));
    let rival = others.iter().find(|it| it.1.number() != part.number());
    if let Some((_, other, rival)) = rival.filter(|_| findings.iter().any(Finding::is_difference)) {
        let verdict = rival.judge(other, answers);
        let is_wrong_too = verdict.as_ref().is_some_and(Finding::is_difference)
            || !other.is_count() && rival.is_given(other, answers);
        let [best, next] = [list.likeness(part, answers).2, rival.likeness(other, answers).2];
        if is_wrong_too && (3 * best < ALIKE || 2 * best < 3 * next) {
            return match wanted {
                Some(wanted) if wanted == part.number() => findings,
                Some(_) => Vec::from_iter(verdict),
                None => vec![of_either_part(series, part)],
            };
        }
    }
    let is_clear = |it: &Finding| !matches!(it.outcome, Outcome::Unclear(_));
    for (layout, part, list) in others {
        let is_apart =
            matches!((first, layout), (Layout::Column(a), Layout::Column(b)) if a.abs_diff(*b) > 1);
        if is_apart
            && !findings.iter().any(|it| it.part == part.number() && is_clear(it))
            && let Some(finding) = list.judge(part, answers).filter(is_clear)
        {
            findings.retain(is_clear);
            findings.push(finding);
        }
    }
    findings
}

fn of_either_part(series: &Series, part: &Part) -> Finding {
    let line = series.lines().next().map_or(1, |it| it.0);
    let what = "is right for neither part, and may be meant for either";
    let hint = "choose the part, as with `--part 1`, or print the answer as `Part 1: 123`";
    Finding::unclear(part.number(), unclear("list", line, what, hint))
}

impl Layout {
    fn list(self, series: &Series, all: &[Series], part: &Part, answers: &Answers) -> Option<List> {
        let lines = series.lines().next()?.0..=series.lines().last()?.0;
        let mut list = if let Self::LastValue = self {
            let values = values(series, answers);
            if counts_its_lines(series) {
                return None;
            }
            let (lines_read, noun) = (counted(values.len(), "line"), part.item_noun());
            let reading =
                format!("Read {lines_read}, and took the last number of each for a {noun}.");
            List::new(
                values.into_iter().filter(|&it| it > 0).map(Claim::of_value).collect(),
                lines,
                reading,
            )
        } else {
            let (mut pairs, mut known) = (self.pairs(series), HashSet::new());
            let length = pairs.len();
            pairs.retain(|&pair| known.insert(pair));
            let is_item = |frame: &Frame, pair: &[i64; 2]| part.rank(frame.cell(*pair)).is_some();
            let frame = Frame::all(part)
                .min_by_key(|it| Reverse(pairs.iter().filter(|pair| is_item(it, pair)).count()))?;
            let claims = pairs.iter().map(|&pair| Claim::of_cell(frame.cell(pair))).collect();
            let reading =
                format!("Read a list of {}, as {}.", counted(length, "cell"), frame.name());
            // Cells may be sorted into two wordings, such as `3,4 True` and `3,5 False`.
            let is_rest = |theirs: Vec<[i64; 2]>| {
                !theirs.iter().any(|it| known.contains(it))
                    && theirs.iter().any(|it| is_item(&frame, it))
            };
            let mut list = List::new(claims, lines, reading);
            list.totals[0] = length as u64;
            list.is_split = pairs.iter().all(|it| is_item(&frame, it))
                && all.iter().map(|it| self.pairs(it)).any(is_rest);
            list
        };
        list.is_cut = series.is_cut;
        Some(list)
    }

    fn pairs(self, series: &Series) -> Vec<[i64; 2]> {
        let pair = |numbers: &[i64]| numbers.first_chunk().copied();
        match self {
            Self::Column(at) => series.records().filter_map(|it| pair(it.1.get(at..)?)).collect(),
            Self::Groups(size) => series
                .lines()
                .flat_map(|it| it.1.rchunks_exact(size).rev())
                .filter_map(pair)
                .collect(),
            Self::LastValue => Vec::new(),
        }
    }
}

/// The last number of each line, but for a total or an answer that follows bare values.
fn values(series: &Series, answers: &Answers) -> Vec<u64> {
    let mut values: Vec<u64> =
        series.lines().map(|(_, all)| all[all.len() - 1].max(0) as u64).collect();
    let sum = |values: &[u64]| values.iter().fold(0, |sum: u64, &it| sum.saturating_add(it));
    while series.columns() == 1
        && let [rest @ .., last] = &values[..]
        && rest.len() > 1
        && (*last == sum(rest) || answers.is_either(*last))
    {
        values.pop();
    }
    values
}

/// Whether it only numbers what is printed, as `Step 1:` does.
fn counts_its_lines(series: &Series) -> bool {
    let counts_from = |first| series.lines().zip(first..).all(|((_, all), count)| all == [count]);
    series.lines().nth(1).is_some() && (counts_from(0) || counts_from(1))
}
