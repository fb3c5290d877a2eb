//! The rules as a program's search is held to them.

use crate::diagram::oddity;
use crate::play::write_moves;
use crate::position::{EMPTY, HALL, Position, energy_of, is_door};
use crate::refusal::refusal;
use gridyard_kit::{Move, PieceRules, Pieces, Point, Refusal};

/// With the start of one part.
pub(crate) struct Rules(pub(crate) Position);

impl Rules {
    fn position(&self, pieces: &Pieces) -> Position {
        let mut position = Position { hall: [EMPTY; 11], rows: [[EMPTY; 4]; 4], ..self.0 };
        pieces.iter().for_each(|&(place, sign)| position.set(place, sign));
        position
    }
}

impl PieceRules for Rules {
    fn start(&self) -> Pieces {
        let mut pieces: Pieces = self.0.amphipods().collect();
        pieces.sort_unstable();
        pieces
    }

    fn spare_places(&self) -> Vec<Vec<Point>> {
        let hall = || self.0.places().filter(|it| it.y == HALL);
        vec![hall().collect(), hall().filter(|it| !is_door(it.x)).collect()]
    }

    fn is_sound(&self, pieces: &Pieces) -> bool {
        oddity(&self.position(pieces)).is_none()
    }

    fn moves(&self, pieces: &Pieces) -> Vec<Move> {
        let position = self.position(pieces);
        let movers = pieces.iter().filter(|it| !position.is_home(it.0));
        let moves =
            movers.flat_map(|&(from, _)| position.places().map(move |to| Move { from, to }));
        moves.filter(|&it| refusal(&position, it).is_none()).collect()
    }

    /// The game asks more than the puzzle does: that an amphipod goes as deep as it can, and stays.
    fn refusal(&self, pieces: &Pieces, step @ Move { from, to }: Move) -> Option<Refusal> {
        let position = self.position(pieces);
        let is_clear = || self.way(step)[1..].iter().all(|&it| position.at(it) == EMPTY);
        match position.bed_of(position.at(from)) {
            _ if from.x == to.x && from.y > HALL && to.y > HALL && is_clear() => None,
            Some(bed) if bed.x == to.x && to.y > HALL && is_clear() => {
                refusal(&position, Move { from, to: bed })
            }
            _ => refusal(&position, step),
        }
    }

    fn way(&self, step: Move) -> Vec<Point> {
        way_of(step)
    }

    fn step_cost(&self, sign: u8) -> u64 {
        energy_of(sign).into()
    }

    fn least_cost(&self, pieces: &Pieces) -> Option<u64> {
        crate::fast::least_energy(&self.position(pieces))
    }

    fn write(&self, pieces: &Pieces) -> String {
        self.position(pieces).to_text()
    }

    fn write_plan(&self, plan: &[Move]) -> String {
        write_moves(plan)
    }
}

fn way_of(Move { from, to }: Move) -> Vec<Point> {
    let next = |&Point { x, y }: &Point| match x == to.x {
        true => (y != to.y).then(|| Point { x, y: y + (to.y - y).signum() }),
        false if y > HALL => Some(Point { x, y: y - 1 }),
        false => Some(Point { x: x + (to.x - x).signum(), y }),
    };
    std::iter::successors(Some(from), next).collect()
}
