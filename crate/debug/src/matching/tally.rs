//! Sets what a program counted beside the items of the right answer.

use gridyard_core::geometry::Point;
use gridyard_core::items::Item;
use std::collections::BTreeMap;

/// One thing that a program counted. Any cell of an item stands for it. With no cell, its value does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub cell: Option<Point>,
    pub value: Option<u64>,
}

impl Claim {
    pub fn of_cell(cell: Point) -> Self {
        Self { cell: Some(cell), value: None }
    }

    pub fn of_value(value: u64) -> Self {
        Self { cell: None, value: Some(value) }
    }
}

/// Claims and items are given by their indices, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many items were rightly claimed.
    pub matched: usize,
    /// The items that nothing claims. One that is worth nothing is not missed.
    pub missing: Vec<usize>,
    /// The claims that are no item.
    pub extra: Vec<usize>,
    /// The claims of an item that was claimed before.
    pub twice: Vec<usize>,
    /// The claims that give an item the wrong value, each with that item.
    pub misvalued: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Cell(Point),
    Value(u64),
}

impl Tally {
    pub fn of(items: &[Item], claims: impl IntoIterator<Item = Claim>) -> Self {
        // The items with each key that are still unclaimed, the first one last.
        let mut open: BTreeMap<Key, Vec<usize>> = BTreeMap::new();
        for (index, Item { cells, value }) in items.iter().enumerate().rev() {
            for key in cells.iter().copied().map(Key::Cell).chain([Key::Value(*value)]) {
                open.entry(key).or_default().push(index);
            }
        }
        let (mut tally, mut is_claimed) = (Self::default(), vec![false; items.len()]);
        for (index, Claim { cell, value }) in claims.into_iter().enumerate() {
            let key = cell.map(Key::Cell).or(value.map(Key::Value));
            let Some(alike) = key.and_then(|key| open.get_mut(&key)) else {
                tally.extra.push(index);
                continue;
            };
            let Some(item) = std::iter::from_fn(|| alike.pop()).find(|&it| !is_claimed[it]) else {
                tally.twice.push(index);
                continue;
            };
            is_claimed[item] = true;
            match value {
                Some(value) if value != items[item].value => tally.misvalued.push((index, item)),
                _ => tally.matched += 1,
            }
        }
        tally.missing.extend((0..items.len()).filter(|&it| !is_claimed[it] && items[it].value > 0));
        tally
    }

    /// How many claims and items are out of place.
    pub fn faults(&self) -> usize {
        self.missing.len() + self.extra.len() + self.twice.len() + self.misvalued.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(x: i32) -> Point {
        Point { x, y: 0 }
    }

    fn items() -> Vec<Item> {
        let item =
            |xs: &[i32], value| Item { cells: xs.iter().copied().map(cell).collect(), value };
        vec![item(&[0, 1], 12), item(&[2], 4), item(&[3], 4), item(&[4], 0)]
    }

    #[test]
    fn any_cell_of_an_item_claims_it() {
        let priced = Claim { cell: Some(cell(2)), value: Some(5) };
        let claims = [1, 0, 9].map(|x| Claim::of_cell(cell(x))).into_iter().chain([priced]);
        let (missing, extra, twice, misvalued) = (vec![2], vec![2], vec![1], vec![(3, 1)]);
        let expected = Tally { matched: 1, missing, extra, twice, misvalued };
        assert_eq!(Tally::of(&items(), claims), expected);
    }

    #[test]
    fn equal_values_are_claimed_one_at_a_time() {
        assert_eq!(Tally::of(&items(), [4, 12, 4].map(Claim::of_value)).faults(), 0);
        let tally = Tally::of(&items(), [4, 4, 4, 11].map(Claim::of_value));
        assert_eq!((tally.missing, tally.twice, tally.extra), (vec![0], vec![2], vec![3]));
    }
}
