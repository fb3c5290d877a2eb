//! The step and query handle: a timeline of whichever puzzle the text turned out to be.

mod playable;
mod records;

pub use playable::Playable;
pub use records::{Capabilities, Frame, Info, Plan, Rescue};

use crate::document::Document;
use crate::input::Input;
use crate::registry::{Kind, Registered, for_kind};
use gridyard_core::about::AnswerKind;
use gridyard_core::answer::{Status, check_part};
use gridyard_core::error::Error;
use gridyard_core::input::Reader;
use gridyard_core::puzzle::{Puzzle, State};
use gridyard_core::search::Effort;
use gridyard_core::timeline::{Branch, Timeline};
use gridyard_debug::Debuggable;
use playable::{Played, plan};
use std::ops::Deref;

/// One part of one input, at one step of its timeline.
pub struct Simulation {
    info: Info,
    timeline: Box<dyn Playable>,
}

impl Deref for Simulation {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        &*self.timeline
    }
}

impl Simulation {
    /// Opens a text at step 0. If its answer is that of an optimal plan, it gets one, which
    /// takes a search.
    pub fn new<'a>(input: impl Into<Input<'a>>, part: u8) -> Result<Self, Error> {
        let mut simulation = Self::open_fresh(input.into(), part)?;
        if simulation.info.answer.is_of_plan() {
            let plan = simulation.plan(&mut Effort::default());
            simulation.queue(&plan.actions.concat())?;
        }
        Ok(simulation)
    }

    /// Opens a document at its position. This never searches.
    pub fn open(document: &Document) -> Result<Self, Error> {
        let input = Input { text: &document.text, puzzle: document.puzzle };
        let mut simulation = Self::read_with(input.reader(), input, document.part)?;
        if let Some(Branch { from, actions }) = &document.branch {
            simulation.seek(*from);
            simulation.queue(actions)?;
        }
        simulation.seek(document.position);
        Ok(simulation)
    }

    /// Opens a text that has just arrived, which must pass [`Input::accept`], in one parse.
    pub fn open_fresh(input: Input, part: u8) -> Result<Self, Error> {
        Self::read_with(input.reader().for_fresh_text(), input, part)
    }

    fn read_with(reader: Reader, input: Input, part: u8) -> Result<Self, Error> {
        check_part(part)?;
        let (mut simulation, notes) = input.read_with(reader, |puzzle, data, notes| {
            for_kind!(puzzle, P => Ok(Self::start(puzzle, P::parse(data, notes)?, part)))
        })?;
        simulation.info.notes = notes;
        Ok(simulation)
    }

    fn start<P: Debuggable + Registered>(puzzle: Kind, input: P, asked: u8) -> Self {
        let lacking = (1..=2).find(|&part| input.lacks(part).is_some());
        let part = lacking.map_or(asked, |lacking| 3 - lacking);
        let timeline = Timeline::new(input.start(part));
        let (first, about) = (timeline.first(), puzzle.about());
        let capabilities = Capabilities {
            play: first.has_choices(),
            edit: const { P::EDITOR.is_some() },
            search: first.won().is_some(),
            write_steps: const { P::State::WRITE_INPUT.is_some() },
            compare: true,
            explain: const { !P::MISTAKES.is_empty() },
            check: const { P::CASES.is_some() },
        };
        let info = Info {
            puzzle,
            part,
            has_both_parts: lacking.is_none(),
            bounds: first.bounds(),
            has_goal: capabilities.search,
            capabilities,
            answer: about.answer,
            parts_share_steps: about.parts_share_steps,
            opens_with_plan: about.answer.is_of_plan(),
            script_length: timeline.script_length(),
            notes: Vec::new(),
        };
        Self { info, timeline: Box::new(Played { timeline, scene: P::SCENE }) }
    }

    pub fn info(&self) -> &Info {
        &self.info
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

    /// A new timeline that starts from the present step, to try an action on.
    pub fn fork(&self) -> Self {
        Self {
            info: Info { script_length: 0, ..self.info.clone() },
            timeline: self.timeline.fork(),
        }
    }

    /// Searches for the fewest actions that reach the goal from the present step.
    pub fn plan(&self, effort: &mut Effort) -> Plan {
        let has_costs = self.info.answer == AnswerKind::LeastScore;
        for_kind!(self.info.puzzle, P => plan::<<P as Puzzle>::State>(&*self.timeline, has_costs, effort))
    }

    /// The step since which the goal is plainly out of reach, as with a box in a corner. It takes
    /// no search, so it is quick on any level, and `None` proves nothing.
    pub fn lost_since(&mut self) -> Option<usize> {
        let present = self.position();
        let mut is_lost_at = |step: usize| {
            self.seek(step);
            self.plan(&mut Effort::new(0, &mut |_| {})).status == Status::Impossible
        };
        if !is_lost_at(present) {
            return None;
        }
        // The loss is most often the last step, so the strides back start short.
        let (mut earliest, mut lost, mut stride) = (0, present, 1);
        while earliest < lost {
            let step = lost.saturating_sub(stride).max((earliest + lost) / 2);
            match is_lost_at(step) {
                true => (lost, stride) = (step, stride.saturating_mul(2)),
                false => earliest = step + 1,
            }
        }
        self.seek(present);
        Some(lost)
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
            let plan = self.plan(effort);
            status = if plan.unproved.is_some() { Status::Solved } else { plan.status };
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
