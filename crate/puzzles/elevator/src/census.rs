//! A building with its names forgotten: how many pairs have their generator on one floor and
//! their chip on another. Pairs are interchangeable, so this is all that a search needs.
//!
//! A *place* is `8 * generator floor + chip floor`. Packed, a census is a row of stars and
//! bars, a 1 for each pair and a 0 between places. That is at most 52 + 63 bits, which leaves
//! room for the car in 128.

const SAME_FLOOR: u64 = 0x8040_2010_0804_0201;
/// Within the high half.
const CAR_SHIFT: u32 = 56;

/// The low half first. In wasm, a `u128` is shifted by a slow call.
pub(super) type Packed = [u64; 2];

/// Any one item on the car's floor: whether it is a chip, and where its partner is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pick(pub(super) u8);

impl Pick {
    pub(super) fn is_chip(self) -> bool {
        self.0 >= 8
    }

    pub(super) fn partner_floor(self) -> u8 {
        self.0 % 8
    }

    fn place(self, floor: u8) -> u8 {
        if self.is_chip() {
            8 * self.partner_floor() + floor
        } else {
            8 * floor + self.partner_floor()
        }
    }
}

pub(super) struct Census {
    counts: [u8; 64],
    /// A bit for each place that has a pair.
    places: u64,
    pub(super) car: u8,
}

impl Census {
    pub(super) fn of(pairs: &[[u8; 2]], car: u8) -> Self {
        let mut census = Self { counts: [0; 64], places: 0, car };
        pairs.iter().for_each(|&[generator, chip]| census.add(8 * generator + chip, 1));
        census
    }

    #[inline(always)]
    pub(super) fn pack(&self, car: u8) -> Packed {
        let (mut halves, mut before) = ([0, u64::from(car) << CAR_SHIFT], 0);
        for (place, count) in self.entries() {
            let (stars, start) = ((1u64 << count) - 1, place + before);
            if start < 64 {
                halves[0] |= stars << start;
                halves[1] |= stars >> 1 >> (63 - start);
            } else {
                halves[1] |= stars << (start - 64);
            }
            before += count;
        }
        halves
    }

    pub(super) fn car_in([_, high]: Packed) -> u8 {
        (high >> CAR_SHIFT) as u8
    }

    #[inline(always)]
    pub(super) fn unpack(packed @ [low, high]: Packed) -> Self {
        let mut census = Self { counts: [0; 64], places: 0, car: Self::car_in(packed) };
        let stars = u128::from(high % (1 << CAR_SHIFT)) << 64 | u128::from(low);
        // A bit where each run of stars starts, and one just after it ends.
        let (mut edges, mut before) = (stars ^ stars << 1, 0);
        let mut next_edge = || {
            let edge = (edges != 0).then(|| edges.trailing_zeros() as u8)?;
            edges &= edges - 1;
            Some(edge)
        };
        while let (Some(start), Some(end)) = (next_edge(), next_edge()) {
            census.add(start - before, end - start);
            before += end - start;
        }
        census
    }

    /// Each place that has pairs, and how many.
    #[inline]
    pub(super) fn entries(&self) -> impl Iterator<Item = (u8, u8)> {
        ones(self.places).map(|place| (place, self.counts[usize::from(place) % 64]))
    }

    /// For each floor, how many items are beneath its ceiling.
    #[inline]
    pub(super) fn items_beneath(&self) -> [u8; 8] {
        // One byte a floor. Multiplying by 0x0101… turns the counts into running totals.
        let per_floor = self.entries().map(|(place, count)| {
            (u64::from(count) << (place / 8 * 8)) + (u64::from(count) << (place % 8 * 8))
        });
        per_floor.sum::<u64>().wrapping_mul(0x0101_0101_0101_0101).to_le_bytes()
    }

    /// The generator's and the chip's floor of a pair whose chip fries: it is away from its
    /// own generator, on a floor with another.
    #[inline]
    pub(super) fn frying(&self) -> Option<[u8; 2]> {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        let fried = self.places & !SAME_FLOOR & (u64::from(floors_in(self.places)) * EACH_BYTE);
        ones(fried).next().map(|place| [place / 8, place % 8])
    }

    /// The different items on the car's floor, from `first` on.
    #[inline]
    pub(super) fn picks(&self, first: Pick) -> impl Iterator<Item = Pick> + use<> {
        const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
        let generators = self.places >> (8 * self.car) & 0xff;
        let chips = floors_in(self.places >> self.car & FIRST_COLUMN);
        ones((generators | u64::from(chips) << 8) >> first.0 << first.0).map(Pick)
    }

    #[inline]
    pub(super) fn carry(&mut self, pick: Pick, from: u8, to: u8) {
        let place = pick.place(from) % 64;
        self.counts[usize::from(place)] -= 1;
        self.places &= !(u64::from(self.counts[usize::from(place)] == 0) << place);
        self.add(pick.place(to), 1);
    }

    pub(super) fn add(&mut self, place: u8, count: u8) {
        self.counts[usize::from(place % 64)] += count;
        self.places |= 1 << (place % 64);
    }
}

/// A bit for each byte of `places` that is not zero: the floors that have a generator.
fn floors_in(places: u64) -> u8 {
    const LOW_SEVEN: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let flags = (((places & LOW_SEVEN) + LOW_SEVEN) | places) & !LOW_SEVEN;
    ((flags >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

fn ones(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
