//! Judges a list of cells or of values as a part's items, in any order.
//!
//! Programs list other things too, such as the cells that they try. So a list is blamed only if
//! it is nearly the items, or if the program gives its count or its sum as the answer.

use super::answers::Answers;
use super::finding::{Finding, unclear};
use super::part::Part;
use super::wording;
use crate::matching::{Claim, Tally};
use gridyard_core::words::{counted, grouped};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// Fewer agree by chance.
pub(super) const EVIDENCE: usize = 3;
/// The likeness of a list that is just the items.
pub(super) const ALIKE: u64 = 1 << 16;

pub(super) struct List {
    /// No cell occurs twice.
    claims: Vec<Claim>,
    /// What the program would give as the answer: with its repeats, and without.
    pub(super) totals: [u64; 2],
    lines: RangeInclusive<usize>,
    reading: String,
    pub(super) is_cut: bool,
    /// Whether lines with another wording have items that it lacks.
    pub(super) is_split: bool,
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

    /// Greater for the list that is likelier to be meant as this part's items.
    pub(super) fn likeness(&self, part: &Part, answers: &Answers) -> (bool, bool, u64) {
        let (shared, claimed, right) = self.overlap(part);
        let is_given = shared > 0
            && (!part.is_count() || 2 * shared >= claimed.min(right))
            && self.is_given(part, answers);
        let is_related = shared >= EVIDENCE.min(right.max(1)) && 2 * shared >= claimed;
        (is_given, is_related, ALIKE * shared as u64 / (claimed + right - shared).max(1) as u64)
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
    pub(super) fn is_given(&self, part: &Part, answers: &Answers) -> bool {
        let answer = answers.wrong_one(part.number(), *self.lines.end());
        answer.is_some_and(|answer| self.totals.iter().any(|&total| answer.is(total)))
    }

    /// Gives nothing for a list of other things.
    pub(super) fn judge(&self, part: &Part, answers: &Answers) -> Option<Finding> {
        let (items, (shared, claimed, right)) = (part.items(), self.overlap(part));
        let is_given = self.claims.len() > 1
            && (!part.is_count() || 2 * shared >= claimed.min(right))
            && self.is_given(part, answers);
        let is_off_map = |claim: &Claim| claim.cell.is_some_and(|it| !part.run.bounds.contains(it));
        // A trail may end with the first cell off the map.
        let exits = self.claims.iter().filter(|it| is_off_map(it)).count();
        let has_exit = exits == 1 && part.is_trail && part.has_map() && !is_given;
        let claims: Vec<Claim> =
            self.claims.iter().copied().filter(|it| !has_exit || !is_off_map(it)).collect();
        let (tally, mut reading) = (Tally::of(items, claims.iter().copied()), self.reading.clone());
        let Tally { matched, ref missing, .. } = tally;
        let (extra, repeats) =
            (tally.extra.len() + tally.twice.len(), (self.totals[0] - self.totals[1]) as usize);
        if repeats > 0 {
            reading +=
                &format!(" It has {}, which must not be counted.", counted(repeats, "repeat"));
        }
        let agrees =
            |reading| Some(wording::right_items(part, reading, matched, *self.lines.end()));
        if matched > 0 && tally.faults() == 0 && !is_given {
            return agrees(reading);
        } else if shared == 0 && !(is_given && self.claims.len() == items.len())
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
            _ if extra == 0 && (is_prefix || lacks == 0) => return agrees(reading),
            // It may be work in progress, or one best route of several.
            _ if extra == 0 && part.is_count() && !part.run.prescribes_steps => Some(share),
            _ if repeats > 0 && part.figure_count() > 1 => {
                Some("repeats cells, so it may skip steps or follow other things that move".into())
            }
            _ if extra == 0 && (self.is_split || 10 * lacks > items.len().max(10)) => Some(share),
            _ if lacks == 0 && (part.is_trail || 2 * extra > matched) => {
                Some(format!("has all the {noun}, but others too, which may be only tried"))
            }
            _ if 3 * matched < 2 * items.len().max(claims.len()) && claims.len() != items.len() => {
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
            None => wording::wrong_list(part, reading, &claims, &tally, repeats),
        })
    }
}
