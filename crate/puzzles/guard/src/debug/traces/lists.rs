//! Printed lists of cells.
//!
//! Nothing says which pairs are the list, which way round they are, or whether they count from 0.
//! So the pairs are sorted into series by the words around them, and each series is read in
//! every way.

use super::pairs::pairs_in;
use gridyard_core::geometry::Point;
use gridyard_debug::check::{Standing, standing_of};
use gridyard_debug::compare::LONGEST_LINE;
use gridyard_debug::compare::step_labels::{is_among, words};
use std::collections::VecDeque;
use std::ops::Range;

const MOST_CHANNELS: usize = 64;
/// In all series together.
const MOST_PAIRS: usize = 8 << 20;
/// On a line with more pairs than this, they are all of one kind.
const MOST_COLUMNS: usize = 4;
/// How many of the last lines are kept, for the answers that they may state.
const CLOSING_LINES: usize = 12;
const FACINGS: &str = "up down left right north south east west";
const SETTINGS: &str = "start starts starting size dimensions width height";
const LOOP_WORDS: &str = "loop loops looping looped cycle cycles stuck trapped infinite paradox";
const TRY_WORDS: &str = "no not false try trying tried test testing check checking candidate \
    candidates exit exits escaped escapes looking searching next ahead far progress";

#[derive(Default)]
pub(super) struct Lists {
    pub(super) all_series: Vec<Series>,
    pairs: usize,
    /// The last line that had no pair, in case it is a heading.
    heading: Vec<u8>,
    /// How many such lines there have been.
    headings: usize,
    closing_lines: VecDeque<String>,
    /// The first line that could not be kept whole.
    pub(super) overflow: Option<usize>,
}

/// The pairs from lines of one wording, which may be one list.
pub(super) struct Series {
    /// The first words of its lines; `None` takes all lines.
    wording: Option<Vec<u8>>,
    /// Which pair of each line; `None` takes them all.
    column: Option<usize>,
    pub(super) pairs: Vec<[i32; 2]>,
    /// The line of each pair.
    pub(super) lines: Vec<usize>,
    /// Where other lines first interrupted it, and where they last did.
    breaks: Option<[usize; 2]>,
    headings: usize,
    pub(super) claim: Claim,
}

/// What the words say of the cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    Nothing,
    Loops,
    /// The program gives their number as its answer to part 2.
    Counted,
    /// They are only tried, or make no loop; or lines of all kinds are mixed.
    Unreliable,
}

/// One way to take a pair for a cell.
#[derive(Clone, Copy)]
pub(super) struct Convention {
    is_row_first: bool,
    first: i32,
}

impl Convention {
    pub(super) const ALL: [Self; 4] = [
        Self { is_row_first: false, first: 0 },
        Self { is_row_first: true, first: 0 },
        Self { is_row_first: false, first: 1 },
        Self { is_row_first: true, first: 1 },
    ];

    pub(super) fn cell(self, [one, other]: [i32; 2]) -> Point {
        let (x, y) = if self.is_row_first { (other, one) } else { (one, other) };
        Point { x: x - self.first, y: y - self.first }
    }

    pub(super) fn describe(self) -> String {
        let order = if self.is_row_first { "row,column" } else { "x,y" };
        format!("{order} from {}", self.first)
    }
}

impl Lists {
    pub(super) fn line(&mut self, line: &[u8], number: usize) {
        let pairs = pairs_in(line);
        if !line.is_empty() && line.len() < 200 && (pairs.is_empty() || says(line, "part answer")) {
            self.closing_lines.push_back(String::from_utf8_lossy(line).into());
            self.closing_lines.drain(..self.closing_lines.len().saturating_sub(CLOSING_LINES));
        }
        let is_setting = pairs.len() == 1 && says(line, SETTINGS) && !says(line, LOOP_WORDS);
        if pairs.is_empty() || is_setting {
            if !line.is_empty() {
                (self.heading, self.headings) = (line.into(), self.headings + 1);
            }
            return;
        }
        if line.len() + 2 >= LONGEST_LINE || self.pairs > MOST_PAIRS {
            self.overflow.get_or_insert(number);
            return;
        }
        let telling = words(line).filter(|word| word.len() > 1 && !is_among(word, FACINGS));
        let wording: Vec<u8> = telling.take(6).flatten().copied().collect();
        self.add((line, number), Some(&wording), None, &pairs);
        if (2..=MOST_COLUMNS).contains(&pairs.len()) {
            for (column, pair) in pairs.iter().enumerate() {
                self.add((line, number), Some(&wording), Some(column), &[*pair]);
            }
        }
        self.add((line, number), None, None, &pairs);
    }

    /// How the trace's last lines give `number` as the answer to `part`, if they do.
    pub(super) fn stated(&self, part: u8, number: usize) -> Option<Standing> {
        let text = Vec::from(self.closing_lines.clone()).join("\n");
        standing_of(&text, part, &(number as u64).into())
    }

    fn add(
        &mut self,
        (line, number): (&[u8], usize),
        wording: Option<&[u8]>,
        column: Option<usize>,
        pairs: &[[i32; 2]],
    ) {
        let is_match = |it: &Series| it.wording.as_deref() == wording && it.column == column;
        let index = self.all_series.iter().position(is_match).unwrap_or(self.all_series.len());
        if index == MOST_CHANNELS {
            return;
        } else if index == self.all_series.len() {
            let context = if wording == Some(&[]) { &self.heading } else { line };
            let claim = match wording {
                // In `3,6 loop=0` and `row 3 col 6, loops: 12` the word belongs to the number.
                Some(_) if says(context, LOOP_WORDS) && has_number_after_loop_word(line) => {
                    Claim::Unreliable
                }
                Some(_) if says(context, LOOP_WORDS) && !says(context, TRY_WORDS) => Claim::Loops,
                Some(_) if !says(context, TRY_WORDS) => Claim::Nothing,
                _ => Claim::Unreliable,
            };
            let (wording, headings) = (wording.map(Vec::from), self.headings);
            self.all_series.push(Series {
                wording,
                column,
                pairs: Vec::new(),
                lines: Vec::new(),
                breaks: None,
                headings,
                claim,
            });
        }
        let series = &mut self.all_series[index];
        if std::mem::replace(&mut series.headings, self.headings) != self.headings {
            let here = series.pairs.len();
            series.breaks = Some([series.breaks.map_or(here, |[first, _]| first), here]);
        }
        series.pairs.extend(pairs);
        series.lines.resize(series.pairs.len(), number);
        self.pairs += pairs.len();
    }
}

fn has_number_after_loop_word(line: &[u8]) -> bool {
    let digits = line.iter().rev().take_while(|it| it.is_ascii_digit()).count();
    let lead = line[..line.len() - digits].trim_ascii_end();
    let label =
        lead.strip_suffix(b":").or(lead.strip_suffix(b"=")).unwrap_or(lead).trim_ascii_end();
    let last_word = label.rsplit(|it| !it.is_ascii_alphabetic()).next().unwrap_or_default();
    digits > 0 && is_among(last_word, LOOP_WORDS)
}

fn says(line: &[u8], list: &str) -> bool {
    words(line).any(|word| is_among(word, list))
}

impl Series {
    /// The whole list, and the parts that may be lists of their own: many programs print one for
    /// each part, or one for an example first.
    pub(super) fn sections(&self) -> Vec<Range<usize>> {
        let end = self.pairs.len();
        let mut sections = vec![0..end; 1];
        sections.extend(
            self.breaks.into_iter().flat_map(|[first, last]| [0..first, first..end, last..end]),
        );
        sections.dedup();
        sections
    }
}
