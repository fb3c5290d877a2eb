//! Sand traces: any number of pictures of the cave, cropped anyhow, each judged on its own.
//!
//! Part 1's pour is the start of part 2's, so a picture is of part 2 only if it must be.

mod coverage;
mod diagnosis;
mod doubts;
mod legend;
mod locate;
mod pictures;
mod translator;
mod view;

use crate::cave::{Cave, SOURCE};
use crate::play::Pile;
use gridyard_core::error::Error;
use gridyard_core::geometry::Rect;
use gridyard_core::puzzle::State;
use gridyard_core::words::{counted, grouped};
use gridyard_debug::compare::translator::Line;
use gridyard_debug::compare::{Judge, Judgement, Traces, cannot_line_up, count, unclear};
use legend::Landscape;
use pictures::{AIR, GRAIN, Picture, Pictures, ROCK, SPOUT};
use std::cell::OnceCell;
use std::rc::Rc;
use translator::Translator;
use view::{Fit, View};

pub(super) const TRACES: Traces<Cave> = Traces {
    help: "Paste or drop the cave as it printed it, once or many times.",
    judge: |cave, part| Box::new(SandJudge::new(cave, part)),
};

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
    /// The smallest area that holds all the rock.
    rock_bounds: Rect,
    translator: Translator,
    pictures: Pictures,
    /// The view that the last picture fitted.
    view: Option<Rc<View>>,
    seen: usize,
    part: u8,
    /// The grains in the last right picture, and in the fullest.
    agreed: usize,
    furthest: usize,
    /// How many grains the fullest picture holds, and the area that it shows.
    in_view: Option<(usize, Rect)>,
    /// A grain that may be falling or may be stuck, by its index. The next picture tells.
    in_the_air: Option<(usize, Slip)>,
    is_animated: bool,
    outcome: Option<Result<Slip, Error>>,
}

impl SandJudge {
    fn new(cave: Cave, wanted: Option<u8>) -> Self {
        let rock = cave.merged_rock();
        let rock_bounds = rock.iter().copied().reduce(Rect::union).expect("a cave has rock");
        Self {
            rock,
            rock_bounds,
            translator: Translator::default(),
            cave,
            wanted,
            piles: Default::default(),
            pictures: Pictures::new(rock_bounds.height as usize),
            view: None,
            seen: 0,
            part: wanted.unwrap_or(1),
            agreed: 0,
            furthest: 0,
            in_view: None,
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
            let is_floored = is_floored
                || first.has_high_floor(&picture.cells) && self.rests_on_last_row(picture, &first);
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

    /// Reads the lines that `step` gets from the translator.
    fn translate(&mut self, step: impl FnOnce(&mut Translator, &Landscape) -> Vec<Line>) {
        let mut translator = std::mem::take(&mut self.translator);
        let cave = Landscape { rock: &self.rock, bounds: self.rock_bounds, pile: &self.pile(2).0 };
        let lines = step(&mut translator, &cave);
        self.translator = translator;
        lines.iter().for_each(|(line, number)| self.read(line, *number));
    }

    /// Takes a line whose pictures are in the usual signs.
    fn read(&mut self, line: &[u8], number: usize) {
        self.pictures.line(line.trim_ascii(), number);
        self.judge_ended();
    }

    fn judge_ended(&mut self) {
        for picture in std::mem::take(&mut self.pictures.ended) {
            if !self.is_settled() {
                self.judge(picture);
            }
        }
    }

    fn judge(&mut self, mut picture: Picture) {
        // A frame round one picture stays well under this.
        if picture.height() > 4 * self.cave.floor() as usize + 64
            && picture.rock_span() > 2 * self.cave.floor() as usize
        {
            let hint = "print a blank line between pictures";
            self.outcome = Some(Err(unclear("cave", picture.line, "runs into the next", hint)));
            return;
        }
        let Some(mut best) = self.best_view(&picture) else { return };
        let has_wrong_rock = |it: &(_, Fit, _)| matches!(it.1, Fit::WrongRock { .. });
        // Some programs draw the falling grain as `+`, and then it is no guide to the source.
        let is_displaced = matches!(best.1, Fit::WrongRock { stray: 1.., .. });
        if is_displaced && [SPOUT, GRAIN].iter().all(|sign| picture.cells.contains(sign)) {
            let cells =
                picture.cells.iter().map(|&it| if it == SPOUT { AIR } else { it }).collect();
            let plain = Picture { cells, ..picture };
            if let Some(better) = self.best_view(&plain).filter(|it| !has_wrong_rock(it)) {
                (best, picture) = (better, plain);
            }
        }
        let (view, fit, is_unique) = best;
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
            if grains >= self.furthest {
                self.in_view = Some((count(&picture.cells, GRAIN).min(grains), view.area));
            }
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
        match self.translator.is_needed() {
            true => self.translate(|translator, cave| translator.line(line, number, cave)),
            false => self.read(line, number),
        }
    }

    fn answer_words(&self) -> &'static str {
        "units grains sand rest resting at settled"
    }

    fn is_settled(&self) -> bool {
        self.outcome.is_some()
    }

    fn finish(mut self: Box<Self>) -> Result<Judgement, Error> {
        self.translate(Translator::flush);
        self.pictures.close();
        self.judge_ended();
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
        let answers = [1, 2].map(|part| Some(self.pile(part).0.score()));
        Ok(Judgement { part, reading, mismatch, agreements: vec![self.agreement(total)], answers })
    }
}
