//! A document as a URL fragment. docs/links.md gives the format.
//!
//! Deflate spends about 2.5 bits on each character of a random run of arrows, so those runs
//! are lifted out and packed at 2 bits first. That is compression, not puzzle knowledge:
//! any text comes back byte for byte.

use crate::document::Document;
use crate::input::{overruled_in_version_1, overruled_in_version_2};
use crate::pasted_link;
use crate::registry::Kind;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridyard_core::error::Error;
use gridyard_core::limits::TEXT_BYTES;
use gridyard_core::timeline::Branch;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const NEWEST_VERSION: u32 = 2;
const ARROWS: &[u8; 4] = b"<>^v";
const SHORTEST_RUN: usize = 16;
/// Marks a lifted run. UTF-8 never holds this byte.
const RUN: u8 = 0xff;
/// Ends a string. UTF-8 never holds this byte either.
const END: u8 = 0xfe;
/// The text and the played actions may each fill the limit.
const MOST_BYTES: usize = 2 * TEXT_BYTES + 128;

/// The fragment, with its `#`, that opens `document`.
pub fn encode(document: &Document) -> String {
    let (mut outline, mut arrows) = (Vec::new(), Vec::new());
    write_string(&mut outline, &mut arrows, document.puzzle.map_or("", Kind::name));
    outline.push(document.part);
    write_number(&mut outline, document.position);
    write_string(&mut outline, &mut arrows, &document.text);
    if let Some(Branch { from, actions }) = &document.branch {
        write_number(&mut outline, *from);
        write_string(&mut outline, &mut arrows, actions);
    }
    let streams = [outline, arrows].map(|stream| compress_to_vec_zlib(&stream, 9));
    let mut bytes = Vec::new();
    streams.iter().for_each(|stream| write_number(&mut bytes, stream.len()));
    bytes.extend(streams.concat());
    // Chat apps drop a last `-` or `_` from a link; a zero byte makes it end in `A`.
    bytes.push(0);
    format!("#{NEWEST_VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Reads a fragment, or a whole URL that has one, even as chat and mail pass them on.
pub fn decode(link: &str) -> Result<Document, Error> {
    // Finding a link among other text, or the puzzle of one that names none, takes every puzzle.
    if cfg!(starter) {
        let read = link.strip_prefix('#').and_then(|fragment| read_fragment(fragment).ok());
        let named = read.map(|(_, document)| document).filter(|it| it.puzzle.is_some());
        return named.ok_or_else(Error::needs_whole_engine);
    }
    let link = pasted_link::restore(link);
    // In `[text](address)`, the text may be a shortened copy of the address.
    let mut results = pasted_link::fragments(&link).map(decode_fragment);
    let first = results.next().unwrap_or_else(|| decode_fragment(link.trim_ascii()));
    first.or_else(|error| results.find(Result::is_ok).unwrap_or(Err(error)))
}

fn decode_fragment(fragment: &str) -> Result<Document, Error> {
    let (version, mut document) = read_fragment(fragment)?;
    if version == 1 {
        document.puzzle = overruled_in_version_1(&document.text);
    } else if document.puzzle.is_none() {
        document.puzzle = overruled_in_version_2(&document.text);
    }
    Ok(document)
}

/// The version, and the fields as written. `fragment` starts after the `#`, and may run on into
/// other text.
fn read_fragment(fragment: &str) -> Result<(u32, Document), Error> {
    let (version, payload) = fragment.split_once('.').unwrap_or((fragment, ""));
    let version = match version.trim().parse::<u32>() {
        Ok(version @ 1..=NEWEST_VERSION) => version,
        Ok(1..) if !payload.is_empty() => return Err(too_new()),
        _ => return Err(Error::new("this is not a Gridyard link").with_hint(ASK_AGAIN)),
    };
    if payload.len() > 2 * MOST_BYTES {
        return Err(too_large());
    }
    let [outline, arrows] = unpack(payload)?;
    let (outline, arrows) = (&mut outline.as_slice(), &mut arrows.as_slice());
    let name = if version > 1 { read_string(outline, arrows)? } else { String::new() };
    let part =
        *outline.split_off_first().filter(|part| matches!(part, 1 | 2)).ok_or_else(damaged)?;
    let position = read_number(outline).ok_or_else(damaged)?;
    let text = read_string(outline, arrows)?;
    let branch = match read_number(outline) {
        Some(from) => Some(Branch { from, actions: read_string(outline, arrows)? }),
        None => None,
    };
    if !outline.is_empty() || !arrows.is_empty() {
        return Err(damaged());
    }
    let puzzle = match name.as_str() {
        "" => None,
        name => Some(Kind::from_name(name).ok_or_else(too_new)?),
    };
    Ok((version, Document { text, puzzle, part, branch, position }))
}

fn unpack(text: &str) -> Result<[Vec<u8>; 2], Error> {
    let pieces = || pasted_link::pieces(text);
    let start_of_payload: Vec<u8> = pieces().flat_map(str::bytes).take(16).collect();
    // The lengths come first, so that a link cut off anywhere is recognised as that.
    let whole_groups = &start_of_payload[..start_of_payload.len() / 4 * 4];
    let head = URL_SAFE_NO_PAD.decode(whole_groups).map_err(|_| damaged())?;
    let mut rest = head.as_slice();
    let mut length = || read_number(&mut rest).ok_or_else(cut_off);
    let (first, second) = (length()?, length()?);
    if first > MOST_BYTES || second > MOST_BYTES {
        return Err(too_large());
    }
    let start = head.len() - rest.len();
    let total = start + first + second + 1;
    let length = (total * 4).div_ceil(3);
    let (mut payload, mut pieces) = (String::new(), pieces());
    while payload.len() < length {
        payload += pieces.next().ok_or_else(cut_off)?;
    }
    // The lengths say where the link ends, so what follows may be any punctuation or prose.
    if payload.split_off(length).starts_with(|sign: char| sign.is_ascii_alphanumeric()) {
        return Err(damaged());
    }
    let bytes = URL_SAFE_NO_PAD.decode(payload).map_err(|_| damaged())?;
    if bytes.len() != total {
        return Err(damaged());
    }
    let inflate = |stream: &[u8], limit| {
        decompress_to_vec_zlib_with_limit(stream, limit).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => too_large(),
            _ => damaged(),
        })
    };
    let (outline, arrows) = bytes[start..total - 1].split_at(first);
    Ok([inflate(outline, MOST_BYTES)?, inflate(arrows, MOST_BYTES / 3)?])
}

fn write_string(outline: &mut Vec<u8>, arrows: &mut Vec<u8>, text: &str) {
    let code = |byte: &u8| ARROWS.iter().position(|arrow| arrow == byte).map(|code| code as u8);
    for run in text.as_bytes().chunk_by(|a, b| code(a).is_some() == code(b).is_some()) {
        if run.len() < SHORTEST_RUN || code(&run[0]).is_none() {
            outline.extend(run);
            continue;
        }
        outline.push(RUN);
        write_number(outline, run.len());
        let pack = |four: &[u8]| four.iter().filter_map(code).rfold(0, |byte, two| byte << 2 | two);
        arrows.extend(run.chunks(4).map(pack));
    }
    outline.push(END);
}

fn read_string(outline: &mut &[u8], arrows: &mut &[u8]) -> Result<String, Error> {
    let mut text = Vec::new();
    loop {
        let plain = outline.iter().position(|&byte| byte >= END).ok_or_else(damaged)?;
        let (piece, marker) = (&outline[..plain], outline[plain]);
        *outline = &outline[plain + 1..];
        let run = if marker == RUN { read_number(outline).ok_or_else(damaged)? } else { 0 };
        if run.saturating_add(text.len() + plain) > TEXT_BYTES {
            return Err(too_large());
        }
        let packed = arrows.split_off(..run.div_ceil(4)).ok_or_else(damaged)?;
        text.extend(piece);
        text.extend((0..run).map(|at| ARROWS[usize::from(packed[at / 4] >> (at % 4 * 2) & 3)]));
        if marker == END {
            return String::from_utf8(text).map_err(|_| damaged());
        }
    }
}

/// Seven bits a byte, lowest first. Numbers stop at 32 bits, which is all that wasm counts.
fn write_number(bytes: &mut Vec<u8>, number: usize) {
    let mut rest = u32::try_from(number).unwrap_or(u32::MAX);
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<usize> {
    let last = bytes.iter().take(5).position(|byte| byte & 0x80 == 0)?;
    let digits = bytes.split_off(..=last)?.iter();
    let number = digits.rfold(0u64, |number, byte| number << 7 | u64::from(byte & 0x7f));
    Some(u32::try_from(number).ok()? as usize)
}

const ASK_AGAIN: &str = "copy the whole link again, or ask for it as a file";

fn too_new() -> Error {
    Error::new("this link was made by a newer Gridyard")
        .with_hint("reload the page to get the latest version")
}

fn cut_off() -> Error {
    Error::new("this link is cut off").with_hint(ASK_AGAIN)
}

fn damaged() -> Error {
    Error::new("this link is damaged").with_hint(ASK_AGAIN)
}

fn too_large() -> Error {
    Error::new("this link unpacks to more than the limit of 32 MiB").with_hint(ASK_AGAIN)
}
