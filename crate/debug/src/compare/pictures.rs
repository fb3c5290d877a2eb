//! Pictures as flat lists of one-byte cells.

use gridyard_core::geometry::Point;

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
