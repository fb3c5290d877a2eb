//! Spots a series that follows some other figure than the mover, and so says nothing against it.

use super::finding::{Finding, unclear};
use super::frames::Frame;
use super::part::Part;
use super::read::series::Series;
use gridyard_core::tiles::Role;
use std::collections::{BTreeMap, HashSet};

/// A cell, perhaps after its step's number.
const MOST_COLUMNS: usize = 3;

/// The refusal that names the figure, if every cell of the series is on its path.
pub(super) fn refusal(series: &Series, part: &Part) -> Option<Finding> {
    let run = &part.run;
    let pairs = series.records().filter(|(_, numbers)| numbers.len() <= MOST_COLUMNS);
    let pairs: Vec<[i64; 2]> = pairs.filter_map(|it| it.1.last_chunk().copied()).collect();
    let mut paths = BTreeMap::<u8, HashSet<_>>::new();
    let steps = (0..=run.length).filter(|_| !pairs.is_empty() && !run.figures(0).is_empty());
    for (cell, sign) in steps.flat_map(|step| run.figures(step)) {
        paths.entry(sign).or_default().insert(cell);
    }
    let is_on = |path: &HashSet<_>| {
        Frame::all(part).any(|frame| pairs.iter().all(|&pair| path.contains(&frame.cell(pair))))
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
