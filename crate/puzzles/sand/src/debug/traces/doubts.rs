//! When a picture that does not fit is surely wrong, and when it may only be drawn in another way.

use super::SandJudge;
use super::pictures::{AIR, GRAIN, Picture, ROCK, SPOUT};
use super::view::{Fit, View};
use gridyard_core::geometry::{Point, Rect};
use gridyard_debug::compare::count;

const REDRAW: &str = "print this input's cave from the top down, with the source as `+`";

impl SandJudge {
    /// Whether the picture can show no other area. A view that moves may have too little to go by.
    pub(super) fn is_located(&self, picture: &Picture, area: Rect, is_unique: bool) -> bool {
        // A row that is all rock may be the floor, which looks the same everywhere.
        let is_landmark = |row: &[u8]| (1..row.len()).contains(&count(row, ROCK));
        let is_in_view = |run: &Rect| {
            area.contains(Point { x: run.x, y: run.y })
                && area.contains(Point { x: run.x + run.width - 1, y: run.y + run.height - 1 })
        };
        picture.cells.contains(&SPOUT)
            || (is_unique || self.rock.iter().all(is_in_view))
                && picture.cells.chunks(picture.width).any(is_landmark)
    }

    /// Why a picture that does not fit may only be drawn in another way, and what to do about it.
    pub(super) fn doubt(
        &self,
        picture: &Picture,
        view: &View,
        fit: Fit,
        is_located: bool,
    ) -> Option<[&'static str; 2]> {
        let (cells, width, height) = (&picture.cells, picture.width, picture.height());
        let stray = if let Fit::WrongRock { stray, .. } = fit { stray } else { 0 };
        // Only sand that lies too deep, or rests on it, tells a misplaced floor from a separator.
        let is_floor_low = picture.has_floor() && view.has_sunk(cells, GRAIN);
        let is_floor_high = view.has_high_floor(cells) && self.rests_on_last_row(picture, view);
        let is_floor_off = is_floor_low || is_floor_high;
        // Sand that hangs over the last row of part 2 rests on a floor that is too high.
        let is_hanging = |index: usize| {
            cells[index - width] == GRAIN
                && cells[index] == AIR
                && (view.part == 1 || view.point(index).y != self.cave.floor() - 1)
        };
        Some(
            if picture.is_solid(0, 1, width)
                || picture.is_solid(0, width, height)
                || picture.is_solid(width - 1, width, height)
                || stray > 0 && picture.has_floor() && !is_floor_off && is_located
            {
                [
                    "has a line of `#` that is a frame or a misplaced floor",
                    "draw no frame, and the floor 2 below the lowest rock",
                ]
            } else if 10 * stray.saturating_sub(width * usize::from(is_floor_off))
                > count(cells, ROCK)
            {
                ["does not have this input's rock", REDRAW]
            } else if !is_located {
                ["cannot be placed", REDRAW]
            } else if fit == Fit::WrongSand && (width..cells.len()).any(is_hanging) {
                [
                    "has sand in mid-air",
                    "a grain only rests on rock or sand; print from the top down",
                ]
            } else if picture.is_cut_out
                && cells[cells.len() - width..].contains(&GRAIN)
                && view.area.bottom() > self.cave.depth
                && !cells[cells.len().saturating_sub(2 * width)..cells.len() - width]
                    .contains(&GRAIN)
            {
                ["may end with the top of the next", "print a blank line between pictures"]
            } else if fit == Fit::WrongSand && !self.pile(view.part).1 {
                [
                    "is not the final pile, and there are too many grains to follow",
                    "try a shallower cave",
                ]
            } else {
                return None;
            },
        )
    }

    /// Whether the last row holds up sand that would fall away in part 1.
    pub(super) fn rests_on_last_row(&self, picture: &Picture, view: &View) -> bool {
        let end = picture.cells.len() - picture.width;
        let is_held = |index: usize| {
            picture.cells[index] == GRAIN && self.pile(1).0.grain_at(view.point(index)).is_none()
        };
        (end.saturating_sub(picture.width)..end).any(is_held)
    }
}
