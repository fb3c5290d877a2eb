//! A set of signs, which can be looked for in a whole map at the speed of memory.
//!
//! Bytes are tested a block at a time against each range of the set, as vectors.

use wide::u8x16;

const BLOCK: usize = 64;
const MOST_SIGNS: usize = 64;

#[derive(Clone, Copy)]
pub struct SignSet {
    /// In the order in which they were added.
    signs: [u8; MOST_SIGNS],
    count: usize,
    has: [bool; 256],
    /// The first and the last sign of each run of consecutive ones.
    ranges: [[u8; 2]; MOST_SIGNS],
    range_count: usize,
}

impl SignSet {
    pub const fn of(signs: &[u8]) -> Self {
        let (no_signs, ranges) = ([0; MOST_SIGNS], [[0; 2]; MOST_SIGNS]);
        Self { signs: no_signs, count: 0, has: [false; 256], ranges, range_count: 0 }.with(signs)
    }

    pub const fn with(mut self, mut signs: &[u8]) -> Self {
        while let [sign, rest @ ..] = signs {
            self.add_if(true, *sign);
            signs = rest;
        }
        self
    }

    pub(crate) const fn add_if(&mut self, is_member: bool, sign: u8) {
        if !is_member || self.has(sign) {
            return;
        }
        (self.signs[self.count], self.has[sign as usize]) = (sign, true);
        self.count += 1;
        let mut place = 0;
        while place < self.range_count {
            match &mut self.ranges[place] {
                [first, _] if *first as u16 == sign as u16 + 1 => return *first = sign,
                [_, last] if *last as u16 + 1 == sign as u16 => return *last = sign,
                _ => place += 1,
            }
        }
        self.ranges[place] = [sign; 2];
        self.range_count += 1;
    }

    pub(crate) const fn as_slice(&self) -> &[u8] {
        self.signs.split_at(self.count).0
    }

    #[inline(always)]
    pub const fn has(&self, sign: u8) -> bool {
        self.has[sign as usize]
    }

    pub fn is_in(&self, bytes: &[u8]) -> bool {
        self.places_in(bytes).next().is_some()
    }

    /// The index of each byte that is in the set.
    #[inline]
    pub fn places_in<'a>(&'a self, bytes: &'a [u8]) -> Places<'a> {
        Places { set: self, is_wanted: true, bytes, end: 0, found: 0 }
    }

    /// The index of each byte that is not.
    #[inline]
    pub fn others_in<'a>(&'a self, bytes: &'a [u8]) -> Places<'a> {
        Places { is_wanted: false, ..self.places_in(bytes) }
    }

    pub fn count_in(&self, bytes: &[u8]) -> usize {
        let (blocks, rest) = bytes.as_chunks::<BLOCK>();
        let counts = blocks.iter().map(|block| self.bits_of(block).count_ones() as usize);
        counts.sum::<usize>() + rest.iter().filter(|&&it| self.has(it)).count()
    }

    /// A bit for each byte that is in the set.
    #[inline(always)]
    fn bits_of(&self, block: &[u8; BLOCK]) -> u64 {
        let (quarters, mut flags) = (block.as_chunks::<16>().0, [u8x16::ZERO; 4]);
        for &[first, last] in &self.ranges[..self.range_count] {
            let (first, last) = (u8x16::splat(first), u8x16::splat(last));
            for (flags, &bytes) in flags.iter_mut().zip(quarters) {
                let bytes = u8x16::new(bytes);
                *flags |= bytes.max(first).min(last).cmp_eq(bytes);
            }
        }
        let bits = |quarter: usize| (flags[quarter].move_mask() as u64) << (16 * quarter);
        bits(0) | bits(1) | bits(2) | bits(3)
    }
}

pub struct Places<'a> {
    set: &'a SignSet,
    is_wanted: bool,
    bytes: &'a [u8],
    /// The end of the block in hand, and a bit for each of its places that is yet to be given.
    end: usize,
    found: u64,
}

impl Iterator for Places<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.found == 0 {
            (self.end, self.found) = next_block(self.set, self.is_wanted, self.bytes, self.end)?;
        }
        let place = self.end - BLOCK + self.found.trailing_zeros() as usize;
        self.found &= self.found - 1;
        Some(place)
    }
}

/// The end of the next block that has any place, and a bit for each.
fn next_block(set: &SignSet, is_wanted: bool, bytes: &[u8], start: usize) -> Option<(usize, u64)> {
    let (blocks, rest) = bytes.get(start..)?.as_chunks::<BLOCK>();
    let (flipped, mut end) = (if is_wanted { 0 } else { u64::MAX }, start + BLOCK);
    for block in blocks {
        let bits = set.bits_of(block) ^ flipped;
        if bits != 0 {
            return Some((end, bits));
        }
        end += BLOCK;
    }
    let bits = rest.iter().rfold(0, |bits, &it| bits << 1 | u64::from(set.has(it) == is_wanted));
    (bits != 0).then_some((end, bits))
}

#[cfg(test)]
mod tests {
    use super::SignSet;

    #[test]
    fn places_and_counts_are_those_of_a_plain_search() {
        let mut rng = gridyard_core::random::Rng::with_seed(1);
        for length in (0..300).chain([40_000]) {
            let (low, spread) = (rng.u8(..), rng.u8(1..40));
            let mut any = |_| low.wrapping_add(rng.u8(..spread));
            let signs: Vec<u8> = (0..length % 20).chain([0]).map(&mut any).collect();
            let bytes: Vec<u8> = (0..length).map(any).collect();
            let (inside, outside): (Vec<_>, Vec<_>) =
                (0..length).partition(|&at| signs.contains(&bytes[at]));
            let set = SignSet::of(&signs);
            assert_eq!(set.count_in(&bytes), inside.len());
            assert_eq!(set.places_in(&bytes).collect::<Vec<_>>(), inside);
            assert_eq!(set.others_in(&bytes).collect::<Vec<_>>(), outside);
        }
    }
}
