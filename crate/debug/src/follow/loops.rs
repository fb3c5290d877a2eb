//! A recording by loop. A function counts as a loop whose turns are its calls.

use super::recording::{Event, EventKind, Recording};
use std::collections::BTreeMap;
use std::ops::Range;

/// The events of one turn. One that was cut short ends at [`NEVER`].
pub(super) type Turn = Range<usize>;
pub(super) const NEVER: usize = usize::MAX;

/// The sites of the calls that lead to a loop, each once, and then its own.
pub(super) type Route = Vec<i32>;

/// For each loop, the turns of each time that it was entered.
pub(super) type Loops = BTreeMap<Route, Vec<Vec<Turn>>>;

pub(super) fn loops_of(recording: &Recording) -> Loops {
    use EventKind::{Back, Close, No, Open, Step, Yes};
    let mut routes: Vec<Route> = Vec::new();
    for &(caller, site) in &recording.calls {
        let mut route = routes.get(caller as usize).cloned().unwrap_or_default();
        route.extend((!route.contains(&site)).then_some(site));
        routes.push(route);
    }
    // The turns of a statement belong together until it begins again; a function's, by their caller.
    let mut entries: Vec<(Route, Vec<Turn>)> = Vec::new();
    let mut open_entries = BTreeMap::new();
    let mut statements: BTreeMap<_, Statement> = BTreeMap::new();
    for (event, &Event { kind, site, call }) in recording.events.iter().enumerate() {
        let previous = recording.events[event.saturating_sub(1)];
        let statement = statements.entry((site, call)).or_default();
        // The last test of a condition that calls a function may do the work of a turn.
        let is_last_test = kind == No && previous.kind == Back && statement.turn.is_some();
        if kind == Step {
            *statement = Statement { has_begun: true, tested: event, turn: None };
        } else if let (Close, Some((entry, turn))) = (kind, statement.turn) {
            (entries[entry].1[turn].end, statement.tested) = (event, event);
        } else if kind == Open || is_last_test {
            let mut new_entry = || {
                entries.push(([&routes[call][..], &[site as i32]].concat(), Vec::new()));
                entries.len() - 1
            };
            let entry = match statement.has_begun {
                true => statement.turn.map_or_else(new_entry, |(entry, _)| entry),
                false => *open_entries
                    .entry((site, recording.calls[call]))
                    .or_insert_with(&mut new_entry),
            };
            let follows_test = is_last_test || (previous.kind == Yes && previous.site == site);
            let start = if follows_test { statement.tested } else { event };
            statement.turn = Some((entry, entries[entry].1.len()));
            entries[entry].1.push(start..if is_last_test { event + 1 } else { NEVER });
        }
    }
    let mut loops = Loops::new();
    entries.into_iter().for_each(|(route, turns)| loops.entry(route).or_default().push(turns));
    loops
}

/// One site in one call.
#[derive(Default)]
struct Statement {
    /// False for a function's own site.
    has_begun: bool,
    /// Where its condition was last begun.
    tested: usize,
    /// Its latest entry and turn.
    turn: Option<(usize, usize)>,
}

/// From the first turn's start to the last one's end.
pub(super) fn span(turns: &[Turn]) -> Turn {
    turns[0].start..turns[turns.len() - 1].end
}
