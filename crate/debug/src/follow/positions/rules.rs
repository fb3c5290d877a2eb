//! What a puzzle says of its positions, where the answer is the cost of a cheapest plan.

use gridyard_core::geometry::Point;

/// Each piece's place and sign, sorted.
pub type Pieces = Vec<(Point, u8)>;

/// One piece goes from a place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Point,
    pub to: Point,
}

/// Why a move is forbidden.
pub struct Refusal {
    /// The same for every move that breaks one rule.
    pub rule: &'static str,
    pub words: String,
}

pub type RulesOfPart<Input> = fn(&Input, u8) -> Box<dyn PieceRules>;

/// The rules of one part of one input. There are equally many pieces of each kind.
pub trait PieceRules {
    /// Its pieces fill a block of places, row by row and column by column.
    fn start(&self) -> Pieces;
    /// The other places, which lie in a line: each list of them that programs are known to keep.
    fn spare_places(&self) -> Vec<Vec<Point>>;
    /// Whether the puzzle would take this as an input. The functions below get no other.
    fn is_sound(&self, pieces: &Pieces) -> bool;
    /// Those that a cheapest plan may have.
    fn moves(&self, pieces: &Pieces) -> Vec<Move>;
    /// Why the rules forbid a move. One that is only useless is not refused.
    fn refusal(&self, pieces: &Pieces, step: Move) -> Option<Refusal>;
    /// Every cell of a move, with both ends.
    fn way(&self, step: Move) -> Vec<Point>;
    /// Of one step along a way.
    fn step_cost(&self, sign: u8) -> u64;
    /// From here to the goal.
    fn least_cost(&self, pieces: &Pieces) -> Option<u64>;
    /// As an input.
    fn write(&self, pieces: &Pieces) -> String;
    /// As the timeline reads it.
    fn write_plan(&self, plan: &[Move]) -> String;
}

impl dyn PieceRules + '_ {
    pub(super) fn steps(&self, step: Move) -> u64 {
        self.way(step).len() as u64 - 1
    }

    pub(super) fn cost(&self, pieces: &Pieces, step: Move) -> u64 {
        self.steps(step) * self.step_cost(step.sign_in(pieces))
    }

    pub(super) fn places(&self) -> Vec<Point> {
        let mut places = self.spare_places().concat();
        places.extend(self.start().iter().map(|it| it.0));
        places.sort_unstable();
        places.dedup();
        places
    }

    /// The kinds of piece, in order.
    pub(super) fn signs(&self) -> Vec<u8> {
        let mut signs: Vec<_> = self.start().iter().map(|it| it.1).collect();
        signs.sort_unstable();
        signs.dedup();
        signs
    }
}

impl Move {
    /// The one move that makes the difference. It may land on another piece, and even replace it.
    pub(super) fn between(before: &Pieces, after: &Pieces) -> Option<Self> {
        let mut new = after.iter().filter(|it| !before.contains(it));
        let (&(to, sign), None) = (new.next()?, new.next()) else { return None };
        let mut gone = before.iter().filter(|it| it.0 != to && !after.contains(it));
        let (&(from, moved), None) = (gone.next()?, gone.next()) else { return None };
        (moved == sign).then_some(Self { from, to })
    }

    pub(super) fn sign_in(self, pieces: &Pieces) -> u8 {
        pieces.iter().find(|it| it.0 == self.from).map_or(b'?', |it| it.1)
    }

    pub(super) fn made_in(self, pieces: &Pieces) -> Pieces {
        let moved = |&(at, sign): &(Point, u8)| (if at == self.from { self.to } else { at }, sign);
        let mut after: Pieces = pieces.iter().map(moved).collect();
        after.sort_unstable();
        after
    }
}
