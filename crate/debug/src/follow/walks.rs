//! A program's walk in the trial of one cell, beside the right walk.
//!
//! Its walker is the variable and the inner loop that trace the right walk in the most trials.

use super::cells::Reading;
use super::hands::Hand;
use super::location::{Lead, Walks, place};
use super::loops::{Route, Turn};
use super::placements::placements;
use super::run::{Run, holders_in};
use super::step_leads::loop_ender;
use super::trials::Trials;
use gridyard_core::geometry::Point;
use gridyard_core::items::Walk;

/// How many trials of each run are looked at.
const MOST_TRIALS: usize = 12;
/// Turns of a walk. The rest of a longer one is not read.
const MOST_TURNS: usize = 400;
/// This many cells in the right order, over all the trials, are no chance.
const PROOF: usize = 12;

/// One turn that tries a cell, and the turns of one loop within it.
struct Trial<'t, 'a> {
    run: &'t Run<'a>,
    ours: &'t Walk,
    start: usize,
    turns: Vec<&'t Turn>,
}

#[derive(Clone)]
struct Walker<'a> {
    hand: Hand<'a>,
    /// Whether its first cell is known only at the end of a turn.
    is_late: bool,
}

/// A program's walk, and how it lies along ours.
struct Traced {
    cells: Vec<(usize, Point)>,
    /// The index in ours of its first cell. A walk may take up where an outer one has got to.
    from: usize,
    agreed: usize,
}

/// `turn` is the one in which the failing run tries `cell`. Also gives the line where the two part.
/// A walk that only stops sooner than ours has parted from it if it `is_misjudged`.
pub(super) fn compare_walks<'a>(
    cell: Point,
    is_misjudged: bool,
    tried: Option<(&Turn, &Trials<'a>)>,
    runs: &[&Run<'a>],
) -> Option<(Walks, Option<Lead>)> {
    let (run, ours) = (runs[0], (runs[0].walk)(cell)?);
    let found = tried.and_then(|(turn, trials)| {
        let (route, walker) = find_walker(turn, &ours, trials, runs)?;
        let trial = Trial::new(run, &ours, &route, turn);
        Some((trial.trace(&walker)?, trial))
    });
    let Some((traced, trial)) = found else {
        return Some((Walks { ours: ours.cells, theirs: Vec::new(), parts_at: None }, None));
    };
    let parting =
        trial.parting(&traced).filter(|_| is_misjudged || traced.agreed < traced.cells.len());
    let parts_at = parting.is_some().then_some(traced.from + traced.agreed);
    let lead_in = (0..traced.from).filter_map(|it| Some((traced.cells[0].0, ours.at(it)?)));
    let length = ours.cells.len().max(parts_at.map_or(0, |it| it + 1));
    let walks = Walks {
        theirs: lead_in.chain(traced.cells.iter().copied()).collect(),
        ours: (0..length).map_while(|it| ours.at(it)).collect(),
        parts_at,
    };
    Some((walks, parting))
}

fn find_walker<'a>(
    turn: &Turn,
    ours: &Walk,
    trials: &Trials<'a>,
    runs: &[&Run<'a>],
) -> Option<(Route, Walker<'a>)> {
    let positions = holders_in(runs).into_iter().filter(|it| it.reading == Reading::Itself);
    let hands = positions.flat_map(|holder| {
        placements().into_iter().map(move |placement| Hand { holder: holder.clone(), placement })
    });
    let walks = |(run, turns): (&&Run, &Vec<(Turn, Point)>)| {
        let spread = turns.iter().step_by(turns.len().div_ceil(MOST_TRIALS).max(1));
        spread.filter_map(|(turn, cell)| Some((turn.clone(), (run.walk)(*cell)?))).collect()
    };
    let walks: Vec<Vec<_>> = runs.iter().zip(&trials.turns).map(walks).collect();
    let has_walked = |Hand { holder, placement }: &Hand<'a>| {
        let held_in = |(run, walks): (&&Run<'a>, &Vec<(Turn, Walk)>)| {
            let Some(projection) = run.projection(*placement) else { return 0 };
            let cells = walks.iter().take(2).flat_map(|it| &it.1.cells);
            let has_held = run.variables.has_held(holder);
            cells.filter(|&&it| has_held(projection.indices(it))).count()
        };
        runs.iter().zip(&walks).map(held_in).sum::<usize>() >= PROOF / 2
    };
    let hands: Vec<_> = hands.filter(has_walked).collect();
    let mut guesses = Vec::new();
    for route in runs[0].loops.keys() {
        let failing = Trial::new(runs[0], ours, route, turn);
        let others = runs.iter().zip(&walks).flat_map(|(run, walks)| {
            walks.iter().map(move |(turn, ours)| Trial::new(run, ours, route, turn))
        });
        let others: Vec<_> = others.filter(|it| it.turns.len() > 1).collect();
        let walkers = hands
            .iter()
            .flat_map(|it| [false, true].map(|is_late| Walker { hand: it.clone(), is_late }));
        for walker in walkers {
            let Some(own) = failing.trace(&walker) else { continue };
            let traced = others.iter().filter_map(|it| it.trace(&walker));
            let right: Vec<_> =
                traced.filter(|it| it.agreed == it.cells.len() && it.agreed > 2).collect();
            let steps: usize = right.iter().map(|it| it.agreed).sum();
            if steps >= PROOF && 2 * right.len() >= others.len() {
                guesses.push(((steps, own.agreed), route, walker));
            }
        }
    }
    let (_, route, walker) = guesses.into_iter().min_by_key(|it| std::cmp::Reverse(it.0))?;
    Some((route.clone(), walker))
}

impl<'t, 'a> Trial<'t, 'a> {
    fn new(run: &'t Run<'a>, ours: &'t Walk, route: &Route, turn: &Turn) -> Self {
        let is_within = |it: &&Turn| turn.start < it.start && it.end <= turn.end;
        let turns = run.turns(route).filter(is_within).take(MOST_TURNS).collect();
        Self { run, ours, start: turn.start, turns }
    }

    /// It is read between turns, since within one a walker may step ahead and back.
    fn trace(&self, Walker { hand, is_late }: &Walker<'a>) -> Option<Traced> {
        let last = self.turns.iter().map(|it| it.end).max()?;
        let moments = self.turns.iter().map(|it| if *is_late { it.end } else { it.start });
        let mut cells: Vec<(usize, Point)> = Vec::new();
        for moment in moments.chain([last]) {
            let (event, to) = hand.taken(moment.saturating_sub(1), self.run)?;
            let Some(&(_, from)) = cells.last() else {
                cells.push((event, to));
                continue;
            };
            // It may jump to the end of a straight line.
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            let is_straight = dx * dy.signum() == 0 && self.run.right.bounds.contains(from);
            let length = dx.abs().max(dy.abs());
            let passed = (1..length).filter(|_| is_straight).take(MOST_TURNS);
            let passed = passed
                .map(|it| Point { x: from.x + it * dx.signum(), y: from.y + it * dy.signum() });
            cells.extend(passed.chain((length > 0).then_some(to)).map(|it| (event, it)));
        }
        let agreed_from = |from: usize| {
            (from..).zip(&cells).take_while(|&(at, it)| self.ours.at(at) == Some(it.1)).count()
        };
        let from = (0..self.ours.cells.len()).min_by_key(|&it| !agreed_from(it))?;
        let agreed = agreed_from(from);
        // One step off the board is a way of leaving it.
        let has_left = agreed + 1 == cells.len() && self.ours.at(from + agreed).is_none();
        cells.pop_if(|it| has_left && !self.run.right.bounds.contains(it.1));
        Some(Traced { cells, from, agreed })
    }

    fn parting(&self, &Traced { ref cells, from, agreed }: &Traced) -> Option<Lead> {
        let (recording, last) = (self.run.recording(), *self.turns.last()?);
        let ours = self.ours.at(from + agreed);
        let Some(&(event, to)) = cells.get(agreed) else {
            let is_unseen = self.turns.len() == MOST_TURNS
                || !recording.has_loop_ended(last.end)
                || recording.within(last.clone()).any(|it| recording.is_unrecorded(it));
            let is_early = from + agreed < self.ours.cells.len() && !is_unseen;
            let (end, next) = (place(cells.last()?.1), place(ours.filter(|_| is_early)?));
            let does = format!("ends its walk at {end}, where ours goes on to {next}");
            return Some(Lead::fault(recording, loop_ender(last.clone(), self.run), does));
        };
        let (start, to) = (place(cells[0].1), place(to));
        if agreed == 0 || (agreed == 1 && from > 0) {
            let does = match agreed {
                0 => format!("starts its walk at {start}, where ours never comes"),
                _ => format!("starts its walk from {start} to {to}, a step that ours never takes"),
            };
            return Some(Lead::fault(recording, self.beginning(), does));
        }
        let ours = ours.map_or("leaves the board".into(), |it| format!("goes to {}", place(it)));
        let does = format!(
            "takes its walk from {} to {to}, where ours {ours}",
            place(cells[agreed - 1].1)
        );
        Some(Lead::fault(recording, recording.maker_of_change(event), does))
    }

    /// The call of the function that walks, or else the head of the loop.
    fn beginning(&self) -> usize {
        let (events, start) = (&self.run.recording().events, self.turns[0].start);
        let opening = (self.start..=start).find(|&it| events[it].call == events[start].call);
        opening.filter(|&it| it > self.start).map_or(start, |it| it - 1)
    }
}
