//! Reads a series of numbers as the cells that a search comes to, each with its cost.

use super::answers::Answers;
use super::finding::{Agreement, Extent, Finding, Mismatch, unclear};
use super::frames::Frame;
use super::lists::EVIDENCE;
use super::part::Part;
use super::read::series::Series;
use crate::matching::{CostFault, agreement};
use gridyard_core::geometry::Point;
use gridyard_core::words::counted;

const MOST_COLUMNS: usize = 8;
/// So many lines are enough to tell the columns apart.
const SAMPLE: usize = 2_000;

/// Which columns hold the cell, and which the cost.
#[derive(Clone, Copy)]
struct Guess {
    frame: Frame,
    cell: usize,
    cost: usize,
}

impl Guess {
    fn visits(self, series: &Series, most: usize) -> Vec<(Point, u64)> {
        let visit = |(_, all): (usize, &[i64])| {
            (self.frame.cell([all[self.cell], all[self.cell + 1]]), all[self.cost].max(0) as u64)
        };
        series.records().take(most).map(visit).collect()
    }
}

/// The finding for the part whose costs the series shares most, if it shares enough.
pub(super) fn judge(series: &Series, parts: &[&Part], answers: &Answers) -> Option<Finding> {
    let columns = Some(series.columns()).filter(|it| (3..=MOST_COLUMNS).contains(it))?;
    let layouts = (0..columns - 1).flat_map(|cell| (0..columns).map(move |cost| (cell, cost)));
    let layouts = layouts.filter(|&(cell, cost)| cost < cell || cost > cell + 1);
    let tried = parts.iter().filter_map(|&part| Some((part, part.run.costs.as_ref()?))).flat_map(
        |(part, costs)| {
            let guesses = layouts.clone().flat_map(|(cell, cost)| {
                Frame::all(part).map(move |frame| Guess { frame, cell, cost })
            });
            guesses.map(move |guess| {
                (agreement(costs, &guess.visits(series, SAMPLE)).0, part, costs, guess)
            })
        },
    );
    let (_, part, costs, guess) = tried.min_by_key(|it| !it.0).filter(|it| it.0 > EVIDENCE)?;
    let (visits, line) = (guess.visits(series, usize::MAX), series.lines().last()?.0);
    let reading = format!(
        "Read {} as a cell ({}) and its cost.",
        counted(visits.len(), "line"),
        guess.frame.name()
    );
    let Some(answer) = answers
        .wrong_one(part.number(), line)
        .filter(|it| it.is_answer)
        .and_then(|it| it.value.number())
    else {
        let (right, cells) = agreement(costs, &visits);
        let clause = format!(
            "{right} of its {} have their least cost, and only a wrong answer can show a fault in the rest",
            counted(cells, "cell")
        );
        return Some(Finding::agrees(
            part.number(),
            reading,
            Agreement { clause, extent: Extent::Partial, line },
        ));
    };
    let fault = CostFault::find(costs, &visits, answer.max(0) as u64).filter(|_| !series.is_cut);
    let Some(fault) = fault else {
        let hint = "test the program instead, which finds a small input that it gets wrong";
        return Some(Finding::unclear(
            part.number(),
            unclear("search", line, "has a wrong answer, but no cost that shows why", hint),
        ));
    };
    let (run, cell) = (&part.run, fault.cell());
    let mismatch = Mismatch::new(
        0,
        run.length,
        "in the costs".into(),
        fault.message() + " Cells are x,y from 0.",
    );
    let picture = part.is_drawable().then(|| run.signs(0, run.bounds));
    let mismatch = Mismatch {
        cells: vec![cell],
        ..mismatch.drawn(run.bounds, [None, picture, None], &[cell])
    };
    Some(Finding::differs(part.number(), reading, mismatch))
}
