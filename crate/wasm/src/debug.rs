//! Finding the bug in somebody else's solver.

use crate::convert::{Thrown, effort_reporting_to, malformed, record, thrown};
use crate::document::read_puzzle;
use crate::numbers;
use gridyard_engine::debug::{self, Comparison, Explanation, Followed};
use gridyard_engine::{Error, Input};
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A seeded input with the size and the shape of a real one, for the benchmark.
#[wasm_bindgen(js_name = __officialInput)]
pub fn official_input(puzzle: String, seed: u32) -> Thrown<String> {
    let puzzle = read_puzzle(Some(puzzle))?.expect("it was named");
    Ok(debug::checker_suite(puzzle, 1, true).map_err(thrown)?.official_case(seed.into()).input)
}

/// Lines up what a program printed with the right run, a piece at a time.
#[wasm_bindgen]
pub struct Comparer(debug::Comparer);

#[wasm_bindgen]
impl Comparer {
    /// With no `part`, the trace decides. With no `puzzle`, the text does.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "number | null")] part: Option<f64>,
        #[wasm_bindgen(unchecked_optional_param_type = "Kind")] puzzle: Option<String>,
    ) -> Thrown<Comparer> {
        let input = Input { text, puzzle: read_puzzle(puzzle)? };
        input.comparer(part.map(numbers::part).transpose()?).map(Self).map_err(thrown)
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Thrown<()> {
        self.0.feed(bytes).map_err(thrown)
    }

    /// Whether more of the trace cannot change the result.
    #[wasm_bindgen(js_name = isSettled)]
    pub fn is_settled(&self) -> bool {
        self.0.is_settled()
    }

    /// Frees the comparer. Throws if the trace cannot be lined up.
    pub fn finish(self) -> Thrown<Ts<Comparison>> {
        self.0.finish().map(|comparison| record(&comparison)).map_err(thrown)
    }
}

/// Says whether `answer` is right, and which known mistakes give it. A wrong number is too high or
/// too low. A string is read as somebody typed it: `1,430`, or `(7, 3)` where the answer is a text.
#[wasm_bindgen]
pub fn explain(
    text: &str,
    part: f64,
    #[wasm_bindgen(unchecked_param_type = "Value")] answer: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Progress")] progress: &Function,
    #[wasm_bindgen(unchecked_optional_param_type = "Kind")] puzzle: Option<String>,
) -> Thrown<Ts<Explanation>> {
    let input = Input { text, puzzle: read_puzzle(puzzle)? };
    let part = numbers::part(part)?;
    let answer = match answer.as_string() {
        Some(typed) => typed,
        None => numbers::integer("the answer", answer.unchecked_into_f64())?.to_string(),
    };
    let result = effort_reporting_to(progress, |effort| input.explain(part, &answer, effort));
    result.map(|explanation| record(&explanation)).map_err(|(error, _)| thrown(error))
}

/// Where a program goes wrong, from its recorded runs. Like all that starts with `__`, it may change.
#[wasm_bindgen(js_name = __follow)]
pub fn follow(
    #[wasm_bindgen(unchecked_param_type = "Kind")] puzzle: String,
    part: f64,
    #[wasm_bindgen(unchecked_param_type = "object[]")] runs: JsValue,
) -> Thrown<Ts<Followed>> {
    let puzzle = read_puzzle(Some(puzzle))?.ok_or_else(|| thrown(Error::new("no puzzle")))?;
    let runs = serde_wasm_bindgen::from_value(runs).map_err(malformed)?;
    debug::follow(puzzle, numbers::part(part)?, runs).map(|it| record(&it)).map_err(thrown)
}
