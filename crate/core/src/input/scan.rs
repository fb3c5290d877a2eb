//! Searches that stay quick on 32 MiB of anything.

/// `str::contains` goes a byte at a time in wasm. Most texts lack even the first byte of `piece`,
/// and that is found sooner than a search for all of it is set up.
pub(super) fn holds(text: &str, piece: &str) -> bool {
    let (text, piece) = (text.as_bytes(), piece.as_bytes());
    let start = piece.first().map_or(Some(0), |&first| memchr::memchr(first, text));
    start.is_some_and(|at| memchr::memmem::find(&text[at..], piece).is_some())
}

/// The first offset from `start` at which `test` holds for a byte and the next, or 0 at the end.
/// Blocks with no such place are passed with no branch, so that the compiler can use vectors.
#[inline(always)]
pub(super) fn find_pair(
    bytes: &[u8],
    start: usize,
    test: impl Fn(u8, u8) -> bool,
) -> Option<usize> {
    const BLOCK: usize = 32;
    let mut at = start;
    while at < bytes.len() {
        let mut near = at..bytes.len().min(at + BLOCK);
        let found = near.find(|&it| test(bytes[it], bytes.get(it + 1).copied().unwrap_or(0)));
        if found.is_some() {
            return found;
        }
        at += BLOCK;
        while let Some(block) = bytes.get(at..at + BLOCK + 1)
            && !(0..BLOCK).fold(false, |any, it| any | test(block[it], block[it + 1]))
        {
            at += BLOCK;
        }
    }
    None
}

/// In wasm, `==` compares one byte at a time.
#[inline(always)]
pub fn is_same(first: &str, second: &str) -> bool {
    let (words, rest) = first.as_bytes().as_chunks::<8>();
    let (other_words, other_rest) = second.as_bytes().as_chunks::<8>();
    let same_word = |(a, b): (&[u8; 8], &[u8; 8])| u64::from_ne_bytes(*a) == u64::from_ne_bytes(*b);
    first.len() == second.len()
        && words.iter().zip(other_words).all(same_word)
        && match (first.as_bytes().last_chunk(), second.as_bytes().last_chunk()) {
            (Some(last), Some(other_last)) => same_word((last, other_last)),
            _ => rest == other_rest,
        }
}

/// The start of `text`, in whole characters.
pub fn head(text: &str, most_bytes: usize) -> &str {
    (0..=text.len().min(most_bytes)).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// As `trim_ascii_start`.
#[inline(never)]
pub(super) fn trim_start(text: &str) -> &str {
    &text[find_pair(text.as_bytes(), 0, |byte, _| !is_space(byte)).unwrap_or(text.len())..]
}

#[inline(always)]
fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n') | (byte == b'\t') | (byte == b'\r') | (byte == b'\x0c')
}
