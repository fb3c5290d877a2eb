//! Spots a series that follows some other figure than the mover, and so says nothing against it.

use super::finding::{Finding, unclear};
use super::frames::Frame;
use super::part::Part;
use super::read::series::Series;
use gridyard_core::tiles::Role;
use std::collections::{BTreeMap, HashSet};

/// A cell, perhaps after its step's number.
const MOST_COLUMNS: usize = 3;

/// The refusal that names the figure, if every cell of the series is on its path. To excuse a
/// wrong step in a series with a cell for each, the figure must be there at that very step.
pub(super) fn refusal(series: &Series, part: &Part, has_wrong_step: bool) -> Option<Finding> {
    let run = &part.run;
    let is_each_step = has_wrong_step && part.has_step_for_each(series.records().count());
    let pairs = series.records().filter(|it| is_each_step || it.1.len() <= MOST_COLUMNS);
    let pairs: Vec<[i64; 2]> = pairs.filter_map(|it| it.1.last_chunk().copied()).collect();
    let mut paths = BTreeMap::<u8, Vec<_>>::new();
    let steps = (0..=run.length).filter(|_| !pairs.is_empty() && !run.figures(0).is_empty());
    for (cell, sign) in steps.flat_map(|step| run.figures(step)) {
        paths.entry(sign).or_default().push(cell);
    }
    let is_on = |path: &Vec<_>| {
        let visited: HashSet<_> = path.iter().copied().collect();
        Frame::all(part).any(|frame| {
            let mut cells = pairs.iter().map(|&pair| frame.cell(pair));
            let keeps_pace = |first: usize| cells.clone().zip(&path[first..]).all(|(a, b)| a == *b);
            if is_each_step {
                (0..2).any(keeps_pace)
            } else {
                cells.all(|it| visited.contains(&it))
            }
        })
    };
    let followed: Vec<u8> = paths.iter().filter(|it| is_on(it.1)).map(|it| *it.0).collect();
    if followed.iter().any(|&sign| run.role(sign) == Some(Role::Mover)) {
        return None;
    }
    let (sign, mover) = (*followed.first()?, part.tile(Role::Mover)?.name);
    let what = format!("starts the path of the {} `{}`", run.tile(sign)?.name, char::from(sign));
    let hint =
        format!("print the {mover}'s cells; if these were meant to be, the wrong one is taken");
    Some(Finding::unclear(run.part, unclear("cell", series.lines().next()?.0, &what, &hint)))
}
