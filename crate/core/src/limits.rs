//! The sizes beyond which any input is refused. docs/input.md lists them, with each puzzle's own.

/// The most text that is read, from a paste, a file or a link.
pub const TEXT_BYTES: usize = 32 << 20;
/// What is not plain data is slow to judge, so there is less room for it.
pub(crate) const PROSE_BYTES: usize = 1 << 20;
/// Within this much, a text is past any prose and shows what it is.
pub(crate) const LARGE_BYTES: usize = PROSE_BYTES + (256 << 10);
pub(crate) const WRAPPED_LINES: usize = 200_000;
/// The width and the height of a map.
pub const MAP_SIDE: usize = 2_000;
