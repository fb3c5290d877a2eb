//! Rows of tiles, with one of each tile that is unique.

use super::board::{Map, OUTSIDE};
use super::signs::{Signs, is_typed, is_unique, other_case};
use gridyard_core::error::ParseError;
use gridyard_core::geometry::Point;
use gridyard_core::grid::Grid;
use gridyard_core::input::{Notes, lines};
use gridyard_core::limits::MAP_SIDE;
use gridyard_core::rows::Rows;
use gridyard_core::tiles::{Role, Tile};
use gridyard_core::words::{first_character, listed, listed_with};
use std::borrow::Cow;

pub(super) fn map(
    text: &str,
    signs: &Signs,
    official_side: usize,
    notes: &mut Notes,
) -> Result<Map, ParseError> {
    let usual = signs.common.with(b"\n");
    let (mut rows, mut rare) = (Rows::default(), usual.others_in(text.as_bytes()).peekable());
    let mut uniques = vec![None; signs.tiles.len()];
    let padded_width = signs.has_spaces().then(|| width_of_ragged(text, signs)).transpose()?;
    if padded_width.is_none() && (text.starts_with('\n') || has_blank_line(text)) {
        notes.add("Ignored blank lines.");
    }
    if padded_width.is_some() && has_blank_line(text.trim_ascii_end()) {
        notes.add("Read a blank line as an empty row.");
    }
    for (at, line) in rows_in(text, signs) {
        let y = rows.as_slice().len();
        while let Some(x) = rare.next_if(|&it| it < at + line.len().min(MAP_SIDE)).map(|it| it - at)
        {
            let sign = line.as_bytes()[x];
            let place =
                signs.place_of(sign).ok_or_else(|| not_a_tile(at + x, &line[x..], signs))?;
            let (tile, cell) = (&signs.tiles[place], Point { x: x as i32, y: y as i32 });
            let meant = if tile.has(sign) { sign } else { other_case(sign) };
            if meant != sign {
                let [typed, meant] = [sign, meant].map(char::from);
                notes.add(&format!("Read `{typed}` as the {} `{meant}`.", tile.name));
            }
            if uniques[place].replace((cell, meant)).is_some() {
                let (message, plain) =
                    (format!("this is a second {}", tile.name), signs.plain as char);
                let hint = format!("a map has one {}: write `{plain}` for the others", shown(tile));
                return Err(ParseError::new(at + x, message, &hint));
            }
        }
        let mut row = Cow::from(line.as_bytes());
        if let Some(width) = padded_width.filter(|&width| width > row.len()) {
            row.to_mut().resize(width, OUTSIDE);
        }
        rows.push(at, row)?;
    }
    let rows = rows.finish()?;
    let uniques = signs.tiles.iter().zip(uniques).filter(|(tile, _)| is_unique(tile));
    let uniques =
        uniques.map(|(tile, found)| Ok((tile.role, found.ok_or_else(|| missing(tile, text))?)));
    let uniques = uniques.collect::<Result<Vec<_>, ParseError>>()?;
    if rows.is_empty() {
        return Err(ParseError::missing_below(text, "the map has no rows", "paste the whole map"));
    }
    let mut map = Map { tiles: Grid::from_rows(rows, OUTSIDE), mover: None };
    for (role, (cell, sign)) in uniques {
        map.set(cell, if role == Role::Mover { signs.plain } else { sign });
        map.mover = map.mover.or((role == Role::Mover).then_some((cell, sign)));
    }
    let (width, height) = (map.tiles.width(), map.tiles.height());
    if padded_width.is_none() && width != height && width.min(height) >= official_side / 2 {
        notes.add(&format!(
            "This map is {width} x {height}, but a real input is square: check that no row is lost."
        ));
    }
    Ok(map)
}

fn has_blank_line(text: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), b"\n\n").is_some()
}

/// The lines that are rows. Where spaces are tiles, so is a blank line between two others.
pub(super) fn rows_in<'a>(text: &'a str, signs: &Signs) -> impl Iterator<Item = (usize, &'a str)> {
    let has_spaces = signs.has_spaces();
    let all = lines(if has_spaces { text.trim_ascii_end() } else { text });
    let trimmed =
        all.map(move |(at, it)| (at, if has_spaces { without_end_spaces(it) } else { it }));
    trimmed.filter(move |(_, line)| has_spaces || !line.is_empty())
}

/// `trim_end_matches` decodes each character.
fn without_end_spaces(line: &str) -> &str {
    &line[..line.bytes().rposition(|sign| sign != b' ').map_or(0, |last| last + 1)]
}

/// That of the longest row. A margin is refused, so that the cleaning takes it off, with a note.
fn width_of_ragged(text: &str, signs: &Signs) -> Result<usize, ParseError> {
    let rows = || rows_in(text, signs).map(|(_, row)| row);
    let is_indented = || rows().all(|row| row.is_empty() || row.starts_with(' '));
    if rows().next().is_some_and(|top| top.is_empty() || is_indented()) {
        return Err(ParseError::new(0, "the map has a margin of spaces", "take the margin off"));
    }
    if rows().nth(6).is_some() && rows().skip(1).step_by(2).all(str::is_empty) {
        return Err(ParseError::new(0, "every second row is blank", "take the blank lines out"));
    }
    Ok(rows().map(str::len).max().unwrap_or(0).min(MAP_SIDE))
}

/// `` `#` ``, `` `^`, `>`, `v`, or `<` ``, or `` `A` to `Z` ``.
fn shown(tile: &Tile) -> String {
    let all: Vec<String> = tile.signs.chars().map(|sign| format!("`{sign}`")).collect();
    let is_range = tile.signs.bytes().all(|sign| sign.is_ascii_alphanumeric());
    match &all[..] {
        [first, .., last] if all.len() > 8 && is_range => format!("{first} to {last}"),
        _ => listed_with("or", &all),
    }
}

fn missing(tile: &Tile, text: &str) -> ParseError {
    let hint = format!("put one {} on it; if the paste is cut off, add the rest here", shown(tile));
    ParseError::missing_below(text, format!("the map has no {}", tile.name), &hint)
}

/// `rest` is the row from the offending character on.
fn not_a_tile(at: usize, rest: &str, signs: &Signs) -> ParseError {
    let typed = signs.tiles.iter().filter(|tile| is_typed(tile));
    let legend: Vec<String> = typed.map(|it| format!("{} ({})", it.name, shown(it))).collect();
    let hint = match signs.is_mark(rest.as_bytes()[0]) {
        true => "this may be what a program printed: give the map as it was at the start".into(),
        false => format!("a map has only {}", listed(&legend)),
    };
    ParseError::new(at, format!("{} is not a map tile", first_character(rest)), &hint)
}
