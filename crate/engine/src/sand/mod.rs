//! Falling sand: grains enter at `500,0` and pile up on rock.

mod bits;
mod edit;
pub(crate) mod history;
mod parse;
pub(crate) mod play;
pub(crate) mod pour;
mod signs;

pub use play::SandScene;
pub(crate) use signs::SIGNS;

use crate::answer::Answer;
use crate::error::{Error, Fault};
use crate::geometry::{Point, Rect};
use crate::input::Notes;
use crate::puzzle::Input;
use crate::search::Effort;
use play::Pile;
use pour::Pour;

pub(crate) const SOURCE: Point = Point { x: 500, y: 0 };
/// Down, down-left, down-right.
const TRIES: [i32; 3] = [0, -1, 1];

/// A straight run of rock, in the direction typed. A lone point starts where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub(crate) from: Point,
    pub(crate) to: Point,
}

impl Segment {
    pub(crate) fn area(self) -> Rect {
        Rect::spanning(self.from, self.to)
    }
}

/// The rock of an input. Repeated lines may be left out.
#[derive(Clone)]
pub(crate) struct Cave {
    /// Never empty.
    pub(crate) segments: Vec<Segment>,
    /// The `y` of the lowest rock.
    pub(crate) depth: i32,
}

impl Cave {
    /// The `y` of part 2's floor.
    pub(crate) fn floor(&self) -> i32 {
        self.depth + 2
    }

    /// One line for each run of segments that follow on from one another.
    pub(crate) fn to_text(&self) -> String {
        let mut text = String::new();
        for path in self.segments.chunk_by(|first, second| first.to == second.from) {
            let Point { x, y } = path[0].from;
            let corners = path.iter().filter(|segment| segment.from != segment.to);
            text.push_str(&format!("{x},{y}"));
            text.extend(corners.map(|segment| format!(" -> {},{}", segment.to.x, segment.to.y)));
            text.push('\n');
        }
        text
    }
}

impl Input for Cave {
    type State = Pile;

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, Fault> {
        parse::cave(text, notes)
    }

    fn answers(&self, _: &mut Effort) -> [Answer; 2] {
        let pour = Pour::new(self);
        [pour.lost_path(), Vec::new()].map(|lost| Ok(pour.fill(&lost, |_, _| {})))
    }

    fn start(self, part: u8) -> (Pile, Vec<()>) {
        let pile = Pile::new(self, part == 2);
        let grains = vec![(); pile.steps()];
        (pile, grains)
    }

    fn edit(self, tool: &str, from: Point, to: Point) -> Result<String, Error> {
        edit::stroke(self, tool, from, to)
    }
}
