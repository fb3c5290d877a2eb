/// A set of squares with a bit for each, so that a search spreads over many at once. A square is
/// `STRIDE * (y + 1) + x`, so that a step off the cave meets no other square.
pub(super) trait Squares: Copy + PartialEq {
    const NONE: Self;
    /// Of the largest cave that fits.
    const SIDE: usize;
    const STRIDE: usize;
    /// What the searches of one side use again.
    type Memory: Default;

    fn with(self, others: &Self) -> Self;
    fn toggle(&mut self, square: usize);
    fn remove(&mut self, square: usize);
    fn first_in_row(&self, y: usize) -> Option<usize>;
    /// Where a unit steps, if these are the open squares and no enemy is beside it.
    fn step(&self, from: usize, enemies: &Self, memory: &mut Self::Memory) -> Option<usize>;
}
