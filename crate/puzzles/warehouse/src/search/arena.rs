//! A list that grows in blocks. One that doubled would leave as much again behind, and wasm never
//! gives memory back.

const BLOCK: usize = 1 << 14;

/// Records of `width` items each, known by their numbers.
pub(super) struct Arena<T> {
    blocks: Vec<Vec<T>>,
    width: usize,
    count: u32,
}

impl<T: Copy> Arena<T> {
    pub(super) fn new(width: usize) -> Self {
        Self { blocks: Vec::new(), width, count: 0 }
    }

    pub(super) fn count(&self) -> u32 {
        self.count
    }

    pub(super) fn bytes(&self) -> usize {
        self.count as usize * self.width * size_of::<T>()
    }

    /// The new record is `start` and then `last`.
    pub(super) fn push(&mut self, start: &[T], last: T) -> u32 {
        let number = self.count as usize;
        if number.is_multiple_of(BLOCK) {
            // Most searches are tiny, so the first block starts small.
            self.blocks.push(Vec::with_capacity(number.min(BLOCK) * self.width));
        }
        let block = &mut self.blocks[number / BLOCK];
        block.extend_from_slice(start);
        block.push(last);
        self.count += 1;
        number as u32
    }

    #[inline(always)]
    pub(super) fn get(&self, number: u32) -> &[T] {
        &self.blocks[number as usize / BLOCK][number as usize % BLOCK * self.width..][..self.width]
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, number: u32) -> &mut [T] {
        let start = number as usize % BLOCK * self.width;
        &mut self.blocks[number as usize / BLOCK][start..][..self.width]
    }
}
