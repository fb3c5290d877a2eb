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
    /// A whole number from 0 to this, and what it is called.
    Number(i32, &'static str),
    /// One space or more.
    Gap,
    /// Of the two signs that the line may start with, the one that it does not.
    OtherSign,
    /// These signs, with any spaces round them. It is written as it is given here.
    Text(&'static str),
}

impl Field {
    pub(super) fn has_value(self) -> bool {
        matches!(self, Self::Sign(..) | Self::Number(..))
    }
}

fn other_sign(fields: &[Field], record: &Record) -> u8 {
    first_bytes(fields)[1 - record[0] as usize]
}

/// What stopped the reading of a line, and at which byte.
struct Stop {
    at: usize,
    /// `None` is the end of the line.
    wanted: Option<Field>,
}

/// `at` is the offset of the line in the text.
pub(super) fn read(fields: &[Field], at: usize, line: &str) -> Result<Record, ParseError> {
    read_whole(fields, line).map_err(|Stop { at: column, wanted }| {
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
    })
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
    read_whole(fields, line).is_ok()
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

fn read_whole(fields: &[Field], line: &str) -> Result<Record, Stop> {
    let (record, at) = read_start(fields, line)?;
    if at == line.len() { Ok(record) } else { Err(Stop { at, wanted: None }) }
}

/// The record that `line` starts with, and its length.
fn read_start(fields: &[Field], line: &str) -> Result<(Record, usize), Stop> {
    let (mut record, mut count, mut at) = (Record::default(), 0, 0);
    for &field in fields {
        let rest = &line.as_bytes()[at..];
        let run = |test: fn(&u8) -> bool| rest.iter().take_while(|it| test(it)).count();
        let (length, value) = match field {
            Field::Sign(signs, _) => {
                let is_here =
                    |sign: u8| rest.first().is_some_and(|it| it.eq_ignore_ascii_case(&sign));
                (1, signs.bytes().position(is_here).map(|place| place as i32))
            }
            Field::Number(most, _) => {
                let digits = &line[at..at + run(u8::is_ascii_digit)];
                (digits.len(), digits.parse().ok().filter(|&number| number <= most))
            }
            Field::Gap => {
                let spaces = run(|it| matches!(it, b' ' | b'\t'));
                (spaces, (spaces > 0).then_some(0))
            }
            Field::OtherSign => {
                let other = other_sign(fields, &record);
                (1, rest.first().filter(|it| it.eq_ignore_ascii_case(&other)).map(|_| 0))
            }
            Field::Text(text) => {
                let after = rest.trim_ascii_start().strip_prefix(text.trim().as_bytes());
                (rest.len() - after.map_or(0, |it| it.trim_ascii_start().len()), after.map(|_| 0))
            }
        };
        let value = value.ok_or(Stop { at, wanted: Some(field) })?;
        if field.has_value() {
            record[count] = value;
            count += 1;
        }
        at += length;
    }
    Ok((record, at))
}
