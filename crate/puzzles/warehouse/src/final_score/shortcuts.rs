//! Pushes of a few loads, with as few branches as will do.
//!
//! A step gives the robot's new cell. A push takes the cell of the first load, and says whether it
//! moved. Either gives `None`, and changes nothing, if the push is too long for it or involves a load that is marked as stuck.

use super::long_pushes::LONG;
use super::tiles::{
    BOX, FLOOR, LEFT_HALF, MARGIN, RIGHT_HALF, STUCK, WALL, WORD, in_each_cell, is_sideways,
};
use std::hint::select_unpredictable as select;

#[inline(always)]
pub(super) fn step_among_boxes(cells: &mut [u8], robot: usize, delta: usize) -> Option<usize> {
    let ahead = robot.wrapping_add(delta);
    let beyond = ahead.wrapping_add(delta);
    let (first, second) = (cells[ahead], cells[beyond]);
    if (first & (second | STUCK)) >= BOX {
        return push_boxes(cells, ahead, delta).map(|has_moved| select(has_moved, ahead, robot));
    }
    let pushed = select(second == FLOOR, first & BOX, FLOOR);
    (cells[ahead], cells[beyond]) = (first ^ pushed, second | pushed);
    Some(select(first == pushed, ahead, robot))
}

#[inline(always)]
pub(super) fn step_among_containers(cells: &mut [u8], robot: usize, delta: usize) -> Option<usize> {
    let ahead = robot.wrapping_add(delta);
    match cells[ahead] {
        tile @ ..=WALL => Some(select(tile == FLOOR, ahead, robot)),
        _ => push_containers(cells, ahead, delta).map(|has_moved| select(has_moved, ahead, robot)),
    }
}

/// Boxes are all alike, so the first simply goes to the far end.
#[inline(always)]
fn push_boxes(cells: &mut [u8], first: usize, delta: usize) -> Option<bool> {
    if cells[first] != BOX {
        return None;
    }
    // Up to three boxes are passed with no branch.
    let mut end = first.wrapping_add(delta);
    end = select(cells[end] == BOX, end.wrapping_add(delta), end);
    end = select(cells[end] == BOX, end.wrapping_add(delta), end);
    let furthest = first.wrapping_add(delta.wrapping_mul(LONG));
    while cells[end] == BOX && end != furthest {
        end = end.wrapping_add(delta);
    }
    let last = Some(cells[end]).filter(|&tile| tile <= WALL)?;
    let pushed = select(last == FLOOR, BOX, FLOOR);
    (cells[first], cells[end]) = (BOX ^ pushed, last | pushed);
    Some(last == FLOOR)
}

#[inline(always)]
fn push_containers(cells: &mut [u8], first: usize, delta: usize) -> Option<bool> {
    if cells[first] >= BOX {
        return None;
    }
    // One container alone goes the same way in any direction, and whether or not a wall stops it.
    let left = first - usize::from(cells[first] == RIGHT_HALF);
    let (onward, past) = (left.wrapping_add(delta), first.wrapping_add(delta.wrapping_mul(2)));
    let fronts = [onward, onward + 1].map(|cell| select(is_sideways(delta), past, cell));
    let in_the_way = cells[fronts[0]] | cells[fronts[1]];
    if in_the_way <= WALL {
        let place = select(in_the_way == FLOOR, onward, left);
        cells[left..left + 2].copy_from_slice(&[FLOOR; 2]);
        cells[place..place + 2].copy_from_slice(&[LEFT_HALF, RIGHT_HALF]);
        Some(in_the_way == FLOOR)
    } else if is_sideways(delta) {
        push_row(cells, first, delta)
    } else {
        // Most stacks are low, and fewer rows are quicker.
        push_stack::<4>(cells, left, delta).or_else(|| push_stack::<MARGIN>(cells, left, delta))
    }
}

/// For containers that go sideways.
#[inline(always)]
fn push_row(cells: &mut [u8], first: usize, delta: usize) -> Option<bool> {
    let (near_half, far_half) = (cells[first], cells[first] ^ (LEFT_HALF | RIGHT_HALF));
    let two = delta.wrapping_mul(2);
    let furthest = first.wrapping_add(two.wrapping_mul(LONG / 2));
    let mut end = first.wrapping_add(two);
    while cells[end] == near_half && end != furthest {
        end = end.wrapping_add(two);
    }
    if cells[end] != FLOOR {
        return (cells[end] == WALL).then_some(false);
    }
    while end != first {
        (cells[end.wrapping_sub(delta)], cells[end]) = (near_half, far_half);
        end = end.wrapping_sub(two);
    }
    cells[first] = FLOOR;
    Some(true)
}

/// For containers that go up or down, and stay within `ROWS` rows of one word each, with the first
/// in its middle. The containers that move in each row are a mask on the next row's word.
#[inline(always)]
fn push_stack<const ROWS: usize>(cells: &mut [u8], left: usize, delta: usize) -> Option<bool> {
    const MIDDLE: usize = WORD / 2 - 1;
    const OVERHANGING: u64 = u64::from_le_bytes([RIGHT_HALF, 0, 0, 0, 0, 0, 0, LEFT_HALF]);
    let start = |row: usize| (left - MIDDLE).wrapping_add(delta.wrapping_mul(row));
    let mut words = [read(cells, start(0)); ROWS];
    let mut carried = [0; ROWS];
    carried[0] = words[0] & 0xffff << (8 * MIDDLE);
    let mut all_met = 0;
    for row in 1..ROWS {
        words[row] = read(cells, start(row));
        let met = words[row] & (halves_in(carried[row - 1]) * 0xff);
        let (lefts, rights) = (met & in_each_cell(LEFT_HALF), met & in_each_cell(RIGHT_HALF));
        // Shifting by a cell and a bit turns each half into the other.
        carried[row] = lefts | lefts << 9 | rights | rights >> 9;
        all_met |= met;
    }
    if carried[ROWS - 1] | (all_met & (in_each_cell(BOX | STUCK) | OVERHANGING)) > 0 {
        return None;
    }
    let is_free = all_met & in_each_cell(WALL) == 0;
    let mut arriving = 0;
    for row in 0..ROWS {
        let leaving = select(is_free, carried[row], 0);
        write(cells, start(row), words[row] ^ leaving | arriving);
        arriving = leaving;
    }
    Some(is_free)
}

/// A 1 in each cell that holds half of a container.
#[inline(always)]
fn halves_in(word: u64) -> u64 {
    (word >> LEFT_HALF.ilog2() | word >> RIGHT_HALF.ilog2()) & in_each_cell(1)
}

#[inline(always)]
fn read(cells: &[u8], start: usize) -> u64 {
    u64::from_le_bytes(cells[start..start + WORD].try_into().expect("the length is a word's"))
}

#[inline(always)]
fn write(cells: &mut [u8], start: usize, word: u64) {
    cells[start..start + WORD].copy_from_slice(&word.to_le_bytes());
}
