//! Finds one part's boards among the lines of a trace. Their width tells the parts apart.

use super::lineup::{LineUp, Shown, Sighting};
use super::run::{Facet, Run, fingerprint};
use super::verdict::{Finding, PROOF, conclude};
use crate::board::{BOX, FLOOR, LEFT_HALF, RIGHT_HALF, ROBOT, WALL, is_load};
use gridyard_core::error::Error;
use gridyard_debug::compare::step_labels::{self, Label, is_among, words};
use gridyard_debug::compare::{count, read_row, unclear};
use std::rc::Rc;

/// What stood between two boards.
#[derive(Default)]
struct Gap {
    first: Option<Label>,
    last: Option<Label>,
    has_heading: bool,
    names_start: bool,
}

pub(super) struct Boards {
    pub(super) lineup: LineUp,
    /// The rows so far of the next board.
    cells: Vec<u8>,
    gap: Gap,
    /// The last board, which waits for any label below it.
    waiting: Option<Sighting>,
    with_robot: usize,
    /// The same boards with no robot, for a program that never rubs out the `@` of its input.
    robotless: Option<LineUp>,
    /// Where the robot starts, until a box covers that cell.
    start_cell: Option<usize>,
    /// How many cells of wall the map begins with.
    rim: usize,
    /// Where a board first broke off between whole ones.
    broken_at: Option<usize>,
}

impl Boards {
    pub(super) fn new(run: &Run) -> Self {
        let rim = leading_walls(&run.start_cells());
        let (lineup, cells, gap) = (LineUp::new(), Vec::new(), Gap::default());
        let (robotless, start_cell) =
            (Some(LineUp::new()), Some(run.place(run.board_at(0).robot())));
        Self {
            lineup,
            cells,
            gap,
            waiting: None,
            with_robot: 0,
            robotless,
            start_cell,
            rim,
            broken_at: None,
        }
    }

    /// Takes the line if it is a row of this part.
    pub(super) fn row(&mut self, line: &[u8], number: usize, run: &Run) -> bool {
        let is_row = read_row(line, run.width, &mut self.cells, tile, is_plausible);
        // A row of `#` more than the map begins with is a separator.
        if is_row && self.cells.len() > self.rim && leading_walls(&self.cells) == self.cells.len() {
            self.cells.truncate(self.cells.len() - run.width);
        }
        if self.cells.len() == run.width * run.height {
            self.flush(run);
            let cells = std::mem::take(&mut self.cells);
            let has_robot = cells.contains(&ROBOT);
            self.with_robot += usize::from(has_robot);
            // Many programs lift the robot off the map, perhaps after printing it once.
            let is_drawn = has_robot || self.with_robot > 1;
            let gap = std::mem::take(&mut self.gap);
            self.waiting = Some(Sighting {
                facet: if is_drawn { Facet::Board } else { Facet::BoardWithoutRobot },
                value: fingerprint(&cells),
                labels: [gap.last.map(|label| label.step), None],
                has_heading: gap.has_heading,
                is_called_start: gap.names_start,
                line: (number + 1).saturating_sub(run.height),
                shown: Shown::Cells(Rc::new(cells)),
            });
        }
        is_row
    }

    /// Takes a line that is not a row of this part.
    pub(super) fn other_line(&mut self, line: &[u8], number: usize, run: &Run) {
        if self.cells.len() > run.width && self.waiting.is_some() {
            self.broken_at.get_or_insert(number);
        }
        self.cells.clear();
        if let Some(label) = step_labels::label(line) {
            let outranks = |known: Label| label.is_named && !known.is_named;
            if self.gap.first.is_none_or(outranks) {
                self.gap.first = Some(label);
            }
            if self.gap.last.is_none_or(|known| label.is_named || !known.is_named) {
                self.gap.last = Some(label);
            }
        }
        self.gap.names_start |= words(line).any(|word| is_among(word, "initial start starting"));
        self.gap.has_heading |= words(line).any(|word| is_among(word, "move step v"))
            || line.iter().any(|sign| b"<>^".contains(sign));
    }

    /// Hands over the board that waits.
    pub(super) fn flush(&mut self, run: &Run) {
        if let Some(mut sighting) = self.waiting.take() {
            sighting.labels[1] = self.gap.first.map(|label| label.step);
            self.lineup.see(&sighting, run);
            self.see_without_robot(sighting, run);
        }
    }

    fn see_without_robot(&mut self, sighting: Sighting, run: &Run) {
        let (Some(lineup), Shown::Cells(cells)) = (&mut self.robotless, &sighting.shown) else {
            return;
        };
        self.start_cell = self.start_cell.filter(|&start| !is_load(cells[start]));
        // A robot that leaves its cell, as it should, is not a leftover.
        let has_left = self.start_cell.map_or(self.lineup.is_alive(), |it| cells[it] != ROBOT);
        if has_left || lineup.is_settled() && lineup.changes() < PROOF {
            self.robotless = None;
            return;
        }
        let cells: Vec<u8> = cells.iter().map(|&it| if it == ROBOT { FLOOR } else { it }).collect();
        let (facet, value) = (Facet::BoardWithoutRobot, fingerprint(&cells));
        lineup
            .see(&Sighting { facet, value, shown: Shown::Cells(Rc::new(cells)), ..sighting }, run);
    }

    /// Whether no later board can change the finding.
    pub(super) fn is_settled(&self) -> bool {
        self.lineup.is_settled() && self.robotless.as_ref().is_none_or(LineUp::is_settled)
    }

    pub(super) fn finding(&self, run: &Run) -> Result<Finding, Error> {
        let robotless = self.robotless.as_ref().filter(|it| {
            let is_better =
                it.changes() > self.lineup.changes() || it.in_order.0 > self.lineup.in_order.0;
            is_better
                && (it.changes() >= PROOF || it.in_order.0 == it.seen && it.in_order.1 > 2 * PROOF)
        });
        let finding = conclude(robotless.unwrap_or(&self.lineup), run, "board")?;
        let Some(slip) = &finding.slip else { return Ok(finding) };
        let Sighting { shown: Shown::Cells(got), line, .. } = &slip.sighting else {
            return Ok(finding);
        };
        if let Some(broken) = self.broken_at.filter(|broken| broken <= line) {
            return Err(unclear("board", broken, "breaks off", "print nothing between its rows"));
        }
        let start = run.start_cells();
        let new_walls = start.iter().zip(&**got).filter(|&(&was, &is)| was != WALL && is == WALL);
        let is_foreign = start.contains(&RIGHT_HALF) && got.contains(&BOX) && !start.contains(&BOX)
            || got.contains(&LEFT_HALF) && !got.contains(&RIGHT_HALF);
        if new_walls.count() > 2 || is_foreign && slip.last_agreed == 0 {
            let hint = "check that the program ran on this input, and draws containers as `[]`";
            return Err(unclear("board", *line, "is not this input's map", hint));
        }
        Ok(finding)
    }
}

fn leading_walls(cells: &[u8]) -> usize {
    cells.iter().position(|&cell| cell != WALL).unwrap_or(cells.len())
}

/// A line of moves would be a row of robots.
fn is_plausible(row: &[u8]) -> bool {
    2 * count(row, ROBOT) <= row.len() + 1
}

pub(super) fn tile(sign: u8) -> Option<u8> {
    match sign {
        WALL | FLOOR | BOX | LEFT_HALF | RIGHT_HALF | ROBOT => Some(sign),
        b' ' => Some(FLOOR),
        b'o' => Some(BOX),
        b'<' | b'>' | b'^' | b'v' => Some(ROBOT),
        _ => None,
    }
}
