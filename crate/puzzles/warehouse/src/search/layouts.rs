//! Every layout of loads that a search has met, each kept once, with a word of notes.

use super::arena::Arena;
use hashbrown::HashTable;

pub(super) struct Layouts {
    /// A key, and then its notes.
    records: Arena<u64>,
    words: usize,
    index: HashTable<u32>,
}

impl Layouts {
    pub(super) fn new(words: usize) -> Self {
        Self { records: Arena::new(words + 1), words, index: HashTable::new() }
    }

    pub(super) fn count(&self) -> usize {
        self.records.count() as usize
    }

    pub(super) fn bytes(&self) -> usize {
        self.records.bytes() + self.index.allocation_size()
    }

    #[inline]
    pub(super) fn find(&self, key: &[u64]) -> Option<u32> {
        let is_same = |&layout: &u32| self.records.get(layout).iter().zip(key).all(|(a, b)| a == b);
        self.index.find(hash(key), is_same).copied()
    }

    /// `key` must be new.
    pub(super) fn add(&mut self, key: &[u64], notes: u64) -> u32 {
        if self.index.len() == self.index.capacity() {
            // Going through the records in order is far quicker than the table's own growth, and
            // the old table is freed first.
            let capacity = 2 * self.index.capacity().max(1 << 7);
            self.index = HashTable::new();
            self.index = HashTable::with_capacity(capacity);
            (0..self.records.count()).for_each(|layout| self.list(layout));
        }
        let layout = self.records.push(key, notes);
        self.list(layout);
        layout
    }

    fn list(&mut self, layout: u32) {
        let hash_of = |&layout: &u32| hash(&self.records.get(layout)[..self.words]);
        self.index.insert_unique(hash_of(&layout), layout, hash_of);
    }

    #[inline]
    pub(super) fn key(&self, layout: u32) -> &[u64] {
        &self.records.get(layout)[..self.words]
    }

    #[inline]
    pub(super) fn notes(&self, layout: u32) -> u64 {
        self.records.get(layout)[self.words]
    }

    #[inline]
    pub(super) fn notes_mut(&mut self, layout: u32) -> &mut u64 {
        &mut self.records.get_mut(layout)[self.words]
    }
}

/// Keys are sparse bits, which a single multiplication mixes too little.
#[inline]
pub(super) fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0, |hash, word| {
        let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 32
    })
}
