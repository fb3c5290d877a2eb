//! Finds string literals, in the forms that common languages share.

use crate::limits::WRAPPED_LINES;

/// Offsets of the opening quotes, the content, the closing quotes and what follows.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub(super) open: usize,
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) close: usize,
}

pub(super) fn literals(text: &str) -> impl Iterator<Item = Literal> {
    let mut at = 0;
    // A quote that never closes is looked for once, which keeps the scan linear.
    let mut unclosed: Vec<&str> = Vec::new();
    std::iter::from_fn(move || {
        loop {
            let quote = at + memchr::memchr3(b'"', b'\'', b'`', &text.as_bytes()[at..])?;
            let sign = text.as_bytes()[quote];
            let run = text[quote..].bytes().take(8).take_while(|&byte| byte == sign).count();
            let quotes = &text[quote..quote + if run >= 3 { 3 } else { 1 }];
            let before = &text[at..quote];
            at = quote + run;
            if unclosed.contains(&quotes) || !opens(before, quotes, &text[at..]) {
                continue;
            }
            let Some(length) = closing(&text[quote + quotes.len()..], quotes) else {
                unclosed.push(quotes);
                continue;
            };
            let literal = with_affixes(text, before, quote, quotes.len(), length);
            at = literal.close;
            return Some(literal);
        }
    })
    .take(WRAPPED_LINES)
}

fn opens(before: &str, quotes: &str, after: &str) -> bool {
    let word = before.bytes().rev().take_while(u8::is_ascii_alphanumeric).count();
    let is_prefix = matches!(&before[before.len() - word..], "" | "r" | "b" | "f" | "u");
    match quotes {
        // An apostrophe, or a Rust lifetime.
        "'" => is_prefix && !before.ends_with(['&', '<']),
        // A Markdown fence stands alone on its line, with at most a language after it.
        "```" => {
            let language =
                after.bytes().take_while(|it| it.is_ascii_alphanumeric() || *it == b' ').count();
            !matches!(after.as_bytes().get(language), None | Some(b'\n'))
        }
        _ => true,
    }
}

/// The length of the content up to the closing `quotes`.
fn closing(text: &str, quotes: &str) -> Option<usize> {
    let is_escaped =
        |at: usize| text[..at].bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
    text.match_indices(quotes).map(|(at, _)| at).find(|&at| !is_escaped(at))
}

/// Counts as quotes the `r#` and `#` of Rust and Swift, the `R"(` and `)"` of C++, and C#'s `@`.
fn with_affixes(text: &str, before: &str, quote: usize, quotes: usize, length: usize) -> Literal {
    let (mut start, mut end) = (quote + quotes, quote + quotes + length);
    let mut close = end + quotes;
    let opening_hashes = before.len() - before.trim_end_matches('#').len();
    let hashes = text[close..].bytes().take(opening_hashes).take_while(|&it| it == b'#').count();
    close += hashes;
    let mut open = quote - hashes;
    if before.ends_with('R')
        && let Some(name) = text[start..end].bytes().take(17).position(|byte| byte == b'(')
        && text[start + name + 1..end]
            .strip_suffix(&text[start..start + name])
            .is_some_and(|it| it.ends_with(')'))
    {
        (start, end) = (start + name + 1, end - name - 1);
    } else if before.ends_with(" @") || before.ends_with("=@") || before.ends_with("(@") {
        open -= 1;
        // PowerShell closes its here-string with another `@`.
        close += usize::from(text[close..].starts_with('@'));
    }
    Literal { open, start, end, close }
}
