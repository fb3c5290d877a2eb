//! The inputs that `check` makes show the faults that real inputs show, and no others. The real
//! figures are beside each puzzle's generator.

use crate::support::{answers, shrink, suite};
use gridyard_engine::Kind;
use gridyard_engine::debug::check::Case;
use std::collections::HashSet;

fn official(kind: Kind) -> impl Iterator<Item = Case> {
    (1..=4).map(move |seed| suite(kind, 2, true).generate(seed, 1).last().unwrap())
}

/// The cells of a walk that leaves within `limit` steps, turns among them.
fn walk(
    rows: &[&[u8]],
    extra: Option<(usize, usize)>,
    limit: usize,
) -> Option<Vec<(usize, usize)>> {
    let mut y = rows.iter().position(|row| row.contains(&b'^'))?;
    let mut x = rows[y].iter().position(|&sign| sign == b'^')?;
    let (mut dx, mut dy, mut cells) = (0, -1, Vec::new());
    while cells.len() < limit {
        cells.push((x, y));
        let ahead = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        match rows.get(ahead.1).and_then(|row| row.get(ahead.0)) {
            None => return Some(cells),
            Some(&sign) if sign == b'#' || Some(ahead) == extra => (dx, dy) = (-dy, dx),
            Some(_) => (x, y) = ahead,
        }
    }
    None
}

#[test]
fn a_guards_map_fails_a_low_limit_on_steps_and_keys_that_collide() {
    for Case { input, expected, .. } in official(Kind::Guard) {
        let expected = expected.number().unwrap();
        let rows: Vec<&[u8]> = input.lines().map(str::as_bytes).collect();
        let route = walk(&rows, None, 6_116).unwrap();
        let cells: HashSet<_> = route.iter().copied().collect();
        let keys: HashSet<_> = cells.iter().map(|(x, y)| 100 * y + x).collect();
        assert!(keys.len() < cells.len());
        let loops = |limit| {
            let others = cells.iter().filter(|&&cell| cell != route[0]);
            others.filter(|&&cell| walk(&rows, Some(cell), limit).is_none()).count() as u64
        };
        assert!(loops(6_000) > expected);
        assert_eq!(loops(6_300), expected);
        assert!((1_600..=2_000).contains(&expected));
        assert!((794..=842).contains(&input.matches('#').count()));
    }
}

#[test]
fn a_cave_is_deep_repeats_its_lines_and_has_answers_in_the_real_range() {
    for Case { input, expected, .. } in official(Kind::Sand) {
        let corners = input.split_whitespace().filter_map(|it| it.split_once(','));
        let depth = corners.map(|(_, y)| y.parse::<u32>().unwrap()).max().unwrap();
        let different: HashSet<&str> = input.lines().collect();
        assert!((177..=181).contains(&depth) && 3 * different.len() < 2 * input.lines().count());
        assert!((592..=994).contains(&answers(&input).0.unwrap()));
        assert!((24_166..=31_722).contains(&expected.number().unwrap()));
    }
}

/// Whether two elements of a building start with the same `length` letters.
fn names_collide(input: &str, length: usize) -> bool {
    let names: Vec<&str> =
        input.split(' ').filter_map(|it| it.strip_suffix("-compatible")).collect();
    names.iter().map(|name| &name[..length]).collect::<HashSet<_>>().len() < names.len()
}

#[test]
fn elements_share_an_initial_but_never_two_letters() {
    assert!(official(Kind::Elevator).all(|case| names_collide(&case.input, 1)));
    let suite = suite(Kind::Elevator, 1, false);
    assert!(suite.generate(1, 0).any(|case| names_collide(&case.input, 1)));
    let mut all = suite.generate(1, 100).chain(official(Kind::Elevator));
    assert!(all.all(|case| !names_collide(&case.input, 2)));
}

#[test]
fn shrinking_keeps_the_names_that_collide() {
    for case in official(Kind::Elevator) {
        let mut smallest = case.input.clone();
        shrink(suite(Kind::Elevator, 2, false), case, &mut |tried| {
            let fails = names_collide(&tried.input, 1);
            if fails {
                smallest = tried.input.clone();
            }
            Some(fails)
        });
        assert_eq!(smallest.matches("generator").count(), 2, "{smallest}");
    }
}

#[test]
fn an_enlarged_warehouse_ends_as_the_small_one_does() {
    for part in [1, 2] {
        let traps =
            |is_official_size| suite(Kind::Warehouse, part, is_official_size).generate(0, 0);
        let score = |input: &str| {
            let (first, second) = answers(input);
            [first, second][usize::from(part - 1)].unwrap() as i64
        };
        // What the last move adds, which does not depend on where the map stands.
        let last_move = |case: Case| {
            case.expected.number().unwrap() as i64 - score(&case.input[..case.input.len() - 2])
        };
        let [small, large] = [false, true].map(|it| traps(it).map(last_move).collect::<Vec<_>>());
        assert_eq!(small, large);
        assert!(large.iter().any(|&change| change != 0));
    }
}
