//! Judges the last picture of a run whose order is the program's own, so that only its end can be
//! compared. A sign is a mark if most of the cells that have it are items.

use super::answers::Answers;
use super::finding::Finding;
use super::judge::PictureJudge;
use super::lists::List;
use super::marks::Scenery;
use super::part::Part;
use super::read::cell_in;
use super::read::pictures::{Picture, Viewer, census};
use super::wording::plural;
use crate::matching::Claim;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::tiles::Role;
use std::rc::Rc;

pub(super) struct LastPicture {
    /// Not empty.
    parts: Vec<Rc<Part>>,
    /// Only where the input has no map, so that a program chooses what to draw.
    scenery: Option<Scenery>,
    last: Option<(Picture, Rect)>,
}

impl LastPicture {
    pub(super) fn new(parts: &[Rc<Part>]) -> Option<Self> {
        let parts: Vec<Rc<Part>> =
            parts.iter().filter(|it| it.is_count() && it.is_drawable()).cloned().collect();
        let first = parts.first()?;
        let scenery = (first.run.bounds.x != 0).then(|| Scenery::of(first));
        Some(Self { parts, scenery, last: None })
    }
}

impl Viewer for LastPicture {
    fn height_for(&self, width: usize) -> Option<usize> {
        let bounds = self.parts[0].run.bounds;
        (self.scenery.is_none() && bounds.width as usize == width).then_some(bounds.height as usize)
    }

    fn see_whole(&mut self, picture: &Picture) -> bool {
        self.last = Some((picture.clone(), self.parts[0].run.bounds));
        true
    }

    fn see(&mut self, picture: &Picture) -> bool {
        let placement = self.scenery.as_mut().and_then(|it| it.search(picture, |_| false));
        let area = placement.filter(|it| it.is_sure).map(|it| it.area);
        area.map(|area| self.last = Some((picture.clone(), area))).is_some()
    }
}

impl PictureJudge for LastPicture {
    fn finish(self: Box<Self>, answers: &Answers) -> Vec<Finding> {
        let Some((picture, area)) = &self.last else { return Vec::new() };
        self.parts
            .iter()
            .filter_map(|part| list_in(picture, *area, part, answers).judge(part, answers))
            .collect()
    }
}

fn list_in(picture: &Picture, area: Rect, part: &Part, answers: &Answers) -> List {
    let (run, cells) = (&part.run, || (0..picture.signs.len()).map(|index| cell_in(area, index)));
    let (start, end) = (run.signs(0, area), run.signs(run.length, area));
    let mut on_items = [0; 256];
    let drawn = || {
        picture.signs.iter().zip(&start).map(|(&sign, &first)| Some(sign).filter(|&it| it != first))
    };
    for (sign, _) in drawn().zip(cells()).filter(|it| part.rank(it.1).is_some()) {
        on_items[usize::from(sign.unwrap_or(0))] += 1;
    }
    let mut is_mark = [false; 256];
    for (sign, count) in census(drawn().flatten()) {
        let is_left_on_items =
            || cells().zip(&end).any(|(cell, &it)| it == sign && part.rank(cell).is_some());
        is_mark[usize::from(sign)] = match run.role(sign) {
            Some(Role::Mark) => is_left_on_items(),
            Some(Role::Floor) => false,
            _ => 2 * on_items[usize::from(sign)] > count,
        };
    }
    let list = |keeps: &dyn Fn(usize, Point, bool) -> bool| {
        let marked = drawn().map(|sign| sign.is_some_and(|it| is_mark[usize::from(it)]));
        let kept = cells()
            .zip(marked)
            .enumerate()
            .filter(|&(index, (cell, is_marked))| keeps(index, cell, is_marked));
        let reading =
            format!("Read the last picture, and took its marks for {}.", plural(part.item_noun()));
        List::new(
            kept.map(|it| Claim::of_cell(it.1.0)).collect(),
            picture.line..=picture.line,
            reading,
        )
    };
    // A right picture may leave a landmark as it is, and may mark cells that the answer leaves out.
    let as_drawn = list(&|_, _, is_marked| is_marked);
    let as_meant = list(&|index, cell, is_marked| match part.rank(cell) {
        Some(_) => is_marked || run.role(start[index]) == Some(Role::Landmark),
        None => {
            is_marked
                && run.role(end[index]) != Some(Role::Mark)
                && run.role(start[index]) != Some(Role::Landmark)
                && run.bounds.contains(cell)
        }
    });
    if as_drawn.is_given(part, answers) { as_drawn } else { as_meant }
}
