//! A short depth-first hunt for a plan that wastes no ride.
//!
//! No plan is shorter than the bound in `search`, so one that lowers the bound with every ride is a
//! shortest one. Such a ride takes two items up, or the last one, or takes one down to where others
//! still wait. Most buildings have such a plan. Trying first the loads that bring partners together,
//! and generators before chips, finds it with few wrong turns, and needs no queue and no table.
//! If the hunt fails, nothing is known, and the full search must run.

use crate::census::{Census, Pick};
use gridyard_core::search::Effort;

/// A plan has under two rides for each item and floor. The hunt may try four times as many states.
const STATES_PER_ITEM_AND_FLOOR: usize = 8;

/// The fewest rides from `start`, if it is safe and a plan with none wasted turns up.
pub(crate) fn fewest_rides(start: Census, floors: u8, effort: &Effort) -> Option<u64> {
    if start.frying().is_some() {
        return None;
    }
    let beneath = start.items_beneath();
    let most_states = STATES_PER_ITEM_AND_FLOOR * usize::from(beneath[7]) * usize::from(floors);
    let states_left = most_states.min(effort.budget());
    Dive { census: start, beneath, top: floors - 1, states_left, untried: Vec::with_capacity(512) }
        .rides_left()
}

#[derive(Clone, Copy)]
struct Choice {
    /// The least is tried first.
    rank: u8,
    to: u8,
    first: Pick,
    second: Option<Pick>,
}

struct Dive {
    census: Census,
    /// As in [`Census::items_beneath`].
    beneath: [u8; 8],
    top: u8,
    states_left: usize,
    /// The choices of every state on the way here, the latest state's last.
    untried: Vec<Choice>,
}

impl Dive {
    /// If this fails, the building is left as it was.
    fn rides_left(&mut self) -> Option<u64> {
        let from = self.census.car;
        if self.beneath[usize::from(self.top - 1)] == 0 {
            return Some(0);
        }
        self.states_left = self.states_left.checked_sub(1)?;
        let older = self.untried.len();
        self.list_choices();
        while let Some(best) = (older..self.untried.len()).min_by_key(|&it| self.untried[it].rank) {
            let Choice { to, first, second, .. } = self.untried.swap_remove(best);
            [Some(first), second].into_iter().flatten().for_each(|pick| self.carry(pick, from, to));
            if self.census.frying().is_none()
                && let Some(rides) = self.rides_left()
            {
                return Some(rides + 1);
            }
            [second, Some(first)].into_iter().flatten().for_each(|pick| self.carry(pick, to, from));
        }
        None
    }

    /// Adds the rides that lower the bound, safe or not.
    fn list_choices(&mut self) {
        let from = self.census.car;
        let rank = |pick: Pick, to: u8| {
            let parts_partners =
                pick.partner_floor().abs_diff(to) > pick.partner_floor().abs_diff(from);
            u8::from(parts_partners) + u8::from(pick.is_chip())
        };
        let goes_down = from > 0 && self.beneath[usize::from(from - 1)] > 0;
        let is_last_item = self.beneath[usize::from(from)] == 1;
        for first in self.census.picks(Pick(0)) {
            let alone = |to: u8| Choice { rank: 2 * rank(first, to) + 1, to, first, second: None };
            if goes_down {
                self.untried.push(alone(from - 1));
            }
            if from == self.top {
                continue;
            }
            let to = from + 1;
            if is_last_item {
                self.untried.push(alone(to));
            }
            self.census.carry(first, from, to);
            for second in self.census.picks(first) {
                let rank = 2 * (rank(first, to) + rank(second, to));
                self.untried.push(Choice { rank, to, first, second: Some(second) });
            }
            self.census.carry(first, to, from);
        }
    }

    #[inline(always)]
    fn carry(&mut self, pick: Pick, from: u8, to: u8) {
        self.census.carry(pick, from, to);
        self.census.car = to;
        let beneath = &mut self.beneath[usize::from(from.min(to))];
        *beneath = if to > from { *beneath - 1 } else { *beneath + 1 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::building::Building;

    fn dive(pairs: &[[u8; 2]]) -> Option<u64> {
        let building = Building { items: pairs.as_flattened().into(), ..Building::empty(4) };
        fewest_rides(building.census(), 4, &Effort::default())
    }

    // The engine's tests hold every small start to an unpruned search. These show which way it went.
    #[test]
    fn it_settles_usual_buildings_and_leaves_the_rest() {
        assert_eq!(dive(&[[0, 0], [0, 1], [0, 1], [0, 0], [0, 0]]), Some(13 + 17 + 17));
        assert_eq!(dive(&[[0, 0], [0, 1], [0, 1], [2, 2], [2, 2]]), Some(5 + 9 + 17));
        assert_eq!(dive(&[[1, 0], [2, 0]]), None, "the first ride can take only one chip");
        assert_eq!(dive(&[[0, 0], [1, 0]]), None, "a chip fries at the start");
    }
}
