//! Judges pictures of marks where the input has no map. Those may be turned and cropped in any
//! way, so the last two are laid wherever they best fit the items, and judged as lists of cells.

use super::answers::Answers;
use super::finding::Finding;
use super::frames::Frame;
use super::judge::PictureJudge;
use super::lists::{EVIDENCE, List};
use super::part::Part;
use super::read::pictures::{Picture, Viewer, census};
use crate::matching::Claim;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::tiles::Role;
use std::rc::Rc;

/// How far a wrong picture's edge may be from the right one.
const SLACK: i32 = 2;
/// How many of its cells decide where a picture lies.
const SAMPLE: usize = 256;

pub(super) struct Loose {
    parts: Vec<Rc<Part>>,
    last: Vec<Picture>,
    count: usize,
}

impl Loose {
    pub(super) fn new(parts: &[Rc<Part>]) -> Self {
        Self {
            parts: parts.iter().filter(|it| it.is_count()).cloned().collect(),
            last: Vec::new(),
            count: 0,
        }
    }
}

impl Viewer for Loose {
    fn height_for(&self, width: usize) -> Option<usize> {
        // One row is not otherwise taken for a picture.
        self.parts
            .iter()
            .any(|it| (it.run.bounds.width as usize, it.run.bounds.height) == (width, 1))
            .then_some(1)
    }

    fn see_whole(&mut self, picture: &Picture) -> bool {
        self.see(picture)
    }

    fn see(&mut self, picture: &Picture) -> bool {
        let is_tile = |sign: u8| self.parts.iter().any(|part| part.run.tile(sign).is_some());
        let is_picture =
            picture.signs.iter().any(|&it| !it.is_ascii() || !it.is_ascii_digit() && is_tile(it));
        if is_picture {
            self.last.drain(..self.last.len().saturating_sub(1));
            self.last.push(picture.clone());
            self.count += 1;
        }
        is_picture
    }
}

impl PictureJudge for Loose {
    fn finish(self: Box<Self>, answers: &Answers) -> Vec<Finding> {
        let judge = |picture| {
            let lists =
                self.parts.iter().filter_map(|part| Some((&**part, list_in(picture, part)?)));
            let (part, list) =
                lists.rev().max_by_key(|(part, list)| list.likeness(part, answers))?;
            list.judge(part, answers)
        };
        // One of many may be from the middle of the run, with things drawn over it.
        let is_fair = |it: &Finding| self.count <= 2 || !it.is_difference();
        self.last.iter().filter_map(judge).filter(is_fair).collect()
    }
}

/// The cells with the mark's sign. Any other sign may hide a mark, so it counts where one is due.
fn list_in(picture: &Picture, part: &Part) -> Option<List> {
    let mut signs = census(picture.signs.iter().copied());
    signs.retain(|it| !b". ".contains(&it.0));
    let own = signs.iter().find(|it| part.mark.is_some_and(|tile| tile.has(it.0)));
    let is_foreign = |it: &&(u8, usize)| signs.len() <= 2 && part.run.tile(it.0).is_none();
    let mark = own.or(signs.iter().filter(is_foreign).max_by_key(|it| it.1)).map(|it| it.0);
    let drawn = picture.signs.iter().enumerate().filter(|it| !b". ".contains(it.1));
    let pair = |index: usize| [index % picture.width, index / picture.width].map(|it| it as i64);
    let drawn: Vec<([i64; 2], bool)> =
        drawn.map(|(at, &sign)| (pair(at), Some(sign) == mark)).collect();

    let around = |cells: &mut dyn Iterator<Item = Point>| cells.map(Rect::from).reduce(Rect::union);
    let (bounds, ours) = (part.run.bounds, around(&mut part.items().iter().map(|it| it.cells[0]))?);
    let is_whole =
        (picture.width, picture.height()) == (bounds.width as usize, bounds.height as usize);
    let whole =
        Frame::all(part).next().filter(|_| is_whole).map(|it| it.shifted(bounds.x, bounds.y));
    let mut frames: Vec<Frame> = whole.into_iter().collect();
    for frame in Frame::all(part) {
        let Some(theirs) = around(&mut drawn.iter().filter(|it| it.1).map(|it| frame.cell(it.0)))
        else {
            break;
        };
        let near = |edges: [i32; 2]| edges.into_iter().flat_map(|it| it - SLACK..=it + SLACK);
        for x in near([ours.x - theirs.x, ours.right() - theirs.right()]) {
            frames.extend(
                near([ours.y - theirs.y, ours.bottom() - theirs.bottom()])
                    .map(|y| frame.shifted(x, y)),
            );
        }
    }
    let fit = |frame: &Frame| {
        let sample = drawn.iter().step_by(drawn.len() / SAMPLE + 1);
        sample.filter(|it| it.1 && part.rank(frame.cell(it.0)).is_some()).count()
    };
    let frame = frames.into_iter().rev().max_by_key(fit)?;
    // A few marks fit by chance, so then the figures must stand where the run leaves them.
    let figures = part.run.figures(part.run.length);
    let is_astray = |(at, sign): (usize, &u8)| {
        matches!(part.run.role(*sign), Some(Role::Piece | Role::Mover))
            && !figures.contains(&(frame.cell(pair(at)), *sign))
    };
    let has_few_marks = drawn.iter().filter(|it| it.1).count() < EVIDENCE;
    if has_few_marks && picture.signs.iter().enumerate().any(is_astray) {
        return None;
    }
    let cells = drawn.iter().map(|&(pair, is_mark)| (frame.cell(pair), is_mark));
    let claims =
        cells.filter(|it| it.1 || part.rank(it.0).is_some()).map(|it| Claim::of_cell(it.0));
    let reading = format!("Read the picture at line {}, laid where it fits best.", picture.line);
    Some(List::new(claims.collect(), picture.line..=picture.line + picture.height() - 1, reading))
}
