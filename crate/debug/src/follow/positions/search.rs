//! Which loop or function is a program's search, and where each turn has its position.
//!
//! It is the outermost of those that most surely move on from a position that they hold.

use super::history::{History, Span};
use super::learnt::{Path, Search};
use super::reading::{Reading, SAMPLES};
use super::rules::{Move, PieceRules};
use super::turns::{MOST_FIELDS, Turn, is_record};
use crate::follow::cells::Seen;
use crate::follow::recording::{EventKind, ValueKind};
use std::collections::BTreeSet;

const FEWEST_TURNS: usize = 5;
/// How many turns a guess is tried on, and how many legal moves in them are no chance.
const TURNS_TRIED: usize = 40;
const MOVES_FOR_PROOF: usize = 8;
const FULL_MERIT: usize = 10;
const LEAST_MERIT: usize = 5;
/// How many of a turn's first statements may come before it has its position.
const MOST_STATEMENTS: usize = 8;
/// How deep a position may lie within a variable.
const DEEPEST: usize = 2;
const MOST_TALLIES: usize = 4;

impl Search {
    pub(super) fn find(history: &History, rules: &dyn PieceRules) -> Option<Self> {
        let mut sites: Vec<_> =
            history.spans.iter().filter(|it| it.1.len() >= FEWEST_TURNS).collect();
        sites.sort_by_key(|it| it.1[0].start);
        let mut best: Option<(usize, Self)> = None;
        for (&site, spans) in sites {
            // Such a loop is part of a function that calls itself, and that is the search.
            if spans.iter().any(|it| it.has_turns_within) && history.recording.loops.contains(&site)
            {
                continue;
            }
            for guess in Self::guesses(site, spans, history, rules) {
                let merit = guess.merit(history, rules).unwrap_or(0);
                if merit > best.as_ref().map_or(LEAST_MERIT - 1, |it| it.0) {
                    best = Some((merit, guess));
                }
            }
            if best.as_ref().is_some_and(|it| it.0 == FULL_MERIT) {
                break;
            }
        }
        best.map(|(_, search)| Self { cost: search.proven_cost(history, rules), ..search })
    }

    fn guesses(
        site: usize,
        spans: &[Span],
        history: &History,
        rules: &dyn PieceRules,
    ) -> Vec<Self> {
        let (mut guesses, mut met) = (Vec::new(), BTreeSet::new());
        let is_recursive = spans.iter().any(|it| it.has_turns_within);
        for at in first_statements(&spans[0], history) {
            let events = spans.iter().filter_map(|it| it.event_at(at, history));
            let events: Vec<_> = events.take(SAMPLES).collect();
            let parts = parts_before(events[0], history);
            let samples_of = |paths: &[Path]| -> Vec<_> {
                events.iter().filter_map(|&event| history.values_before(event, paths)).collect()
            };
            for position in holders(&parts, &samples_of, rules) {
                let samples = samples_of(&position);
                let indices: Vec<_> = samples.iter().flatten().map(|it| it.index).collect();
                if met.insert(indices)
                    && let Some(reading) = Reading::learn(&samples, rules)
                {
                    let tallies = tallies_among(&parts, &events, history);
                    guesses.push(Self {
                        site,
                        is_recursive,
                        at,
                        position,
                        tallies,
                        cost: None,
                        reading,
                    });
                }
            }
        }
        guesses
    }

    /// Of its turns that keep a position, how many in ten keep only moves from the one in hand, and
    /// mostly legal ones.
    fn merit(&self, history: &History, rules: &dyn PieceRules) -> Option<usize> {
        let turns = self.turns(history, rules, TURNS_TRIED);
        let moves = turns.iter().flat_map(|turn| turn.moves().map(|it| (&turn.held, it.0)));
        let legal = moves.filter(|it| rules.refusal(it.0, it.1).is_none()).count();
        let busy: Vec<_> = turns.iter().filter(|it| it.kept().next().is_some()).collect();
        // A position that is made beside the one in hand is one move from it too, but no legal one.
        let is_parent = |turn: &&&Turn| {
            let steps = turn.kept().filter_map(|it| it.step);
            let legal = steps.filter(|&it| rules.refusal(&turn.held, it).is_none());
            turn.is_plain() && 2 * legal.count() >= turn.kept().count()
        };
        let plain = busy.iter().filter(is_parent).count();
        (FULL_MERIT * plain).checked_div(busy.len()).filter(|_| legal >= MOVES_FOR_PROOF)
    }

    /// In nearly every turn, it is an earlier turn's with the price of the move between them.
    fn proven_cost(&self, history: &History, rules: &dyn PieceRules) -> Option<Path> {
        let turns = self.turns(history, rules, SAMPLES);
        let is_cost = |path: &&Path| {
            let number = |turn: &Turn| history.value_before(turn.event, path)?.whole_number();
            let follows = |turn: &Turn, earlier: &Turn| {
                let price = rules.cost(&earlier.held, Move::between(&earlier.held, &turn.held)?);
                Some(number(turn)?.checked_sub(number(earlier)?)? == price as i64)
            };
            let is_borne_out =
                |&at: &usize| turns[..at].iter().any(|it| follows(&turns[at], it) == Some(true));
            5 * (1..turns.len()).filter(is_borne_out).count() >= 3 * turns.len()
        };
        self.tallies.iter().find(is_cost).cloned()
    }

    /// As the program writes them.
    pub(super) fn names(&self) -> String {
        let key = |it: &String| match it.parse::<usize>() {
            Ok(_) => format!("[{it}]"),
            Err(_) => format!(".{it}"),
        };
        let name =
            |it: &Path| format!("`{}{}`", it[0], it[1..].iter().map(key).collect::<String>());
        self.position.iter().map(name).collect::<Vec<_>>().join(" and ")
    }
}

fn first_statements(span: &Span, history: &History) -> Vec<usize> {
    let events = &history.recording.events;
    let own = span.events().map(|it| events[it]).filter(|it| it.call == events[span.start].call);
    let mut met = BTreeSet::new();
    let sites = own.filter(|it| it.kind == EventKind::Step).map(|it| it.site);
    sites.filter(|&it| met.insert(it)).take(MOST_STATEMENTS).collect()
}

/// The variables in sight of an event, and then the values within them.
fn parts_before<'a>(event: usize, history: &History<'a>) -> Vec<(Path, Seen<'a>)> {
    let variables = history.variables_before(event);
    let mut parts: Vec<_> = variables.map(|(name, value)| (vec![name.into()], value)).collect();
    let mut next = 0;
    while let Some((path, value)) = parts.get(next).cloned() {
        if path.len() <= DEEPEST
            && value.len() <= MOST_FIELDS
            && value.kind() != ValueKind::Set
            && is_record(value)
        {
            let fields = value.keyed().filter(|it| !it.0.is_empty());
            parts.extend(fields.map(|(key, it)| ([&path[..], &[key]].concat(), it)));
        }
        next += 1;
    }
    parts
}

/// Each value that has every piece at the start. The pieces that leave it may go into one beside it.
fn holders<'a>(
    parts: &[(Path, Seen)],
    samples_of: &dyn Fn(&[Path]) -> Vec<Vec<Seen<'a>>>,
    rules: &dyn PieceRules,
) -> Vec<Vec<Path>> {
    let holder = |(path, own): &(Path, Seen)| {
        let parent = |it: &Path| it[..it.len() - 1].to_vec();
        let beside = parts.iter().filter(|(other, value)| {
            other != path
                && parent(other) == parent(path)
                && (value.is_collection() || value.kind() == ValueKind::Text)
        });
        let merit = |paths: &Vec<Path>| {
            let samples = samples_of(paths);
            // One for the pieces that are home stays empty through the first turns.
            let is_waiting = |it: &Vec<Seen>| {
                it.get(1).is_some_and(|it| {
                    it.kind() == own.kind() && it.is_collection() && it.len() == 0
                })
            };
            (Reading::count_whole(&samples, rules), samples.iter().all(is_waiting), !paths.len())
        };
        let pairs = beside.map(|it| vec![path.clone(), it.0.clone()]);
        pairs.chain([vec![path.clone()]]).max_by_key(merit)
    };
    parts.iter().filter(|it| Reading::may_fit(&[it.1], rules)).filter_map(holder).collect()
}

/// The numbers that are 0 in the first turn, and more in the others.
fn tallies_among(parts: &[(Path, Seen)], events: &[usize], history: &History) -> Vec<Path> {
    let grows = |path: &&Path| {
        let numbers =
            events.iter().filter_map(|&it| history.value_before(it, path)?.whole_number());
        2 * numbers.filter(|&it| it > 0).count() > events.len()
    };
    let zeroes = parts.iter().filter(|it| it.1.whole_number() == Some(0)).map(|it| &it.0);
    zeroes.filter(grows).take(MOST_TALLIES).cloned().collect()
}
