//! Splits a line into the cells of a row, with no idea yet of what each sign stands for.

use crate::hashing::hash;

/// A character's code, or a hash of a longer entry of a list, such as `-1` or `None`.
type Sign = u32;

const SPACE: Sign = b' ' as Sign;
const LONGEST_ENTRY: usize = 12;
/// It only asks for the emoji before it to be drawn in colour.
const VARIATION_SELECTOR: char = '\u{fe0f}';

/// Gives each sign one byte. ASCII keeps its own.
#[derive(Default)]
pub(super) struct Alphabet {
    known: Vec<Sign>,
    /// Whether the puzzle has digits for tiles, so that they are no row numbers.
    pub(super) has_digits: bool,
    /// The puzzle's own signs, if it draws lines with them. Those would pass for separators or rules.
    pub(super) line_art: Vec<u8>,
}

impl Alphabet {
    /// The cells of a row, or `None` for a line of words or of coordinates.
    pub(super) fn row(&mut self, line: &[u8]) -> Option<Vec<u8>> {
        if line.iter().all(|sign| self.line_art.contains(sign)) {
            return Some(line.to_vec());
        }
        let signs = signs_of(line, self.has_digits, !self.line_art.is_empty());
        let holds =
            |is_so: fn(&u8) -> bool, sign: &Sign| u8::try_from(*sign).is_ok_and(|it| is_so(&it));
        // Only these small letters are drawn side by side.
        let is_letter = |it: &Sign| holds(|it| it.is_ascii_lowercase() && !b"ovx".contains(it), it);
        let is_word = |two: &[Sign]| {
            two[0] != two[1]
                && two.iter().all(|it| holds(u8::is_ascii_alphabetic, it))
                && two.iter().any(is_letter)
        };
        let is_pair = |two: &[Sign]| holds(u8::is_ascii_digit, &two[0]) && two[1] == b','.into();
        let is_rule = signs.iter().all(|it| holds(|it| b"-=".contains(it), it));
        let is_row = !is_rule && !signs.windows(2).any(|two| is_word(two) || is_pair(two));
        is_row.then(|| signs.into_iter().map(|sign| self.byte(sign)).collect())
    }

    fn byte(&mut self, sign: Sign) -> u8 {
        const ROOM: usize = 127;
        if sign < 128 {
            return sign as u8;
        }
        let known = self.known.iter().position(|&it| it == sign).unwrap_or(self.known.len());
        if known == self.known.len() && known < ROOM {
            self.known.push(sign);
        }
        128 + known as u8
    }
}

/// The entries of a list, or else every character, spaces included. A row number is dropped.
fn signs_of(line: &[u8], has_digits: bool, has_line_art: bool) -> Vec<Sign> {
    let text = String::from_utf8_lossy(line);
    let row = without_brackets(if has_digits { &text } else { without_number(&text) });
    match entries(row).filter(|_| !has_line_art).as_deref() {
        Some([string]) => characters(string),
        Some(entries) => entries.iter().map(|entry| sign_of(entry)).collect(),
        None => characters(row),
    }
}

fn characters(text: &str) -> Vec<Sign> {
    text.chars().filter(|&it| it != VARIATION_SELECTOR).map(Sign::from).collect()
}

fn sign_of(entry: &str) -> Sign {
    let mut characters = entry.chars().filter(|&it| it != VARIATION_SELECTOR);
    match (characters.next(), characters.next()) {
        (only, None) => only.map_or(SPACE, Sign::from),
        _ => entry.bytes().fold(0, |so_far, it| hash(so_far ^ u64::from(it))) as Sign | 1 << 31,
    }
}

fn without_number(line: &str) -> &str {
    let text = line.trim_start();
    let rest = text.strip_prefix('-').unwrap_or(text);
    let after = rest.trim_start_matches(|it: char| it.is_ascii_digit());
    if !(1..=4).contains(&(rest.len() - after.len())) {
        return line;
    }
    let row = match after.trim_start().strip_prefix([':', '|']) {
        Some(row) if row.matches('|').count() < 2 => row,
        None if after.starts_with([' ', '\t']) && !is_numbers(after) => &after[1..],
        None if !after.trim().is_empty() && !after.contains(|it: char| it.is_ascii_digit()) => {
            after
        }
        _ => return line,
    };
    // Spaces after a number at the left margin are padding, unless they may be cells.
    if text.len() == line.len() && row.contains('.') { row.trim_start() } else { row }
}

fn without_brackets(row: &str) -> &str {
    let text = row.trim().trim_end_matches(',');
    let is_list = text.starts_with(['[', '(', '{'])
        && text.ends_with([']', ')', '}'])
        && text.contains([' ', ',', '\'', '"']);
    if is_list {
        text.trim_start_matches(['[', '(', '{']).trim_end_matches([']', ')', '}'])
    } else {
        row
    }
}

fn is_numbers(text: &str) -> bool {
    let is_number = |word: &str| {
        word.len() <= 4 && word.parse::<f32>().is_ok()
            || matches!(word, "True" | "False" | "true" | "false")
    };
    text.split_whitespace().nth(1).is_some() && text.split_whitespace().all(is_number)
}

fn entries(row: &str) -> Option<Vec<&str>> {
    let text = row.trim();
    if let Some(quote) = ['\'', '"'].into_iter().find(|&it| text.starts_with(it)) {
        return Some(text.split(quote).skip(1).step_by(2).collect());
    }
    if is_numbers(text) {
        return Some(text.split_whitespace().collect());
    }
    [',', '\t', ';', '|'].into_iter().find_map(|separator| {
        let entries: Vec<&str> = text.split(separator).map(str::trim).collect();
        let is_entry = |entry: &&str| {
            entry.chars().count() <= 1
                || entry.len() <= LONGEST_ENTRY
                    && entry.contains(|it: char| it.is_alphanumeric() || it == VARIATION_SELECTOR)
        };
        (entries.len() > 2 && entries.iter().all(is_entry)).then_some(entries)
    })
}
