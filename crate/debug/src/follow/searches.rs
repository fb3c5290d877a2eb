//! Which loop is a program's search, and which variables have the cell and its cost in each turn.
//!
//! The true pairing comes to the end of the route at the cost that the program prints, and has the
//! least cost of many cells on the way.

use super::cells::Reading;
use super::hands::Hand;
use super::loops::{Route, Turn};
use super::placements::placements;
use super::recording::EventKind;
use super::run::{Run, holders_in};
use super::variables::Holder;
use crate::matching::agreement;
use gridyard_core::geometry::Point;
use gridyard_core::items::Costs;
use std::collections::BTreeSet;

/// This many cells at their least cost are no chance, and nor are this many answers.
const CELLS_FOR_PROOF: usize = 12;
const ANSWERS_FOR_PROOF: usize = 3;

/// A turn of the search.
#[derive(Clone)]
pub(super) struct Visit {
    pub(super) turn: Turn,
    /// The event that set its cost.
    pub(super) event: usize,
    pub(super) cell: Point,
    pub(super) cost: u64,
}

/// The search of the failing run.
pub(super) struct Search<'a> {
    pub(super) hand: Hand<'a>,
    pub(super) cost: Holder<'a>,
    pub(super) visits: Vec<Visit>,
    /// Whether a turn of a best route that is not among its visits is one that it missed.
    pub(super) shows_omissions: bool,
}

/// A turn that sets the cost, with the event that does so and the cost.
type Priced = (Turn, usize, u64);

/// What one pairing shows in one run.
#[derive(Default)]
struct Showing {
    visits: Vec<Visit>,
    has_answer: bool,
    at_least_cost: usize,
    is_too_cheap: bool,
    has_route: bool,
    has_gaps: bool,
}

impl<'a> Search<'a> {
    /// The first run is the failing one.
    pub(super) fn find(runs: &[&Run<'a>]) -> Option<Self> {
        let (run, answer) = (runs[0], runs[0].observed.answer()?);
        let (end, _) = *run.right.costs.as_ref()?.route.last()?;
        let mut singles = holders_in(&runs[..1]);
        singles.retain(|it| it.reading == Reading::Itself);
        let hands = placements().into_iter().flat_map(|placement| {
            singles.iter().map(move |it| Hand { holder: it.clone(), placement })
        });
        let hands = hands.filter(|Hand { holder, placement }| {
            let projection = run.projection(*placement);
            projection.is_some_and(|it| run.variables.has_held(holder)(it.indices(end)))
        });
        let (hands, mut guesses): (Vec<_>, _) = (hands.collect(), Vec::new());
        let printed = (i32::try_from(answer).ok()?, None);
        for cost in singles.iter().filter(|it| run.variables.has_held(it)(printed)) {
            let settings: Vec<_> = runs.iter().map(|run| settings(cost, run)).collect();
            for route in run.loops.keys() {
                let priced = |at: usize| priced(cost, &settings[at], route, runs[at]);
                if !priced(0).iter().any(|it| it.2 == answer) {
                    continue;
                }
                let priced: Vec<_> = (0..runs.len()).map(priced).collect();
                guesses.extend(hands.iter().filter_map(|it| Self::guess(it, cost, &priced, runs)));
            }
        }
        guesses.into_iter().min_by_key(|it| std::cmp::Reverse(it.0)).map(|it| it.1)
    }

    /// With its merit.
    fn guess(
        hand: &Hand<'a>,
        cost: &Holder<'a>,
        priced: &[Vec<Priced>],
        runs: &[&Run<'a>],
    ) -> Option<([usize; 3], Self)> {
        let failing = Some(Showing::best(hand, &priced[0], runs[0])).filter(|it| it.has_answer)?;
        let others = runs.iter().zip(priced).skip(1).map(|(run, it)| Showing::best(hand, it, run));
        let mut all: Vec<_> = [failing].into_iter().chain(others).collect();
        let rights = || all.iter().zip(runs).filter(|it| it.1.observed.is_right).map(|it| it.0);
        let total = |count: fn(&Showing) -> usize| all.iter().map(count).sum::<usize>();
        let (answers, cells) = (total(|it| it.has_answer.into()), total(|it| it.at_least_cost));
        let is_borne_out = answers >= ANSWERS_FOR_PROOF || cells >= CELLS_FOR_PROOF;
        if !is_borne_out || rights().any(|it| it.is_too_cheap) {
            return None;
        }
        // A search may go from junction to junction, and never stop where a route only turns.
        let stops_at_turns = all.iter().any(|it| it.has_route) || rights().all(|it| it.has_gaps);
        // Cells that are only looked at are more than those that are taken, and may be barred.
        let merit = [answers, cells, !total(|it| it.visits.len())];
        let Showing { visits, has_gaps, .. } = all.swap_remove(0);
        let shows_omissions = stops_at_turns && !has_gaps;
        Some((merit, Self { hand: hand.clone(), cost: cost.clone(), visits, shows_omissions }))
    }
}

pub(super) fn cells_and_costs(visits: &[Visit]) -> Vec<(Point, u64)> {
    visits.iter().map(|it| (it.cell, it.cost)).collect()
}

/// The events of every line that ever changes a number. One may set it to what it was.
fn settings<'a>(number: &Holder<'a>, run: &Run<'a>) -> Vec<usize> {
    let events = &run.recording().events;
    let changes = run.variables.changes(number);
    let sites: BTreeSet<_> =
        changes.iter().filter(|it| it.is_added).map(|it| events[it.event].site).collect();
    let is_setting = |&at: &usize| events[at].kind != EventKind::Close;
    (0..events.len()).filter(|&at| sites.contains(&events[at].site)).filter(is_setting).collect()
}

/// A turn that sets no cost has only the last one's.
fn priced<'a>(cost: &Holder<'a>, settings: &[usize], route: &Route, run: &Run<'a>) -> Vec<Priced> {
    let with_cost = |turn: &Turn| {
        let event = settings[..settings.partition_point(|&it| it < turn.end)].last()?;
        let (number, _) = run.variables.latest(cost, turn.end - 1)?;
        Some((turn.clone(), *event, u64::try_from(number).ok()?)).filter(|_| turn.contains(event))
    };
    run.turns(route).filter_map(with_cost).collect()
}

impl Showing {
    /// Another call of the same search may be for the other part, or for an example.
    fn best<'a>(hand: &Hand<'a>, priced: &[Priced], run: &Run<'a>) -> Self {
        let Some(costs) = &run.right.costs else { return Self::default() };
        let call = |it: &Priced| run.recording().events[it.0.start].call;
        let calls = priced.chunk_by(|a, b| call(a) == call(b));
        let showings = calls.map(|it| Self::of(hand, it, costs, run));
        showings.max_by_key(|it| (it.has_answer, it.at_least_cost)).unwrap_or_default()
    }

    fn of<'a>(hand: &Hand<'a>, priced: &[Priced], costs: &Costs, run: &Run<'a>) -> Self {
        let visit = |(turn, event, cost): &Priced| {
            let (_, cell) = hand.taken(turn.end - 1, run)?;
            Some(Visit { turn: turn.clone(), event: *event, cell, cost: *cost })
        };
        // A wall may be given a cost before it is seen to be one.
        let is_open = |it: &Visit| costs.least.contains_key(&it.cell);
        let visits: Vec<_> = priced.iter().filter_map(visit).filter(is_open).collect();
        let (pairs, recording) = (cells_and_costs(&visits), run.recording());
        let (end, best) = costs.route[costs.route.len() - 1];
        let is_skipped = |pair: &[Priced]| {
            let mut between = recording.within(pair[0].0.end..pair[1].0.start);
            between.any(|it| recording.is_unrecorded(it))
        };
        Self {
            has_answer: run.observed.answer().is_some_and(|it| pairs.contains(&(end, it))),
            at_least_cost: agreement(costs, &pairs).0,
            is_too_cheap: visits.iter().any(|it| it.cost < costs.least[&it.cell].min(best)),
            has_route: costs.route.iter().all(|it| pairs.contains(it)),
            has_gaps: priced.windows(2).any(is_skipped)
                || !recording.has_loop_ended(priced[priced.len() - 1].0.end),
            visits,
        }
    }
}
