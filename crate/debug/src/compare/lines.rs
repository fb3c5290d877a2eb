//! From chunks of bytes to lines of UTF-8, without terminal colours.
//!
//! All state is kept between chunks, so it cannot matter where they are split.

use super::judge::Judge;
use super::printed_answers::PrintedAnswers;

/// The rest of a longer line is dropped. The widest picture is a third of this.
pub const LONGEST_LINE: usize = 1 << 16;
const ESCAPE: u8 = 0x1b;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Unknown,
    Utf8,
    Utf16 {
        is_big_endian: bool,
    },
}

/// What the last bytes have begun.
#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Text,
    Return,
    Escape,
    Sequence,
}

#[derive(Default)]
pub(super) struct Lines {
    encoding: Encoding,
    /// The first byte of a pair.
    held: Option<u8>,
    mode: Mode,
    line: Vec<u8>,
    number: usize,
    pub(super) answers: PrintedAnswers,
}

impl Lines {
    pub(super) fn feed(&mut self, mut bytes: &[u8], judge: &mut dyn Judge) {
        while self.encoding != Encoding::Utf8
            && let [byte, rest @ ..] = bytes
        {
            bytes = rest;
            match self.held.take() {
                Some(first) => self.pair([first, *byte], judge),
                None => self.held = Some(*byte),
            }
        }
        self.text(bytes, judge);
    }

    pub(super) fn finish(&mut self, judge: &mut dyn Judge) {
        if self.encoding == Encoding::Unknown {
            self.line.extend(self.held);
        }
        if !self.line.is_empty() {
            self.end_line(judge);
        }
    }

    fn pair(&mut self, pair: [u8; 2], judge: &mut dyn Judge) {
        if self.encoding == Encoding::Unknown {
            self.encoding = match pair {
                [0xff, 0xfe] | [_, 0] => Encoding::Utf16 { is_big_endian: false },
                [0xfe, 0xff] | [0, _] => Encoding::Utf16 { is_big_endian: true },
                _ => Encoding::Utf8,
            };
        }
        let Encoding::Utf16 { is_big_endian } = self.encoding else {
            return self.text(&pair, judge);
        };
        let unit = if is_big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) };
        let character = char::from_u32(unit.into()).unwrap_or('\u{fffd}');
        self.text(character.encode_utf8(&mut [0; 4]).as_bytes(), judge);
    }

    fn text(&mut self, mut bytes: &[u8], judge: &mut dyn Judge) {
        loop {
            if self.mode == Mode::Text {
                let plain = memchr::memchr3(b'\n', b'\r', ESCAPE, bytes).unwrap_or(bytes.len());
                self.keep(&bytes[..plain]);
                bytes = &bytes[plain..];
            }
            let [byte, rest @ ..] = bytes else { return };
            self.mode = self.special(*byte, judge);
            bytes = rest;
        }
    }

    fn special(&mut self, byte: u8, judge: &mut dyn Judge) -> Mode {
        match (self.mode, byte) {
            (Mode::Return, b'\n' | b'\r') => {}
            (_, b'\n' | b'\r') => self.end_line(judge),
            (_, ESCAPE) => return Mode::Escape,
            (Mode::Escape, b'[' | b'(') | (Mode::Sequence, b' '..=b'?') => return Mode::Sequence,
            (Mode::Escape | Mode::Sequence, _) => {}
            _ => self.keep(&[byte]),
        }
        if byte == b'\r' { Mode::Return } else { Mode::Text }
    }

    fn keep(&mut self, bytes: &[u8]) {
        self.line.extend_from_slice(&bytes[..bytes.len().min(LONGEST_LINE - self.line.len())]);
    }

    fn end_line(&mut self, judge: &mut dyn Judge) {
        self.number = self.number.saturating_add(1);
        if !judge.is_settled() {
            let line = self.line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.line);
            self.answers.line(line.trim_ascii(), self.number, judge.answer_words());
            judge.line(line, self.number);
        }
        self.line.clear();
    }
}
