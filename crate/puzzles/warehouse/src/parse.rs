//! A map, then moves, then perhaps a `targets:` line. Header lines may stand above or below the map.

use crate::board::{BOX, Board, FLOOR, LEFT_HALF, Move, RIGHT_HALF, ROBOT, Rule, WALL};
use crate::header::{Field, Header, is_header_line};
use crate::moves::{has_name, is_legend, is_move, list_in};
use crate::warehouse::Warehouse;
use gridyard_core::error::ParseError;
use gridyard_core::geometry::Point;
use gridyard_core::input::{Notes, holds_only, lines};
use gridyard_core::limits::MAP_SIDE;
use gridyard_core::rows::Rows;
use gridyard_core::words::{first_character, quoted};
use std::borrow::Cow;

/// `^^` and `><` are moves, but may be meant as a face.
const LONGEST_EMOTICON: usize = 3;
const MOST_MOVES: usize = 10_000_000;
const NO_ROBOT: &str = "the map has no robot";
const TARGETS: &str = "targets:";
const TILES: &str = "a map has only `#` wall, `.` floor, `O` box, `[]` container and `@` robot";

pub(super) fn warehouse(text: &str, notes: &mut Notes) -> Result<Warehouse, ParseError> {
    let mut map = Map::default();
    let mut rest = lines(text).peekable();
    let mut header = Header::default();
    while let Some((_, line)) = rest.next_if(|(_, line)| line.is_empty() || is_header_line(line)) {
        Field::read(line).into_iter().for_each(|field| header.add(field));
    }
    let mut blanks = 0;
    while let Some((at, line)) = rest.next_if(|(_, line)| map.takes(line, blanks)) {
        if line.is_empty() {
            blanks += 1;
            continue;
        }
        if std::mem::take(&mut blanks) > 0 {
            let is_wall = |row: &[u8]| holds_only(row, &[WALL]);
            if matches!(map.rows.as_slice(), [rule] if is_wall(rule)) && is_wall(line.as_bytes()) {
                let message = "this line could be a rule above the map, or its first row";
                return Err(ParseError::new(0, message, "remove it, or the blank line below it"));
            }
            notes.add("Ignored blank lines inside the map.");
        }
        map.add_row(at, line, notes)?;
    }
    let board = map.finish(rest.peek().is_none().then_some(text))?;
    match (rest.peek(), blanks) {
        (None, 1..) => notes.add("Ignored blank lines around the input."),
        (Some((_, line)), 0) if !is_labelled(line) => {
            notes.add("Found the moves with no blank line before them.");
        }
        _ => {}
    }

    let (mut moves, mut move_lines, mut targets) = (Vec::new(), Vec::new(), Vec::new());
    moves.reserve_exact(rest.peek().map_or(0, |(at, _)| (text.len() - at).min(MOST_MOVES)));
    let mut has_blank = false;
    for (at, line) in rest {
        if line.is_empty() {
            let is_before_label =
                || lines(&text[at..]).nth(1).is_some_and(|(_, it)| is_labelled(it));
            if !has_blank && !is_before_label() {
                has_blank = true;
                notes.add("Ignored blank lines among or after the moves.");
            }
        } else if let Some(field) = Field::read(line) {
            header.add(field);
        } else if !targets.is_empty() {
            return Err(ParseError::new(
                at,
                "this line comes after the targets",
                "make `targets:` the last line",
            ));
        } else if let Some(list) = target_list(line) {
            targets = read_targets(at + TARGETS.len(), list, &board)?;
        } else {
            let known = moves.len();
            match Move::from_line(line.as_bytes()) {
                Some(plain) if known + plain.len() <= MOST_MOVES => moves.extend_from_slice(plain),
                _ => read_loose_line(at, line, &mut moves, notes)?,
            }
            if known > 0 && line.len() <= LONGEST_EMOTICON && text[..at].ends_with("\n\n") {
                notes.add(&format!("Read `{line}`, after a blank line, as more moves."));
            }
            if moves.len() > known {
                move_lines.push((moves.len() - known) as u32);
            }
        }
    }
    if header.rule == Some(Rule::Classic) && targets.is_empty() {
        notes.add("Ignored `rules: classic`, which holds only once there are targets.");
    }
    Ok(Warehouse { header, board, moves, move_lines, targets })
}

fn is_labelled(line: &str) -> bool {
    target_list(line).is_some() || is_header_line(line)
}

#[derive(Default)]
struct Map<'a> {
    rows: Rows<'a>,
    has_robot: bool,
    has_dots: bool,
    /// The offset of the first space that was taken for floor.
    first_space: Option<usize>,
}

impl<'a> Map<'a> {
    /// Whether a line is a row, sound or not, rather than the first of the moves.
    fn takes(&self, line: &str, blanks: usize) -> bool {
        let Some(first) = line.chars().next() else { return true };
        let is_mostly_tiles =
            || 2 * line.bytes().filter(|&it| is_tile(it)).count() >= line.len() || is_walled(line);
        match blanks {
            _ if is_labelled(line) || (first != '#' && list_in(line).is_some()) => false,
            0 if Move::from_loose_sign(first).is_none() => true,
            _ => !holds_only(line.as_bytes(), b"<>^v") && is_mostly_tiles(),
        }
    }

    fn add_row(&mut self, at: usize, line: &'a str, notes: &mut Notes) -> Result<(), ParseError> {
        let mut row = Cow::Borrowed(line.as_bytes());
        self.has_dots = self.has_dots || row.contains(&FLOOR);
        if !holds_only(&row, &[WALL, FLOOR, BOX]) {
            self.check_tiles(at, line)?;
            if let Some(x) = line.find(' ') {
                notes.add("Read spaces in the map as floor.");
                self.first_space.get_or_insert(at + x);
                row.to_mut().iter_mut().filter(|it| **it == b' ').for_each(|it| *it = FLOOR);
            }
            if row.contains(&b'o') {
                notes.add("Read `o` as the box `O`.");
                row.to_mut().make_ascii_uppercase();
            }
        }
        // Beside dots, a space is a lost tile or a gap between cells.
        if let Some(space) = self.first_space.filter(|_| self.has_dots) {
            return Err(ParseError::new(space, "a space is not a map tile", TILES));
        }
        self.rows.push(at, row)
    }

    fn check_tiles(&mut self, at: usize, line: &str) -> Result<(), ParseError> {
        const WHOLE: &str = "a container is two cells wide: write `[]`, or `O` for a box";
        let row = line.as_bytes();
        let has_top_wall = self.rows.as_slice().first().is_some_and(|it| holds_only(it, &[WALL]));
        let is_short = self.rows.as_slice().first().is_some_and(|it| row.len() < it.len());
        let may_have_spaces = has_top_wall && is_walled(line);
        for (x, &tile) in row.iter().enumerate().take(MAP_SIDE) {
            let (message, hint) = match tile {
                // The row's length is the fault.
                LEFT_HALF if is_short && x + 1 == row.len() => continue,
                LEFT_HALF if row.get(x + 1) != Some(&RIGHT_HALF) => {
                    ("this `[` has no `]` after it".into(), WHOLE)
                }
                RIGHT_HALF if !row[..x].ends_with(&[LEFT_HALF]) => {
                    ("this `]` has no `[` before it".into(), WHOLE)
                }
                ROBOT if std::mem::replace(&mut self.has_robot, true) => {
                    ("this is a second robot".into(), "a map has one `@`: write `.` for the others")
                }
                _ if is_tile(tile) => continue,
                b' ' if may_have_spaces => continue,
                _ => (
                    format!("{} is not a map tile", first_character(&line[x..])),
                    match tile {
                        b'0' => "a box is the letter `O`, not a zero",
                        _ => TILES,
                    },
                ),
            };
            return Err(ParseError::new(at + x, message, hint));
        }
        Ok(())
    }

    /// `whole_text` is given if nothing follows the map, which may then be cut off.
    fn finish(self, whole_text: Option<&str>) -> Result<Board, ParseError> {
        let rows = self.rows.finish()?;
        match (rows.is_empty(), self.has_robot) {
            (true, _) => Err(ParseError::missing_at(
                0,
                "there are moves but no map",
                "paste the map above the moves",
            )),
            (_, false) => Err(match whole_text {
                Some(text) => {
                    let hint =
                        "put one `@` on a floor cell; if the paste is cut off, add the rest here";
                    ParseError::missing_below(text, NO_ROBOT, hint)
                }
                None => ParseError::missing_at(0, NO_ROBOT, "put one `@` on a floor cell"),
            }),
            _ => Ok(Board::from_rows(rows)),
        }
    }
}

pub(super) fn is_tile(byte: u8) -> bool {
    matches!(byte, WALL | FLOOR | BOX | b'o' | LEFT_HALF | RIGHT_HALF | ROBOT)
}

fn is_walled(line: &str) -> bool {
    line.starts_with('#') && line.ends_with('#')
}

#[cold]
fn read_loose_line(
    at: usize,
    line: &str,
    moves: &mut Vec<Move>,
    notes: &mut Notes,
) -> Result<(), ParseError> {
    // `>>> ` may be a prompt. The input layer decides that, and removes the space.
    if line.starts_with('>') && line.ends_with(' ') {
        return Err(ParseError::new(at + line.len() - 1, "a space is not a move", "remove it"));
    }
    let Some(list) = list_in(line) else { return read_moves(at, line, moves, notes) };
    if is_legend(line) || (has_name(line) && !moves.is_empty()) {
        let hint = "write the moves alone, as in `<^>v`, or remove this line";
        return Err(ParseError::new(at, "this list could be moves, or part of a program", hint));
    }
    notes.add("Read the moves from a list.");
    let start = at + line.len() - list.len();
    list.match_indices(is_move)
        .try_for_each(|(offset, sign)| read_moves(start + offset, sign, moves, notes))
}

pub(super) fn read_moves(
    at: usize,
    line: &str,
    moves: &mut Vec<Move>,
    notes: &mut Notes,
) -> Result<(), ParseError> {
    // Each is noted once, since a note is slow beside reading a sign.
    let [mut has_space, mut has_capital, mut has_arrow] = [false; 3];
    for (offset, sign) in line.char_indices() {
        let Some(step) = Move::from_loose_sign(sign) else {
            if matches!(sign, ' ' | '\n') {
                notes.add_once(&mut has_space, "Ignored spaces among the moves.");
                continue;
            }
            let hint = match sign {
                '0'..='9' => "if this is an answer, end its line with a newline or remove it",
                _ => "a move is one of `<`, `^`, `>` and `v`",
            };
            let message = format!("{} is not a move", first_character(&line[offset..]));
            return Err(ParseError::new(at + offset, message, hint));
        };
        if sign == 'V' {
            notes.add_once(&mut has_capital, "Read `V` as the move `v`.");
        } else if sign != step.sign() {
            notes.add_once(&mut has_arrow, "Read arrows as `<^>v`.");
        }
        if moves.len() == MOST_MOVES {
            return Err(ParseError::new(
                at + offset,
                "the moves are over the limit of 10 million",
                "cut the list here",
            )
            .fatal());
        }
        moves.push(step);
    }
    Ok(())
}

pub(super) fn target_list(line: &str) -> Option<&str> {
    let (label, list) = line.split_at_checked(TARGETS.len())?;
    label.eq_ignore_ascii_case(TARGETS).then_some(list)
}

/// Sorted by row, then column.
fn read_targets(at: usize, list: &str, board: &Board) -> Result<Vec<Point>, ParseError> {
    const FORM: &str = "write cells as `x,y` from 0, with spaces between: `targets: 3,4 5,6`";
    let mut is_target = vec![false; board.tiles.len()];
    let mut rest = list.trim_start_matches(' ');
    loop {
        let here = at + list.len() - rest.len();
        let after_comma =
            rest.find(',').map_or(rest, |comma| rest[comma + 1..].trim_start_matches(' '));
        let end =
            rest.len() - after_comma.len() + after_comma.find(' ').unwrap_or(after_comma.len());
        let word = &rest[..end];
        let cell = word.split_once(',').and_then(|(x, y)| {
            Some(Point { x: x.trim_ascii().parse().ok()?, y: y.trim_ascii().parse().ok()? })
        });
        let refuse = |why: &str, hint| {
            ParseError::new(here, format!("the target {} {why}", quoted(word)), hint)
        };
        let is_cut_off = end == rest.len() && word.trim_end_matches(',').parse::<u32>().is_ok();
        let cell = cell.ok_or_else(|| match is_cut_off {
            true => ParseError::new(
                here + end,
                format!("the target {} is not a cell", quoted(word)),
                FORM,
            ),
            false => refuse("is not a cell", FORM),
        })?;
        let index = board.tiles.index(cell).ok_or_else(|| refuse("is outside the map", FORM))?;
        if board.tiles[index] == WALL {
            return Err(refuse("is on a wall", "move it to a cell that a box can reach"));
        }
        if std::mem::replace(&mut is_target[index], true) {
            return Err(refuse("is listed twice", "remove one of them"));
        }
        rest = rest[end..].trim_start_matches(' ');
        if rest.is_empty() {
            return Ok((0..is_target.len())
                .filter(|&it| is_target[it])
                .map(|it| board.tiles.point(it))
                .collect());
        }
    }
}
