//! An answer by the rule of play, with one thing wrong: in reading the moves, pushing or scoring.

use super::pushes::{self, Half, Order, Stop, Write};
use super::stacks::{self, Slide};
use crate::board::{BOX, Board, Finding, LEFT_HALF, Move, Rule};
use crate::warehouse::Warehouse;
use gridyard_core::geometry::Point;
use gridyard_debug::mistakes::{FaultyAnswer, Miss};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Switch {
    /// What `^`, `v`, `<` and `>` are taken for.
    Compass(&'static [u8; 4]),
    FirstLineOnly,
    LastMoveDropped,
    /// A newline is this move, or repeats the last. The flag says that the last one is trimmed.
    Newline(Option<Move>, bool),

    OneBox,
    Finds(Finding),
    ErasesDoubled,
    Recurses(Half, Stop),
    /// The flag says that sideways pushes go in this order too.
    Reorders((Order, bool), Write, bool),
    Stacks(Slide),

    NearestSide,
    NearestEdges,
    RightHalf,
    BothHalves,
    FromOne,
    RowsFromOne,
    /// For containers, that would be the score of their right halves.
    BoxColumnsFromOne,
    AxesSwapped,

    WidensLastMap,
    AddsPart1,
}

impl Warehouse {
    pub(super) fn answer_with(&self, switch: Switch, part: u8) -> FaultyAnswer {
        let (moves, mut board, mut score) = (self.moves_with(switch), self.board_for(part), 0);
        let has_part_1_before = part == 2 && !self.board.is_wide();
        // How many cells a run may look at before it is abandoned.
        let most_work = 10_000_000 + 9 * moves.len();
        let play = |board| play(board, &moves, switch, most_work);
        match switch {
            Switch::Stacks(slide) => return stacks::score(&board, &moves, slide, most_work),
            Switch::OneBox => board.rule = Rule::Classic,
            Switch::WidensLastMap if has_part_1_before => {
                board = play(self.board_for(1))?.widened()
            }
            Switch::AddsPart1 if has_part_1_before => score = play(self.board_for(1))?.score(),
            _ => {}
        }
        let end = play(board)?;
        let loads = memchr::memchr2_iter(BOX, LEFT_HALF, &end.tiles);
        Ok(loads.fold(score, |score, cell| score + worth(&end, cell, switch) as u64).into())
    }

    fn moves_with(&self, switch: Switch) -> Vec<Move> {
        let turned = |step: &Move, compass: &[u8; 4]| {
            Move::from_byte(compass[b"^v<>".iter().position(|&sign| sign == step.byte())?])
        };
        let mut moves: Vec<Move> = match switch {
            Switch::Compass(it) => self.moves.iter().filter_map(|step| turned(step, it)).collect(),
            Switch::FirstLineOnly => self.lines_of_moves().next().unwrap_or_default().into(),
            Switch::Newline(extra, _) => (self.lines_of_moves())
                .flat_map(|line| line.iter().copied().chain(extra.or(line.last().copied())))
                .collect(),
            _ => self.moves.clone(),
        };
        if matches!(switch, Switch::LastMoveDropped | Switch::Newline(_, true)) {
            moves.pop();
        }
        moves
    }
}

fn play(
    mut board: Board,
    moves: &[Move],
    switch: Switch,
    mut work_left: usize,
) -> Result<Board, Miss> {
    for &step in moves {
        let is_sideways = step.offset().0 != 0;
        board.step_with(step, |board, first, delta| {
            let finding = match switch {
                Switch::Reorders(order, write, is_always) => {
                    let order =
                        if is_sideways && !is_always { (Order::AsQueueFinds, true) } else { order };
                    return pushes::one_by_one(board, (first, delta), order, write);
                }
                Switch::Recurses(half, stop) if !is_sideways => {
                    let manner = (half, stop);
                    let goes = pushes::recursively(board, (first, delta), manner, &mut work_left);
                    return goes.then_some(()).ok_or(first);
                }
                // Sideways that is right, and needs no whole containers.
                Switch::Finds(_) if is_sideways => Some(Finding::OneColumn),
                Switch::Finds(finding) => Some(finding),
                _ => None,
            };
            let found = board.queue_loads(first, delta, board.rule, finding);
            if switch == Switch::ErasesDoubled && found.is_ok() && !is_sideways {
                pushes::erase_doubled(board, delta);
            }
            board.shift_queue(if found.is_ok() { delta } else { 0 });
            found
        });
        work_left = work_left.checked_sub(1 + board.involved().count()).ok_or(Miss::TooSlow)?;
    }
    Ok(board)
}

fn worth(board: &Board, cell: usize, switch: Switch) -> i32 {
    let (Point { x, y }, map) = (board.tiles.point(cell), board.tiles.bounds());
    let right = x + i32::from(board.tiles[cell] == LEFT_HALF);
    match switch {
        Switch::NearestSide => 100 * y + x.min(map.right() - right),
        Switch::NearestEdges => 100 * y.min(map.bottom() - y) + x.min(map.right() - right),
        Switch::RightHalf => 100 * y + right,
        Switch::BothHalves if right > x => 200 * y + x + right,
        Switch::FromOne => 100 * (y + 1) + x + 1,
        Switch::RowsFromOne => 100 * (y + 1) + x,
        Switch::BoxColumnsFromOne if right == x => 100 * y + x + 1,
        Switch::AxesSwapped => 100 * x + y,
        _ => 100 * y + x,
    }
}
