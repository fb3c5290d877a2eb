use gridyard_combat::Combat;
use gridyard_kit::{Kit, Rng};
use std::collections::{BTreeMap, BTreeSet};

type Puzzle = Kit<Combat>;
/// Row and column, so that their order is the reading order.
type Square = (i32, i32);

fn around((y, x): Square) -> [Square; 4] {
    [(y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)]
}

fn distances(from: Square, is_free: impl Fn(&Square) -> bool) -> BTreeMap<Square, usize> {
    let (mut found, mut queue, mut next) = (BTreeMap::from([(from, 0)]), vec![from], 0);
    while let Some(&square) = queue.get(next) {
        for near in around(square).into_iter().filter(&is_free) {
            let distance = found[&square] + 1;
            queue.extend(
                (*found.entry(near).or_insert(distance) == distance && !queue.contains(&near))
                    .then_some(near),
            );
        }
        next += 1;
    }
    found
}

/// The statement, a sentence at a time. Gives the outcome and the elves left, unless it goes on and on.
fn battle(floor: &BTreeSet<Square>, start: &[(Square, bool)], power: i32) -> Option<(u64, usize)> {
    let mut units: Vec<(Square, bool, i32)> =
        start.iter().map(|&(square, is_elf)| (square, is_elf, 200)).collect();
    let mut before = Vec::new();
    for round in 0..600 {
        units.retain(|it| it.2 > 0);
        units.sort();
        if std::mem::replace(&mut before, units.clone()) == units {
            break;
        }
        for index in 0..units.len() {
            let ((mut square, is_elf, life), living) =
                (units[index], units.iter().filter(|it| it.2 > 0));
            let in_range: Vec<Square> =
                living.clone().filter(|it| it.1 != is_elf).flat_map(|it| around(it.0)).collect();
            if life <= 0 {
                continue;
            } else if in_range.is_empty() {
                return Some((
                    round * living.clone().map(|it| it.2 as u64).sum::<u64>(),
                    living.filter(|it| it.1).count(),
                ));
            }
            let is_free = |square: &Square| {
                floor.contains(square) && living.clone().all(|it| it.0 != *square)
            };
            if !in_range.contains(&square) {
                let near = distances(square, is_free);
                if let Some((_, goal)) =
                    in_range.iter().filter_map(|it| Some((near.get(it)?, *it))).min()
                {
                    let back = distances(goal, is_free);
                    square = around(square)
                        .into_iter()
                        .filter_map(|it| Some((back.get(&it)?, it)))
                        .min()
                        .unwrap()
                        .1;
                }
            }
            units[index].0 = square;
            let victims = units
                .iter_mut()
                .filter(|it| it.2 > 0 && it.1 != is_elf && around(square).contains(&it.0));
            if let Some(victim) = victims.min_by_key(|it| (it.2, it.0)) {
                victim.2 -= if is_elf { power } else { 3 };
            }
        }
    }
    None
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(100);
}

/// Thin caves keep the rule quick.
#[test]
fn the_fast_path_keeps_the_rule_up_to_the_largest_cave() {
    let mut rng = Rng::with_seed(128);
    let sizes = [(33, 5), (5, 33), (64, 6), (97, 7), (127, 5), (6, 127), (40, 40), (127, 127)];
    for (width, height) in sizes {
        let mut signs: Vec<u8> =
            (0..width * height).map(|_| if rng.u8(..12) == 0 { b'#' } else { b'.' }).collect();
        let units = if width * height < 2_000 { &b"EGGEGEGG"[..] } else { b"EG" };
        units.iter().for_each(|&unit| signs[rng.usize(1..width * height - 1)] = unit);
        (signs[0], signs[width * height - 1]) = (b'G', b'E');
        let text = String::from_utf8(signs.chunks(width).collect::<Vec<_>>().join(&b'\n')).unwrap();
        Puzzle::hold_fast_path_to_rule_on(&text);
    }
}

/// Crowds wall each other in and let each other out again, so a search that failed later succeeds.
#[test]
fn the_fast_path_keeps_the_rule_in_crowded_passages() {
    let mut rng = Rng::with_seed(33);
    for _ in 0..40 {
        let mut sides = [rng.usize(33..=40), rng.usize(3..=5)];
        rng.shuffle(&mut sides);
        let sign = |_| b"#EGG..........."[rng.usize(..15)];
        let signs: Vec<u8> = (0..sides[0] * sides[1]).map(sign).collect();
        let rows: Vec<&[u8]> = signs.chunks(sides[0]).collect();
        Puzzle::hold_fast_path_to_rule_on(&String::from_utf8(rows.join(&b'\n')).unwrap());
    }
}

#[test]
fn both_answers_agree_with_the_reference() {
    let (mut rng, mut solved) = (Rng::with_seed(15), 0);
    for _ in 0..120 {
        let (width, height) = (rng.i32(3..=7), rng.i32(2..=6));
        let mut floor: Vec<Square> =
            (0..width * height).map(|it| (it / width, it % width)).collect();
        rng.shuffle(&mut floor);
        floor.truncate(floor.len() * 7 / 8);
        let start: Vec<_> = (0..rng.usize(2..=5)).map(|it| (floor[it], it % 3 == 0)).collect();
        let floor: BTreeSet<Square> = floor.into_iter().collect();
        let sign = |square| match start.iter().find(|it| it.0 == square) {
            Some(&(_, is_elf)) => {
                if is_elf {
                    'E'
                } else {
                    'G'
                }
            }
            None => {
                if floor.contains(&square) {
                    '.'
                } else {
                    '#'
                }
            }
        };
        let text: String =
            (0..height).flat_map(|y| (0..width).map(move |x| sign((y, x))).chain(['\n'])).collect();
        let first = battle(&floor, &start, 3);
        let elves = start.iter().filter(|it| it.1).count();
        let second =
            (4..=200).filter_map(|power| battle(&floor, &start, power)).find(|it| it.1 == elves);
        solved += usize::from(second.is_some());
        assert_eq!(
            Puzzle::solve(&text).unwrap(),
            [first, second].map(|it| it.map(|it| it.0.into())),
            "{text}"
        );
    }
    assert!(solved > 100, "{solved}");
}

#[test]
fn a_turn_names_its_tie_breaks() {
    let captions = Puzzle::captions("#####\n#E..#\n#...#\n#..G#\n#####\n", 1);
    assert_eq!(
        captions[1],
        "Round 1: the elf at 1,1 steps right for 3,2, the first in reading order of 2 nearest squares, 3 away. Of 2 equal first steps, that one comes first."
    );
    assert_eq!(
        Puzzle::captions("#EGE#\n", 1)[2],
        "Round 1: the goblin at 2,0 hits the elf at 1,0, the first in reading order of 2 as weak: 197 left."
    );
}

#[test]
fn a_battle_that_cannot_end_or_be_won_says_so() {
    assert!(Puzzle::why_not("#E#G#\n", 1).starts_with("the battle never ends"));
    let queue = format!("{0}E{0}\n", "G".repeat(60));
    assert!(Puzzle::why_not(&queue, 2).starts_with("the elves cannot win"));
}
