//! Pictures next to one another, cropped to fit a terminal, with a last that marks cells.

use gridyard_engine::Point;
use std::ops::Range;

const MOST_COLUMNS: usize = 26;
const MOST_ROWS: usize = 16;

/// `pictures` are titles and texts of one size. With no `focus` to crop them around, they are
/// shown whole, one below another.
pub(crate) fn side_by_side(
    pictures: &[(&str, &str)],
    marked: &[Point],
    focus: Option<Point>,
) -> String {
    let Some(focus) = focus else {
        return pictures.iter().map(|(title, text)| format!("{title}\n{text}")).collect();
    };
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

fn around(middle: usize, most: usize, length: usize) -> Range<usize> {
    let start = middle.saturating_sub(most / 2).min(length.saturating_sub(most));
    start..length.min(start + most)
}
