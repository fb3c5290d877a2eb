//! Judges a trace of a puzzle that has one right run for each part, in every way that it can be read.

use super::answers::Answers;
use super::boards::Boards;
use super::finding::{Extent, Finding, Outcome};
use super::judge::{Judge, PictureJudge};
use super::last_picture::LastPicture;
use super::loose::Loose;
use super::marks::Marks;
use super::part::Part;
use super::read::pictures::Pictures;
use super::read::series::Series;
use super::steps::Form;
use super::{bystanders, cost_columns, item_columns, step_columns};
use crate::matching::RightRun;
use gridyard_core::tiles::Role;
use std::collections::HashSet;
use std::rc::Rc;

pub(super) struct FixedRun {
    parts: Vec<Rc<Part>>,
    wanted: Option<u8>,
    pictures: Pictures,
    judge: Option<Box<dyn PictureJudge>>,
}

impl FixedRun {
    pub(super) fn new(runs: Vec<RightRun>, wanted: Option<u8>) -> Self {
        let mut parts: Vec<Rc<Part>> = runs.into_iter().map(Part::new).map(Rc::new).collect();
        let has = |role| parts.iter().any(|part| part.tile(role).is_some());
        let (has_marks, has_map, has_pieces) =
            (has(Role::Mark), has(Role::Scenery), has(Role::Piece));
        let is_ordered = parts.iter().all(|part| part.run.prescribes_steps);
        let has_items = parts.iter().any(|part| part.run.items.is_some());
        let marks =
            (has_marks && has_map && is_ordered).then(|| Marks::new(&parts, wanted)).flatten();
        // Between two parts that fit alike, the first is taken.
        parts.sort_by_key(|part| Some(part.number()) != wanted);
        let judge: Option<Box<dyn PictureJudge>> = match marks {
            Some(marks) => Some(Box::new(marks)),
            None if !is_ordered => LastPicture::new(&parts).map(|it| Box::new(it) as _),
            None if has_marks => (!has_map && has_items).then(|| Box::new(Loose::new(&parts)) as _),
            None => has_pieces.then(|| Box::new(Boards::new(&parts, wanted)) as _),
        };
        let pictures = Pictures::new(parts.first().map_or(&[], |part| part.run.tiles));
        Self { parts, wanted, pictures, judge }
    }
}

impl Judge for FixedRun {
    fn line(&mut self, line: &[u8], number: usize) {
        if let Some(judge) = &mut self.judge {
            let row = self.parts.first().and_then(|part| part.own_row(line));
            self.pictures.line(row.as_deref().unwrap_or(line), number, &mut **judge);
        }
    }

    fn is_row(&self, line: &[u8]) -> bool {
        let is_whole =
            |part: &Rc<Part>| line.len() == part.run.bounds.width as usize && part.has_map();
        self.parts
            .first()
            .is_some_and(|it| is_whole(it) && line.iter().all(|&sign| it.run.tile(sign).is_some()))
    }

    fn is_settled(&self) -> bool {
        self.judge.as_ref().is_some_and(|judge| judge.is_settled(self.wanted))
    }

    fn finish(mut self: Box<Self>, series: &[Series], answers: &mut Answers) -> Vec<Finding> {
        let mut findings = Vec::new();
        if let Some(mut judge) = self.judge {
            self.pictures.close(&mut *judge);
            answers.ignore_up_to(self.pictures.last_row);
            findings = judge.finish(answers);
        }
        let parts: Vec<&Part> = self.parts.iter().map(|part| &**part).collect();
        let mut lists = Vec::new();
        for one in series {
            if let Some(finding) = cost_columns::judge(one, &parts, answers) {
                findings.push(finding);
                continue;
            }
            let shown = parts_shown(one, &parts, self.wanted);
            let [positions, scores] =
                [Form::Position, Form::Score].map(|form| step_columns::follow(one, &shown, form));
            // The mover's right walk is no wrong list of something else.
            let is_walk = one.columns() < 4
                && !positions.is_empty()
                && positions.iter().all(|it| it.extent().is_some());
            let found = item_columns::judge(one, series, &shown, self.wanted, answers);
            let has_wrong_step = positions.iter().any(Finding::is_difference);
            if (has_wrong_step || found.iter().any(Finding::is_difference))
                && let Some(refusal) =
                    parts.iter().find_map(|it| bystanders::refusal(one, it, has_wrong_step))
            {
                findings.push(refusal);
                continue;
            }
            lists.extend(found.into_iter().filter(|it| !is_walk || it.extent().is_some()));
            findings.extend(positions.into_iter().chain(scores));
        }
        // Beside a part that is right, a list that differs from its items is of something else.
        let complete =
            findings.iter().chain(&lists).filter(|it| it.extent() == Some(Extent::Complete));
        let complete: Vec<u8> = complete.map(|it| it.part).collect();
        lists.retain(|it| {
            it.extent().is_some() || !complete.contains(&it.part) && !answers.has_right_one(it.part)
        });
        findings.extend(lists);
        findings.retain(|it| {
            !matches!(it.outcome, Outcome::Unclear(_)) || !complete.contains(&it.part)
        });
        findings
    }
}

/// Lines with a cell for each figure of the part that has most are that part's, unless another is
/// asked for. Its first figures may move just as the other part's do, and must not speak for the rest.
fn parts_shown<'a>(series: &Series, parts: &[&'a Part], wanted: Option<u8>) -> Vec<&'a Part> {
    let counts = || parts.iter().map(|it| it.figure_count());
    let (most, mut last_cells) = (counts().max().unwrap_or(0), HashSet::new());
    // Unlike a list that is wrapped over many lines, figures repeat their cells.
    let has_all = counts().any(|it| it < most)
        && series.lines().all(|it| it.1.len() >= 2 * most && it.1.len() == series.columns())
        && series.lines().any(|it| !last_cells.insert(it.1.last_chunk::<2>()));
    let is_meant =
        |part: &Part| wanted.map_or(part.figure_count() == most, |it| it == part.number());
    parts.iter().copied().filter(|it| !has_all || is_meant(it)).collect()
}
