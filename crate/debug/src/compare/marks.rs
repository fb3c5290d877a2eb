//! Judges pictures of a map on which a run leaves marks. The marks are the items, so a picture is
//! right if it has the first so many of them.

use super::answers::Answers;
use super::finding::{Finding, unclear};
use super::judge::PictureJudge;
use super::lists::{List, likeliest};
use super::markings::{Drawing, Marking, View};
use super::part::Part;
use super::placing::{Placement, Scenery};
use super::read::index_in;
use super::read::pictures::{MOST_CELLS, Picture, Viewer};
use super::wording;
use crate::matching::Claim;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::tiles::Role;
use gridyard_core::words::counted;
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

/// The pictures of one part that have marks.
#[derive(Default)]
struct Record {
    pictures: usize,
    /// Of the last right one: how many marks it has, and its line.
    right: Option<(usize, usize)>,
    ends_rightly: bool,
    /// The first that is wrong, or else the first of all.
    suspect: Option<Suspect>,
    /// The mark of each picture that has only one.
    singles: Vec<Claim>,
    last_count: usize,
    /// How often the marks have grown fewer, as when another run begins.
    restarts: usize,
    /// Whether marks that were out of place have gone again, as between the trials of a search.
    is_unsteady: bool,
}

struct Suspect {
    line: usize,
    /// How many pictures came before it, and how many marks the last right one had.
    index: usize,
    agreed: usize,
    area: Rect,
    marks: Vec<Point>,
    strays: Vec<Point>,
    lacking: Vec<Point>,
    surplus: Option<Point>,
    matched: usize,
    has_hole: bool,
    is_right: bool,
    is_placed: bool,
    has_own_sign: bool,
    /// Whether the end of a trail is drawn as the mover, so that the walk may be under way.
    has_head: bool,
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
        let is_whole = |it: usize, count: usize| count > 0 && count == parts[it].items().len();

        let is_blank = markings.iter().all(|it| it.marks.is_empty());
        let rights = all
            .clone()
            .filter(|&it| markings[it].is_right && (is_blank || markings[it].matched > 0));
        let right = rights.max_by_key(|&it| {
            (
                is_wanted(it),
                is_whole(it, markings[it].matched),
                is_named(&it),
                is_deepest(it),
                Reverse(it),
            )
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
            let is_done = self.records[it].right.is_some_and(|(count, _)| is_whole(it, count));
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

impl Record {
    fn see(
        &mut self,
        part: &Part,
        view: &View,
        picture: &Picture,
        drawing: &Drawing,
        marking: &Marking,
    ) {
        let Marking { ref marks, matched, has_hole, is_right, .. } = *marking;
        let (area, agreed) = (view.placement.area, self.right.map_or(0, |it| it.0));
        let is_done = agreed > 0 && agreed == part.items().len();
        if is_right && !is_done {
            self.right = Some((matched, picture.line));
        }
        // What follows a whole run is some other run, unless it adds to that one.
        if is_done && (is_right || has_hole) || is_right && matched <= usize::from(part.is_trail) {
            return;
        }
        let is_gone =
            |&cell: &Point| index_in(area, cell).is_some_and(|it| view.is_blank(picture.signs[it]));
        if marks.len() + 2 < self.last_count {
            self.restarts += 1;
        } else if self
            .suspect
            .as_ref()
            .is_some_and(|it| !it.strays.is_empty() && it.strays.iter().all(is_gone))
        {
            (self.suspect, self.is_unsteady) = (None, true);
        }
        if self.pictures == 0 || !is_right && self.suspect.as_ref().is_none_or(|it| it.is_right) {
            let sign_of = |rank: usize| {
                Some(picture.signs[index_in(area, part.items().get(rank)?.cells[0])?])
            };
            let [last, before] = [1, 2].map(|back| sign_of(matched.saturating_sub(back)));
            self.suspect = Some(Suspect {
                line: picture.line,
                index: self.pictures,
                agreed,
                area,
                marks: view.cells(marks),
                strays: view.cells(&marking.strays),
                lacking: drawing.lacking.clone(),
                surplus: view.cells(&drawing.surplus).first().copied(),
                matched,
                has_hole,
                is_right,
                is_placed: view.placement.is_sure,
                has_own_sign: drawing.count_of(part) > 0,
                has_head: last != before
                    || last.is_some_and(|it| part.run.role(it) == Some(Role::Mover)),
            });
        }
        if marks.len() == 1 && self.singles.len() < MOST_CELLS >> 4 {
            self.singles.push(Claim::of_cell(view.cells(marks)[0]));
        }
        (self.pictures, self.last_count, self.ends_rightly) =
            (self.pictures + 1, marks.len(), is_right);
    }

    fn finish(
        self,
        part: &Part,
        parts: &[Rc<Part>],
        pictures: usize,
        answers: &Answers,
    ) -> Option<Finding> {
        let noun = part.item_noun();
        let mut reading = format!(
            "Read {}, and took the marks for {}.",
            counted(pictures, "picture"),
            wording::plural(noun)
        );
        let right = |reading| {
            self.right.map(|(count, line)| wording::right_items(part, reading, count, line))
        };
        let Some(it) = &self.suspect else { return right(reading) };
        let is_last = it.index + 1 == self.pictures;
        let is_counted = is_last
            && answers
                .wrong_one(part.number(), it.line)
                .is_some_and(|answer| answer.is(it.marks.len() as u64));
        let hint =
            format!("print the whole {} once, at the end, with no frame", part.run.nouns.input);
        let refuse = |what: &str| {
            Some(Finding::unclear(part.number(), unclear("picture", it.line, what, &hint)))
        };

        if it.is_right {
            let stops_early = part.is_trail && !it.has_head && it.matched + 2 < part.items().len();
            if !(is_last && it.has_hole && it.is_placed && (is_counted || stops_early)) {
                return right(reading);
            }
        } else if self.ends_rightly {
            reading += &format!(
                " The last is right, but the one at line {} has them in another order.",
                it.line
            );
            return right(reading);
        } else if let Some(Point { x, y }) = it.surplus {
            let name = part.tile(Role::Scenery)?.name;
            return refuse(&format!(
                "has the sign for {name} at {x},{y}, where the input has none"
            ));
        } else if !it.is_placed {
            return refuse("does not fit, and shows too little to be placed for sure");
        } else if !it.lacking.is_empty() {
            return Some(wording::wrong_scenery(part, reading, it.area, &it.lacking));
        } else if self.singles.len() == self.pictures && self.pictures > 1 {
            let reading =
                format!("Read {}, each with one mark.", counted(self.pictures, "picture"));
            let list = || List::new(self.singles.clone(), it.line..=it.line, reading.clone());
            let (part, list) = likeliest(parts.iter().map(|part| (&**part, list())), answers)?;
            return list.judge(part, answers);
        } else if self.is_unsteady || self.restarts > 1 {
            return refuse("does not fit, but the pictures are not those of one run");
        } else if self.pictures == 1 && it.marks.len() == 1 && part.start.is_some() && !is_counted {
            return refuse("has one mark, which may be only on trial");
        } else if !it.has_own_sign && 2 * it.matched < it.marks.len() {
            return refuse(&format!("has marks that are mostly no {noun}"));
        } else if self.pictures > 1 && it.agreed == 0 && it.matched == it.marks.len() {
            return refuse("has its marks in another order, and the last is not complete");
        }
        let agreed = (self.pictures > 1 && !(is_last && it.agreed == 0)).then_some(it.agreed);
        Some(wording::wrong_marks(part, reading, it.area, &it.marks, agreed))
    }
}
