//! The right run of one part, with its puzzle's types hidden, so that its users are compiled once.

use gridyard_core::about::Nouns;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::items::{Costs, Items};
use gridyard_core::puzzle::{Puzzle, State};
use gridyard_core::tiles::{Look, Role, Tile};
use gridyard_core::timeline::Timeline;
use std::cell::{Ref, RefCell};

/// Step 0 is the start. Any step may be asked for, but the next one is the cheapest.
pub struct RightRun {
    pub part: u8,
    pub nouns: Nouns,
    pub tiles: &'static [Tile],
    pub items: Option<Items>,
    pub costs: Option<Costs>,
    pub bounds: Rect,
    /// The number of the last step.
    pub length: usize,
    /// Whether the input spells out each step, so that every program takes the same ones.
    pub lists_steps: bool,
    /// If not, the order of the steps is only ours.
    pub prescribes_steps: bool,
    /// What a round is called, if the steps come in rounds.
    pub round: Option<&'static str>,
    /// If each step here is a round: the step of the timeline at which it ends.
    round_ends: Option<Vec<usize>>,
    replay: RefCell<Box<dyn Replay>>,
}

impl RightRun {
    /// The input must have this part.
    pub fn new<P: Puzzle>(input: P, part: u8) -> Self {
        let (items, costs) = (input.items(part), input.costs(part));
        let timeline = Timeline::new(input.start(part));
        Self {
            part,
            nouns: P::ABOUT.nouns,
            tiles: P::TILES,
            items,
            costs,
            prescribes_steps: P::PRESCRIBES_STEPS,
            round: P::ROUND,
            round_ends: None,
            bounds: timeline.first().bounds(),
            length: timeline.length(),
            lists_steps: P::State::WRITE_INPUT.is_some(),
            replay: RefCell::new(Box::new(timeline)),
        }
    }

    /// The same run with a step for each round, if it has rounds.
    pub fn by_rounds(self) -> Option<Self> {
        let nouns = Nouns { step: self.round?, ..self.nouns };
        let mut ends: Vec<usize> =
            (0..self.length).filter(|&it| it == 0 || self.at(it).ends_round()).collect();
        // The last round may be unfinished.
        let board = |step| self.picture(step, self.bounds);
        if self.at(self.length).ends_round()
            || ends.last().is_none_or(|&it| board(it) != board(self.length))
        {
            ends.push(self.length);
        }
        Some(Self { nouns, length: ends.len() - 1, round_ends: Some(ends), ..self })
    }

    /// The step at which each round ends, in order.
    pub fn ends_of_rounds(&self) -> impl Iterator<Item = usize> {
        (1..=self.length).filter(|&it| self.at(it).ends_round())
    }

    pub fn is_by_rounds(&self) -> bool {
        self.round_ends.is_some()
    }

    /// Where a step of this run is on the timeline that a person sees.
    pub fn position_of(&self, step: usize) -> usize {
        self.round_ends.as_ref().map_or(step, |ends| ends[step.min(self.length)])
    }

    /// The signs in `area`, row by row, without the mover. One that is off the map is 0.
    pub fn signs(&self, step: usize, area: Rect) -> Vec<u8> {
        self.at(step).cells(Window::whole(area)).into_iter().map(|cell| cell as u8).collect()
    }

    /// The same with the mover drawn in.
    pub fn picture(&self, step: usize, area: Rect) -> Vec<u8> {
        let mut signs = self.signs(step, area);
        if let Some((cell, sign)) = self.mover(step) {
            Window::whole(area).paint(&mut signs, cell.into(), |it| *it = sign);
        }
        signs
    }

    /// Its cell and its sign, while it is within the bounds.
    pub fn mover(&self, step: usize) -> Option<(Point, u8)> {
        self.at(step).mover().filter(|&(cell, _)| self.bounds.contains(cell))
    }

    pub fn passed(&self, step: usize) -> Vec<Point> {
        self.at(step).passed()
    }

    pub fn blocked_by(&self, step: usize) -> Option<Point> {
        self.at(step).blocked_by()
    }

    /// This text as the puzzle writes it, if a player may start with it.
    pub fn as_action(&self, text: &str) -> Option<String> {
        self.replay.borrow().as_action(text)
    }

    pub fn figures(&self, step: usize) -> Vec<(Point, u8)> {
        self.at(step).figures().to_vec()
    }

    pub fn score(&self, step: usize) -> u64 {
        self.at(step).score()
    }

    pub fn caption(&self, step: usize) -> String {
        self.at(step).caption()
    }

    /// A few characters for the action that leads to this step, which is from 1.
    pub fn label(&self, step: usize) -> String {
        if self.is_by_rounds() { String::new() } else { self.replay.borrow().label(step) }
    }

    /// An area that holds every cell which this step changed.
    pub fn touched(&self, step: usize) -> Option<Rect> {
        if self.is_by_rounds() {
            Some(self.bounds)
        } else {
            self.at(step).touched().overlap(self.bounds)
        }
    }

    pub fn tile(&self, sign: u8) -> Option<&'static Tile> {
        self.tiles.iter().find(|tile| tile.has(sign))
    }

    /// Whether its pieces stand on scenery, and so hide it.
    pub fn has_tracks(&self) -> bool {
        self.tiles.iter().any(|tile| matches!(tile.look, Look::Track(_)))
    }

    pub fn role(&self, sign: u8) -> Option<Role> {
        self.tile(sign).map(|tile| tile.role)
    }

    fn at(&self, step: usize) -> Ref<'_, Box<dyn Replay>> {
        self.replay.borrow_mut().seek(self.position_of(step));
        self.replay.borrow()
    }
}

/// A timeline, and the [`State`] that it is at.
trait Replay {
    fn seek(&mut self, step: usize);
    fn label(&self, step: usize) -> String;
    fn cells(&self, window: Window) -> Vec<u16>;
    fn touched(&self) -> Rect;
    fn mover(&self) -> Option<(Point, u8)>;
    fn passed(&self) -> Vec<Point>;
    fn blocked_by(&self) -> Option<Point>;
    fn as_action(&self, text: &str) -> Option<String>;
    fn figures(&self) -> &[(Point, u8)];
    fn ends_round(&self) -> bool;
    fn score(&self) -> u64;
    fn caption(&self) -> String;
}

impl<S: State> Replay for Timeline<S> {
    fn seek(&mut self, step: usize) {
        Timeline::seek(self, step, usize::MAX);
    }

    fn label(&self, step: usize) -> String {
        let action = self.actions(step.saturating_sub(1), step).into_iter().flatten().next();
        action.map(|&action| self.first().label(action)).unwrap_or_default()
    }

    fn cells(&self, window: Window) -> Vec<u16> {
        self.state().cells(window)
    }

    fn touched(&self) -> Rect {
        self.state().touched()
    }

    fn mover(&self) -> Option<(Point, u8)> {
        self.state().mover()
    }

    fn passed(&self) -> Vec<Point> {
        self.state().passed()
    }

    fn blocked_by(&self) -> Option<Point> {
        self.state().blocked_by()
    }

    fn as_action(&self, text: &str) -> Option<String> {
        let first = Some(self.first()).filter(|first| first.has_choices())?;
        Some(first.write_actions(&first.read_actions(text).ok()?))
    }

    fn figures(&self) -> &[(Point, u8)] {
        self.state().figures()
    }

    fn ends_round(&self) -> bool {
        self.state().ends_round()
    }

    fn score(&self) -> u64 {
        self.state().score()
    }

    fn caption(&self) -> String {
        self.state().caption()
    }
}
