//! The `soukoban` crate's A*, for the fewest moves.

use crate::run::{Found, Run};
use cpu_time::ProcessTime;
use soukoban::solver::{Algorithm, Solver, Strategy};
use soukoban::{error::SearchError, map::Map};
use std::time::Duration;

pub fn run(xsb: &str, limit: Duration) -> Run {
    let board = xsb.lines().take_while(|line| !line.contains(':')).collect::<Vec<_>>().join("\n");
    let start = ProcessTime::now();
    let Ok(map) = board.parse::<Map>() else {
        return Run { found: Found::Nothing, time: Duration::ZERO };
    };
    let solver = Solver::new(map, Strategy::MoveOptimal);
    let stopper = solver.clone();
    let search = std::thread::spawn(move || (solver.search(Algorithm::AStar), start.elapsed()));
    while !search.is_finished() {
        std::thread::sleep(Duration::from_millis(20));
        if start.elapsed() > limit {
            stopper.request_stop();
        }
    }
    let (found, time) = match search.join() {
        Ok((Ok(actions), time)) => (Found::Par(actions.moves()), time),
        Ok((Err(SearchError::NoSolution), time)) => (Found::Impossible, time),
        _ => (Found::Nothing, start.elapsed()),
    };
    Run { found, time }
}
