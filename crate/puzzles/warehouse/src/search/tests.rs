//! Each stage alone against a search that prunes nothing. Through the public interface, a level
//! that is small enough to check would never get past the first stage.

use super::*;
use crate::board::{BOX, FLOOR, Outcome, Rule, WALL, is_load};
use gridyard_core::random::Rng;
use std::collections::{HashSet, VecDeque};

pub(super) fn is_won(board: &Board, targets: &[Point]) -> bool {
    targets.iter().all(|&target| board.tiles.tile(target).is_some_and(is_load))
}

pub(super) fn plain_par(start: &Board, targets: &[Point]) -> Option<usize> {
    let key = |board: &Board| (board.robot, board.tiles.to_vec());
    let (mut seen, mut queue) = (HashSet::from([key(start)]), VecDeque::from([(start.clone(), 0)]));
    while let Some((board, moves)) = queue.pop_front() {
        if is_won(&board, targets) {
            return Some(moves);
        }
        for step in Move::ALL {
            let mut next = board.clone();
            if !matches!(next.step(step), Outcome::Blocked { .. }) && seen.insert(key(&next)) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

/// Most are played backwards from a win, so that many can be won. Some are then spoilt.
pub(super) fn random_level(rng: &mut Rng, rule: Rule) -> (Board, Vec<Point>) {
    let (width, height) = (rng.usize(4..=6), rng.usize(4..=5));
    let mut board = Board::from_rows(
        &[&["@".repeat(width)][..], &vec![".".repeat(width); height - 1]].concat(),
    );
    board.rule = rule;
    let mut cells: Vec<usize> =
        (0..board.tiles.len()).filter(|&it| board.tiles[it] != WALL).collect();
    rng.shuffle(&mut cells);
    let (boxes, open) = (rng.usize(2..=4), cells.len().min(rng.usize(14..=19)));
    for (index, &cell) in cells.iter().enumerate() {
        board.tiles[cell] = if index < boxes {
            BOX
        } else if index < open {
            FLOOR
        } else {
            WALL
        };
    }
    board.robot = cells[boxes];
    for _ in 0..300 {
        let delta = board.tiles.delta(Move::ALL[rng.usize(..4)]);
        let (ahead, behind) = (board.robot.wrapping_add(delta), board.robot.wrapping_sub(delta));
        if board.tiles[ahead] == FLOOR {
            if board.tiles[behind] == BOX && rng.bool() {
                board.tiles.swap(behind, board.robot);
            }
            board.robot = ahead;
        }
    }
    let mut targets = cells[..boxes].to_vec();
    match rng.u8(..6) {
        0 | 1 => targets[0] = cells[boxes + 1],
        2 => targets.truncate(boxes - 1),
        3 => (targets[0], targets[1]) = (cells[boxes + 1], cells[boxes + 2]),
        _ => {}
    }
    let targets = targets.into_iter().map(|cell| board.tiles.point(cell)).collect();
    (board, targets)
}

fn check_every_stage(rule: Rule) {
    let mut rng = Rng::with_seed(rule as u64);
    let (mut won, mut lost, mut shortened) = (0, 0, 0);
    for _ in 0..4_000 {
        let (board, targets) = random_level(&mut rng, rule);
        if is_won(&board, &targets) {
            continue;
        }
        let par = plain_par(&board, &targets);
        let level = format!("\n{}{targets:?}", board.to_text());
        let Ok(floor) = Floor::new(&board, &targets) else {
            assert_eq!(par, None, "{level}");
            continue;
        };
        let length = |moves: &Option<Vec<Move>>| {
            let mut end = board.clone();
            moves.iter().flatten().for_each(|&step| _ = end.step(step));
            assert_eq!(is_won(&end, &targets), moves.is_some(), "{level}");
            moves.as_ref().map(Vec::len)
        };
        let mut effort = Effort::default();
        let meter = &mut Meter::new(&mut effort);
        meter.allow(usize::MAX);

        let Ok(any) = any_win(&floor, meter) else { panic!("{level}") };
        assert_eq!(length(&any).is_some(), par.is_some(), "{level}");
        let mut shorter = any.clone();
        assert!(shorten::shorten(&floor, meter, &mut shorter).is_ok());
        assert!((par..=length(&any)).contains(&length(&shorter)), "{level}");
        shortened += usize::from(length(&shorter) < length(&any));

        let mut estimator = Estimator::new(&floor);
        for (has_projections, mut best) in [(false, None), (true, None), (false, any)] {
            if has_projections {
                estimator.add_projections();
            }
            assert!(fewest::improve(&floor, Scope::All(&mut estimator), meter, &mut best).is_ok());
            assert_eq!(length(&best), par, "{level}");
        }
        *if par.is_some() { &mut won } else { &mut lost } += 1;
    }
    assert!(won >= 1_000 && lost >= 200 && shortened >= 100, "{won}, {lost} and {shortened}");
}

#[test]
fn every_stage_agrees_with_a_plain_search_under_the_classic_rule() {
    check_every_stage(Rule::Classic);
}

#[test]
fn every_stage_agrees_with_a_plain_search_under_chains() {
    check_every_stage(Rule::Chains);
}
