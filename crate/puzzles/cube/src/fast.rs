//! Takes each count in one stride. The cells that end a stride are kept as bits, once for each
//! facing and in an order that runs that way, so the length of a stride is a count of zeros.

use crate::course::Course;
use crate::net::Net;
use crate::rule::{password, start_of};
use gridyard_kit::{Facing, FacingPlaces, Map, MapAndTape, OUTSIDE, Point, SignSet};

const WALLS: SignSet = SignSet::of(b"#");
/// What a word holds of the bits, wherever in a byte it starts.
const LONGEST_STRIDE: u32 = 56;

/// The walls, and the cells just off the map.
struct Stops {
    places: FacingPlaces,
    bits: Vec<u8>,
}

impl Stops {
    fn of(map: &Map, net: &Net) -> Self {
        let places = FacingPlaces::with_ring(map);
        let mut bits = vec![0; places.count() / 8 + 9];
        let mut add = |cell, facing| {
            let place = places.of(cell, facing);
            bits[place / 8] |= 1 << (place % 8);
        };
        for wall in WALLS.places_in(&map.tiles).map(|index| map.tiles.point(index)) {
            for facing in Facing::ALL {
                add(wall, facing);
            }
        }
        for (face, facing) in net.ways_off(map) {
            let area = net.0[face].area;
            let corners = [
                (area.x, area.y),
                (area.right(), area.y),
                (area.right(), area.bottom()),
                (area.x, area.bottom()),
            ];
            let (x, y) = corners[facing.quarters()];
            let first = facing.advance(Point { x, y }, 1);
            (0..area.width).for_each(|it| add(facing.turned_right().advance(first, it), facing));
        }
        Self { places, bits }
    }

    #[inline(always)]
    fn room_ahead(&self, cell: Point, facing: Facing) -> u32 {
        let next = self.places.of(cell, facing) + 1;
        let word = self.bits[next / 8..].first_chunk().map_or(0, |&it| u64::from_le_bytes(it));
        (word >> (next % 8) | 1 << LONGEST_STRIDE).trailing_zeros()
    }
}

pub(crate) fn answers(input: &MapAndTape<Course>) -> Option<[u64; 2]> {
    let (map, _, survey) = input.parts();
    let (net, start) = (survey.net.as_ref()?, start_of(map)?);
    let stops = Stops::of(map, net);
    let (tiles, stride) = (&map.tiles[..], map.tiles.stride() as i32);
    let sign_at = |Point { x, y }| tiles[((y + 1) * stride + x + 1) as usize];
    // Each stride waits on the one before, so both parts go together and fill each other's waits.
    let mut walkers = [(start, Facing::RIGHT); 2];
    for &(count, turns) in &survey.legs {
        for (is_folded, (cell, facing)) in [false, true].into_iter().zip(&mut walkers) {
            let mut left = count;
            loop {
                let steps = stops.room_ahead(*cell, *facing).min(left);
                (*cell, left) = (facing.advance(*cell, steps as i32), left - steps);
                let ahead = sign_at(facing.advance(*cell, 1));
                if left * u32::from(ahead != b'#') == 0 {
                    break;
                } else if ahead == OUTSIDE {
                    let beyond = match is_folded {
                        true => net.across(*cell, *facing),
                        false => (net.far_side(map, *cell, *facing), *facing),
                    };
                    if sign_at(beyond.0) == b'#' {
                        break;
                    }
                    ((*cell, *facing), left) = (beyond, left - 1);
                }
            }
            *facing = facing.turned(turns);
        }
    }
    Some(walkers.map(|(cell, facing)| password(cell, facing, None).1))
}
