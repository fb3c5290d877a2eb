//! Finds the answer in what a program printed.
//!
//! Where the output could be read in more than one way, the way that makes the program right
//! wins: a faulty program will slip on another case, but a correct one must never be accused.

use crate::words::quoted;

/// A number read from a program's output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed {
    pub value: i64,
    /// Which number it was: ``the number labelled part 2, in `Part 2: 123` ``.
    pub source: String,
}

const HEADS: [&str; 9] =
    ["part", "pt", "p", "star", "answer", "solution", "puzzle", "task", "result"];
const UNITS: [&str; 11] =
    ["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seconds", "milliseconds", "kb"];

struct Number<'a> {
    value: i64,
    /// The part named before it.
    part: Option<u8>,
    line: &'a str,
}

/// The answer to `part` in `output`, such as `Part 2: 123` or a bare number.
pub fn read_answer(output: &str, part: u8, expected: u64) -> Option<Printed> {
    let mut numbers = Vec::new();
    let mut heading = None;
    for line in output.lines() {
        scan(line, &mut heading, &mut numbers);
    }
    let labelled: Vec<&Number> = numbers.iter().filter(|it| it.part == Some(part)).collect();
    let plain: Vec<&Number> = numbers.iter().filter(|it| it.part.is_none()).collect();
    let is_bare =
        |number: &&&Number| !number.line.contains(|sign: char| sign.is_ascii_alphabetic());
    let bare: Vec<&Number> = plain.iter().filter(is_bare).copied().collect();

    let is_right = |number: &&&Number| number.value == expected as i64;
    let (number, which) = if let Some(last) = labelled.last() {
        let first_on_line = labelled.iter().find(|number| number.line == last.line);
        (
            *labelled.iter().find(is_right).or(first_on_line)?,
            format!("the number labelled part {part}"),
        )
    } else {
        let pool = if bare.is_empty() { &plain } else { &bare };
        let has_both = pool.len() > 1 && plain.len() == numbers.len();
        let likeliest = pool.iter().rev().nth(usize::from(part == 1 && has_both));
        let is_other_part_only = bare.is_empty() && plain.len() < numbers.len();
        let last_few = plain.iter().rev().take(4).chain(bare.iter().rev().take(2));
        let number = likeliest.filter(is_right).or(last_few.clone().find(is_right));
        let number = *number.or(likeliest.filter(|_| !is_other_part_only))?;
        let from_end = plain.iter().rev().position(|it| std::ptr::eq(*it, number))?;
        let which = match (from_end, plain.len()) {
            (_, 1) => "the only number".into(),
            (0, _) => "the last number".into(),
            (_, count) => format!("number {} of {count}", count - from_end),
        };
        (number, which)
    };
    Some(Printed {
        value: number.value,
        source: format!("{which}, in {}", quoted(&plain_text(number.line))),
    })
}

/// Appends the numbers of a line, less times, days and the numbers of parts.
/// A `heading` is a label with no number yet, which carries over to the next line that has one.
fn scan<'a>(line: &'a str, heading: &mut Option<u8>, numbers: &mut Vec<Number<'a>>) {
    let text = plain_text(line).to_ascii_lowercase();
    let tokens = tokens(&text);
    let known = numbers.len();
    let is_bare = !text.contains(|sign: char| sign.is_ascii_alphabetic());
    let mut part = *heading;
    for (index, &token) in tokens.iter().enumerate() {
        let before = index.checked_sub(1).map_or("", |index| tokens[index]);
        let after = tokens.get(index + 1).copied().unwrap_or_default();
        // In `Answer: 2` the colon is a token of its own, so that 2 is not taken for a part.
        let is_labelling =
            HEADS.contains(&before) && (matches!(before, "part" | "pt" | "p") || !after.is_empty());
        match token {
            "1" | "one" | "i" | "a" if is_labelling => part = Some(1),
            "2" | "two" | "ii" | "b" if is_labelling => part = Some(2),
            "first" | "second" if HEADS.contains(&after) || after == ":" => {
                part = Some(1 + u8::from(token == "second"));
            }
            "silver" | "gold" if after == ":" => part = Some(1 + u8::from(token == "gold")),
            _ if matches!(before, "day" | "aoc" | "code") || UNITS.contains(&after) => {}
            _ => numbers.extend(whole_number(token).map(|value| Number { value, part, line })),
        }
    }
    let has_number = numbers.len() > known;
    if has_number || !is_bare {
        *heading = part.filter(|_| !has_number);
    }
}

/// Words, numbers and `:` or `=`, which both come out as `:`.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let bytes = rest.as_bytes();
        let digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
        let is_signed = first == '-'
            && digit(1)
            && text[..text.len() - rest.len()]
                .chars()
                .next_back()
                .is_none_or(|it| " :=".contains(it));
        let length = if digit(0) || is_signed {
            let is_group = |at: usize| (1..=3).all(|it| digit(at + it)) && !digit(at + 4);
            let goes_on = |&at: &usize| match bytes[at] {
                b'.' => digit(at + 1),
                b',' | b'_' => {
                    is_group(at)
                        && rest[..at].rsplit([',', '_']).next().is_some_and(|it| it.len() <= 3)
                }
                _ => digit(at),
            };
            1 + (1..bytes.len()).take_while(goes_on).count()
        } else {
            let is_letter = |sign: char| sign.is_ascii_alphabetic() || "µμ".contains(sign);
            rest.find(|sign| !is_letter(sign)).unwrap_or(rest.len())
        };
        match first {
            ':' | '=' => tokens.push(":"),
            _ if length > 0 => tokens.push(&rest[..length]),
            _ => {}
        }
        rest = &rest[length.max(first.len_utf8())..];
    }
    tokens
}

/// `1,234` and `1234.0` are whole; `0.25` is a time.
fn whole_number(token: &str) -> Option<i64> {
    token.strip_suffix(".0").unwrap_or(token).replace([',', '_'], "").parse().ok()
}

/// Without terminal colours.
fn plain_text(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let after_code = |piece: &'_ str| {
        piece.split_once(|sign: char| sign.is_ascii_alphabetic()).map(|(_, rest)| rest.to_owned())
    };
    (first.to_owned() + &pieces.filter_map(after_code).collect::<String>()).trim_ascii().into()
}
