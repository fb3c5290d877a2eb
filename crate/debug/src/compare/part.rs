//! One part's right run, with what follows from its tiles and items.

use super::read::pictures::MOST_CELLS;
use crate::matching::{Facet, History, RightRun};
use gridyard_core::geometry::Point;
use gridyard_core::items::Item;
use gridyard_core::tiles::{Role, Tile};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

pub(crate) struct Part {
    pub(super) run: RightRun,
    /// The tile that the run leaves on its items, if it marks them.
    pub(super) mark: Option<&'static Tile>,
    /// Whether the items are the cells that something walks over, from its start.
    pub(super) is_trail: bool,
    /// The mover's first cell.
    pub(super) start: Option<Point>,
    ranks: OnceCell<HashMap<Point, u32>>,
    histories: RefCell<Vec<(Facet, Rc<History>)>>,
}

impl Part {
    pub(super) fn new(run: RightRun) -> Self {
        let items = run.items.as_ref().map_or(&[][..], |it| &it.list);
        let start = run.mover(0).map(|(cell, _)| cell);
        let is_trail = items.first().is_some_and(|it| it.value == 1 && Some(it.cells[0]) == start);
        let marks: Vec<&Tile> = run.tiles.iter().filter(|it| it.role == Role::Mark).collect();
        let left_on = |item: &Item| run.signs(run.length, item.cells[0].into())[0];
        let drawn = items.last().and_then(|item| marks.iter().find(|it| it.has(left_on(item))));
        // With nothing to mark, a part has the mark that is listed for it.
        let mark = drawn.or(marks.get(usize::from(run.part - 1))).or(marks.first()).copied();
        Self { mark, is_trail, start, ranks: OnceCell::new(), histories: RefCell::default(), run }
    }

    pub(super) fn number(&self) -> u8 {
        self.run.part
    }

    pub(super) fn items(&self) -> &[Item] {
        self.run.items.as_ref().map_or(&[], |it| &it.list)
    }

    pub(super) fn item_noun(&self) -> &'static str {
        self.run.items.as_ref().map_or("item", |it| it.noun)
    }

    /// Whether the answer counts cells, and does not add up values.
    pub(super) fn is_count(&self) -> bool {
        self.run.items.is_some() && self.items().iter().all(|item| item.value == 1)
    }

    /// The index of the item that is known by this cell.
    pub(super) fn rank(&self, cell: Point) -> Option<u32> {
        let of_all = || self.items().iter().map(|item| item.cells[0]).zip(0..).collect();
        self.ranks.get_or_init(of_all).get(&cell).copied()
    }

    /// The first step whose score includes this item. Where steps move the items, it is the last.
    pub(super) fn step_of(&self, item: usize) -> usize {
        let total: u64 = self.items()[..=item].iter().map(|it| it.value).sum();
        let (mut low, mut high) = (0, self.run.length);
        while low < high && !self.run.lists_steps {
            let middle = low.midpoint(high);
            if self.run.score(middle) < total { low = middle + 1 } else { high = middle }
        }
        high
    }

    pub(super) fn tile(&self, role: Role) -> Option<&'static Tile> {
        self.run.tiles.iter().find(|tile| tile.role == role)
    }

    /// Without one, a program may number its cells in any direction, and draw them anywhere.
    pub(super) fn has_map(&self) -> bool {
        self.tile(Role::Scenery).is_some()
    }

    /// How many figures move together, the mover among them.
    pub(super) fn figure_count(&self) -> usize {
        self.run.figures(0).len()
    }

    /// Whether this many lines are one for each step, with or without the start.
    pub(super) fn has_step_for_each(&self, lines: usize) -> bool {
        (self.run.length..=self.run.length + 1).contains(&lines)
    }

    pub(super) fn history(&self, facet: Facet) -> Rc<History> {
        let mut known = self.histories.borrow_mut();
        let index = known.iter().position(|it| it.0 == facet).unwrap_or_else(|| {
            known.push((facet, Rc::new(History::of(&self.run, facet, usize::MAX))));
            known.len() - 1
        });
        known[index].1.clone()
    }

    /// A row in the puzzle's own signs, without any remark after it and with any lost spaces. This
    /// is only for boards whose pieces are all that there is to compare.
    pub(super) fn own_row(&self, line: &[u8]) -> Option<Vec<u8>> {
        let (run, width) = (&self.run, self.run.bounds.width as usize);
        (run.items.is_none() && !line.is_empty()).then_some(())?;
        let (row, rest) = line.split_at(width.min(line.len()));
        let is_row = row.iter().all(|&sign| run.tile(sign).is_some())
            && rest.first().is_none_or(u8::is_ascii_whitespace)
            && (row.len() == width || run.tile(b' ').is_some());
        is_row.then(|| row.iter().copied().chain(std::iter::repeat(b' ')).take(width).collect())
    }

    pub(super) fn is_drawable(&self) -> bool {
        self.run.bounds.width as usize * self.run.bounds.height as usize <= MOST_CELLS
    }
}
