//! Why the rules forbid a move.

use crate::position::{EMPTY, HALL, KINDS, Position, door_of, is_door};
use gridyard_kit::{Move, Point, Refusal};

pub(crate) fn refusal(position: &Position, Move { from, to }: Move) -> Option<Refusal> {
    let (sign, is_homeward) = (position.at(from), to.y > HALL);
    let refused = |rule, words| Some(Refusal { rule, words });
    if !KINDS.contains(&sign) {
        return refused("no amphipod", format!("there is no amphipod at {},{}", from.x, from.y));
    } else if position.at(to) == b'#' {
        return refused("no place", format!("{},{} is no place in the burrow", to.x, to.y));
    }
    let has_stranger = || {
        position.room_from(Point { y: 2, ..to }).any(|it| ![EMPTY, sign].contains(&position.at(it)))
    };
    let own = char::from(sign);
    let rule = match () {
        _ if is_homeward && to.x == from.x => "is in that room already",
        _ if is_homeward && to.x != door_of(sign) => "may enter only its own room",
        _ if is_homeward && has_stranger() => "may not enter its room while another kind is in it",
        _ if is_homeward && Some(to) != position.bed_of(sign) => {
            "must go to the deepest free place in its room"
        }
        _ if !is_homeward && from.y == HALL => "is in the hall, and may move only into its room",
        _ if !is_homeward && is_door(to.x) => "may not stop in front of a room",
        _ => {
            let hall = (from.x.min(to.x)..=from.x.max(to.x)).map(|x| Point { x, y: HALL });
            let mut way = (2..from.y).map(|y| Point { y, ..from }).chain(hall);
            let other @ Point { x, y } = way.find(|&it| it != from && position.at(it) != EMPTY)?;
            let rule = if y == HALL { "a blocked hall" } else { "a blocked room" };
            let (verb, other) =
                (if other == to { "stop on" } else { "pass" }, char::from(position.at(other)));
            return refused(rule, format!("the {own} cannot {verb} the {other} at {x},{y}"));
        }
    };
    refused(rule, format!("the {own} {rule}"))
}
