//! What is wrong with one picture of a cave.

use super::pictures::{GRAIN, Picture, ROCK};
use super::view::View;
use gridyard_core::geometry::Point;
use gridyard_core::words::{counted, grouped};
use gridyard_debug::compare::{Mismatch, cell_at, differing, draw, spanning};

/// `total` grains come to rest in the view's part, and `agreed` are known to be right.
pub(super) fn mismatch(
    picture: &Picture,
    view: &View,
    (agreed, total): (usize, usize),
) -> Mismatch {
    let got = &picture.cells;
    let at = |index: usize| {
        let Point { x, y } = view.point(index);
        format!("{x},{y}")
    };
    let as_much = view.step_with_as_much(got, total);
    let shown = as_much.unwrap_or(total);
    let expected = view.picture(shown, got);
    let extra = |sign| (0..got.len()).find(|&it| got[it] == sign && expected[it] != sign);
    let lacking = (0..got.len()).find(|&it| expected[it] == ROCK && got[it] != ROCK);
    let gap = view.first_gap(got).filter(|&(number, _)| number <= shown);
    let astray = extra(GRAIN).map(at).unwrap_or_default();

    let named = [
        lacking.or(extra(ROCK)).or(gap.map(|(_, index)| index)),
        extra(GRAIN).filter(|_| lacking.or(extra(ROCK)).is_none()),
    ];
    let (step, message) = match (lacking, extra(ROCK), gap) {
        _ if view.has_high_floor(got) => (
            1,
            format!(
                "The floor is at y = {}, one too high: it belongs 2 below the lowest rock.",
                view.area.bottom()
            ),
        ),
        (Some(index), ..) => {
            (1, format!("The rock at {} is missing before any grain falls.", at(index)))
        }
        (_, Some(index), _) => {
            (1, format!("There is rock or floor at {}, where the cave has none.", at(index)))
        }
        (.., Some((first_wrong, index))) => {
            let (number, place) = (grouped(first_wrong), at(index));
            let message = format!(
                "Grain {number} should rest at {place}, but there is sand at {astray} instead."
            );
            (first_wrong, message)
        }
        _ => {
            let grains = counted(total, "grain");
            (
                total + 1,
                format!("The pour ends after {grains}, but there is more sand at {astray}."),
            )
        }
    };
    let last_agreed = if agreed < step { agreed } else { 0 };
    let cells = differing(&expected, got, picture.width);
    Mismatch {
        step,
        last_agreed,
        place: match lacking.or(extra(ROCK)) {
            Some(_) => "in the rock".into(),
            None if last_agreed + 1 == step => format!("at grain {}", grouped(step)),
            // Grains that were not shown one by one may have filled the right cells in a wrong order.
            None => format!("at or before grain {}", grouped(step)),
        },
        message,
        before: Some(draw(&view.picture(last_agreed, got), picture.width)),
        expected: Some(draw(&expected, picture.width)),
        got: Some(draw(got, picture.width)),
        focus: spanning(named.into_iter().flatten().map(|index| cell_at(index, picture.width)))
            .or(spanning(cells.first().copied())),
        origin: view.point(0),
        cells,
        position: step.min(total),
        branch: None,
    }
}
