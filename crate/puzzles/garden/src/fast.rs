//! Works on *runs*, the stretches of one plant in a row, and joins those that touch from row to row.
//!
//! A run alone has two upright sides. One of them is no new side if a run that is joined to it from
//! above starts, or ends, in the same column. A region has as many level sides as upright ones.

use gridyard_kit::{Map, OUTSIDE, SignSet};

#[derive(Clone, Copy)]
struct Run {
    /// Indices of the map's tiles. The end is past its last plot.
    start: u32,
    end: u32,
    plant: u8,
    /// An earlier run of its region, or itself.
    parent: u32,
    area: u32,
    fence: u32,
    upright_sides: u32,
}

pub(crate) fn answers(map: &Map) -> [u64; 2] {
    let (mut runs, stride) = (runs_of(map), map.tiles.stride() as u32);
    let (mut above, mut below) = (0, 0);
    while let Some(&run) = runs.get(below) {
        let (start, end) = (runs[above].start + stride, runs[above].end + stride);
        let shared = end.min(run.end).saturating_sub(start.max(run.start));
        if (shared > 0) & (runs[above].plant == run.plant) {
            runs[below].fence -= 2 * shared;
            runs[below].upright_sides -= u32::from(start == run.start) + u32::from(end == run.end);
            let (first, second) = (root_of(&mut runs, above), root_of(&mut runs, below));
            runs[first.max(second)].parent = first.min(second) as u32;
        }
        above += usize::from(end <= run.end);
        below += usize::from(run.end <= end);
    }
    let mut prices = [0; 2];
    while let Some(Run { parent, area, fence, upright_sides, .. }) = runs.pop() {
        if let Some(parent) = runs.get_mut(parent as usize) {
            parent.area += area;
            parent.fence += fence;
            parent.upright_sides += upright_sides;
        } else {
            prices[0] += u64::from(area) * u64::from(fence);
            prices[1] += u64::from(area) * u64::from(2 * upright_sides);
        }
    }
    prices
}

fn runs_of(map: &Map) -> Vec<Run> {
    const TRUE: SignSet = SignSet::of(&[1]);
    let tiles = &map.tiles;
    let is_last: Vec<u8> = tiles.iter().zip(&tiles[1..]).map(|(a, b)| u8::from(a != b)).collect();
    let (mut runs, mut start) = (Vec::with_capacity(TRUE.count_in(&is_last)), 0);
    for last in TRUE.places_in(&is_last) {
        let (plant, end, parent) = (tiles[last], last as u32 + 1, runs.len() as u32);
        let area = end - start;
        if plant != OUTSIDE {
            let fence = 2 * area + 2;
            runs.push(Run { start, end, plant, parent, area, fence, upright_sides: 2 });
        }
        start = end;
    }
    runs
}

/// Halves the way there.
#[inline(always)]
fn root_of(runs: &mut [Run], mut run: usize) -> usize {
    loop {
        let grandparent = runs[runs[run].parent as usize].parent;
        runs[run].parent = grandparent;
        run = grandparent as usize;
        if runs[run].parent == grandparent {
            return run;
        }
    }
}
