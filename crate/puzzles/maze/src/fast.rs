//! A move costs 1 or 1,001, so two plain queues stay in order of cost and no heap is needed.
//!
//! A state is a tile and the axis that it was entered along. That lets the reindeer turn back for
//! nothing, which no best path does, except on the start. So the start is given its moves by hand.

use crate::rule::TURN;
use gridyard_kit::{Map, OUTSIDE};
use std::collections::VecDeque;

const LEVEL: usize = 0;
const UPRIGHT: usize = 1;
const UNSEEN: u32 = u32::MAX;

/// `None` if the end cannot be reached.
pub(crate) fn answers(map: &Map) -> Option<[u64; 2]> {
    let (start, end) = (map.index_of(b'S'), map.index_of(b'E'));
    let costs = costs_from(map, start, end);
    let best = Some(costs[end][LEVEL].min(costs[end][UPRIGHT])).filter(|&it| it != UNSEEN)?;

    let deltas = [1, map.tiles.stride()];
    // A bit for each axis along which a tile is entered on a best path.
    let (mut entered, mut tiles) = (vec![0u8; costs.len()], 0);
    let mut open = vec![(end, LEVEL, best), (end, UPRIGHT, best)];
    while let Some((tile, axis, cost)) = open.pop() {
        let is_new = entered[tile] >> axis & 1 == 0;
        if costs[tile][axis] != cost || !is_new || is_wall(map.tiles[tile]) {
            continue;
        }
        tiles += u64::from(entered[tile] == 0);
        entered[tile] |= 1 << axis;
        for before in [tile - deltas[axis], tile + deltas[axis]] {
            for (from, price) in [(axis, 1), (1 - axis, TURN + 1)] {
                open.extend(cost.checked_sub(price).map(|cost| (before, from, cost)));
            }
        }
    }
    Some([best.into(), tiles])
}

#[inline(always)]
fn is_wall(sign: u8) -> bool {
    (sign == b'#') | (sign == OUTSIDE)
}

/// Final wherever a cost is no more than the end's. A wall costs 0, so that no move improves on it.
fn costs_from(map: &Map, start: usize, end: usize) -> Vec<[u32; 2]> {
    let unseen = |&sign: &u8| [if is_wall(sign) { 0 } else { UNSEEN }; 2];
    let mut costs: Vec<[u32; 2]> = map.tiles.iter().map(unseen).collect();
    // Each entry has its cost in the high half, and its state in the low.
    let (mut straight, mut turned) = (VecDeque::new(), VecDeque::new());
    let entry = |cost: u32, state: usize| u64::from(cost) << 32 | state as u64;
    costs[start] = [0, TURN];
    turned.push_back(entry(TURN, 2 * start + UPRIGHT));
    if costs[start + 1][LEVEL] == UNSEEN {
        costs[start + 1][LEVEL] = 1;
        straight.push_back(entry(1, 2 * (start + 1) + LEVEL));
    }
    let (states, deltas) = (costs.as_flattened_mut(), [2, 2 * map.tiles.stride()]);
    loop {
        let first = |queue: &VecDeque<u64>| queue.front().map_or(u32::MAX, |it| (it >> 32) as u32);
        let queue = if first(&straight) <= first(&turned) { &mut straight } else { &mut turned };
        let Some(next) = queue.pop_front() else { return costs };
        let (cost, state) = ((next >> 32) as u32, next as u32 as usize);
        if state / 2 == end {
            return costs;
        }
        for (queue, state, cost) in
            [(&mut straight, state, cost + 1), (&mut turned, state ^ 1, cost + TURN + 1)]
        {
            for state in [state - deltas[state % 2], state + deltas[state % 2]] {
                if cost < states[state] {
                    states[state] = cost;
                    queue.push_back(entry(cost, state));
                }
            }
        }
    }
}
