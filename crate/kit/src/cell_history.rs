//! What each cell of a film held after any number of its changes.

use crate::film::Change;
use gridyard_core::geometry::{Point, Rect};

/// One value that a cell had.
#[derive(Clone, Copy)]
pub(crate) struct Version {
    /// The index of the change that made it.
    pub(crate) change: u32,
    pub(crate) value: u16,
}

pub(crate) struct CellHistory {
    /// Each cell that ever changes, row by row, with the start and the end of its versions.
    cells: Vec<(Point, u32, u32)>,
    versions: Vec<Version>,
}

impl CellHistory {
    pub(crate) fn new(changes: &[Change], first_value: impl Fn(Point) -> u16) -> Self {
        let cell_of = |&change: &u32| changes[change as usize].cell;
        let mut order: Vec<u32> = (0..changes.len() as u32).collect();
        order.sort_by_key(|change| (cell_of(change).y, cell_of(change).x));
        let (mut cells, mut versions) = (Vec::new(), Vec::with_capacity(order.len()));
        for own in order.chunk_by(|a, b| cell_of(a) == cell_of(b)) {
            let (cell, start) = (cell_of(&own[0]), versions.len() as u32);
            let mut value = first_value(cell);
            for &change in own {
                value = changes[change as usize].applied_to(value);
                versions.push(Version { change, value });
            }
            cells.push((cell, start, versions.len() as u32));
        }
        Self { cells, versions }
    }

    /// The cells of `area` that the first `told` changes have touched, each with its versions so far.
    pub(crate) fn within(
        &self,
        area: Rect,
        told: usize,
    ) -> impl Iterator<Item = (Point, &[Version])> {
        let first_in = |y| self.cells.partition_point(|it| it.0.y < y);
        let rows = &self.cells[first_in(area.y)..first_in(area.y + area.height)];
        rows.iter().filter(move |it| area.contains(it.0)).filter_map(move |&(cell, start, end)| {
            let all = &self.versions[start as usize..end as usize];
            let so_far = &all[..all.partition_point(|it| (it.change as usize) < told)];
            (!so_far.is_empty()).then_some((cell, so_far))
        })
    }
}
