//! Where the amphipods are. A place is a cell of the diagram.

use gridyard_kit::{Move, Point};
use std::ops::Shl;

pub(crate) const EMPTY: u8 = b'.';
pub(crate) const KINDS: &[u8; 4] = b"ABCD";
pub(crate) const HALL: i32 = 1;
/// The rows that part 2 unfolds between the two of the input.
const FOLDED: [[u8; 4]; 2] = [*b"DCBA", *b"DBAC"];

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    StopsAtDoors,
    /// Amphipods pass through each other in the hall, on the way out or on the way home.
    PassesGoingOut,
    PassesGoingHome,
    /// On the way home, in a search in which every amphipod first stops in the hall.
    PassesFromHall,
    EntersWithStrangers,
    MovesAlongHall,
    /// The two ends of the hall are never used.
    ShortHall,
    /// Part 2's rows go in this order, after so many of the input's.
    Unfolds([usize; 2], usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    pub(crate) hall: [u8; 11],
    /// From the top. Only the first `depth` rows are there.
    pub(crate) rows: [[u8; 4]; 4],
    pub(crate) depth: u8,
}

/// The column of a kind's own room.
pub(crate) fn door_of(kind: u8) -> i32 {
    3 + 2 * i32::from(kind - b'A')
}

/// A bit for each column of the hall from one to the other.
#[inline(always)]
pub(crate) fn span<Column: Ord + Copy>(a: Column, b: Column) -> u32
where
    u32: Shl<Column, Output = u32>,
{
    (2 << a.max(b)) - (1 << a.min(b))
}

pub(crate) fn is_door(x: i32) -> bool {
    matches!(x, 3 | 5 | 7 | 9)
}

pub(crate) fn energy_of(kind: u8) -> u32 {
    10u32.pow((kind - b'A').into())
}

pub(crate) fn steps_of(Move { from, to }: Move) -> u32 {
    (from.y - HALL + (from.x - to.x).abs() + to.y - HALL) as u32
}

impl Position {
    /// Of the hall, and then of the rooms, row by row.
    pub(crate) fn places(&self) -> impl Iterator<Item = Point> + use<> {
        let rooms = (2..2 + i32::from(self.depth))
            .flat_map(|y| KINDS.map(|kind| Point { x: door_of(kind), y }));
        (1..=11).map(|x| Point { x, y: HALL }).chain(rooms)
    }

    /// `#` where there is no place.
    #[inline]
    pub(crate) fn at(&self, Point { x, y }: Point) -> u8 {
        match y {
            HALL if (1..=11).contains(&x) => self.hall[x as usize - 1],
            2.. if is_door(x) && y < 2 + i32::from(self.depth) => {
                self.rows[y as usize - 2][(x as usize - 3) / 2]
            }
            _ => b'#',
        }
    }

    pub(crate) fn set(&mut self, Point { x, y }: Point, sign: u8) {
        *(if y == HALL {
            &mut self.hall[x as usize - 1]
        } else {
            &mut self.rows[y as usize - 2][(x as usize - 3) / 2]
        }) = sign;
    }

    pub(crate) fn amphipods(&self) -> impl Iterator<Item = (Point, u8)> {
        self.places().map(|place| (place, self.at(place))).filter(|it| it.1 != EMPTY)
    }

    pub(crate) fn for_part(mut self, part: u8, switch: Option<Switch>) -> Self {
        if part == 2 && self.depth == 2 {
            let (order, above) = if let Some(Switch::Unfolds(order, above)) = switch {
                (order, above)
            } else {
                ([0, 1], 1)
            };
            let rows =
                [&self.rows[..above], &order.map(|it| FOLDED[it]), &self.rows[above..2]].concat();
            self.rows.copy_from_slice(&rows);
            self.depth = 4;
        }
        self
    }

    pub(crate) fn after(mut self, Move { from, to }: Move) -> Self {
        self.set(to, self.at(from));
        self.set(from, EMPTY);
        self
    }

    /// The places of a room, from this row down.
    pub(crate) fn room_from(
        &self,
        Point { x, y }: Point,
    ) -> impl DoubleEndedIterator<Item = Point> + use<> {
        (y..2 + i32::from(self.depth)).map(move |y| Point { x, y })
    }

    /// Whether it is in its own room, with only its own kind below it.
    pub(crate) fn is_home(&self, place: Point) -> bool {
        let kind = self.at(place);
        place.y > HALL
            && place.x == door_of(kind)
            && self.room_from(place).all(|it| self.at(it) == kind)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.amphipods().all(|(place, _)| self.is_home(place))
    }

    /// The deepest free place in a kind's own room.
    pub(crate) fn bed_of(&self, kind: u8) -> Option<Point> {
        self.room_from(Point { x: door_of(kind), y: 2 }).rfind(|&it| self.at(it) == EMPTY)
    }

    pub(crate) fn to_text(self) -> String {
        let row = |y| {
            (0..if y > 2 { 11 } else { 13 })
                .map(move |x| if y > 2 && x < 2 { b' ' } else { self.at(Point { x, y }) })
        };
        (0..3 + i32::from(self.depth)).flat_map(|y| row(y).chain([b'\n'])).map(char::from).collect()
    }
}
