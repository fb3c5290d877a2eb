//! The numbers in what a program printed, each with the words that lead up to it.

use super::form::{Form, with_pairs};
use super::tokens::{Token, plain_text, tokens};
use crate::given::Given;

const PARTS: [&str; 6] = ["part", "pt", "p", "teil", "parte", "partie"];
/// These name a part only in `Answer 2: 5`, since `Answer 2` may be the answer itself.
const HEADS: [&str; 7] = ["star", "answer", "solution", "puzzle", "task", "result", "problem"];
const ANNOUNCING: [&str; 4] = ["answer", "ans", "solution", "result"];
const TIMING: [&str; 4] = ["time", "elapsed", "duration", "runtime"];
const AXES: [&str; 5] = ["x", "y", "row", "col", "column"];
/// What languages print in place of a number that was never worked out.
const VOIDS: [&str; 8] = ["none", "nan", "undefined", "null", "nil", "inf", "infinity", "promise"];
/// A wording holds this many of the words before its number.
const MOST_WORDS: usize = 8;

/// How plainly a number is put forward as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// `(3, 4)` or `x=3`.
    Coordinate,
    Plain,
    /// A part is named in a heading above.
    Headed,
    /// A part is named on its line.
    Labelled,
    /// `Answer: 5`.
    Announced,
    /// `Part 2: 5`.
    Stated,
}

/// A number, or a pair of them where the answer is a text.
pub(super) struct Number<'a> {
    /// `None` unless it is whole.
    pub(super) value: Option<Given>,
    /// The same for each time that one statement prints it, whatever the numbers are.
    pub(super) wording: String,
    pub(super) part: Option<u8>,
    pub(super) standing: Standing,
    /// As in `Loaded 829 obstacles`.
    pub(super) is_before_word: bool,
    /// As in `Part 1: None`.
    pub(super) is_void: bool,
    pub(super) line: &'a str,
}

pub(super) fn numbers(output: &str, form: Form) -> Vec<Number<'_>> {
    let (mut numbers, mut heading) = (Vec::new(), None);
    for line in output.split(['\n', '\r']) {
        let text = plain_text(line).to_ascii_lowercase();
        let (tokens, known) = (tokens(&text, form == Form::Number), numbers.len());
        let labels: Vec<(usize, u8)> = (1..tokens.len())
            .filter_map(|at| Some((at + 1, part_ending_at(&tokens, at)?)))
            .collect();
        let first_end = labels.first().map_or(tokens.len(), |first| first.0 - 2);
        let piece =
            |tokens| if form == Form::Text { with_pairs(tokens) } else { Vec::from(tokens) };
        scan(
            &piece(&tokens[..first_end]),
            heading.filter(|_| labels.is_empty()),
            false,
            line,
            &mut numbers,
        );
        let before_labels = numbers.len();
        for (index, &(start, part)) in labels.iter().enumerate() {
            let end = labels.get(index + 1).map_or(tokens.len(), |next| (next.0 - 2).max(start));
            scan(&piece(&tokens[start..end]), Some(part), true, line, &mut numbers);
        }
        // A label with nothing after it heads what follows, or names what came before: `41 (part 1)`.
        if let Some(&(_, part)) = labels.last() {
            heading = (numbers.len() == known).then_some(part);
            if numbers.len() == before_labels {
                for number in &mut numbers[known..] {
                    number.wording += &part.to_string();
                    number.part = Some(part);
                }
            }
        }
    }
    numbers
}

/// The part that the two tokens up to `at` name.
fn part_ending_at(tokens: &[Token], at: usize) -> Option<u8> {
    use Token::{Colon, Index, Number, Word};
    let Word(first) = tokens[at - 1] else { return None };
    let has_value = matches!(tokens.get(at + 1), Some(Colon | Word("is") | Number(_)));
    let is_head = PARTS.contains(&first) || HEADS.contains(&first) && has_value;
    let is_noun = |token| matches!(token, Word(it) if it == "part" || HEADS.contains(&it));
    match (first, tokens[at]) {
        (_, Number(Some(1)) | Index(1) | Word("one" | "i" | "a")) if is_head => Some(1),
        (_, Number(Some(2)) | Index(2) | Word("two" | "ii" | "b")) if is_head => Some(2),
        ("first", next) if next == Colon || is_noun(next) => Some(1),
        ("second", next) if next == Colon || is_noun(next) => Some(2),
        ("silver", Colon) => Some(1),
        ("gold", Colon) => Some(2),
        _ => None,
    }
}

fn scan<'a>(
    tokens: &[Token],
    part: Option<u8>,
    follows_label: bool,
    line: &'a str,
    numbers: &mut Vec<Number<'a>>,
) {
    let is_number = |token: &Token| matches!(token, Token::Number(_) | Token::Pair(..));
    let is_pair = |from: Option<usize>| {
        let three = from.and_then(|from| tokens.get(from..from + 3));
        matches!(three, Some([Token::Number(Some(_)), Token::Comma, Token::Number(Some(_))]))
    };
    let is_void = follows_label
        && matches!(tokens, [Token::Colon, .., Token::Word(word)] if tokens.len() <= 3 && VOIDS.contains(word));
    // Only arithmetic gives these, so they need no label.
    let is_void = is_void || matches!(tokens, [Token::Word("nan" | "inf" | "infinity")]);
    let tokens = if is_void { &[Token::Colon, Token::Number(None)] } else { tokens };
    let is_alone = is_void || tokens.iter().filter(|it| it.value().is_some()).count() == 1;
    let (mut words, mut index, mut in_a_row) = (Vec::new(), String::new(), 0);
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            Token::Word(word) => {
                words.push(word);
                (index, in_a_row) = (String::new(), 0);
            }
            Token::Index(number) => index = number.to_string(),
            _ => {}
        }
        if !is_number(&token) {
            continue;
        }
        in_a_row += 1;
        // A pair is no time, and is meant to be a coordinate.
        let is_single = !matches!(token, Token::Pair(..));
        let follows =
            |list: &[&str], within| words.iter().rev().take(within).any(|word| list.contains(word));
        if is_single
            && in_a_row == 1
            && (follows(&TIMING, 2) || follows(&["day", "aoc", "code"], 1))
        {
            continue;
        }
        let is_paired = is_pair(at.checked_sub(2)) || is_pair(Some(at));
        let is_linked = words.iter().all(|word| *word == "is" || ANNOUNCING.contains(word));
        let standing = match () {
            () if is_paired || is_single && follows(&AXES, 1) => Standing::Coordinate,
            () if follows_label && is_alone && (is_linked || tokens[0] == Token::Colon) => {
                Standing::Stated
            }
            () if in_a_row == 1 && follows(&ANNOUNCING, 2) => Standing::Announced,
            () if follows_label => Standing::Labelled,
            () if part.is_some() => Standing::Headed,
            () => Standing::Plain,
        };
        let next = tokens.get(at + 1);
        // With no words before it, what follows tells it from a number on a line of its own.
        let after = match next.filter(|_| words.is_empty() && !follows_label) {
            Some(Token::Word(word)) => word.get(..3).unwrap_or(word),
            Some(token) if is_number(token) && in_a_row < 3 => "and",
            _ => "",
        };
        let before = words[words.len().saturating_sub(MOST_WORDS)..].join(" ");
        let (blanks, comma) = ("#".repeat(in_a_row.min(3)), if is_paired { "," } else { "" });
        let label = if follows_label { ":" } else { "/" };
        let wording = format!("{}{label}{before}{index}{blanks}{after}{comma}", part.unwrap_or(0));
        let is_before_word = matches!(next, Some(Token::Word(_)));
        let value = token.value();
        numbers.push(Number { value, wording, part, standing, is_before_word, is_void, line });
    }
}
