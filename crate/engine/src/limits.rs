//! The sizes beyond which an input is refused. docs/input.md lists them for users.

/// The most text that is read, from a paste, a file or a link.
pub const TEXT_BYTES: usize = 32 << 20;
/// What is not plain data is slow to judge, so there is less room for it.
pub(crate) const PROSE_BYTES: usize = 1 << 20;
pub(crate) const WRAPPED_LINES: usize = 200_000;
pub(crate) const MAP_SIDE: usize = 2_000;
pub(crate) const MOVES: usize = 10_000_000;
pub(crate) const SAND_DEPTH: i32 = 10_000;
pub(crate) const SAND_X: i32 = 1_000_000;
pub(crate) const PAIRS: usize = 50;
pub(crate) const FLOORS: usize = 8;
