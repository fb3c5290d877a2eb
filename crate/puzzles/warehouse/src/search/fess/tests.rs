//! The parts of the search against plain floods, and against every position of small levels.

use super::deadlocks::Deadlocks;
use super::hauls::Hauler;
use super::obstacles::{Sides, each_side};
use super::*;
use crate::board::{BOX, Board, FLOOR, Outcome as Step, Rule};
use crate::search::areas::Areas;
use crate::search::floor::FAR;
use crate::search::frozen::FrozenBoxes;
use crate::search::matching::Matching;
use crate::search::tests::{is_won, plain_par, random_level};
use gridyard_core::geometry::Point;
use gridyard_core::random::Rng;
use gridyard_core::search::Effort;
use std::collections::{BTreeMap, BTreeSet};

const SIDES: [Side; 2] = [Side::Forward, Side::Backward];

fn levels(count: usize) -> impl Iterator<Item = (Floor, Vec<Point>)> {
    let mut rng = Rng::with_seed(7);
    std::iter::repeat_with(move || random_level(&mut rng, Rule::Classic))
        .filter(|(board, targets)| !is_won(board, targets))
        .filter_map(|(board, targets)| Floor::new(&board, &targets).ok())
        .filter(Floor::is_sokoban)
        .map(|floor| {
            let targets = floor.ends[0].iter().map(|&it| floor.start.tiles.point(it.into()));
            let targets = targets.collect();
            (floor, targets)
        })
        .take(count)
}

/// The cells of the boxes, in order, and the robot's.
type Plain = (Vec<usize>, usize);

fn plain(board: &Board) -> Plain {
    (memchr::memchr_iter(BOX, &board.tiles).collect(), board.robot)
}

/// By the game's own moves, or backwards by walks and pulls.
fn moves_of(floor: &Floor, side: Side, (boxes, robot): &Plain) -> Vec<Plain> {
    let mut board = floor.start.clone();
    floor.ends[1].iter().for_each(|&cell| board.tiles[usize::from(cell)] = FLOOR);
    boxes.iter().for_each(|&cell| board.tiles[cell] = BOX);
    board.robot = *robot;
    let mut found = Vec::new();
    for step in Move::ALL {
        let (mut next, delta) = (board.clone(), board.tiles.delta(step));
        match next.step(step) {
            Step::Blocked { .. } => continue,
            Step::Pushed if side == Side::Backward => continue,
            _ => found.push(plain(&next)),
        }
        if side == Side::Backward && next.tiles[robot.wrapping_sub(delta)] == BOX {
            next.tiles.swap(robot.wrapping_sub(delta), *robot);
            found.push(plain(&next));
        }
    }
    found
}

fn closure(first: Vec<Plain>, next: impl Fn(&Plain) -> Vec<Plain>) -> BTreeSet<Plain> {
    let (mut seen, mut pending) = (BTreeSet::from_iter(first.clone()), first);
    while let Some(position) = pending.pop() {
        pending.extend(next(&position).into_iter().filter(|it| seen.insert(it.clone())));
    }
    seen
}

/// For each side, all positions that it can get to. Those in both are on the way to a win.
fn positions(floor: &Floor) -> [BTreeSet<Plain>; 2] {
    let mut targets = Vec::from_iter(floor.ends[0].iter().map(|&cell| usize::from(cell)));
    targets.sort_unstable();
    let robots =
        floor.cells.iter().map(|&cell| usize::from(cell)).filter(|it| !targets.contains(it));
    let roots = [vec![plain(&floor.start)], robots.map(|robot| (targets.clone(), robot)).collect()];
    SIDES.map(|side| closure(roots[side as usize].clone(), |it| moves_of(floor, side, it)))
}

/// Fails if a box is on no place.
fn show(hauler: &mut Hauler, (boxes, robot): &Plain) -> bool {
    let floor = hauler.position.floor;
    let can_show = boxes.iter().all(|&cell| floor.can_hold_box(cell));
    if can_show {
        let mut key = vec![0; floor.words()];
        boxes.iter().for_each(|&cell| floor.toggle_box(&mut key, cell));
        hauler.position.show(&key);
        hauler.place_robot(*robot as u16);
    }
    can_show
}

#[test]
fn no_deadlock_test_rejects_a_position_on_the_way_to_a_win() {
    let mut rejected = BTreeMap::new();
    for (floor, targets) in levels(400) {
        let (all, mut hauler) = (positions(&floor), Hauler::new(&floor));
        let mut frozen = FrozenBoxes::new(&floor);
        for side in SIDES {
            let mut deadlocks = Deadlocks::new(&floor, side);
            // The second pass has all that the first has learnt.
            for position in all[side as usize].iter().chain(&all[side as usize]) {
                if !show(&mut hauler, position) {
                    continue;
                }
                let mut verdicts = deadlocks.each_verdict(&hauler, position.1 as u16).to_vec();
                hauler.position.toggle_box(position.0[0]);
                let freezes = frozen.would_freeze_astray(&mut hauler.position, position.0[0]);
                verdicts.push(("frozen", side == Side::Forward && freezes));
                for (test, _) in verdicts.into_iter().filter(|it| it.1) {
                    let is_lost = !all[side.opposite() as usize].contains(position);
                    assert!(is_lost, "{test} {position:?}\n{}{targets:?}", floor.start.to_text());
                    *rejected.entry((test, side as u8)).or_insert(0) += 1;
                }
            }
        }
    }
    assert!(rejected.len() == 7 && rejected.values().all(|&count| count >= 100), "{rejected:?}");
}

#[test]
fn the_hauls_of_a_box_are_all_that_single_moves_make_and_know_their_areas() {
    let (mut areas, mut count) = (Areas::default(), 0);
    for (floor, _) in levels(400) {
        let (mut hauler, start) = (Hauler::new(&floor), plain(&floor.start));
        for (side, &from) in
            SIDES.into_iter().flat_map(|side| start.0.iter().map(move |it| (side, it)))
        {
            let is_haul = |(boxes, _): &Plain| {
                boxes.iter().all(|&cell| floor.can_hold_box(cell))
                    && start.0.iter().all(|cell| *cell == from || boxes.contains(cell))
            };
            let next =
                |it: &Plain| Vec::from_iter(moves_of(&floor, side, it).into_iter().filter(is_haul));
            let expected = closure(vec![start.clone()], next);

            show(&mut hauler, &start);
            hauler.take_in_hand(side, from, &vec![Sides::MAX; floor.places.len()]);
            hauler.put_back();
            let mut found = BTreeSet::new();
            for arrival in hauler.arrivals.clone().into_iter().skip(1) {
                let robot = hauler.make(arrival.haul);
                hauler.place_robot(robot);
                assert_eq!(arrival.clutter.areas, areas.count(&hauler.position));
                let beside = |side| hauler.obstacles.beside(arrival.haul.to.into(), side);
                assert!(
                    each_side(arrival.haul.sides)
                        .eq((0..4).filter(|&it| hauler.can_walk_to(beside(it))))
                );
                let robots = (0..hauler.walk.len()).filter(|&cell| hauler.can_walk_to(cell));
                found.extend(robots.map(|robot| (hauler.position.boxes().collect(), robot)));
                hauler.make(arrival.haul);
                count += 1;
            }
            found.extend(closure(vec![start.clone()], |it| {
                next(it).into_iter().filter(|it: &Plain| it.0 == start.0).collect()
            }));
            assert_eq!(found, expected, "\n{}", floor.start.to_text());
        }
    }
    assert!(count >= 2_000, "{count}");
}

#[test]
fn each_kind_of_attempt_alone_wins_or_proves_that_nothing_does() {
    let mut outcomes = [0; 2];
    for (number, (floor, targets)) in levels(600).enumerate() {
        let can_win = plain_par(&floor.start, &targets).is_some();
        for (side, kind) in SIDES.into_iter().flat_map(|side| (0..4).map(move |kind| (side, kind)))
        {
            let mut effort = Effort::default();
            let meter = &mut Meter::new(&mut effort);
            meter.allow(usize::MAX);
            let mut attempts = Attempts::new(&floor, meter);
            let ending = match kind {
                0 => attempts.pack(side, number, u64::MAX),
                1 => attempts.scatter(side, u64::MAX),
                2 => attempts.deliver(side, u64::MAX),
                // The scattering is cut short, so that the two trees meet halfway.
                _ => match attempts.scatter(side.opposite(), 1_000) {
                    ControlFlow::Continue(()) => attempts.approach(side, number, u64::MAX),
                    ending => ending,
                },
            };
            let level = format!("{kind}\n{}{targets:?}", floor.start.to_text());
            let ControlFlow::Break(Ok(moves)) = ending else { panic!("{level}") };
            let mut end = floor.start.clone();
            moves.iter().flatten().for_each(|&step| _ = end.step(step));
            assert_eq!((moves.is_some(), is_won(&end, &targets)), (can_win, can_win), "{level}");
        }
        outcomes[usize::from(can_win)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 50), "{outcomes:?}");
}

#[test]
fn a_matching_with_one_box_moved_is_that_of_the_new_layout() {
    for (floor, _) in levels(200) {
        let (mut position, table) = (Position::new(&floor), &floor.distances[0]);
        let (mut matching, mut others) = (Matching::new(&floor, Side::Forward), Vec::new());
        matching.slides(&position);
        matching.without(floor.place_of(floor.ends[1][0]), table, &mut others);
        position.toggle_box(floor.ends[1][0].into());
        for (place, cell) in floor.places.iter().map(|it| usize::from(it.cell)).enumerate() {
            if position.tiles()[cell] == FLOOR {
                position.toggle_box(cell);
                let slides = Matching::with(floor.distances(Side::Forward, place), &others);
                assert_eq!(slides.unwrap_or(FAR.into()), matching.slides(&position).into());
                position.toggle_box(cell);
            }
        }
    }
}

/// Twenty boxes go through one door into a room that must be filled from the back.
#[test]
fn a_level_with_a_packing_order_takes_few_states() {
    let board = &mut Board::from_rows(&[
        "......####......",
        ".O.O..####......",
        "..O.O.####......",
        ".O.O..####......",
        "..O.O.####......",
        ".O.O............",
        "..O.O.####......",
        ".O.O..##########",
        "..O.O.##########",
        ".O.O..##########",
        "..O.O.##########",
        "@.....##########",
    ]);
    assert_wins_within(
        5_000,
        board,
        &Vec::from_iter((0..20).map(|at| Point { x: 11 + at % 5, y: at / 5 })),
    );
}

#[test]
fn a_wide_open_floor_takes_few_states() {
    let mut rows = vec![vec![FLOOR; 40]; 40];
    rows[0][0] = b'@';
    (0..60).for_each(|at| rows[2 + at / 12 * 3][2 + at % 12 * 3] = BOX);
    let targets = (0..60).map(|at| Point { x: 3 + at % 12 * 3, y: 22 + at / 12 * 3 });
    assert_wins_within(5_000, &mut Board::from_rows(&rows), &Vec::from_iter(targets));
}

fn assert_wins_within(states: usize, board: &mut Board, targets: &[Point]) {
    board.rule = Rule::Classic;
    let Ok(floor) = Floor::new(board, targets) else { panic!("the level fits") };
    let mut ignore = |_| {};
    let mut effort = Effort::new(states, &mut ignore);
    let meter = &mut Meter::new(&mut effort);
    meter.allow(usize::MAX);
    let Ok(Some(moves)) = find(&floor, meter) else { panic!("no win was found") };
    moves.into_iter().for_each(|step| _ = board.step(step));
    assert!(is_won(board, targets));
}
