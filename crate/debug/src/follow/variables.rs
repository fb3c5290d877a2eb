//! A recording by variable: the cells that each held, and how large it was, over time.

use super::cells::{Indices, Reading, Seen};
use super::recording::{Recording, ValueKind};
use rustc_hash::FxBuildHasher;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

/// How deep the fields of a value are taken for variables of their own.
const DEEPEST_FIELD: usize = 2;
/// A longer list is not summed.
const MOST_TERMS: usize = 200;
/// Tokens that a cell may hold, and still be empty.
const BLANKS: [&str; 4] = ["0", "0.0", "\n", "\r"];

/// A variable or one of its fields, as `function:name.field`.
pub(super) type Path = Rc<str>;

/// Where a program may keep some cells. It means the same in every run of that program.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Holder<'a> {
    pub(super) reading: Reading,
    /// The variable that has the second index, where two numbers make a position.
    pub(super) partner: Option<Path>,
    pub(super) path: Path,
    /// Only the cells with this token; or else all that are not empty.
    pub(super) token: Option<&'a str>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Change<Cell> {
    pub(super) event: usize,
    pub(super) cell: Cell,
    pub(super) is_added: bool,
}

#[derive(Default)]
pub(super) struct Group {
    pub(super) changes: Vec<Change<Indices>>,
    /// Every cell that it ever held, and how many times it holds it at the end.
    pub(super) held: HashMap<Indices, i32, FxBuildHasher>,
}

#[derive(Default)]
pub(super) struct Variable<'a> {
    value: Option<Seen<'a>>,
    /// Each event that changed its number, or its count of members.
    pub(super) amounts: Vec<(usize, i64)>,
    /// The same for the sum of its items, while they are all numbers.
    pub(super) sums: Vec<(usize, i64)>,
    /// The same for the last item of a list, where that is a number.
    pub(super) lasts: Vec<(usize, i64)>,
    pub(super) groups: BTreeMap<(Reading, Option<&'a str>), Group>,
}

pub(super) struct Variables<'a>(pub(super) BTreeMap<Path, Variable<'a>>);

impl Holder<'_> {
    /// As the program writes them.
    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        [Some(&self.path), self.partner.as_ref()].into_iter().flatten().map(|it| name_of(it))
    }
}

pub(super) fn name_of(path: &str) -> String {
    path.split_once(':').map_or(path, |(_, name)| name).into()
}

impl<'a> Variables<'a> {
    pub(super) fn of(recording: &'a Recording) -> Self {
        let mut variables = Self(BTreeMap::new());
        for &(event, variable, index) in &recording.changes {
            variables.assign(event, &recording.variables[variable], recording.value(index), 0);
        }
        variables
    }

    fn assign(&mut self, event: usize, path: &str, value: Seen<'a>, depth: usize) {
        if self.0.entry(path.into()).or_default().assign(event, value) && depth < DEEPEST_FIELD {
            for (name, field) in value.fields() {
                self.assign(event, &format!("{path}{name}"), field, depth + 1);
            }
        }
    }

    /// Every group, and every two numbers of one function or one object.
    pub(super) fn holders(&self) -> Vec<Holder<'a>> {
        let (mut holders, mut numbers) = (Vec::new(), Vec::<&Path>::new());
        let owner = |path: &Path| path.rfind([':', '.']).map(|end| path[..end].to_owned());
        for (path, variable) in &self.0 {
            for (&(reading, token), group) in &variable.groups {
                let holder = Holder { reading, partner: None, path: path.clone(), token };
                if reading == Reading::Itself && group.changes[0].cell.1.is_none() {
                    let partners = numbers.iter().filter(|it| owner(it) == owner(path));
                    let second = Holder { partner: Some(path.clone()), ..holder.clone() };
                    let pair = |it: &&Path| Holder { path: Rc::clone(it), ..second.clone() };
                    holders.extend(partners.map(pair));
                    numbers.push(path);
                }
                holders.push(holder);
            }
        }
        holders
    }

    fn group(&self, path: &str, holder: &Holder<'a>) -> Option<&Group> {
        self.0.get(path)?.groups.get(&(holder.reading, holder.token))
    }

    /// Tells whether it has ever held a cell. For two numbers, each must have had its share.
    pub(super) fn has_held(&self, holder: &Holder<'a>) -> impl Fn(Indices) -> bool {
        let own = self.group(&holder.path, holder);
        let partner = holder.partner.as_ref().map(|it| self.group(it, holder));
        let has = |group: Option<&Group>, cell| group.is_some_and(|it| it.held.contains_key(&cell));
        move |cell| match (partner, cell) {
            (Some(partner), (first, Some(second))) => {
                has(own, (first, None)) && has(partner, (second, None))
            }
            (partner, _) => partner.is_none() && has(own, cell),
        }
    }

    /// The cell that it had taken last, once this event had run.
    pub(super) fn latest(&self, holder: &Holder<'a>, event: usize) -> Option<Indices> {
        self.last_taken(holder, event).map(|it| it.cell)
    }

    /// The same, with the event in which it took it.
    pub(super) fn last_taken(&self, holder: &Holder<'a>, event: usize) -> Option<Change<Indices>> {
        let latest = |path| {
            let changes = &self.group(path, holder)?.changes;
            let made = &changes[..changes.partition_point(|it| it.event <= event)];
            made.iter().rfind(|it| it.is_added).copied()
        };
        let first = latest(&holder.path)?;
        let Some(partner) = &holder.partner else { return Some(first) };
        let second = latest(partner)?;
        let (event, cell) = (first.event.max(second.event), (first.cell.0, Some(second.cell.0)));
        Some(Change { event, cell, is_added: true })
    }

    /// For each cell that it has at the end, the change that put it there, in order.
    pub(super) fn last_members(&self, holder: &Holder<'a>) -> Vec<Change<Indices>> {
        let mut met = BTreeSet::new();
        let mut members = self.changes(holder).into_owned();
        members.reverse();
        members.retain(|it| met.insert(it.cell) && it.is_added);
        members.reverse();
        members
    }

    pub(super) fn changes(&self, holder: &Holder<'a>) -> Cow<'_, [Change<Indices>]> {
        let of = |path| self.group(path, holder).map_or(&[][..], |it| &it.changes);
        let Some(partner) = &holder.partner else { return of(&holder.path).into() };
        let mut events: Vec<_> =
            of(&holder.path).iter().chain(of(partner)).map(|it| it.event).collect();
        events.sort();
        events.dedup();
        let (mut changes, mut held) = (Vec::new(), None);
        for event in events {
            let old = std::mem::replace(&mut held, self.latest(holder, event));
            changes.extend(held.map(|cell| Change { event, cell, is_added: true }));
            changes.extend(old.map(|cell| Change { event, cell, is_added: false }));
        }
        changes.into()
    }
}

impl<'a> Variable<'a> {
    /// Says whether that changed it.
    fn assign(&mut self, event: usize, value: Seen<'a>) -> bool {
        let old = self.value.replace(value);
        if old.is_some_and(|it| it.index == value.index) {
            return false;
        }
        let amount = value.whole_number().or(value.is_collection().then_some(value.len() as i64));
        self.amounts.extend(amount.map(|it| (event, it)));
        if (ValueKind::List..=ValueKind::Map).contains(&value.kind()) && value.len() <= MOST_TERMS {
            self.sums.extend(value.sum().map(|it| (event, it)));
        }
        self.lasts.extend(value.last().and_then(Seen::whole_number).map(|it| (event, it)));
        // Additions come first, so that a cell which stays is never seen to go.
        for (from, other, is_added) in [(Some(value), old, true), (old, Some(value), false)] {
            let Some(from) = from else { continue };
            from.cells_beyond(other, &mut |reading, cell, token| {
                let own = (!token.is_empty()).then_some(Some(token));
                for token in own.into_iter().chain((!BLANKS.contains(&token)).then_some(None)) {
                    let group = self.groups.entry((reading, token)).or_default();
                    let count = group.held.entry(cell).or_default();
                    *count += if is_added { 1 } else { -1 };
                    if *count == i32::from(is_added) {
                        group.changes.push(Change { event, cell, is_added });
                    }
                }
            });
        }
        true
    }
}
