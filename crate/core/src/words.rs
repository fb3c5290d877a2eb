//! Small pieces of English shared by notes, errors and captions.

/// `1234567` as `1,234,567`. It must not be below 0.
pub fn grouped(number: impl TryInto<u64>) -> String {
    fn in_thousands(number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{},{:03}", in_thousands(thousands), number % 1000),
        }
    }
    in_thousands(number.try_into().unwrap_or(0))
}

/// `1 box`, `2 boxes`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('x') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count))
}

/// `a`, `a and b`, `a, b, and c`.
pub fn listed(items: &[String]) -> String {
    listed_with("and", items)
}

/// `a`, `a or b`, `a, b, or c`, with the given conjunction.
pub fn listed_with(conjunction: &str, items: &[String]) -> String {
    match items {
        [most @ .., last] if most.len() > 1 => format!("{}, {conjunction} {last}", most.join(", ")),
        _ => items.join(&format!(" {conjunction} ")),
    }
}

/// The user's text in backticks, cut short, with nothing that a terminal would act on.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 32;
    let start: String = text.chars().take(SHOWN).map(printable).collect();
    format!("`{start}{}`", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

/// Lines of text with nothing that a terminal would act on.
pub fn printable_text(text: &str) -> String {
    let shown =
        |character| if matches!(character, '\n' | '\t') { character } else { printable(character) };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}

pub(crate) fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        '\0'..='\x1f' | '\x7f'..='\u{9f}' => '\u{fffd}',
        _ => character,
    }
}

/// Names the character that `text` starts with, by its code if it could pass for another.
pub fn first_character(text: &str) -> String {
    match text.chars().next() {
        None | Some('\n') => "the end of the line".into(),
        Some(' ') => "a space".into(),
        Some(plain) if plain.is_ascii_graphic() => format!("`{plain}`"),
        Some(other) => format!("`{}` (U+{:04X})", printable(other), other as u32),
    }
}
