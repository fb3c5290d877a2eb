//! The guard on the timeline. Both parts show a route. Part 1 walks it step by step. Part 2 shows
//! it whole, with one more obstacle, and its own steps are the obstacles that make a loop.

mod picture;
mod words;

use crate::loops::looping_obstacles;
use crate::route::{OBSTACLE, Route};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::puzzle::State;
use gridyard_kit::{Day, Facing, Map, StateOf, grouped};
use picture::FOUND;
use serde::Serialize;
use std::cell::OnceCell;
use std::rc::Rc;
use words::Action;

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
    /// With [`FOUND`] wherever an obstacle has been tried, and made a loop.
    map: Rc<Map>,
    obstacle: Option<Point>,
    /// With that obstacle. It is walked when it is first shown.
    route: OnceCell<Rc<Route>>,
    part: Part,
}

#[derive(Clone)]
enum Part {
    /// The steps that reach a new cell, in order, and how many steps have been taken.
    Walk(Rc<[u32]>, usize),
    /// The cells where an obstacle makes a loop, sorted, and how many of them have been tried.
    Trials(Rc<[Point]>, usize),
}

impl<D: Day<Input = Map>> StateOf<D> for GuardState {
    fn start(map: Map, part: u8) -> (Self, Vec<Action>) {
        let route = Rc::new(Route::walk(&map, None));
        let (part, script) = if part == 1 {
            let discoveries = route.first_visits(&map).iter().map(|visit| visit.step).collect();
            (Part::Walk(discoveries, 0), words::actions_of(&route))
        } else {
            let mut looping = looping_obstacles(&map, &route);
            let script = looping.iter().map(|it| Action::Try(it.x as u16, it.y as u16)).collect();
            looping.sort_unstable();
            (Part::Trials(looping.into(), 0), script)
        };
        (Self { map: Rc::new(map), obstacle: None, route: route.into(), part }, script)
    }
}

impl GuardState {
    fn route(&self) -> &Route {
        self.route.get_or_init(|| Rc::new(Route::walk(&self.map, self.obstacle)))
    }

    fn guard(&self) -> (Point, Facing) {
        match self.part {
            Part::Walk(_, step) => self.route().guard_after(step),
            Part::Trials(..) => self.map.start(),
        }
    }
}

impl State for GuardState {
    type Action = Action;
    type Scene = GuardScene;

    fn has_choices(&self) -> bool {
        matches!(self.part, Part::Trials(..))
    }

    fn read_actions(&self, text: &str) -> Result<Vec<Action>, Error> {
        match self.has_choices() {
            true => text.split_whitespace().map(|it| words::read_obstacle(&self.map, it)).collect(),
            false => text.chars().map(words::read_step).collect(),
        }
    }

    fn write_actions(&self, actions: &[Action]) -> String {
        let gap = if self.has_choices() { " " } else { "" };
        actions.iter().map(|action| action.label() + gap).collect()
    }

    fn label(&self, action: Action) -> String {
        action.label()
    }

    fn apply(&mut self, actions: &[Action]) {
        match &mut self.part {
            Part::Walk(_, step) => *step += actions.len(),
            Part::Trials(looping, found) => {
                for cell in actions.iter().filter_map(|action| action.obstacle()) {
                    if self.map.at(cell) != FOUND && looping.binary_search(&cell).is_ok() {
                        Rc::make_mut(&mut self.map).set(cell, FOUND);
                        *found += 1;
                    }
                    (self.obstacle, self.route) = (Some(cell), OnceCell::new());
                }
            }
        }
    }

    fn score(&self) -> u64 {
        match self.part {
            Part::Walk(ref all, step) => all.partition_point(|&it| it as usize <= step) as u64,
            Part::Trials(_, found) => found as u64,
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + if self.has_choices() { self.map.tiles.len() } else { 0 }
    }

    fn to_text(&self) -> String {
        picture::to_text(&self.map, &self.cells(Window::whole(self.bounds())), self.guard())
    }

    fn bounds(&self) -> Rect {
        self.map.tiles.bounds()
    }

    fn cells(&self, window: Window) -> Vec<u16> {
        let step = if let Part::Walk(_, step) = self.part { step } else { self.route().steps };
        picture::cells(&self.map, self.route(), step, self.obstacle, window)
    }

    fn mover(&self) -> Option<(Point, u8)> {
        let (cell, facing) = self.guard();
        Some((cell, facing.direction().byte()))
    }

    fn scene(&self) -> GuardScene {
        let (start, takes_obstacles) = (self.map.start().0, self.has_choices());
        let ((guard, facing), obstacle) = (self.guard(), self.obstacle);
        let turned = match self.part {
            Part::Walk(_, step @ 1..) => Some(self.route().guard_after(step - 1).0 == guard),
            _ => None,
        };
        let heading = facing.direction().heading();
        GuardScene { start, guard, heading, turned, takes_obstacles, obstacle }
    }

    fn caption(&self) -> String {
        match self.part {
            Part::Walk(ref discoveries, step) => words::of_step(self.route(), step, discoveries),
            Part::Trials(..) => words::of_trial(self.route(), self.obstacle),
        }
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        let visited = match self.part {
            Part::Walk(_, step) => self.route().first_step_in(cell).filter(|&it| it <= step),
            Part::Trials(..) => None,
        };
        let thing = match (self.map.tiles.tile(cell)?, visited) {
            _ if cell == self.map.start().0 => "start",
            _ if Some(cell) == self.obstacle => "the added obstacle",
            (OBSTACLE, _) => "obstacle",
            (FOUND, _) => "an obstacle here makes a loop",
            (_, Some(step)) => &format!("first visited at step {}", grouped(step)),
            (_, None) => "floor",
        };
        Some(format!("{},{} · {thing}", cell.x, cell.y))
    }
}
