//! A diff with its `@@` header is read as the file that it leaves, or else as the file it deletes.
//!
//! With no header, a `+` or `-` on every line is just a marker, like a comment's.

use super::recogniser::Recogniser;
use super::rewrite::Rewriter;
use super::{Notes, lines};
use crate::error::ParseError;

/// A diff shows this many unchanged lines after a change, unless the file ends first.
const CONTEXT_LINES: usize = 3;
const FILE_HEADERS: [&str; 7] =
    ["diff -", "index ", "new file mode ", "deleted file mode ", "--- ", "+++ ", "\\ No newline"];

/// The lines of one side of a hunk.
#[derive(Clone, Copy)]
struct Side {
    first: usize,
    count: usize,
}

pub(super) fn pass(out: &mut Rewriter, own: &Recogniser, notes: &mut Notes) {
    let text = out.source();
    if !lines(text).any(|(_, line)| hunk_header(line).is_some() || is_plain_header(line)) {
        return;
    }
    notes.add("Read the input from a diff.");
    let mut rest = lines(text).peekable();
    while let Some((at, line)) = rest.next() {
        let Some((old, new)) = hunk_header(line) else {
            if is_plain_header(line) || FILE_HEADERS.iter().any(|it| line.starts_with(it)) {
                out.delete(at, at + line.len());
            }
            continue;
        };
        // What is left stands between the inputs of two files.
        out.replace(at, at + line.len(), super::BOUNDARY);
        let (side, kept, dropped) = if new.count > 0 { (new, "+", "-") } else { (old, "-", "+") };
        let is_in_hunk = |line: &str| line.is_empty() || line.starts_with(['+', '-', ' ', '\\']);
        // For each line of the file that is shown: whether it is unchanged, and whether it is data.
        let mut shown = Vec::new();
        while let Some((at, line)) =
            rest.next_if(
                |(_, line)| {
                    if shown.len() < side.count { is_in_hunk(line) } else { is_change(line) }
                },
            )
        {
            if line.starts_with(dropped) || line.starts_with("\\ ") {
                if line.starts_with(dropped) {
                    notes.add("Left out the lines that the diff removes.");
                }
                out.delete(at, text.len().min(at + line.len() + 1));
            } else {
                let content = line.get(1..).unwrap_or_default();
                out.delete(at, at + line.len() - content.len());
                shown.push((!line.starts_with(kept), own.holds_suspect(content)));
            }
        }
        let unchanged_end = shown.iter().rev().take_while(|(is_same, _)| *is_same).count();
        let is_data = |line: Option<&(bool, bool)>| line.is_some_and(|&(_, is_data)| is_data);
        let lacks_end = shown.len() < side.count || unchanged_end >= CONTEXT_LINES;
        if (side.first > 1 && is_data(shown.first())) || (lacks_end && is_data(shown.last())) {
            let message = "this diff may show only part of the input, with the rest cut off";
            out.refuse(ParseError::new(at, message, "copy the file itself"));
        }
    }
}

fn is_change(line: &str) -> bool {
    line.starts_with(['+', '-']) && !line.starts_with("--") && !line.starts_with("+++")
}

/// Reads `@@ -0,0 +1,8 @@`.
fn hunk_header(line: &str) -> Option<(Side, Side)> {
    let (old, new) = line.strip_prefix("@@ -")?.split_once(" @@")?.0.split_once(" +")?;
    let side = |range: &str| {
        let (first, count) = range.split_once(',').unwrap_or((range, "1"));
        Some(Side { first: first.parse().ok()?, count: count.parse().ok()? })
    };
    side(old).zip(side(new))
}

/// `0a1,8` or `1,8d0`: how plain `diff` announces a whole file.
fn is_plain_header(line: &str) -> bool {
    let count = line.strip_prefix("0a1,").or_else(|| line.strip_prefix("1,")?.strip_suffix("d0"));
    count.is_some_and(|count| count.parse::<usize>().is_ok())
}
