//! Paints any amount of rock, however it overlaps, with no cell painted twice.
//!
//! Segments are sorted by where they start along their own axis. Each row and column remembers how
//! far it is painted.

use crate::bits::Bits;
use crate::cave::{Cave, Segment};
use gridyard_core::geometry::Rect;

pub(super) fn paint_in_bulk(rock: &mut Bits, cave: &Cave) {
    // This bounds the memory. The longest text makes three batches.
    const AT_ONCE: usize = 1 << 21;
    cave.segments.chunks(AT_ONCE).for_each(|segments| paint(rock, segments));
}

fn paint(rock: &mut Bits, segments: &[Segment]) {
    let grid = rock.area();
    let areas = || segments.iter().map(|segment| segment.area().overlap(grid));
    for is_upright in [false, true] {
        // A segment's row or column, and where along that it starts and ends, from the grid's corner.
        let place = |area: Rect| match is_upright {
            true => [area.x - grid.x, area.y, area.y + area.height],
            false => [area.y, area.x - grid.x, area.x + area.width - grid.x],
        };
        let places = || areas().flatten().filter(|it| (it.height > 1) == is_upright).map(place);
        let mut runs = Vec::with_capacity(places().count());
        runs.extend(places().map(|place| place.map(|it| it as u16)));
        runs.sort_unstable_by_key(|&[_, start, _]| start);
        let mut painted_to = vec![0; grid.width.max(grid.height) as usize];
        for [line, start, end] in runs.into_iter().map(|run| run.map(i32::from)) {
            let start = start.max(painted_to[line as usize]);
            painted_to[line as usize] = start.max(end);
            rock.fill(match is_upright {
                true => Rect { x: grid.x + line, y: start, width: 1, height: end - start },
                false => Rect { x: grid.x + start, y: line, width: end - start, height: 1 },
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridyard_core::geometry::Point;

    #[test]
    fn it_paints_what_each_segment_would() {
        for seed in 0..300 {
            let rng = &mut gridyard_core::random::Rng::with_seed(seed);
            let mut point = || Point { x: rng.i32(420..580), y: rng.i32(0..=50) };
            let segment = |index| {
                let (from, other) = (point(), point());
                let to = if index % 2 == 0 {
                    Point { x: other.x, ..from }
                } else {
                    Point { y: other.y, ..from }
                };
                Segment { from, to }
            };
            let cave = Cave { segments: (0..seed).map(segment).collect(), depth: 50 };
            let [mut in_bulk, mut singly] = [(); 2].map(|()| Bits::new(cave.floor()));
            paint_in_bulk(&mut in_bulk, &cave);
            cave.segments.iter().for_each(|segment| singly.fill(segment.area()));
            assert!(in_bulk.words() == singly.words(), "seed {seed}");
        }
    }
}
