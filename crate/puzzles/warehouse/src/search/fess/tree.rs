//! The positions that one attempt has expanded, each with the haul that led to it.

use super::agenda::Agenda;
use super::hauls::{Haul, Hauler};
use super::score::Score;
use crate::board::Move;
use crate::search::arena::Arena;
use crate::search::floor::{Floor, Side};
use crate::search::graph::NONE;
use crate::search::layouts::Layouts;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) parent: u32,
    pub(super) haul: Haul,
    pub(super) robot: u16,
    pub(super) weight: u16,
    pub(super) score: Score,
    /// Of the positions on the way here. It decides the cell, so that a step back opens no new one.
    pub(super) best_score: Score,
}

#[derive(Clone, Copy)]
struct Record {
    node: Node,
    layout: u32,
    /// Another node with the same layout. A layout's note is its newest.
    sibling: u32,
}

pub(super) struct Tree {
    pub(super) side: Side,
    pub(super) agenda: Agenda,
    best: u32,
    layouts: Layouts,
    records: Arena<Record>,
}

impl Tree {
    pub(super) fn new(floor: &Floor, side: Side) -> Self {
        let (layouts, records) = (Layouts::new(floor.words()), Arena::new(1));
        Self { side, agenda: Agenda::default(), best: 0, layouts, records }
    }

    /// The node with the best score.
    pub(super) fn best(&self) -> u32 {
        self.best
    }

    pub(super) fn bytes(&self) -> usize {
        self.layouts.bytes() + self.records.bytes() + self.agenda.bytes()
    }

    pub(super) fn node(&self, number: u32) -> &Node {
        &self.records.get(number)[0].node
    }

    pub(super) fn key(&self, number: u32) -> &[u64] {
        self.layouts.key(self.records.get(number)[0].layout)
    }

    #[inline]
    pub(super) fn has_layout(&self, key: &[u64]) -> bool {
        self.layouts.find(key).is_some()
    }

    /// The node with the hauler's boxes, to whose robot the hauler's can walk.
    pub(super) fn find(&self, hauler: &Hauler) -> Option<u32> {
        let mut number = self.layouts.notes(self.layouts.find(hauler.position.key())?) as u32;
        while number != NONE && !hauler.can_walk_to(self.node(number).robot.into()) {
            number = self.records.get(number)[0].sibling;
        }
        (number != NONE).then_some(number)
    }

    pub(super) fn add(&mut self, key: &[u64], node: Node) -> u32 {
        let layout = self.layouts.find(key).unwrap_or_else(|| self.layouts.add(key, NONE.into()));
        let sibling = self.layouts.notes(layout) as u32;
        let number = self.records.push(&[], Record { node, layout, sibling });
        *self.layouts.notes_mut(layout) = number.into();
        if node.score < self.node(self.best).score {
            self.best = number;
        }
        number
    }

    /// The nodes from this one back to its root, which is left out.
    pub(super) fn line(&self, last: u32) -> impl Iterator<Item = &Node> {
        let parent = |node: &&Node| (node.parent != NONE).then(|| self.node(node.parent));
        std::iter::successors(Some(self.node(last)), parent).filter(|node| node.parent != NONE)
    }

    /// The pushes between a node and its root, in the order of play.
    pub(super) fn pushes(&self, last: u32, hauler: &mut Hauler) -> Vec<(usize, Move)> {
        let mut pushes = Vec::new();
        for node in self.line(last) {
            hauler.position.show(self.key(node.parent));
            hauler.place_robot(self.node(node.parent).robot);
            pushes.extend(hauler.pushes(self.side, node.haul));
        }
        if self.side == Side::Forward {
            pushes.reverse();
        }
        pushes
    }
}
