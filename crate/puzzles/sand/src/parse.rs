//! Rock paths: `498,4 -> 498,6 -> 496,6`, one to a line.

use crate::cave::{Cave, DEEPEST_Y, FURTHEST_X, SOURCE, Segment};
use crate::repeats::Repeats;
use gridyard_core::error::ParseError;
use gridyard_core::geometry::Point;
use gridyard_core::input::{CUT_OFF, Notes, is_same, lines};
use gridyard_core::words::{first_character, quoted};

const RECENT_LINES: usize = 256;
const FORM: &str = "a rock path looks like `498,4 -> 498,6 -> 496,6`";
const ARROWS: [&str; 8] = ["->", "→", "-->", "=>", "- >", "⟶", "➔", "⇒"];
const LOOSE: &str = "Read unusual spacing or arrows as `x,y -> x,y`.";

pub(super) fn cave(text: &str, notes: &mut Notes) -> Result<Cave, ParseError> {
    let mut cave = Cave { segments: Vec::with_capacity(room_for_segments(text)), depth: 0 };
    let mut repeats = Repeats::default();
    // Over half the lines of a real input repeat an earlier one. A miss only costs a parse.
    let mut recent = [""; RECENT_LINES];
    let mut has_far_point = false;
    let mut rest = lines(text);
    while let Some((at, mut line)) = rest.next() {
        if line.is_empty() {
            notes.add("Ignored blank lines.");
            continue;
        }
        while is_wrapped(line, &text.as_bytes()[at + line.len()..])
            && let Some((next_at, next)) = rest.next()
        {
            notes.add("Joined lines that were wrapped at an arrow.");
            line = &text[at..next_at + next.len()];
        }
        if !is_same(std::mem::replace(&mut recent[slot(line.as_bytes())], line), line) {
            let lone = Cursor {
                line,
                onward: &text.as_bytes()[at..],
                at: 0,
                line_start: at,
                notes,
                is_loose: false,
            }
            .path(&mut cave, &mut repeats)?;
            has_far_point |= lone.is_some_and(is_far);
        }
    }
    if has_far_point {
        note_stray_points(text, &cave, notes);
    }
    if cave.segments.is_empty() {
        return Err(ParseError::new(0, "the cave has no rock", FORM));
    }
    Ok(cave)
}

/// Doubling would leave as much again behind, so there is room for every segment from the start.
fn room_for_segments(text: &str) -> usize {
    // Few different segments can be written in under six bytes.
    match text.len() / 6 + 1 {
        most @ ..10_000 => most,
        most => most.min(memchr::memchr_iter(b',', text.as_bytes()).count()),
    }
}

/// Whether a path goes on in the line that `after` starts: an arrow stands at the break.
#[inline(always)]
fn is_wrapped(line: &str, after: &[u8]) -> bool {
    let [b'\n', next, following @ ..] = after else { return false };
    let is_whole = line.as_bytes().last().is_some_and(u8::is_ascii_digit);
    match is_whole {
        true => *next == b'-' && following.first() == Some(&b'>'),
        false => *next != b'\n' && ARROWS.iter().any(|it| line.trim_ascii_end().ends_with(it)),
    }
}

fn is_far(point: Point) -> bool {
    const NEAR_SOURCE: i32 = 100;
    (point.x - SOURCE.x).abs() > NEAR_SOURCE
}

/// `1,430` beside the input is more likely an answer, and would move the floor.
fn note_stray_points(text: &str, cave: &Cave, notes: &mut Notes) {
    let others = cave.segments.iter().filter(|it| it.from != it.to || !is_far(it.from));
    let Some(depth) = others.map(|it| it.from.y.max(it.to.y)).max() else { return };
    let is_stray = |line: &str| {
        let number = |digits: &str| digits.trim_ascii().parse().ok();
        let point =
            line.split_once(',').and_then(|(x, y)| Some(Point { x: number(x)?, y: number(y)? }));
        point.is_some_and(|point| is_far(point) && point.y > depth)
    };
    for (_, line) in lines(text).filter(|(_, line)| is_stray(line)).take(Notes::MOST) {
        let line = quoted(line);
        notes.add(&format!("Read {line} as a point of rock. If it is an answer, remove it."));
    }
}

/// Hashes only the start, the middle, the end and the length, which tell most paths apart.
fn slot(line: &[u8]) -> usize {
    let parts = [line.first_chunk(), line[line.len() / 2..].first_chunk(), line.last_chunk()];
    let hash = parts.into_iter().flatten().fold(line.len() as u64, |hash, &part| {
        (hash ^ u64::from_le_bytes(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    });
    (hash >> (64 - RECENT_LINES.ilog2())) as usize
}

/// Reads a point whose `x` has three digits and whose `y` has at most three, with no loop, and gives
/// its length. That is all the rock that the sand of a real input can reach.
#[inline(always)]
fn usual_point(bytes: &[u8; 8]) -> Option<(Point, usize)> {
    let [x, y] =
        [0, 4].map(|at| u32::from_le_bytes([0, 1, 2, 3].map(|it| bytes[at + it])) ^ 0x3030_3030);
    // Adding 0x76 to a byte sets its top bit unless it is below 10.
    let count_digits =
        |it: u32| ((it.wrapping_add(0x7676_7676) | it) & 0x8080_8080).trailing_zeros() / 8;
    let value = |it: u32| (100 * (it & 0xff) + 10 * (it >> 8 & 0xff) + (it >> 16 & 0xff)) as i32;
    let digits = count_digits(y);
    (count_digits(x) == 3 && bytes[3] == b',' && (1..=3).contains(&digits))
        .then(|| (Point { x: value(x), y: value(y << (8 * (3 - digits))) }, 4 + digits as usize))
}

struct Cursor<'a> {
    line: &'a str,
    /// The line, and all the text after it.
    onward: &'a [u8],
    at: usize,
    line_start: usize,
    notes: &'a mut Notes,
    is_loose: bool,
}

impl Cursor<'_> {
    /// Gives the point, if the path is no more than one.
    fn path(
        &mut self,
        cave: &mut Cave,
        repeats: &mut Repeats,
    ) -> Result<Option<Point>, ParseError> {
        let mut from = self.point()?;
        cave.depth = cave.depth.max(from.y);
        if self.at == self.line.len() {
            repeats.add(&mut cave.segments, Segment { from, to: from });
            return Ok(Some(from));
        }
        while self.at < self.line.len() {
            if self.line.as_bytes()[self.at..].starts_with(b" -> ") {
                self.at += 4;
            } else {
                self.loosely(&ARROWS, "`->`")?;
            }
            let start = self.at;
            let to = self.point()?;
            if from.x != to.x && from.y != to.y {
                return Err(self.diagonal(start, from, to));
            }
            cave.depth = cave.depth.max(to.y);
            repeats.add(&mut cave.segments, Segment { from, to });
            from = to;
        }
        Ok(None)
    }

    #[inline(always)]
    fn point(&mut self) -> Result<Point, ParseError> {
        if let Some((point, length)) = self.onward[self.at..].first_chunk().and_then(usual_point) {
            self.at += length;
            return Ok(point);
        }
        let x = self.number(
            -FURTHEST_X,
            FURTHEST_X,
            "x is beyond the limit of 1,000,000 either side of 0",
        )?;
        if self.peek() == b',' {
            self.at += 1;
        } else {
            self.loosely(&[","], "`,`")?;
        }
        let y = self.number(0, DEEPEST_Y, "y is beyond the limit: it runs from 0 to 10,000")?;
        Ok(Point { x, y })
    }

    #[inline(always)]
    fn number(&mut self, least: i32, most: i32, beyond: &str) -> Result<i32, ParseError> {
        let sign = if self.peek().is_ascii_digit() { 1 } else { self.before_digits()? };
        let start = self.at;
        let mut size = 0;
        while let digit @ b'0'..=b'9' = self.peek() {
            size = (size * 10 + i32::from(digit - b'0')).min(FURTHEST_X + 1);
            self.at += 1;
        }
        if !(least..=most).contains(&(sign * size)) {
            return Err(ParseError::new(
                self.line_start + start,
                beyond,
                "check this number for extra digits or a sign",
            ));
        }
        Ok(sign * size)
    }

    /// Steps over spaces and a minus, and returns the sign.
    #[cold]
    fn before_digits(&mut self) -> Result<i32, ParseError> {
        // Indentation is the input layer's to remove, and to note.
        if self.at > 0 {
            self.skip_spaces();
        }
        let is_negative = self.peek() == b'-';
        self.at += usize::from(is_negative);
        if !self.peek().is_ascii_digit() {
            return Err(self.unexpected("a number"));
        }
        Ok(if is_negative { -1 } else { 1 })
    }

    #[cold]
    fn loosely(&mut self, spellings: &[&str], wanted: &str) -> Result<(), ParseError> {
        self.skip_spaces();
        let spelling =
            spellings.iter().find(|&spelling| self.line[self.at..].starts_with(spelling));
        self.at += spelling.ok_or_else(|| self.unexpected(wanted))?.len();
        self.notes.add_once(&mut self.is_loose, LOOSE);
        self.skip_spaces();
        Ok(())
    }

    fn skip_spaces(&mut self) {
        while matches!(self.line.as_bytes().get(self.at), Some(b' ' | b'\n')) {
            self.notes.add_once(&mut self.is_loose, LOOSE);
            self.at += 1;
        }
    }

    fn peek(&self) -> u8 {
        self.line.as_bytes().get(self.at).copied().unwrap_or(b'\n')
    }

    /// A line that ends in an arrow is at fault if the next one, from `start`, does not go on from it.
    fn unfinished_line(&self, start: usize) -> Option<ParseError> {
        let before = self.line[..start].trim_end_matches(' ').strip_suffix('\n')?;
        let message = "this line ends in an arrow, and the next does not go on from it";
        let is_unfinished = !before.ends_with(|it: char| it.is_ascii_digit());
        is_unfinished.then(|| ParseError::new(self.line_start + before.len(), message, CUT_OFF))
    }

    fn unexpected(&self, wanted: &str) -> ParseError {
        if let Some(error) = self.unfinished_line(self.at) {
            return error;
        }
        let rest = &self.line[self.at..];
        let is_cut_arrow = wanted == "`->`" && rest == "-";
        let (at, rest) = if is_cut_arrow { (self.line.len(), "") } else { (self.at, rest) };
        let wanted = if is_cut_arrow { "`>`" } else { wanted };
        let hint = match rest {
            "" if !self.line.contains(',') => {
                "the paste may be cut off; if this is an answer, put it last and end its line"
            }
            "" => CUT_OFF,
            _ if self.at == 0 && !self.peek().is_ascii_alphanumeric() => {
                "remove the mark if this line is rock, or the whole line if it is not"
            }
            _ => FORM,
        };
        ParseError::new(
            self.line_start + at,
            format!("expected {wanted}, but found {}", first_character(rest)),
            hint,
        )
    }

    #[cold]
    fn diagonal(&self, start: usize, from: Point, to: Point) -> ParseError {
        if let Some(error) = self.unfinished_line(start) {
            return error;
        }
        let message =
            format!("the segment from {},{} to {},{} is diagonal", from.x, from.y, to.x, to.y);
        if self.at == self.line.len() && from.y.to_string().starts_with(&to.y.to_string()) {
            return ParseError::new(self.line_start + self.at, message, CUT_OFF);
        }
        ParseError::new(
            self.line_start + start,
            message,
            "rock runs straight: keep x or y the same",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_usual_point_is_read_as_the_standard_library_reads_it() {
        const SIGNS: [u8; 6] = [b'0', b'9', b',', b'/', b':', 0xc3];
        let is_short_number = |it: &str| it.len() <= 3 && it.bytes().all(|it| it.is_ascii_digit());
        for code in 0..SIGNS.len().pow(8) {
            let bytes: [u8; 8] = std::array::from_fn(|at| SIGNS[code / 6usize.pow(at as u32) % 6]);
            let digits = bytes[4..].iter().take_while(|it| it.is_ascii_digit()).count();
            let expected = str::from_utf8(&bytes[..4 + digits]).ok().and_then(|text| {
                let (x, y) = (text[..4].strip_suffix(',')?, &text[4..]);
                let point = Point { x: x.parse().ok()?, y: y.parse().ok()? };
                (is_short_number(x) && is_short_number(y)).then_some((point, text.len()))
            });
            assert_eq!(usual_point(&bytes), expected, "{bytes:?}");
        }
    }
}
