#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    /// The newline after the jets is one more, which blows like this.
    NewlineIsJet(u8),
    /// The third rock has this shape.
    CornerIs(u32),
    /// This many rows are left below a new rock.
    Gap(usize),
    /// Only the height of each column is kept, so nothing slides under an overhang.
    ColumnsAreSolid,
    /// A rock lands on the lowest of the rows that are kept.
    KeepsRows(usize),
    HeightOfLastRock,
    /// This many rocks too many are dropped.
    MoreRocks(i64),
    /// The first rock and jet that come together twice are taken for a cycle.
    WeakKey,
    /// The rocks that are left over after the last whole cycle are not dropped.
    RestDropped,
}
