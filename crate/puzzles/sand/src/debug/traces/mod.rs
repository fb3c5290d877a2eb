//! Sand traces: any number of pictures of the cave, cropped anyhow, each judged on its own.
//!
//! Part 1's pour is the start of part 2's, so a picture is of part 2 only if it must be.

mod diagnosis;
mod locate;
mod pictures;
mod view;

use crate::cave::{Cave, SOURCE};
use crate::play::Pile;
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::puzzle::State;
use gridyard_core::words::{counted, grouped};
use gridyard_debug::compare::{Judge, Judgement, Traces, cannot_line_up, count, unclear};
use pictures::{AIR, GRAIN, Picture, Pictures, ROCK, SPOUT};
use std::cell::OnceCell;
use std::rc::Rc;
use view::{Fit, View};

pub(super) const TRACES: Traces<Cave> = Traces {
    help: "Paste or drop a cave as it printed it, with # for rock and o for sand.",
    judge: |cave, part| Box::new(SandJudge::new(cave, part)),
};

const REDRAW: &str = "print this input's cave from the top down, with the source as `+`";

/// A picture that is wrong, or may be.
struct Slip {
    picture: Picture,
    view: Rc<View>,
    agreed: usize,
}

struct SandJudge {
    cave: Cave,
    rock: Vec<Rect>,
    wanted: Option<u8>,
    /// Each part's finished pile, and whether its grains are numbered.
    piles: [OnceCell<(Pile, bool)>; 2],
    pictures: Pictures,
    /// The view that the last picture fitted.
    view: Option<Rc<View>>,
    seen: usize,
    part: u8,
    /// The grains in the last right picture, and in the fullest.
    agreed: usize,
    furthest: usize,
    /// A grain that may be falling or may be stuck, by its index. The next picture tells.
    in_the_air: Option<(usize, Slip)>,
    is_animated: bool,
    outcome: Option<Result<Slip, Error>>,
}

impl SandJudge {
    fn new(cave: Cave, wanted: Option<u8>) -> Self {
        Self {
            rock: cave.merged_rock(),
            cave,
            wanted,
            piles: Default::default(),
            pictures: Pictures::default(),
            view: None,
            seen: 0,
            part: wanted.unwrap_or(1),
            agreed: 0,
            furthest: 0,
            in_the_air: None,
            is_animated: false,
            outcome: None,
        }
    }

    fn pile(&self, part: u8) -> &(Pile, bool) {
        self.piles[usize::from(part - 1)].get_or_init(|| {
            let mut pile = Pile::new(self.cave.clone(), part == 2);
            let is_numbered = pile.score() == 0;
            pile.apply(&vec![(); pile.steps()]);
            (pile, is_numbered)
        })
    }

    fn fit(&self, view: &View, picture: &Picture) -> Fit {
        view.fit(&picture.cells, &self.pile(view.part).0, &self.rock)
    }

    /// The area and the part that suit the picture best, and whether its rock fits only there.
    fn best_view(&self, picture: &Picture) -> Option<(Rc<View>, Fit, bool)> {
        let size = (picture.width as i32, picture.height() as i32);
        let has_size = |area: &Rect| (area.width, area.height) == size;
        let known = self.view.clone().filter(|view| has_size(&view.area));
        let known = known.map(|view| (self.fit(&view, picture), view));
        if let Some((fit @ (Fit::Right(_) | Fit::Falling(..)), view)) = known {
            return Some((view, fit, false));
        }
        let is_cave = size.1 > 1 && picture.cells.contains(&AIR);
        let mut areas = if is_cave { locate::areas(picture, &self.rock) } else { Vec::new() };
        if let Some((_, view)) = known {
            areas.insert(0, view.area);
        }
        for part in [1, 2] {
            let area = self.pile(part).0.bounds();
            if has_size(&area) {
                areas.push(area);
            }
        }
        let (mut fitting, mut is_unique) = (None, is_cave);
        let mut best: Option<(usize, Rc<View>, Fit)> = None;
        for area in areas {
            let view =
                |part| View::new(area, part, &self.pile(part).0, &self.rock, self.cave.floor());
            let first = view(1);
            let is_floored = first.has_sunk(&picture.cells, ROCK);
            let is_deep = |(index, &cell): (usize, &u8)| {
                cell == GRAIN
                    && (first.point(index).y > self.cave.depth || first.point(index) == SOURCE)
            };
            let likely = 1 + u8::from(is_floored || picture.cells.iter().enumerate().any(is_deep));
            let may_be_first = !is_floored && self.wanted != Some(2);
            let may_be_second = is_floored || self.wanted != Some(1);
            let views = [may_be_first.then_some(first), may_be_second.then(|| view(2))];
            for view in views.into_iter().flatten() {
                let fit = self.fit(&view, picture);
                let doubt = match fit {
                    Fit::Right(_) => return Some((Rc::new(view), fit, false)),
                    Fit::Falling(..) => 0,
                    Fit::WrongSand => 2 + usize::from(view.part != likely),
                    Fit::WrongRock { missing, stray } => 4 + missing + 4 * stray,
                };
                is_unique &= doubt >= 4 || *fitting.get_or_insert(area) == area;
                if best.as_ref().is_none_or(|(least, ..)| doubt < *least) {
                    best = Some((doubt, Rc::new(view), fit));
                }
            }
        }
        best.map(|(_, view, fit)| (view, fit, is_unique && fitting.is_some()))
    }

    /// Whether the picture can show no other area. A view that moves may have too little to go by.
    fn is_located(&self, picture: &Picture, area: Rect, is_unique: bool) -> bool {
        // A row that is all rock may be the floor, which looks the same everywhere.
        let is_landmark = |row: &[u8]| (1..row.len()).contains(&count(row, ROCK));
        let is_in_view = |run: &Rect| {
            area.contains(Point { x: run.x, y: run.y })
                && area.contains(Point { x: run.x + run.width - 1, y: run.y + run.height - 1 })
        };
        picture.cells.contains(&SPOUT)
            || (is_unique || self.rock.iter().all(is_in_view))
                && picture.cells.chunks(picture.width).any(is_landmark)
    }

    /// Why a picture that does not fit may only be drawn in another way, and what to do about it.
    fn doubt(
        &self,
        picture: &Picture,
        view: &View,
        fit: Fit,
        is_located: bool,
    ) -> Option<[&'static str; 2]> {
        let (cells, width, height) = (&picture.cells, picture.width, picture.height());
        let stray = if let Fit::WrongRock { stray, .. } = fit { stray } else { 0 };
        // Only sand that lies too deep tells a misplaced floor from a separator.
        let is_floor_low = picture.has_floor() && view.has_sunk(cells, GRAIN);
        let is_hanging = |index: usize| cells[index - width] == GRAIN && cells[index] == AIR;
        Some(
            if picture.is_solid(0, 1, width)
                || picture.is_solid(0, width, height)
                || picture.is_solid(width - 1, width, height)
                || stray > 0 && picture.has_floor() && !is_floor_low && is_located
            {
                [
                    "has a line of `#` that is a frame or a misplaced floor",
                    "draw no frame, and the floor 2 below the lowest rock",
                ]
            } else if 10 * stray.saturating_sub(width * usize::from(is_floor_low))
                > count(cells, ROCK)
            {
                ["does not have this input's rock", REDRAW]
            } else if !is_located {
                ["cannot be placed", REDRAW]
            } else if fit == Fit::WrongSand && (width..cells.len()).any(is_hanging) {
                [
                    "has sand in mid-air",
                    "a grain only rests on rock or sand; print from the top down",
                ]
            } else if fit == Fit::WrongSand && !self.pile(view.part).1 {
                [
                    "is not the final pile, and there are too many grains to follow",
                    "try a shallower cave",
                ]
            } else {
                return None;
            },
        )
    }

    fn judge(&mut self, picture: Picture) {
        let Some((view, fit, is_unique)) = self.best_view(&picture) else { return };
        let is_right = matches!(fit, Fit::Right(_) | Fit::Falling(..));
        let is_scrap = picture.height() == 1 && !picture.cells.contains(&SPOUT) && !is_right;
        if is_scrap || self.wanted.is_some_and(|part| part != view.part) {
            return;
        }
        self.seen += 1;
        if let Some((index, earlier)) = self.in_the_air.take() {
            if !is_right && earlier.view.area == view.area && picture.cells[index] == GRAIN {
                self.outcome = Some(Ok(earlier));
                return;
            }
            self.is_animated = true;
        }
        self.view = Some(view.clone());
        let is_located =
            !matches!(fit, Fit::Right(_)) && self.is_located(&picture, view.area, is_unique);
        if let Fit::Right(grains) | Fit::Falling(grains, _) = fit {
            self.part = self.part.max(view.part);
            (self.agreed, self.furthest) = (grains, self.furthest.max(grains));
            if let (Fit::Falling(_, index), true) = (fit, is_located) {
                self.in_the_air = Some((index, Slip { picture, view, agreed: grains }));
            }
        } else {
            self.outcome = Some(match self.doubt(&picture, &view, fit, is_located) {
                Some([what, hint]) => Err(unclear("cave", picture.line, what, hint)),
                None => Ok(Slip { picture, view, agreed: self.agreed }),
            });
        }
    }

    /// A grain left on a slope at the end of a trace that shows no other falling is stuck.
    fn stuck_grain(&mut self) -> Option<Slip> {
        let (index, slip) = self.in_the_air.take().filter(|_| !self.is_animated)?;
        let beneath = slip.picture.cells.get(index + slip.picture.width);
        beneath.is_some_and(|&cell| cell != AIR).then_some(slip)
    }
}

impl Judge for SandJudge {
    fn line(&mut self, line: &[u8], number: usize) {
        if let Some(picture) = self.pictures.line(line, number) {
            self.judge(picture);
        }
    }

    fn is_settled(&self) -> bool {
        self.outcome.is_some()
    }

    fn finish(mut self: Box<Self>) -> Result<Judgement, Error> {
        if let Some(picture) = self.pictures.close().filter(|_| !self.is_settled()) {
            self.judge(picture);
        }
        let slip = self.outcome.take().transpose()?.or_else(|| self.stuck_grain());
        if self.seen == 0 {
            let hint = "print the cave with `#` for rock, `o` for sand, `.` for air and `+` for the source";
            let part = ["", " in part 1", " in part 2"][usize::from(self.wanted.unwrap_or(0))];
            return Err(cannot_line_up(&format!("it has no picture of the cave{part}"), hint));
        }
        let part = slip.as_ref().map_or(self.part, |slip| slip.view.part);
        let total = self.pile(part).0.score() as usize;
        let mismatch =
            slip.map(|slip| diagnosis::mismatch(&slip.picture, &slip.view, (slip.agreed, total)));
        let reached = mismatch.as_ref().map_or(self.furthest, |it| it.step.min(total));
        let reading = format!(
            "Read {} of the cave, and compared what is in view up to grain {} of {}.",
            counted(self.seen, "picture"),
            grouped(reached),
            grouped(total)
        );
        Ok(Judgement { part, reading, mismatch })
    }
}
