//! Gridyard's own pack format: a `pack:` paragraph, and then levels as they would stand alone.

use super::level::{BadLevel, Entry, Level, Pack, parse_level};
use crate::header::{Field, Header, filled};
use crate::parse::{is_tile, target_list};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Blank,
    Header,
    Row,
    Targets,
    Other,
}

/// `text` has plain line endings.
pub(super) fn read(text: &str) -> Option<Pack> {
    let (lines, kinds) = classified_lines(text);
    let first = kinds.iter().position(|&kind| kind != Line::Blank)?;
    let title = pack_title(lines[first].trim());
    let start = if title.is_some() { end_of_pack_header(&lines, first + 1) } else { first };
    if title.is_none() && kinds.iter().filter(|&&kind| kind == Line::Targets).count() < 2 {
        return None;
    }
    let own = header_of(&lines[first..start]);
    let entry = |(index, span): (usize, Range<usize>)| {
        read_entry(&lines[span.clone()], &own, index + 1, span.start + 1)
    };
    let levels: Vec<Entry> = spans(&kinds, start).into_iter().enumerate().map(entry).collect();
    let is_titled = |entry: &Entry| matches!(entry, Entry::Level(level) if level.title.is_some());
    let is_pack = match title {
        // `pack: 3` could be a remark above any input.
        Some(_) => kinds.contains(&Line::Targets) || kinds[start..].iter().all(is_blank),
        None => levels.len() > 1 && levels.iter().any(is_titled),
    };
    let Header { author, about, .. } = own;
    is_pack.then(|| Pack { title: title.and_then(filled), author, about, levels })
}

/// As many as a sound pack has, counted without reading them.
pub(super) fn count_levels(text: &str) -> usize {
    text.lines().filter(|line| target_list(line.trim()).is_some()).count()
}

/// A code fence is made blank. So are moves below a level's targets, which are a saved game.
fn classified_lines(text: &str) -> (Vec<&str>, Vec<Line>) {
    let mut is_below_targets = false;
    let classified = text.lines().map(|line| {
        let kind = classify(line.trim());
        is_below_targets = kind == Line::Targets || (is_below_targets && kind != Line::Row);
        let is_saved_game = is_below_targets && kind == Line::Other && is_moves(line);
        if is_saved_game || line.starts_with("```") { ("", Line::Blank) } else { (line, kind) }
    });
    classified.unzip()
}

/// As arrows or as LURD, with or without a label.
fn is_moves(line: &str) -> bool {
    let moves = line.rsplit(':').next().unwrap_or_default();
    moves.chars().all(|sign| "<^>vV←↑→↓lurdLURD0123456789(), \t".contains(sign))
}

fn is_blank(kind: &Line) -> bool {
    *kind == Line::Blank
}

fn classify(line: &str) -> Line {
    match line {
        "" => Line::Blank,
        _ if Field::read(line).is_some() => Line::Header,
        _ if target_list(line).is_some() => Line::Targets,
        _ if 3 * line.bytes().filter(|&it| is_tile(it)).count() >= 2 * line.len() => Line::Row,
        _ if line.starts_with('#') && line.ends_with('#') => Line::Row,
        _ => Line::Other,
    }
}

fn pack_title(line: &str) -> Option<&str> {
    let (key, title) = line.split_once(':')?;
    key.eq_ignore_ascii_case("pack").then_some(title)
}

/// The pack's own lines end at a blank one, or at one that only a level has.
fn end_of_pack_header(lines: &[&str], start: usize) -> usize {
    let is_own = |line: &&&str| {
        let field = Field::read(line.trim());
        matches!(field, Some(Field::Author(_) | Field::About(_) | Field::Rule(_)))
    };
    start + lines[start..].iter().take_while(is_own).count()
}

fn header_of(lines: &[&str]) -> Header {
    let mut header = Header::default();
    lines.iter().filter_map(|line| Field::read(line.trim())).for_each(|field| header.add(field));
    header
}

/// The lines of each level. A level starts with a map, or with the header lines above one.
fn spans(kinds: &[Line], start: usize) -> Vec<Range<usize>> {
    let mut starts = Vec::from_iter((start..kinds.len()).find(|&at| !is_blank(&kinds[at])));
    // The last row or `targets:` line so far.
    let mut last = None;
    for (at, &kind) in kinds.iter().enumerate().skip(start) {
        if let Some(last) = last.filter(|_| kind == Line::Row) {
            let between: &[Line] = &kinds[last + 1..at];
            let is_apart = between.iter().any(|it| matches!(it, Line::Blank | Line::Header));
            if is_apart || kinds[last] == Line::Targets {
                // Lines that touch the level above, and not the one below, are its own.
                let kept = between.iter().position(is_blank).unwrap_or(0);
                starts.extend((last + 1 + kept..=at).find(|&at| !is_blank(&kinds[at])));
            }
        }
        if matches!(kind, Line::Row | Line::Targets) {
            last = Some(at);
        }
    }
    let ends = starts.iter().skip(1).copied().chain([kinds.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

fn read_entry(lines: &[&str], pack: &Header, number: usize, line: usize) -> Entry {
    let mut header = header_of(lines);
    header.author = header.author.or_else(|| pack.author.clone());
    header.rule = header.rule.or(pack.rule);
    // The header is kept from the cleaning, which would take its quotes and signs for wrappings.
    let is_header = |line: &str| Field::read(line.trim()).is_some();
    let top = lines.iter().take_while(|line| is_header(line)).count();
    let body =
        lines[top..].iter().flat_map(|&line| [if is_header(line) { "" } else { line }, "\n"]);
    match parse_level(&body.collect::<String>()) {
        Ok(mut warehouse) => {
            warehouse.header = header;
            Entry::Level(Level::new(&warehouse, line))
        }
        Err(mut problem) => {
            problem.line = Some(problem.line.map_or(line, |within| line + top + within - 1));
            problem.column = problem.column.or(Some(1));
            Entry::Bad(BadLevel { number, line, title: header.title, problem })
        }
    }
}
