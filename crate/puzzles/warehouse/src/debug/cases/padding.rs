//! Lengthens a list of moves with ones that change nothing, in either part.
//!
//! They go in front, or as near it as the robot has room, so that the last move still counts.

use crate::board::{Board, Move, Outcome};

/// The longest walk to a wall that is tried.
const FURTHEST: usize = 6;

pub(super) fn padded(board: &Board, mut moves: Vec<Move>, count: usize) -> Option<Vec<Move>> {
    moves.truncate(count);
    let lacking = count - moves.len();
    if lacking % 2 == 1 {
        let (at, detour) =
            first_detour(board, &moves, |it| it.len() % 2 == 1 && it.len() <= lacking)?;
        moves.splice(at..at, detour);
    }
    if moves.len() < count {
        let (at, detour) = first_detour(board, &moves, |it| it.len() <= 2)?;
        moves.splice(at..at, detour.into_iter().cycle().take(count - moves.len()));
    }
    Some(moves)
}

/// Moves that leave all as it was, and the first place before the last move where they do.
fn first_detour(
    board: &Board,
    moves: &[Move],
    fits: impl Fn(&[Move]) -> bool,
) -> Option<(usize, Vec<Move>)> {
    let mut detours = Vec::new();
    for out in 1..=FURTHEST {
        for (there, back) in Move::ALL.into_iter().flat_map(|it| Move::ALL.map(|back| (it, back))) {
            // Straight out and back, perhaps with one move against a wall.
            let is_opposite = there.offset() == (-back.offset().0, -back.offset().1);
            let both = [out - 1, out].map(|home| [vec![there; out], vec![back; home]].concat());
            detours.extend(both.into_iter().filter(|it| is_opposite && fits(it)));
        }
    }
    let mut boards = [board.clone(), board.widened()];
    for (at, &step) in moves.iter().enumerate() {
        let is_idle = |detour: &&Vec<Move>| boards.iter().all(|it| changes_nothing(it, detour));
        if let Some(detour) = detours.iter().find(is_idle) {
            return Some((at, detour.clone()));
        }
        boards.iter_mut().for_each(|board| _ = board.step(step));
    }
    None
}

fn changes_nothing(board: &Board, moves: &[Move]) -> bool {
    let mut after = board.clone();
    moves.iter().all(|&step| after.step(step) != Outcome::Pushed) && after.robot() == board.robot()
}
