//! Pictures as flat lists of one-byte cells.

use gridyard_core::geometry::{Point, Rect};

/// Cells, row by row, as lines of text.
pub fn draw(cells: &[u8], width: usize) -> String {
    let mut text = String::with_capacity(cells.len() + cells.len() / width);
    for row in cells.chunks(width) {
        row.iter().for_each(|&cell| text.push(char::from(cell)));
        text.push('\n');
    }
    text
}

pub fn count(cells: &[u8], sign: u8) -> usize {
    cells.iter().filter(|&&cell| cell == sign).count()
}

pub fn cell_at(index: usize, width: usize) -> Point {
    Point { x: (index % width) as i32, y: (index / width) as i32 }
}

pub fn differing(first: &[u8], second: &[u8], width: usize) -> Vec<Point> {
    let indices = (0..first.len()).filter(|&index| first[index] != second[index]);
    indices.map(|index| cell_at(index, width)).collect()
}

/// The smallest area that holds all the cells.
pub fn spanning(cells: impl IntoIterator<Item = Point>) -> Option<Rect> {
    cells.into_iter().map(Rect::from).reduce(Rect::union)
}

/// Appends the row that `line` holds: bare, after a row number, spaced out, or as a quoted list.
/// `tile` gives the cell that a sign stands for, and `is_plausible` has the last word on a row.
pub fn read_row(
    line: &[u8],
    width: usize,
    cells: &mut Vec<u8>,
    tile: impl Fn(u8) -> Option<u8>,
    is_plausible: impl Fn(&[u8]) -> bool,
) -> bool {
    // An arrow or an ellipsis can pass for a short row, but not for a long one.
    const SHORTEST_AMONG_WORDS: usize = 4;
    let known = cells.len();
    let mut take = |signs: &mut dyn Iterator<Item = &u8>| {
        cells.extend(signs.map_while(|&sign| tile(sign)));
        let is_row = cells.len() == known + width && is_plausible(&cells[known..]);
        cells.truncate(if is_row { known + width } else { known });
        is_row
    };
    if line.len() <= width {
        return line.len() == width && take(&mut line.iter());
    }
    let is_spaced = || line.iter().skip(1).step_by(2).all(|&sign| sign == b' ');
    if line.len() == 2 * width - 1 && is_spaced() {
        return take(&mut line.iter().step_by(2));
    }
    let is_quote = |sign: &u8| matches!(sign, b'\'' | b'"');
    if line.starts_with(b"[") && line.iter().filter(|sign| is_quote(sign)).count() == 2 * width {
        return take(&mut line.split(is_quote).skip(1).step_by(2).flatten());
    }
    let mut pieces = line.split(|sign| is_quote(sign) || b" \t:|".contains(sign));
    width >= SHORTEST_AMONG_WORDS
        && pieces.any(|piece| piece.len() == width && take(&mut piece.iter()))
}
