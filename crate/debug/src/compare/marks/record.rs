//! What the pictures of one part come to.

use super::markings::{Drawing, Marking, View};
use crate::compare::answers::Answers;
use crate::compare::finding::{Finding, unclear};
use crate::compare::lists::List;
use crate::compare::part::Part;
use crate::compare::read::index_in;
use crate::compare::read::pictures::Picture;
use crate::compare::wording;
use crate::matching::Claim;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::tiles::Role;
use gridyard_core::words::counted;
use std::rc::Rc;

const MOST_SINGLES: usize = 1 << 20;

/// The pictures of one part that have marks.
#[derive(Default)]
pub(super) struct Record {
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

impl Record {
    pub(super) fn is_done(&self, part: &Part) -> bool {
        self.right.is_some_and(|(count, _)| count == part.items().len().max(1))
    }

    pub(super) fn see(
        &mut self,
        part: &Part,
        view: &View,
        picture: &Picture,
        drawing: &Drawing,
        marking: &Marking,
    ) {
        let Marking { ref marks, matched, has_hole, is_right, .. } = *marking;
        let (area, agreed) = (view.placement.area, self.right.map_or(0, |it| it.0));
        let is_done = self.is_done(part);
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
        if marks.len() == 1 && self.singles.len() < MOST_SINGLES {
            self.singles.push(Claim::of_cell(view.cells(marks)[0]));
        }
        (self.pictures, self.last_count, self.ends_rightly) =
            (self.pictures + 1, marks.len(), is_right);
    }

    pub(super) fn finish(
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
        let hint = format!(
            "print the whole {} once, at the end, with no frame, and a sign for each tile",
            part.run.nouns.input
        );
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
            let list = List::new(self.singles.clone(), it.line..=it.line, reading);
            return list
                .judge(parts.iter().max_by_key(|part| list.likeness(part, answers))?, answers);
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
