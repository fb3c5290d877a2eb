//! Finding the bug in somebody else's solver.

use crate::convert::{Thrown, effort_reporting_to, record, thrown};
use gridyard_engine::debug::{self, Comparison, Explanation};
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Lines up what a program printed with the right run, a piece at a time.
#[wasm_bindgen]
pub struct Comparer(debug::Comparer);

#[wasm_bindgen]
impl Comparer {
    /// With no `part`, the trace decides.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, part: Option<u8>) -> Thrown<Comparer> {
        debug::Comparer::new(text, part).map(Self).map_err(thrown)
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

/// Says whether `answer` is right, too high or too low, and which known mistakes give it.
#[wasm_bindgen]
pub fn explain(
    text: &str,
    part: u8,
    answer: f64,
    #[wasm_bindgen(unchecked_param_type = "Progress")] progress: &Function,
) -> Thrown<Ts<Explanation>> {
    let result =
        effort_reporting_to(progress, |effort| debug::explain(text, part, answer as i64, effort));
    result.map(|explanation| record(&explanation)).map_err(thrown)
}
