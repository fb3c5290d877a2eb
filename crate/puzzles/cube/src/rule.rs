//! Follows the path one tile at a time. The parts differ only in where a step off the map leads.

use crate::course::Course;
use crate::net::Net;
use gridyard_kit::{Answer, Facing, Map, MapAndTape, OUTSIDE, Point, Story, grouped};

pub struct Cube;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    /// These concern one of the 14 ways off the net, counted by face and then clockwise from the top.
    /// The walker arrives at the other end of the edge, or faces so many quarter turns wrongly.
    EdgeReversed(u8),
    HeadingWrong(u8, usize),
    HeadingKept,
    /// The heading changes at an edge even if a wall is beyond it.
    TurnsWhenBlocked,
    /// No wall is looked for beyond an edge.
    WrapsIntoWall,
    LastCountDropped,
    /// The last count gets this turn after it.
    ExtraTurn(u8),
    DigitsApart,
    /// The password's row and column count from 0, or change places.
    FromZero,
    ColumnFirst,
    /// These are the password's values for up, right, down and left.
    Headings([i32; 4]),
}

#[derive(Clone, Copy)]
enum Order {
    Walk(u64),
    Turn(u8),
}

fn orders(path: &[u8], switch: Option<Switch>) -> Vec<Order> {
    let is_one_number = |a: &u8, b: &u8| {
        a.is_ascii_digit() && b.is_ascii_digit() && switch != Some(Switch::DigitsApart)
    };
    let order = |signs: &[u8]| match signs[0] {
        turn @ (b'L' | b'R') => Order::Turn(turn),
        _ => Order::Walk(
            signs
                .iter()
                .fold(0, |sum: u64, it| sum.saturating_mul(10).saturating_add((it - b'0').into())),
        ),
    };
    let mut all: Vec<Order> = path.chunk_by(is_one_number).map(order).collect();
    match switch {
        Some(Switch::LastCountDropped) => drop(all.pop_if(|it| matches!(it, Order::Walk(_)))),
        Some(Switch::ExtraTurn(turn)) => all.push(Order::Turn(turn)),
        _ => {}
    }
    all
}

/// The leftmost open tile of the top row.
pub(crate) fn start_of(map: &Map) -> Option<Point> {
    (0..map.width()).map(|x| Point { x, y: 0 }).find(|&cell| map.at(cell) == b'.')
}

/// The row, the column and the heading, and the number that they make.
pub(crate) fn password(
    Point { x, y }: Point,
    facing: Facing,
    switch: Option<Switch>,
) -> ([i32; 3], u64) {
    let heading = [3, 0, 1, 2][facing.quarters()];
    let terms @ [row, column, heading] = match switch {
        Some(Switch::FromZero) => [y, x, heading],
        Some(Switch::ColumnFirst) => [x + 1, y + 1, heading],
        Some(Switch::Headings(values)) => [y + 1, x + 1, values[facing.quarters()]],
        _ => [y + 1, x + 1, heading],
    };
    (terms, (1_000 * row + 4 * column + heading) as u64)
}

struct Walker<'a> {
    map: &'a Map,
    net: &'a Net,
    part: u8,
    switch: Option<Switch>,
    cell: Point,
    facing: Facing,
}

pub(crate) fn run(
    input: &MapAndTape<Course>,
    part: u8,
    switch: Option<Switch>,
    story: &mut Story,
) -> Answer {
    let (map, tape, survey) = input.parts();
    let (net, cell) = survey.net.as_ref().zip(start_of(map)).expect("the parser has found both");
    for (face, number) in net.0.iter().zip(1..).filter(|_| part == 2) {
        story.name_area(face.area, format!("{number}"));
    }
    let mut walker = Walker { map, net, part, switch, cell, facing: Facing::RIGHT };
    walker.tell(b' ', story, || {
        "The walk starts on the first open tile of the top row, facing right.".into()
    });
    for (order, number) in orders(&tape.0, switch).into_iter().zip(1usize..) {
        match order {
            Order::Walk(count) => {
                _ = (1..=count).all(|step| walker.step([step, count], number, story))
            }
            Order::Turn(turn) => {
                let (facing, side) = match turn {
                    b'L' => (walker.facing.turned_left(), "left"),
                    _ => (walker.facing.turned_right(), "right"),
                };
                walker.facing = facing;
                walker.tell(turn, story, move || {
                    format!(
                        "Order {}: it turns {side}, and faces {}.",
                        grouped(number),
                        facing.name()
                    )
                });
            }
        }
        story.end_round();
    }
    let ([row, column, heading], total) = password(walker.cell, walker.facing, switch);
    walker.tell(b'=', story, move || format!("Counting from 1, it ends in row {row} and column {column}, with heading {heading}: {}.", grouped(total)));
    Ok(total.into())
}

impl Walker<'_> {
    /// Returns whether the way was open.
    fn step(&mut self, [step, count]: [u64; 2], order: usize, story: &mut Story) -> bool {
        let (from, facing, ahead) = (self.cell, self.facing, self.facing.advance(self.cell, 1));
        let wraps = self.map.at(ahead) == OUTSIDE;
        let (to, heading) = if wraps { self.wrapped() } else { (ahead, facing) };
        let is_open =
            self.map.at(to) == b'.' || wraps && self.switch == Some(Switch::WrapsIntoWall);
        if is_open {
            story.mark_side(from, facing);
            story.mark_side(to, heading.reversed());
            (self.cell, self.facing) = (to, heading);
        } else if self.switch == Some(Switch::TurnsWhenBlocked) {
            self.facing = heading;
        }
        if story.is_watched() {
            let faces =
                (wraps && self.part == 2).then(|| [from, to].map(|it| self.net.face_of(it) + 1));
            if wraps {
                story.point(from, to);
            }
            if !is_open {
                story.strike(to, to);
            }
            self.tell(if is_open { heading.arrow() } else { b'#' }, story, move || {
                let (Point { x, y }, edge) =
                    (to, |it: Facing| ["top", "right", "bottom", "left"][it.quarters()]);
                let crossing = match faces {
                    Some([a, b]) => format!(
                        "The {} edge of face {a} is the {} edge of face {b}. ",
                        edge(facing),
                        edge(heading.reversed())
                    ),
                    None if wraps => "It wraps round to the far side. ".into(),
                    None => String::new(),
                };
                let result = match is_open {
                    true => format!("It steps {} to {x},{y}.", heading.name()),
                    false => format!(
                        "The wall at {x},{y} stops it, and it still faces {}.",
                        facing.name()
                    ),
                };
                format!("Order {}, step {step} of {count}. {crossing}{result}", grouped(order))
            });
        }
        is_open
    }

    fn wrapped(&self) -> (Point, Facing) {
        let (cell, facing) = (self.cell, self.facing);
        if self.part == 1 {
            return (self.net.far_side(self.map, cell, facing), facing);
        }
        let (to, heading) = self.net.across(cell, facing);
        let is_this = |edge: u8| {
            self.net.ways_off(self.map).nth(edge.into()) == Some((self.net.face_of(cell), facing))
        };
        match self.switch {
            Some(Switch::EdgeReversed(edge)) if is_this(edge) => {
                let area = self.net.0[self.net.face_of(to)].area;
                let mirrored =
                    Point { x: area.x + area.right() - to.x, y: area.y + area.bottom() - to.y };
                (
                    if heading.is_upright() {
                        Point { y: to.y, ..mirrored }
                    } else {
                        Point { x: to.x, ..mirrored }
                    },
                    heading,
                )
            }
            Some(Switch::HeadingWrong(edge, turns)) if is_this(edge) => {
                (to, Facing::ALL[(heading.quarters() + turns) % 4])
            }
            Some(Switch::HeadingKept) => (to, facing),
            _ => (to, heading),
        }
    }

    /// The score is the password that stopping here would give.
    fn tell(&self, label: u8, story: &mut Story, caption: impl Fn() -> String + 'static) {
        story.set_total(password(self.cell, self.facing, self.switch).1);
        story.figure(self.cell, self.facing.arrow());
        story.end_frame(label, caption);
    }
}
