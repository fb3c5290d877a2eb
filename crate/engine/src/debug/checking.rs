//! What a driver of the checker needs beyond the released [`Suite`].

use super::check::Suite;
use crate::registry::{Kind, for_kind};
use crate::simulation::Simulation;
use gridyard_core::error::Error;
use gridyard_debug::Debuggable;
use gridyard_debug::check::{self, Counterexample, matching_mistakes};
use gridyard_debug::mistakes::Mistake;

/// The cases for one part of one puzzle, as the checker takes them.
pub fn checker_suite(
    puzzle: Kind,
    part: u8,
    is_official_size: bool,
) -> Result<check::Suite, Error> {
    Suite::new(puzzle, part, is_official_size).resolve()
}

/// What helps to understand a counterexample.
pub struct Diagnosis {
    /// The known mistakes that behave as the program does, on all the inputs that were compared.
    pub mistakes: Vec<Mistake>,
    pub inputs_compared: usize,
    pub right_result: RightResult,
}

pub enum RightResult {
    /// The board after the input's own steps.
    Board(String),
    /// The labels of the steps, where finding those is the puzzle.
    Steps(Vec<String>),
}

pub fn diagnose(
    puzzle: Kind,
    part: u8,
    counterexample: &Counterexample,
) -> Result<Diagnosis, Error> {
    let mistakes = for_kind!(puzzle, P => matching_mistakes(P::MISTAKES, puzzle.reader(), part, counterexample));
    let mut simulation = Simulation::new(&counterexample.case.input, part)?;
    simulation.seek(usize::MAX);
    let can = simulation.info().capabilities;
    let right_result = match can.play && !can.write_steps {
        true => RightResult::Steps(simulation.labels(0, usize::MAX)),
        false => RightResult::Board(simulation.to_text()),
    };
    Ok(Diagnosis { mistakes, inputs_compared: 1 + counterexample.others.len(), right_result })
}
