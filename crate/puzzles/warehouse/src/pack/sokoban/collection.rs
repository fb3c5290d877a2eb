//! A text of boards with notes between them: XSB and `.sok`.
//!
//! No rule says whether a note is about the board above it or the one below, and files differ.
//! A paragraph that touches a board is that board's. Of the others, the last before a board is its
//! title, unless it has labels and the file is one that puts labels below its boards.

use super::notes::{Note, header, take_heading_as_title};
use super::xsb::{Boards, Row, TILES};
use crate::pack::level::{Entry, Pack};

/// A longer first line is the start of a description.
const LONGEST_TITLE: usize = 80;

/// A board, and the notes between it and the next.
struct Section<'a> {
    rows: Vec<Row<&'a str>>,
    notes: Vec<Note<'a>>,
}

pub(super) fn count_boards(text: &str) -> usize {
    with_plain_spaces(text).map_or(0, |text| split(&text).1.len())
}

/// `None` if the text can hold no board.
fn with_plain_spaces(text: &str) -> Option<String> {
    // Any board has a box, and most puzzle inputs are ruled out by this alone.
    let has = |sign: u8| memchr::memchr(sign, text.as_bytes()).is_some();
    // Chat and web pages keep the spaces of a board by making them unbreakable.
    (has(b'#') && b"$*bB".iter().copied().any(has)).then(|| text.replace('\u{a0}', " "))
}

pub(super) fn read(text: &str) -> Option<Pack> {
    let text = with_plain_spaces(text)?;
    let (preamble, sections) = split(&text);
    let labels_follow = sections.last()?.notes.iter().any(Note::is_labelled);
    let cuts: Vec<usize> = sections.iter().map(|it| cut(&it.notes, labels_follow)).collect();
    let second_lead = sections.get(1).map(|_| &sections[0].notes[cuts[0]..]);
    let (own, mut lead) = preamble.split_at(cut_preamble(&preamble, second_lead, labels_follow));
    let first_line = own.iter().position(|note| !note.is_gap());
    let is_title = |&at: &usize| matches!(own[at], Note::Plain(it) if it.len() <= LONGEST_TITLE);
    let own = header(own, first_line.filter(is_title));

    let mut boards = Boards::new();
    for (index, Section { rows, notes }) in sections.iter().enumerate() {
        let (trail, next_lead) =
            notes.split_at(if index + 1 == sections.len() { notes.len() } else { cuts[index] });
        let notes = [lead, trail].concat();
        let above = (last_paragraph(lead)..lead.len()).find(|&at| lead[at].is_plain());
        let below = trail.first().filter(|it| it.is_plain()).map(|_| lead.len());
        let mut header = header(&notes, above.or(below));
        header.author = header.author.or_else(|| own.author.clone());
        boards.add(rows, header, rows[0].line);
        lead = next_lead;
    }
    // A solver's trace may draw its boxes as `B` or `*`, and other maps have a `$` but no walls.
    let has_box =
        |row: &str| row.contains('$') && row.trim_end_matches([' ', '-', '_', '|']).ends_with('#');
    let is_sokoban = boards.entries.iter().any(|it| matches!(it, Entry::Level(_)))
        || sections.iter().flat_map(|it| &it.rows).any(|row| has_box(row.text));
    let pack =
        Pack { title: own.title, author: own.author, about: own.about, levels: boards.entries };
    is_sokoban.then_some(pack)
}

/// The notes above the first board, and then each board.
fn split(text: &str) -> (Vec<Note<'_>>, Vec<Section<'_>>) {
    let lines: Vec<&str> = text.lines().collect();
    let (mut preamble, mut sections) = (Vec::new(), Vec::<Section>::new());
    let has_key = |line: &str, key: &str| {
        line.trim().trim_end_matches(':').replace('_', "-").eq_ignore_ascii_case(key)
    };
    let ends: Vec<usize> =
        (0..lines.len()).filter(|&at| has_key(lines[at], "comment-end")).collect();
    let mut at = 0;
    while let Some(&line) = lines.get(at) {
        let notes = sections.last_mut().map_or(&mut preamble, |section| &mut section.notes);
        let end = ends.get(ends.partition_point(|&end| end < at));
        if let Some(&end) = end.filter(|_| has_key(line, "comment")) {
            notes.extend(lines[at + 1..end].iter().map(|line| Note::Comment(line)));
            at = end + 1;
            continue;
        }
        let run = &lines[at..at + rows_at_start(&lines[at..])];
        if is_board(run) {
            take_heading_as_title(notes);
            let rows = run.iter().zip(at + 1..).map(|(&text, line)| Row { line, text }).collect();
            sections.push(Section { rows, notes: Vec::new() });
        } else {
            for line in &lines[at..at + run.len().max(1)] {
                let above = notes.last().copied().unwrap_or(Note::Gap);
                notes.extend((!has_key(line, "comment-end")).then(|| Note::read(line, above)));
            }
        }
        at += run.len().max(1);
    }
    (preamble, sections)
}

/// How many of the first lines are rows, sound or damaged, with the empty rows between them.
fn rows_at_start(lines: &[&str]) -> usize {
    let is_empty_row =
        |line: &str| line.contains(['-', '_']) && line.bytes().all(|it| b"-_ ".contains(&it));
    let mut count = 0;
    for (at, line) in lines.iter().enumerate() {
        let is_within = || at > 0 && lines.get(at + 1).is_some_and(|next| is_row(next));
        if is_row(line) || (line.trim_start().starts_with('#') && is_within()) {
            count = at + 1;
        } else if at == 0 || !is_empty_row(line) {
            break;
        }
    }
    count
}

fn is_row(line: &str) -> bool {
    let is_sign = |it: &u8| TILES.contains(it) || it.is_ascii_digit() || b"()|".contains(it);
    let line = line.trim();
    let signs = || line.bytes().filter(is_sign).count();
    let is_walled = line.starts_with('#') && line.ends_with('#');
    // `#12` is a title, and so is `Bob`.
    let is_sound = line.bytes().all(|it| is_sign(&it))
        && line.contains(['#', '*', '$'])
        && !line.ends_with(|it: char| it.is_ascii_digit());
    is_sound || (is_walled && 4 * signs() >= 3 * line.len())
}

/// Walls alone are a banner, and stars alone a rule.
fn is_board(rows: &[&str]) -> bool {
    let has = |signs: &[char]| rows.iter().any(|row| row.contains(signs));
    has(&['#'])
        && has(&['$', '*', 'b', 'B', '@', '+', 'p', 'P', '.'])
        && (rows.len() > 1 || has(&['|']))
}

fn last_paragraph(notes: &[Note]) -> usize {
    let end = notes.iter().rposition(|note| !note.is_gap()).unwrap_or(0);
    notes[..end].iter().rposition(Note::is_gap).map_or(0, |gap| gap + 1)
}

/// Where the notes between two boards stop being about the first.
fn cut(notes: &[Note], labels_follow: bool) -> usize {
    let after_labels =
        |notes: &[Note]| notes.iter().rposition(Note::is_labelled).map_or(0, |at| at + 1);
    let Some(touching) = notes.iter().position(Note::is_gap) else {
        return if labels_follow { after_labels(notes) } else { 0 };
    };
    let last = last_paragraph(notes);
    let is_afloat = notes.last().is_some_and(Note::is_gap);
    let has_solution = notes[last..].contains(&Note::Moves);
    let end = if is_afloat && (labels_follow || has_solution) { notes.len() } else { last };
    let labelled = after_labels(&notes[..end]);
    let rest_of_paragraph = notes[labelled..].iter().take_while(|note| !note.is_gap()).count();
    touching.max(labelled + rest_of_paragraph)
}

/// Where the notes above the first board stop being about the collection. The first level is
/// taken to be introduced as the second is.
fn cut_preamble(notes: &[Note], second_lead: Option<&[Note]>, labels_follow: bool) -> usize {
    let last = last_paragraph(notes);
    let filled = |notes: &[Note]| notes.iter().take_while(|note| !note.is_gap()).count();
    let length = filled(&notes[last..]);
    let is_labelled = notes[last..].iter().any(Note::is_labelled);
    let Some(lead) = second_lead else {
        return if is_labelled && labels_follow && last > 0 { notes.len() } else { last };
    };
    match filled(&lead[last_paragraph(lead)..]) {
        0 => notes.len(),
        _ if is_labelled && !lead.iter().any(Note::is_labelled) => {
            let has_title = notes[last + length - 1].is_plain();
            if has_title { last + length - 1 } else { notes.len() }
        }
        _ if last > 0 => last,
        wanted => length.saturating_sub(wanted),
    }
}
