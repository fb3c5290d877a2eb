/// Which states are nodes, as a bit set that can count the bits before any place.
pub(super) struct NodeSet {
    /// 32 places, and how many nodes come before them.
    words: Vec<[u32; 2]>,
}

impl NodeSet {
    pub(super) fn new(places: usize) -> Self {
        Self { words: vec![[0; 2]; places.div_ceil(32)] }
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, place: usize) -> u32 {
        self.words[place / 32][0] |= 1 << (place % 32);
        place as u32
    }

    /// Call after the last insertion. Returns the number of nodes.
    pub(super) fn count(&mut self) -> usize {
        let mut total = 0;
        for [bits, before] in &mut self.words {
            *before = total;
            total += bits.count_ones();
        }
        total as usize
    }

    /// The node of the state in this place, or else the next one straight ahead.
    #[inline(always)]
    pub(super) fn rank(&self, place: usize) -> usize {
        let [bits, before] = self.words[place / 32];
        (before + (bits & ((1 << (place % 32)) - 1)).count_ones()) as usize
    }
}
