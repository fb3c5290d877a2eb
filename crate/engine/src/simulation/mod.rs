//! The step and query handle: a timeline of whichever puzzle the text turned out to be.

mod playable;

use crate::answer::Status;
use crate::document::{Branch, Document};
use crate::error::Error;
use crate::geometry::{Point, Rect, Window};
use crate::input;
use crate::puzzle::Input;
use crate::registry::{Kind, Scene, for_kind};
use crate::search::{Effort, Plan, Rescue};
use crate::timeline::Timeline;
use playable::Playable;
use serde::Serialize;

/// What stays the same throughout play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Info {
    pub puzzle: Kind,
    /// The part on the board: the one asked for, or else the only one that the input has.
    pub part: u8,
    pub has_both_parts: bool,
    /// The area to fit on screen.
    pub bounds: Rect,
    pub has_goal: bool,
    /// Whether an optimal plan belongs on the timeline when nothing else is there.
    pub opens_with_plan: bool,
    /// How many steps the input itself holds.
    pub script_length: usize,
    /// What was ignored or reinterpreted in the text.
    pub notes: Vec<String>,
}

/// One moment, apart from its cells.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Frame {
    pub scene: Scene,
    /// One sentence on what the last step did.
    pub caption: String,
    pub won: bool,
}

/// One part of one input, at one step of its timeline.
pub struct Simulation {
    info: Info,
    timeline: Box<dyn Playable>,
}

impl Simulation {
    /// Opens `text` at step 0. A building gets an optimal plan, which takes a search.
    pub fn new(text: &str, part: u8) -> Result<Self, Error> {
        let mut simulation = Self::read(text, part)?;
        if simulation.info.opens_with_plan {
            let plan = simulation.plan(&mut Effort::default());
            simulation.queue(&plan.actions.concat())?;
        }
        Ok(simulation)
    }

    /// Opens a document at its position. This never searches.
    pub fn open(document: &Document) -> Result<Self, Error> {
        let mut simulation = Self::read(&document.text, document.part)?;
        if let Some(Branch { from, actions }) = &document.branch {
            simulation.seek(*from);
            simulation.queue(actions)?;
        }
        simulation.seek(document.position);
        Ok(simulation)
    }

    fn read(text: &str, asked: u8) -> Result<Self, Error> {
        if !matches!(asked, 1 | 2) {
            return Err(Error::new(format!("there is no part {asked}")).with_hint("choose 1 or 2"));
        }
        let (mut simulation, notes) = input::read(text, |puzzle, data, notes| {
            for_kind!(puzzle, Puzzle => {
                let input = Puzzle::parse(data, notes)?;
                let lacking = (1..=2).find(|&part| input.lacks(part).is_some());
                let part = lacking.map_or(asked, |lacking| 3 - lacking);
                let timeline = Box::new(Timeline::new(input.start(part)));
                Ok(Self { info: timeline.info(puzzle, part, lacking.is_none()), timeline })
            })
        })?;
        simulation.info.notes = notes;
        Ok(simulation)
    }

    pub fn info(&self) -> &Info {
        &self.info
    }

    pub fn position(&self) -> usize {
        self.timeline.position()
    }

    pub fn length(&self) -> usize {
        self.timeline.length()
    }

    /// Goes to a step, or to the last one if there are fewer.
    pub fn seek(&mut self, step: usize) {
        self.timeline.seek(step, usize::MAX);
    }

    /// Like [`Self::seek`], but stops after replaying `most` steps, so a caller can stay responsive.
    pub fn seek_towards(&mut self, step: usize, most: usize) {
        self.timeline.seek(step, most);
    }

    /// Plays an action, or several, in place of all that followed the present step.
    pub fn step(&mut self, actions: &str) -> Result<(), Error> {
        let count = self.timeline.queue(actions)?;
        self.seek(self.position() + count);
        Ok(())
    }

    /// Puts actions in place of all that followed the present step, without playing them.
    pub fn queue(&mut self, actions: &str) -> Result<(), Error> {
        self.timeline.queue(actions).map(drop)
    }

    /// Where the timeline leaves the input's own steps, if it does.
    pub fn branch(&self) -> Option<Branch> {
        self.timeline.branch()
    }

    /// The sum over boxes, the grains at rest, or the rides used.
    pub fn score(&self) -> u64 {
        self.timeline.score()
    }

    /// The board as the puzzle prints it. A picture too large for that is one line saying so.
    pub fn to_text(&self) -> String {
        self.timeline.to_text()
    }

    /// The map as typed, with the first `steps` of the timeline as its moves.
    /// `None` for a puzzle whose input holds no steps.
    pub fn to_input(&self, steps: usize) -> Option<String> {
        self.timeline.to_input(steps)
    }

    pub fn frame(&self) -> Frame {
        self.timeline.frame()
    }

    /// Row by row. The low byte of a cell is its character; docs/api.md explains the high one.
    pub fn cells(&self, window: Window) -> Vec<u16> {
        self.timeline.cells(window)
    }

    /// A short label for each action from step `start` to step `end`.
    pub fn labels(&self, start: usize, end: usize) -> Vec<String> {
        self.timeline.labels(start, end)
    }

    /// A few words on one cell.
    pub fn inspect(&self, cell: Point) -> Option<String> {
        self.timeline.inspect(cell)
    }

    /// The actions that walk to `cell` without pushing anything.
    pub fn route(&self, cell: Point) -> Option<String> {
        self.timeline.route(cell)
    }

    /// Searches for the fewest actions that reach the goal from the present step.
    pub fn plan(&self, effort: &mut Effort) -> Plan {
        self.timeline.plan(effort)
    }

    /// Finds the last step, up to the present one, from which the goal can be reached.
    pub fn rescue(&mut self, effort: &mut Effort) -> Rescue {
        // A step before a winnable one is winnable too, so a bisection finds the edge.
        let present = self.position();
        let (mut winnable, mut lost) = (0, present + 1);
        let mut status = Status::Impossible;
        while winnable < lost && matches!(status, Status::Solved | Status::Impossible) {
            let middle = (winnable + lost) / 2;
            self.seek(middle);
            status = self.plan(effort).status;
            match status {
                Status::Solved => winnable = middle + 1,
                _ => lost = middle,
            }
        }
        self.seek(present);
        match status {
            Status::GaveUp | Status::NotApplicable => Rescue { status, position: None },
            _ if winnable == 0 => Rescue { status: Status::Impossible, position: None },
            _ => Rescue { status: Status::Solved, position: Some(winnable - 1) },
        }
    }
}
