//! Sets the marks of one placed picture beside the items of each part.

use super::placing::{Placement, Scenery};
use crate::compare::part::Part;
use crate::compare::read::pictures::{Picture, commonest};
use crate::compare::read::{cell_in, index_in};
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;
use std::rc::Rc;

const NO_ITEM: u32 = u32::MAX;

/// The right run as seen through one placement. Cells are indices into the picture.
pub(super) struct View {
    pub(super) placement: Placement,
    floor: u8,
    scenery: Vec<usize>,
    /// Whether that is all of it.
    shows_all: bool,
    /// Where the scenery's sign is in place.
    is_solid: Vec<bool>,
    /// The cell of the landmark or the mover's start, whose sign is no mark.
    origin: Option<usize>,
    /// For each part: the rank of each cell's item, and the cells of the items in order.
    items: Vec<(Vec<u32>, Vec<usize>)>,
}

/// All that is drawn on the floor.
pub(super) struct Drawing {
    drawn: Vec<usize>,
    pub(super) counts: [usize; 256],
    /// Scenery that is left out, and scenery where the input has none.
    pub(super) lacking: Vec<Point>,
    pub(super) surplus: Vec<usize>,
}

/// A drawing taken as one part's marks.
pub(super) struct Marking {
    pub(super) marks: Vec<usize>,
    /// How many of those are items.
    pub(super) matched: usize,
    /// The marks that are no item, or come after an item that is not marked.
    pub(super) strays: Vec<usize>,
    pub(super) has_hole: bool,
    pub(super) is_right: bool,
}

impl View {
    pub(super) fn new(
        picture: &Picture,
        placement: Placement,
        scenery: &Scenery,
        parts: &[Rc<Part>],
    ) -> Self {
        let (area, size) = (placement.area, picture.signs.len());
        let in_view: Vec<usize> =
            scenery.cells.iter().filter_map(|&it| index_in(area, it)).collect();
        let mut is_solid: Vec<bool> =
            area.points().map(|it| Some(it.y) == scenery.endless_row).collect();
        in_view.iter().for_each(|&index| is_solid[index] = true);
        let items_of = |part: &Rc<Part>| {
            let (mut ranks, mut order) = (vec![NO_ITEM; size], Vec::new());
            for (item, rank) in part.items().iter().zip(0..) {
                order.extend(index_in(area, item.cells[0]).inspect(|&index| ranks[index] = rank));
            }
            (ranks, order)
        };
        let items: Vec<_> = parts.iter().map(items_of).collect();
        // The floor's sign is that of the cells which no run ever marks.
        let run = &parts[parts.len() - 1].run;
        let is_bare = |&index: &usize| {
            let sign = picture.signs[index];
            let is_marked =
                items.iter().any(|it| it.0[index] != NO_ITEM) || run.role(sign) == Some(Role::Mark);
            !is_marked
                && !is_solid[index]
                && sign != placement.sign
                && run.bounds.contains(cell_in(area, index))
        };
        let floor =
            commonest((0..size).filter(is_bare).map(|it| picture.signs[it])).unwrap_or(b'.');
        let origin =
            scenery.landmark.map(|it| it.0).or(parts[0].start).and_then(|it| index_in(area, it));
        let shows_all = in_view.len() == scenery.cells.len();
        Self { placement, shows_all, floor, scenery: in_view, is_solid, origin, items }
    }

    pub(super) fn cells(&self, indices: &[usize]) -> Vec<Point> {
        indices.iter().map(|&index| cell_in(self.placement.area, index)).collect()
    }

    pub(super) fn is_blank(&self, sign: u8) -> bool {
        sign == self.floor || sign == b' '
    }

    pub(super) fn drawing(&self, picture: &Picture) -> Drawing {
        let (mut drawn, mut surplus, mut counts) = (Vec::new(), Vec::new(), [0; 256]);
        for (index, &sign) in picture.signs.iter().enumerate().filter(|it| !self.is_blank(*it.1)) {
            if sign != self.placement.sign {
                counts[usize::from(sign)] += 1;
                drawn.push(index);
            } else if !self.is_solid[index] {
                surplus.push(index);
            }
        }
        let lacking = self.scenery.iter().copied().filter(|&it| self.is_blank(picture.signs[it]));
        Drawing { drawn, counts, lacking: self.cells(&lacking.collect::<Vec<_>>()), surplus }
    }

    /// A trail may be drawn in any signs. Other marks are those in the part's own sign if there are
    /// any, else all but the landmark and the mover, else the scenery's sign where there is none.
    pub(super) fn marking(
        &self,
        picture: &Picture,
        drawing: &Drawing,
        part: &Part,
        index: usize,
    ) -> Marking {
        let (Drawing { drawn, counts, lacking, surplus }, (ranks, order)) =
            (drawing, &self.items[index]);
        let (signs, has_own) = (&picture.signs, drawing.count_of(part) > 0);
        let lone = self.origin.map(|it| signs[it]).filter(|&it| counts[usize::from(it)] == 1);
        let mut is_mark: [bool; 256] = std::array::from_fn(|it| counts[it] > 0);
        for (sign, is_mark) in (0..=u8::MAX).zip(&mut is_mark).filter(|it| *it.1 && !part.is_trail)
        {
            *is_mark = match part.mark {
                Some(tile) if has_own => tile.has(sign),
                _ => {
                    Some(sign) != lone
                        && !matches!(part.run.role(sign), Some(Role::Landmark | Role::Mover))
                }
            };
        }
        let is_merged = !is_mark.contains(&true);
        is_mark[usize::from(self.placement.sign)] = is_merged;
        let is_marked = |&index: &usize| is_mark[usize::from(signs[index])];
        let mut marks: Vec<usize> =
            if is_merged { surplus } else { drawn }.iter().copied().filter(is_marked).collect();
        // Correct programs leave a trail's start unmarked too.
        let hole = order.iter().find(|it| !is_marked(it) && (ranks[**it] > 0 || !part.is_trail));
        let limit = hole.map_or(NO_ITEM, |&it| ranks[it]);
        let (mut strays, mut matched) = (Vec::new(), 0);
        for &index in &marks {
            matched += usize::from(ranks[index] != NO_ITEM);
            if ranks[index] >= limit {
                strays.push(index);
            }
        }
        // One mark may be on its way to the next item.
        if let (&[stray], Some(_)) = (&strays[..], hole)
            && part
                .run
                .passed(part.step_of(limit as usize))
                .contains(&cell_in(self.placement.area, stray))
        {
            matched -= usize::from(ranks[stray] != NO_ITEM);
            marks.retain(|&it| it != stray);
            strays.clear();
        }
        let is_right = strays.is_empty()
            && lacking.is_empty()
            && (surplus.is_empty() || is_merged && self.shows_all);
        Marking { marks, matched, strays, has_hole: hole.is_some(), is_right }
    }
}

impl Drawing {
    /// How many cells have the sign of this part's own mark.
    pub(super) fn count_of(&self, part: &Part) -> usize {
        part.mark.map_or(0, |tile| tile.signs.bytes().map(|it| self.counts[usize::from(it)]).sum())
    }
}
