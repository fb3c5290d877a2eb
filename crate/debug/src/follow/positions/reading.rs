//! Learns to read a program's positions, from those that its search takes first.
//!
//! The first is the start, so its keys name the starting places, in one of four orders. The keys that
//! come later name the spare places. The true reading is the one in which most positions are a legal
//! move on from an earlier one.

use super::rules::{Move, PieceRules, Pieces};
use super::spelling::{Atom, Census, Key, Spelling};
use crate::follow::cells::Seen;
use gridyard_core::geometry::Point;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// How many positions a reading is learnt from, and how many legal moves among them are no chance.
pub(super) const SAMPLES: usize = 120;
const MOVES_FOR_PROOF: usize = 4;

/// Sorted by key.
type Places = Vec<(Key, Point)>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Reading {
    spelling: Spelling,
    pub(super) census: Census,
    /// The program's name for each kind, with our sign.
    kinds: Vec<(Atom, u8)>,
    places: Places,
}

impl Reading {
    /// A position may be kept in one value or in two.
    pub(super) fn learn(samples: &[Vec<Seen>], rules: &dyn PieceRules) -> Option<Self> {
        let (start, mut best) = (rules.start(), None);
        for unplaced in Self::unplaced(samples.first()?, rules) {
            let keyed = samples.iter().map(|it| unplaced.keyed(it));
            let keyed: Vec<_> = keyed.filter(|it| it.len() == start.len()).collect();
            for places in placings(&keyed, rules) {
                let reading = Self { places, ..unplaced.clone() };
                let positions: Vec<_> = keyed.iter().filter_map(|it| reading.placed(it)).collect();
                let alike = positions[0].iter().filter(|it| start.contains(it)).count();
                let merit = (legal_moves_among(&positions, rules), alike);
                if merit.0 >= MOVES_FOR_PROOF && best.as_ref().is_none_or(|(it, _)| merit > *it) {
                    best = Some((merit, reading));
                }
            }
        }
        best.map(|it| it.1)
    }

    /// How many different whole positions these are, in some spelling that fits the first.
    pub(super) fn count_whole(samples: &[Vec<Seen>], rules: &dyn PieceRules) -> usize {
        let count = |reading: Self| {
            let keyed = samples.iter().map(|it| reading.keyed(it));
            keyed.filter(|it| it.len() == reading.census.pieces).collect::<BTreeSet<_>>().len()
        };
        samples.first().and_then(|it| Self::unplaced(it, rules).map(count).max()).unwrap_or(0)
    }

    /// Whether these values may hold every piece.
    pub(super) fn may_fit(values: &[Seen], rules: &dyn PieceRules) -> bool {
        Self::unplaced(values, rules).next().is_some()
    }

    /// One piece may be missing, since a wrong move may have replaced it.
    pub(super) fn read(&self, values: &[Seen]) -> Option<Pieces> {
        let keyed = self.keyed(values);
        let counts = self.census.pieces - 1..=self.census.pieces;
        counts.contains(&keyed.len()).then(|| self.placed(&keyed))?
    }

    /// Each spelling in which these values have every piece, and each in a place of its own.
    fn unplaced(values: &[Seen], rules: &dyn PieceRules) -> impl Iterator<Item = Self> {
        let signs = rules.signs();
        let census = Census { pieces: rules.start().len(), kinds: signs.len() };
        Spelling::all_for(values, census).into_iter().filter_map(move |spelling| {
            let mut counts = BTreeMap::<Atom, usize>::new();
            spelling.read(values, census, &mut |_, it| *counts.entry(it).or_default() += 1);
            counts.retain(|_, count| *count * census.kinds == census.pieces);
            // In every naming of the kinds, their order is that of our signs.
            let is_name = |it: &Atom| matches!(it, Atom::Word(it) if it[0].is_ascii_alphabetic());
            let (names, others): (Vec<_>, Vec<_>) = counts.into_keys().partition(is_name);
            let tokens = if names.len() >= census.kinds { names } else { others };
            let kinds = tokens.into_iter().zip(signs.iter().copied()).collect();
            let reading = Self { spelling, census, kinds, places: Vec::new() };
            let keys: BTreeSet<_> = reading.keyed(values).into_iter().map(|it| it.0).collect();
            (keys.len() == census.pieces).then_some(reading)
        })
    }

    fn keyed(&self, values: &[Seen]) -> Vec<(Key, u8)> {
        let mut pieces = Vec::new();
        self.spelling.read(values, self.census, &mut |key, token| {
            let kind = self.kinds.iter().find(|it| it.0 == token);
            pieces.extend(kind.map(|it| (key.to_vec(), it.1)));
        });
        pieces
    }

    fn placed(&self, keyed: &[(Key, u8)]) -> Option<Pieces> {
        let piece = |(key, sign): &(Key, u8)| {
            let at = self.places.binary_search_by(|it| it.0.cmp(key)).ok()?;
            Some((self.places[at].1, *sign))
        };
        let mut pieces = keyed.iter().map(piece).collect::<Option<Pieces>>()?;
        pieces.sort_unstable();
        Some(pieces)
    }
}

/// The ways in which the keys of these positions may name the places.
fn placings(keyed: &[Vec<(Key, u8)>], rules: &dyn PieceRules) -> Vec<Places> {
    let first: BTreeSet<_> = keyed[0].iter().map(|it| &it.0).collect();
    let later = keyed.iter().flatten().map(|it| &it.0).filter(|it| !first.contains(it));
    let later: Vec<_> = later.collect::<BTreeSet<_>>().into_iter().collect();
    let lines: Vec<_> = rules.spare_places().iter().flat_map(|it| along(it, &later)).collect();
    let mut cells: Vec<_> = rules.start().iter().map(|it| it.0).collect();
    let mut all = Vec::new();
    for (is_by_column, down) in [(true, 1), (true, -1), (false, 1), (false, -1)] {
        cells
            .sort_by_key(|it| if is_by_column { (it.x, down * it.y) } else { (down * it.y, it.x) });
        for line in &lines {
            let block = first.iter().map(|&it| it.clone()).zip(cells.iter().copied());
            let places: BTreeMap<_, _> = line.iter().cloned().chain(block).collect();
            all.push(places.into_iter().collect());
        }
    }
    all
}

/// The ways in which sorted keys may lie along a line of places: one to each, or by a number of theirs.
fn along(line: &[Point], keys: &[&Key]) -> Vec<Places> {
    let mut all: Vec<Places> = Vec::new();
    if keys.len() == line.len() {
        all.push(keys.iter().map(|&it| it.clone()).zip(line.iter().copied()).collect());
    }
    let (Some(&first), Some(&last)) = (keys.first(), keys.last()) else { return all };
    let Some(at) = first.iter().zip(last).position(|it| it.0 != it.1) else { return all };
    let (&Atom::Number(least), &Atom::Number(most)) = (&first[at], &last[at]) else { return all };
    // Numbers that start at 0 are the likeliest, and the first of equal readings is taken.
    let mut origins: Vec<_> = (most + 1 - line.len() as i64..=least).rev().collect();
    origins.sort_by_key(|&it| it != 0);
    let key = |number| [&first[..at], &[Atom::Number(number)], &first[at + 1..]].concat();
    all.extend(origins.iter().map(|&it| (it..).map(key).zip(line.iter().copied()).collect()));
    all
}

fn legal_moves_among(positions: &[Pieces], rules: &dyn PieceRules) -> usize {
    let mut sound: Vec<&Pieces> = Vec::new();
    let mut count = 0;
    for after in positions.iter().filter(|it| rules.is_sound(it)) {
        let is_before = |before: &&Pieces| {
            Move::between(before, after).is_some_and(|it| rules.refusal(before, it).is_none())
        };
        if !sound.contains(&after) {
            count += usize::from(sound.iter().rev().any(is_before));
            sound.push(after);
        }
    }
    count
}
