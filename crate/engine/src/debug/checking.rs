//! What a driver of the checker needs of a puzzle: its cases, and the right run of one.

use crate::input::Input;
use crate::registry::{Kind, for_kind};
use crate::simulation::Simulation;
use gridyard_core::answer::check_part;
use gridyard_core::error::Error;
use gridyard_debug::Debuggable;
use gridyard_debug::check::Suite;

/// The cases for one part of one puzzle, as the checker takes them. With `is_official_size`, every
/// input is as large as an official one.
pub fn checker_suite(puzzle: Kind, part: u8, is_official_size: bool) -> Result<Suite, Error> {
    check_part(part)?;
    let cases = for_kind!(puzzle, P => P::cases())
        .ok_or_else(|| Error::new(format!("the puzzle `{}` has no test cases", puzzle.name())))?;
    Ok(Suite { cases, reader: puzzle.reader(), part, is_official_size })
}

/// What the right run of an input comes to.
pub enum RightResult {
    /// The board after the input's own steps.
    Board(String),
    /// The labels of the steps, where finding those is the puzzle.
    Steps(Vec<String>),
}

pub fn right_result(input: Input, part: u8) -> Result<RightResult, Error> {
    let mut simulation = Simulation::new(input, part)?;
    simulation.seek(usize::MAX);
    let can = simulation.info().capabilities;
    Ok(match can.play && !can.write_steps {
        true => RightResult::Steps(simulation.labels(0, usize::MAX)),
        false => RightResult::Board(simulation.to_text()),
    })
}
