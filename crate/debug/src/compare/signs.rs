//! Splits a line into the cells of a row, with no idea yet of what each sign stands for.

use crate::hashing::hash;

/// A character's code, or a hash of a longer entry of a list, such as `-1` or `None`.
pub type Sign = u32;

pub const SPACE: Sign = b' ' as Sign;
const LONGEST_ENTRY: usize = 12;
/// It only asks for the emoji before it to be drawn in colour.
const VARIATION_SELECTOR: char = '\u{fe0f}';

/// What each sign stands for, as the puzzle's own character.
#[derive(Clone, Default)]
pub struct Legend(pub Vec<(Sign, u8)>);

impl Legend {
    pub fn tile(&self, sign: Sign) -> Option<u8> {
        self.0.iter().find(|(known, _)| *known == sign).map(|&(_, tile)| tile)
    }

    pub fn translate(&self, signs: &[Sign]) -> Option<Vec<u8>> {
        signs.iter().map(|&sign| self.tile(sign)).collect()
    }
}

/// Each sign with how often it occurs, the commonest first; `None` if there are more than `most`.
pub fn tally(signs: impl IntoIterator<Item = Sign>, most: usize) -> Option<Vec<(Sign, usize)>> {
    let mut counts: Vec<(Sign, usize)> = Vec::new();
    for sign in signs {
        match counts.iter().position(|(known, _)| *known == sign) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() == most => return None,
            None => counts.push((sign, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    Some(counts)
}

/// The entries of a list, or else every character, spaces included. A row number is dropped.
pub fn signs_of(line: &[u8]) -> Vec<Sign> {
    // A Windows console writes its block characters as single bytes.
    let bytewise = || line.iter().copied().map(char::from).collect();
    let text = String::from_utf8(line.into()).unwrap_or_else(|_| bytewise());
    let row = without_brackets(without_number(&text));
    match entries(row).as_deref() {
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
