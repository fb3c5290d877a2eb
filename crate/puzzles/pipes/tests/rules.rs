use gridyard_kit::{Day, Kit, Rng};
use gridyard_pipes::Pipes;
use std::collections::{HashMap, HashSet, VecDeque};

type Puzzle = Kit<Pipes>;
const WAYS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Spreads from S for the distances, and fills a map of twice the size from outside.
fn reference(text: &str) -> [u64; 2] {
    let signs: HashMap<(i32, i32), char> = (0..)
        .zip(text.lines())
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| ((x, y), it)))
        .collect();
    let opens = |cell, way: usize| {
        signs.get(&cell).is_some_and(|&it| ["S|LJ", "S-LF", "S|7F", "S-J7"][way].contains(it))
    };
    let start = *signs.iter().find(|it| *it.1 == 'S').unwrap().0;
    let (mut distances, mut open, mut drawn) =
        (HashMap::from([(start, 0)]), VecDeque::from([start]), HashSet::new());
    while let Some((x, y)) = open.pop_front() {
        for (way, (dx, dy)) in WAYS.into_iter().enumerate() {
            let (next, distance) = ((x + dx, y + dy), distances[&(x, y)] + 1);
            if opens((x, y), way) && opens(next, (way + 2) % 4) {
                drawn.extend([(2 * x, 2 * y), (2 * x + dx, 2 * y + dy)]);
                distances.entry(next).or_insert_with(|| {
                    open.push_back(next);
                    distance
                });
            }
        }
    }
    let (room, mut wet) = (-1..2 * text.lines().count() as i32, vec![(-1, -1)]);
    while let Some((x, y)) = wet.pop() {
        if room.contains(&x) && room.contains(&y) && drawn.insert((x, y)) {
            wet.extend(WAYS.map(|(dx, dy)| (x + dx, y + dy)));
        }
    }
    let enclosed = signs.keys().filter(|(x, y)| !drawn.contains(&(2 * x, 2 * y))).count();
    [*distances.values().max().unwrap(), enclosed as u64]
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(300);
}

#[test]
fn both_answers_agree_with_the_reference() {
    let mut rng = Rng::with_seed(10);
    for scale in (0..400).map(|it| it % 20).chain([100]) {
        let text = Pipes::generate(&mut rng, scale).to_text();
        assert_eq!(
            Puzzle::solve(&text).unwrap(),
            reference(&text).map(|it| Some(it.into())),
            "{text}"
        );
    }
}

#[test]
fn loose_pipes_may_point_at_the_start_but_a_second_loop_may_not() {
    assert_eq!(
        Puzzle::solve(".|...\n-S-7.\n.|.|.\n.L-J.\n").unwrap(),
        [Some(4.into()), Some(1.into())]
    );
    assert!(Puzzle::why_not("F7.\nLS7\n.LJ\n", 1).starts_with("two loops"));
    assert_eq!(
        Puzzle::why_not("S-7\n|.|\nL-.\n", 2),
        "there is no loop: the longest pipe from S ends at 2,1."
    );
}

#[test]
fn an_enclosed_tile_gives_its_crossings() {
    let captions = Puzzle::captions("S-7\n|7|\nL-J\n", 2);
    assert_eq!(captions[0], "The pipe under S has the shape “F”.");
    assert_eq!(
        captions[5],
        "The loose 7 at 1,1 is enclosed: the loop is crossed 1 time to its left."
    );
}
