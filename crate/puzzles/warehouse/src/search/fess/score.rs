//! How good a position looks: five features in order of weight, and a number that breaks ties.
//! Lower is better in each.

const FEATURE_BITS: usize = 9;
const MOST: u64 = (1 << FEATURE_BITS) - 1;
const FEATURES: usize = 5;
pub(super) const WORST_TIE: u32 = (1 << (64 - FEATURES * FEATURE_BITS)) - 1;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score(u64);

impl Score {
    pub(super) const WORST: Self = Self(u64::MAX);

    #[inline(always)]
    pub(super) fn new(features: [u16; FEATURES], tie: u32) -> Self {
        let mut bits = u64::from(tie.min(WORST_TIE));
        for (at, &feature) in features.iter().enumerate() {
            bits |= u64::from(feature).min(MOST) << shift(at);
        }
        Self(bits)
    }

    #[inline(always)]
    pub(super) fn feature(self, at: usize) -> u16 {
        (self.0 >> shift(at) & MOST) as u16
    }

    pub(super) fn beats_in_features(self, other: Self) -> bool {
        self.0 >> shift(FEATURES - 1) < other.0 >> shift(FEATURES - 1)
    }

    /// With only these features left.
    pub(super) fn only(self, features: &[usize]) -> Self {
        Self(features.iter().fold(0, |bits, &at| bits | self.0 & MOST << shift(at)))
    }
}

#[inline(always)]
fn shift(feature: usize) -> usize {
    64 - FEATURE_BITS * (feature + 1)
}
