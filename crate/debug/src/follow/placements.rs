//! The ways in which a program's indices may stand for the cells of the board.

use super::cells::{Indices, Reading};
use super::layers::Cells;
use super::variables::{Group, Variables};
use gridyard_core::geometry::{Point, Rect};

const NONE: Point = Point { x: 0, y: 0 };
/// A frame left out, thin or twice as wide, or a frame added.
const SHIFTS: [Point; 3] = [Point { x: 1, y: 1 }, Point { x: 2, y: 1 }, Point { x: -1, y: -1 }];
/// Where rows count upwards, row 0 may be the floor.
const ABOVE_FLOOR: Point = Point { x: 0, y: 1 };
const ROUND_STRIDES: [i32; 6] = [100, 256, 1_000, 1_024, 10_000, 65_536];
/// A pair of smaller numbers is a step, and no start that was moved.
const LEAST_OFFSET: i32 = 5;
/// Scenery is drawn bit by bit, so its first cell may change a few times.
const FIRST_CELLS_TRIED: usize = 24;

/// It means the same in every run of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    is_row_first: bool,
    /// Whether its rows count upwards.
    is_flipped: bool,
    /// What to add to get our cell; or else whatever lays its landmarks on ours.
    shift: Option<Point>,
    stride: Option<Stride>,
}

/// Where one number holds both indices: what the second counts up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stride {
    Fixed(i32),
    /// The board's side, with this much to spare.
    Side(i32),
}

/// What shows how far a program has shifted the board.
pub(super) enum Landmarks {
    Scenery(Cells),
    /// Where there is no map, it may start anywhere, as it does to avoid negative indices.
    Start(Point),
}

/// A placement in one run.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    is_row_first: bool,
    down: i32,
    shift: Point,
    stride: Option<i32>,
}

/// The likeliest first.
pub(super) fn placements() -> Vec<Placement> {
    let plain =
        Placement { is_row_first: true, is_flipped: false, shift: Some(NONE), stride: None };
    let strides = [0, 1].map(Stride::Side).into_iter().chain(ROUND_STRIDES.map(Stride::Fixed));
    let flipped = Placement { is_flipped: true, ..plain };
    let ways = [plain, flipped, Placement { shift: Some(ABOVE_FLOOR), ..flipped }]
        .into_iter()
        .chain(strides.map(|it| Placement { stride: Some(it), ..plain }))
        .chain(SHIFTS.map(|it| Placement { shift: Some(it), ..plain }))
        .chain([false, true].map(|is_flipped| Placement { is_flipped, shift: None, ..plain }));
    ways.flat_map(|it| [it, Placement { is_row_first: false, ..it }]).collect()
}

impl Placement {
    pub(super) fn is_shifted(self) -> bool {
        self.shift != Some(NONE)
    }

    /// Whether one program could use both.
    pub(super) fn goes_with(self, other: Self) -> bool {
        (self.shift, self.is_flipped) == (other.shift, other.is_flipped)
    }

    /// Gives nothing if it needs landmarks, and none are found.
    pub(super) fn project(
        self,
        bounds: Rect,
        landmarks: &Landmarks,
        variables: &Variables,
    ) -> Option<Projection> {
        let Self { is_row_first, is_flipped, shift, stride } = self;
        let stride = stride.map(|it| match it {
            Stride::Fixed(stride) => stride,
            Stride::Side(spare) => spare + if is_row_first { bounds.width } else { bounds.height },
        });
        let down = if is_flipped { -1 } else { 1 };
        let projection = Projection { is_row_first, down, shift: shift.unwrap_or(NONE), stride };
        match (shift, landmarks) {
            (Some(_), _) => Some(projection),
            (None, Landmarks::Scenery(cells)) => projection.fitted(cells, variables),
            (None, Landmarks::Start(cell)) => projection.started_at(*cell, variables),
        }
    }
}

impl Projection {
    /// Gives nothing for indices of another shape.
    pub(super) fn cell(self, indices: Indices) -> Option<Point> {
        let (first, second) = match (indices, self.stride) {
            ((first, Some(second)), None) => (first, second),
            ((both, None), Some(stride)) => (both.div_euclid(stride), both.rem_euclid(stride)),
            _ => return None,
        };
        let (x, y) = if self.is_row_first { (second, first) } else { (first, second) };
        Some(Point { x: x + self.shift.x, y: self.down * y + self.shift.y })
    }

    pub(super) fn indices(self, cell: Point) -> Indices {
        let (x, y) = (cell.x - self.shift.x, self.down * (cell.y - self.shift.y));
        let (first, second) = if self.is_row_first { (y, x) } else { (x, y) };
        match self.stride {
            Some(stride) => (first.wrapping_mul(stride).wrapping_add(second), None),
            None => (first, Some(second)),
        }
    }

    /// Shifted so that the cell with which most groups begin is our start.
    fn started_at(self, start: Point, variables: &Variables) -> Option<Self> {
        let groups = variables.0.values().flat_map(|it| it.groups.iter());
        let positions = groups.filter(|((reading, _), _)| *reading != Reading::Contents);
        let mut firsts: Vec<_> =
            positions.filter_map(|(_, it)| self.cell(it.changes.first()?.cell)).collect();
        firsts.retain(|it| it.x.abs().min(it.y.abs()) >= LEAST_OFFSET);
        firsts.sort();
        let theirs = firsts.chunk_by(|a, b| a == b).max_by_key(|it| it.len())?[0];
        Some(Self { shift: Point { x: start.x - theirs.x, y: start.y - theirs.y }, ..self })
    }

    /// Shifted so that some group covers the most scenery, which must be half of it.
    fn fitted(self, scenery: &Cells, variables: &Variables) -> Option<Self> {
        let ours = scenery.iter().min_by_key(|it| (it.y, it.x))?;
        let groups = variables.0.values().flat_map(|it| it.groups.values());
        let fits = groups.filter(|it| 2 * it.held.len() >= scenery.len()).flat_map(|group| {
            self.first_cells(group).map(move |theirs| {
                let shifted =
                    Self { shift: Point { x: ours.x - theirs.x, y: ours.y - theirs.y }, ..self };
                let is_held = |cell: &&Point| group.held.contains_key(&shifted.indices(**cell));
                (scenery.iter().filter(is_held).count(), group.held.len(), shifted)
            })
        });
        let possible = fits.filter(|(.., it)| self.down < 0 || it.shift.y.abs() <= 1);
        let (covered, _, best) = possible.min_by_key(|&(covered, size, _)| (!covered, size))?;
        (2 * covered > scenery.len()).then_some(best)
    }

    /// Each cell that came before all those of the group so far, in reading order.
    fn first_cells(self, group: &Group) -> impl Iterator<Item = Point> {
        let mut first = (i32::MAX, i32::MAX);
        let cells = group.changes.iter().filter_map(move |it| self.cell(it.cell));
        let is_first = move |it: &Point| {
            let earlier = first;
            first = first.min((it.y, it.x));
            first != earlier
        };
        cells.filter(is_first).take(FIRST_CELLS_TRIED)
    }
}
