//! Telling a map from the prose around it, from a second map, and from a trace.

use super::signs::{Signs, is_unique};
use gridyard_core::input::{Landmark, holds_only, mentions, words};
use gridyard_core::rows::{is_picture_of, whole_maps};
use gridyard_core::tiles::{Role, Tile};

/// Fewer signs in a row could be a word or punctuation.
const SHORTEST_ROW: usize = 4;
/// What solvers draw on the cells that were visited, besides the day's own marks.
const TRAIL: &[u8] = b"Xx|-+*O^>v<";

impl Signs {
    pub(super) fn is_row(&self, line: &str) -> bool {
        line.bytes().all(|sign| self.typed.has(sign))
    }

    /// Solid wall could be a rule, and arrows alone a prompt.
    pub(super) fn is_data(&self, line: &str) -> bool {
        let tile = line.bytes().next().and_then(|sign| self.place_of(sign));
        let is_mixed = || line.bytes().any(|sign| self.place_of(sign) != tile);
        let shortest = if self.has_floor() { SHORTEST_ROW } else { SHORTEST_ROW - 1 };
        self.is_row(line) && (tile == Some(0) && line.len() >= shortest || is_mixed())
    }

    pub(super) fn is_suspect(&self, line: &str) -> bool {
        // In a string, a row ends at its escaped line break.
        let bare = if self.has_floor() { line } else { line.split('\\').next().unwrap_or(line) };
        // Where signs are letters or digits, words and numbers do not add up to a row.
        let longest_word = || bare.split(' ').max_by_key(|word| word.len()).unwrap_or(line);
        let row = if self.has_floor() { line } else { longest_word() };
        let signs = row.bytes().filter(|&sign| self.typed.has(sign)).count();
        let has_ground = row.bytes().any(|sign| self.common.has(sign));
        (has_ground && 2 * signs > bare.chars().count()) || self.holds_row(line)
    }

    /// Beside a row, a line could be one more if it is as wide, or holds a run of signs that is.
    pub(super) fn continues(&self, line: &str, neighbour: &str) -> bool {
        let is_framing = line.ends_with(':') || line.starts_with(['`', '~']) || line.contains(' ');
        let is_as_wide = line.chars().count() == neighbour.len() && !is_framing;
        let is_word = |it: &str| it.len() >= 3 && it.bytes().any(|sign| sign != it.as_bytes()[0]);
        self.is_row(neighbour)
            && (is_as_wide && !words(line).any(is_word)
                || self.runs(line).any(|run| self.could_be_row(run, neighbour.len())))
    }

    /// `#` and `>` can start a row.
    pub(super) fn mimics_comment(&self, line: &str) -> bool {
        matches!(line.as_bytes(), [first @ (b'#' | b'>'), next, ..]
            if self.typed.has(*first) && self.typed.has(*next))
    }

    /// A unique tile starts a second map if it comes again. With none, every row is a landmark
    /// but one of bare walls and floor, which could be any day's.
    pub(super) fn landmark(&self, line: &str) -> Option<Landmark> {
        if self.typed.as_slice() == self.common.as_slice() {
            let is_telling = self.is_data(line) && !holds_only(line.as_bytes(), b"#.");
            return is_telling.then_some(Landmark { column: 0, key: None });
        }
        let column =
            line.bytes().position(|it| self.is_unique(it)).filter(|_| self.is_data(line))?;
        Some(Landmark { column, key: self.place_of(line.as_bytes()[column]) })
    }

    /// Maps with the same scenery, on which something moves. What only a run draws may hide scenery.
    pub(super) fn is_trace(&self, text: &str, all_tiles: &[Tile]) -> bool {
        let is_of_run = |sign| !self.typed.has(sign) && all_tiles.iter().any(|it| it.has(sign));
        let is_drawn = |sign| self.typed.has(sign) || TRAIL.contains(&sign) || is_of_run(sign);
        let mut boards = whole_maps(text, |line| line.bytes().all(is_drawn));
        let has =
            |rows: &[&str], test: &dyn Fn(u8) -> bool| rows.iter().any(|it| it.bytes().any(test));
        boards.retain(|rows| rows.len() > 1 && has(rows, &|sign| self.is_floor(sign)));
        let [first, second, ..] = &boards[..] else { return false };
        let scenery = self.tiles.iter().filter(|tile| tile.role == Role::Scenery);
        // Where spaces are tiles they give the shape, and a piece may stand on any other tile.
        let has_riders = self.has_spaces() && self.tiles.iter().any(|it| it.role == Role::Piece);
        let mut fixed =
            scenery.flat_map(|it| it.signs.bytes()).map(|it| if has_riders { b' ' } else { it });
        let is_in_place = |wall: u8| {
            let agrees = |a, b| (a == wall) == (b == wall) || is_of_run(a) || is_of_run(b);
            is_picture_of(first, second, 1, agrees)
        };
        let shows = |tile: &Tile| [first, second].iter().any(|it| has(it, &|sign| tile.has(sign)));
        self.tiles.iter().filter(|it| is_unique(it)).all(shows)
            && all_tiles.iter().filter(|it| is_unique(it) || it.role == Role::Piece).any(shows)
            && (self.has_spaces() || first.iter().all(|row| row.len() == first[0].len()))
            && fixed.all(is_in_place)
            && (boards.iter().any(|board| board != first) || mentions(text, "move step"))
    }

    /// Whether a row stands among other text.
    fn holds_row(&self, line: &str) -> bool {
        let is_long = |run: &[u8]| self.could_be_row(run, SHORTEST_ROW);
        if !self.has_floor() {
            // A row of letters or digits looks like a word or a number, unless it is long, or in quotes.
            let quoted = line.split(['"', '\'', '`']).skip(1);
            let is_long_number = |run: &[u8]| run.len() > SHORTEST_ROW && run[0].is_ascii_digit();
            return quoted.filter_map(|text| self.runs(text).next()).any(is_long)
                || self.runs(line).any(is_long_number);
        }
        // An ellipsis and a word with a `v` are runs of signs too.
        let is_prose = |&sign: &u8| self.is_floor(sign) || self.letters.has(sign);
        self.runs(line).any(|run| is_long(run) && !run.iter().all(is_prose))
    }

    fn could_be_row(&self, run: &[u8], shortest: usize) -> bool {
        run.len() >= shortest && (run.contains(&self.plain) || !self.has_floor())
    }

    fn runs<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a [u8]> {
        line.as_bytes().split(|&sign| !self.typed.has(sign))
    }
}
