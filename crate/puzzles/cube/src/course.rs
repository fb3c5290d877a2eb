//! The net and the path, as they are read once for the checks and the fast path.

use crate::net::Net;
use gridyard_kit::{Map, SignSet, Survey, Tape};

const TURNS: SignSet = SignSet::of(b"LR");

#[derive(Clone)]
pub struct Course {
    pub(crate) net: Option<Net>,
    /// Each count, perhaps 0, with the quarter turns clockwise that follow it.
    pub(crate) legs: Vec<(u32, u8)>,
}

impl Survey for Course {
    fn of(map: &Map, Tape(path): &Tape) -> Self {
        Self { net: Net::of(map), legs: legs(path) }
    }
}

fn legs(path: &[u8]) -> Vec<(u32, u8)> {
    let count = |digits: &[u8]| match digits {
        // The only digit of a count is both its first and its last, so this needs no branch.
        [first, ..] if digits.len() <= 2 => {
            let tens = (digits.len() - 1) as u32 * u32::from(first - b'0');
            10 * tens + u32::from(digits[digits.len() - 1] - b'0')
        }
        _ => digits
            .iter()
            .fold(0u32, |sum, it| sum.saturating_mul(10).saturating_add((it - b'0').into())),
    };
    let (mut legs, mut start) = (Vec::with_capacity(path.len() / 2 + 1), 0);
    for turn in TURNS.places_in(path) {
        legs.push((count(&path[start..turn]), 1 + 2 * u8::from(path[turn] == b'L')));
        start = turn + 1;
    }
    legs.push((count(&path[start..]), 0));
    legs
}
