//! A printed line as words and numbers, without its times.

use crate::given::Given;
use gridyard_core::terminal::without_codes;

const UNITS: [&str; 16] = [
    "s",
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "sec",
    "secs",
    "seconds",
    "milliseconds",
    "microseconds",
    "m",
    "min",
    "minutes",
    "kb",
    "mb",
];
/// Signs that only ever group digits. A comma and a dot have other uses.
const GROUPERS: [char; 4] = ['_', '\'', '\u{a0}', '\u{202f}'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// Or `=`.
    Colon,
    Comma,
    /// The value is `None` unless it is whole.
    Number(Option<i64>),
    /// The end of a name, as in `ans1=` or `int64(`.
    Index(i64),
    /// Only where the answer is a text.
    Pair(i64, i64),
}

impl Token<'_> {
    pub(super) fn value(self) -> Option<Given> {
        match self {
            Self::Number(value) => value.map(Given::Number),
            Self::Pair(x, y) => Some(Given::Text(format!("{x},{y}"))),
            _ => None,
        }
    }
}

/// `202,204` is one number if `joins_commas`, and else two.
pub(super) fn tokens(line: &str, joins_commas: bool) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut previous) = (Vec::new(), line, ' ');
    while let Some(first) = rest.chars().next() {
        let is_imaginary = || rest[1 + digits(&rest[1..]).len()..].starts_with("j)");
        let is_signed = first == '-'
            && starts_with_digit(&rest[1..])
            && (" :=,([".contains(previous) || is_imaginary());
        let length = if let Some(length) = clock_time(rest) {
            length
        } else if first.is_ascii_digit() || is_signed {
            let (length, value) = number(&rest[usize::from(is_signed)..], joins_commas);
            let is_name = previous.is_alphabetic()
                && (rest[length..].trim_start().starts_with([':', '='])
                    || rest[length..].starts_with('('));
            tokens.push(match value {
                Some(index) if is_name => Token::Index(index),
                _ => Token::Number(value.map(|it| if is_signed { -it } else { it })),
            });
            length + usize::from(is_signed)
        } else if first.is_alphabetic() {
            let word = rest.split(|it: char| !it.is_alphabetic()).next().unwrap_or(rest);
            match tokens.last() {
                Some(Token::Number(_)) if UNITS.contains(&word) => drop(tokens.pop()),
                // The name of a file, such as `day6.txt`.
                Some(Token::Number(_)) if previous == '.' => drop(tokens.pop()),
                // A script prints a BigInt as `12n`.
                Some(Token::Number(_)) if word == "n" && previous.is_ascii_digit() => {}
                _ => tokens.push(Token::Word(word)),
            }
            word.len()
        } else {
            match first {
                ':' | '=' => tokens.push(Token::Colon),
                // In `12, (3, 4)` the first two numbers are no pair.
                ',' if rest[1..].trim_start().starts_with(['(', '['])
                    || ")]".contains(previous) => {}
                ',' => tokens.push(Token::Comma),
                _ => {}
            }
            first.len_utf8()
        };
        previous = rest[..length].chars().next_back().unwrap_or(first);
        rest = &rest[length..];
    }
    tokens
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|it: char| it.is_ascii_digit())
}

fn digits(text: &str) -> &str {
    text.split(|it: char| !it.is_ascii_digit()).next().unwrap_or(text)
}

/// The length of a time such as `0:00:01.25` or `10:12:46,123` at the start.
fn clock_time(text: &str) -> Option<usize> {
    let hours = Some(digits(text)).filter(|it| (1..=2).contains(&it.len()))?;
    let mut rest = &text[hours.len()..];
    for _ in ["minutes", "seconds"] {
        rest = &rest.strip_prefix(':').filter(|it| digits(it).len() == 2)?[2..];
    }
    let fraction = rest.strip_prefix(['.', ',']).map_or(0, |it| 1 + digits(it).len());
    Some(text.len() - rest.len() + fraction)
}

/// The length and the value of the number at the start. `1,234`, `1.234` and `1234.0` are the same.
fn number(text: &str, joins_commas: bool) -> (usize, Option<i64>) {
    if let Some(scientific) = with_exponent(text) {
        return scientific;
    }
    let mut whole = digits(text).to_owned();
    let mut rest = &text[whole.len()..];
    if whole.len() <= 3 && !whole.starts_with('0') {
        let sign = rest.chars().next();
        let sign =
            sign.filter(|&it| GROUPERS.contains(&it) || it == '.' || it == ',' && joins_commas);
        while let Some(after) = sign.and_then(|sign| rest.strip_prefix(sign))
            && digits(after).len() == 3
        {
            whole += &after[..3];
            rest = &after[3..];
        }
    }
    let mut is_whole = true;
    if let Some(after) = rest.strip_prefix('.').filter(|it| starts_with_digit(it)) {
        is_whole = digits(after).bytes().all(|digit| digit == b'0');
        rest = &after[digits(after).len()..];
    }
    (text.len() - rest.len(), whole.parse().ok().filter(|_| is_whole))
}

/// Likewise for `1.514285714288e12` or `1e-05`.
fn with_exponent(text: &str) -> Option<(usize, Option<i64>)> {
    let after_mantissa = text.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
    let exponent = after_mantissa.strip_prefix('e')?;
    let unsigned = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    let length = text.len() - unsigned.len() + digits(unsigned).len();
    let value: f64 = text[..length].parse().ok()?;
    Some((length, (value.fract() == 0.0 && value < i64::MAX as f64).then_some(value as i64)))
}

/// Without terminal codes.
pub(super) fn plain_text(line: &str) -> String {
    without_codes(line).trim_ascii().into()
}
