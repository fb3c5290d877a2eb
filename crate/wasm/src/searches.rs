//! The methods of `Simulation` that search.

use crate::convert::{Thrown, effort_reporting_to, record, thrown};
use crate::document::read_puzzle;
use crate::numbers;
use crate::simulation::Simulation;
use gridyard_engine as engine;
use gridyard_engine::{Input, Plan, Rescue};
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Simulation {
    /// Opens `text` at step 0. If its answer is the fewest steps, it gets an optimal plan, which
    /// takes a search. With no `puzzle`, the text decides.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        part: f64,
        #[wasm_bindgen(unchecked_optional_param_type = "Kind")] puzzle: Option<String>,
    ) -> Thrown<Simulation> {
        let input = Input { text, puzzle: read_puzzle(puzzle)? };
        engine::Simulation::new(input, numbers::part(part)?).map(Self).map_err(thrown)
    }

    /// Searches for the fewest actions that reach the goal from the present step.
    pub fn plan(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Progress")] progress: &Function,
    ) -> Ts<Plan> {
        record(&effort_reporting_to(progress, |effort| self.0.plan(effort)))
    }

    /// For Gridyard's own page: `plan`, which settles soon for a plan that it has not proved.
    #[wasm_bindgen(js_name = __anyPlan)]
    pub fn any_plan(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Progress")] progress: &Function,
    ) -> Ts<Plan> {
        record(&effort_reporting_to(progress, |effort| {
            effort.settle_for_any_plan();
            self.0.plan(effort)
        }))
    }

    /// For Gridyard's own page: the step since which the goal is plainly out of reach.
    #[wasm_bindgen(js_name = __lostSince)]
    pub fn lost_since(&mut self) -> Option<usize> {
        self.0.lost_since()
    }

    /// Finds the last step, up to the present one, from which the goal can be reached.
    pub fn rescue(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Progress")] progress: &Function,
    ) -> Ts<Rescue> {
        record(&effort_reporting_to(progress, |effort| {
            effort.settle_for_any_plan();
            self.0.rescue(effort)
        }))
    }
}
