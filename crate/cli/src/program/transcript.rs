//! What a program prints, in bounded memory. An answer may be followed by megabytes of progress or
//! of pictures, so besides the end, the first and the last few lines of each wording are kept.

use std::collections::{HashMap, VecDeque};

const KEPT_BYTES: usize = 1 << 20;
/// An output up to this long is also kept as it is, to be compared with the right run.
const LONGEST_WHOLE: usize = 128 << 10;
const MOST_WORDINGS: usize = 1_000;
const LINES_OF_A_WORDING: usize = 4;
const LONGEST_EARLY_LINE: usize = 1_000;

#[derive(Default)]
pub(super) struct Transcript {
    start: Vec<u8>,
    end: VecDeque<Vec<u8>>,
    bytes: usize,
    /// By their letters, each with its number.
    earlier: HashMap<Vec<u8>, Vec<(usize, Vec<u8>)>>,
    pub(super) lines: usize,
}

impl Transcript {
    pub(super) fn push(&mut self, line: &[u8]) {
        if self.start.len() <= LONGEST_WHOLE {
            self.start.extend(line);
        }
        if is_picture_row(line) {
            return;
        }
        self.end.push_back(line.into());
        (self.bytes, self.lines) = (self.bytes + line.len(), self.lines + 1);
        while self.bytes > KEPT_BYTES
            && let Some(oldest) = self.end.pop_front()
        {
            self.bytes -= oldest.len();
            self.keep_earlier(self.lines - self.end.len(), oldest);
        }
    }

    fn keep_earlier(&mut self, number: usize, line: Vec<u8>) {
        let letters: Vec<u8> = line.iter().copied().filter(u8::is_ascii_alphabetic).collect();
        let has_room = self.earlier.len() < MOST_WORDINGS || self.earlier.contains_key(&letters);
        if has_room && line.len() <= LONGEST_EARLY_LINE {
            let alike = self.earlier.entry(letters).or_default();
            alike.push((number, line));
            if alike.len() > LINES_OF_A_WORDING {
                alike.remove(1);
            }
        }
    }

    /// Empty if it was too long.
    pub(super) fn whole(&self) -> Vec<u8> {
        if self.start.len() <= LONGEST_WHOLE { self.start.clone() } else { Vec::new() }
    }

    pub(super) fn text(&self) -> String {
        let mut earlier: Vec<_> = self.earlier.values().flatten().collect();
        earlier.sort_unstable();
        let lines = earlier.into_iter().map(|(_, line)| line).chain(&self.end);
        String::from_utf8_lossy(&lines.flatten().copied().collect::<Vec<u8>>()).into()
    }
}

/// Whether a line holds no number and no word.
fn is_picture_row(line: &[u8]) -> bool {
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    line.iter().all(|sign| sign.is_ascii() && !sign.is_ascii_digit())
        && !line.windows(2).any(is_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lines_with_no_number_and_no_word_are_picture_rows() {
        for row in ["##..[]@.OO##\n", "..oo+~~..\r\n", "..XXX^..#\n", "\n"] {
            assert!(is_picture_row(row.as_bytes()), "{row}");
        }
        for line in ["7\n", "Part one:\n", "ошибка\n"] {
            assert!(!is_picture_row(line.as_bytes()), "{line}");
        }
    }

    #[test]
    fn an_answer_outlasts_the_progress_on_both_sides_of_it() {
        let mut transcript = Transcript::default();
        for step in 0..400_000 {
            let line =
                if step == 100_000 { "Part 1: 41\n".into() } else { format!("step {step}\n") };
            transcript.push(line.as_bytes());
        }
        let text = transcript.text();
        assert!(text.starts_with("step 0\nPart 1: 41\nstep ") && text.ends_with("step 399999\n"));
        assert!(text.len() < KEPT_BYTES + 100);
    }
}
