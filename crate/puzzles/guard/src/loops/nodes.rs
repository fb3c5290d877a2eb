use gridyard_core::geometry::Point;
use gridyard_kit::Facing;

/// Which states are nodes, as a bit set that can count the bits before any place.
pub(super) struct NodeSet {
    /// For each facing, `[a, b, c]` such that a state's place is `ax + by + c`. A step adds 1 to it.
    weights: [[i32; 3]; 4],
    /// 32 places, and how many nodes come before them.
    words: Vec<[u32; 2]>,
}

impl NodeSet {
    pub(super) fn new(width: i32, height: i32) -> Self {
        let cells = width * height;
        let weights = [
            [-height, -1, cells - 1],
            [1, width, cells],
            [height, 1, 2 * cells],
            [-1, -width, 4 * cells - 1],
        ];
        Self { weights, words: vec![[0; 2]; (4 * cells as usize).div_ceil(32)] }
    }

    #[inline(always)]
    fn place(&self, Point { x, y }: Point, facing: Facing) -> u32 {
        let [across, down, base] = self.weights[facing.quarters()];
        (across * x + down * y + base) as u32
    }

    /// Returns the state's place.
    #[inline(always)]
    pub(super) fn insert(&mut self, cell: Point, facing: Facing) -> u32 {
        let place = self.place(cell, facing);
        self.words[place as usize / 32][0] |= 1 << (place % 32);
        place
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

    /// The node of this state, or else the next one straight ahead.
    #[inline(always)]
    pub(super) fn rank(&self, cell: Point, facing: Facing) -> usize {
        self.rank_of_place(self.place(cell, facing)) as usize
    }

    #[inline(always)]
    pub(super) fn rank_of_place(&self, place: u32) -> u32 {
        let [bits, before] = self.words[place as usize / 32];
        before + (bits & ((1 << (place % 32)) - 1)).count_ones()
    }
}
