//! The loop of FESS: take a haul from the cell whose turn it is, make it, and file the hauls of the
//! new position.
//!
//! Only proofs drop a haul. So when the agenda runs out under a guide that keeps every haul,
//! nothing wins.

use super::agenda::{Entry, Task};
use super::children::Children;
use super::deadlocks::Deadlocks;
use super::guides::{Child, Guide};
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
    entries: Vec<Entry>,
}

impl<'a> Grower<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        Self {
            hauler: Hauler::new(floor),
            deadlocks: [Side::Forward, Side::Backward].map(|side| Deadlocks::new(floor, side)),
            children: Children::new(floor),
            entries: Vec::new(),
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
            meter.count_state(tree.bytes() + other.bytes())?;
            let outcome = self.take_up(entry, tree, guide, other);
            let work = std::mem::take(&mut self.hauler.obstacles.work) + guide.take_work();
            meter.add_work(work + self.deadlocks[side].take_work() + WORK_PER_ENTRY);
            if let Some(outcome) = outcome {
                return Ok(outcome);
            }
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
        let Self { hauler, deadlocks, children, entries } = self;
        let deadlocks = &mut deadlocks[tree.side as usize];
        let score = children.find(hauler, tree.side, &node, deadlocks.live(), guide);
        let (children, style) = (&mut children.list, guide.style());
        let entry = |weight, child: &Child| Entry {
            weight,
            score: child.score,
            parent: number,
            task: Task::Try(child.haul),
        };
        entries.clear();
        // A haul that may meet the other tree goes before all others.
        for child in children.iter() {
            hauler.make(child.haul);
            if other.has_layout(hauler.position.key()) {
                tree.agenda.file(Score::default(), &[entry(0, child)]);
            }
            hauler.make(child.haul);
        }
        for adviser in style.advisers.iter().filter(|_| count == FIRST_FILING) {
            while let Some(at) = adviser.choose(score, children) {
                hauler.obstacles.work += children.len();
                let advice = entry(node.weight, &children[at]);
                if entries.contains(&advice) {
                    break;
                }
                let robot = hauler.make(children[at].haul);
                let is_lost = deadlocks.is_known(hauler, robot);
                hauler.make(children[at].haul);
                if !is_lost {
                    entries.push(advice);
                    break;
                }
                children.swap_remove(at);
            }
        }
        children.retain(|child| !entries.iter().any(|it| it.task == Task::Try(child.haul)));
        let is_forced = entries.is_empty() && children.len() <= FEW_HAULS;
        let weight = node.weight.saturating_add(u16::from(style.is_weighted && !is_forced));
        if children.len() > count.into() && count < u16::MAX {
            let next = children.select_nth_unstable_by_key(count.into(), |child| child.score).1;
            entries.push(Entry {
                task: Task::FileMore(count.saturating_mul(4)),
                ..entry(weight, next)
            });
            children.truncate(count.into());
        }
        entries.extend(children.iter().map(|child| entry(weight, child)));
        tree.agenda.file(node.best_score.min(score).only(style.cell_features), entries);
    }
}
