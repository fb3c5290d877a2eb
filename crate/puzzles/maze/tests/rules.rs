use gridyard_kit::{Kit, Rng, Value};
use gridyard_maze::Maze;
use std::collections::HashMap;

type Puzzle = Kit<Maze>;
type Scores = HashMap<((i32, i32), (i32, i32)), u64>;

/// Lowers the scores of cells with headings, by single steps and turns, until none changes.
fn relaxed(open: &[(i32, i32)], mut scores: Scores, sense: i32) -> Scores {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for ((cell @ (x, y), way @ (dx, dy)), score) in scores.clone() {
            let ahead = (x + sense * dx, y + sense * dy);
            for (next, price) in
                [((ahead, way), 1), ((cell, (-dy, dx)), 1_000), ((cell, (dy, -dx)), 1_000)]
            {
                if open.contains(&next.0) && scores.get(&next).is_none_or(|&it| score + price < it)
                {
                    scores.insert(next, score + price);
                    has_changed = true;
                }
            }
        }
    }
    scores
}

fn reference(open: &[(i32, i32)]) -> [Option<Value>; 2] {
    let ahead = relaxed(open, [((open[0], (1, 0)), 0)].into(), 1);
    let back =
        relaxed(open, [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|way| ((open[1], way), 0)).into(), -1);
    let Some(&best) = back.get(&(open[0], (1, 0))) else { return [None, None] };
    let is_on_best =
        |cell| ahead.iter().any(|(state, score)| state.0 == cell && score + back[state] == best);
    [best, open.iter().filter(|&&cell| is_on_best(cell)).count() as u64].map(|it| Some(it.into()))
}

#[test]
fn the_fast_path_keeps_the_rule() {
    Puzzle::hold_fast_path_to_rule(300);
}

#[test]
fn both_answers_agree_with_the_reference() {
    let (mut rng, mut solved) = (Rng::with_seed(16), 0);
    for _ in 0..500 {
        let (width, height) = (rng.i32(2..=8), rng.i32(1..=8));
        let mut open: Vec<_> = (0..width * height).map(|it| (it % width, it / width)).collect();
        rng.shuffle(&mut open);
        open.truncate((open.len() * rng.usize(6..=10) / 10).max(2));
        let sign = |cell| {
            open.iter().position(|&it| it == cell).map_or('#', |it| ['S', 'E', '.'][it.min(2)])
        };
        let text: String =
            (0..height).flat_map(|y| (0..width).map(move |x| sign((x, y))).chain(['\n'])).collect();
        let expected = reference(&open);
        solved += usize::from(expected[0].is_some());
        assert_eq!(Puzzle::solve(&text).unwrap(), expected, "{text}");
    }
    assert!((300..500).contains(&solved), "{solved}");
}

#[test]
fn the_route_says_what_each_turn_costs() {
    let captions = Puzzle::captions("#####\n#E..#\n#.#.#\n#..S#\n#####\n", 1);
    let route = [
        "It turns left for 1,000 at 3,3, and takes 2 steps up: 1,002 so far.",
        "It turns left for 1,000 at 3,1, and takes 2 steps left: 2,004 so far.",
    ];
    assert_eq!(captions[captions.len() - 2..], route);
}
