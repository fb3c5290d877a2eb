//! Whether a part's answers are numbers or texts, and the ways in which a text is printed.
//!
//! The only text that can be told from the words around it is a pair of numbers. `7,3`, `(7, 3)`,
//! `7 3` and `y=3 x=7` all read as `7,3`.

use super::tokens::{Token, plain_text, tokens};
use crate::given::Given;
use gridyard_core::answer::Value;

const ACROSS: [&str; 3] = ["x", "col", "column"];
const DOWN: [&str; 2] = ["y", "row"];

/// What is looked for in a program's output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// `202,204` is one number.
    Number,
    /// `202,204` is two.
    UngroupedNumber,
    Text,
}

impl Form {
    /// All the answers to one part have the same form.
    pub(crate) fn of(answer: &Value) -> Self {
        match answer {
            Value::Number(_) => Self::Number,
            Value::Text(_) => Self::Text,
        }
    }

    /// Reads a text that holds an answer and nothing else.
    pub(crate) fn read(self, text: &str) -> Option<Given> {
        let text = plain_text(text);
        let lowered = text.to_ascii_lowercase();
        let tokens = tokens(&lowered, self == Self::Number);
        match (self, &tokens[..]) {
            (Self::Text, _) => match with_pairs(&tokens)[..] {
                [pair @ Token::Pair(..)] => pair.value(),
                _ => (!text.is_empty()).then_some(Given::Text(text)),
            },
            (_, [only]) => only.value(),
            _ => None,
        }
    }
}

/// Each pair becomes one token, and every other number is left out.
pub(super) fn with_pairs<'a>(mut rest: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut joined = Vec::new();
    while let [first, after_first @ ..] = rest {
        let (numbers, after_list) = list(rest);
        rest = if let Some((pair, after)) = named_pair(rest) {
            joined.push(pair);
            after
        } else if let ([y], [Token::Word("j"), after @ ..]) = (&numbers[..], after_list) {
            // Python leaves a real part of 0 out of a complex number.
            joined.push(Token::Pair(0, *y));
            after
        } else if numbers.is_empty() {
            joined.extend((!matches!(first, Token::Number(_))).then_some(*first));
            after_first
        } else if let ([x], (next, after)) = (&numbers[..], list(after_list))
            && let [y] = next[..]
        {
            joined.push(Token::Pair(*x, y));
            // Python prints a complex number as `(7+3j)`.
            after.strip_prefix(&[Token::Word("j")]).unwrap_or(after)
        } else {
            // Of `14, 7, 3` nothing says which two belong together.
            if let (pairs, []) = numbers.as_chunks() {
                joined.extend(pairs.iter().map(|&[x, y]| Token::Pair(x, y)));
            }
            after_list
        };
    }
    joined
}

/// The whole numbers at the start that have commas between them, and what follows.
fn list<'t, 'a>(tokens: &'t [Token<'a>]) -> (Vec<i64>, &'t [Token<'a>]) {
    let [Token::Number(Some(first)), rest @ ..] = tokens else { return (Vec::new(), tokens) };
    let (mut numbers, mut rest) = (vec![*first], rest);
    while let [Token::Comma, Token::Number(Some(next)), after @ ..] = rest {
        numbers.push(*next);
        rest = after;
    }
    (numbers, rest)
}

/// `x=7 y=3` or `row 3, col 7` at the start, and what follows.
fn named_pair<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Token<'a>, &'t [Token<'a>])> {
    let named = |tokens: &'t [Token<'a>], names: &[&str]| match tokens {
        [Token::Word(name), Token::Colon, Token::Number(Some(value)), rest @ ..]
        | [Token::Word(name), Token::Number(Some(value)), rest @ ..] => {
            names.contains(name).then_some((*value, rest))
        }
        _ => None,
    };
    let both = |first_names, second_names| {
        let (first, rest) = named(tokens, first_names)?;
        let (second, rest) =
            named(rest.strip_prefix(&[Token::Comma]).unwrap_or(rest), second_names)?;
        Some((first, second, rest))
    };
    let across_first = both(&ACROSS[..], &DOWN[..]).map(|(x, y, rest)| (Token::Pair(x, y), rest));
    across_first.or_else(|| both(&DOWN, &ACROSS).map(|(y, x, rest)| (Token::Pair(x, y), rest)))
}
