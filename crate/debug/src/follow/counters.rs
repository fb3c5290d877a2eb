//! The ways in which a program may add up its answer.

use super::cells::{Reading, Seen};
use super::recording::{CodePlace, Event, EventKind, Recording, ValueKind};
use super::run::{Run, holders_in};
use super::variables::{Holder, Path, name_of};
use std::collections::{BTreeMap, BTreeSet};

/// A number that starts again more often is worked out afresh for each item, and is no total.
const MOST_RISES: usize = 4;

/// It means the same in every run of a program. The more telling kinds come first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Counter<'a> {
    /// A number that goes up, or a collection that gets longer.
    Growth(Path),
    /// The cells that a holder has at the end.
    Members(Holder<'a>),
    /// The calls of a function from one site.
    Results { sites: [usize; 2], worth: Worth },
    /// The numbers in a collection.
    Sum(Path),
}

/// What a call's result adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Worth {
    Itself,
    OneIf(Option<bool>),
    /// What it has gained on the last, as in a fold.
    Rise,
}

/// One addition to the answer.
#[derive(Clone, Copy)]
pub(super) struct Count {
    pub(super) event: usize,
    pub(super) value: u64,
}

/// A call that came back.
struct Return<'a> {
    /// The function's site, and that of the line which called it.
    sites: [usize; 2],
    event: usize,
    value: Option<Seen<'a>>,
}

/// Each counter whose total, with `offset` added, is the printed answer wherever that is known. One
/// need not always be taken off, as in `len(found - {start})`. It comes with its counts by run.
pub(super) fn counters<'a>(runs: &[&Run<'a>], offset: i64) -> Vec<(Counter<'a>, Vec<Vec<Count>>)> {
    let returns: Vec<_> = runs.iter().map(|run| returns_in(run.recording())).collect();
    let paths = runs.iter().flat_map(|run| run.variables.0.keys());
    let growths = paths.flat_map(|it| [Counter::Growth(it.clone()), Counter::Sum(it.clone())]);
    let holders = holders_in(runs).into_iter().filter(|it| it.reading != Reading::Itself);
    let results = returns.iter().flatten().flat_map(|it| {
        let worths = [Worth::OneIf(it.truth()), Worth::Itself, Worth::Rise];
        worths.map(|worth| Counter::Results { sites: it.sites, worth })
    });
    let all: BTreeSet<_> = growths.chain(holders.map(Counter::Members)).chain(results).collect();
    let with_counts = |counter: Counter<'a>| {
        let counts = runs.iter().zip(&returns).map(|(run, returns)| {
            let wanted = run.answer().map(|it| (it as i64).saturating_sub(offset));
            let counts = counter.counts(run, returns, wanted);
            let total = counts.iter().fold(0, |sum, it| it.value.saturating_add(sum));
            let fits = wanted
                .is_none_or(|it| it == total as i64 || offset < 0 && run.answer() == Some(total));
            fits.then_some(counts)
        });
        let counts = counts.collect::<Option<_>>()?;
        Some((counter, counts))
    };
    all.into_iter().filter_map(with_counts).collect()
}

/// Whether a statement that adds makes any of these counts, as none does for a copy or an index.
pub(super) fn is_added_up(counts: &[Vec<Count>], runs: &[&Run]) -> bool {
    counts
        .iter()
        .zip(runs)
        .any(|(counts, run)| counts.iter().any(|it| run.recording().adds(it.event)))
}

/// The steps by which a running total came to what is `wanted`.
fn rises(totals: &[(usize, i64)], wanted: Option<i64>) -> Vec<Count> {
    // It may start again, for the other part or for an example.
    let mut rises = totals.chunk_by(|earlier, later| earlier.1 <= later.1);
    if rises.clone().count() > MOST_RISES {
        return Vec::new();
    }
    let is_wanted = |rise: &&[(usize, i64)]| wanted.is_none_or(|it| it == rise[rise.len() - 1].1);
    let (rise, mut sum) = (rises.rfind(is_wanted).unwrap_or(totals), 0);
    let count = |&(event, total): &(usize, i64)| Count {
        event,
        value: total.abs_diff(std::mem::replace(&mut sum, total)),
    };
    rise.iter().map(count).filter(|it| it.value > 0).collect()
}

impl<'a> Counter<'a> {
    fn counts(&self, run: &Run<'a>, returns: &[Return], wanted: Option<i64>) -> Vec<Count> {
        let variable = |path| run.variables.0.get(path);
        match self {
            Self::Growth(path) => rises(variable(path).map_or(&[], |it| &it.amounts), wanted),
            Self::Sum(path) => rises(variable(path).map_or(&[], |it| &it.sums), wanted),
            Self::Members(holder) => {
                let events = run.variables.last_members(holder).into_iter();
                events.map(|it| Count { event: it.event, value: 1 }).collect()
            }
            Self::Results { sites, worth } => {
                let number = |it: &Return| match worth {
                    Worth::OneIf(truth) => Some((it.event, i64::from(it.truth() == *truth))),
                    _ => Some((it.event, it.value?.whole_number()?)),
                };
                let numbers = returns.iter().filter(|it| it.sites == *sites).filter_map(number);
                if *worth == Worth::Rise {
                    return rises(&numbers.collect::<Vec<_>>(), wanted);
                }
                let count = |(event, value): (usize, i64)| Count { event, value: value as u64 };
                numbers.filter(|it| it.1 > 0).map(count).collect()
            }
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match self {
            Self::Growth(path) | Self::Sum(path) | Self::Members(Holder { path, .. }) => Some(path),
            Self::Results { .. } => None,
        }
    }

    pub(super) fn is_members(&self) -> bool {
        matches!(self, Self::Members(_))
    }

    /// Of calls that pass one result on, the outermost is the one that is counted.
    pub(super) fn lateness(&self, counts: &[Vec<Count>]) -> usize {
        match self {
            Self::Results { .. } => counts.iter().flatten().map(|it| it.event).sum(),
            _ => usize::MAX,
        }
    }

    /// The event of the line that counts. The result of a function with a name is counted by its caller.
    pub(super) fn blamed(&self, count: Count, recording: &Recording) -> usize {
        let Self::Results { sites: [function, _], .. } = self else { return count.event };
        count.event + usize::from(recording.sites.get(*function).is_some_and(CodePlace::is_named))
    }

    pub(super) fn describe(&self, recording: &Recording) -> String {
        match self {
            Self::Growth(path) | Self::Sum(path) | Self::Members(Holder { path, .. }) => {
                format!("`{}`", name_of(path))
            }
            Self::Results { sites: [function, _], .. } => match recording.sites.get(*function) {
                Some(it) if it.is_named() => format!("the results of `{}`", it.name),
                other => other.map(|it| it.name.clone()).unwrap_or_default(),
            },
        }
    }
}

impl Return<'_> {
    /// `None` if it gave nothing. All but `false` and 0 are true.
    fn truth(&self) -> Option<bool> {
        let value = self.value.filter(|it| it.kind() != ValueKind::Nothing)?;
        Some(!matches!(value.text(), "false" | "0"))
    }
}

fn returns_in(recording: &Recording) -> Vec<Return<'_>> {
    let values: BTreeMap<_, _> = recording.returns.iter().copied().collect();
    let pairs = recording.events.windows(2).enumerate();
    let of_pair = |(event, pair): (usize, &[Event])| Return {
        sites: [pair[0].site, pair[1].site],
        event,
        value: values.get(&pair[0].call).map(|&index| recording.value(index)),
    };
    pairs.filter(|(_, pair)| pair[1].kind == EventKind::Back).map(of_pair).collect()
}
