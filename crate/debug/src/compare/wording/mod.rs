//! Puts what was found into words and pictures, from the names that a puzzle gives its things.

mod items;
mod steps;

pub(super) use items::{right_items, wrong_list, wrong_marks, wrong_scenery};
pub(super) use steps::{Shown, right_steps, wrong_step};

use super::finding::Mismatch;
use super::read::cell_in;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::words::counted;

pub(super) fn plural(noun: &str) -> String {
    counted(2, noun).split_off("2 ".len())
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn named(Point { x, y }: Point) -> String {
    format!("{x},{y}")
}

impl Mismatch {
    /// With no pictures. The timeline opens at `step`.
    pub(super) fn new(last_agreed: usize, step: usize, place: String, message: String) -> Self {
        Self {
            r#move: step.max(last_agreed + 1),
            last_agreed,
            place,
            message,
            before: None,
            expected: None,
            got: None,
            cells: Vec::new(),
            focus: None,
            origin: Point { x: 0, y: 0 },
            position: step,
            branch: None,
        }
    }

    /// Adds pictures of `area`. The close-up holds `focus`, or else the first cell that differs.
    pub(super) fn drawn(
        self,
        area: Rect,
        [before, expected, got]: [Option<Vec<u8>>; 3],
        focus: &[Point],
    ) -> Self {
        let within = Rect { x: 0, y: 0, ..area };
        let pairs = expected.iter().flatten().zip(got.iter().flatten()).enumerate();
        let cells: Vec<Point> =
            pairs.filter(|(_, it)| it.0 != it.1).map(|it| cell_in(within, it.0)).collect();
        let focus = focus.iter().map(|it| Point { x: it.x - area.x, y: it.y - area.y });
        let focus = focus.filter(|&it| within.contains(it)).map(Rect::from).reduce(Rect::union);
        let focus = focus.or(Some(cells.first().copied().unwrap_or(self.origin).into()));
        let text = |signs: Vec<u8>| {
            let shown = |&sign: &u8| if sign == 0 { '.' } else { char::from(sign) };
            signs
                .chunks(area.width as usize)
                .flat_map(|row| row.iter().map(shown).chain(['\n']))
                .collect()
        };
        let [before, expected, got] = [before, expected, got].map(|signs| signs.map(text));
        Self { before, expected, got, cells, focus, origin: Point { x: area.x, y: area.y }, ..self }
    }
}
