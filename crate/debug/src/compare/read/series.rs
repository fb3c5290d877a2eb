//! Sorts lines of numbers by their wording, so that each series comes from one print statement.

use super::LONGEST_LINE;
use super::numbers::{numbers, words};
use crate::hashing::hash;

const MOST_SERIES: usize = 32;
/// For all series together. A long run, with a few numbers for each step, takes a tenth of this.
const MOST_NUMBERS: usize = 4 << 20;
/// One statement prints any of these, so they are no part of its wording.
const DIRECTIONS: [&str; 8] = ["up", "down", "left", "right", "north", "south", "east", "west"];

#[derive(Default)]
pub(crate) struct Series {
    wording: u64,
    numbers: Vec<i64>,
    /// Each line's number, and where its own numbers end.
    lines: Vec<(usize, usize)>,
    /// Whether some of it was too long to keep.
    pub(crate) is_cut: bool,
}

impl Series {
    /// Each line's number, with its numbers.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &[i64])> + Clone {
        let starts = [0].into_iter().chain(self.lines.iter().map(|&(_, end)| end));
        starts.zip(&self.lines).map(|(start, &(line, end))| (line, &self.numbers[start..end]))
    }

    /// How many numbers its middle line has.
    pub(crate) fn columns(&self) -> usize {
        self.lines().nth(self.lines.len() / 2).map_or(0, |(_, numbers)| numbers.len())
    }

    /// The lines that have that many.
    pub(crate) fn records(&self) -> impl Iterator<Item = (usize, &[i64])> + Clone {
        let columns = self.columns();
        self.lines().filter(move |(_, numbers)| numbers.len() == columns)
    }
}

#[derive(Default)]
pub(crate) struct AllSeries {
    pub(crate) list: Vec<Series>,
    kept: usize,
    /// The part that was last named. Each part has series of its own.
    part: i64,
    scratch: Vec<i64>,
}

impl AllSeries {
    /// Returns the line's wording, and how many lines have had it.
    pub(crate) fn line(&mut self, line: &[u8], number: usize) -> (u64, usize) {
        self.scratch.clear();
        for found in numbers(line) {
            if found.word.eq_ignore_ascii_case(b"part") {
                self.part = found.value;
            }
            self.scratch.extend(found.lacks_real_part.then_some(0));
            self.scratch.push(found.value);
        }
        let shape = match self.scratch.len() {
            1 if line.trim_ascii().iter().all(u8::is_ascii_digit) => 0,
            1 => 3,
            _ => 1 + u64::from(line.contains(&b',')),
        };
        let wording = hash(wording_of(line)) ^ hash((self.part as u64) << 2 | shape);
        let index = self.list.iter().position(|it| it.wording == wording).unwrap_or_else(|| {
            if self.list.len() == MOST_SERIES {
                let smallest = (0..MOST_SERIES).min_by_key(|&it| self.list[it].numbers.len());
                self.kept -= self.list.remove(smallest.unwrap_or(0)).numbers.len();
            }
            self.list.push(Series { wording, ..Series::default() });
            self.list.len() - 1
        });
        let series = &mut self.list[index];
        // A series may take half of the room that the others leave, so none shuts out the rest.
        series.is_cut |=
            line.len() >= LONGEST_LINE || self.kept + series.numbers.len() > MOST_NUMBERS;
        if !series.is_cut && !self.scratch.is_empty() {
            self.kept += self.scratch.len();
            series.numbers.extend(&self.scratch);
            series.lines.push((number, series.numbers.len()));
        }
        (wording, series.lines.len())
    }
}

/// The set of a line's words, two bits for each. A single letter is a name or a move.
fn wording_of(line: &[u8]) -> u64 {
    let is_direction =
        |word: &[u8]| DIRECTIONS.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(word));
    let bits = |word: &[u8]| {
        let mixed =
            hash(word.iter().fold(0, |so_far: u64, &it| so_far.rotate_left(7) ^ u64::from(it)));
        1 << (mixed & 63) | 1 << (mixed >> 58)
    };
    words(line)
        .filter(|word| word.len() > 1 && !is_direction(word))
        .fold(0, |all, it| all | bits(it))
}
