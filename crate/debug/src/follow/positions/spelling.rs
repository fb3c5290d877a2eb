//! The ways in which programs write down where some pieces are.

use crate::follow::cells::Seen;
use crate::follow::recording::ValueKind;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Of the fields of a piece's record, how many may stand for its place.
const LONGEST_PLACE: usize = 3;
const MOST_FIELDS: usize = 8;
/// A longer text is no position.
const LONGEST_TEXT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Atom {
    Number(i64),
    /// Its first bytes, in capitals. A search has millions of these, so none is allocated.
    Word([u8; 12]),
}

/// A place as the program knows it.
pub(super) type Key = Vec<Atom>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Spelling {
    /// Whether each character of a text counts by itself.
    splits_text: bool,
    form: Form,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Form {
    /// The indices or keys that lead to a piece are its place. A stack may grow at its front, and
    /// its places are then counted from the end.
    Slots { from_end: bool },
    /// Each piece has equally many fields. With none for its kind, the pieces are listed by kind.
    Records { kind: Option<usize>, place: Range<usize> },
}

/// How many pieces there are, and of how many kinds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Census {
    pub(super) pieces: usize,
    pub(super) kinds: usize,
}

impl Spelling {
    /// Those that are worth a try on these values.
    pub(super) fn all_for(values: &[Seen], census: Census) -> Vec<Self> {
        let mut all = Vec::new();
        for splits_text in [true, false] {
            let mut forms = vec![Form::Slots { from_end: false }, Form::Slots { from_end: true }];
            let fields = fields_of(values, splits_text).len() / census.pieces;
            for first in (0..fields).filter(|_| fields <= MOST_FIELDS) {
                for place in (first + 1..=fields).take(LONGEST_PLACE).map(|end| first..end) {
                    let kinds = (0..fields).filter(|it| !place.contains(it)).map(Some);
                    let form = |kind| Form::Records { kind, place: place.clone() };
                    forms.extend(kinds.chain([None]).map(form));
                }
            }
            all.extend(forms.into_iter().map(|form| Self { splits_text, form }));
        }
        all
    }

    /// Gives each place with what is there, which need not be a piece.
    pub(super) fn read(
        &self,
        values: &[Seen],
        census: Census,
        take: &mut dyn FnMut(&[Atom], Atom),
    ) {
        match &self.form {
            &Form::Slots { from_end } => {
                for (at, &value) in (0..).zip(values) {
                    self.slots(value, from_end, &mut vec![Atom::Number(at)], take);
                }
            }
            Form::Records { kind, place } => {
                let fields = fields_of(values, self.splits_text);
                let length = fields.len() / census.pieces;
                if !fields.len().is_multiple_of(census.pieces)
                    || length < place.end
                    || Some(length) <= *kind
                {
                    return;
                }
                for (at, record) in fields.chunks(length).enumerate() {
                    let rank = Atom::Number((at * census.kinds / census.pieces) as i64);
                    take(&record[place.clone()], kind.map_or(rank, |it| record[it]));
                }
            }
        }
    }

    fn slots(
        &self,
        value: Seen,
        from_end: bool,
        path: &mut Key,
        take: &mut dyn FnMut(&[Atom], Atom),
    ) {
        let index = |at: usize, count: usize| {
            Atom::Number(at as i64 - if from_end { count as i64 } else { 0 })
        };
        let depth = path.len();
        match value.kind() {
            ValueKind::Text if self.splits_text => {
                for (at, sign) in characters(value.text()).enumerate() {
                    path.push(index(at, value.text().len()));
                    take(path, sign);
                    path.pop();
                }
            }
            ValueKind::List | ValueKind::Map | ValueKind::Object => {
                for (at, (key, item)) in value.members().zip(value.items()).enumerate() {
                    match value.kind() {
                        ValueKind::List => path.push(index(at, value.len())),
                        _ => path.extend(fields_of(&[key], false)),
                    }
                    self.slots(item, from_end, path, take);
                    path.truncate(depth);
                }
            }
            _ => take(path, atom_of(value.text())),
        }
    }
}

/// All the numbers and words within some values, in order.
fn fields_of(values: &[Seen], splits_text: bool) -> Vec<Atom> {
    let mut fields = Vec::new();
    let mut open: Vec<_> = values.iter().rev().copied().collect();
    while let Some(value) = open.pop().filter(|_| fields.len() <= LONGEST_TEXT) {
        match value.kind() {
            ValueKind::Text if splits_text => fields.extend(characters(value.text())),
            ValueKind::Text => fields.extend(words(value.text())),
            _ if value.is_collection() => {
                open.extend(value.items().collect::<Vec<_>>().iter().rev())
            }
            _ => fields.push(atom_of(value.text())),
        }
    }
    fields
}

fn atom_of(text: &str) -> Atom {
    let number = text.strip_suffix(".0").unwrap_or(text).parse::<i32>();
    let word = |at: usize| text.as_bytes().get(at).map_or(0, u8::to_ascii_uppercase);
    number.map_or_else(|_| Atom::Word(std::array::from_fn(word)), |it| Atom::Number(it.into()))
}

fn characters(text: &str) -> impl Iterator<Item = Atom> {
    text.split_inclusive(|_| true).take(LONGEST_TEXT).map(atom_of)
}

/// `hall 3` and `A:3,2` have two and three.
fn words(text: &str) -> impl Iterator<Item = Atom> {
    let class = |it: u8| (it.is_ascii_digit(), it.is_ascii_alphabetic());
    let runs = text.as_bytes().chunk_by(move |&a, &b| class(a) == class(b));
    let words = runs.filter(|it| it[0].is_ascii_alphanumeric()).take(LONGEST_TEXT);
    words.map(|it| atom_of(&String::from_utf8_lossy(it)))
}
