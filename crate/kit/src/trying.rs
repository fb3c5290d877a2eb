//! Short cuts for a day's own tests.

use crate::day::{Day, Form, Kit};
use gridyard_core::answer::Value;
use gridyard_core::editor::Stroke;
use gridyard_core::error::Error;
use gridyard_core::geometry::Point;
use gridyard_core::puzzle::{Puzzle, State, read, reader_of};
use gridyard_core::random::Rng;
use gridyard_core::search::Effort;

impl<D: Day> Kit<D> {
    /// Reads a text as this day, with its wrappings. Also gives the notes on it.
    pub fn read(text: &str) -> Result<(Self, Vec<String>), Error> {
        read(reader_of::<Self>().for_fresh_text(), text)
    }

    /// `None` for a part with no answer. Panics if the fast path and the rule disagree.
    pub fn solve(text: &str) -> Result<[Option<Value>; 2], Error> {
        let (input, _) = Self::read(text)?;
        let answers = input.answers(&mut Effort::default()).map(Result::ok);
        for (answer, part) in answers.iter().zip(1..).filter(|it| it.0.is_some()) {
            assert_eq!(*answer, input.or_by_rule(None, part).ok(), "part {part} of\n{text}");
        }
        Ok(answers)
    }

    /// On so many generated inputs, two of them of the official size, the fast path gives the rule's
    /// answers. It may leave only unofficial ones to the rule.
    pub fn hold_fast_path_to_rule(count: usize) {
        let mut rng = Rng::with_seed(count as u64);
        for scale in (2..count).map(|case| case % 30).chain([100; 2]) {
            let input = Self(D::generate(&mut rng, scale));
            input.hold_to_rule(|| D::is_official(&input.0).is_ok());
        }
    }

    /// The fast path gives every answer that the rule has for this text.
    pub fn hold_fast_path_to_rule_on(text: &str) {
        Self::read(text).expect("the text is an input").0.hold_to_rule(|| true);
    }

    /// With both parts wanted, and with each alone.
    fn hold_to_rule(&self, must_answer: impl Fn() -> bool) {
        for (fast, part) in D::fast_answers(&self.0, self.parts()).into_iter().zip(1..) {
            if fast.is_some() || must_answer() {
                let plain = self.or_by_rule(None, part).ok();
                assert_eq!(fast, plain, "part {part} of\n{}", self.0.write());
                assert_eq!(
                    self.fast_answer(part),
                    plain,
                    "part {part} alone of\n{}",
                    self.0.write()
                );
            }
        }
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
