//! What a value may mean as cells. It is read in every way that fits, and lining up decides.

use super::recording::{Recording, Value, ValueKind};

const AXES: [[&str; 2]; 5] =
    [["x", "y"], ["row", "col"], ["row", "column"], ["r", "c"], ["i", "j"]];
/// A longer list is no position.
const LONGEST_TUPLE: usize = 6;
/// A list of this many numbers may be a row of the board too. A longer one has no fields.
const SHORTEST_ROW: usize = 4;
const MOST_FIELDS: usize = 16;
/// Larger numbers are no indices, so that sums of them cannot overflow.
const FARTHEST: u64 = 1 << 28;

/// A cell as the program has it: two indices, or one that holds both.
pub(super) type Indices = (i32, Option<i32>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Reading {
    /// The value's keys or indices are cells, and its items say what is there.
    Contents,
    /// Its items are cells.
    Members,
    /// It is one cell.
    Itself,
}

/// Takes each cell with its token, which is empty for a bare position.
pub(super) type Take<'t, 'a> = &'t mut dyn FnMut(Reading, Indices, &'a str);

/// One of a recording's values.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub(super) values: &'a [Value],
    pub(super) index: usize,
}

impl Recording {
    pub(super) fn value(&self, index: usize) -> Seen<'_> {
        Seen { values: &self.values, index }
    }
}

impl<'a> Seen<'a> {
    pub(super) fn kind(self) -> ValueKind {
        self.values[self.index].0
    }

    pub(super) fn text(self) -> &'a str {
        &self.values[self.index].1
    }

    fn parts(self) -> &'a [usize] {
        &self.values[self.index].2
    }

    fn part(self, at: usize) -> Self {
        Self { index: self.parts()[at], ..self }
    }

    pub(super) fn is_collection(self) -> bool {
        (ValueKind::List..=ValueKind::Object).contains(&self.kind())
    }

    fn is_keyed(self) -> bool {
        matches!(self.kind(), ValueKind::Map | ValueKind::Object)
    }

    pub(super) fn len(self) -> usize {
        self.parts().len() >> usize::from(self.is_keyed())
    }

    /// A key, if it has keys, and the item.
    fn entry(self, at: usize) -> (Option<Self>, Self) {
        match self.is_keyed() {
            true => (Some(self.part(2 * at)), self.part(2 * at + 1)),
            false => (None, self.part(at)),
        }
    }

    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        (0..self.len()).map(move |at| self.entry(at).1)
    }

    /// The keys of a map or an object, and the items of anything else.
    pub(super) fn members(self) -> impl Iterator<Item = Self> {
        (0..self.len()).map(move |at| self.entry(at)).map(|(key, item)| key.unwrap_or(item))
    }

    /// Each item with the text of its key, or with its index.
    pub(super) fn keyed(self) -> impl Iterator<Item = (String, Self)> {
        (0..self.len()).map(move |at| match self.entry(at) {
            (Some(key), item) => (key.text().into(), item),
            (None, item) => (at.to_string(), item),
        })
    }

    pub(super) fn at(self, key: &str) -> Option<Self> {
        // Python puts the name of the class before that of a private field.
        let is_key = |own: &str| own == key || key.starts_with("__") && own.ends_with(key);
        self.keyed().find(|it| is_key(&it.0)).map(|it| it.1)
    }

    /// Of a list.
    pub(super) fn last(self) -> Option<Self> {
        (self.kind() == ValueKind::List && self.len() > 0).then(|| self.part(self.len() - 1))
    }

    pub(super) fn whole_number(self) -> Option<i64> {
        let text = (self.kind() == ValueKind::Number).then(|| self.text())?;
        text.strip_suffix(".0").unwrap_or(text).parse().ok()
    }

    /// Of its items, if they are all whole numbers.
    pub(super) fn sum(self) -> Option<i64> {
        self.items().try_fold(0i64, |sum, it| sum.checked_add(it.whole_number()?))
    }

    fn as_index(self) -> Option<i32> {
        self.whole_number().and_then(near)
    }

    /// The keys of a script's objects are text.
    fn index_of(self, at: usize) -> Option<i32> {
        match self.entry(at) {
            (Some(key), _) => key.text().parse().ok().and_then(near),
            (None, item) if self.kind() == ValueKind::Set => item.as_index(),
            (None, _) => Some(at as i32),
        }
    }

    /// Its named parts, those of a tuple, or the end of a list, each as a program would write it.
    pub(super) fn fields(self) -> Vec<(String, Self)> {
        let is_long = self.len() > if self.is_keyed() { MOST_FIELDS } else { SHORTEST_ROW };
        let field = |at: usize| match self.entry(at) {
            (Some(key), item) if key.kind() == ValueKind::Text && !is_long => {
                key.position().is_none().then(|| (format!(".{}", key.text()), item))
            }
            (None, item) if self.kind() == ValueKind::List && item.len() > 0 => {
                Some((if is_long { "[-1]".into() } else { format!("[{at}]") }, item))
            }
            _ => None,
        };
        (if is_long { self.len() - 1 } else { 0 }..self.len()).filter_map(field).collect()
    }

    /// Also of something that has a position, such as a position and a heading.
    fn position(self) -> Option<Indices> {
        self.own_position().or_else(|| match self.kind() {
            ValueKind::List if (2..=LONGEST_TUPLE).contains(&self.len()) => {
                self.part(0).own_position()
            }
            ValueKind::Object if self.len() <= MOST_FIELDS => {
                self.items().find_map(Self::own_position)
            }
            _ => None,
        })
    }

    fn own_position(self) -> Option<Indices> {
        let pair = |first: Self, second: Self| Some((first.as_index()?, Some(second.as_index()?)));
        let field = |name: &str| {
            (0..self.len()).find(|at| self.part(2 * at).text() == name).map(|at| self.entry(at).1)
        };
        match (self.kind(), self.len()) {
            (ValueKind::Text, _) => pair_in(self.text()),
            (ValueKind::List, 2..=LONGEST_TUPLE) => pair(self.part(0), self.part(1)),
            (ValueKind::Map | ValueKind::Object, 2..=MOST_FIELDS) => {
                let named = AXES.iter().find_map(|[x, y]| pair(field(x)?, field(y)?));
                let is_record = self.kind() == ValueKind::Object && self.index_of(0).is_none();
                named.or_else(|| pair(self.part(1), self.part(3)).filter(|_| is_record))
            }
            _ => None,
        }
    }

    /// What a cell that holds this is taken to hold; nothing if it is blank.
    fn token(self) -> Option<&'a str> {
        let is_word = |it: &Self| it.kind() == ValueKind::Text && it.position().is_none();
        match self.kind() {
            ValueKind::Nothing => None,
            ValueKind::Boolean if self.text() == "false" => None,
            ValueKind::List | ValueKind::Set | ValueKind::Map => (self.len() > 0).then_some(""),
            ValueKind::Object => self.items().find(is_word).map_or(Some(""), |it| word(it.text())),
            _ => word(self.text()),
        }
    }

    /// Its cells, but for those of the entries that `other` has too.
    pub(super) fn cells_beyond(self, other: Option<Self>, take: Take<'_, 'a>) {
        if let Some(cell) = self.position().or_else(|| Some((self.as_index()?, None))) {
            take(Reading::Itself, cell, "");
        } else if self.kind() == ValueKind::Text {
            let has_rows = self.text().trim_end().contains('\n');
            for (y, row) in (0..).zip(self.text().lines()) {
                for (x, sign) in signs(row) {
                    take(Reading::Contents, if has_rows { (y, Some(x)) } else { (x, None) }, sign);
                }
            }
        }
        let theirs = other.filter(|it| it.kind() == self.kind()).map_or(&[][..], Self::parts);
        let (ours, width) = (self.parts(), 1 + usize::from(self.is_keyed()));
        let is_same = |(ours, theirs): &(&usize, &usize)| ours == theirs;
        let head = ours.iter().zip(theirs).take_while(is_same).count() / width;
        let rests = ours[head * width..].iter().rev().zip(theirs[head * width..].iter().rev());
        // The items of a list are known by their places, which move if its length changes.
        let has_moved = self.kind() == ValueKind::List && ours.len() != theirs.len();
        let tail = if has_moved { 0 } else { rests.take_while(is_same).count() / width };
        (head..self.len().saturating_sub(tail)).for_each(|at| self.cells_of_entry(at, take));
    }

    fn cells_of_entry(self, at: usize, take: Take<'_, 'a>) {
        let (key, item) = self.entry(at);
        if let Some(cell) = key.and_then(Self::position) {
            return item.token().into_iter().for_each(|it| take(Reading::Contents, cell, it));
        }
        item.as_member(take);
        let Some(index) = self.index_of(at).filter(|_| self.kind() != ValueKind::Set) else {
            return;
        };
        let mut put = |second, token| take(Reading::Contents, (index, second), token);
        let is_row = item.own_position().is_none()
            || item.kind() == ValueKind::List && item.len() >= SHORTEST_ROW;
        if is_row && item.kind() == ValueKind::Text && item.text().len() > 1 {
            signs(item.text()).for_each(|(x, sign)| put(Some(x), sign));
        }
        for at in (0..item.len()).filter(|_| is_row) {
            let token =
                if item.kind() == ValueKind::Set { Some("") } else { item.entry(at).1.token() };
            item.index_of(at).zip(token).into_iter().for_each(|(x, token)| put(Some(x), token));
        }
        item.token().filter(|_| item.len() == 0).into_iter().for_each(|token| put(None, token));
    }

    /// One that is two positions, as a wide piece may be, gives both.
    fn as_member(self, take: Take<'_, 'a>) {
        let half = |at| (self.len() == 2).then(|| self.entry(at).1.own_position())?;
        if let (Some(first), Some(second)) = (half(0), half(1)) {
            let is_swapped = self.kind() == ValueKind::Set && second < first;
            take(Reading::Members, if is_swapped { second } else { first }, "left");
            take(Reading::Members, if is_swapped { first } else { second }, "right");
        } else if let Some(cell) = self.position().or_else(|| Some((self.as_index()?, None))) {
            let token = self.token().filter(|_| self.kind() == ValueKind::Object);
            take(Reading::Members, cell, token.unwrap_or_default());
        }
    }
}

fn near(number: i64) -> Option<i32> {
    (number.unsigned_abs() <= FARTHEST).then_some(number as i32)
}

fn word(text: &str) -> Option<&str> {
    (!matches!(text, "" | " " | ".")).then_some(text)
}

/// The characters that are not blank, with their places.
fn signs(row: &str) -> impl Iterator<Item = (i32, &str)> {
    (0..).zip(row.split_inclusive(|_| true)).filter_map(|(x, sign)| Some((x, word(sign)?)))
}

/// The first two numbers of a short key, such as `3,4`, `(3, -4)`, `3-4` or `x3y4^`.
fn pair_in(text: &str) -> Option<Indices> {
    let mut rest = Some(text).filter(|it| it.len() < 30)?;
    let mut number = |least_gap: usize| {
        let start = rest.find(|it: char| it.is_ascii_digit()).filter(|&gap| gap <= 4)?;
        let sign = if start > least_gap && rest[..start].ends_with('-') { -1 } else { 1 };
        let after = rest[start..].trim_start_matches(|it: char| it.is_ascii_digit());
        let digits = &rest[start..rest.len() - after.len()];
        rest = after;
        near(sign * digits.parse::<i64>().ok()?)
    };
    Some((number(0)?, Some(number(1)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_however_they_are_punctuated() {
        for key in ["3,4", "(3, 4)", "3-4", "x3y4^", "3|4|1"] {
            assert_eq!(pair_in(key), Some((3, Some(4))), "{key}");
        }
        assert_eq!(pair_in("-3,-4"), Some((-3, Some(-4))));
        assert_eq!(pair_in("-3--4"), Some((-3, Some(-4))));
        for other in ["34", "..#..", "", "Part one: 3, 4", "3,99999999999"] {
            assert_eq!(pair_in(other), None, "{other}");
        }
    }
}
