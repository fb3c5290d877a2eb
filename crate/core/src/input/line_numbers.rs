//! Line numbers, as `cat -n`, `nl`, `grep -n`, `bat`, editors and web pages show them.
//!
//! They are removed only if all the data carries them. A gap in them means a missing line.

use super::comments::is_remark;
use super::recogniser::Recogniser;
use super::rewrite::Rewriter;
use super::scan::find_pair;
use super::{Notes, filled_lines};
use crate::error::ParseError;

/// Signs that may touch the text after them. A full stop may not, since it can be data.
const SEPARATORS: [char; 7] = [':', '|', '│', '┃', ')', ']', '→'];
/// A pager draws this bar on the rest of a line that it wrapped, too.
const BAR: char = '│';

#[derive(Clone, Copy)]
struct Numbered<'a> {
    number: usize,
    /// The offset of the margin.
    at: usize,
    /// The offset of `rest`.
    rest_at: usize,
    rest: &'a str,
    separator: Option<char>,
}

pub(super) fn pass(out: &mut Rewriter, own: &Recogniser, notes: &mut Notes) {
    let text = out.source();
    if find_pair(text.as_bytes(), 0, |byte, _| byte.is_ascii_digit()).is_none() {
        return;
    }
    let is_filled = |line: &Numbered| {
        own.holds_suspect(line.rest) || line.rest.split("\\n").skip(1).any(|it| own.is_data(it))
    };
    let mut in_any_style = filled_lines(text).filter_map(|(at, it)| numbered(at, it, &SEPARATORS));
    let Some(first) = in_any_style.find(is_filled) else {
        remove_column(out, own, notes);
        return;
    };
    // Any other separator is the start of the line's own text.
    let style = first.separator.as_slice();
    let numbered = |at, line| numbered(at, line, style);
    let all = || filled_lines(text).filter_map(|(at, line)| numbered(at, line));
    let last = all().filter(is_filled).last().unwrap_or(first);
    let pairs = || all().zip(all().skip(1));
    let counts_up = pairs().any(|(above, below)| below.number == above.number + 1)
        || (first.at == last.at && first.number == 1);
    let has_plain_data = filled_lines(text).any(|(at, line)| {
        let is_wrapped = || (line.contains("\\n") || is_remark(line)) && own.holds_suspect(line);
        !line.starts_with(BAR)
            && numbered(at, line).is_none()
            && (own.is_data(line) || is_wrapped())
    });
    // In `1 floor contains…`, the number is part of the data.
    let needs_number = |line: Numbered| {
        let whole = &text[line.at..line.rest_at + line.rest.len()];
        (own.layout.landmark)(whole).is_some_and(|it| it.key == Some(line.number) && it.column == 0)
    };
    if !counts_up || has_plain_data || needs_number(first) {
        return;
    }
    let mut inside = pairs().filter(|(above, below)| above.at >= first.at && below.at <= last.at);
    if let Some((above, below)) = inside.find(|(a, b)| b.number > 1 && b.number != a.number + 1) {
        let message = format!("the line numbers jump from {} to {}", above.number, below.number);
        let hint = "a line may be missing: copy the whole input again";
        out.refuse(ParseError::new(below.at, message, hint));
    }
    notes.add("Ignored the line numbers.");
    if first.number > 1 && all().next().is_some_and(|top| top.at == first.at) {
        notes.add(&format!("The line numbers start at {}: is the top missing?", first.number));
    }
    let margin = |line: &Numbered| text[line.at..line.rest_at].trim_ascii_end().len();
    let is_apart = all().filter(is_filled).all(|it| it.at + margin(&it) < it.rest_at);
    let (mut previous, mut previous_end) = (None, 0);
    for (at, line) in filled_lines(text) {
        let is_next = |it: &Numbered| previous.is_none_or(|number| it.number == number + 1);
        // A number alone that is out of turn is an answer.
        if let Some(line) = numbered(at, line).filter(|it| !it.rest.is_empty() || is_next(it)) {
            let margin = margin(&line) + usize::from(is_apart);
            let kept = if own.has_sign(b' ') { line.at + margin } else { line.rest_at };
            // The spaces that align the numbers go too.
            let start = text[..line.at].trim_end_matches(' ').len();
            out.delete(if own.has_sign(b' ') { start } else { line.at }, kept.min(line.rest_at));
            previous = Some(line.number);
        } else if let Some(rest) = line.strip_prefix(BAR).filter(|_| previous.is_some()) {
            let rest = rest.strip_prefix(' ').unwrap_or(rest);
            let line_break = text[previous_end..at].find('\n').unwrap_or(0);
            out.delete(previous_end + line_break, at + line.len() - rest.len());
        }
        previous_end = at + line.len();
    }
}

/// Reads `12 text`, `12: text`, `12 │ text`, `[12] text`, `Line 12: text` or `input.txt:12:text`.
fn numbered<'a>(at: usize, line: &'a str, separators: &[char]) -> Option<Numbered<'a>> {
    let is_file_name = |name: &str| {
        name.contains(|sign: char| sign.is_ascii_alphabetic())
            && name.contains(['.', '/'])
            && !name.contains(' ')
    };
    let after_name = line.split_once(':').filter(|(name, _)| is_file_name(name)).map(|it| it.1);
    let after_word = || ["[", "Line ", "line ", "L"].iter().find_map(|it| line.strip_prefix(it));
    let digits = after_name.or_else(after_word).unwrap_or(line);
    let after = digits.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let number = digits[..digits.len() - after.len()].parse::<u32>().ok()? as usize;
    let separator = after.trim_ascii_start().chars().next().filter(|it| separators.contains(it));
    let rest = match after.trim_ascii_start().strip_prefix(separators) {
        Some(rest) => rest,
        None if after == "." || after.starts_with(". ") => &after[1..],
        None if after.is_empty() || after.starts_with(' ') => after,
        None => return None,
    };
    let rest = rest.trim_ascii_start();
    // `498 ,4` and `498 -> 4` are no margins.
    let is_margin = !rest.starts_with(',') && !rest.starts_with("-> ");
    is_margin.then_some(Numbered {
        number,
        at,
        rest_at: at + line.len() - rest.len(),
        rest,
        separator,
    })
}

/// A web page's numbers are copied on lines of their own: all at the top, or one above each line.
fn remove_column(out: &mut Rewriter, own: &Recogniser, notes: &mut Notes) {
    let text = out.source();
    let column = || {
        let mut next = 1;
        filled_lines(text).filter(move |(_, line)| {
            let is_next = line.parse() == Ok(next) && !own.is_data(line);
            next += usize::from(is_next);
            is_next
        })
    };
    let Some((top, _)) = column().next().filter(|_| column().nth(1).is_some()) else { return };
    if !filled_lines(&text[..top]).any(|(_, line)| own.is_data(line)) {
        notes.add("Ignored the line numbers.");
        for (at, line) in column() {
            let ends_line = text[at + line.len()..].starts_with('\n');
            out.delete(at, at + line.len() + usize::from(ends_line));
        }
    }
}
