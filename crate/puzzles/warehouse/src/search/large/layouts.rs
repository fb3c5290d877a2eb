//! Every layout of loads that the search has met, each kept once.
//!
//! ```text
//! | key: two bits a cell | visited: one bit a cell | key | visited | ...
//! ```
//!
//! Pushes are played on one real board, so they follow the one real rule. To show another
//! layout there, only the cells in which the two keys differ are rewritten.

use crate::board::{BOX, Board, FLOOR, LEFT_HALF, Move, Outcome, RIGHT_HALF, is_load};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// By their code in a key. Walls never move, so a key has them as floor.
const TILES: [u8; 4] = [FLOOR, BOX, LEFT_HALF, RIGHT_HALF];
/// 96 MiB.
const MOST_WORDS: usize = 12 << 20;

pub(super) struct Layouts {
    board: Board,
    /// The key of what is on the board.
    key: Vec<u64>,
    /// A layout is known by where it starts in here.
    kept: Vec<u64>,
    index: HashTable<u32>,
}

impl Layouts {
    /// The start is layout 0.
    pub(super) fn new(start: &Board) -> Self {
        let mut key = vec![0; start.tiles.len().div_ceil(32)];
        for (cell, &tile) in start.tiles.iter().enumerate().filter(|(_, tile)| is_load(**tile)) {
            write(&mut key, cell, tile);
        }
        let mut layouts =
            Self { board: start.clone(), key, kept: Vec::new(), index: HashTable::new() };
        layouts.keep();
        layouts.visit(0, start.robot);
        layouts
    }

    /// The size of one layout.
    pub(super) fn words(&self) -> usize {
        self.key.len() + self.key.len().div_ceil(2)
    }

    pub(super) fn tile(&self, layout: u32, cell: usize) -> u8 {
        read(self.kept[layout as usize + cell / 32], cell)
    }

    /// Notes that the robot has stood here, and returns whether that is news.
    pub(super) fn visit(&mut self, layout: u32, cell: usize) -> bool {
        let word = &mut self.kept[layout as usize + self.key.len() + cell / 64];
        let before = *word;
        *word |= 1 << (cell % 64);
        *word != before
    }

    /// Puts `layout` on the board, and plays one move.
    pub(super) fn play(&mut self, layout: u32, robot: usize, step: Move) -> Outcome {
        let wanted = &self.kept[layout as usize..];
        for (at, (shown, &word)) in self.key.iter_mut().zip(wanted).enumerate() {
            for cell in nonzero(at, std::mem::replace(shown, word) ^ word) {
                self.board.tiles[cell] = read(word, cell);
            }
        }
        self.board.robot = robot;
        let outcome = self.board.step(step);
        if outcome == Outcome::Pushed {
            let delta = self.board.tiles.delta(step);
            for from in self.board.involved() {
                for cell in [from, from.wrapping_add(delta)] {
                    write(&mut self.key, cell, self.board.tiles[cell]);
                }
            }
        }
        outcome
    }

    /// The cell and tile of each box and container half on the board.
    pub(super) fn loads(&self) -> impl Iterator<Item = (usize, u8)> {
        let cells = self.key.iter().enumerate().flat_map(|(at, &word)| nonzero(at, word));
        cells.map(|cell| (cell, self.board.tiles[cell]))
    }

    /// The layout on the board, or `None` if it is new and there is no room for it.
    pub(super) fn keep(&mut self) -> Option<u32> {
        let (start, end) = (self.kept.len(), self.kept.len() + self.words());
        let key_of = |&layout: &u32| &self.kept[layout as usize..][..self.key.len()];
        let hashed = hash(&self.key);
        if let Some(&known) = self.index.find(hashed, |layout| key_of(layout) == self.key) {
            return Some(known);
        }
        if end > MOST_WORDS {
            return None;
        }
        self.index.insert_unique(hashed, start as u32, |layout| hash(key_of(layout)));
        // Doubling would leave as much again behind, and wasm never gives memory back.
        if end > MOST_WORDS / 32 {
            self.kept.reserve_exact(MOST_WORDS - start);
        }
        self.kept.extend_from_slice(&self.key);
        self.kept.resize(end, 0);
        Some(start as u32)
    }
}

fn read(word: u64, cell: usize) -> u8 {
    TILES[(word >> (cell % 32 * 2)) as usize & 3]
}

fn write(key: &mut [u64], cell: usize, tile: u8) {
    let code = TILES.iter().position(|&it| it == tile).unwrap_or(0) as u64;
    let (word, shift) = (&mut key[cell / 32], cell % 32 * 2);
    *word = *word & !(3 << shift) | code << shift;
}

/// The cells that have a bit set in `word`, which is number `at` in its key.
fn nonzero(at: usize, word: u64) -> impl Iterator<Item = usize> {
    let mut left = (word | word >> 1) & 0x5555_5555_5555_5555;
    std::iter::from_fn(move || {
        let cell = (left != 0).then(|| 32 * at + left.trailing_zeros() as usize / 2);
        left &= left.wrapping_sub(1);
        cell
    })
}

fn hash(key: &[u64]) -> u64 {
    FxBuildHasher.hash_one(key)
}
