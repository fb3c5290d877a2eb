//! The loop of FESS: take a haul from the cell whose turn it is, make it, and file the hauls of the
//! new position.
//!
//! Only proofs drop a haul. So when the agenda runs out under a guide that keeps every haul,
//! nothing wins.

use super::advisers::Adviser;
use super::agenda::{Entry, Task};
use super::child::Child;
use super::children::Children;
use super::deadlocks::Deadlocks;
use super::guides::Guide;
use super::hauls::{Haul, Hauler};
use super::score::Score;
use super::tree::{Node, Tree};
use crate::board::FLOOR;
use crate::search::floor::{Floor, Side};
use crate::search::graph::NONE;
use crate::search::meter::{Meter, Spent};
use crate::search::position::Position;

/// How many unadvised hauls of a position are filed at first.
const FIRST_FILING: u16 = 4;
/// With no more hauls than this to choose from, a position needs no adviser.
const FEW_HAULS: usize = 2;

const WORK_PER_ENTRY: usize = 50;
/// A position with more hauls counts as several states, so that progress shows on a large level too.
const MOST_WORK_PER_STATE: usize = 10_000;

/// Of one call, and of the tree that it grows.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) work: u64,
    pub(super) bytes: usize,
}

pub(super) enum Outcome {
    /// This node has the position of that one in the other tree.
    Met(u32, u32),
    /// The guide wants no more than this node.
    Reached(u32),
    Exhausted,
    /// The work or the memory for this attempt is used up.
    Paused,
}

pub(super) struct Grower<'a> {
    pub(super) hauler: Hauler<'a>,
    deadlocks: [Deadlocks<'a>; 2],
    children: Children,
}

impl<'a> Grower<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        Self {
            hauler: Hauler::new(floor),
            deadlocks: [Side::Forward, Side::Backward].map(|side| Deadlocks::new(floor, side)),
            children: Children::new(floor),
        }
    }

    /// A tree with only its roots: the start, or the win with the robot in each of its areas.
    pub(super) fn plant(&mut self, side: Side) -> Tree {
        let floor = self.hauler.position.floor;
        let mut tree = Tree::new(floor, side);
        self.hauler.position.show(&Position::key_of_ends(floor, side.opposite()));
        let start = [floor.start.robot as u16];
        let mut robots = if side == Side::Forward { start.to_vec() } else { floor.cells.clone() };
        robots.retain(|&cell| self.hauler.position.tiles()[usize::from(cell)] == FLOOR);
        while let Some(&robot) = robots.first() {
            let (haul, score) = (Haul::default(), Score::WORST);
            let node = Node { parent: NONE, haul, robot, weight: 0, score, best_score: score };
            let parent = tree.add(self.hauler.position.key(), node);
            let task = Task::FileMore(FIRST_FILING);
            tree.agenda.file(Score::default(), &[Entry { weight: 0, score, parent, task }]);
            self.hauler.place_robot(robot);
            robots.retain(|&cell| !self.hauler.can_walk_to(cell.into()));
        }
        tree
    }

    /// Goes on up to its `limits`, or until `tree` meets `other`.
    pub(super) fn grow(
        &mut self,
        tree: &mut Tree,
        guide: &mut dyn Guide,
        other: &Tree,
        limits: Limits,
        meter: &mut Meter,
    ) -> Result<Outcome, Spent> {
        let (side, last_work) = (tree.side as usize, meter.work().saturating_add(limits.work));
        while meter.work() < last_work && tree.bytes() < limits.bytes {
            let Some(entry) = tree.agenda.take() else { return Ok(Outcome::Exhausted) };
            let bytes = tree.bytes() + other.bytes();
            meter.count_state(bytes)?;
            let outcome = self.take_up(entry, tree, guide, other);
            let work = std::mem::take(&mut self.hauler.obstacles.work) + guide.take_work();
            let work = work + self.deadlocks[side].take_work() + WORK_PER_ENTRY;
            meter.add_work(work);
            if let Some(outcome) = outcome {
                return Ok(outcome);
            }
            (0..work / MOST_WORK_PER_STATE).try_for_each(|_| meter.count_state(bytes))?;
        }
        Ok(Outcome::Paused)
    }

    fn take_up(
        &mut self,
        Entry { weight, score, parent, task }: Entry,
        tree: &mut Tree,
        guide: &mut dyn Guide,
        other: &Tree,
    ) -> Option<Outcome> {
        let (hauler, deadlocks) = (&mut self.hauler, &mut self.deadlocks[tree.side as usize]);
        hauler.position.show(tree.key(parent));
        let haul = match task {
            Task::Try(haul) => haul,
            Task::FileMore(count) => {
                let robot = tree.node(parent).robot;
                hauler.place_robot(robot);
                if !deadlocks.is_lost(hauler, robot) {
                    self.expand(tree, parent, guide, other, count);
                }
                return None;
            }
        };
        let robot = hauler.make(haul);
        hauler.place_robot(robot);
        if tree.find(hauler).is_some() {
            return None;
        }
        let met = other.find(hauler);
        if met.is_none() && deadlocks.is_lost(hauler, robot) {
            return None;
        }
        let best_score = score.min(tree.node(parent).best_score);
        let number = tree
            .add(hauler.position.key(), Node { parent, haul, robot, weight, score, best_score });
        if let Some(met) = met {
            return Some(Outcome::Met(number, met));
        }
        self.expand(tree, number, guide, other, FIRST_FILING);
        tree.agenda.pass_turn();
        guide.is_content().then_some(Outcome::Reached(number))
    }

    /// Files the advised hauls of the position on show, and the best `count` of the others.
    fn expand(
        &mut self,
        tree: &mut Tree,
        number: u32,
        guide: &mut dyn Guide,
        other: &Tree,
        count: u16,
    ) {
        let node = *tree.node(number);
        guide.enter(&self.hauler, &mut tree.line(number).map(|node| node.haul));
        let (side, style, is_first) = (tree.side, guide.style(), count == FIRST_FILING);
        let (live, is_brief) =
            (self.deadlocks[side as usize].live(), style.starts_brief && is_first);
        let score = self.children.find(&mut self.hauler, side, &node, live, guide, is_brief);
        let entry = |weight, score, task| Entry { weight, score, parent: number, task };

        // A haul that may meet the other tree goes before all others.
        for child in &self.children.list {
            self.hauler.make(child.haul);
            if other.has_layout(self.hauler.position.key()) {
                tree.agenda.file(Score::default(), &[entry(0, child.score, Task::Try(child.haul))]);
            }
            self.hauler.make(child.haul);
        }

        let mut entries = Vec::new();
        for &adviser in style.advisers.iter().filter(|_| is_first) {
            let advice = self.ask(adviser, side, score);
            let advice = advice.map(|child| entry(node.weight, child.score, Task::Try(child.haul)));
            entries.extend(advice.filter(|it| !entries.contains(it)));
        }
        let others = &mut self.children.list;
        others.retain(|child| !entries.iter().any(|it| it.task == Task::Try(child.haul)));
        let is_forced = entries.is_empty() && others.len() <= FEW_HAULS;
        let weight = node.weight.saturating_add(u16::from(style.is_weighted && !is_forced));
        let more = Task::FileMore(count.saturating_mul(4));
        if others.len() > count.into() && count < u16::MAX {
            let next = others.select_nth_unstable_by_key(count.into(), |child| child.score).1;
            entries.push(entry(weight, next.score, more));
            others.truncate(count.into());
        } else if is_brief {
            entries.push(entry(weight, score, more));
        }
        entries.extend(others.iter().map(|it| entry(weight, it.score, Task::Try(it.haul))));
        tree.agenda.file(node.best_score.min(score).only(style.cell_features), &entries);
    }

    /// An adviser's choice among the children. One that is known to lose is dropped for the next.
    fn ask(&mut self, adviser: Adviser, side: Side, parent: Score) -> Option<Child> {
        let Self { hauler, deadlocks, children: Children { list, .. } } = self;
        loop {
            hauler.obstacles.work += list.len();
            let at = adviser.choose(parent, list)?;
            let robot = hauler.make(list[at].haul);
            let is_lost = deadlocks[side as usize].is_known(hauler, robot);
            hauler.make(list[at].haul);
            if !is_lost {
                return Some(list[at]);
            }
            list.swap_remove(at);
        }
    }
}
