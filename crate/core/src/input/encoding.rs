//! From the bytes of a file to text, in whichever encoding an editor saved it.

use super::too_much_text;
use crate::error::Error;
use crate::limits::TEXT_BYTES;
use serde::Serialize;

/// The text of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Decoded {
    pub text: String,
    /// Names the encoding, unless it was UTF-8.
    pub note: Option<String>,
}

/// Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Windows-1252.
/// A unit that makes no sense becomes U+FFFD, which no parser accepts as data.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    if bytes.len() > TEXT_BYTES {
        return Err(too_much_text());
    }
    let (text, encoding) = match wide_layout(bytes) {
        Some((2, big_endian)) => {
            let units = units(bytes, 2, big_endian).map(|unit| unit.unwrap_or(0xfffd) as u16);
            (char::decode_utf16(units).map(|it| it.unwrap_or('\u{fffd}')).collect(), "UTF-16")
        }
        Some((width, big_endian)) => {
            let characters = units(bytes, width, big_endian).map(|it| it.and_then(char::from_u32));
            (characters.map(|it| it.unwrap_or('\u{fffd}')).collect(), "UTF-32")
        }
        None => match str::from_utf8(bytes) {
            Ok(text) => return Ok(Decoded { text: text.into(), note: None }),
            Err(_) => (bytes.iter().map(|&byte| windows_1252(byte)).collect(), "Windows-1252"),
        },
    };
    Ok(Decoded { text, note: Some(format!("Read the file as {encoding}.")) })
}

/// The bytes per unit and whether the high byte is first, from the mark or from the zeros.
fn wide_layout(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] => Some((4, true)),
        [0xff, 0xfe, ..] => Some((2, false)),
        [0xfe, 0xff, ..] => Some((2, true)),
        _ => {
            let sample = |(width, big)| units(bytes, width, big).take(256);
            let ascii = |layout| sample(layout).filter(|it| matches!(it, Some(1..0x80))).count();
            let layouts = [(4, false), (4, true), (2, false), (2, true)].into_iter();
            let mostly_ascii = layouts.clone().find(|&it| 2 * ascii(it) > sample(it).count());
            // Short lines between exotic spaces and line endings have less ASCII than that.
            let likeliest = || layouts.rev().max_by_key(|&it| ascii(it));
            let is_likely =
                |&it: &_| 5 * ascii(it) > sample(it).count() && str::from_utf8(bytes).is_err();
            mostly_ascii.or_else(|| likeliest().filter(is_likely))
        }
    }
}

/// `None` is a last unit that is cut short.
fn units(bytes: &[u8], width: usize, big_endian: bool) -> impl Iterator<Item = Option<u32>> {
    bytes.chunks(width).map(move |unit| {
        let append = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
        let value =
            if big_endian { unit.iter().fold(0, append) } else { unit.iter().rfold(0, append) };
        (unit.len() == width).then_some(value)
    })
}

/// Only the punctuation that can touch data is told apart from Latin-1.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x96 => '–',
        0x97 => '—',
        0x80..=0x9f => '\u{fffd}',
        _ => char::from(byte),
    }
}
