//! The words that sentences and rides are made of.

use gridyard_core::error::ParseError;
use gridyard_core::input::CUT_OFF;
use gridyard_core::words::quoted;

pub(super) const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const CARDINALS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Digits count, and so do Latin, Greek and Cyrillic letters.
pub(super) fn is_letter(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || ('À'..='ӿ').contains(&sign)
}

/// Words and punctuation marks, one at a time. The end of the text is an empty word.
#[derive(Clone)]
pub(super) struct Words<'a> {
    word: &'a str,
    rest: &'a str,
    end: usize,
}

impl<'a> Words<'a> {
    /// `text` starts at the offset `start`.
    pub(super) fn new(text: &'a str, start: usize) -> Self {
        let mut words = Self { word: "", rest: text, end: start + text.len() };
        words.next();
        words
    }

    pub(super) fn at(&self) -> usize {
        self.end - self.rest.len() - self.word.len()
    }

    pub(super) fn peek(&self) -> &'a str {
        self.word
    }

    pub(super) fn next(&mut self) -> &'a str {
        let spaces = self.rest.bytes().take_while(|sign| matches!(sign, b' ' | b'\n')).count();
        let rest = &self.rest[spaces..];
        // Bytes are far quicker to read than characters.
        let mut letters = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if rest.as_bytes().get(letters).is_some_and(|sign| !sign.is_ascii()) {
            letters = rest.find(|sign| !is_letter(sign)).unwrap_or(rest.len());
        }
        let length =
            if letters > 0 { letters } else { rest.chars().next().map_or(0, char::len_utf8) };
        let (word, rest) = rest.split_at(length);
        self.rest = rest;
        std::mem::replace(&mut self.word, word)
    }

    /// Steps over the next word if it is one of these, in any case.
    pub(super) fn take(&mut self, choices: &[&str]) -> bool {
        let is_one = choices.iter().any(|choice| choice.eq_ignore_ascii_case(self.word));
        if is_one {
            self.next();
        }
        is_one
    }

    /// Reads `The first floor`, `On the 2nd floor` or `Floor 3`.
    pub(super) fn floor(&mut self) -> Option<usize> {
        self.take(&["on"]);
        self.take(&["the"]);
        let is_named_first = self.take(&["floor", "level"]);
        let word = self.word;
        let among =
            |names: [&str; 10]| names.iter().position(|name| name.eq_ignore_ascii_case(word));
        let digits = word.trim_end_matches(|sign| "stndrhSTNDRH".contains(sign));
        let number =
            among(ORDINALS).or(among(CARDINALS)).map(|index| index + 1).or(digits.parse().ok())?;
        self.next();
        (is_named_first || self.take(&["floor", "level"])).then_some(number)
    }

    /// Reads what follows an element's name, and says whether it is a chip.
    pub(super) fn item_kind(&mut self) -> Option<bool> {
        self.take(&["-"]);
        let is_compatible = self.take(&["compatible"]);
        if self.take(&["microchip", "chip"]) {
            return Some(true);
        }
        (!is_compatible && self.take(&["generator", "gen", "rtg"])).then_some(false)
    }

    /// [`Self::unexpected`] in an input, whose last word may have been cut short.
    pub(super) fn unexpected_in_input(&self, wanted: &str, hint: &str) -> ParseError {
        if !self.word.starts_with(is_letter) || !self.rest.trim_ascii().is_empty() {
            return self.unexpected(wanted, hint);
        }
        let message = format!("expected {wanted}, but found {}", quoted(self.word));
        let hint = format!("{hint}; if the paste is cut off, add the rest here");
        ParseError::new(self.end - self.rest.len(), message, &hint)
    }

    pub(super) fn unexpected(&self, wanted: &str, hint: &str) -> ParseError {
        match self.word {
            "" => {
                ParseError::new(self.end, format!("expected {wanted}, but the text ends"), CUT_OFF)
            }
            word => ParseError::new(
                self.at(),
                format!("expected {wanted}, but found {}", quoted(word)),
                hint,
            ),
        }
    }
}
