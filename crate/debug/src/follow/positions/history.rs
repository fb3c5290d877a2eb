//! A recording, indexed for the search in it: the turns at each site, and every value by its event.

use super::learnt::Path;
use crate::follow::cells::Seen;
use crate::follow::recording::{EventKind, PassRole, Recording};
use std::collections::BTreeMap;
use std::ops::Range;

/// The events of one turn of a loop, or of one call.
pub(super) struct Span {
    pub(super) start: usize,
    /// All but those of the turns at the same site that lie within it.
    own: Vec<Range<usize>>,
    pub(super) has_ended: bool,
    pub(super) has_turns_within: bool,
}

/// A value that an event put into a variable, or else passed on.
#[derive(Clone, Copy)]
pub(super) struct Sighting<'a> {
    pub(super) event: usize,
    pub(super) role: Option<PassRole>,
    pub(super) value: Seen<'a>,
}

pub(super) struct History<'a> {
    pub(super) recording: &'a Recording,
    pub(super) spans: BTreeMap<usize, Vec<Span>>,
    sightings: Vec<Sighting<'a>>,
    /// By scope and name: each event that changed it, with the value.
    variables: BTreeMap<(&'a str, &'a str), Vec<(usize, usize)>>,
}

impl<'a> History<'a> {
    pub(super) fn of(recording: &'a Recording) -> Self {
        let mut variables = BTreeMap::<_, Vec<_>>::new();
        for &(event, variable, value) in &recording.changes {
            let name = recording.variables[variable].split_once(':').unwrap_or_default();
            variables.entry(name).or_default().push((event, value));
        }
        let passes = recording.passes.iter().map(|it| (it.0, Some(it.1), it.2));
        let all = passes.chain(recording.changes.iter().map(|it| (it.0, None, it.2)));
        let sighting =
            |(event, role, value)| Sighting { event, role, value: recording.value(value) };
        let mut sightings: Vec<_> = all.map(sighting).collect();
        sightings.sort_by_key(|it| it.event);
        Self { recording, spans: spans_of(recording), sightings, variables }
    }

    pub(super) fn sightings_in(&self, span: &Span) -> impl Iterator<Item = Sighting<'a>> {
        let index = |event: usize| self.sightings.partition_point(|it| it.event < event);
        span.own.iter().flat_map(move |it| &self.sightings[index(it.start)..index(it.end)]).copied()
    }

    /// Those of its own function, and then those of its file.
    pub(super) fn variables_before(
        &self,
        event: usize,
    ) -> impl Iterator<Item = (&'a str, Seen<'a>)> {
        let place = &self.recording.sites[self.recording.events[event].site];
        let (own, file) = (place.scope(), place.file.as_str());
        let of = |scope: &'a str| {
            self.variables.range((scope, "")..).take_while(move |it| it.0.0 == scope)
        };
        let outer = of(file).filter(move |it| !self.variables.contains_key(&(own, it.0.1)));
        of(own).chain(outer).filter_map(move |(&(_, name), changes)| {
            Some((name, self.last_before(event, changes)?))
        })
    }

    pub(super) fn value_before(&self, event: usize, path: &Path) -> Option<Seen<'a>> {
        let (name, keys) = path.split_first()?;
        let (_, value) = self.variables_before(event).find(|it| it.0 == name)?;
        keys.iter().try_fold(value, |value, key| value.at(key))
    }

    pub(super) fn values_before(&self, event: usize, paths: &[Path]) -> Option<Vec<Seen<'a>>> {
        paths.iter().map(|it| self.value_before(event, it)).collect()
    }

    fn last_before(&self, event: usize, changes: &[(usize, usize)]) -> Option<Seen<'a>> {
        let earlier = &changes[..changes.partition_point(|it| it.0 < event)];
        earlier.last().map(|it| self.recording.value(it.1))
    }
}

impl Span {
    pub(super) fn events(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.own.iter().cloned().flatten()
    }

    /// The first run of a statement in it.
    pub(super) fn event_at(&self, site: usize, history: &History) -> Option<usize> {
        let events = &history.recording.events;
        self.events().find(|&it| (events[it].kind, events[it].site) == (EventKind::Step, site))
    }

    fn end_at(&mut self, event: usize) {
        self.own.last_mut().into_iter().for_each(|it| it.end = event);
    }
}

fn spans_of(recording: &Recording) -> BTreeMap<usize, Vec<Span>> {
    let (mut all, end) = (BTreeMap::<_, Vec<Span>>::new(), recording.events.len());
    let mut open = BTreeMap::<_, Vec<usize>>::new();
    for (at, event) in recording.events.iter().enumerate() {
        let (spans, open) =
            (all.entry(event.site).or_default(), open.entry(event.site).or_default());
        if event.kind == EventKind::Open {
            if let Some(&outer) = open.last() {
                spans[outer].end_at(at);
                spans[outer].has_turns_within = true;
            }
            open.push(spans.len());
            spans.push(Span {
                start: at,
                own: std::iter::once(at..end).collect(),
                has_ended: false,
                has_turns_within: false,
            });
        } else if let Some(ended) = open.pop_if(|_| event.kind == EventKind::Close) {
            spans[ended].end_at(at);
            spans[ended].has_ended = true;
            open.last().into_iter().for_each(|&outer| spans[outer].own.push(at + 1..end));
        }
    }
    all
}
