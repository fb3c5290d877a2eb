use super::forest::{Forest, NONE, STRAIGHT_ON};

/// A node's number in preorder. If it leads straight on, also the size of its subtree; else 0.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) first: u32,
    pub(super) size: u32,
}

/// Numbers nodes in depth-first preorder: a whole lane from its end back, and then the lanes that
/// turn into it, the rearmost first.
pub(super) struct Numbering<'a> {
    forest: &'a Forest,
    /// Shifted by one: `spans[rank + 1]` belongs to the node of that rank.
    pub(super) spans: Vec<Span>,
    /// For each tree that was a cycle, its first number and the number that its root leads to.
    /// These trees are numbered last.
    pub(super) cycles: Vec<(u32, u32)>,
    count: u32,
    /// Nodes whose subtrees are still open.
    branches: Vec<u32>,
}

impl<'a> Numbering<'a> {
    pub(super) fn of(forest: &'a Forest) -> Self {
        let spans = vec![Span { first: NONE, size: 0 }; forest.next.len() + 1];
        let mut numbering =
            Self { forest, spans, cycles: Vec::new(), count: 0, branches: Vec::new() };
        for &exit in &forest.exits {
            numbering.number_tree(exit);
        }
        for node in 0..forest.next.len() as u32 {
            if numbering.number_of(node) == NONE {
                let (root, first) = (forest.turn_on_cycle_from(node), numbering.count);
                numbering.number_tree(root);
                numbering.cycles.push((first, numbering.number_of(forest.next[root as usize])));
            }
        }
        numbering
    }

    fn number_of(&self, node: u32) -> u32 {
        self.spans[node as usize + 1].first
    }

    fn number_tree(&mut self, root: u32) {
        /// On a node whose side branch has been entered.
        const ENTERED: u32 = 1 << 31;
        let Forest { next, turned_from, .. } = self.forest;
        self.number_lane(root);
        while let Some(top) = self.branches.last_mut() {
            let node = (*top & !ENTERED) as usize;
            if *top & ENTERED == 0 && turned_from[node] != NONE && turned_from[node] != root {
                *top |= ENTERED;
                self.number_lane(turned_from[node]);
            } else {
                self.branches.pop();
                let span = &mut self.spans[node + 1];
                span.size = if next[node] == STRAIGHT_ON { self.count - span.first } else { 0 };
            }
        }
    }

    #[inline(always)]
    fn number_lane(&mut self, last: u32) {
        let mut node = last;
        loop {
            self.spans[node as usize + 1].first = self.count;
            self.count += 1;
            self.branches.push(node);
            if node == 0 || self.forest.next[node as usize - 1] != STRAIGHT_ON {
                return;
            }
            node -= 1;
        }
    }
}
