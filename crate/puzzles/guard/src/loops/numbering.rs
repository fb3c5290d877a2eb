use super::forest::{Forest, NONE, STRAIGHT_ON};

/// A node's number in preorder. If it leads straight on, also the size of its subtree; else 0.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) first: u32,
    pub(super) size: u32,
}

/// Numbers nodes in preorder: a node, then all that comes straight to it, then all that turns into it.
///
/// A depth-first walk would branch at every node. So nodes are listed breadth first, which needs no
/// branch; sizes are summed up that list, and numbers handed down it.
pub(super) struct Numbering {
    /// Shifted by one: `spans[rank + 1]` belongs to the node of that rank.
    pub(super) spans: Vec<Span>,
    /// For each tree that was a cycle, its first number and the number that its root leads to.
    /// These trees are numbered last.
    pub(super) cycles: Vec<(u32, u32)>,
}

impl Numbering {
    pub(super) fn of(mut forest: Forest) -> Self {
        let count = forest.next.len();
        // The first span stands for no node, and keeps a size of 0.
        let mut spans = vec![Span { first: NONE, size: 0 }; count + 1];
        // A node's span, then those of the node behind it and of the one that turns into it.
        let mut listed: Vec<[u32; 3]> = vec![[0; 3]; count + 2];
        let (mut roots, mut cycle_roots) = (std::mem::take(&mut forest.exits), Vec::new());
        let (mut numbered, mut unnumbered) = (0, 0..count as u32);
        loop {
            let trees = list_trees(&forest, &roots, &mut listed);
            for &[own, behind, turning] in trees.iter().rev() {
                spans[own as usize].size =
                    1 + spans[behind as usize].size + spans[turning as usize].size;
            }
            for &root in &roots {
                spans[root as usize + 1].first = numbered;
                numbered += spans[root as usize + 1].size;
            }
            for &[own, behind, turning] in trees {
                let (first, behind) = (spans[own as usize].first + 1, &mut spans[behind as usize]);
                behind.first = first;
                spans[turning as usize].first = first + behind.size;
            }
            let Some(node) = unnumbered.find(|&it| spans[it as usize + 1].first == NONE) else {
                break;
            };
            let root = forest.turn_on_cycle_from(node);
            forest.turned_from[forest.next[root as usize] as usize] = NONE;
            roots = vec![root];
            cycle_roots.push(root as usize);
        }
        let number_of = |node: usize| spans[node + 1].first;
        let cycle = |&root: &usize| (number_of(root), number_of(forest.next[root] as usize));
        let cycles = cycle_roots.iter().map(cycle).collect();
        for (span, &next) in spans[1..].iter_mut().zip(&forest.next) {
            span.size *= u32::from(next == STRAIGHT_ON);
        }
        Self { spans, cycles }
    }
}

/// Parents come before their children.
fn list_trees<'a>(forest: &Forest, roots: &[u32], listed: &'a mut [[u32; 3]]) -> &'a [[u32; 3]] {
    listed.iter_mut().zip(roots).for_each(|(entry, root)| entry[0] = root + 1);
    let (mut done, mut length) = (0, roots.len());
    while done < length {
        let own = listed[done][0];
        let node = own as usize - 1;
        let has_behind = forest.next.get(node.wrapping_sub(1)) == Some(&STRAIGHT_ON);
        let (behind, turning) =
            (node as u32 * u32::from(has_behind), forest.turned_from[node].wrapping_add(1));
        listed[done] = [own, behind, turning];
        for child in [behind, turning] {
            listed[length][0] = child;
            length += usize::from(child != 0);
        }
        done += 1;
    }
    &listed[..length]
}
