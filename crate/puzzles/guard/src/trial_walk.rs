//! The guard's walk with one more obstacle, cell by cell, to set beside a program's own.

use crate::route::{FLOOR, Route};
use gridyard_core::items::Walk;
use gridyard_kit::{Map, Point};

/// Gives nothing for a cell that can take no obstacle.
pub(crate) fn with_obstacle(map: &Map, cell: Point) -> Option<Walk> {
    let start = map.start().0;
    if cell == start || !map.tiles.bounds().contains(cell) || map.at(cell) != FLOOR {
        return None;
    }
    let route = Route::walk(map, Some(cell));
    let cells: Vec<_> = [start].into_iter().chain(route.arrivals().map(|it| it.0)).collect();
    let steps_before = |leg: usize| route.legs[..leg].iter().map(|it| it.length as usize).sum();
    let repeats_from = route.loop_start.map(steps_before).map(|steps: usize| steps + 1);
    // A guard who is boxed in only turns.
    Some(Walk { repeats_from: repeats_from.filter(|&it| it < cells.len()), cells })
}
