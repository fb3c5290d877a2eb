//! What takes the lines of a trace.

use super::answers::Answers;
use super::finding::Finding;
use super::read::pictures::Viewer;
use super::read::series::{AllSeries, Series};

/// Judges one trace of one input.
pub(super) trait Judge {
    /// Takes the line with this number, counted from 1. It is not trimmed: a space may be a cell.
    fn line(&mut self, line: &[u8], number: usize);
    /// Whether a line is a row of the board, whose digits are then no numbers.
    fn is_row(&self, _line: &[u8]) -> bool {
        false
    }
    /// Whether more lines cannot change the result.
    fn is_settled(&self) -> bool;
    fn finish(self: Box<Self>, series: &[Series], answers: &mut Answers) -> Vec<Finding>;
}

/// Judges the pictures of a trace.
pub(super) trait PictureJudge: Viewer {
    /// Whether more pictures cannot change the result for this part, or for both.
    fn is_settled(&self, _wanted: Option<u8>) -> bool {
        false
    }

    fn finish(self: Box<Self>, answers: &Answers) -> Vec<Finding>;
}

/// All that reads the lines.
pub(super) struct Readers {
    judge: Box<dyn Judge>,
    series: AllSeries,
    answers: Answers,
}

impl Readers {
    pub(super) fn new(judge: Box<dyn Judge>, answers: Answers) -> Self {
        Self { judge, series: AllSeries::default(), answers }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.judge.is_settled()
    }

    pub(super) fn finish(mut self) -> (Vec<Finding>, Answers) {
        (self.judge.finish(&self.series.list, &mut self.answers), self.answers)
    }

    pub(super) fn line(&mut self, line: &[u8], number: usize) {
        self.judge.line(line, number);
        // With no early exit, this is vectorised.
        let has_digits = line.iter().fold(false, |any, it| any | it.is_ascii_digit());
        if !(line.trim_ascii().is_empty() || has_digits && self.judge.is_row(line)) {
            self.answers.line(line, number, has_digits.then(|| self.series.line(line, number)));
        }
    }
}
