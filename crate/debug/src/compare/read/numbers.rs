//! The words and numbers of a line, and which number counts the steps.

/// After one of these, a number counts steps.
const COUNTERS: &str = "step steps move moves iter iteration turn tick i idx index t n after \
    round frame instruction ride";
/// After one of these, it counts something else.
const OTHERS: &str = "score gps sum total answer result part day box boxes pushed robot pos \
    position at x y row col targets";

pub struct Number<'a> {
    pub value: i64,
    /// The last word between the number before and this one.
    pub(crate) word: &'a [u8],
    /// Whether it looks like half of `3,4` or `(3, 4)`.
    is_paired: bool,
    /// As in `4j`, which is how Python prints `0+4j`.
    pub(crate) lacks_real_part: bool,
}

/// The number of a step, and whether a word says that it is one.
#[derive(Clone, Copy)]
pub struct Label {
    pub step: usize,
    pub is_named: bool,
}

/// Runs of ASCII letters.
pub(crate) fn words(line: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    line.split(|byte| !byte.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether `word` is in a list separated by spaces, in any case.
pub fn is_among(word: &[u8], list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whole numbers. A fraction of zero is skipped, as is the width in `int64(3)`.
pub fn numbers(mut line: &[u8]) -> impl Iterator<Item = Number<'_>> {
    let (mut opens_pair, mut is_first) = (false, true);
    std::iter::from_fn(move || {
        loop {
            let (lead, rest) = line.split_at(line.iter().position(u8::is_ascii_digit)?);
            let (digits, rest) =
                rest.split_at(rest.iter().take_while(|it| it.is_ascii_digit()).count());
            line = match rest {
                [b'.', b'0', after @ ..] if !after.first().is_some_and(u8::is_ascii_digit) => after,
                _ => rest,
            };
            if lead.last().is_some_and(u8::is_ascii_alphabetic) && rest.starts_with(b"(") {
                continue;
            }
            let is_joined = !std::mem::take(&mut is_first) && matches!(lead, b"+" | b"-");
            let is_imaginary = line.starts_with(b"j");
            let is_negative = match lead {
                [b'-'] => is_imaginary || !is_joined,
                [.., before, b'-'] => !before.is_ascii_alphabetic() && *before != b'-',
                _ => false,
            };
            let closes_pair = opens_pair;
            opens_pair = match rest {
                [b',', next, ..] => {
                    next.is_ascii_digit() || lead.iter().any(|it| b"([".contains(it))
                }
                _ => false,
            };
            let append = |value: i64, digit: &u8| value.min(1 << 58) * 10 + i64::from(digit - b'0');
            let size = digits.iter().fold(0, append);
            return Some(Number {
                value: if is_negative { -size } else { size },
                word: words(lead).next_back().unwrap_or_default(),
                is_paired: opens_pair || closes_pair,
                lacks_real_part: is_imaginary && !is_joined,
            });
        }
    })
}

pub fn label(line: &[u8]) -> Option<Label> {
    let mut first = None;
    for (index, number) in numbers(line).enumerate().filter(|(_, number)| !number.is_paired) {
        let step = number.value.clamp(0, 1 << 30) as usize;
        if is_among(number.word, COUNTERS) {
            return Some(Label { step, is_named: true });
        }
        if index == 0 && !is_among(number.word, OTHERS) {
            first = Some(Label { step, is_named: false });
        }
    }
    first
}
