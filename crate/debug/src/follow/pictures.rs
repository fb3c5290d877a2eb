//! The right board and the program's, as rows of the puzzle's own signs.

use super::board::{Board, FollowedLayer};
use super::layers::{Cells, Layer};
use super::location::BoardPictures;
use super::run::Run;
use crate::matching::RightRun;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::tiles::Role;

/// How far outside the board a stray cell is still shown.
const MOST_MARGIN: i32 = 4;
/// A clip shows this many steps before the wrong one.
const LEAD_UP: usize = 5;
const HEADINGS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// All but the program's own board.
pub(super) fn pictures(run: &RightRun, step: usize, wrong_cells: Cells) -> BoardPictures {
    let bounds = run.bounds;
    let near = |&Point { x, y }: &Point| Point {
        x: x.clamp(bounds.x - MOST_MARGIN, bounds.right() + MOST_MARGIN),
        y: y.clamp(bounds.y - MOST_MARGIN, bounds.bottom() + MOST_MARGIN),
    };
    let area = wrong_cells.iter().map(near).map(Rect::from).fold(bounds, Rect::union);
    let steps = (step.saturating_sub(LEAD_UP)..=step).rev();
    let right = steps.map(|step| rows(&run.picture(step, area), area)).collect();
    let mut wrong_cells = Vec::from_iter(wrong_cells);
    wrong_cells.sort_by_key(|it| (it.y, it.x));
    BoardPictures { area, wrong_cells, right, theirs: Vec::new() }
}

/// Layers that were not found are left out, but for the scenery.
pub(super) fn their_rows(board: &Board, run: &Run, area: Rect, event: usize) -> Vec<String> {
    let shown =
        board.layers.iter().filter(|it| it.source.layer.role != Role::Scenery || it.starts_wrongly);
    let mut shown: Vec<_> = shown.collect();
    shown.sort_by_key(|it| (it.source.layer.role == Role::Mover, it.source.layer_index));
    let is_followed =
        |sign| shown.iter().any(|it| it.source.layer.signs.as_bytes().contains(&sign));
    let kept = |(cell, sign)| match run.right.role(sign) {
        Some(Role::Scenery) if is_followed(sign) && run.within_frame.contains(cell) => b'.',
        Some(Role::Piece | Role::Mark | Role::Mover) => b'.',
        _ => sign,
    };
    let mut signs: Vec<u8> = area.points().zip(run.right.signs(0, area)).map(kept).collect();
    for layer in &shown {
        let Layer { role, signs: own, all_signs, is_wide } = layer.source.layer;
        let (own, all_signs, cells) =
            (own.as_bytes(), all_signs.as_bytes(), layer.cells_before(event));
        let heading = if role == Role::Mover { heading(layer, event) } else { 0 };
        for &cell in &cells {
            let beside = |by: i32| Point { x: cell.x + by, ..cell };
            let mut put = |by, sign| {
                Window::whole(area).paint(&mut signs, beside(by).into(), |it| *it = sign)
            };
            let to_left = (1..).take_while(|by| is_wide && cells.contains(&beside(-by))).count();
            put(0, own[(heading + to_left) % own.len()]);
            // The first cell of a wide piece stands for those that are not followed.
            let rest = (0..)
                .zip(all_signs)
                .filter(|(_, sign)| is_wide && own[0] == all_signs[0] && !is_followed(**sign));
            rest.for_each(|(by, &sign)| put(by, sign));
        }
    }
    rows(&signs, area)
}

/// A mover that can face four ways is drawn facing the way it last went.
fn heading(mover: &FollowedLayer, event: usize) -> usize {
    let mut cells =
        mover.track.changes_in(0..event).iter().rev().filter(|it| it.is_added).map(|it| it.cell);
    let way = cells
        .next()
        .and_then(|to| cells.find(|&it| it != to).map(|from| (to.x - from.x, to.y - from.y)));
    HEADINGS.iter().position(|&it| Some(it) == way).unwrap_or(0)
}

fn rows(signs: &[u8], area: Rect) -> Vec<String> {
    let row = |signs: &[u8]| signs.iter().map(|&it| char::from(it.max(b' '))).collect();
    signs.chunks(area.width as usize).map(row).collect()
}
