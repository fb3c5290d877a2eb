//! The ways in which a program may add up its answer.

use super::cells::{Reading, Seen};
use super::recording::{Event, EventKind, Recording, ValueKind};
use super::run::{Run, holders_in};
use super::variables::{Holder, Path, name_of};
use std::collections::{BTreeMap, BTreeSet};

/// It means the same in every run of a program. The more telling kinds come first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Counter<'a> {
    /// A number that goes up, or a collection that gets longer.
    Growth(Path),
    /// The cells that a holder has at the end.
    Members(Holder<'a>),
    /// The calls of a function from one site that give one result; or else the sum of their results.
    Results { sites: [usize; 2], result: Option<Option<bool>> },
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

/// Each counter whose total is the printed answer wherever that is known, with its counts by run.
pub(super) fn counters<'a>(runs: &[&Run<'a>]) -> Vec<(Counter<'a>, Vec<Vec<Count>>)> {
    let returns: Vec<_> = runs.iter().map(|run| returns_in(run.recording())).collect();
    let paths = runs.iter().flat_map(|run| run.variables.0.keys().cloned().map(Counter::Growth));
    let holders = holders_in(runs).into_iter().filter(|it| it.reading != Reading::Itself);
    let results = returns.iter().flatten().flat_map(|it| {
        [Some(it.truth()), None].map(|result| Counter::Results { sites: it.sites, result })
    });
    let all: BTreeSet<_> = paths.chain(holders.map(Counter::Members)).chain(results).collect();
    let with_counts = |counter: Counter<'a>| {
        let counts = runs.iter().zip(&returns).map(|(run, returns)| {
            let counts = counter.counts(run, returns);
            let total = counts.iter().fold(0, |sum, it| it.value.saturating_add(sum));
            run.answer().is_none_or(|it| it == total).then_some(counts)
        });
        let counts = counts.collect::<Option<_>>()?;
        Some((counter, counts))
    };
    all.into_iter().filter_map(with_counts).collect()
}

impl<'a> Counter<'a> {
    fn counts(&self, run: &Run<'a>, returns: &[Return]) -> Vec<Count> {
        match self {
            Self::Growth(path) => {
                let amounts = run.variables.0.get(path).map_or(&[][..], |it| &it.amounts);
                // It may start again, for the other part or for an example.
                let mut rises = amounts.chunk_by(|earlier, later| earlier.1 <= later.1);
                let is_answer = |rise: &&[(usize, i64)]| {
                    run.answer().is_none_or(|it| it as i64 == rise[rise.len() - 1].1)
                };
                let (rise, mut sum) = (rises.rfind(is_answer).unwrap_or(amounts), 0);
                let count = |&(event, amount): &(usize, i64)| Count {
                    event,
                    value: amount.abs_diff(std::mem::replace(&mut sum, amount)),
                };
                rise.iter().map(count).filter(|it| it.value > 0).collect()
            }
            Self::Members(holder) => {
                let events = run.variables.last_members(holder).into_iter();
                events.map(|it| Count { event: it.event, value: 1 }).collect()
            }
            Self::Results { sites, result } => {
                let count = |it: &Return| {
                    let value = match result {
                        Some(truth) => u64::from(it.truth() == *truth),
                        None => it.value?.whole_number()?.try_into().ok()?,
                    };
                    (value > 0).then_some(Count { event: it.event, value })
                };
                returns.iter().filter(|it| it.sites == *sites).filter_map(count).collect()
            }
        }
    }

    pub(super) fn is_members(&self) -> bool {
        matches!(self, Self::Members(_))
    }

    /// The event of the line that counts. A function's result is counted by its caller.
    pub(super) fn blamed(&self, count: Count) -> usize {
        count.event + usize::from(matches!(self, Self::Results { .. }))
    }

    pub(super) fn describe(&self, recording: &Recording) -> String {
        match self {
            Self::Growth(path) | Self::Members(Holder { path, .. }) => {
                format!("`{}`", name_of(path))
            }
            Self::Results { sites: [function, _], .. } => {
                let name = recording.sites.get(*function).map_or("", |it| &it.name);
                if name.contains(' ') {
                    format!("the results of {name}")
                } else {
                    format!("the results of `{name}`")
                }
            }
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
        value: values.get(&pair[0].call).map(|&index| Seen { values: &recording.values, index }),
    };
    pairs.filter(|(_, pair)| pair[1].kind == EventKind::Back).map(of_pair).collect()
}
