//! The guide of the search for a packing order, which pulls the boxes off the targets.
//!
//! The cells where boxes start are *sinks*. A box that can be pulled to enough of them is taken off
//! the board, and uses one up. Where none can, boxes are pulled aside to make room. Read backwards,
//! this says in which order to fill the targets, and where to park boxes meanwhile.

use super::{Guide, Style};
use crate::search::fess::advisers::Adviser;
use crate::search::fess::child::{Child, NO_ERRAND};
use crate::search::fess::hauls::{Haul, Hauler};
use crate::search::fess::obstacles::Obstacles;
use crate::search::fess::routes::{Routes, Sources, can_match, source};
use crate::search::fess::score::{Score, WORST_TIE};
use crate::search::floor::{FAR, Floor, Side};
use crate::search::layouts::hash;
use crate::search::position::Position;

const BOXES_LEFT: usize = 0;
const AREAS: usize = 1;
const BOXES_PACKED: usize = 2;
const LOOPS: usize = 3;
/// The errand of pulling a packed box far away, without cutting up the floor.
const MAKE_ROOM: usize = 0;

/// What sets one packing order apart from another.
#[derive(Clone, Copy)]
pub(in crate::search::fess) struct Taste {
    /// A box must be able to come from this many quarters of the sinks that the walls allow.
    quarters: u32,
    first_out: FirstOut,
}

impl Taste {
    pub(in crate::search::fess) fn of_round(number: usize) -> Self {
        let first_out = match number % 4 {
            0 => FirstOut::Nearest,
            1 => FirstOut::Furthest,
            _ => FirstOut::Shuffled(number as u64),
        };
        Self { quarters: [2, 3, 0][number % 3], first_out }
    }
}

/// Which box is taken off, when several can be.
#[derive(Clone, Copy)]
enum FirstOut {
    Nearest,
    Furthest,
    Shuffled(u64),
}

pub(in crate::search::fess) struct Unpack<'a> {
    floor: &'a Floor,
    side: Side,
    taste: Taste,
    /// For each place, the sinks that the walls let a box there get to.
    sinks_of: Vec<Sources>,
    /// For each place, its mean distance from the sinks, and that from the first cells of this side.
    to_sinks: Vec<u32>,
    from_roots: Vec<u32>,
    is_used: Vec<bool>,
    unused: Sources,
    is_content: bool,
    choices: Vec<Sources>,
    work: usize,
}

impl<'a> Unpack<'a> {
    pub(in crate::search::fess) fn new(floor: &'a Floor, side: Side, taste: Taste) -> Self {
        Self {
            floor,
            side,
            taste,
            sinks_of: Routes::to_ends(&mut Obstacles::new(floor), side).sources,
            to_sinks: mean_distances(floor, side),
            from_roots: mean_distances(floor, side.opposite()),
            is_used: vec![false; floor.start.tiles.len()],
            unused: 0,
            is_content: false,
            choices: Vec::new(),
            work: 0,
        }
    }

    fn is_sink(&self, cell: usize) -> bool {
        self.floor.is_end(self.side, cell) && !self.is_used[cell]
    }

    /// The haul among these that takes their box off, if it can get to enough sinks.
    fn removal(&mut self, rest: &Position, children: &[Child]) -> Option<usize> {
        let (floor, from) = (self.floor, children[0].haul.from);
        let sinks = &floor.ends[self.side as usize];
        let mut options = Vec::new();
        let mut reached: Sources = 0;
        for (at, child) in children.iter().enumerate() {
            if child.haul.to != from && self.is_sink(child.haul.to.into()) {
                let sink = source(sinks.iter().position(|&it| it == child.haul.to)?);
                reached |= sink;
                options.push((at, sink));
            }
        }
        let allowed = self.sinks_of[floor.place_of(from)] & self.unused;
        if 4 * reached.count_ones() < self.taste.quarters * allowed.count_ones() {
            return None;
        }
        // The furthest sink is used up first.
        options.into_iter().rev().find_map(|(at, sink)| {
            self.choices.clear();
            self.choices.extend(rest.loads().map(|it| self.sinks_of[it] & self.unused & !sink));
            self.work += 4 * self.choices.len();
            (sinks.len() > 64 || can_match(&self.choices)).then_some(at)
        })
    }
}

/// In sixteenths of a slide, over the ends of `side` that a box on each place can get to.
pub(super) fn mean_distances(floor: &Floor, side: Side) -> Vec<u32> {
    let mean = |place| {
        let slides = floor.distances(side, place).iter().filter(|&&it| it != FAR);
        let (sum, count) =
            slides.fold((0, 0), |(sum, count), &it| (sum + u32::from(it), count + 1));
        16 * sum / count.max(1)
    };
    (0..floor.places.len()).map(mean).collect()
}

impl Guide for Unpack<'_> {
    fn style(&self) -> Style {
        use Adviser::{Door, Errand, Feature};
        let advisers =
            &[Feature(BOXES_LEFT), Feature(AREAS), Feature(LOOPS), Door, Errand(MAKE_ROOM)];
        Style {
            cell_features: &[BOXES_LEFT, AREAS, BOXES_PACKED, LOOPS],
            advisers,
            is_weighted: true,
            starts_brief: false,
        }
    }

    fn enter(&mut self, hauler: &Hauler, line: &mut dyn Iterator<Item = Haul>) {
        let sinks = &self.floor.ends[self.side as usize];
        sinks.iter().for_each(|&cell| self.is_used[usize::from(cell)] = false);
        line.filter(|it| it.is_removal).for_each(|it| self.is_used[usize::from(it.to)] = true);
        let unused = sinks.iter().enumerate().filter(|it| !self.is_used[usize::from(*it.1)]);
        self.unused = unused.fold(0, |all, (number, _)| all | source(number));
        self.is_content = hauler.position.boxes().all(|cell| self.is_sink(cell));
    }

    fn rate(&mut self, rest: &Position, children: &mut [Child]) {
        let (floor, root_side) = (self.floor, self.side.opposite());
        let is_packed = |cell: u16| u16::from(floor.is_end(root_side, cell.into()));
        let count = rest.loads().count() as u16;
        let packed: u16 = rest.boxes().map(|cell| is_packed(cell as u16)).sum();
        let spread: u32 = rest.loads().map(|place| self.from_roots[place]).sum();
        let stay = children[0];
        let from = floor.place_of(stay.haul.from);
        for child in children.iter_mut() {
            let (clutter, away) = (child.clutter, self.from_roots[floor.place_of(child.haul.to)]);
            let packed = packed + is_packed(child.haul.to);
            let features = [count + 1, clutter.areas, packed, clutter.blocked_loops, 0];
            child.score = Score::new(features, WORST_TIE.saturating_sub(spread + away));
            if is_packed(stay.haul.from) == 1
                && away > self.from_roots[from]
                && clutter.areas <= stay.clutter.areas
                && clutter.blocked_loops <= stay.clutter.blocked_loops
            {
                child.errands[MAKE_ROOM] = u32::from(clutter.areas) << 24
                    | u32::from(clutter.blocked_loops.min(255)) << 16
                    | 0xffff_u32.saturating_sub(away);
            }
        }
        self.work += 4 * (children.len() + usize::from(count));
        if let Some(at) = self.removal(rest, children) {
            // A parked box goes first, and one that may never have to move goes last.
            let turn = is_packed(stay.haul.from) + u16::from(self.is_sink(stay.haul.from.into()));
            let order = match self.taste.first_out {
                FirstOut::Nearest => self.to_sinks[from].min(0xffff),
                FirstOut::Furthest => 0xffff_u32.saturating_sub(self.to_sinks[from]),
                FirstOut::Shuffled(seed) => hash(&[seed, from as u64]) as u32 & 0xffff,
            };
            let child = &mut children[at];
            child.haul.is_removal = true;
            child.errands[MAKE_ROOM] = NO_ERRAND;
            child.score = Score::new([count, 0, 0, 0, turn], order);
        }
    }

    fn narrow(&mut self, _: Score, children: &mut Vec<Child>) {
        if children.iter().any(|child| child.haul.is_removal) {
            children.retain(|child| child.haul.is_removal);
        }
    }

    fn is_content(&self) -> bool {
        self.is_content
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }
}
