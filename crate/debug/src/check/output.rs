//! Finds the answer in what a program printed.
//!
//! Where the output could be read in more than one way, the way that makes the program right
//! wins: a faulty program will slip on another case, but a correct one must never be accused.

use gridyard_core::words::{grouped, quoted};
use serde::Serialize;

/// A number read from a program's output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Printed {
    pub value: i64,
    /// Which number it was: ``the number labelled part 2, in `Part 2: 123` ``.
    pub source: String,
    /// Whether it is wrong but the right answer was printed too, so that it may be misread.
    pub is_doubtful: bool,
    /// Whether it follows a label with the part, and nothing else.
    #[doc(hidden)]
    pub is_stated_for_part: bool,
    /// Whether nothing marks it as an answer, and more words follow it: `Loaded 829 obstacles`.
    pub(super) is_in_passing: bool,
}

const HEADS: [&str; 9] =
    ["part", "pt", "p", "star", "answer", "solution", "puzzle", "task", "result"];
/// They set the real answer apart from that of an example.
const INPUT_WORDS: [&str; 4] = ["input", "real", "actual", "full"];
const UNITS: [&str; 11] =
    ["s", "ms", "us", "µs", "μs", "ns", "sec", "secs", "seconds", "milliseconds", "kb"];

struct Number<'a> {
    value: i64,
    /// The part named before it.
    part: Option<u8>,
    /// Whether it stands as an answer does: alone on its line, or after a label and nothing else.
    is_stated: bool,
    /// Whether a word such as `Answer` leads up to it.
    is_announced: bool,
    line: &'a str,
}

fn is_marked(number: &Number) -> bool {
    number.part.is_some() || number.is_stated || number.is_announced
}

/// The answer to `part` in `output`, such as `Part 2: 123` or a bare number.
pub fn read_answer(output: &str, part: u8, expected: u64) -> Option<Printed> {
    let mut numbers = Vec::new();
    let mut heading = None;
    for line in output.lines() {
        scan(line, expected, &mut heading, &mut numbers);
    }
    let labelled: Vec<&Number> = numbers.iter().filter(|it| it.part == Some(part)).collect();
    let plain: Vec<&Number> = numbers.iter().filter(|it| it.part.is_none()).collect();
    let is_bare =
        |number: &&&Number| !number.line.contains(|sign: char| sign.is_ascii_alphabetic());
    let bare: Vec<&Number> = plain.iter().filter(is_bare).copied().collect();

    let is_right = |number: &&&Number| number.value == expected as i64;
    let last_few = plain.iter().rev().take(4).chain(bare.iter().rev().take(2));
    let announced = plain.iter().rev().filter(|it| it.is_announced);
    let mut candidates = labelled.iter().chain(announced.clone().take(2)).chain(last_few);
    let likeliest = if let Some(last) = labelled.last() {
        // A label may only head a section, whose answer comes after other numbers.
        let start = numbers.iter().position(|it| std::ptr::eq(it, *last))? + 1;
        let section = || numbers[start..].iter().take_while(|it| it.part.is_none());
        let on_line = || labelled.iter().copied().filter(|it| it.line == last.line);
        let stated = labelled.iter().copied().rfind(|it| it.is_stated);
        stated
            .filter(|it| it.line != last.line || on_line().count() == 1)
            .or(section().filter(|it| it.is_announced).last())
            .or(section().filter(|it| it.is_stated).last())
            .or(on_line().next())
    } else {
        let pool = if bare.is_empty() { &plain } else { &bare };
        let has_both = pool.len() > 1 && plain.len() == numbers.len();
        let is_other_part_only = bare.is_empty() && plain.len() < numbers.len();
        let likeliest = pool.iter().rev().nth(usize::from(part == 1 && has_both));
        likeliest.copied().filter(|_| !is_other_part_only)
    };
    let elsewhere = numbers.iter().find(|it| {
        it.value == expected as i64
            && (labelled.is_empty() || it.part != Some(3 - part) || !it.is_stated)
    });
    // Beside a declared answer, a line of debugging must not make the program right.
    let is_declared = |it: &Number| it.is_announced || it.is_stated && it.part.is_some();
    let may_overrule = |it: &&&Number| {
        let names_input = INPUT_WORDS.iter().any(|word| it.line.to_lowercase().contains(word));
        !likeliest.is_some_and(is_declared) || is_marked(it) || names_input
    };
    let right = likeliest
        .as_ref()
        .filter(is_right)
        .or(candidates.find(|it| is_right(it) && may_overrule(it)));
    let number = right.copied().or(likeliest).or(elsewhere)?;
    let from_end = plain.iter().rev().position(|it| std::ptr::eq(*it, number));
    let which = match (from_end, numbers.len() - plain.len(), plain.len()) {
        (None, ..) => format!("the number labelled part {}", number.part?),
        (_, 0, 1) => "the only number".into(),
        (Some(0), ..) => "the last number".into(),
        (Some(from_end), _, count) => format!("number {} of {count}", count - from_end),
    };
    // Other languages group digits with signs that also stand between numbers.
    let is_grouped = expected >= 1_000
        && [" ", ".", "'", "\u{a0}", "\u{202f}"]
            .iter()
            .any(|sign| output.contains(&grouped(expected as usize).replace(',', sign)));
    Some(Printed {
        value: number.value,
        source: format!("{which}, in {}", quoted(&plain_text(number.line))),
        is_stated_for_part: number.is_stated && number.part == Some(part),
        is_in_passing: !is_marked(number)
            && plain_text(number.line).trim_end_matches(['.', '!']).ends_with(char::is_alphabetic),
        is_doubtful: number.value != expected as i64 && (elsewhere.is_some() || is_grouped),
    })
}

/// Whether a line holds no number and no word. A driver that keeps only the end of a long output
/// leaves such lines out, so that pictures cannot crowd out an answer.
pub fn is_picture_row(line: &[u8]) -> bool {
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    line.iter().all(|sign| sign.is_ascii() && !sign.is_ascii_digit())
        && !line.windows(2).any(is_word)
}

/// Appends the numbers of a line, less times, days and the numbers of parts.
/// A `heading` is a label with no number yet, which carries over to the next line that has one.
fn scan<'a>(line: &'a str, expected: u64, heading: &mut Option<u8>, numbers: &mut Vec<Number<'a>>) {
    let text = plain_text(line).to_ascii_lowercase();
    let tokens = tokens(&text);
    let known = numbers.len();
    let is_bare = !text.contains(|sign: char| sign.is_ascii_alphabetic());
    let (mut part, mut label_at) = (*heading, None);
    for (index, &token) in tokens.iter().enumerate() {
        let before = index.checked_sub(1).map_or("", |index| tokens[index]);
        let after = tokens.get(index + 1).copied().unwrap_or_default();
        // In `Answer: 2` the colon is a token of its own, so that 2 is not taken for a part.
        let is_labelling =
            HEADS.contains(&before) && (matches!(before, "part" | "pt" | "p") || !after.is_empty());
        match token {
            "1" | "one" | "i" | "a" if is_labelling => (part, label_at) = (Some(1), Some(index)),
            "2" | "two" | "ii" | "b" if is_labelling => (part, label_at) = (Some(2), Some(index)),
            "first" | "second" if HEADS.contains(&after) || after == ":" => {
                part = Some(1 + u8::from(token == "second"));
            }
            "silver" | "gold" if after == ":" => part = Some(1 + u8::from(token == "gold")),
            _ if matches!(before, "day" | "aoc" | "code") || UNITS.contains(&after) => {}
            _ => {
                let is_link = |word: &&str| matches!(*word, ":" | "is") || HEADS.contains(word);
                let is_stated =
                    is_bare || label_at.is_some_and(|at| tokens[at + 1..index].iter().all(is_link));
                let lead = &tokens[index.saturating_sub(2)..index];
                let is_announced =
                    lead.iter().any(|word| ["answer", "solution", "result"].contains(word));
                let number = |value| Number { value, part, is_stated, is_announced, line };
                numbers.extend(values(token, expected).into_iter().map(number));
            }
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

/// `202,204` is one number or two, whichever comes nearer to the right answer. `1.006` is a time,
/// unless the answer is 1006.
fn values(token: &str, expected: u64) -> Vec<i64> {
    if token == grouped(expected as usize).replace(',', ".") {
        return vec![expected as i64];
    }
    let Some(whole) = whole_number(token) else { return Vec::new() };
    let miss = |value: i64| value.abs_diff(expected as i64);
    let halves = token.match_indices(',').filter(|(at, _)| !token[at + 1..].starts_with('0'));
    let pairs = halves
        .filter_map(|(at, _)| Some([whole_number(&token[..at])?, whole_number(&token[at + 1..])?]));
    let nearest = pairs.map(|pair| (miss(pair[0]).min(miss(pair[1])), pair)).min();
    match nearest {
        Some((least, pair)) if least < miss(whole) && least <= expected / 2 => pair.into(),
        _ => vec![whole],
    }
}

/// `1,234` and `1234.0` are whole; `0.25` is a time.
fn whole_number(token: &str) -> Option<i64> {
    let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
    fraction
        .bytes()
        .all(|digit| digit == b'0')
        .then(|| whole.replace([',', '_'], "").parse().ok())?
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
