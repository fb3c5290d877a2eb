//! The guard on the timeline. Part 1 replays the walk, and part 2 tries one obstacle a step.

mod picture;
mod trials;
mod walk;

use crate::route::{FLOOR, Leg, Route};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::puzzle::State;
use gridyard_core::words::quoted;
use gridyard_kit::{Day, Facing, Map, StateOf};
use serde::Serialize;
use std::rc::Rc;
use trials::TriedObstacles;
use walk::Walk;

const TURN: char = 'R';

#[derive(Clone, Copy)]
pub enum Action {
    Forward(Facing),
    Turn,
    /// Puts an obstacle at `x`, `y`, in place of the one before.
    Try(u16, u16),
}

/// What the guard's view needs besides the cells.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct GuardScene {
    start: Point,
    /// One cell outside the map, once the guard has left.
    guard: Point,
    heading: Point,
    /// Whether the last step was a turn; `null` if it was not a step of the walk.
    turned: Option<bool>,
    /// Whether a tap tries an obstacle.
    takes_obstacles: bool,
    /// The obstacle that is being tried.
    obstacle: Option<Point>,
}

#[derive(Clone)]
pub struct GuardState {
    map: Rc<Map>,
    part: Part,
}

#[derive(Clone)]
enum Part {
    Walk(Walk),
    TriedObstacles(TriedObstacles),
}

impl<D: Day<Input = Map>> StateOf<D> for GuardState {
    fn start(map: Map, part: u8) -> (Self, Vec<Action>) {
        let (part, script) = if part == 1 {
            let walk = Walk::new(&map);
            let script = actions_of(walk.route());
            (Part::Walk(walk), script)
        } else {
            let (trials, looping) = TriedObstacles::new(&map);
            let script =
                looping.into_iter().map(|it| Action::Try(it.x as u16, it.y as u16)).collect();
            (Part::TriedObstacles(trials), script)
        };
        (Self { map: Rc::new(map), part }, script)
    }
}

impl GuardState {
    fn guard(&self) -> (Point, Facing) {
        match &self.part {
            Part::Walk(walk) => walk.guard(),
            Part::TriedObstacles(_) => self.map.start(),
        }
    }

    fn read_obstacle(&self, word: &str) -> Result<Action, Error> {
        let refuse =
            |why: &str, hint: &str| Error::new(format!("{} {why}", quoted(word))).with_hint(hint);
        let cell = word
            .split_once(',')
            .and_then(|(x, y)| Some(Point { x: x.parse().ok()?, y: y.parse().ok()? }));
        let cell = cell.ok_or_else(|| {
            refuse("is not a cell", "write cells as `x,y` from 0, with spaces between")
        })?;
        match self.map.tiles.tile(cell) {
            Some(FLOOR) if cell == self.map.start().0 => {
                Err(refuse("is where the guard starts", "choose any other floor cell"))
            }
            Some(FLOOR) => Ok(Action::Try(cell.x as u16, cell.y as u16)),
            Some(_) => Err(refuse("already has an obstacle", "choose a floor cell")),
            None => Err(refuse("is outside the map", "choose a floor cell")),
        }
    }
}

fn actions_of(route: &Route) -> Vec<Action> {
    let of_leg = |leg: &Leg| {
        std::iter::repeat_n(Action::Forward(leg.facing), leg.length as usize).chain([Action::Turn])
    };
    route.legs.iter().flat_map(of_leg).take(route.steps).collect()
}

fn read_step(sign: char) -> Result<Action, Error> {
    let facing = u8::try_from(sign).ok().and_then(Facing::of_arrow);
    facing.map(Action::Forward).or((sign == TURN).then_some(Action::Turn)).ok_or_else(|| {
        Error::new(format!("{} is not a step", quoted(&sign.to_string())))
            .with_hint("write `^`, `>`, `v` or `<` for a step ahead, and `R` for a turn")
    })
}

impl State for GuardState {
    type Action = Action;
    type Scene = GuardScene;

    fn has_choices(&self) -> bool {
        matches!(self.part, Part::TriedObstacles(_))
    }

    fn read_actions(&self, text: &str) -> Result<Vec<Action>, Error> {
        match self.part {
            Part::Walk(_) => text.chars().map(read_step).collect(),
            Part::TriedObstacles(_) => {
                text.split_whitespace().map(|it| self.read_obstacle(it)).collect()
            }
        }
    }

    fn write_actions(&self, actions: &[Action]) -> String {
        let gap = if self.has_choices() { " " } else { "" };
        actions.iter().map(|&action| self.label(action) + gap).collect()
    }

    fn label(&self, action: Action) -> String {
        match action {
            Action::Forward(facing) => facing.direction().sign().into(),
            Action::Turn => TURN.into(),
            Action::Try(x, y) => format!("{x},{y}"),
        }
    }

    fn apply(&mut self, actions: &[Action]) {
        match &mut self.part {
            Part::Walk(walk) => walk.advance(actions.len()),
            Part::TriedObstacles(trials) => {
                for &action in actions {
                    if let Action::Try(x, y) = action {
                        trials.place(&self.map, Point { x: x.into(), y: y.into() });
                    }
                }
            }
        }
    }

    fn score(&self) -> u64 {
        match &self.part {
            Part::Walk(walk) => walk.visited() as u64,
            Part::TriedObstacles(trials) => trials.found() as u64,
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + if self.has_choices() { self.map.tiles.len() / 8 } else { 0 }
    }

    fn to_text(&self) -> String {
        let (guard, facing) = self.guard();
        picture::to_text(&self.map, &self.cells(Window::whole(self.bounds())), guard, facing)
    }

    fn bounds(&self) -> Rect {
        self.map.tiles.bounds()
    }

    fn cells(&self, window: Window) -> Vec<u16> {
        match &self.part {
            Part::Walk(walk) => walk.cells(&self.map, window),
            Part::TriedObstacles(trials) => trials.cells(&self.map, window),
        }
    }

    fn mover(&self) -> Option<(Point, u8)> {
        let (cell, facing) = self.guard();
        Some((cell, facing.direction().byte()))
    }

    fn scene(&self) -> GuardScene {
        let (start, takes_obstacles) = (self.map.start().0, self.has_choices());
        let (guard, facing) = self.guard();
        let (turned, obstacle) = match &self.part {
            Part::Walk(walk) => (walk.has_turned(), None),
            Part::TriedObstacles(trials) => (None, trials.obstacle()),
        };
        let heading = facing.direction().heading();
        GuardScene { start, guard, heading, turned, takes_obstacles, obstacle }
    }

    fn caption(&self) -> String {
        match &self.part {
            Part::Walk(walk) => walk.caption(),
            Part::TriedObstacles(trials) => trials.caption(&self.map),
        }
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        let thing = match (self.map.tiles.tile(cell)?, &self.part) {
            (FLOOR, _) if cell == self.map.start().0 => "start".into(),
            (FLOOR, Part::Walk(walk)) => walk.describe_floor(cell),
            (FLOOR, Part::TriedObstacles(trials)) => trials.describe_floor(&self.map, cell).into(),
            _ => "obstacle".into(),
        };
        Some(format!("{},{} · {thing}", cell.x, cell.y))
    }
}
