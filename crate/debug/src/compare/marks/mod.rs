//! Judges pictures of a map on which a run leaves marks. The marks are the items, so a picture is
//! right if it has the first so many of them.

mod markings;
mod placing;
mod record;

use super::answers::Answers;
use super::finding::Finding;
use super::judge::PictureJudge;
use super::part::Part;
use super::read::index_in;
use super::read::pictures::{Picture, Viewer};
use gridyard_core::geometry::Point;
use markings::{Marking, View};
use placing::Placement;
pub(super) use placing::Scenery;
use record::Record;
use std::cmp::Reverse;
use std::rc::Rc;

pub(super) struct Marks {
    /// Not empty.
    parts: Vec<Rc<Part>>,
    wanted: Option<u8>,
    scenery: Scenery,
    view: Option<View>,
    records: Vec<Record>,
    pictures: usize,
}

impl Marks {
    pub(super) fn new(parts: &[Rc<Part>], wanted: Option<u8>) -> Option<Self> {
        let parts: Vec<Rc<Part>> =
            parts.iter().filter(|it| it.is_count() && it.is_drawable()).cloned().collect();
        let (scenery, records) =
            (Scenery::of(parts.last()?), parts.iter().map(|_| Record::default()).collect());
        Some(Self { parts, wanted, scenery, view: None, records, pictures: 0 })
    }

    /// A picture goes to a part for which it is right. If there is none, its sign says whose it is,
    /// however many marks it has, and failing that its likeness does.
    fn take(&mut self, picture: &Picture, placement: Placement) {
        self.pictures += 1;
        let known = self.view.take().filter(|it| it.placement == placement);
        let view = &*self.view.insert(
            known.unwrap_or_else(|| View::new(picture, placement, &self.scenery, &self.parts)),
        );
        let (parts, drawing) = (&self.parts, view.drawing(picture));
        let all = 0..parts.len();
        let markings: Vec<Marking> =
            all.clone().map(|it| view.marking(picture, &drawing, &parts[it], it)).collect();
        let named = parts.iter().rfind(|part| drawing.count_of(part) > 0);
        let sign_of = |part: &Part| part.mark.map(|tile| tile.signs);
        let is_named = |&it: &usize| named.is_none_or(|part| sign_of(part) == sign_of(&parts[it]));
        let endless_row = self.scenery.endless_row.and_then(|y| {
            index_in(placement.area, Point { x: placement.area.x + placement.area.width / 2, y })
        });
        let has_endless_row = endless_row.is_some_and(|it| picture.signs[it] == placement.sign);
        let is_wanted = |it: usize| self.wanted == Some(parts[it].number());
        let is_deepest = |it: usize| has_endless_row && it + 1 == parts.len();
        let is_whole = |it: usize| markings[it].matched == parts[it].items().len().max(1);

        let is_blank = markings.iter().all(|it| it.marks.is_empty());
        let rights = all
            .clone()
            .filter(|&it| markings[it].is_right && (is_blank || markings[it].matched > 0));
        let right = rights.max_by_key(|&it| {
            (is_wanted(it), is_whole(it), is_named(&it), is_deepest(it), Reverse(it))
        });
        // One part's marks may be drawn over the other's.
        let explains_all = |it: usize| {
            let count = named.map_or(0, |part| drawing.count_of(part));
            is_named(&it) || count > 1 && count + 1 >= markings[it].marks.len()
        };
        let blamed = all.filter(is_named).max_by_key(|&it| {
            let Marking { marks, matched, .. } = &markings[it];
            let likeness = (1 << 16) * *matched as u64
                / (marks.len() + parts[it].items().len() - matched).max(1) as u64;
            let is_done = self.records[it].is_done(&parts[it]);
            (!is_done, is_wanted(it), is_deepest(it), likeness, Reverse(it))
        });
        for it in right.into_iter().chain(blamed.filter(|_| !right.is_some_and(explains_all))) {
            self.records[it].see(&parts[it], view, picture, &drawing, &markings[it]);
        }
    }
}

impl Viewer for Marks {
    fn height_for(&self, width: usize) -> Option<usize> {
        let bounds = self.parts.iter().map(|part| part.run.bounds);
        bounds.filter(|it| it.width as usize == width).map(|it| it.height as usize).max()
    }

    fn see_whole(&mut self, picture: &Picture) -> bool {
        let bounds = self.parts.iter().map(|part| part.run.bounds);
        let mut fitting = bounds.filter(|it| {
            (it.width as usize, it.height as usize) == (picture.width, picture.height())
        });
        let placement = fitting.find_map(|area| self.scenery.whole(picture, area));
        placement.map(|it| self.take(picture, it)).is_some()
    }

    fn see(&mut self, picture: &Picture) -> bool {
        let again = self.view.as_ref().and_then(|it| self.scenery.again(picture, it.placement));
        let is_marked = |cell| self.parts.iter().any(|part| part.rank(cell).is_some());
        let placement = again.or_else(|| self.scenery.search(picture, is_marked));
        placement.map(|it| self.take(picture, it)).is_some()
    }
}

impl PictureJudge for Marks {
    fn finish(self: Box<Self>, answers: &Answers) -> Vec<Finding> {
        let records = self.records.into_iter().zip(&self.parts);
        records
            .filter_map(|(record, part)| record.finish(part, &self.parts, self.pictures, answers))
            .collect()
    }
}
