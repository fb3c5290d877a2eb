//! The line that gives a search a cost that no route has, or that turns a best route down.

use super::answer_trail::Trail;
use super::cells::{Reading, Seen};
use super::hands::Hand;
use super::location::{Culprit, ItemBlame, Lead, ProgramFault, WhatIsWrong, place};
use super::loops::Turn;
use super::pictures::pictures;
use super::recording::{Recording, ValueKind};
use super::run::Run;
use super::searches::{Search, Visit, cells_and_costs};
use super::variables::{Holder, name_of};
use crate::matching::CostFault;
use gridyard_core::geometry::Point;
use gridyard_core::items::Costs;
use gridyard_core::words::grouped;

/// What is to be said of a search.
struct Charge {
    cell: Point,
    message: String,
    /// None where the leads are all that is known.
    culprit: Option<(ItemBlame, usize)>,
    leads: Vec<Lead>,
    /// The event whose turn shows it best.
    shown: usize,
}

/// The first run is the failing one.
pub(super) fn judge_costs(runs: &[&Run]) -> Option<ProgramFault> {
    let (run, recording, search) = (runs[0], runs[0].recording(), Search::find(runs)?);
    let (costs, answer, visits) =
        (run.right.costs.as_ref()?, run.observed.answer()?, &search.visits);
    let Charge { cell, message, culprit, leads, shown } =
        match CostFault::find(costs, &cells_and_costs(visits), answer) {
            Some(fault @ CostFault::TooCheap { visit, .. }) => {
                mispriced(&visits[visit], fault.message(), visits, recording)
            }
            Some(_) if !search.shows_omissions => return None,
            Some(fault) => left_route(fault, &search, costs, run)?,
            None => ended_wrongly(answer, visits, costs, runs)?,
        };
    let turn = visits.iter().map(|it| &it.turn).find(|it| it.contains(&shown));
    let event = culprit.map(|it| it.1);
    let names: Vec<_> = search.hand.holder.names().map(|it| format!("`{it}`")).collect();
    Some(ProgramFault {
        what: WhatIsWrong::Item {
            cell: Some(cell),
            message,
            blame: culprit.map_or(ItemBlame::Drops, |it| it.0),
            counter: format!("`{}`", name_of(&search.cost.path)),
            hand: names.join(" and "),
        },
        step: run.right.length,
        caption: String::new(),
        pictures: pictures(run.right, run.right.length, [cell].into()),
        culprit: event.map(|it| Culprit::new(recording, it, Some(cell))),
        leads,
        stops: turn.map_or_else(Vec::new, |it| recording.stops(it.clone(), event, |_| false)),
        walks: None,
    })
}

fn mispriced(visit: &Visit, message: String, visits: &[Visit], recording: &Recording) -> Charge {
    let made = origin(visit, recording);
    // The sum may be made a line or two before it is queued.
    let turn = visits.iter().find(|it| it.turn.contains(&made));
    let since = turn.map_or(made, |it| it.event + 1)..made;
    let sum = recording.changes.iter().rfind(|&&(event, _, value)| {
        since.contains(&event) && recording.value(value).whole_number() == Some(visit.cost as i64)
    });
    let does = format!("works out {}", grouped(visit.cost));
    let leads = sum.map(|it| Lead::hint(recording, it.0, does)).into_iter().collect();
    Charge {
        cell: visit.cell,
        message,
        culprit: Some((ItemBlame::Prices, made)),
        leads,
        shown: made,
    }
}

/// Every cost is possible on the way to somewhere, and yet the answer is not the least.
fn ended_wrongly(answer: u64, visits: &[Visit], costs: &Costs, runs: &[&Run]) -> Option<Charge> {
    let (recording, &(cell, best)) = (runs[0].recording(), costs.route.last()?);
    let visit = visits.iter().find(|it| (it.cell, it.cost) == (cell, answer.min(best)))?;
    // A search may run to its end, and its answer be picked from among its costs afterwards.
    let last = &visits.last()?.turn;
    let trail = Trail::of(runs[0]).map(|it| it.events).unwrap_or_default();
    let is_collected = trail.iter().any(|&it| recording.adds(it));
    let is_returned = !is_collected && trail.iter().any(|it| last.contains(it));
    let picks: Vec<_> =
        trail.into_iter().rev().filter(|&it| it >= last.end && !is_returned).collect();
    let branch = picks.iter().find_map(|&it| recording.last_branch(it - 1..it));
    let picking = branch.or(picks.first().copied());
    let leads = match picking {
        Some(event) => {
            vec![Lead::hint(
                recording,
                event,
                "picks its answer from among the costs that it found",
            )]
        }
        None => {
            let branch = recording.last_branch(visit.turn.clone())?;
            vec![Lead::hint(recording, branch, "is the last branch taken there")]
        }
    };
    let (place, answer_text, best_text) = (place(cell), grouped(answer), grouped(best));
    let message = match answer < best {
        true => format!(
            "It ends at {place} for {answer_text}, but no route may end there for under {best_text}."
        ),
        false => format!(
            "It reaches {place} for {best_text}, which is right, and yet answers {answer_text}."
        ),
    };
    Some(Charge { cell, message, culprit: None, leads, shown: visit.event })
}

/// Looks at the last cell of a best route that the search has at the right cost.
fn left_route<'a>(
    fault: CostFault,
    search: &Search<'a>,
    costs: &Costs,
    run: &Run<'a>,
) -> Option<Charge> {
    let (recording, visits, cell) = (run.recording(), &search.visits, fault.cell());
    let length = 1 + costs.path.iter().position(|it| it.0 == cell)?;
    let way = [&[(run.right.mover(0)?.0, 0)], &costs.path[..length]].concat();
    let at = |step: usize| {
        let step = way[step];
        visits.iter().filter(move |it| (it.cell, it.cost) == step)
    };
    let last = (0..length).rfind(|&step| at(step).next().is_some());
    let visit = last.and_then(|step| at(step).max_by_key(|it| it.turn.len()));
    let ahead = &way[last.map_or(0, |it| it + 1)..];

    // It may have gone on from there, or begun, at another cost.
    let turn = visit.map_or(0..visits[0].turn.end, |it| it.turn.clone());
    let is_next = |it: &&Visit| it.cell == ahead[0].0 && turn.contains(&origin(it, recording));
    if let Some(next) = visits.iter().filter(is_next).min_by_key(|it| it.cost) {
        let (place, theirs, ours) = (place(next.cell), grouped(next.cost), grouped(ahead[0].1));
        let message = format!("It reaches {place} for {theirs}, where a best route takes {ours}.");
        return Some(mispriced(next, message, visits, recording));
    }
    let visit = visit?;
    let (from, cost) = (place(visit.cell), grouped(visit.cost));
    let message =
        format!("{} It follows that route as far as {from}, for {cost}.", fault.message());
    let mut charge = Charge { cell, message, culprit: None, leads: Vec::new(), shown: visit.event };
    if !keeps_anything(visit.event + 1..turn.end, recording) {
        charge.culprit = Some((ItemBlame::Drops, recording.last_branch(turn)?));
        return Some(charge);
    }
    let next = place(ahead[0].0);
    let hint = |event, does: String| Lead::hint(recording, event, does);
    let branch = branch_with(ahead[0].0, visit, search, run);
    // An equal visit that is turned down may be the one that faces the right way.
    let twin = at(last?).find(|it| !keeps_anything(it.event + 1..it.turn.end, recording));
    let twin = twin.and_then(|it| recording.last_branch(it.turn.clone()));
    let leads = [
        twin.map(|it| hint(it, format!("turns down another way to {from} at that cost"))),
        branch.map(|it| hint(it, format!("is the last branch taken with {next} in hand"))),
        Some(hint(
            origin(visit, recording),
            format!("queues the state from which it never steps to {next}"),
        )),
    ];
    charge.leads = leads.into_iter().flatten().collect();
    Some(charge)
}

/// The last branch of the innermost turn, within a visit, that takes this cell in hand.
fn branch_with<'a>(
    cell: Point,
    visit: &Visit,
    search: &Search<'a>,
    run: &Run<'a>,
) -> Option<usize> {
    let recording = run.recording();
    // Any two numbers may make the cell by chance, so they must be named after the search's own.
    let own: Vec<_> = search.hand.holder.names().collect();
    let is_alike = |it: &Holder| {
        it.partner.is_none()
            || it.names().zip(&own).all(|(name, own)| own.len() < name.len() && name.contains(own))
    };
    let positions = run.variables.holders().into_iter().filter(|it| it.reading == Reading::Itself);
    let placement = search.hand.placement;
    let hands: Vec<_> =
        positions.filter(is_alike).map(|holder| Hand { holder, placement }).collect();
    let inner = run.loops.values().flatten().flatten();
    let inner = inner.filter(|it| visit.turn.start < it.start && it.end < visit.turn.end);
    let has_cell = |turn: &&Turn| {
        let is_taken = |(event, taken): (usize, Point)| taken == cell && event + 1 >= turn.start;
        hands.iter().filter_map(|it| it.taken(turn.end - 1, run)).any(is_taken)
    };
    // A queue's own code may hold the cell too, and decides nothing.
    let file = |event: usize| recording.sites[recording.events[event].site].file.as_str();
    let branches = inner.filter(has_cell).filter_map(|it| recording.last_branch(it.clone()));
    let branches = branches.filter(|&it| file(it) == file(visit.turn.start));
    branches.max()
}

/// Whether a collection gets longer in these events, as a queue or a set of seen states does.
fn keeps_anything(events: Turn, recording: &Recording) -> bool {
    rewrites(events, recording).any(|(old, new)| lost_member(new, old).is_some())
}

/// Each value that is replaced in these events, with what its variable has after them.
fn rewrites(events: Turn, recording: &Recording) -> impl Iterator<Item = (Seen<'_>, Seen<'_>)> {
    let changes = &recording.changes;
    let [start, end] = [events.start, events.end].map(|at| changes.partition_point(|it| it.0 < at));
    changes[start..end.max(start)].iter().filter_map(move |&(_, variable, _)| {
        let value = |until: usize| changes[..until].iter().rfind(|it| it.1 == variable);
        Some((recording.value(value(start)?.2), recording.value(value(end)?.2)))
    })
}

/// The event that made the entry which a visit took from its queue; or else the one that set its cost.
fn origin(visit: &Visit, recording: &Recording) -> usize {
    let mut taking = rewrites(visit.turn.start..visit.event + 1, recording);
    let entry = taking.find_map(|(old, new)| lost_member(old, new).filter(|it| it.len() > 0));
    // Values are listed in the order in which they are first seen.
    let first = entry.and_then(|entry| recording.changes.iter().find(|it| it.2 >= entry.index));
    first.map_or(visit.event, |it| it.0)
}

/// A member of a collection, or of one in an object, that is gone once it has become shorter.
fn lost_member<'a>(old: Seen<'a>, new: Seen<'a>) -> Option<Seen<'a>> {
    if old.index == new.index || old.kind() != new.kind() {
        return None;
    } else if old.len() == new.len() && old.kind() == ValueKind::Object {
        return old.items().zip(new.items()).find_map(|(old, new)| lost_member(old, new));
    }
    let count = |all: Seen, one: &Seen| all.items().filter(|it| it.index == one.index).count();
    let members = old.items().filter(|_| old.len() > new.len());
    let mut lost = members.filter(|it| count(old, it) > count(new, it));
    // A list that has lost others too is another list, such as the path of the next entry.
    let first = lost.next()?;
    lost.filter(|it| it.index != first.index)
        .nth(old.len() - new.len() - 1)
        .is_none()
        .then_some(first)
}
