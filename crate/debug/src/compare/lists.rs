//! Judges a list of cells or of values as a part's items, in any order.
//!
//! Programs list other things too, such as the cells that they try. So a list is blamed only if
//! it is nearly the items, or if the program gives its count or its sum as the answer.

use super::answers::Answers;
use super::figures::MOST_COLUMNS;
use super::finding::{Finding, unclear};
use super::frames::Frame;
use super::part::Part;
use super::read::series::Series;
use super::wording;
use crate::matching::{Claim, Tally};
use gridyard_core::words::{counted, grouped};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// Fewer agree by chance.
const EVIDENCE: usize = 3;

pub(super) struct List {
    /// No cell occurs twice.
    claims: Vec<Claim>,
    /// What the program would give as the answer: with its repeats, and without.
    totals: [u64; 2],
    lines: RangeInclusive<usize>,
    reading: String,
    is_cut: bool,
    /// Whether lines with another wording have items that it lacks.
    is_split: bool,
}

/// Where a line has its pairs: in two columns, or at the start of every so many numbers.
#[derive(Clone, Copy)]
enum Layout {
    Column(usize),
    Groups(usize),
}

pub(super) fn in_series(
    series: &Series,
    all: &[Series],
    parts: &[&Part],
    answers: &Answers,
) -> Option<Finding> {
    let lines = series.lines().next()?.0..=series.lines().last()?.0;
    let columns = Some(series.columns()).filter(|&it| it <= MOST_COLUMNS).unwrap_or(0);
    let layouts =
        (0..columns.saturating_sub(1)).map(Layout::Column).chain((2..=4).map(Layout::Groups));
    let counts = || parts.iter().copied().filter(|part| part.is_count());
    let mut lists = Vec::new();
    for layout in layouts.filter(|_| counts().next().is_some()) {
        let (pairs, length) = layout.pairs(series);
        let own: HashSet<&[i64; 2]> = pairs.iter().collect();
        for part in counts() {
            let hits = |frame: &Frame| {
                pairs.iter().filter(|&&it| part.rank(frame.cell(it)).is_some()).count()
            };
            let frame = Frame::all(part).collect::<Vec<_>>().into_iter().rev().max_by_key(hits)?;
            let claims = pairs.iter().map(|&pair| Claim::of_cell(frame.cell(pair))).collect();
            let reading =
                format!("Read a list of {}, as {}.", counted(length, "cell"), frame.name());
            let mut list = List::new(claims, lines.clone(), reading);
            list.totals[0] = length as u64;
            // Cells may be sorted into two wordings, such as `3,4 True` and `3,5 False`.
            let is_rest = |other: &Series| {
                let theirs = layout.pairs(other).0;
                theirs.iter().any(|&it| part.rank(frame.cell(it)).is_some())
                    && !theirs.iter().any(|it| own.contains(it))
            };
            let may_lack = hits(&frame) >= EVIDENCE && hits(&frame) < part.items().len();
            list.is_split = may_lack && all.iter().any(is_rest);
            lists.push((part, list));
        }
    }
    for &part in parts.iter().filter(|part| !part.is_count()) {
        let mut values: Vec<u64> =
            series.lines().map(|(_, all)| all[all.len() - 1].max(0) as u64).collect();
        let is_total = |rest: &[u64], last: u64| {
            last == rest.iter().fold(0, |sum: u64, &it| sum.saturating_add(it))
                || answers.is_either(last)
        };
        while series.columns() == 1
            && let [rest @ .., last] = &values[..]
            && rest.len() > 1
            && is_total(rest, *last)
        {
            values.pop();
        }
        let reading = format!(
            "Read {}, and took the last number of each for a {}.",
            counted(values.len(), "line"),
            part.item_noun()
        );
        lists.push((
            part,
            List::new(
                values.into_iter().filter(|&it| it > 0).map(Claim::of_value).collect(),
                lines.clone(),
                reading,
            ),
        ));
    }
    let (part, mut list) = likeliest(lists.into_iter(), answers)?;
    list.is_cut = series.is_cut;
    list.judge(part, answers)
}

impl Layout {
    /// Each pair once, in order, and how many there were.
    fn pairs(self, series: &Series) -> (Vec<[i64; 2]>, usize) {
        let mut pairs: Vec<[i64; 2]> = match self {
            Self::Column(at) => series
                .records()
                .filter_map(|(_, all)| all.get(at..)?.first_chunk().copied())
                .collect(),
            Self::Groups(size) => {
                let groups = series.lines().flat_map(|(_, all)| all.rchunks_exact(size).rev());
                groups.map(|group| [group[0], group[1]]).collect()
            }
        };
        let (length, mut known) = (pairs.len(), HashSet::new());
        pairs.retain(|&pair| known.insert(pair));
        (pairs, length)
    }
}

/// The first of those that are most like their part's items.
pub(super) fn likeliest<'a>(
    lists: impl DoubleEndedIterator<Item = (&'a Part, List)>,
    answers: &Answers,
) -> Option<(&'a Part, List)> {
    lists.rev().max_by_key(|(part, list)| {
        let (shared, claimed, right) = list.overlap(part);
        let is_given =
            shared > 0 && 2 * shared >= claimed.min(right) && list.is_given(part, answers);
        let is_related = shared >= EVIDENCE.min(right.max(1)) && 2 * shared >= claimed;
        (is_given, is_related, (1 << 16) * shared as u64 / (claimed + right - shared).max(1) as u64)
    })
}

impl List {
    pub(super) fn new(
        mut claims: Vec<Claim>,
        lines: RangeInclusive<usize>,
        reading: String,
    ) -> Self {
        let total = |claims: &[Claim]| {
            claims.iter().fold(0, |sum: u64, it| sum.saturating_add(it.value.unwrap_or(1)))
        };
        let (with_repeats, mut known) = (total(&claims), HashSet::new());
        claims.retain(|claim| claim.cell.is_none_or(|cell| known.insert(cell)));
        Self {
            totals: [with_repeats, total(&claims)],
            claims,
            lines,
            reading,
            is_cut: false,
            is_split: false,
        }
    }

    /// How many cells or different values it shares with the items, and how many each has.
    fn overlap(&self, part: &Part) -> (usize, usize, usize) {
        if part.is_count() {
            let shared = self.claims.iter().filter_map(|claim| part.rank(claim.cell?)).count();
            return (shared, self.claims.len(), part.items().len());
        }
        let claimed: HashSet<u64> = self.claims.iter().filter_map(|claim| claim.value).collect();
        let right: HashSet<u64> = part.items().iter().map(|item| item.value).collect();
        (claimed.intersection(&right).count(), claimed.len(), right.len())
    }

    /// Whether the program gives its total as the answer, and that is wrong.
    fn is_given(&self, part: &Part, answers: &Answers) -> bool {
        let answer = answers.wrong_one(part.number(), *self.lines.end());
        answer.is_some_and(|answer| self.totals.iter().any(|&total| answer.is(total)))
    }

    /// Gives nothing for a list of other things.
    pub(super) fn judge(mut self, part: &Part, answers: &Answers) -> Option<Finding> {
        let (items, (shared, claimed, right)) = (part.items(), self.overlap(part));
        let is_given = self.claims.len() > 1
            && (!part.is_count() || 2 * shared >= claimed.min(right))
            && self.is_given(part, answers);
        let is_off_map = |claim: &Claim| claim.cell.is_some_and(|it| !part.run.bounds.contains(it));
        if part.is_trail
            && part.has_map()
            && !is_given
            && self.claims.iter().filter(|it| is_off_map(it)).count() == 1
        {
            self.claims.retain(|claim| !is_off_map(claim));
        }
        let tally = Tally::of(items, self.claims.iter().copied());
        let Tally { matched, ref missing, .. } = tally;
        let (extra, repeats) =
            (tally.extra.len() + tally.twice.len(), (self.totals[0] - self.totals[1]) as usize);
        if repeats > 0 {
            self.reading +=
                &format!(" It has {}, which must not be counted.", counted(repeats, "repeat"));
        }
        let agrees =
            |reading| Some(wording::right_items(part, reading, matched, *self.lines.end()));
        if matched > 0 && tally.faults() == 0 && !is_given {
            return agrees(self.reading);
        } else if shared == 0
            || !is_given
                && (matched < EVIDENCE
                    || 2 * shared < if part.is_count() { claimed } else { claimed.max(right) })
        {
            return None;
        }
        // Correct programs leave out a trail's first cell or its last.
        let lacks = missing
            .iter()
            .filter(|&&it| !part.is_trail || it != 0 && it + 1 != items.len())
            .count();
        let is_prefix = missing.iter().all(|&it| it >= matched || it == 0 && part.is_trail);
        let noun = wording::plural(part.item_noun());
        let share = format!("has only {} of the {} {noun}", grouped(matched), grouped(items.len()));
        let doubt = match () {
            _ if self.is_cut => Some("is too long to read".into()),
            _ if is_given => None,
            _ if extra == 0 && (is_prefix || lacks == 0) => return agrees(self.reading),
            _ if extra == 0 && (self.is_split || 10 * lacks > items.len().max(10)) => Some(share),
            _ if lacks == 0 && (part.is_trail || 2 * extra > matched) => {
                Some(format!("has all the {noun}, but others too, which may be only tried"))
            }
            _ if 3 * matched < 2 * items.len().max(self.claims.len())
                && self.claims.len() != items.len() =>
            {
                Some(share)
            }
            _ => None,
        };
        Some(match doubt {
            Some(doubt) => {
                let hint = format!(
                    "print the {noun} alone, one to a line, and then the answer as `Part {}: 123`",
                    part.number()
                );
                Finding::unclear(part.number(), unclear("list", *self.lines.start(), &doubt, &hint))
            }
            None => wording::wrong_list(part, self.reading, &self.claims, &tally, repeats),
        })
    }
}
