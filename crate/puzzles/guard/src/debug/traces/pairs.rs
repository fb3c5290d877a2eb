//! The pairs of numbers in a line: `3,6`, `(6, 3)`, `x=3 y=6`, `(3+6j)`, or `3 6` alone.

use gridyard_debug::compare::step_labels::{is_among, words};

const AXES: &str = "x y r c i j row col column re im";

struct Number<'a> {
    value: i32,
    /// What stands between the number before and this one.
    gap: &'a [u8],
}

/// A longer group, such as a position and a facing, gives its first two numbers. A lone group of
/// three may start with a count instead, so it also gives its last two.
pub(super) fn pairs_in(line: &[u8]) -> Vec<[i32; 2]> {
    let numbers = numbers_in(line);
    let gaps = || numbers.iter().skip(1).map(|number| number.gap);
    // In `3,6, 7,6` only the tight commas join.
    let has_tight_commas = numbers.len() > 3 && gaps().any(|gap| gap == b",");
    let joins = |gap: &[u8]| match gap.trim_ascii() {
        b"," => gap == b"," || !has_tight_commas,
        b"+" => line.contains(&b'j') || line.contains(&b'i'),
        b"" => numbers.len() <= 4,
        b";" | b"|" | b":" => gap.len() == 1 && numbers.len() == 2,
        // NumPy prints `(np.int64(3), np.int64(6))`.
        rest if rest.starts_with(b"), np.") => true,
        rest => {
            let is_plain =
                rest.iter().all(|it| it.is_ascii_alphabetic() || b", :='\"".contains(it));
            is_plain && words(rest).count() == 1 && words(rest).all(|word| is_among(word, AXES))
        }
    };
    let groups: Vec<&[Number]> = numbers.chunk_by(|_, next| joins(next.gap)).collect();
    let pair = |group: &[Number]| [group[0].value, group[1].value];
    match groups[..] {
        [triple @ [_, _, _]] => vec![pair(triple), pair(&triple[1..])],
        _ if numbers.len() > 4 && groups.len() == 1 => numbers.chunks_exact(2).map(pair).collect(),
        _ => groups.into_iter().filter(|group| (2..=4).contains(&group.len())).map(pair).collect(),
    }
}

/// Digits within a word, as in `int64`, are no number, and `.0` is dropped.
fn numbers_in(mut line: &[u8]) -> Vec<Number<'_>> {
    let mut numbers = Vec::new();
    let starts_number = |line: &[u8], at: usize| {
        line[at].is_ascii_digit() && (at == 0 || !line[at - 1].is_ascii_alphanumeric())
    };
    while let Some(start) = (0..line.len()).find(|&at| starts_number(line, at)) {
        let (gap, rest) = line.split_at(start);
        let (digits, rest) =
            rest.split_at(rest.iter().take_while(|it| it.is_ascii_digit()).count());
        let size = digits
            .iter()
            .fold(0, |size: i32, digit| size.min(1 << 20) * 10 + i32::from(digit - b'0'));
        numbers.push(match gap.strip_suffix(b"-") {
            // In the key `3-6` the dash is no sign.
            Some(b"") if !numbers.is_empty() => Number { value: size, gap: b"|" },
            Some(gap) => Number { value: -size, gap },
            None => Number { value: size, gap },
        });
        line = rest
            .strip_prefix(b".0")
            .filter(|it| !it.first().is_some_and(u8::is_ascii_digit))
            .unwrap_or(rest);
    }
    numbers
}
