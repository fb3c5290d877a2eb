//! Rock paths: `498,4 -> 498,6 -> 496,6`, one to a line.

use crate::cave::{Cave, SOURCE, Segment};
use crate::cave::{DEEPEST_Y, FURTHEST_X};
use gridyard_core::error::ParseError;
use gridyard_core::geometry::Point;
use gridyard_core::input::{Notes, lines};
use gridyard_core::words::{first_character, quoted};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

const RECENT_LINES: usize = 256;
const FORM: &str = "a rock path looks like `498,4 -> 498,6 -> 496,6`";
const CUT_OFF: &str = "the paste may be cut off: copy the whole input again";
const LOOSE: &str = "Read unusual spacing or arrows as `x,y -> x,y`.";

pub(super) fn cave(text: &str, notes: &mut Notes) -> Result<Cave, ParseError> {
    let points = memchr::memchr_iter(b',', text.as_bytes()).count();
    let mut cave = Cave { segments: Vec::with_capacity(points.min(1 << 20)), depth: 0 };
    // Over half the lines of a real input repeat an earlier one. A miss only costs a parse.
    let mut recent = [""; RECENT_LINES];
    for (at, line) in lines(text) {
        if line.is_empty() {
            notes.add("Ignored blank lines.");
        } else if !is_same(std::mem::replace(&mut recent[slot(line.as_bytes())], line), line) {
            Cursor { line, at: 0, line_start: at, notes }.path(&mut cave)?;
        }
    }
    if cave.segments.is_empty() {
        return Err(ParseError::new(0, "the cave has no rock", FORM));
    }
    Ok(cave)
}

fn slot(line: &[u8]) -> usize {
    FxBuildHasher.hash_one(line) as usize % RECENT_LINES
}

/// In wasm, `==` compares one byte at a time.
fn is_same(first: &str, second: &str) -> bool {
    let (words, rest) = first.as_bytes().as_chunks::<8>();
    let (other_words, other_rest) = second.as_bytes().as_chunks::<8>();
    let same_word = |(a, b): (&[u8; 8], &[u8; 8])| u64::from_ne_bytes(*a) == u64::from_ne_bytes(*b);
    first.len() == second.len()
        && words.iter().zip(other_words).all(same_word)
        && rest == other_rest
}

struct Cursor<'a> {
    line: &'a str,
    at: usize,
    line_start: usize,
    notes: &'a mut Notes,
}

impl Cursor<'_> {
    fn path(&mut self, cave: &mut Cave) -> Result<(), ParseError> {
        let mut from = self.point()?;
        // `1,430` under the input is more likely an answer, and would move the floor.
        let is_astray = cave.depth > 0 && from.y > cave.depth && (from.x - SOURCE.x).abs() > 400;
        cave.depth = cave.depth.max(from.y);
        if self.at == self.line.len() {
            if is_astray {
                self.notes.add(&format!(
                    "Read {} as a point of rock. If it is an answer, remove it.",
                    quoted(self.line)
                ));
            }
            cave.segments.push(Segment { from, to: from });
        }
        while self.at < self.line.len() {
            if self.line.as_bytes()[self.at..].starts_with(b" -> ") {
                self.at += 4;
            } else {
                self.loosely(&["->", "→", "-->", "=>", "- >", "⟶", "➔", "⇒"], "`->`")?;
            }
            let start = self.at;
            let to = self.point()?;
            if from.x != to.x && from.y != to.y {
                return Err(self.diagonal(start, from, to));
            }
            cave.depth = cave.depth.max(to.y);
            cave.segments.push(Segment { from, to });
            from = to;
        }
        Ok(())
    }

    #[inline(always)]
    fn point(&mut self) -> Result<Point, ParseError> {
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
        self.notes.add(LOOSE);
        self.skip_spaces();
        Ok(())
    }

    fn skip_spaces(&mut self) {
        while self.peek() == b' ' {
            self.notes.add(LOOSE);
            self.at += 1;
        }
    }

    fn peek(&self) -> u8 {
        self.line.as_bytes().get(self.at).copied().unwrap_or(b'\n')
    }

    fn unexpected(&self, wanted: &str) -> ParseError {
        let rest = &self.line[self.at..];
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
            self.line_start + self.at,
            format!("expected {wanted}, but found {}", first_character(rest)),
            hint,
        )
    }

    #[cold]
    fn diagonal(&self, start: usize, from: Point, to: Point) -> ParseError {
        let message =
            format!("the segment from {},{} to {},{} is diagonal", from.x, from.y, to.x, to.y);
        ParseError::new(
            self.line_start + start,
            message,
            "rock runs straight: keep x or y the same",
        )
    }
}
