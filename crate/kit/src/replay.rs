//! A story on the timeline. All of it is known from the start, so a state is only a count of steps.

use crate::day::{Day, Form, StateOf};
use crate::story::{Change, Frame, JUST_REACHED, REACHED, Story};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::limits::MAP_SIDE;
use gridyard_core::puzzle::State;
use gridyard_core::tiles::{Role, Tile};
use gridyard_core::words::grouped;
use serde::Serialize;
use std::ops::Range;
use std::rc::Rc;

/// What the default view needs besides the cells.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Picture {
    /// The topmost first.
    figures: Vec<Figure>,
    /// Where the last step changed the board, or else its middle.
    focus: Point,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Figure {
    sign: u8,
    at: Point,
    /// Where it stood a step ago.
    from: Point,
}

#[derive(Clone)]
pub struct Replay {
    story: Rc<Story>,
    /// The numbers of the story's changes, row by row, so that a few rows are quick to read.
    by_row: Rc<[u32]>,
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
        Self::of(story, D::TILES, D::ITEMS[usize::from(part - 1)])
    }
}

impl Replay {
    fn of(story: Story, tiles: &'static [Tile], item: Option<&'static str>) -> (Self, Vec<u8>) {
        let labels = story.frames[1..].iter().map(|frame| frame.label).collect();
        let figures = story.figures.iter().map(|&(cell, _)| cell);
        let areas = story.changes.iter().map(|it| it.cell).chain(figures).map(Rect::from);
        let bounds = story.ground.as_ref().map(|it| it.bounds()).or(areas.reduce(Rect::union));
        let bounds = bounds.expect("a story with no map draws something");
        let mut by_row: Vec<u32> = (0..story.changes.len() as u32).collect();
        by_row.sort_by_key(|&number| story.changes[number as usize].cell.y);
        (
            Self { story: Rc::new(story), by_row: by_row.into(), tiles, item, bounds, step: 0 },
            labels,
        )
    }

    fn frame(&self) -> &Frame {
        &self.story.frames[self.step]
    }

    /// The share of a list that was told in one step.
    fn told_in(&self, step: usize, end: fn(&Frame) -> usize) -> Range<usize> {
        let frames = &self.story.frames;
        step.checked_sub(1).map_or(0, |before| end(&frames[before]))..end(&frames[step])
    }

    fn figures_in(&self, step: usize) -> &[(Point, u8)] {
        &self.story.figures[self.told_in(step, |it| it.figures)]
    }

    fn last_changes(&self) -> &[Change] {
        &self.story.changes[self.told_in(self.step, |it| it.changes)]
    }

    /// The changes so far in the rows of `area`, with their numbers. Those of a row are in order.
    fn changes_across(&self, area: Rect) -> impl DoubleEndedIterator<Item = (usize, Change)> {
        let (changes, told) = (&self.story.changes, self.frame().changes);
        let first_in = |y| self.by_row.partition_point(|&it| changes[it as usize].cell.y < y);
        let numbers = self.by_row[first_in(area.y)..first_in(area.y + area.height)].iter();
        numbers.map(|&it| it as usize).filter(move |&it| it < told).map(|it| (it, changes[it]))
    }

    fn tile(&self, sign: u8) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.has(sign))
    }

    /// What the last step to change a cell did there.
    fn history_of(&self, cell: Point) -> Option<String> {
        let (change, _) = self.changes_across(cell.into()).rfind(|(_, it)| it.cell == cell)?;
        let frames = &self.story.frames;
        let step = frames.partition_point(|frame| frame.changes <= change);
        let value = frames[step].total - frames[step.checked_sub(1)?].total;
        Some(match self.item.filter(|_| value > 1) {
            Some(item) => format!(" · its {item} is worth {}", grouped(value as usize)),
            None => format!(" since step {}", grouped(step)),
        })
    }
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
        let floor = self.tiles[0].signs.as_bytes()[0];
        let mut cells = match &self.story.ground {
            Some(ground) => ground.sample(window, |index| ground[index].into()),
            None => window.sample(|cell| if self.bounds.contains(cell) { floor.into() } else { 0 }),
        };
        for (_, Change { cell, sign, bits }) in self.changes_across(window.area()) {
            let bits = u16::from(bits) << 8;
            window.paint(&mut cells, cell.into(), |it| {
                *it = sign.map_or(*it, |sign| *it & 0xff00 | u16::from(sign)) | bits
            });
        }
        for change in self.last_changes().iter().filter(|it| it.bits & REACHED != 0) {
            window.paint(&mut cells, change.cell.into(), |it| *it |= u16::from(JUST_REACHED) << 8);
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

    fn scene(&self) -> Picture {
        let (now, before) = (self.figures_in(self.step), self.figures_in(self.step.max(1) - 1));
        let figure = |(place, &(at, sign)): (usize, &(Point, u8))| Figure {
            sign,
            at,
            from: if before.len() == now.len() { before[place].0 } else { at },
        };
        let Rect { x, y, width, height } = self.bounds;
        let middle = Point { x: x + width / 2, y: y + height / 2 };
        let focus = self.last_changes().first().map_or(middle, |change| change.cell);
        Picture { figures: now.iter().enumerate().map(figure).collect(), focus }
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
        let history = self.history_of(cell).filter(|_| figure.is_none()).unwrap_or_default();
        Some(format!("{},{} · {name}{which}{history}", cell.x, cell.y))
    }
}
