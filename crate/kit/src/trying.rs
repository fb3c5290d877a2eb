//! Short cuts for a day's own tests.

use crate::day::{Day, Kit};
use gridyard_core::answer::Value;
use gridyard_core::editor::Stroke;
use gridyard_core::error::Error;
use gridyard_core::geometry::Point;
use gridyard_core::puzzle::{Puzzle, State, read, reader_of};
use gridyard_core::search::Effort;

impl<D: Day> Kit<D> {
    /// Reads a text as this day, with its wrappings. Also gives the notes on it.
    pub fn read(text: &str) -> Result<(Self, Vec<String>), Error> {
        read(reader_of::<Self>(), text)
    }

    /// `None` for a part with no answer.
    pub fn solve(text: &str) -> Result<[Option<Value>; 2], Error> {
        Ok(Self::read(text)?.0.answers(&mut Effort::default()).map(Result::ok))
    }

    /// The board and the caption after some steps of the replay.
    pub fn frame(text: &str, part: u8, steps: usize) -> Result<(String, String), Error> {
        let (mut state, script) = Self::read(text)?.0.start(part);
        state.apply(&script[..steps]);
        Ok((state.to_text(), state.caption()))
    }

    /// The caption of the start and of every step.
    pub fn captions(text: &str, part: u8) -> Vec<String> {
        let (mut state, script) = Self::read(text).expect("the text is an input").0.start(part);
        let mut all = vec![state.caption()];
        for step in script {
            state.apply(&[step]);
            all.push(state.caption());
        }
        all
    }

    /// Why a part has no answer.
    pub fn why_not(text: &str, part: u8) -> String {
        let (input, _) = Self::read(text).expect("the text is an input");
        input.answer(part, &mut Effort::default()).expect_err("the part has an answer").1
    }

    /// One stroke of the editor.
    pub fn edit(text: &str, tool: &str, [x, y, to_x, to_y]: [i32; 4]) -> Result<String, Error> {
        let stroke = Stroke { tool, from: Point { x, y }, to: Point { x: to_x, y: to_y } };
        Self::EDITOR.expect("the kit makes one").edit(Self::read(text)?.0, stroke)
    }
}
