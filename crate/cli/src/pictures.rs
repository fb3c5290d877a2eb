//! Pictures next to one another, cropped to fit a terminal, with a last that marks cells.

use gridyard_engine::Point;
use std::ops::Range;

const MOST_COLUMNS: usize = 26;
const MOST_ROWS: usize = 16;

/// `pictures` are titles and texts of one size.
pub(crate) fn side_by_side(pictures: &[(&str, &str)], marked: &[Point]) -> String {
    let grid = |text: &str| text.lines().map(|row| row.chars().collect()).collect();
    let mut panels: Vec<(&str, Vec<Vec<char>>)> =
        pictures.iter().map(|&(title, text)| (title, grid(text))).collect();
    let Some((_, first)) = panels.first() else { return String::new() };
    let (width, height) = (first.first().map_or(0, Vec::len), first.len());
    if !marked.is_empty() {
        let mut marks = vec![vec!['.'; width]; height];
        marked.iter().for_each(|cell| marks[cell.y as usize][cell.x as usize] = 'X');
        panels.push(("Differences", marks));
    }
    // A diagram cropped would lose its floors, so wide ones go one below another.
    if pictures[0].1.starts_with('F') {
        return pictures.iter().map(|(title, text)| format!("{title}\n{text}")).collect();
    }

    let focus = marked.first().copied().unwrap_or_else(|| robot(&panels[0].1));
    let columns = around(focus.x as usize, MOST_COLUMNS, width);
    let rows = around(focus.y as usize, MOST_ROWS, height);
    let line = |piece: &dyn Fn(usize) -> String| {
        let pad = |panel: usize| {
            format!("{:1$}   ", piece(panel), columns.len().max(panels[panel].0.len()))
        };
        format!("{}\n", (0..panels.len()).map(pad).collect::<String>().trim_end())
    };
    let mut text = line(&|panel| panels[panel].0.into());
    for row in rows.clone() {
        text += &line(&|panel| panels[panel].1[row][columns.clone()].iter().collect());
    }
    if (columns.len(), rows.len()) != (width, height) {
        let (right, bottom) = (columns.end - 1, rows.end - 1);
        text +=
            &format!("(columns {} to {right}, rows {} to {bottom})\n", columns.start, rows.start);
    }
    text
}

fn robot(rows: &[Vec<char>]) -> Point {
    let find = |(y, row): (i32, &Vec<char>)| {
        Some(Point { x: row.iter().position(|&cell| cell == '@')? as i32, y })
    };
    (0..).zip(rows).find_map(find).unwrap_or(Point { x: 0, y: 0 })
}

fn around(middle: usize, most: usize, length: usize) -> Range<usize> {
    let start = middle.saturating_sub(most / 2).min(length.saturating_sub(most));
    start..length.min(start + most)
}
