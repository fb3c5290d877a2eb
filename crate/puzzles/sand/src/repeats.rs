//! Leaves most repeated segments out of a very large cave, which would not fit in memory with them.

use crate::cave::Segment;

/// A cave of fewer segments keeps them all.
const MANY: usize = 1 << 18;

/// For each hash, the place in the list of the latest segment with it. Empty until needed.
#[derive(Default)]
pub(crate) struct Repeats(Vec<u32>);

impl Repeats {
    #[inline(always)]
    pub(crate) fn add(&mut self, list: &mut Vec<Segment>, segment: Segment) {
        if list.len() < MANY || self.is_new(list, segment) {
            list.push(segment);
        }
    }

    /// May take a repeat for new, but never the other way round.
    #[cold]
    fn is_new(&mut self, list: &[Segment], segment @ Segment { from, to }: Segment) -> bool {
        let mix = |hash: u32, number: i32| {
            (hash.rotate_left(9) ^ number as u32).wrapping_mul(0x9e37_79b9)
        };
        let hash = [from.x, from.y, to.x, to.y].into_iter().fold(0, mix);
        self.0.resize(MANY, 0);
        let latest = &mut self.0[(hash >> (32 - MANY.ilog2())) as usize];
        let is_new = list[*latest as usize] != segment;
        if is_new {
            *latest = list.len() as u32;
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridyard_core::geometry::Point;

    #[test]
    fn it_drops_repeats_and_nothing_else() {
        let at = |x: i32| Segment { from: Point { x, y: 1 }, to: Point { x, y: 2 } };
        let (mut repeats, mut list) = (Repeats::default(), vec![at(-1); MANY]);
        (0..500_000).flat_map(|x| [at(x); 2]).for_each(|it| repeats.add(&mut list, it));
        assert!(list[MANY..].iter().copied().eq((0..500_000).map(at)));
    }
}
