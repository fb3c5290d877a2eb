//! Both parts in one run, where a cart is one word and a move is one look into a table.

use crate::track::{CARTS, heading_on, track_of};
use gridyard_kit::{Facing, Map, Point, SignSet, Wanted};

/// Far more than a real input takes. The rule goes on from here, and can prove a run endless.
const MOST_MOVES: usize = 1_000_000;
/// A cart is `STATES * place + state`, and its state is `4 * turn + facing`.
const STATES: usize = 16;
/// Added to the sign of a tile that has a cart on it.
const OCCUPIED: u8 = 128;
const STOPPED: u8 = u8::MAX;

/// For each sign, and each state that a cart enters it in, the state that it leaves in.
fn next_states() -> [[u8; STATES]; 256] {
    let mut table = [[STOPPED; STATES]; 256];
    for &sign in b"-|+/\\^>v<" {
        for (state, entry) in table[usize::from(sign)].iter_mut().enumerate().take(12) {
            let (turn, facing) = (state / 4, Facing::ALL[state % 4]);
            let next = heading_on(track_of(sign), facing).map(|facing| match sign {
                b'+' => 4 * ((turn + 1) % 3) + (facing.quarters() + 3 + turn) % 4,
                _ => 4 * turn + facing.quarters(),
            });
            *entry = next.map_or(STOPPED, |it| it as u8);
        }
    }
    table
}

/// Where the first crash is, and where the last cart ends.
pub(crate) fn answers(map: &Map, wanted: Wanted) -> [Option<Point>; 2] {
    let (mut tiles, next_states) = (map.tiles.to_vec(), next_states());
    let deltas = Facing::ALL.map(|facing| map.tiles.delta(facing.direction()));
    let cart_at = |place| Some(STATES * place + Facing::of_arrow(map.tiles[place])?.quarters());
    let mut carts: Vec<usize> =
        SignSet::of(CARTS).places_in(&map.tiles).filter_map(cart_at).collect();
    carts.iter().for_each(|cart| tiles[cart / STATES] |= OCCUPIED);

    let (mut first_crash, mut moves) = (None, 0);
    while carts.len() > 1 && moves < MOST_MOVES && (first_crash.is_none() || wanted.has(2)) {
        let mut index = 0;
        while let Some(&cart) = carts.get(index) {
            let place = (cart / STATES).wrapping_add(deltas[cart % 4]);
            let sign = tiles[place];
            let state = next_states[usize::from(sign)][cart % STATES];
            tiles[cart / STATES] &= !OCCUPIED;
            tiles[place] = sign ^ OCCUPIED;
            if state != STOPPED {
                carts[index] = STATES * place + usize::from(state);
                index += 1;
            } else if next_states[usize::from(sign & !OCCUPIED)][cart % STATES] == STOPPED {
                return [first_crash, None];
            } else {
                first_crash = first_crash.or(Some(map.tiles.point(place)));
                index -= carts[..index].iter().filter(|&it| it / STATES == place).count();
                carts.retain(|&it| it != cart && it / STATES != place);
            }
        }
        moves += carts.len();
        if !carts.is_sorted() {
            carts.sort_unstable();
        }
    }
    let last = if let [last] = carts[..] { Some(map.tiles.point(last / STATES)) } else { None };
    [first_crash, last]
}
