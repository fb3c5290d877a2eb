//! Telling a warehouse from a second one, from a picture of its end, and from a trace.

use crate::board::{ROBOT, WALL};
use crate::lines::{could_be_moves, is_data};
use crate::moves::is_all_moves;
use crate::parse::is_tile;
use gridyard_core::input::{Landmark, Layout, filled_lines, mentions};
use gridyard_core::rows::{is_picture_of, maps};

pub(crate) const LAYOUT: Layout = Layout {
    belongs_above: |line, below| is_row(line) && line.len() == below.len(),
    illustrates,
    has_outline,
    ..Layout::new(robot, "this is a second robot")
};

fn is_row(line: &str) -> bool {
    line.bytes().all(|tile| is_tile(tile) || tile == b' ')
}

fn robot(line: &str) -> Option<Landmark> {
    let column = line.find(char::from(ROBOT)).filter(|_| is_row(line) && is_data(line))?;
    Some(Landmark { column, key: Some(0) })
}

/// A real map has a wall along its top.
fn has_outline(data: &str) -> bool {
    let top = filled_lines(data).find(|(_, line)| is_row(line));
    top.is_some_and(|(_, row)| row.bytes().all(|tile| tile == WALL))
}

fn boards(text: &str) -> Vec<Vec<&str>> {
    let mut maps = maps(text, |line| line.bytes().all(is_tile));
    maps.retain(|rows| rows.iter().any(|row| row.as_bytes().contains(&ROBOT)));
    maps
}

/// Part 2 draws each cell twice as wide.
fn shows(map: &[&str], picture: &[&str]) -> bool {
    (1..=2).any(|scale| is_picture_of(map, picture, scale, |a, b| (a == WALL) == (b == WALL)))
}

/// A board below the moves shows how they end, unless it has moves of its own.
fn illustrates(input: &str, below: &str) -> bool {
    let has_moves = filled_lines(input).any(|(_, line)| is_all_moves(line));
    let is_plain = |line: &str| line.bytes().all(is_tile) || !could_be_moves(line);
    has_moves
        && filled_lines(below).all(|(_, line)| is_plain(line))
        && matches!((&boards(input)[..], &boards(below)[..]), ([map], [it]) if shows(map, it))
}

/// Boards with the same walls, and at most one move on a line.
pub(crate) fn is_trace(text: &str) -> bool {
    let boards = boards(text);
    let [first, second, ..] = &boards[..] else { return false };
    let lines = || filled_lines(text).map(|(_, line)| line);
    let has_list = lines().any(|line| line.chars().nth(1).is_some() && is_all_moves(line));
    let goes_on = boards.iter().any(|it| it != first) || mentions(text, "move step");
    shows(first, second) && goes_on && !has_list
}
