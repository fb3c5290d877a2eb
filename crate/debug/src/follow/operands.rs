//! Where the values that a statement works with came from.

use super::cells::Seen;
use super::recording::{Event, EventKind, Recording};
use super::variables::name_of;
use std::collections::BTreeSet;
use std::ops::Range;

/// A larger value is not searched for a part that was taken out of it.
const MOST_PARTS: usize = 16;

/// A variable or a field that a statement reads, or the result of one of its calls.
#[derive(Clone)]
pub(super) struct Operand<'a> {
    pub(super) value: Seen<'a>,
    /// The event that gave it this value. It is before the statement's own.
    pub(super) event: usize,
    /// The variable, and the keys that lead to the value within it. None for a result.
    place: Option<(usize, Vec<String>)>,
}

impl Operand<'_> {
    /// Of several that would do, a number is likelier than a collection, and then the newest.
    fn rank(&self) -> (bool, usize) {
        (!self.value.is_collection(), self.event)
    }

    /// As `function:name.field`.
    pub(super) fn path(&self, recording: &Recording) -> Option<String> {
        let (variable, keys) = self.place.as_ref()?;
        let written = |key: &String| match key.parse::<usize>() {
            Ok(_) => format!("[{key}]"),
            Err(_) => format!(".{key}"),
        };
        Some(recording.variables[*variable].clone() + &keys.iter().map(written).collect::<String>())
    }
}

impl Recording {
    /// The results come first, the latest of them first.
    pub(super) fn operands(&self, event: usize) -> Vec<Operand<'_>> {
        let reads = self.reads_of(event).iter();
        let results = self.calls_ended(event).filter_map(|it| self.result(it));
        results.take(MOST_PARTS).chain(reads.filter_map(|it| self.read(it, event))).collect()
    }

    /// Whether its statement has called one function many times over, as `sum` and `filter` do.
    pub(super) fn gathers(&self, event: usize) -> bool {
        let mut sites = BTreeSet::new();
        self.calls_ended(event).filter(|&it| !sites.insert(self.events[it].site)).nth(1).is_some()
    }

    /// The operand of this event, or the part of one, that `is_wanted`.
    pub(super) fn operand_where(
        &self,
        event: usize,
        is_wanted: &dyn Fn(Seen) -> bool,
    ) -> Option<Operand<'_>> {
        let operands = self.operands(event);
        let whole = operands.iter().filter(|it| is_wanted(it.value)).max_by_key(|it| it.rank());
        let parts = operands.iter().filter_map(|it| self.part(it, event, is_wanted, 2));
        let part = parts.max_by_key(Operand::rank);
        // What a call has just given is likelier than a variable that is equal to it.
        let is_result = |it: &Operand| it.place.is_none();
        [part, whole.cloned()].into_iter().flatten().max_by_key(is_result)
    }

    /// The event that worked a value out, past every line that only handed it on.
    pub(super) fn maker(&self, operand: &Operand) -> usize {
        let maker = self.maker_of(operand.value, operand.event);
        // An inner function is seen to get the variables around it when it is called.
        let path = operand.path(self).filter(|_| maker == operand.event && self.calls_on(maker));
        let outer = path.and_then(|it| self.read(&name_of(&it), maker));
        outer.filter(|it| it.value.index == operand.value.index).map_or(maker, |it| self.maker(&it))
    }

    /// The same for the newest of the values that this event put into variables.
    pub(super) fn maker_of_change(&self, event: usize) -> usize {
        let changes = self.changes[self.changes.partition_point(|it| it.0 < event)..].iter();
        let values = changes.take_while(|it| it.0 == event).map(|it| self.value(it.2));
        let makers = values.map(|it| self.maker_of(it, event));
        makers.filter(|&it| self.computes(it)).max().unwrap_or(event)
    }

    fn maker_of(&self, value: Seen, event: usize) -> usize {
        let is_same = |it: Seen| it.index == value.index;
        // A position may be put together from its two numbers.
        let is_half =
            |it: Seen| value.len() <= MOST_PARTS && value.items().any(|own| own.index == it.index);
        let source =
            self.operand_where(event, &is_same).or_else(|| self.operand_where(event, &is_half));
        // A number that is only part of what the line reads may be equal by chance.
        let is_argument = |it: &Operand| {
            let is_read = |path: String| self.reads_of(event).contains(&name_of(&path));
            self.calls_on(event) && (it.value.is_collection() || it.path(self).is_some_and(is_read))
        };
        let is_handed =
            |it: &Operand| it.place.is_none() || !self.computes(event) || is_argument(it);
        source.filter(is_handed).map_or(event, |it| self.maker(&it))
    }

    /// Whether it ends with the call of one of the program's functions.
    fn calls_on(&self, event: usize) -> bool {
        self.is(event + 1, EventKind::Open)
            && self.events[event + 1].call != self.events[event].call
    }

    /// The closing event of each call that this event's statement has made so far, the last first.
    fn calls_ended(&self, event: usize) -> impl Iterator<Item = usize> {
        let Event { site, call, kind } = self.events[event];
        let is_begun = move |it: &Event| it.call == call && (it.site != site || it.is_beginning());
        let statement = (1..=event).rev().take_while(move |&it| !is_begun(&self.events[it]));
        let is_back =
            move |&it: &usize| self.events[it].call == call && self.is(it, EventKind::Back);
        // A function that the runner called has no statement to come back to.
        let is_outermost = kind == EventKind::Close && !self.loops.contains(&site);
        is_outermost.then_some(event).into_iter().chain(statement.filter(is_back).map(|it| it - 1))
    }

    fn result(&self, closing: usize) -> Option<Operand<'_>> {
        let call = self.events[closing].call;
        let &(_, value) = self.returns.iter().rfind(|it| it.0 == call)?;
        let is_own = |it: &Event| it.call == call && it.kind != EventKind::Close;
        let event = self.events[..closing].iter().rposition(is_own)?;
        Some(Operand { value: self.value(value), event, place: None })
    }

    /// `path` is as the program writes it, as `guard.x`.
    fn read(&self, path: &str, event: usize) -> Option<Operand<'_>> {
        let mut names = path.split('.').map(String::from);
        let variable = self.variable_named(&names.next()?, event)?;
        let whole = self.held(variable, Vec::new(), event)?;
        // What is no field, such as a length, is worked out from the whole.
        let mut value = whole.value;
        let keys = names.map_while(|key| {
            value = value.at(&key)?;
            Some(key)
        });
        self.held(variable, keys.collect(), event)
    }

    /// Its own function's, or else one of the top level, or else of a function around it.
    fn variable_named(&self, name: &str, event: usize) -> Option<usize> {
        let stack = self.stack_at(event);
        let own = self.sites.get(self.events[event].site)?;
        let scopes = [own.scope(), &own.file].into_iter().chain(stack.iter().map(|it| it.scope()));
        scopes.chain([""]).find_map(|scope| {
            let path = format!("{scope}:{name}");
            self.variables.iter().position(|it| *it == path)
        })
    }

    /// What was there just before this event.
    fn held(&self, variable: usize, keys: Vec<String>, event: usize) -> Option<Operand<'_>> {
        let earlier = &self.changes[..self.changes.partition_point(|it| it.0 < event)];
        let mut values = earlier.iter().rev().filter(|it| it.1 == variable).map_while(|it| {
            Some((it.0, keys.iter().try_fold(self.value(it.2), |value, key| value.at(key))?))
        });
        let (last, value) = values.next()?;
        let since =
            values.take_while(|it| it.1.index == value.index).last().map_or(last, |it| it.0);
        let is_plain = keys.is_empty() && !value.is_collection();
        let event = if is_plain { self.last_setting(variable, since..event) } else { since };
        Some(Operand { value, event, place: Some((variable, keys)) })
    }

    /// A line that ever changes a variable may also have set it to what it already was.
    fn last_setting(&self, variable: usize, events: Range<usize>) -> usize {
        let deed = |event: usize| (self.events[event].site, self.events[event].kind);
        let changes = self.changes.iter().filter(|it| it.1 == variable);
        let settings: BTreeSet<_> = changes.map(|it| deed(it.0)).collect();
        events.clone().rfind(|&it| settings.contains(&deed(it))).unwrap_or(events.start)
    }

    fn part<'a>(
        &'a self,
        whole: &Operand<'a>,
        event: usize,
        is_wanted: &dyn Fn(Seen) -> bool,
        depth: usize,
    ) -> Option<Operand<'a>> {
        let parts = whole.value.keyed().filter(|_| depth > 0 && whole.value.len() <= MOST_PARTS);
        let operands = parts.filter_map(|(key, value)| {
            let place = whole.place.clone().map(|(it, keys)| (it, [keys, vec![key]].concat()));
            let part = Operand { value, place, ..*whole };
            match (is_wanted(value), &part.place) {
                (false, _) => self.part(&part, event, is_wanted, depth - 1),
                (true, Some((variable, keys))) => self.held(*variable, keys.clone(), event),
                (true, None) => Some(part),
            }
        });
        operands.max_by_key(Operand::rank)
    }
}
