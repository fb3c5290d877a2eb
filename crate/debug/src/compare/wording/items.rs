//! Words for items that are missing, extra or right.

use super::{named, plural};
use crate::compare::finding::{Agreement, Extent, Finding, Mismatch};
use crate::compare::part::Part;
use crate::compare::read::index_in;
use crate::matching::{Claim, Tally};
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::items::Item;
use gridyard_core::tiles::Role;
use gridyard_core::timeline::Branch;
use gridyard_core::words::{counted, grouped};

const MOST_NAMED: usize = 10;

/// For `count` items that are right, with no others.
pub(crate) fn right_items(part: &Part, reading: String, count: usize, line: usize) -> Finding {
    let (noun, total) = (part.item_noun(), part.items().iter().filter(|it| it.value > 0).count());
    let (extent, clause) = match count {
        _ if count == total && count > 0 => {
            (Extent::Complete, format!("every {noun} is right, and there are {}", grouped(count)))
        }
        _ if count <= usize::from(part.is_trail) => {
            (Extent::Start, "the start is right, and the rest are not shown".into())
        }
        _ => (
            Extent::Partial,
            format!(
                "it is right for {} of {}, and the rest are not shown",
                grouped(count),
                counted(total, noun)
            ),
        ),
    };
    Finding::agrees(part.number(), reading, Agreement { clause, extent, line })
}

pub(crate) fn wrong_scenery(
    part: &Part,
    reading: String,
    area: Rect,
    lacking: &[Point],
) -> Finding {
    let name = part.tile(Role::Scenery).map_or("scenery", |tile| tile.name);
    let message = format!(
        "The starting board lacks its {name} at {}.",
        some_of(lacking.iter().copied().map(named))
    );
    let expected = part.run.signs(0, area);
    let got = painted(expected.clone(), area, lacking.iter().copied(), b'.');
    let mismatch = Mismatch::new(0, 0, "in the starting board".into(), message);
    Finding::differs(
        part.number(),
        reading,
        mismatch.drawn(area, [None, Some(expected), Some(got)], &[]),
    )
}

/// For a picture of `area`. In a sequence, `agreed` marks were right in the picture before, and as
/// many items are due as it has marks. Otherwise all are.
pub(crate) fn wrong_marks(
    part: &Part,
    reading: String,
    area: Rect,
    marks: &[Point],
    agreed: Option<usize>,
) -> Finding {
    let start = part.start.filter(|cell| {
        part.is_trail && !marks.contains(cell) && marks.len() + 1 != part.items().len()
    });
    let claims: Vec<Claim> = marks.iter().copied().chain(start).map(Claim::of_cell).collect();
    let in_view = part.items().iter().filter(|item| area.contains(item.cells[0]));
    let due: Vec<Item> =
        in_view.take(agreed.map_or(usize::MAX, |_| claims.len())).cloned().collect();
    let tally = Tally::of(&due, claims.iter().copied());
    let mut mismatch = mismatch(part, &due, &claims, &tally, area);
    if let Some(agreed) = agreed {
        let last_agreed = agreed.checked_sub(1).and_then(|last| part.rank(due.get(last)?.cells[0]));
        let last_agreed =
            last_agreed.map_or(0, |rank| part.step_of(rank as usize)).min(mismatch.r#move - 1);
        let bound = if claims.len() <= agreed + 1 { "at" } else { "at or before" };
        let place = match tally.missing.is_empty() {
            true => format!("after the last {}", part.run.nouns.step),
            false => format!("{bound} {} {}", part.run.nouns.step, grouped(mismatch.r#move)),
        };
        mismatch = Mismatch { last_agreed, place, ..mismatch };
    }
    Finding::differs(part.number(), reading, mismatch)
}

pub(crate) fn wrong_list(
    part: &Part,
    reading: String,
    claims: &[Claim],
    tally: &Tally,
    repeats: usize,
) -> Finding {
    let mut mismatch = mismatch(part, part.items(), claims, tally, part.run.bounds);
    if tally.faults() == 0 {
        mismatch.message = format!(
            "Every {} is right, but the answer counts {}.",
            part.item_noun(),
            counted(repeats, "repeat")
        );
    }
    Finding::differs(part.number(), reading, mismatch)
}

fn mismatch(part: &Part, items: &[Item], claims: &[Claim], tally: &Tally, area: Rect) -> Mismatch {
    let (run, noun) = (&part.run, part.item_noun());
    let missing = || tally.missing.iter().map(|&it| &items[it]);
    let mut extra: Vec<Claim> =
        tally.extra.iter().chain(&tally.twice).map(|&it| claims[it]).collect();
    extra.sort_by_key(|claim| claim.cell.map(|it| (it.y, it.x)));
    let extra = || extra.iter().copied();
    let of_item = |item: &Item| match part.is_count() {
        true => named(item.cells[0]),
        false => format!("{} at {}", item.value, named(item.cells[0])),
    };
    // It helps to know that a cell was taken from the start.
    let of_claim = |Claim { cell, value }: Claim| match cell {
        Some(cell) => match run
            .tile(run.picture(0, cell.into())[0])
            .filter(|it| !matches!(it.role, Role::Floor | Role::Mark))
        {
            Some(tile) => format!("{} (the {} is there at the start)", named(cell), tile.name),
            None => named(cell),
        },
        None => value.unwrap_or_default().to_string(),
    };
    let mut message = String::new();
    for (kind, all) in [
        ("missing", missing().map(of_item).collect::<Vec<_>>()),
        ("extra", extra().map(of_claim).collect()),
    ] {
        if !all.is_empty() {
            message += &format!(
                "{}: {}. ",
                counted(all.len(), &format!("{kind} {noun}")),
                some_of(all.into_iter())
            );
        }
    }
    message += if part.has_map() {
        "Cells are x,y from 0."
    } else {
        "Cells are x,y from the start, with y downwards."
    };

    let first = missing().next().map(|item| item.cells[0]);
    let step =
        first.and_then(|cell| part.rank(cell)).map_or(run.length, |it| part.step_of(it as usize));
    let mut mismatch = Mismatch::new(0, step, format!("in the {}", plural(noun)), message);
    // Where a cell can be tried, the board shows what comes of the extra one.
    let tried = extra().find_map(|claim| run.as_action(&named(claim.cell?)));
    if let Some(actions) = tried.filter(|_| first.is_none()) {
        (mismatch.branch, mismatch.position) = (Some(Branch { from: 0, actions }), 1);
    }
    if area == run.bounds && !part.is_drawable() {
        return mismatch;
    }
    let focus: Vec<Point> = first.into_iter().collect();
    let Some(sign) = part.mark.filter(|_| part.is_count()).map(|tile| tile.signs.as_bytes()[0])
    else {
        let cells = missing()
            .flat_map(|item| &item.cells)
            .map(|it| Point { x: it.x - area.x, y: it.y - area.y });
        return Mismatch {
            cells: cells.collect(),
            ..mismatch.drawn(area, [None, Some(run.signs(run.length, area)), None], &focus)
        };
    };
    let bare = |sign| if run.role(sign) == Some(Role::Mark) { b'.' } else { sign };
    let ground: Vec<u8> = run.signs(0, area).into_iter().map(bare).collect();
    let expected = painted(ground.clone(), area, items.iter().map(|item| item.cells[0]), sign);
    let got = painted(ground, area, claims.iter().filter_map(|claim| claim.cell), sign);
    mismatch.drawn(area, [None, Some(expected), Some(got)], &focus)
}

fn painted(
    mut signs: Vec<u8>,
    area: Rect,
    cells: impl Iterator<Item = Point>,
    sign: u8,
) -> Vec<u8> {
    cells.filter_map(|cell| index_in(area, cell)).for_each(|index| signs[index] = sign);
    signs
}

fn some_of(all: impl ExactSizeIterator<Item = String>) -> String {
    let rest = all.len().checked_sub(MOST_NAMED).filter(|&it| it > 0);
    let rest = rest.map(|it| format!("and {} more", grouped(it)));
    all.take(MOST_NAMED).chain(rest).collect::<Vec<_>>().join("; ")
}
