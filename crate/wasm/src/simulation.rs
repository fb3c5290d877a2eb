//! The step and query handle.

use crate::convert::{self, Thrown, record, thrown};
use crate::document::{read_document, read_puzzle};
use crate::numbers::{self, cell, count};
use gridyard_engine as engine;
use gridyard_engine::{Branch, Document, Frame, Info, Input, Scene, Window};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Pages, workers and Node all have this global, but only pages have a `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// One part of one input, at one step of its timeline.
#[wasm_bindgen]
pub struct Simulation(pub(crate) engine::Simulation);

#[wasm_bindgen]
impl Simulation {
    /// Opens a document at its position. This never searches.
    pub fn open(document: Ts<Document>) -> Thrown<Simulation> {
        engine::Simulation::open(&read_document(&document)?).map(Self).map_err(thrown)
    }

    /// For Gridyard's own page: opens a text that has just arrived, or throws as `__recognise` does.
    #[wasm_bindgen(js_name = __openFresh)]
    pub fn open_fresh(
        text: &JsString,
        part: f64,
        #[wasm_bindgen(unchecked_optional_param_type = "Kind")] puzzle: Option<String>,
    ) -> Thrown<Simulation> {
        let input = Input { text: &convert::text(text), puzzle: read_puzzle(puzzle)? };
        engine::Simulation::open_fresh(input, numbers::part(part)?).map(Self).map_err(thrown)
    }

    pub fn info(&self) -> Ts<Info> {
        record(self.0.info())
    }

    pub fn position(&self) -> usize {
        self.0.position()
    }

    pub fn length(&self) -> usize {
        self.0.length()
    }

    pub fn score(&self) -> f64 {
        self.0.score() as f64
    }

    /// Goes to a step, or to the nearest that exists.
    pub fn seek(&mut self, step: f64) -> Thrown<()> {
        self.0.seek(numbers::nearest_step(step)?);
        Ok(())
    }

    /// Goes towards a step for about `milliseconds`, and says whether it got there.
    #[wasm_bindgen(js_name = seekWithin)]
    pub fn seek_within(&mut self, step: f64, milliseconds: f64) -> Thrown<bool> {
        const STEPS_BETWEEN_LOOKS: usize = 1 << 15;
        let now = || PERFORMANCE.with(web_sys::Performance::now);
        let goal = numbers::nearest_step(step)?.min(self.length());
        let deadline = now() + numbers::duration(milliseconds)?;
        loop {
            self.0.seek_towards(goal, STEPS_BETWEEN_LOOKS);
            if self.position() == goal || now() >= deadline {
                return Ok(self.position() == goal);
            }
        }
    }

    /// Plays an action, or several, in place of all that followed the present step.
    pub fn step(&mut self, action: &str) -> Thrown<()> {
        self.0.step(action).map_err(thrown)
    }

    /// Puts actions in place of all that followed the present step, without playing them.
    pub fn queue(&mut self, actions: &str) -> Thrown<()> {
        self.0.queue(actions).map_err(thrown)
    }

    /// Where the timeline leaves the input's own steps, if it does.
    pub fn branch(&self) -> Option<Ts<Branch>> {
        self.0.branch().as_ref().map(record)
    }

    /// The board as the puzzle prints it.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    /// The map as typed, with the first `steps` of the timeline as its moves.
    #[wasm_bindgen(js_name = toInput)]
    pub fn to_input(&self, steps: f64) -> Thrown<Option<String>> {
        Ok(self.0.to_input(count("the number of steps", steps)? as usize))
    }

    pub fn frame(&self) -> Ts<Frame> {
        record(&self.0.frame())
    }

    /// For Gridyard's own page: what would have come of an action that the rules refuse.
    #[wasm_bindgen(js_name = __refusedScene)]
    pub fn refused_scene(&self, action: &str) -> Option<Ts<Scene>> {
        self.0.refused_scene(action).as_ref().map(record)
    }

    /// A copy of every `stride`th cell from `x,y`, row by row.
    pub fn cells(&self, x: f64, y: f64, columns: f64, rows: f64, stride: f64) -> Thrown<Vec<u16>> {
        let (columns, rows) = (count("the columns", columns)?, count("the rows", rows)?);
        Ok(self.0.cells(Window::new(cell(x, y)?, columns, rows, count("the stride", stride)?)))
    }

    /// A short label for each action from step `start` to step `end`.
    pub fn labels(&self, start: f64, end: f64) -> Thrown<Vec<String>> {
        Ok(self.0.labels(count("the start", start)? as usize, count("the end", end)? as usize))
    }

    /// A few words on one cell.
    pub fn inspect(&self, x: f64, y: f64) -> Thrown<Option<String>> {
        Ok(self.0.inspect(cell(x, y)?))
    }

    /// The actions that walk to a cell without pushing anything.
    pub fn route(&self, x: f64, y: f64) -> Thrown<Option<String>> {
        Ok(self.0.route(cell(x, y)?))
    }

    /// For Gridyard's own page: the actions that push the load in one cell to another.
    #[wasm_bindgen(js_name = __delivery)]
    pub fn delivery(&self, x: f64, y: f64, to_x: f64, to_y: f64) -> Thrown<Option<String>> {
        Ok(self.0.delivery(cell(x, y)?, cell(to_x, to_y)?))
    }

    /// For Gridyard's own page: a new timeline that starts from the present step.
    #[wasm_bindgen(js_name = __fork)]
    pub fn fork(&self) -> Simulation {
        Self(self.0.fork())
    }
}
