//! The elevator, by breadth-first search with nothing pruned.

use proptest::prelude::*;
use std::collections::{HashMap, VecDeque};
use std::ops::Range;

/// The floor of each generator and its chip, from 0.
pub(crate) type Pairs = Vec<[u8; 2]>;

pub(crate) fn starts(count: Range<usize>, floors: u8) -> impl Strategy<Value = Pairs> {
    prop::collection::vec([0..floors, 0..floors], count)
}

pub(crate) fn name(pair: usize) -> String {
    format!("metal{}{}", char::from(b'a' + (pair / 26) as u8), char::from(b'a' + (pair % 26) as u8))
}

pub(crate) fn text(pairs: &Pairs, floors: u8) -> String {
    let ordinals = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    let sentence = |floor: u8| {
        let here = pairs.as_flattened().iter().enumerate().filter(|&(_, &at)| at == floor);
        let kinds = [" generator", "-compatible microchip"];
        let items: Vec<_> =
            here.map(|(item, _)| format!("a {}{}", name(item / 2), kinds[item % 2])).collect();
        let list = if items.is_empty() { "nothing relevant".into() } else { items.join(", ") };
        format!("The {} floor contains {list}.\n", ordinals[usize::from(floor)])
    };
    (0..floors).map(sentence).collect()
}

pub(crate) fn is_safe(pairs: &Pairs) -> bool {
    pairs.iter().all(|&[own, chip]| own == chip || pairs.iter().all(|&[other, _]| other != chip))
}

/// The fewest rides from every car floor and sorted list of pairs that can reach the goal.
/// A ride can always be taken back, so one search from the goal finds them all.
pub(crate) fn distances(count: usize, floors: u8) -> HashMap<(u8, Pairs), u64> {
    let goal = (floors - 1, vec![[floors - 1; 2]; count]);
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some(((car, pairs), rides)) = queue.pop_front() {
        let here: Vec<_> =
            (0..2 * count).filter(|&item| pairs[item / 2][item % 2] == car).collect();
        for to in (0..floors).filter(|to| to.abs_diff(car) == 1) {
            for (&first, &second) in
                here.iter().flat_map(|first| here.iter().map(move |second| (first, second)))
            {
                let mut moved = pairs.clone();
                moved[first / 2][first % 2] = to;
                moved[second / 2][second % 2] = to;
                moved.sort();
                if first <= second
                    && is_safe(&moved)
                    && !distances.contains_key(&(to, moved.clone()))
                {
                    distances.insert((to, moved.clone()), rides + 1);
                    queue.push_back(((to, moved), rides + 1));
                }
            }
        }
    }
    distances
}
