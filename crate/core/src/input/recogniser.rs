//! How a puzzle tells its own text from prose, and from the inputs of other days.

use super::filled_lines;
use super::scan::head;

/// A line is known for data by this many bytes at its start.
const RECOGNISED_PREFIX_BYTES: usize = 256;
/// A line of more bytes is too long for prose.
const LONGEST_PROSE: usize = 4_000;

#[derive(Clone, Copy)]
pub struct Recogniser {
    /// The bytes that a clean input can start with. Such a text is parsed before it is cleaned.
    /// Cleaning takes none of them for a wrapping: with a space among them, indentation is data.
    pub first_bytes: &'static [u8],
    pub lines: LineClassifier,
    /// Whether this clean data has a shape that belongs to this day alone. Only then does it open
    /// by itself, or get this puzzle's complaint. So it may be damaged, and is not yet parsed.
    pub is_unmistakable: fn(&str) -> bool,
    pub layout: Layout,
    /// Whether the puzzle's parser takes this clean data.
    pub accepts: fn(&str) -> bool,
    /// Whether a text that is no input is what a solver of this puzzle printed as it ran.
    pub is_trace: fn(&str) -> bool,
}

impl Recogniser {
    pub(super) fn is_data(&self, line: &str) -> bool {
        self.lines.claims(line)
    }

    /// Whether any line of `text` could be data.
    pub(super) fn holds_suspect(&self, text: &str) -> bool {
        filled_lines(text).any(|(_, line)| self.is_data(line) || self.lines.suspects(line))
    }

    pub(super) fn has_sign(&self, sign: u8) -> bool {
        self.first_bytes.contains(&sign)
    }

    pub(super) fn is_sign_letter(&self, letter: u8) -> bool {
        self.lines.sign_letters.contains(&letter)
    }
}

/// Tells one input from the next, in a text that holds several.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The landmark in a line, if it has one. Only a line of data does.
    pub landmark: fn(&str) -> Option<Landmark>,
    /// What shows that a second input has begun: `this is a second robot`.
    pub repetition: &'static str,
    /// The first line is of the same input as the second, which is just below it.
    pub belongs_above: fn(&str, &str) -> bool,
    /// One input may start just below the landmark of another.
    pub may_touch: bool,
    /// This remark is about a piece of an input, and so is no heading.
    pub names_a_piece: fn(&str) -> bool,
    /// This data is no input by itself, so a blank line beside it divides nothing.
    pub is_fragment: fn(&str) -> bool,
    /// The second text, which follows the first, is only a picture of it.
    pub illustrates: fn(&str, &str) -> bool,
    /// This clean data has the outline of a real input, which a piece of one lacks.
    pub has_outline: fn(&str) -> bool,
}

impl Layout {
    pub const fn new(landmark: fn(&str) -> Option<Landmark>, repetition: &'static str) -> Self {
        Self {
            landmark,
            repetition,
            belongs_above: |_, _| false,
            may_touch: false,
            names_a_piece: |_| false,
            is_fragment: |_| false,
            illustrates: |_, _| false,
            has_outline: |_| false,
        }
    }
}

/// Something that marks a line as one puzzle's.
pub struct Landmark {
    /// In bytes.
    pub column: usize,
    /// An input has one landmark with each key, and any number with none.
    pub key: Option<usize>,
}

/// Tells a puzzle's lines from the prose around them. Lines come trimmed, and never empty.
#[derive(Clone, Copy)]
pub struct LineClassifier {
    /// The line is data beyond doubt.
    pub is_data: fn(&str) -> bool,
    /// The line names the input or sets an option, and is kept wherever it stands.
    pub is_header: fn(&str) -> bool,
    /// The line could be data, perhaps damaged or wrapped, so it must not be ignored.
    pub is_suspect: fn(&str) -> bool,
    /// The line is harmless above the data, but suspect below it.
    pub is_suspect_below: fn(&str) -> bool,
    /// The first line, harmless alone, could be data given the second, its neighbour.
    pub continues: fn(&str, &str) -> bool,
    /// Prose may stand between these two lines of data.
    pub allows_prose_between: fn(&str, &str) -> bool,
    /// The line starts like a comment or a quotation, but with a sign of the data.
    pub mimics_comment: fn(&str) -> bool,
    /// The lower-case letters that are signs, and so do not make a word.
    pub sign_letters: &'static [u8],
}

impl LineClassifier {
    /// For data that neither runs on from line to line nor looks like punctuation.
    pub const fn new(is_data: fn(&str) -> bool, is_suspect: fn(&str) -> bool) -> Self {
        Self {
            is_data,
            is_header: |_| false,
            is_suspect,
            is_suspect_below: |_| false,
            continues: |_, _| false,
            allows_prose_between: |_, _| false,
            mimics_comment: |_| false,
            sign_letters: b"",
        }
    }

    pub(super) fn claims(&self, line: &str) -> bool {
        (self.is_data)(head(line, RECOGNISED_PREFIX_BYTES))
    }

    pub(super) fn suspects(&self, line: &str) -> bool {
        line.len() > LONGEST_PROSE || (self.is_suspect)(line)
    }
}
