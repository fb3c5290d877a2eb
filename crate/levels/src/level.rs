//! A level as sets of cells, and the push rule on them.

use crate::cells::{Cells, Direction, each};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Loads {
    pub(crate) boxes: Cells,
    /// The left halves.
    pub(crate) containers: Cells,
}

impl Loads {
    #[inline(always)]
    pub(crate) fn cells(self) -> Cells {
        self.boxes | self.containers | self.containers << 1
    }

    /// One cell for each load.
    pub(crate) fn anchors(self) -> Cells {
        self.boxes | self.containers
    }

    pub(crate) fn count(self) -> u32 {
        self.anchors().count_ones()
    }

    /// The loads that stand on any of the cells.
    #[inline(always)]
    pub(crate) fn on(self, cells: Cells) -> Self {
        Self { boxes: self.boxes & cells, containers: self.containers & (cells | cells >> 1) }
    }

    #[inline(always)]
    pub(crate) fn without(self, others: Self) -> Self {
        Self { boxes: self.boxes & !others.boxes, containers: self.containers & !others.containers }
    }

    #[inline(always)]
    pub(crate) fn with(self, others: Self) -> Self {
        Self { boxes: self.boxes | others.boxes, containers: self.containers | others.containers }
    }

    #[inline(always)]
    pub(crate) fn shifted(self, direction: Direction) -> Self {
        Self { boxes: direction.shift(self.boxes), containers: direction.shift(self.containers) }
    }

    pub(crate) fn each(self) -> impl Iterator<Item = Self> {
        each(self.anchors()).map(move |anchor| self.on(anchor))
    }

    /// Pushes the load on `first` and all that is in its way, unless a wall stops one of them.
    #[inline(always)]
    pub(crate) fn push(self, first: Cells, direction: Direction, floor: Cells) -> Option<Push> {
        let mut moved = self.on(first);
        loop {
            let grown = self.on(moved.cells() | direction.shift(moved.cells()));
            if grown == moved {
                break;
            }
            moved = grown;
        }
        let is_blocked = moved.cells() & !direction.opposite().shift(floor) != 0;
        let after = self.without(moved).with(moved.shifted(direction));
        (!is_blocked).then_some(Push { first, direction, moved, after })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Push {
    /// The cell into which the bulldozer drives.
    pub(crate) first: Cells,
    pub(crate) direction: Direction,
    /// Where they stood before the push.
    pub(crate) moved: Loads,
    /// All loads.
    pub(crate) after: Loads,
}

impl Push {
    pub(crate) fn before(&self) -> Loads {
        self.after.without(self.moved.shifted(self.direction)).with(self.moved)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Level {
    pub(crate) floor: Cells,
    pub(crate) loads: Loads,
    pub(crate) bulldozer: Cells,
    pub(crate) targets: Cells,
}

impl Level {
    pub(crate) fn free_cells(&self) -> Cells {
        self.floor & !self.loads.cells() & !self.bulldozer
    }

    pub(crate) fn is_won_by(&self, loads: Loads) -> bool {
        self.targets & !loads.cells() == 0
    }
}
