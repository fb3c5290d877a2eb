//! The input under investigation, of whichever puzzle.

use crate::answer::Answer;
use crate::elevator::Building;
use crate::elevator::search::fewest_rides;
use crate::error::Error;
use crate::input;
use crate::puzzle::Input;
use crate::registry::Kind;
use crate::sand::Cave;
use crate::search::Effort;
use crate::warehouse::{Move, Warehouse};

pub(super) enum Subject {
    /// With the number of moves on each of their lines.
    Warehouse(Warehouse, Vec<usize>),
    Sand(Cave),
    Elevator(Building),
}

impl Subject {
    /// Also returns the notes on the text.
    pub(super) fn read(text: &str) -> Result<(Self, Vec<String>), Error> {
        input::read(text, |kind, data, notes| {
            Ok(match kind {
                Kind::Warehouse => {
                    Self::Warehouse(Warehouse::parse(data, notes)?, line_lengths(data))
                }
                Kind::Sand => Self::Sand(Cave::parse(data, notes)?),
                Kind::Elevator => Self::Elevator(Building::parse(data, notes)?),
            })
        })
    }

    /// The right answer to a part that the input has.
    pub(super) fn answer(&self, part: u8, effort: &mut Effort) -> Answer {
        let [first, second] = match self {
            Self::Warehouse(warehouse, _) => warehouse.answers(effort),
            Self::Sand(cave) => cave.answers(effort),
            Self::Elevator(building) => {
                return fewest_rides(&building.for_part(part), effort).answer();
            }
        };
        if part == 1 { first } else { second }
    }

    /// Refuses a part that the input does not have.
    pub(super) fn require(&self, part: u8) -> Result<(), Error> {
        if !matches!(part, 1 | 2) {
            return Err(Error::new(format!("there is no part {part}")).with_hint("choose 1 or 2"));
        }
        let lack = match self {
            Self::Warehouse(warehouse, _) => warehouse.lacks(part),
            Self::Sand(cave) => cave.lacks(part),
            Self::Elevator(building) => building.lacks(part),
        };
        lack.map_or(Ok(()), |reason| {
            Err(Error::new(format!("this input has no part {part}")).with_hint(reason))
        })
    }
}

fn line_lengths(data: &str) -> Vec<usize> {
    let moves = |(_, line): (usize, &str)| line.bytes().filter_map(Move::from_byte).count();
    input::lines(data).map(moves).filter(|&count| count > 0).collect()
}
