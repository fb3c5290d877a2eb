//! Warehouse traces: boards, or else robot positions or scores, of either part or of both.

mod boards;
mod cadence;
mod coverage;
mod diagnosis;
mod early_faults;
mod figures;
mod legend;
mod lineup;
mod run;
mod verdict;

use crate::warehouse::Warehouse;
use boards::Boards;
use figures::Figures;
use gridyard_core::error::Error;
use gridyard_core::puzzle::Puzzle;
use gridyard_debug::compare::translator::{PrintedMap, Translator};
use gridyard_debug::compare::{Agreement, Judge, Judgement, Traces, cannot_line_up};
use run::Run;
use std::rc::Rc;
use verdict::{Finding, PROOF, Slip};

pub(super) const TRACES: Traces<Warehouse> = Traces {
    help: "Paste or drop its boards, or one position or score per line.",
    judge: |warehouse, part| Box::new(WarehouseJudge::new(warehouse, part)),
};

/// With more boards than a first and a last for each part, the numbers between only label them.
const BOARDS_AMONG_FIGURES: usize = 4;

struct WarehouseJudge {
    wanted: Option<u8>,
    /// One for each part that the input has.
    runs: Vec<Run>,
    translator: Translator,
    boards: Vec<Boards>,
    figures: Figures,
    is_settled: bool,
}

impl WarehouseJudge {
    fn new(mut warehouse: Warehouse, wanted: Option<u8>) -> Self {
        let moves = Rc::new(std::mem::take(&mut warehouse.moves));
        let parts = (1..=2).filter(|&part| warehouse.lacks(part).is_none());
        let runs: Vec<Run> =
            parts.map(|part| Run::new(part, warehouse.board_for(part), moves.clone())).collect();
        let boards = runs.iter().map(Boards::new).collect();
        let translator = Translator::new(runs.iter().map(legend::outline));
        Self { wanted, translator, boards, figures: Figures::new(&runs), runs, is_settled: false }
    }

    /// Takes a line whose boards are in the puzzle's own signs.
    fn read(&mut self, line: &[u8], number: usize) {
        if self.is_settled {
            return;
        }
        let (line, mut is_row) = (line.trim_ascii(), false);
        for (boards, run) in self.boards.iter_mut().zip(&self.runs).rev() {
            let was_settled = boards.is_settled();
            if !is_row && boards.row(line, number, run) {
                is_row = true;
            } else {
                boards.other_line(if is_row { b"" } else { line }, number, run);
            }
            if !was_settled && boards.is_settled() {
                self.is_settled |= self.wanted.is_none_or(|part| part == run.part)
                    && boards.finding(run).is_ok_and(|finding| !is_clean(&finding));
            }
        }
        if !is_row && self.board_count() <= BOARDS_AMONG_FIGURES {
            self.figures.line(line, number, &self.runs);
        }
    }

    fn board_count(&self) -> usize {
        self.boards.iter().map(|boards| boards.lineup.seen).sum()
    }

    /// Each part's findings, with how much of the trace speaks for each and whether as boards.
    fn findings(&self) -> Vec<(&Run, usize, Result<Finding, Error>, bool)> {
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
        findings
    }

    fn nothing_found(&self, has_other_part: bool) -> Error {
        if let (Some(part), true) = (self.wanted, has_other_part) {
            let reason = format!("it shows part {}, not part {part}", 3 - part);
            return cannot_line_up(&reason, "choose the other part");
        }
        let mut sizes = String::new();
        for run in &self.runs {
            let or = if sizes.is_empty() { "" } else { " or " };
            sizes += &format!("{or}{} x {}", run.width, run.height);
        }
        let reason = format!(
            "it has no whole board of {sizes} cells, and no positions or scores that follow the moves"
        );
        cannot_line_up(&reason, "run the program on this input, and print the map after each move")
    }
}

fn is_clean(finding: &Finding) -> bool {
    finding.slip.is_none()
}

impl Judge for WarehouseJudge {
    fn line(&mut self, line: &[u8], number: usize) {
        if !self.translator.is_needed() {
            return self.read(line, number);
        }
        let learn = |map: &PrintedMap| legend::learn(map, &self.runs[map.outline]);
        for (line, number) in self.translator.line(line, number, learn) {
            self.read(&line, number);
        }
    }

    fn answer_words(&self) -> &'static str {
        "gps coordinates score"
    }

    fn is_settled(&self) -> bool {
        self.is_settled
    }

    fn finish(mut self: Box<Self>) -> Result<Judgement, Error> {
        self.translator.flush().iter().for_each(|(line, number)| self.read(line, *number));
        self.boards.iter_mut().zip(&self.runs).for_each(|(boards, run)| boards.flush(run));
        let (mut has_any, mut main, mut has_both) = (false, None::<(u8, usize)>, false);
        let mut findings = self.findings();
        findings.retain(|&(run, weight, ..)| {
            has_any = true;
            let is_wanted = self.wanted.is_none_or(|part| part == run.part);
            if is_wanted {
                has_both |= main.is_some_and(|(part, _)| part != run.part);
                main = main.filter(|&(_, most)| most > weight).or(Some((run.part, weight)));
            }
            is_wanted
        });
        let Some((mut part, _)) = main else { return Err(self.nothing_found(has_any)) };
        let mut earliest: Option<(&Run, &String, &Slip)> = None;
        for (run, _, finding, _) in &findings {
            if let Ok(Finding { reading, slip: Some(slip), .. }) = finding
                && earliest.is_none_or(|(it, _, old)| it.part == run.part && slip.step < old.step)
            {
                earliest = Some((run, reading, slip));
            }
        }
        let (mut reading, mut mismatch) = (String::new(), None);
        if let Some((run, how, slip)) = earliest {
            (part, reading) = (run.part, how.clone());
            mismatch = Some(diagnosis::mismatch(run, slip));
        } else {
            for (run, _, finding, _) in &findings {
                if has_both {
                    reading += if run.part == 1 { "Part 1: " } else { "Part 2: " };
                }
                reading += &finding.as_ref().map_err(Error::clone)?.reading;
                reading += " ";
            }
            reading.pop();
        }
        let mut agreements: Vec<Agreement> = Vec::new();
        for agreement in findings.into_iter().filter_map(|(_, _, it, _)| it.ok()?.agreement) {
            // Boards, positions and scores may all be printed, and the fullest speaks for the part.
            match agreements.last_mut().filter(|known| known.part == agreement.part) {
                Some(known) if known.is_complete && !agreement.is_complete => {}
                Some(known) => *known = agreement,
                None => agreements.push(agreement),
            }
        }
        let answer = |part| self.runs.iter().find(|run| run.part == part).map(Run::final_score);
        Ok(Judgement { part, reading, mismatch, agreements, answers: [1, 2].map(answer) })
    }
}
