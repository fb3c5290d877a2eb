//! Reading, writing and recognising one line.

use gridyard_core::error::ParseError;
use gridyard_core::input::{CUT_OFF, words};
use gridyard_core::words::{first_character, grouped, listed_with};
use std::fmt::Write;

/// The values of a line's signs and numbers, in order. A sign's is its place among its signs.
pub type Record = [i32; 4];

/// One piece of a line.
#[derive(Clone, Copy)]
pub enum Field {
    /// One of these signs, in either case, and what it is called.
    Sign(&'static str, &'static str),
    /// A whole number from 0 to this, which is at most 100 million, and what it is called.
    Number(i32, &'static str),
    /// One space or more.
    Gap,
    /// Of the two signs that the line may start with, the one that it does not.
    OtherSign,
    /// These signs, with any spaces round them. It is written as it is given here.
    Text(&'static str),
}

impl Field {
    #[inline(always)]
    pub(super) fn has_value(self) -> bool {
        matches!(self, Self::Sign(..) | Self::Number(..))
    }
}

#[inline(always)]
fn other_sign(fields: &[Field], record: &Record) -> u8 {
    first_bytes(fields)[1 - record[0] as usize]
}

/// What stopped the reading of a line, and at which byte.
struct Stop {
    at: usize,
    /// `None` is the end of the line.
    wanted: Option<Field>,
}

/// The record on the first line of `lines`, and its length. `at` is their offset in the text.
#[inline(always)]
pub(super) fn read(
    fields: &[Field],
    at: usize,
    lines: &str,
) -> Result<(Record, usize), ParseError> {
    read_line(fields, lines).map_err(|stop| stop.explained(at, lines))
}

impl Stop {
    #[cold]
    fn explained(self, at: usize, lines: &str) -> ParseError {
        let line = lines.lines().next().unwrap_or("").trim_ascii_end();
        let (column, wanted) = (self.at.min(line.len()), self.wanted);
        let (rest, at) = (&line[column..], at + column);
        if let Some(Field::Number(most, name)) = wanted
            && rest.starts_with(|sign: char| sign.is_ascii_digit())
        {
            let message = format!("the {name} is over the limit of {}", grouped(most as usize));
            return ParseError::new(at, message, "make it smaller");
        }
        let wanted = match wanted {
            Some(Field::Sign(signs, name)) => {
                let signs: Vec<String> = signs.chars().map(|sign| format!("`{sign}`")).collect();
                format!("a {name}, which is {}", listed_with("or", &signs))
            }
            Some(Field::Number(_, name)) => format!("a {name}, in digits"),
            Some(Field::Gap) => "a space".into(),
            Some(Field::OtherSign) => "the other letter".into(),
            Some(Field::Text(text)) => format!("`{}`", text.trim()),
            None => "the end of the line".into(),
        };
        match rest {
            "" => ParseError::missing_at(at, format!("this line ends before {wanted}"), CUT_OFF),
            _ => {
                let message = format!("{} does not fit here", first_character(rest));
                ParseError::new(at, message, &format!("write {wanted}"))
            }
        }
    }
}

pub(super) fn write(fields: &[Field], record: &Record, text: &mut String) {
    let mut values = record.iter();
    let mut next = || *values.next().expect("a record has room for every field");
    for field in fields {
        match field {
            Field::Sign(signs, _) => text.push(char::from(signs.as_bytes()[next() as usize])),
            Field::Number(..) => write!(text, "{}", next()).expect("a string takes any text"),
            Field::Gap => text.push(' '),
            Field::OtherSign => text.push(other_sign(fields, record).into()),
            Field::Text(signs) => text.push_str(signs),
        }
    }
    text.push('\n');
}

pub(super) const fn first_bytes(fields: &[Field]) -> &'static [u8] {
    match fields[0] {
        Field::Sign(signs, _) => signs.as_bytes(),
        Field::Number(..) => b"0123456789",
        _ => panic!("a line starts with a sign or a number"),
    }
}

pub(super) fn is_data(fields: &[Field], line: &str) -> bool {
    read_line(fields, line).is_ok()
}

/// Whether a line holds a record among other text, or is as terse as one.
pub(super) fn is_suspect(fields: &[Field], line: &str) -> bool {
    const MOST_LETTERS: usize = 2;
    let breaks = line.match_indices(|sign: char| !sign.is_ascii_alphanumeric());
    let mut starts = [0].into_iter().chain(breaks.map(|(at, sign)| at + sign.len()));
    let letters: usize = words(line).map(str::len).sum();
    // `p1: 24` is an answer.
    let is_labelled = letters > 0 && line.contains([':', '=']);
    let has_digit = line.contains(|sign: char| sign.is_ascii_digit());
    let is_cut_short = read_start(fields, line).is_err_and(|stop| stop.at == line.len());
    let has_own_text = fields
        .iter()
        .any(|it| matches!(it, Field::Text(text) if text.len() > 1 && line.contains(text.trim())));
    (letters <= MOST_LETTERS && has_digit && (!is_labelled || has_own_text))
        || is_cut_short
        || starts.any(|at| read_start(fields, &line[at..]).is_ok())
}

#[inline(always)]
fn read_line(fields: &[Field], lines: &str) -> Result<(Record, usize), Stop> {
    let (record, at) = read_start(fields, lines)?;
    match lines.as_bytes().get(after_blanks(lines.as_bytes(), at)) {
        None | Some(b'\n') => Ok((record, at)),
        _ => Err(Stop { at, wanted: None }),
    }
}

#[inline(always)]
fn after_blanks(bytes: &[u8], mut at: usize) -> usize {
    while bytes.get(at).is_some_and(|&it| it != b'\n' && it.is_ascii_whitespace()) {
        at += 1;
    }
    at
}

/// The record that `line` starts with, and its length.
#[inline(always)]
fn read_start(fields: &[Field], line: &str) -> Result<(Record, usize), Stop> {
    let (bytes, mut record, mut count, mut at) = (line.as_bytes(), Record::default(), 0, 0);
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(b'\n');
    for field in fields {
        let (start, mut value) = (at, 0);
        let fits = match *field {
            Field::Sign(signs, _) => {
                // The signs of real inputs come in no order, so none is branched on.
                let typed = byte(at).to_ascii_lowercase();
                let places = signs.bytes().zip(1..);
                let own =
                    places.map(|(it, place)| i32::from(it.to_ascii_lowercase() == typed) * place);
                (value, at) = (own.fold(0, i32::max) - 1, at + 1);
                value >= 0
            }
            Field::Number(most, _) => {
                while byte(at).is_ascii_digit() && value <= most {
                    (value, at) = (10 * value + i32::from(byte(at) - b'0'), at + 1);
                }
                at > start && value <= most
            }
            Field::Gap => {
                while matches!(byte(at), b' ' | b'\t') {
                    at += 1;
                }
                at > start
            }
            Field::OtherSign => {
                at += 1;
                byte(start).eq_ignore_ascii_case(&other_sign(fields, &record))
            }
            Field::Text(text) => {
                at = after_blanks(bytes, at);
                let mut fits = true;
                for sign in text.bytes().filter(|&sign| sign != b' ') {
                    (fits, at) = (fits & (byte(at) == sign), at + 1);
                }
                at = after_blanks(bytes, at);
                fits
            }
        };
        if !fits {
            return Err(Stop { at: start, wanted: Some(*field) });
        } else if field.has_value() {
            record[count] = value;
            count += 1;
        }
    }
    Ok((record, at))
}
