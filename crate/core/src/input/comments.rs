//! Markers that start every line of the data: comments, quotations and string margins.
//!
//! A marker is removed only if all the data carries it. One commented line among plain ones
//! could be meant either way, so it stays for the parser to refuse.

use super::recogniser::Recogniser;
use super::rewrite::Rewriter;
use super::scan::holds;
use super::{Notes, filled_lines};

/// Longest first, where one starts another.
const MARKERS: [&str; 20] = [
    "///", "//!", "//", "--", "#", ";;", ";", "%", "*", ">", "|", "'", "REM", "rem", "!", "-", "•",
    "\\\\", "+", "<",
];
const BLOCKS: [(&str, &str); 9] = [
    ("/**", "*/"),
    ("/*", "*/"),
    ("<!--", "-->"),
    ("(*", "*)"),
    ("{-", "-}"),
    ("<#", "#>"),
    ("[[", "]]"),
    ("{|", "|}"),
    ("[r|", "|]"),
];

pub(super) fn pass(out: &mut Rewriter, own: &Recogniser, notes: &mut Notes) {
    let text = out.source();
    let mut starts_a_line = [false; 256];
    filled_lines(text).for_each(|(_, line)| starts_a_line[usize::from(line.as_bytes()[0])] = true);
    let mut markers = MARKERS.into_iter().filter(|it| starts_a_line[usize::from(it.as_bytes()[0])]);
    if let Some(marker) = markers.find(|marker| marks_all_data(text, marker, own)) {
        notes.add(&format!("Ignored the `{marker}` at the start of each line."));
        let marked =
            || filled_lines(text).filter_map(|(at, it)| Some((at, unmarked(it, marker, own)?)));
        // Where spaces are data, one that sets every marker apart must go with it.
        let is_apart =
            own.has_sign(b' ') && marked().all(|(_, it)| it.is_empty() || it.starts_with(' '));
        for (at, rest) in marked() {
            out.delete(at, at + marker.len() + usize::from(is_apart && !rest.is_empty()));
        }
    } else if let Some(delimiters) = block_around_data(text, own) {
        notes.add("Read the input from inside a comment or a long string.");
        delimiters.into_iter().for_each(|(start, end)| out.replace(start, end, "\n"));
    }
}

/// Where the delimiters start and end of a block comment that holds all the data.
fn block_around_data(text: &str, own: &Recogniser) -> Option<[(usize, usize); 2]> {
    let mut blocks =
        BLOCKS.into_iter().filter(|(open, close)| holds(text, open) && holds(text, close));
    blocks.find_map(|(open, close)| {
        let mut passed = 0;
        for (at, line) in filled_lines(text) {
            // The last three are string literals, which follow a `name =`.
            let assigned = line.split_once("= ").map_or(line, |(_, value)| value);
            let opened = line.strip_prefix(open).or(assigned.strip_prefix(open));
            let Some(inside) = opened.filter(|_| at >= passed) else { continue };
            let start = at + line.len() - inside.len();
            let end = start + text[start..].find(close)?;
            passed = end + close.len();
            if own.holds_suspect(&text[start..end]) {
                let mut outside = filled_lines(&text[..at]).chain(filled_lines(&text[passed..]));
                return (!outside.any(|(_, line)| own.is_data(line)))
                    .then_some([(at, start), (end, passed)]);
            }
        }
        None
    })
}

fn marks_all_data(text: &str, marker: &str, own: &Recogniser) -> bool {
    if !holds(text, marker) {
        return false;
    }
    let mut marked = filled_lines(text).filter_map(|(_, line)| unmarked(line, marker, own));
    let mut plain = filled_lines(text).filter(|(_, line)| unmarked(line, marker, own).is_none());
    // Plain lines that are merely suspect stay in the text, and are judged later.
    !plain.any(|(_, line)| own.is_data(line))
        && marked.any(|line| match marker {
            "<" => own.is_data(line.trim_ascii()),
            _ => own.holds_suspect(line),
        })
        && !(marker == "#" && has_wall_of_hashes(text))
}

/// A solid line of `#` and the next, as wide and with spaces inside its own two, are a map's top.
fn has_wall_of_hashes(text: &str) -> bool {
    let lines = || filled_lines(text).map(|(_, line)| line);
    lines().zip(lines().skip(1)).any(|(top, next)| {
        top.len() == next.len()
            && top.bytes().all(|sign| sign == b'#')
            && next.starts_with('#')
            && next.ends_with('#')
            && !next.contains(|sign: char| sign == '.' || sign.is_ascii_lowercase() && sign != 'o')
            && next.contains(' ')
    })
}

/// The line after its marker. A marker that could be data needs a space to set it apart.
fn unmarked<'a>(line: &'a str, marker: &str, own: &Recogniser) -> Option<&'a str> {
    let rest = line.strip_prefix(marker)?;
    let is_apart = rest.is_empty() || rest.starts_with(' ');
    let is_marker = match marker {
        "'" => !rest.trim_end_matches([',', ';', ' ', '+', '.', ']', ')']).ends_with('\''),
        "REM" | "rem" | "<" => is_apart,
        // A heading, or a prompt.
        "#" | ">" if rest.starts_with(marker) => false,
        "-" => !rest.starts_with(|sign: char| sign == '-' || sign.is_ascii_digit()),
        _ => is_apart || !(own.lines.mimics_comment)(line),
    };
    is_marker.then_some(rest)
}

/// Whether a line is a remark that some language would skip.
pub(super) fn is_remark(line: &str) -> bool {
    ["//", "# ", "-- ", "; ", "% "].iter().any(|marker| line.starts_with(marker))
        || (line.starts_with("/*") && line.ends_with("*/"))
}
