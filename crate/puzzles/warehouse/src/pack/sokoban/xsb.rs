//! One Sokoban board, from its rows and back.

use super::run_lengths::expand;
use crate::board::{BOX, Board, FLOOR, ROBOT, Rule, WALL};
use crate::header::{Header, one_line};
use crate::outside::flood;
use crate::pack::level::{BadLevel, Entry, Level, parse_level};
use crate::warehouse::Warehouse;
use gridyard_core::error::Error;
use gridyard_core::grid::Grid;
use gridyard_core::limits::{MAP_SIDE, TEXT_BYTES};
use gridyard_core::words::{counted, first_character};

pub(super) const TILES: &[u8] = b" -_#@+$*.pPbB";
/// Around the board, in place of a wall, so that a gap in the walls shows.
const OUTSIDE: u8 = 0;
const LEGEND: &str = "a board has `#` wall, `$` box, `.` target, `*` box on a target, `@` player, \
    `+` player on a target, and a space for floor";

/// A line of a file that holds a row, or several with `|` between them.
pub(super) struct Row<T> {
    pub(super) line: usize,
    pub(super) text: T,
}

/// Reads the boards of one collection.
pub(super) struct Boards {
    /// Run lengths could make a short text into more cells than there is memory for.
    cells_left: usize,
    pub(super) entries: Vec<Entry>,
}

impl Boards {
    pub(super) fn new() -> Self {
        Self { cells_left: TEXT_BYTES / 2, entries: Vec::new() }
    }

    pub(super) fn add(&mut self, rows: &[Row<impl AsRef<str>>], header: Header, line: usize) {
        let header = Header { rule: Some(Rule::Classic), ..header };
        match self.read_tiles(rows, line).and_then(|tiles| to_warehouse(&tiles, line)) {
            Ok(level) => {
                let level = Level::new(&Warehouse { header, ..level }, line);
                self.entries.push(Entry::Level(level));
            }
            Err(problem) => self.refuse(header.title, line, problem),
        }
    }

    pub(super) fn refuse(&mut self, title: Option<String>, line: usize, problem: Error) {
        let number = self.entries.len() + 1;
        self.entries.push(Entry::Bad(BadLevel { number, line, title, problem }));
    }

    /// The board in the signs `#@+$*.` and space, without any margin.
    fn read_tiles(&mut self, given: &[Row<impl AsRef<str>>], first: usize) -> Result<Grid, Error> {
        let (mut rows, mut players) = (Vec::new(), 0);
        for Row { line, text } in given {
            let text = text.as_ref().trim_end();
            let refuse = |at: usize, message: &str, hint: &str| {
                let before = text.char_indices().take_while(|&(offset, _)| offset < at).count();
                problem(*line, before + 1, message, hint)
            };
            let cells = expand(text.as_bytes(), self.cells_left.min(MAP_SIDE * (MAP_SIDE + 1)))
                .map_err(|(at, why)| refuse(at, why, "a count stands before a tile, as in `3#`"))?;
            self.cells_left -= cells.len();
            let mut row = Vec::new();
            for &(sign, at) in &cells {
                let at = at as usize;
                players += usize::from(b"@+pP".contains(&sign));
                match sign {
                    _ if players > 1 => {
                        return Err(refuse(at, "this is a second player", "keep only one"));
                    }
                    b'|' => rows.push(std::mem::take(&mut row)),
                    b'-' | b'_' => row.push(b' '),
                    b'p' => row.push(b'@'),
                    b'P' => row.push(b'+'),
                    b'b' => row.push(b'$'),
                    b'B' => row.push(b'*'),
                    _ if TILES.contains(&sign) => row.push(sign),
                    _ => {
                        let sign = first_character(text.get(at..).unwrap_or_default());
                        return Err(refuse(at, &format!("{sign} is not a Sokoban tile"), LEGEND));
                    }
                }
            }
            if !text.ends_with('|') {
                rows.push(row);
            }
        }
        if players == 0 {
            return Err(problem(first, 1, "the level has no player", "put one `@` on the floor"));
        }
        let is_floor = |tile: &u8| *tile == b' ';
        let left = rows.iter().filter_map(|row| row.iter().position(|it| !is_floor(it))).min();
        let right = rows.iter().filter_map(|row| row.iter().rposition(|it| !is_floor(it))).max();
        let (left, end) = (left.unwrap_or(0), right.unwrap_or(0) + 1);
        let area = end.saturating_mul(rows.len());
        if end - left > MAP_SIDE || rows.len() > MAP_SIDE || area > self.cells_left {
            let message = "the level is over the limit of 2,000 x 2,000 cells, or the collection \
                over that of 8 million";
            return Err(problem(first, 1, message, "make it smaller"));
        }
        self.cells_left -= area;
        rows.iter_mut().for_each(|row| row.resize(end, b' '));
        Ok(Grid::from_rows(&rows.iter().map(|row| &row[left..]).collect::<Vec<_>>(), OUTSIDE))
    }
}

pub(super) fn problem(line: usize, column: usize, message: &str, hint: &str) -> Error {
    let mut error = Error::new(message).with_hint(hint);
    (error.line, error.column) = (Some(line), Some(column));
    error
}

fn to_warehouse(tiles: &Grid, line: usize) -> Result<Warehouse, Error> {
    // Some authors build a part of the outer wall from boxes on targets.
    if area_of_player(tiles, b"#*").iter().zip(tiles.iter()).any(|it| it == (&true, &OUTSIDE)) {
        let hint = "check that each row kept the spaces at its start";
        return Err(problem(line, 1, "the walls do not enclose the player", hint));
    }
    // What stands beyond the walls is decoration, and need not be covered.
    let is_inside = area_of_player(tiles, b"#");
    let inside = |sign| (0..tiles.len()).filter(|&at| is_inside[at] && tiles[at] == sign).count();
    let (boxes, bare) = (inside(b'$'), inside(b'.') + inside(b'+'));
    let is_target =
        |&at: &usize| tiles[at] == b'*' || (is_inside[at] && matches!(tiles[at], b'.' | b'+'));
    let targets: Vec<_> = (0..tiles.len()).filter(is_target).map(|at| tiles.point(at)).collect();
    if targets.is_empty() || boxes < bare {
        let (boxes, targets) = (boxes + inside(b'*'), bare + inside(b'*'));
        let message =
            format!("the level has {} for {}", counted(boxes, "box"), counted(targets, "target"));
        return Err(problem(line, 1, &message, "give it a box `$` for each target `.`"));
    }
    let own_tile = |tile: &u8| match tile {
        b'#' => WALL,
        b'$' | b'*' => BOX,
        b'@' | b'+' => ROBOT,
        _ => FLOOR,
    };
    let rows: Vec<Vec<u8>> = tiles.rows().map(|row| row.iter().map(own_tile).collect()).collect();
    let (board, header) = (Board::from_rows(&rows), Header::default());
    Ok(Warehouse { header, board, moves: Vec::new(), move_lines: Vec::new(), targets })
}

/// The cells that no obstacle parts from the player, with the first cell outside at each gap.
fn area_of_player(tiles: &Grid, obstacles: &[u8]) -> Vec<bool> {
    let player = tiles.iter().position(|tile| matches!(tile, b'@' | b'+'));
    flood(tiles, Vec::from_iter(player), obstacles)
}

/// A classic level as other Sokoban programs read it.
pub fn write_xsb(level: &str) -> Result<String, Error> {
    let level = parse_level(level)?;
    if level.rule() != Rule::Classic || level.board.is_wide() {
        let hint = "switch to the classic rule, and use boxes alone";
        return Err(Error::new("Sokoban has neither chains nor containers").with_hint(hint));
    }
    let Warehouse { header, board: Board { mut tiles, robot, .. }, targets, .. } = level;
    tiles[robot] = ROBOT;
    for tile in tiles.iter_mut() {
        *tile = match *tile {
            BOX => b'$',
            FLOOR => b' ',
            other => other,
        };
    }
    for target in targets {
        let cell = tiles.index(target).expect("a target is on the map");
        tiles[cell] = match tiles[cell] {
            b'$' => b'*',
            ROBOT => b'+',
            _ => b'.',
        };
    }
    let mut rows: Vec<Vec<u8>> = tiles.rows().map(<[u8]>::to_vec).collect();
    // Here the edge of the map is a wall, but Sokoban needs one drawn.
    let area = area_of_player(&Grid::from_rows(&rows, OUTSIDE), b"#*");
    if (0..tiles.len()).any(|cell| area[cell] && tiles[cell] == WALL) {
        rows = tiles.chunks(tiles.width() + 2).map(<[u8]>::to_vec).collect();
    }
    let mut text = String::new();
    for row in &rows {
        let row = String::from_utf8_lossy(row.trim_ascii_end());
        text.extend([if row.is_empty() { "-" } else { &row }, "\n"]);
    }
    for (key, value) in [("Title", &header.title), ("Author", &header.author)] {
        text.extend(value.iter().map(|value| format!("{key}: {}\n", one_line(value))));
    }
    text.extend(header.about.iter().map(|about| format!("Comment:\n{about}\nComment-End:\n")));
    Ok(text)
}
