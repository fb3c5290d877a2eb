//! Values are read as cells however a program keeps them.

use super::cells::{Indices, Reading};
use super::recording::{Recording, Value, ValueKind};
use super::variables::{Holder, Variables};

/// A value with its parts within it.
#[derive(Clone)]
struct Tree(ValueKind, String, Vec<Tree>);

fn text(text: &str) -> Tree {
    Tree(ValueKind::Text, text.into(), Vec::new())
}

fn number(number: i32) -> Tree {
    Tree(ValueKind::Number, number.to_string(), Vec::new())
}

fn of(kind: ValueKind, parts: impl IntoIterator<Item = Tree>) -> Tree {
    Tree(kind, String::new(), parts.into_iter().collect())
}

fn pair(first: i32, second: i32) -> Tree {
    of(ValueKind::List, [first, second].map(number))
}

/// As a runner does, it lists equal values once.
fn place_of(Tree(kind, text, parts): &Tree, values: &mut Vec<Value>) -> usize {
    let parts: Vec<_> = parts.iter().map(|it| place_of(it, values)).collect();
    values.iter().position(|it| (it.0, &it.1, &it.2) == (*kind, text, &parts)).unwrap_or_else(
        || {
            values.push(Value(*kind, text.clone(), parts));
            values.len() - 1
        },
    )
}

/// What a variable holds once it has had each of these values in turn.
fn cells(history: &[Tree], reading: Reading, token: Option<&str>) -> Vec<Indices> {
    let mut recording = Recording { variables: vec![":board".into()], ..Recording::default() };
    for (event, value) in history.iter().enumerate() {
        recording.changes.push((event, 0, place_of(value, &mut recording.values)));
    }
    let holder = Holder { reading, partner: None, path: ":board".into(), token };
    let members = Variables::of(&recording).last_members(&holder);
    let mut cells: Vec<_> = members.iter().map(|it| it.cell).collect();
    cells.sort();
    cells
}

#[test]
fn cells_are_read_from_each_way_of_keeping_them() {
    use Reading::{Contents, Members};
    use ValueKind::{List, Map, Object, Set};
    let record = [text("kind"), text("O"), text("col"), number(2), text("row"), number(1)];
    let ways = [
        (of(List, ["....", "..O."].map(text)), Contents, Some("O")),
        (text("....\n..O.\n"), Contents, Some("O")),
        (
            of(List, ["...", "..O"].map(|row| of(List, row.split_inclusive(|_| true).map(text)))),
            Contents,
            None,
        ),
        (of(Map, [text("1:2"), text("O"), text("0:0"), text(".")]), Contents, None),
        (of(Object, [text("1"), of(Object, [text("2"), text("O")])]), Contents, Some("O")),
        (of(Map, [number(1), of(Set, [number(2)])]), Contents, None),
        (of(Set, [text("1,2,^"), text("1,2,v")]), Members, None),
        (of(List, [of(List, [pair(1, 2), text("up")])]), Members, None),
        (of(List, [of(Object, record)]), Members, Some("O")),
        (of(Set, [of(List, [pair(1, 2), pair(1, 3)])]), Members, Some("left")),
    ];
    for (way, (value, reading, token)) in ways.into_iter().enumerate() {
        assert_eq!(cells(&[value], reading, token), [(1, Some(2))], "way {way}");
    }
    assert_eq!(cells(&[of(Set, [number(1002)])], Members, None), [(1002, None)]);
}

#[test]
fn a_changed_value_holds_what_it_would_if_read_afresh() {
    let mut rng = gridyard_core::random::Rng::with_seed(1);
    let kinds = [ValueKind::List, ValueKind::Set, ValueKind::Map];
    let mut value = || {
        let (kind, length) = (kinds[rng.usize(..3)], 2 * rng.usize(..3));
        let parts = [pair(0, 0), pair(0, 1), number(1), text(".O")];
        of(kind, (0..length).map(|_| parts[rng.usize(..4)].clone()))
    };
    for _ in 0..2_000 {
        let history = [value(), value(), value()];
        for reading in [Reading::Contents, Reading::Members, Reading::Itself] {
            assert_eq!(cells(&history, reading, None), cells(&history[2..], reading, None));
        }
    }
}
