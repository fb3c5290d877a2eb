//! A timeline with its puzzle's types erased: actions become text.

use super::{Frame, Info};
use crate::answer::Status;
use crate::document::Branch;
use crate::error::Error;
use crate::geometry::{Point, Window};
use crate::puzzle::State;
use crate::registry::Kind;
use crate::search::{Effort, Plan, Search};
use crate::timeline::Timeline;

pub(super) trait Playable {
    fn info(&self, puzzle: Kind, part: u8, has_both_parts: bool) -> Info;
    fn position(&self) -> usize;
    fn length(&self) -> usize;
    fn seek(&mut self, step: usize, most: usize);
    /// Returns how many actions the text held.
    fn queue(&mut self, actions: &str) -> Result<usize, Error>;
    fn branch(&self) -> Option<Branch>;
    fn score(&self) -> u64;
    fn to_text(&self) -> String;
    fn to_input(&self, steps: usize) -> Option<String>;
    fn frame(&self) -> Frame;
    fn cells(&self, window: Window) -> Vec<u16>;
    fn labels(&self, start: usize, end: usize) -> Vec<String>;
    fn inspect(&self, cell: Point) -> Option<String>;
    fn route(&self, cell: Point) -> Option<String>;
    fn plan(&self, effort: &mut Effort) -> Plan;
}

impl<S: State> Playable for Timeline<S> {
    fn info(&self, puzzle: Kind, part: u8, has_both_parts: bool) -> Info {
        Info {
            puzzle,
            part,
            has_both_parts,
            bounds: self.first().bounds(),
            has_goal: self.first().won().is_some(),
            opens_with_plan: S::OPENS_WITH_PLAN,
            script_length: self.script_len(),
            notes: Vec::new(),
        }
    }

    fn position(&self) -> usize {
        self.position()
    }

    fn length(&self) -> usize {
        self.len()
    }

    fn seek(&mut self, step: usize, most: usize) {
        self.seek(step, most);
    }

    fn queue(&mut self, actions: &str) -> Result<usize, Error> {
        let actions = self.state().read_actions(actions)?;
        self.queue(&actions).map(|()| actions.len())
    }

    fn branch(&self) -> Option<Branch> {
        let (from, actions) = self.branch()?;
        Some(Branch { from, actions: self.first().write_actions(actions) })
    }

    fn score(&self) -> u64 {
        self.state().score()
    }

    fn to_text(&self) -> String {
        self.state().to_text()
    }

    fn to_input(&self, steps: usize) -> Option<String> {
        self.first().to_input(&self.actions(0, steps).concat())
    }

    fn frame(&self) -> Frame {
        let state = self.state();
        Frame { scene: state.scene(), caption: state.caption(), won: state.won() == Some(true) }
    }

    fn cells(&self, window: Window) -> Vec<u16> {
        self.state().cells(window)
    }

    fn labels(&self, start: usize, end: usize) -> Vec<String> {
        let actions = self.actions(start, end).into_iter().flatten();
        actions.map(|&action| self.first().label(action)).collect()
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        self.state().inspect(cell)
    }

    fn route(&self, cell: Point) -> Option<String> {
        self.state().route(cell).map(|actions| self.state().write_actions(&actions))
    }

    fn plan(&self, effort: &mut Effort) -> Plan {
        let search = self.state().search(effort);
        let (status, reason) = search.answer().err().unzip();
        let actions = if let Search::Solved(actions) = search { actions } else { Vec::new() };
        let actions = actions.iter().map(|&action| self.state().write_actions(&[action])).collect();
        Plan { status: status.unwrap_or(Status::Solved), actions, reason }
    }
}
