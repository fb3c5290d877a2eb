//! Warehouse traces: boards, or else robot positions or scores, of either part or of both.

mod boards;
mod diagnosis;
mod figures;
mod lineup;
mod run;
mod verdict;

use super::{Comparison, Judge, cannot_line_up};
use crate::error::Error;
use crate::puzzle::Input;
use crate::registry::Kind;
use crate::warehouse::Warehouse;
use boards::Boards;
use figures::Figures;
use run::Run;
use std::rc::Rc;
use verdict::{Finding, PROOF};

/// With more boards than a first and a last for each part, the numbers between are chatter.
const BOARDS_AMONG_FIGURES: usize = 4;

pub(super) struct WarehouseJudge {
    wanted: Option<u8>,
    /// One for each part that the input has.
    runs: Vec<Run>,
    boards: Vec<Boards>,
    figures: Figures,
    is_settled: bool,
}

impl WarehouseJudge {
    pub(super) fn new(mut warehouse: Warehouse, wanted: Option<u8>) -> Self {
        let moves = Rc::new(std::mem::take(&mut warehouse.moves));
        let parts = (1..=2).filter(|&part| warehouse.lacks(part).is_none());
        let runs: Vec<Run> =
            parts.map(|part| Run::new(part, warehouse.board_for(part), moves.clone())).collect();
        let boards = runs.iter().map(|_| Boards::new()).collect();
        Self { wanted, boards, figures: Figures::new(&runs), runs, is_settled: false }
    }

    fn board_count(&self) -> usize {
        self.boards.iter().map(|boards| boards.lineup.seen).sum()
    }

    /// Each part's findings, with how much of the trace speaks for each.
    fn findings(&self) -> Vec<(&Run, usize, Result<Finding, Error>)> {
        let mut findings = Vec::new();
        for (index, run) in self.runs.iter().enumerate() {
            for is_score in [false, true] {
                if self.board_count() <= BOARDS_AMONG_FIGURES
                    && let Some((changes, finding)) = self.figures.finding(is_score, index, run)
                {
                    findings.push((run, changes, finding, false));
                }
            }
            let boards = &self.boards[index];
            if boards.lineup.seen > 0 {
                findings.push((run, boards.lineup.seen, boards.finding(run), true));
            }
        }
        // A few numbers agree by chance, so they count only when there is nothing better.
        let is_solid = |weight: usize, is_boards: bool| is_boards || weight >= PROOF;
        let has_solid = findings.iter().any(|it| is_solid(it.1, it.3));
        let most = findings.iter().map(|it| (it.1, it.2.as_ref().is_ok_and(is_clean))).max();
        findings.retain(|(_, weight, finding, is_boards)| match has_solid {
            true => is_solid(*weight, *is_boards),
            false => Some((*weight, finding.as_ref().is_ok_and(is_clean))) == most,
        });
        findings.into_iter().map(|(run, weight, finding, _)| (run, weight, finding)).collect()
    }

    fn nothing_found(&self, has_other_part: bool) -> Error {
        if let (Some(part), true) = (self.wanted, has_other_part) {
            let reason = format!("it shows part {}, not part {part}", 3 - part);
            return cannot_line_up(&reason, "choose the other part");
        }
        let size = |run: &Run| format!("{} x {}", run.width, run.height);
        let sizes: Vec<String> = self.runs.iter().map(size).collect();
        let reason = format!(
            "it has no whole board of {} cells, and no positions or scores that follow the moves",
            sizes.join(" or ")
        );
        cannot_line_up(&reason, "run the program on this input, and print the map after each move")
    }
}

fn is_clean(finding: &Finding) -> bool {
    finding.slip.is_none()
}

impl Judge for WarehouseJudge {
    fn line(&mut self, line: &[u8], number: usize) {
        let mut is_row = false;
        for (boards, run) in self.boards.iter_mut().zip(&self.runs).rev() {
            let was_settled = boards.lineup.is_settled();
            if !is_row && boards.row(line, number, run) {
                is_row = true;
            } else {
                boards.chatter(if is_row { b"" } else { line }, number, run);
            }
            if !was_settled && boards.lineup.is_settled() {
                self.is_settled |= self.wanted.is_none_or(|part| part == run.part)
                    && boards.finding(run).is_ok_and(|finding| !is_clean(&finding));
            }
        }
        if !is_row && self.board_count() <= BOARDS_AMONG_FIGURES {
            self.figures.line(line, number, &self.runs);
        }
    }

    fn is_settled(&self) -> bool {
        self.is_settled
    }

    fn finish(mut self: Box<Self>, text: &str) -> Result<Comparison, Error> {
        self.boards.iter_mut().zip(&self.runs).for_each(|(boards, run)| boards.flush(run));
        let mut findings = self.findings();
        let has_any = !findings.is_empty();
        findings.retain(|(run, ..)| self.wanted.is_none_or(|part| part == run.part));
        let report = |run: &Run, reading, first_difference| Comparison {
            puzzle: Kind::Warehouse,
            part: run.part,
            reading,
            first_difference,
        };
        let slips = findings.iter().filter_map(|(run, _, finding)| {
            let Finding { reading, slip } = finding.as_ref().ok()?;
            Some((run, reading, slip.as_ref()?))
        });
        if let Some((run, reading, slip)) = slips.min_by_key(|(run, _, slip)| (run.part, slip.step))
        {
            return Ok(report(run, reading.clone(), Some(diagnosis::difference(run, slip, text))));
        }
        let Some(&(main, ..)) = findings.iter().max_by_key(|(_, weight, _)| *weight) else {
            return Err(self.nothing_found(has_any));
        };
        let has_both = findings.iter().any(|(run, ..)| run.part != main.part);
        let mut readings = Vec::new();
        for (run, _, finding) in findings {
            let heading = if has_both { format!("Part {}: ", run.part) } else { String::new() };
            readings.push(heading + &finding?.reading);
        }
        Ok(report(main, readings.join(" "), None))
    }
}
