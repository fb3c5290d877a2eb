//! The burrow as text: reading it, telling it from prose, and editing it. Indentation does not matter.

use crate::position::{EMPTY, KINDS, Position, is_door};
use gridyard_core::input::{Landmark, Layout, LineClassifier, Recogniser, filled_lines};
use gridyard_core::words::first_character;
use gridyard_kit::{
    Day, Editor, Form, Kit, Notes, ParseError, Point, Shape, Shrinker, Story, Tool, Toolbox,
};

/// A `?` is a place.
const HALL_ROW: &str = "#???????????#";
const FIRST_ROOM_ROW: &str = "###?#?#?#?###";
const ROOM_ROW: &str = "#?#?#?#?#";

fn is_sign(sign: u8) -> bool {
    b"#.ABCD".contains(&sign.to_ascii_uppercase())
}

fn is_row(line: &str) -> bool {
    line.len() >= ROOM_ROW.len() && line.starts_with('#') && line.bytes().all(is_sign)
}

pub(crate) fn is_hall(line: &str) -> bool {
    line.len() == HALL_ROW.len() && is_row(line) && line.matches('#').count() == 2
}

/// The signs in a row's places.
fn read_row((at, line): (usize, &str), pattern: &str) -> Result<Vec<u8>, ParseError> {
    let fits = |(column, wanted): (usize, u8)| match (line.as_bytes().get(column), wanted) {
        (Some(&sign), b'?') => sign != b'#' && is_sign(sign),
        (sign, wanted) => sign.copied().unwrap_or(b'\n') == wanted,
    };
    if let Some(column) = pattern.bytes().chain([b'\n']).enumerate().position(|it| !fits(it)) {
        let message = format!("{} does not fit here", first_character(&line[column..]));
        let hint =
            format!("this row is `{}`, with `A` to `D` in any place", pattern.replace('?', "."));
        return Err(ParseError::new(at + column, message, &hint));
    }
    let places = line.bytes().zip(pattern.bytes()).filter(|it| it.1 == b'?');
    Ok(places.map(|it| it.0.to_ascii_uppercase()).collect())
}

fn parse(text: &str) -> Result<Position, ParseError> {
    let lines: Vec<(usize, &str)> = filled_lines(text).take(8).collect();
    let line = |index: usize| {
        lines.get(index).copied().ok_or_else(|| {
            ParseError::missing_below(
                text,
                "the burrow ends too early",
                "paste all of it, down to its last wall",
            )
        })
    };
    let mut position = Position { hall: [EMPTY; 11], rows: [[EMPTY; 4]; 4], depth: 0 };
    read_row(line(0)?, &"#".repeat(HALL_ROW.len()))?;
    position.hall.copy_from_slice(&read_row(line(1)?, HALL_ROW)?);
    // Some people fill the corners with wall.
    let is_wide = |index| line(index).is_ok_and(|it| index == 2 || it.1.len() == HALL_ROW.len());
    position.depth = if line(4)?.1.bytes().all(|sign| sign == b'#') { 2 } else { 4 };
    let last = 2 + usize::from(position.depth);
    for index in 2..last {
        let pattern = if is_wide(index) { FIRST_ROOM_ROW } else { ROOM_ROW };
        position.rows[index - 2].copy_from_slice(&read_row(line(index)?, pattern)?);
    }
    if let (at, row) = line(last)?
        && last == 6
        && read_row((at, row), ROOM_ROW).is_ok()
    {
        let message = "the rooms are over the limit of 4 places deep";
        return Err(ParseError::new(at, message, "give rooms of 2 places, or of 4"));
    }
    read_row(
        line(last)?,
        &"#".repeat(if is_wide(last) { HALL_ROW.len() } else { ROOM_ROW.len() }),
    )?;
    if let Some((at, _)) = lines.get(last + 1) {
        return Err(ParseError::new(
            *at,
            "this is below the burrow's last wall",
            "give one burrow alone",
        ));
    }
    match oddity(&position) {
        Some((y, message)) => Err(ParseError::new(
            lines[y as usize].0,
            message,
            "check the letters against your input",
        )),
        None => Ok(position),
    }
}

/// What keeps a position from being one of the puzzle's, and in which row.
pub(crate) fn oddity(position: &Position) -> Option<(i32, String)> {
    let count = |kind: u8| position.amphipods().filter(|it| it.1 == kind).count();
    if let Some(&kind) = KINDS.iter().find(|&&kind| count(kind) != usize::from(position.depth)) {
        return Some((
            2,
            format!(
                "the burrow has {} of {}, but a room holds {}",
                count(kind),
                char::from(kind),
                position.depth
            ),
        ));
    }
    let is_misplaced = |&(Point { x, y }, _): &(Point, u8)| {
        is_door(x) && (y == 1 || position.at(Point { x, y: y + 1 }) == EMPTY)
    };
    let (Point { x, y }, kind) = position.amphipods().find(is_misplaced)?;
    Some((y, format!("the {} at {x},{y} is half way through a move", char::from(kind))))
}

impl<D: Day<Input = Self>> Form<D> for Position {
    const RECOGNISER: Recogniser = Recogniser {
        first_bytes: b"#",
        lines: LineClassifier {
            mimics_comment: |line| line.bytes().take(2).all(is_sign) && line.len() > 1,
            sign_letters: b"abcd",
            ..LineClassifier::new(is_row, |line| {
                line.as_bytes()
                    .split(|&sign| !is_sign(sign))
                    .any(|run| run.len() >= 4 && run.contains(&b'#'))
            })
        },
        is_unmistakable: D::is_unmistakable,
        layout: Layout {
            belongs_above: |line, _| line == "#############",
            ..Layout::new(
                |line| is_hall(line).then_some(Landmark { column: 0, key: Some(0) }),
                "this is a second burrow",
            )
        },
        accepts: |data| parse(data).is_ok(),
        is_trace: |text| {
            filled_lines(text)
                .filter(|(_, line)| is_hall(line) && line.contains(char::is_alphabetic))
                .count()
                > 1
        },
    };

    const EDITOR: Editor<Kit<D>> = Editor {
        toolbox: Toolbox {
            tools: &[Tool { name: "swap", label: "swap", shape: Shape::Drag }],
            blank: D::BLANK,
            resizable: false,
            selectable: false,
            help: "Drag one amphipod onto another to swap them.",
        },
        apply: |Kit(position), stroke| Ok(swapped(position, stroke.from, stroke.to).to_text()),
        rearrange: None,
        unused: None,
    };

    fn parse(text: &str, _: &mut Notes) -> Result<Self, ParseError> {
        parse(text)
    }

    fn write(&self) -> String {
        self.to_text()
    }

    fn padded(&self) -> Self {
        *self
    }

    fn set_scene(&self, _: &mut Story) {}

    /// A burrow has one size, and each try is a whole search.
    async fn shrink(_: &mut Shrinker<Self>) {}
}

/// Each end of the stroke stands for the amphipod nearest to it.
fn swapped(mut position: Position, from: Point, to: Point) -> Position {
    let nearest = |cell: Point| {
        position.amphipods().min_by_key(|(it, _)| (it.x - cell.x).abs() + (it.y - cell.y).abs())
    };
    if let Some(((a, first), (b, second))) = nearest(from).zip(nearest(to)) {
        position.set(a, second);
        position.set(b, first);
    }
    position
}
