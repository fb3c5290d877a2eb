//! Pictures next to one another, cropped to fit a terminal, with a last that marks cells.

use gridyard_engine::{Point, Rect};
use std::ops::Range;

const USUAL_COLUMNS: usize = 26;
const USUAL_ROWS: usize = 16;
/// A close-up wider than this would wrap, so its pictures go one below another.
const TERMINAL_COLUMNS: usize = 120;

/// `pictures` are titles and texts of one size. With no `focus` to crop them around, they are
/// shown whole, one below another. `origin` is the coordinates of their first cell.
pub(crate) fn side_by_side(
    pictures: &[(&str, &str)],
    marked: &[Point],
    focus: Option<Rect>,
    origin: Point,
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

    let columns = around(focus.x as usize..focus.right() as usize + 1, USUAL_COLUMNS, width);
    let rows = around(focus.y as usize..focus.bottom() as usize + 1, USUAL_ROWS, height);
    let ruler = ruler(columns.clone().map(|column| origin.x + column as i32));
    let mut margin = vec![String::new(); 1 + ruler.len()];
    margin.extend(rows.clone().map(|row| (origin.y + row as i32).to_string()));
    let margin_width = margin.iter().map(String::len).max().unwrap_or(0);
    let lines_of = |(title, cells): &(&str, Vec<Vec<char>>)| -> Vec<String> {
        let cropped = cells[rows.clone()].iter().map(|row| row[columns.clone()].iter().collect());
        [title.to_string()].into_iter().chain(ruler.clone()).chain(cropped).collect()
    };
    let panels: Vec<Vec<String>> = panels.iter().map(lines_of).collect();
    let abreast = ((TERMINAL_COLUMNS - margin_width) / (columns.len() + 3)).max(1);
    let band = |panels: &[Vec<String>]| -> String {
        let line = |(index, number): (usize, &String)| {
            let pad = |panel: &Vec<String>| {
                format!("{:1$}   ", panel[index], columns.len().max(panel[0].len()))
            };
            let pieces: String = panels.iter().map(pad).collect();
            format!("{number:>margin_width$} {}\n", pieces.trim_end())
        };
        margin.iter().enumerate().map(line).collect()
    };
    panels.chunks(abreast).map(band).collect::<Vec<_>>().join("\n")
}

/// Each column's number, written downwards.
fn ruler(numbers: impl Iterator<Item = i32>) -> Vec<String> {
    let numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
    let digits = numbers.iter().map(String::len).max().unwrap_or(0);
    let padded: Vec<String> = numbers.iter().map(|it| format!("{it:>digits$}")).collect();
    (0..digits).map(|digit| padded.iter().map(|it| &it[digit..=digit]).collect()).collect()
}

/// At least `usual` of `length` places, with `needed` in the middle and one to spare at each end.
fn around(needed: Range<usize>, usual: usize, length: usize) -> Range<usize> {
    let size = usual.max(needed.len() + 2).min(length);
    let start = needed.start.saturating_sub(size.saturating_sub(needed.len()) / 2);
    let start = start.min(length - size);
    start..start + size
}
