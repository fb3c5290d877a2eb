//! Starts from the symbols, and reads only the numbers that touch one.

use crate::rule::{LARGEST_ANSWER, OTHER_SYMBOLS};
use gridyard_kit::{Map, SignSet};

const SYMBOLS: SignSet = SignSet::of(OTHER_SYMBOLS.as_bytes()).with(b"*");

pub(crate) fn answers(map: &Map) -> [Option<u64>; 2] {
    let (tiles, stride) = (&map.tiles[..], map.tiles.stride());
    let (mut is_counted, mut parts, mut ratios) = (vec![false; tiles.len()], 0u64, 0u64);
    for symbol in SYMBOLS.places_in(tiles) {
        // A bit for each digit around it, with four bits to a row so that rows do not touch.
        let (corner, mut digits) = (symbol - stride - 1, 0u32);
        for row in 0..3 {
            for (column, sign) in tiles[corner + row * stride..][..3].iter().enumerate() {
                digits |= u32::from(sign.is_ascii_digit()) << (4 * row + column);
            }
        }
        let mut numbers = digits & !(digits << 1);
        let is_gear = (tiles[symbol] == b'*') & (numbers.count_ones() == 2);
        let mut ratio = u64::from(is_gear);
        while numbers != 0 {
            let bit = numbers.trailing_zeros() as usize;
            let (start, value) = number_at(tiles, corner + bit / 4 * stride + bit % 4);
            let is_new = !std::mem::replace(&mut is_counted[start], true);
            parts = parts.saturating_add(if is_new { value } else { 0 });
            ratio = if (ratio | value) >> 32 == 0 {
                ratio * value
            } else {
                ratio.saturating_mul(value)
            };
            numbers &= numbers - 1;
        }
        ratios = ratios.saturating_add(ratio);
    }
    [parts, ratios].map(|sum| (sum <= LARGEST_ANSWER).then_some(sum))
}

/// Where the number with this digit starts, and its value.
#[inline(always)]
fn number_at(tiles: &[u8], mut start: usize) -> (usize, u64) {
    while tiles[start - 1].is_ascii_digit() {
        start -= 1;
    }
    let digits = tiles[start..].iter().take_while(|sign| sign.is_ascii_digit());
    (start, digits.fold(0, |value, digit| 10 * value + u64::from(digit - b'0')))
}
