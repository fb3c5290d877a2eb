//! Sand on the timeline. The whole pour is known from the start, so a state is only a count.

use super::bits::Bits;
use super::history::{History, fall};
use super::pour::{Pour, Slope, slopes};
use crate::cave::{Cave, SOURCE};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::limits::TEXT_BYTES;
use gridyard_core::puzzle::State;
use gridyard_core::words::{counted, grouped, quoted};
use serde::Serialize;
use std::rc::Rc;

/// Beyond this, numbering the grains would stall the page, and only the final pile is shown.
const MOST_STEPS: usize = 2_000_000;
/// Rock further than this from the sand's cone is left out of the fitted view.
const SCENERY: i32 = 150;
const AIR: u8 = b'.';
const ROCK: u8 = b'#';
const GRAIN: u8 = b'o';

/// What the sand's view needs besides the cells.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SandScene {
    source: Point,
    floor: Option<i32>,
    /// The `x` in each row of the last grain's fall.
    fall: Vec<i32>,
    /// The `x` in each row of the first grain that is lost.
    lost: Vec<i32>,
    finished: bool,
}

#[derive(Clone)]
pub struct Pile {
    whole: Rc<WholePour>,
    grains: usize,
}

struct WholePour {
    rock: Vec<Rect>,
    rock_bits: Bits,
    floor: Option<i32>,
    pile: Bits,
    /// Empty if there is a history.
    slopes: [Slope; 2],
    grains: usize,
    history: Option<History>,
    lost: Vec<i32>,
    bounds: Rect,
}

impl Pile {
    pub(crate) fn new(cave: Cave, has_floor: bool) -> Self {
        Self::with_steps_up_to(MOST_STEPS, cave, has_floor)
    }

    fn with_steps_up_to(most_steps: usize, cave: Cave, has_floor: bool) -> Self {
        let mut pour = Pour::new(&cave);
        if has_floor && pour.grains(true) <= most_steps as u64 {
            pour = Pour::in_full(&cave);
        }
        let lost = if has_floor { Vec::new() } else { pour.lost_path() };
        let (pile, grains) = pour.pile(&lost);
        let slopes = slopes(&pile);
        let grains = grains as usize;
        let history =
            (grains <= most_steps).then(|| History::new(&pile, grains, pour.rock.clone()));

        let rock = cave.merged_rock();
        let reach = cave.floor() + SCENERY;
        let near = Rect { x: SOURCE.x - reach, width: 2 * reach + 1, ..pile.area() };
        let feet = slopes.iter().filter_map(|slope| slope.end(cave.floor() - 1));
        let bottom = Point { y: if has_floor { cave.floor() } else { cave.depth }, ..SOURCE };
        let bounds = (0..cave.floor())
            .filter_map(|y| pile.extent(y))
            .chain(feet.map(Rect::from))
            .chain(rock.iter().filter_map(|area| area.overlap(near)))
            .fold(Rect::spanning(SOURCE, bottom), Rect::union);

        let at_start = if history.is_some() { 0 } else { grains };
        let (floor, rock_bits) = (has_floor.then(|| cave.floor()), pour.rock);
        let whole =
            WholePour { rock, rock_bits, floor, pile, slopes, grains, history, lost, bounds };
        Self { whole: Rc::new(whole), grains: at_start }
    }

    pub(crate) fn steps(&self) -> usize {
        self.whole.grains - self.grains
    }

    /// The number of the grain that rests here now. With no history, all count as the last.
    pub(crate) fn grain_at(&self, cell: Point) -> Option<usize> {
        let WholePour { pile, slopes, history, grains, .. } = &*self.whole;
        let ever = match pile.has_bit(cell) {
            true => pile.get(cell),
            false => cell.y < pile.area().height && slopes.iter().any(|slope| slope.holds(cell)),
        };
        let number = ever.then(|| history.as_ref().map_or(*grains, |it| it.number(pile, cell)));
        number.filter(|&number| number <= self.grains)
    }

    /// Where each grain comes to rest, in order; `None` if they are too many to number.
    pub(crate) fn resting_places(&self) -> Option<Vec<Point>> {
        let WholePour { pile, history, grains, .. } = &*self.whole;
        let (history, mut places) = (history.as_ref()?, vec![SOURCE; *grains]);
        let rows = (0..pile.area().height).filter_map(|y| pile.extent(y));
        for cell in rows.flat_map(Rect::points).filter(|&cell| pile.get(cell)) {
            places[history.number(pile, cell) - 1] = cell;
        }
        Some(places)
    }

    fn last_fall(&self) -> Vec<Point> {
        let rock = &self.whole.rock_bits;
        let was_free = |cell: Point| {
            rock.area().contains(cell)
                && !rock.get(cell)
                && self.grain_at(cell).is_none_or(|it| it == self.grains)
        };
        let start = (self.grains > 0 && self.whole.history.is_some()).then_some(SOURCE);
        std::iter::successors(start, |&cell| fall(cell, was_free)).collect()
    }
}

impl State for Pile {
    type Action = ();
    type Scene = SandScene;

    fn has_choices(&self) -> bool {
        false
    }

    fn read_actions(&self, text: &str) -> Result<Vec<()>, Error> {
        match text.bytes().all(|sign| sign == GRAIN) {
            true => Ok(vec![(); text.len()]),
            false => Err(Error::new(format!("{} is not a grain", quoted(text)))
                .with_hint("write `o` for each")),
        }
    }

    fn write_actions(&self, grains: &[()]) -> String {
        "o".repeat(grains.len())
    }

    fn label(&self, (): ()) -> String {
        String::new()
    }

    fn apply(&mut self, grains: &[()]) {
        self.grains += grains.len();
    }

    fn score(&self) -> u64 {
        self.grains as u64
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn to_text(&self) -> String {
        let bounds = self.bounds();
        if (bounds.width as usize + 1) * bounds.height as usize > TEXT_BYTES {
            return format!(
                "The picture is {} x {} cells: over the limit of 32 MiB of text.\n",
                bounds.width, bounds.height
            );
        }
        let mut text = String::new();
        for row in self.cells(Window::whole(bounds)).chunks(bounds.width as usize) {
            text.extend(row.iter().map(|&cell| char::from(cell as u8)).chain(['\n']));
        }
        text
    }

    fn bounds(&self) -> Rect {
        self.whole.bounds
    }

    /// A grain's high byte runs from 0 for the first to arrive to 255 for the last.
    fn cells(&self, window: Window) -> Vec<u16> {
        let WholePour { rock, floor, grains, history, pile, .. } = &*self.whole;
        let per_grain = (255 << 32) / (*grains as u64).max(1);
        let mut cells = window.sample(|cell| match self.grain_at(cell) {
            Some(number) if history.is_some() => {
                u16::from(GRAIN) | ((number as u64 * per_grain) >> 32 << 8) as u16
            }
            Some(_) => u16::from(GRAIN) | ((255 - cell.y * 255 / pile.area().height) << 8) as u16,
            None if cell == SOURCE => b'+'.into(),
            None => AIR.into(),
        });
        let floor = floor.map(|y| Rect { y, height: 1, ..window.area() });
        for &area in rock.iter().chain(&floor) {
            window.paint(&mut cells, area, |cell| *cell = ROCK.into());
        }
        cells
    }

    fn touched(&self) -> Rect {
        self.last_fall().last().map_or(self.bounds(), |&cell| cell.into())
    }

    fn passed(&self) -> Vec<Point> {
        self.last_fall()
    }

    fn scene(&self) -> SandScene {
        SandScene {
            source: SOURCE,
            floor: self.whole.floor,
            fall: self.last_fall().iter().map(|cell| cell.x).collect(),
            lost: self.whole.lost.clone(),
            finished: self.steps() == 0,
        }
    }

    fn caption(&self) -> String {
        let ending = match (self.steps(), self.whole.lost.is_empty()) {
            (0, true) => " The source is covered.",
            (0, false) => " The next grain falls past all rock.",
            _ => "",
        };
        match self.last_fall().last() {
            Some(Point { x, y }) => {
                format!("Grain {} rests at {x},{y}.{ending}", grouped(self.grains))
            }
            None if self.grains == 0 => format!("No sand rests in the cave.{ending}"),
            None => format!(
                "{} are too many to scrub, so this is the final pile.",
                counted(self.grains, "grain")
            ),
        }
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        let thing = match self.grain_at(cell) {
            Some(number) if self.whole.history.is_some() => format!("grain {}", grouped(number)),
            Some(_) => "sand".into(),
            None if self.whole.rock.iter().any(|area| area.contains(cell)) => "rock".into(),
            None if Some(cell.y) == self.whole.floor => "floor".into(),
            None if cell == SOURCE => "source".into(),
            None => "air".into(),
        };
        Some(format!("{},{} · {thing}", cell.x, cell.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cave::Segment;

    #[test]
    fn a_final_pile_is_what_its_grains_come_to() {
        for seed in 0..300 {
            let rng = &mut gridyard_core::random::Rng::with_seed(seed);
            let mut ledge = |_| {
                let from = Point { x: rng.i32(470..530), y: rng.i32(1..120) };
                Segment { from, to: Point { x: from.x + rng.i32(0..12), ..from } }
            };
            let segments: Vec<Segment> = (0..=seed % 12).map(&mut ledge).collect();
            let depth = segments.iter().map(|it| it.from.y).max().unwrap();
            let cave = Cave { segments, depth };
            for has_floor in [false, true] {
                let mut stepped = Pile::new(cave.clone(), has_floor);
                stepped.grains += stepped.steps();
                let at_once = Pile::with_steps_up_to(0, cave.clone(), has_floor);
                assert_eq!(at_once.to_text(), stepped.to_text(), "seed {seed}");
            }
        }
    }
}
