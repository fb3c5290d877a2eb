//! What each turn of a search does: the position that it holds, and those that it makes from it.

use super::history::{History, Sighting, Span};
use super::learnt::Search;
use super::rules::{Move, PieceRules, Pieces};
use crate::follow::cells::Seen;
use crate::follow::recording::{PassRole, ValueKind};
use rustc_hash::FxHashMap;

/// How deep a position may lie within a value that is passed on.
const DEEPEST: usize = 3;
/// A value with more is not searched for a position.
pub(super) const MOST_FIELDS: usize = 12;

pub(super) struct Turn<'h> {
    pub(super) span: &'h Span,
    /// The event before which it has its position.
    pub(super) event: usize,
    pub(super) held: Pieces,
    pub(super) made: Vec<Made>,
}

pub(super) struct Made {
    pub(super) pieces: Pieces,
    /// None unless just one piece has moved.
    pub(super) step: Option<Move>,
    /// Each event that has it, with the numbers that go with it there.
    pub(super) sightings: Vec<(usize, Vec<i64>)>,
    /// The event that hands it to the queue, or to the search itself.
    pub(super) keeping: Option<usize>,
    /// The last event to pass it on in each way, from the least sure sign that it is kept.
    passings: [Option<usize>; PASSINGS],
}

/// Each of these is also all that come before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Passing {
    Stored,
    Handed,
    /// To a call that is a whole statement.
    Queued,
    /// The same in the search's own function, and not in a helper that lists its moves.
    QueuedHere,
}
const PASSINGS: usize = 4;

/// The positions in a value, each with the numbers around it.
type Cargo = Vec<(Pieces, Vec<i64>)>;

impl Turn<'_> {
    pub(super) fn kept(&self) -> impl Iterator<Item = &Made> {
        self.made.iter().filter(|it| it.keeping.is_some())
    }

    /// Whether all that it keeps is one move on. If not, the position in hand may not be their parent.
    pub(super) fn is_plain(&self) -> bool {
        self.kept().all(|it| it.step.is_some())
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = (Move, &Made)> {
        self.made.iter().filter_map(|it| Some((it.step?, it)))
    }
}

impl Made {
    pub(super) fn making(&self) -> usize {
        self.sightings[0].0
    }

    /// Those that go with it, each with its event.
    pub(super) fn numbers(&self) -> impl Iterator<Item = (usize, i64)> {
        self.sightings.iter().flat_map(|(event, numbers)| numbers.iter().map(|&it| (*event, it)))
    }
}

impl Search {
    pub(super) fn turns<'h>(
        &self,
        history: &'h History,
        rules: &dyn PieceRules,
        most: usize,
    ) -> Vec<Turn<'h>> {
        let (events, mut cargoes) = (&history.recording.events, FxHashMap::default());
        let turn = |span: &'h Span| {
            let event = span.event_at(self.at, history)?;
            let held = self.reading.read(&history.values_before(event, &self.position)?);
            let held = held.filter(|it| rules.is_sound(it))?;
            let mut turn = Turn { span, event, held, made: Vec::new() };
            // A queue's own code handles other positions, until it returns.
            let mut next = event;
            for Sighting { event, role, value } in history.sightings_in(span) {
                if event < next {
                    continue;
                }
                let cargo = cargoes.entry((value.index, role.is_some()));
                let cargo = cargo.or_insert_with(|| self.cargo(value, role.is_some()));
                let passing = match role {
                    None => Passing::Stored,
                    Some(PassRole::Kept) if events[event].call == events[turn.event].call => {
                        Passing::QueuedHere
                    }
                    Some(PassRole::Kept) => Passing::Queued,
                    Some(_) => Passing::Handed,
                };
                if turn.take(cargo, event, passing) && passing >= Passing::Queued {
                    let is_own = |&it: &usize| events[it].call == events[event].call;
                    next = (event + 1..events.len()).find(is_own).unwrap_or(events.len());
                }
            }
            Some(turn)
        };
        let mut turns: Vec<_> = history
            .spans
            .get(&self.site)
            .into_iter()
            .flatten()
            .filter_map(turn)
            .take(most)
            .collect();
        self.settle_keeping(&mut turns);
        turns
    }

    /// A position may be half made, or be turned down later. So it counts as kept only if it is
    /// passed on in the surest way in which this program passes on any.
    fn settle_keeping(&self, turns: &mut [Turn]) {
        let is_used = |&way: &usize| {
            turns.iter().flat_map(|it| &it.made).any(|it| it.passings[way].is_some())
        };
        // A search that calls itself has no queue.
        let ways = if self.is_recursive { Passing::Queued as usize } else { PASSINGS };
        let surest = (0..ways).rfind(is_used).unwrap_or(0);
        for made in turns.iter_mut().flat_map(|it| &mut it.made) {
            // A piece may have been lifted, and not yet put down.
            let is_half_made =
                made.step.is_none() && made.pieces.len() < self.reading.census.pieces;
            made.keeping = made.passings[surest].filter(|_| !is_half_made);
        }
    }

    /// The positions that lie least deep in a value. Those further in are their past.
    fn cargo(&self, value: Seen, is_passed: bool) -> Cargo {
        let mut level = vec![(value, Vec::new())];
        for depth in 0..=DEEPEST {
            let (mut cargo, mut deeper) = (Cargo::new(), Vec::new());
            for (value, mut numbers) in level {
                let fields: Vec<_> = value.items().filter(|_| value.len() <= MOST_FIELDS).collect();
                let found = self.positions_in(value, &fields);
                if self.position.len() > 1 || found.is_empty() {
                    numbers.extend(fields.iter().filter_map(|it| it.whole_number()));
                }
                cargo.extend(found.into_iter().map(|it| (it, numbers.clone())));
                if depth == 0 && is_passed || is_record(value) {
                    deeper.extend(fields.into_iter().map(|it| (it, numbers.clone())));
                }
            }
            if !cargo.is_empty() {
                return cargo;
            }
            level = deeper;
        }
        Cargo::new()
    }

    fn positions_in(&self, value: Seen, fields: &[Seen]) -> Vec<Pieces> {
        if self.position.len() == 1 {
            return self.reading.read(&[value]).into_iter().collect();
        }
        let halves = || {
            fields
                .iter()
                .filter(|it| it.is_collection() || it.kind() == ValueKind::Text)
                .enumerate()
        };
        let pairs =
            halves().flat_map(|a| halves().filter(move |b| a.0 != b.0).map(move |b| [*a.1, *b.1]));
        // Any value makes a pair with the half that has all the pieces but one.
        pairs.filter_map(|it| self.reading.read(&it)).max_by_key(Vec::len).into_iter().collect()
    }
}

impl Turn<'_> {
    /// Says whether any of it is new to this turn's position.
    fn take(&mut self, cargo: &Cargo, event: usize, passing: Passing) -> bool {
        let mut has_any = false;
        for (pieces, numbers) in cargo.iter().filter(|it| it.0 != self.held) {
            let index = self.made.iter().position(|it| it.pieces == *pieces).unwrap_or_else(|| {
                let (step, pieces) = (Move::between(&self.held, pieces), pieces.clone());
                self.made.push(Made {
                    pieces,
                    step,
                    sightings: Vec::new(),
                    keeping: None,
                    passings: [None; PASSINGS],
                });
                self.made.len() - 1
            });
            let made = &mut self.made[index];
            made.sightings.push((event, numbers.clone()));
            made.passings[..=passing as usize].fill(Some(event));
            has_any = true;
        }
        has_any
    }
}

/// Whether it is no list of things of one kind, such as a queue.
pub(super) fn is_record(value: Seen) -> bool {
    let mut shapes = value.items().map(|it| (it.kind(), it.len()));
    let first = shapes.next();
    value.kind() == ValueKind::Object || shapes.any(|it| Some(it) != first)
}
