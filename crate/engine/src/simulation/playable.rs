//! A timeline with its puzzle's types erased: actions become text.

use super::records::{Frame, Plan};
use crate::registry::Scene;
use gridyard_core::answer::Status;
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Window};
use gridyard_core::puzzle::State;
use gridyard_core::search::{Effort, Search};
use gridyard_core::timeline::{Branch, Timeline};
use std::any::Any;

/// What a [`Simulation`](super::Simulation) can be asked about its present step.
pub trait Playable: Any {
    fn position(&self) -> usize;
    fn length(&self) -> usize;
    fn seek(&mut self, step: usize, most: usize);
    /// Returns how many actions the text held.
    fn queue(&mut self, actions: &str) -> Result<usize, Error>;
    /// Where the timeline leaves the input's own steps, if it does.
    fn branch(&self) -> Option<Branch>;
    /// What the puzzle counts; docs/api.md says what that is for each.
    fn score(&self) -> u64;
    /// The board as the puzzle prints it. A picture too large for that is one line saying so.
    fn to_text(&self) -> String;
    /// The map as typed, with the first `steps` of the timeline as its moves.
    /// `None` without [`write_steps`](super::Capabilities::write_steps).
    fn to_input(&self, steps: usize) -> Option<String>;
    fn frame(&self) -> Frame;
    /// What would have come of an action that the rules refuse, where that shows why.
    fn refused_scene(&self, action: &str) -> Option<Scene>;
    /// Row by row. The low byte of a cell is its character; docs/api.md explains the high one.
    fn cells(&self, window: Window) -> Vec<u16>;
    /// A short label for each action from step `start` to step `end`.
    fn labels(&self, start: usize, end: usize) -> Vec<String>;
    /// A few words on one cell.
    fn inspect(&self, cell: Point) -> Option<String>;
    /// The actions that walk to `cell` without pushing anything.
    fn route(&self, cell: Point) -> Option<String>;
    /// The actions that push the load at `from` to `to`, or as far as a win.
    fn delivery(&self, from: Point, to: Point) -> Option<String>;
    fn fork(&self) -> Box<dyn Playable>;
}

/// Several puzzles can share one kind of state, so the way to name its scene comes with it.
pub(super) struct Played<S: State> {
    pub(super) timeline: Timeline<S>,
    pub(super) scene: fn(S::Scene) -> Scene,
}

impl<S: State> Playable for Played<S> {
    fn position(&self) -> usize {
        self.timeline.position()
    }

    fn length(&self) -> usize {
        self.timeline.length()
    }

    fn seek(&mut self, step: usize, most: usize) {
        self.timeline.seek(step, most);
    }

    fn queue(&mut self, actions: &str) -> Result<usize, Error> {
        let actions = self.timeline.state().read_actions(actions)?;
        self.timeline.queue(&actions).map(|()| actions.len())
    }

    fn branch(&self) -> Option<Branch> {
        self.timeline.branch()
    }

    fn score(&self) -> u64 {
        self.timeline.state().score()
    }

    fn to_text(&self) -> String {
        self.timeline.state().to_text()
    }

    fn to_input(&self, steps: usize) -> Option<String> {
        S::WRITE_INPUT
            .map(|write| write(self.timeline.first(), &self.timeline.actions(0, steps).concat()))
    }

    fn frame(&self) -> Frame {
        let state = self.timeline.state();
        Frame {
            scene: (self.scene)(state.scene()),
            caption: state.caption(),
            won: state.won() == Some(true),
        }
    }

    fn refused_scene(&self, action: &str) -> Option<Scene> {
        let action = *self.timeline.state().read_actions(action).ok()?.first()?;
        self.timeline.state().refused_scene(action).map(self.scene)
    }

    fn cells(&self, window: Window) -> Vec<u16> {
        self.timeline.state().cells(window)
    }

    fn labels(&self, start: usize, end: usize) -> Vec<String> {
        let actions = self.timeline.actions(start, end).into_iter().flatten();
        actions.map(|&action| self.timeline.first().label(action)).collect()
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        self.timeline.state().inspect(cell)
    }

    fn route(&self, cell: Point) -> Option<String> {
        Some(self.timeline.first().write_actions(&self.timeline.state().route(cell)?))
    }

    fn delivery(&self, from: Point, to: Point) -> Option<String> {
        Some(self.timeline.first().write_actions(&self.timeline.state().delivery(from, to)?))
    }

    fn fork(&self) -> Box<dyn Playable> {
        let timeline = Timeline::new((self.timeline.state().clone(), Vec::new()));
        Box::new(Self { timeline, scene: self.scene })
    }
}

/// This is no method of [`Playable`], since a vtable would bring the searches into every program.
pub(super) fn plan<S: State>(
    timeline: &dyn Playable,
    has_costs: bool,
    effort: &mut Effort,
) -> Plan {
    let timeline = (timeline as &dyn Any).downcast_ref::<Played<S>>();
    let state = timeline.expect("the timeline is of the simulation's puzzle").timeline.state();
    let search = state.search(effort);
    let (status, reason) = search.answer().err().unzip();
    let write = |actions: Vec<S::Action>| -> Vec<String> {
        actions.iter().map(|&action| state.write_actions(&[action])).collect()
    };
    let cost = |state: &mut S, action: &S::Action| {
        let before = state.score();
        state.apply(&[*action]);
        Some(state.score() - before)
    };
    let costs = match &search {
        Search::Solved(all) if has_costs => Some(all.iter().scan(state.clone(), cost).collect()),
        _ => None,
    };
    let (actions, unproved) = match search {
        Search::Solved(actions) => (write(actions), None),
        Search::Unproved(actions) => (Vec::new(), Some(write(actions))),
        _ => (Vec::new(), None),
    };
    Plan { status: status.unwrap_or(Status::Solved), actions, reason, unproved, costs }
}
