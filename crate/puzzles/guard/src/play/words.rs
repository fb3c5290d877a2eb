//! The guard's actions as text, and what is said of each.

use crate::route::{Leg, OBSTACLE, Route};
use gridyard_core::words::quoted;
use gridyard_kit::{Error, Facing, Map, Point, counted};

const TURN: char = 'R';

#[derive(Clone, Copy)]
pub enum Action {
    Forward(Facing),
    Turn,
    /// Puts an obstacle at `x`, `y`, in place of the one before.
    Try(u16, u16),
}

impl Action {
    pub(super) fn label(self) -> String {
        match self {
            Self::Forward(facing) => facing.direction().sign().into(),
            Self::Turn => TURN.into(),
            Self::Try(x, y) => format!("{x},{y}"),
        }
    }

    pub(super) fn obstacle(self) -> Option<Point> {
        if let Self::Try(x, y) = self { Some(Point { x: x.into(), y: y.into() }) } else { None }
    }
}

pub(super) fn actions_of(route: &Route) -> Vec<Action> {
    let of_leg = |leg: &Leg| {
        std::iter::repeat_n(Action::Forward(leg.facing), leg.length as usize).chain([Action::Turn])
    };
    route.legs.iter().flat_map(of_leg).take(route.steps).collect()
}

pub(super) fn read_step(sign: char) -> Result<Action, Error> {
    let facing = u8::try_from(sign).ok().and_then(Facing::of_arrow);
    facing.map(Action::Forward).or((sign == TURN).then_some(Action::Turn)).ok_or_else(|| {
        Error::new(format!("{} is not a step", quoted(&sign.to_string())))
            .with_hint("write `^`, `>`, `v` or `<` for a step ahead, and `R` for a turn")
    })
}

pub(super) fn read_obstacle(map: &Map, word: &str) -> Result<Action, Error> {
    let cell = word.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    let (why, hint) = match cell.map(|(x, y)| Point { x, y }).map(|it| (it, map.tiles.tile(it))) {
        None => ("is not a cell", "write cells as `x,y` from 0, with spaces between"),
        Some((_, None)) => ("is outside the map", "choose a floor cell"),
        Some((_, Some(OBSTACLE))) => ("already has an obstacle", "choose a floor cell"),
        Some((cell, _)) if cell == map.start().0 => {
            ("is where the guard starts", "choose any other floor cell")
        }
        Some((Point { x, y }, _)) => return Ok(Action::Try(x as u16, y as u16)),
    };
    Err(Error::new(format!("{} {why}", quoted(word))).with_hint(hint))
}

/// `discoveries` are the steps that reach a new cell, in order.
pub(super) fn of_step(route: &Route, step: usize, discoveries: &[u32]) -> String {
    let (cell @ Point { x, y }, facing) = route.guard_after(step);
    let (way, before) = (facing.direction().name(), route.guard_after(step.max(1) - 1).0);
    match (before == cell, step == route.steps) {
        _ if step == 0 => format!("The guard starts at {x},{y}, facing {way}."),
        (true, true) => {
            format!("The guard has made this turn at {x},{y} before, and so never leaves.")
        }
        (true, _) => format!("An obstacle is ahead, so the guard turns at {x},{y} to face {way}."),
        (_, true) => format!("The guard leaves the map from {},{}.", before.x, before.y),
        _ if discoveries.binary_search(&(step as u32)).is_ok() => {
            format!("Stepped {way} to {x},{y}.")
        }
        _ => format!("Stepped {way} to {x},{y}, which was visited before."),
    }
}

pub(super) fn of_trial(route: &Route, obstacle: Option<Point>) -> String {
    let Some(obstacle @ Point { x, y }) = obstacle else {
        let fate = if route.loop_start.is_some() { "never leaves" } else { "leaves the map" };
        return format!("With no obstacle added, the guard {fate}.");
    };
    let steps = counted(route.loop_steps().unwrap_or(route.steps), "step");
    if route.legs.iter().all(|leg| leg.obstacle() != obstacle) {
        format!("An obstacle at {x},{y} changes nothing: it is off the route.")
    } else if route.loop_start.is_some() {
        format!("An obstacle at {x},{y} keeps the guard in a loop of {steps}.")
    } else {
        format!("With an obstacle at {x},{y} the guard leaves, after {steps}.")
    }
}
