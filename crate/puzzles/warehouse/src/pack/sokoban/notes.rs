//! The lines between the boards of a collection: titles, authors, comments and saved solutions.

use super::lurd::is_lurd;
use crate::header::{Header, filled, one_line};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Note<'a> {
    /// A blank line, or a rule of dashes.
    Gap,
    Title(&'a str),
    Author(&'a str),
    /// With the whole line, which is shown as a comment if there is an author too.
    Copyright(&'a str, &'a str),
    /// Says something about a level, and so is not its title.
    Comment(&'a str),
    /// A title or a comment, by where it stands.
    Plain(&'a str),
    /// It starts as the heading of a saved game does.
    Heading(&'a str),
    /// A label with no value.
    Skipped,
    /// The moves of a saved game.
    Moves,
}

const COMMENT_KEYS: [&str; 9] =
    ["date", "difficulty", "e-mail", "email", "homepage", "note", "url", "web", "description"];

impl<'a> Note<'a> {
    pub(super) fn read(line: &'a str, above: Self) -> Self {
        let bare = line.trim().trim_start_matches(';').trim_start_matches("//").trim();
        let (key, value) = bare.split_once(':').unwrap_or_default();
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        let starts_with =
            |word: &str| bare.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        // A short word such as `Dull` is a title, unless a heading announces moves.
        let is_announced = matches!(above, Self::Heading(_) | Self::Skipped | Self::Moves);
        // Brackets and stars mark jumps and the present move.
        let is_moves = is_lurd(&bare.replace(['[', ']', '{', '}', '*'], ""));
        let is_heading = ["solution", "snapshot", "saved game", "best solution"];
        match key.as_str() {
            _ if line.starts_with("::") => Self::Gap,
            _ if bare.starts_with("```") || bare.chars().all(|it| "-=_*#~ ".contains(it)) => {
                Self::Gap
            }
            "title" | "name" | "set" | "collection" => Self::Title(value),
            "author" | "authors" => Self::Author(value),
            "copyright" => Self::Copyright(value, bare),
            "comment" => Self::Comment(value),
            _ if COMMENT_KEYS.iter().any(|known| key.starts_with(known)) => {
                if value.is_empty() {
                    Self::Skipped
                } else {
                    Self::Comment(bare)
                }
            }
            _ if is_moves && (bare.len() > 7 || is_announced) => Self::Moves,
            _ if is_heading.into_iter().any(starts_with) && !line.starts_with(';') => {
                Self::Heading(bare)
            }
            _ => Self::Plain(bare),
        }
    }

    pub(super) fn is_plain(&self) -> bool {
        matches!(self, Self::Plain(_))
    }

    pub(super) fn is_gap(&self) -> bool {
        *self == Self::Gap
    }

    pub(super) fn is_labelled(&self) -> bool {
        !self.is_plain() && !self.is_gap()
    }
}

/// The last line above a board is no heading of a saved game, since no moves follow it.
pub(super) fn take_heading_as_title(notes: &mut [Note]) {
    if let Some(last) = notes.iter_mut().rfind(|note| !note.is_gap())
        && let Note::Heading(line) = *last
        && !line.rsplit_once(':').is_some_and(|(_, moves)| is_lurd(moves))
    {
        *last = Note::Plain(line);
    }
}

/// A `Title:` line wins over `plain_title`, the place of a plain line that could be the title.
pub(super) fn header(notes: &[Note], plain_title: Option<usize>) -> Header {
    let title = notes.iter().position(|it| matches!(it, Note::Title(title) if !title.is_empty()));
    let author = notes.iter().position(|it| matches!(it, Note::Author(name) if !name.is_empty()));
    let author = author.or_else(|| notes.iter().position(|it| matches!(it, Note::Copyright(..))));
    let value = |at: usize| match notes[at] {
        Note::Title(it) | Note::Author(it) | Note::Copyright(it, _) | Note::Plain(it) => {
            filled(&one_line(it))
        }
        _ => None,
    };
    let is_number = |line: &str| {
        let digits = line.trim_start_matches("Level").trim_start_matches([' ', '#']);
        digits.bytes().all(|it| it.is_ascii_digit())
    };
    // From the title of the first saved game on, plain lines are about those games.
    let games = notes.iter().position(|it| *it == Note::Moves).map_or(notes.len(), |moves| {
        notes[..moves].iter().rposition(|it| !it.is_gap()).unwrap_or(moves)
    });
    let mut about = String::new();
    for (at, note) in notes.iter().enumerate().filter(|&(at, _)| Some(at) != author) {
        match *note {
            Note::Plain(_) if at >= games => {}
            Note::Plain(line)
                if Some(at) == plain_title && (title.is_none() || is_number(line)) => {}
            Note::Plain(line) | Note::Comment(line) | Note::Copyright(_, line) => {
                about.extend([&one_line(line), "\n"]);
            }
            _ => {}
        }
    }
    let (title, author) = (title.or(plain_title).and_then(value), author.and_then(value));
    Header { title, author, about: filled(&about), ..Header::default() }
}
