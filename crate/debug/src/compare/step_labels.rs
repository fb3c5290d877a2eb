//! The numbers in the lines between pictures, and which of them counts the steps.

/// After one of these, a number counts steps.
const COUNTERS: &str = "step steps move moves iter iteration turn tick i idx index t n after \
    round frame instruction ride";
/// After one of these, it counts something else.
const OTHERS: &str = "score gps sum total answer result part day box boxes pushed robot pos \
    position at x y row col targets";

pub struct Number<'a> {
    pub value: u64,
    /// The last word between the number before and this one.
    word: &'a [u8],
    /// Whether it looks like half of `3,4` or `(3, 4)`.
    is_paired: bool,
}

/// The number of a step, and whether a word says that it is one.
#[derive(Clone, Copy)]
pub struct Label {
    pub step: usize,
    pub is_named: bool,
}

/// Runs of ASCII letters.
pub fn words(line: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    line.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether `word` is in a list separated by spaces, in any case.
pub fn is_among(word: &[u8], list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Runs of digits. A fraction of zero, as in `3.0`, is skipped.
pub fn numbers(mut line: &[u8]) -> impl Iterator<Item = Number<'_>> {
    let mut opens_pair = false;
    std::iter::from_fn(move || {
        let (lead, rest) = line.split_at(line.iter().position(u8::is_ascii_digit)?);
        let (digits, rest) =
            rest.split_at(rest.iter().take_while(|it| it.is_ascii_digit()).count());
        let append = |value: u64, digit: &u8| value.min(1 << 59) * 10 + u64::from(digit - b'0');
        let closes_pair = opens_pair;
        opens_pair = match rest {
            [b',', next, ..] => next.is_ascii_digit() || lead.iter().any(|it| b"([".contains(it)),
            _ => false,
        };
        line = match rest {
            [b'.', b'0', after @ ..] if !after.first().is_some_and(u8::is_ascii_digit) => after,
            _ => rest,
        };
        Some(Number {
            value: digits.iter().fold(0, append),
            word: words(lead).next_back().unwrap_or_default(),
            is_paired: opens_pair || closes_pair,
        })
    })
}

pub fn label(line: &[u8]) -> Option<Label> {
    let mut first = None;
    for (index, number) in numbers(line).enumerate().filter(|(_, number)| !number.is_paired) {
        let step = number.value.min(1 << 30) as usize;
        if is_among(number.word, COUNTERS) {
            return Some(Label { step, is_named: true });
        }
        if index == 0 && !is_among(number.word, OTHERS) {
            first = Some(Label { step, is_named: false });
        }
    }
    first
}
