//! The numbers in a trace that may be the program's final answers.

use super::step_labels::{is_among, numbers, words};
use crate::hashing::hash;

const LONGEST_LINE: usize = 120;
/// A longer number is a row of a picture that is drawn in digits.
const MOST_DIGITS: usize = 15;
const NO_WORDS: u64 = 0;
const MOST_WORDINGS: usize = 64;
/// A wording printed more often than for both parts of an example and an input is a running figure.
const MOST_REPEATS: usize = 4;
/// An answer with no part's name must be this near the end, in lines that are not blank.
const CLOSING_LINES: usize = 4;
const TIMES: &str = "time took elapsed duration runtime ms ns us s sec secs seconds";

/// With a puzzle's own words, all that a line may say if its number is surely an answer.
const ANNOUNCING: &str = "answer result solution total sum final the my a of for to is are was \
    number count day part one two partone parttwo p";

/// A number that stands where an answer should, and is not the right one.
pub(super) struct WrongNumber {
    pub(super) value: u64,
    pub(super) line: usize,
    /// False if it may be some other figure, such as a count of states.
    pub(super) is_answer: bool,
}

/// The last line with one wording.
struct Candidate {
    wording: u64,
    part: Option<u8>,
    value: u64,
    line: usize,
    /// How many lines that are not blank there were up to this one.
    place: usize,
    repeats: usize,
    is_announced: bool,
}

#[derive(Default)]
pub(super) struct PrintedAnswers {
    candidates: Vec<Candidate>,
    /// The last few numbers of any line with words or numbers.
    recent: [u64; 4 * CLOSING_LINES],
    numbers_seen: usize,
    lines_seen: usize,
}

impl PrintedAnswers {
    pub(super) fn line(&mut self, line: &[u8], number: usize, answer_words: &str) {
        self.lines_seen = self.lines_seen.saturating_add(usize::from(!line.is_empty()));
        if line.len() > LONGEST_LINE
            || !line.iter().fold(false, |any, it| any | it.is_ascii_digit())
        {
            return;
        }
        for found in numbers(line) {
            self.numbers_seen = (self.numbers_seen + 1) % self.recent.len();
            self.recent[self.numbers_seen] = found.value;
        }
        let Some((lead, value)) = closing_number(line) else { return };
        let part = part_named(lead);
        // A day and a part may be numbered, as in `Day 15, part 2`.
        let has_other_numbers = numbers(lead).count() > if part.is_some() { 2 } else { 0 };
        if has_other_numbers || words(line).any(|word| is_among(word, TIMES)) {
            return;
        }
        let is_known = |word| is_among(word, answer_words) || is_among(word, ANNOUNCING);
        let is_announced = announces(lead) && words(line).all(is_known);
        self.keep(lead, part, value, number, is_announced);
    }

    fn keep(&mut self, lead: &[u8], part: Option<u8>, value: u64, line: usize, is_announced: bool) {
        let add = |so_far, &letter: &u8| hash(so_far ^ u64::from(letter));
        let wording = words(lead).flatten().fold(part.map_or(NO_WORDS, u64::from), add);
        let known = self.candidates.iter().position(|it| it.wording == wording);
        let repeats = known.map_or(0, |index| self.candidates.remove(index).repeats);
        if self.candidates.len() == MOST_WORDINGS {
            self.candidates.remove(0);
        }
        let (place, repeats) = (self.lines_seen, repeats.saturating_add(1));
        self.candidates.push(Candidate {
            wording,
            part,
            value,
            line,
            place,
            repeats,
            is_announced,
        });
    }

    /// A number that stands where the answer to `part` should, unless the right one
    /// was printed. One with no part's name counts only after a trace that is complete.
    pub(super) fn wrong_one(
        &self,
        part: u8,
        is_complete: bool,
        answers: [Option<u64>; 2],
    ) -> Option<WrongNumber> {
        let right = answers[usize::from(part - 1)]?;
        let finals = || self.candidates.iter().rev().filter(|it| it.repeats <= MOST_REPEATS);
        let named = || finals().filter(|it| it.part == Some(part));
        let is_closing = |it: &&Candidate| {
            it.part.is_none()
                && it.place + CLOSING_LINES > self.lines_seen
                && !answers.contains(&Some(it.value))
        };
        let found = match named().next() {
            Some(_) if named().any(|it| it.value == right) => None,
            Some(last) => Some(last),
            None if finals().any(|it| it.value == right && it.is_announced) => None,
            // The right number in a line of debugging does not excuse `Answer: 968`.
            None if self.recent.contains(&right) || finals().any(|it| it.value == right) => {
                let is_stated =
                    |it: &&Candidate| it.is_announced && it.repeats == 1 && it.wording != NO_WORDS;
                finals().filter(is_stated).find(is_closing).filter(|_| is_complete)
            }
            None => finals().find(is_closing).filter(|_| is_complete),
        };
        found.map(|it| {
            // In a trace that is cut short, a repeated figure may still be on its way to the answer,
            // and 0 is what a part that is not written yet prints.
            let is_final = is_complete || it.repeats == 1 && it.value != 0;
            WrongNumber { value: it.value, line: it.line, is_answer: it.is_announced && is_final }
        })
    }
}

/// The whole number that ends a line or is followed only by words, and what stands before it.
fn closing_number(line: &[u8]) -> Option<(&[u8], u64)> {
    let end = line.iter().rposition(u8::is_ascii_digit)? + 1;
    let start = line[..end].iter().rposition(|it| !it.is_ascii_digit()).map_or(0, |it| it + 1);
    let (lead, digits) = line[..end].split_at(start);
    let is_apart = lead.last().is_none_or(|sign| b" \t:=".contains(sign));
    let is_part_number = lead.trim_ascii_end().to_ascii_lowercase().ends_with(b"part");
    let is_prose = line[end..].iter().all(|it| it.is_ascii_alphabetic() || b" .!".contains(it));
    let value = std::str::from_utf8(digits).ok()?.parse().ok()?;
    (digits.len() <= MOST_DIGITS && is_apart && !is_part_number && is_prose)
        .then_some((lead, value))
}

/// Whether a value follows `lead`, and not the rest of `Day 15`, `Part 1 of 2` or `1 430`.
fn announces(lead: &[u8]) -> bool {
    let lead = lead.trim_ascii_end();
    match lead.last() {
        Some(sign) if sign.is_ascii_digit() => numbers(lead).count() == 1,
        Some(sign) if sign.is_ascii_alphabetic() => {
            words(lead).next_back().is_some_and(|word| is_among(word, "is are was one two"))
        }
        _ => true,
    }
}

/// As in `Part 2`, `part_two` or `p2`.
fn part_named(lead: &[u8]) -> Option<u8> {
    let signs = lead.iter().filter(|sign| sign.is_ascii_alphanumeric());
    let text: String = signs.map(|&sign| char::from(sign.to_ascii_lowercase())).collect();
    let names = [["part1", "partone", "p1"], ["part2", "parttwo", "p2"]];
    let is_named = |[digit, word, short]: &[&str; 3]| {
        text.contains(digit) || text.contains(word) || text.starts_with(short)
    };
    names.iter().position(is_named).map(|index| index as u8 + 1)
}
