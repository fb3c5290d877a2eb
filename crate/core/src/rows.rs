//! The rows of maps in a text, before they are a [`Grid`](crate::grid::Grid).

use crate::error::ParseError;
use crate::input::lines;
use crate::limits::MAP_SIDE;
use crate::words::counted;
use std::borrow::Cow;

const SAME_LENGTH: &str = "make all rows the same length";
const TOO_SHORT: &str = "make all rows the same length; if the paste is cut off, add the rest here";

/// The rows of a map that is being parsed, held to one length and to the size limit.
#[derive(Default)]
pub struct Rows<'a> {
    rows: Vec<Cow<'a, [u8]>>,
    /// The offsets of the first two rows. If they differ in length, the third says which is wrong.
    starts: [usize; 2],
}

impl<'a> Rows<'a> {
    /// `at` is the offset of the row in the text.
    pub fn push(&mut self, at: usize, row: Cow<'a, [u8]>) -> Result<(), ParseError> {
        if row.len() > MAP_SIDE || self.rows.len() == MAP_SIDE {
            let at = if row.len() > MAP_SIDE { at + MAP_SIDE } else { at };
            let message = "the map is over the limit of 2,000 x 2,000 cells";
            return Err(ParseError::new(at, message, "make it smaller").fatal());
        }
        match &self.rows[..] {
            [] | [_] => self.starts[self.rows.len()] = at,
            [first, second] if first.len() != row.len() && second.len() == row.len() => {
                return Err(uneven(self.starts[0], first.len(), "the next two have", row.len()));
            }
            [first, ..] => {
                self.check_second()?;
                if row.len() != first.len() {
                    return Err(uneven(at, row.len(), "the first has", first.len()));
                }
            }
        }
        self.rows.push(row);
        Ok(())
    }

    /// The rows so far.
    pub fn as_slice(&self) -> &[Cow<'a, [u8]>] {
        &self.rows
    }

    /// The rows, once there are no more.
    pub fn finish(&self) -> Result<&[Cow<'a, [u8]>], ParseError> {
        self.check_second().map(|()| self.as_slice())
    }

    fn check_second(&self) -> Result<(), ParseError> {
        match &self.rows[..] {
            [first, second] if first.len() != second.len() => {
                Err(uneven(self.starts[1], second.len(), "the first has", first.len()))
            }
            _ => Ok(()),
        }
    }
}

#[cold]
fn uneven(at: usize, length: usize, others: &str, width: usize) -> ParseError {
    let message = format!("this row has {}, but {others} {width}", counted(length, "cell"));
    ParseError::new(
        at + length.min(width),
        message,
        if length < width { TOO_SHORT } else { SAME_LENGTH },
    )
}

/// Each run of lines that are rows, trimmed.
pub fn maps(text: &str, is_row: impl Fn(&str) -> bool) -> Vec<Vec<&str>> {
    let all: Vec<&str> = lines(text).map(|(_, line)| line.trim_ascii()).collect();
    let runs = all.split(|line| line.is_empty() || !is_row(line));
    runs.filter(|rows| !rows.is_empty()).map(<[_]>::to_vec).collect()
}

/// Like [`maps`], without those that are only pieces of a map with damaged or foreign rows. Such a
/// row is one word, as long as the row beside it and with a sign of that.
pub fn whole_maps(text: &str, is_row: impl Fn(&str) -> bool) -> Vec<Vec<&str>> {
    let continues = |other: &str, row: &str| {
        other.len() >= row.len() && !other.contains(' ') && other.contains(|it| row.contains(it))
    };
    let all: Vec<&str> = lines(text).map(|(_, line)| line.trim_ascii()).collect();
    let is_row = |line: &str| !line.is_empty() && is_row(line);
    let is_joined = |a: &&str, b: &&str| match (is_row(a), is_row(b)) {
        (true, false) => continues(b, a),
        (false, true) => continues(a, b),
        (both, _) => both,
    };
    let runs = all.chunk_by(is_joined).filter(|rows| rows.iter().all(|row| is_row(row)));
    runs.map(<[_]>::to_vec).collect()
}

/// Whether `picture` has the shape of `map`, with each cell `scale` times as wide, and every cell of
/// the map `agrees` with what is drawn for it.
pub fn is_picture_of(
    map: &[&str],
    picture: &[&str],
    scale: usize,
    agrees: impl Fn(u8, u8) -> bool,
) -> bool {
    let is_same = |(row, drawn): (&&str, &&str)| {
        drawn.len() == row.len() * scale
            && drawn.bytes().enumerate().all(|(x, tile)| agrees(row.as_bytes()[x / scale], tile))
    };
    map.len() == picture.len() && map.iter().zip(picture).all(is_same)
}
