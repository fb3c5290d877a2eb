//! A story on the timeline. All of it is known from the start, so a state is only a count of steps.

use crate::cell_history::CellHistory;
use crate::day::{Day, Form, StateOf};
use crate::film::{Change, Cue, Film, Frame, JUST_REACHED, REACHED, Zone};
use crate::story::Story;
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::limits::MAP_SIDE;
use gridyard_core::puzzle::State;
use gridyard_core::tiles::{Role, Tile};
use gridyard_core::words::grouped;
use serde::Serialize;
use std::rc::Rc;

/// What the default view needs besides the cells.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Picture {
    /// The topmost first.
    figures: Vec<Figure>,
    cues: Vec<Cue>,
    zones: Vec<Zone>,
    /// Where the last step changed the board, or else its middle.
    focus: Point,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Figure {
    sign: u8,
    at: Point,
    /// Where it stood a step ago.
    from: Point,
}

#[derive(Clone)]
pub struct Replay {
    film: Rc<Film>,
    history: Rc<CellHistory>,
    tiles: &'static [Tile],
    item: Option<&'static str>,
    bounds: Rect,
    step: usize,
}

impl<D: Day> StateOf<D> for Replay {
    fn start(input: D::Input, part: u8) -> (Self, Vec<u8>) {
        let mut story = Story::watched();
        input.set_scene(&mut story);
        // A run that ends with no answer is still worth watching.
        let _ = D::run(&input, part, None, &mut story);
        Self::of(story.into_film(), D::TILES, D::ITEMS[usize::from(part - 1)])
    }
}

impl Replay {
    fn of(film: Film, tiles: &'static [Tile], item: Option<&'static str>) -> (Self, Vec<u8>) {
        let labels = film.frames[1..].iter().map(|frame| frame.label).collect();
        let figures = film.figures.iter().map(|&(cell, _)| cell);
        let areas = film.changes.iter().map(|it| it.cell).chain(figures).map(Rect::from);
        let drawn = || areas.chain(film.room).reduce(Rect::union);
        let bounds = film.ground.as_ref().map(|it| it.bounds()).or_else(drawn);
        let bounds = bounds.expect("a story with no map draws something");
        let first =
            |cell| film.ground.as_ref().and_then(|it| it.tile(cell)).unwrap_or(floor_of(tiles));
        let history = Rc::new(CellHistory::new(&film.changes, |cell| first(cell).into()));
        (Self { film: Rc::new(film), history, tiles, item, bounds, step: 0 }, labels)
    }

    fn frame(&self) -> &Frame {
        &self.film.frames[self.step]
    }

    fn figures_in(&self, step: usize) -> &[(Point, u8)] {
        &self.film.figures[self.film.told_in(step, |it| it.figures)]
    }

    fn last_changes(&self) -> &[Change] {
        &self.film.changes[self.film.told_in(self.step, |it| it.changes)]
    }

    fn tile(&self, sign: u8) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.has(sign))
    }

    /// The rule's remark on a cell, or else what the last step to change it did there.
    fn story_of(&self, cell: Point) -> Option<String> {
        let (frames, remarks) = (&self.film.frames, &self.film.remarks);
        let versions = self.history.within(cell.into(), self.frame().changes).next().map(|it| it.1);
        let step_of =
            |change: u32| frames.partition_point(|frame| frame.changes <= change as usize);
        let new_sign = versions
            .and_then(|all| all.windows(2).rfind(|it| it[0].value as u8 != it[1].value as u8));
        let since = new_sign.map_or(0, |it| step_of(it[1].change));
        let told = &remarks[..remarks.partition_point(|it| it.0 <= self.step)];
        let mut valid = told.iter().rev().take_while(|it| it.0 >= since);
        if let Some((_, _, words)) = valid.find(|it| it.1.contains(cell)) {
            return Some(format!(" · {}", words()));
        }
        let last = versions?.last()?;
        let step = step_of(last.change);
        let value = frames[step].total.saturating_sub(frames[step.checked_sub(1)?].total);
        match self.item {
            Some(item) if value > 1 && last.value & REACHED != 0 => {
                Some(format!(" · its {item} is worth {}", grouped(value)))
            }
            _ => {
                let is_mark = self.tile(last.value as u8)?.role == Role::Mark;
                is_mark.then(|| format!(" since step {}", grouped(step)))
            }
        }
    }
}

fn floor_of(tiles: &[Tile]) -> u8 {
    tiles[0].signs.as_bytes()[0]
}

impl State for Replay {
    /// The step's label.
    type Action = u8;
    type Scene = Picture;

    fn has_choices(&self) -> bool {
        false
    }

    fn read_actions(&self, text: &str) -> Result<Vec<u8>, Error> {
        Ok(text.bytes().filter(u8::is_ascii_graphic).collect())
    }

    fn write_actions(&self, labels: &[u8]) -> String {
        labels.iter().copied().map(char::from).collect()
    }

    fn label(&self, label: u8) -> String {
        char::from(label).into()
    }

    fn apply(&mut self, labels: &[u8]) {
        self.step += labels.len();
    }

    fn score(&self) -> u64 {
        self.frame().total
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn to_text(&self) -> String {
        let Rect { width, height, .. } = self.bounds;
        if width as u64 * height as u64 > (MAP_SIDE * MAP_SIDE) as u64 {
            return format!("The board is {width} x {height}, which is too large to print.\n");
        }
        let window = Window::whole(self.bounds);
        let mut cells = self.cells(window);
        for &(cell, sign) in self.figures_in(self.step).iter().rev() {
            window.paint(&mut cells, cell.into(), |it| *it = sign.into());
        }
        let rows = cells.chunks(width as usize);
        rows.flat_map(|row| row.iter().map(|&cell| char::from(cell as u8)).chain(['\n'])).collect()
    }

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn cells(&self, window: Window) -> Vec<u16> {
        let floor = floor_of(self.tiles);
        let mut cells = match &self.film.ground {
            Some(ground) => ground.sample(window, |index| ground[index].into()),
            None => window.sample(|cell| if self.bounds.contains(cell) { floor.into() } else { 0 }),
        };
        for (cell, versions) in self.history.within(window.area(), self.frame().changes) {
            window.paint(&mut cells, cell.into(), |it| *it = versions[versions.len() - 1].value);
        }
        for change in self.last_changes().iter().filter(|it| it.kept == !0 && it.set == REACHED) {
            window.paint(&mut cells, change.cell.into(), |it| *it |= JUST_REACHED);
        }
        cells
    }

    fn touched(&self) -> Rect {
        let corner = Point { x: self.bounds.x, y: self.bounds.y };
        let cells = self.last_changes().iter().map(|change| Rect::from(change.cell));
        cells.reduce(Rect::union).unwrap_or(corner.into())
    }

    fn mover(&self) -> Option<(Point, u8)> {
        let is_mover = |sign| self.tile(sign).is_some_and(|tile| tile.role == Role::Mover);
        self.figures_in(self.step).iter().copied().find(|&(_, sign)| is_mover(sign))
    }

    fn figures(&self) -> &[(Point, u8)] {
        self.figures_in(self.step)
    }

    fn ends_round(&self) -> bool {
        self.frame().ends_round
    }

    fn scene(&self) -> Picture {
        let (now, before) = (self.figures_in(self.step), self.figures_in(self.step.max(1) - 1));
        let is_beside = |a: Point, b: Point| (a.x - b.x).abs().max((a.y - b.y).abs()) <= 1;
        let glides =
            before.len() == now.len() && now.iter().zip(before).all(|(a, b)| is_beside(a.0, b.0));
        let figure = |(place, &(at, sign)): (usize, &(Point, u8))| Figure {
            sign,
            at,
            from: if glides { before[place].0 } else { at },
        };
        let cues = self.film.cues[self.film.told_in(self.step, |it| it.cues)].to_vec();
        let zones = self.film.zones.iter().filter(|it| it.0 <= self.step).map(|it| it.1.clone());
        // A step that changes nothing leaves the focus where it was.
        let last_change = self.film.changes[..self.frame().changes].last().map(|it| it.cell);
        let Rect { x, y, width, height } = self.bounds;
        let middle = Point { x: x + width / 2, y: y + height / 2 };
        let focus = cues.last().map(|cue| cue.to).or(last_change).unwrap_or(middle);
        Picture {
            figures: now.iter().enumerate().map(figure).collect(),
            cues,
            zones: zones.collect(),
            focus,
        }
    }

    fn caption(&self) -> String {
        (self.frame().caption)()
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        self.bounds.overlap(cell.into())?;
        let figure = self.figures_in(self.step).iter().find(|it| it.0 == cell).map(|it| it.1);
        let sign = figure.unwrap_or_else(|| self.cells(Window::whole(cell.into()))[0] as u8);
        let Tile { name, signs, .. } = self.tile(sign)?;
        let which = if signs.len() > 1 { format!(" {}", char::from(sign)) } else { String::new() };
        let history = self.story_of(cell).filter(|_| figure.is_none()).unwrap_or_default();
        Some(format!("{},{} · {name}{which}{history}", cell.x, cell.y))
    }
}
