//! The guard's mistakes: in walking, in choosing obstacles, in counting and in spotting a loop.

mod walker;

use crate::loops::{self, LoopFinder};
use crate::map::{Facing, Map};
use crate::route::Route;
use gridyard_core::answer::Value;
use gridyard_core::geometry::Point;
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss, Trial};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;
use walker::{CORRECT, LoopTest, NegativeIndex, Rules, Walker};

type Cells = HashSet<Point, FxBuildHasher>;

const CROSSING: &str = ".#....\n....#.\n......\n...#..\n.^....\n......\n";

pub(super) const MISTAKES: &[KnownMistake<Map>] = &[
    KnownMistake {
        id: "one-turn",
        title: "One turn where a corner needs two",
        detail: "After a turn the guard steps ahead without looking, and walks through the second \
            obstacle of a corner. Either turn or step, and look again before the next.",
        example: "..#...\n...#..\n......\n..^...\n......\n......\n",
        part: 1,
        variants: 2,
        run: |map, trial| {
            let rules = Rules { turns_blindly: true, ..CORRECT };
            match (trial.part, trial.variant) {
                (1, variant) => visited(map, rules, |_, cell| {
                    Some(cell).filter(|&it| variant == 0 || map.is_floor(it))
                }),
                (_, 0) => traps(map, rules, rules),
                _ => traps(map, rules, CORRECT),
            }
        },
    },
    KnownMistake {
        id: "obstacle-on-start",
        title: "An obstacle is put on the start",
        detail: "The guard's own cell is tried too, and makes a loop when the guard comes back to \
            it. Leave the start out of the cells to try.",
        example: "......\n......\n.###..\n.....#\n.^....\n....#.\n",
        part: 2,
        variants: 1,
        run: |map, trial| {
            trial.only_in_part(2)?;
            let traps = loops::traps(map, &Route::walk(map, None)).len() as u64;
            let loops = Walker::new(map, CORRECT).loops(Some(map.start), |_| {})?;
            Ok(Value::Number(traps + u64::from(loops)))
        },
    },
    KnownMistake {
        id: "obstacle-on-walked-path",
        title: "An obstacle is put on the path already walked",
        detail: "Each obstacle is dropped in front of the guard in mid-walk, but it would have been \
            there from the start and stopped the guard sooner. Try a cell only on the first visit, \
            or walk from the start each time.",
        example: "..##..\n.....#\n......\n#.^.#.\n......\n......\n",
        part: 2,
        variants: 4,
        run: |map, trial| {
            trial.only_in_part(2)?;
            let (finder, may_be_start) = (LoopFinder::new(map), trial.variant & 1 == 1);
            let is_trap = |&(cell, facing): &(Point, Facing)| {
                (may_be_start || cell != map.start) && finder.loops_after_bump(cell, facing)
            };
            let route = Route::walk(map, None);
            let cells = arrivals(map, &route).filter(is_trap).map(|(cell, _)| cell);
            let count =
                if trial.variant < 2 { Cells::from_iter(cells).len() } else { cells.count() };
            Ok(Value::Number(count as u64))
        },
    },
    KnownMistake {
        id: "counted-twice",
        title: "One cell is counted twice",
        detail: "A cell that the guard comes back to is counted again, as when positions are kept \
            in a list, or in a set together with the facing. Count a set of positions alone.",
        example: CROSSING,
        part: 1,
        variants: 4,
        run: counted_twice,
    },
    KnownMistake {
        id: "loop-by-position",
        title: "A loop is judged by position alone",
        detail: "Coming back to a cell, or to an obstacle, is taken for a loop. A route may cross \
            itself and still leave: it loops only when both the position and the facing repeat.",
        example: CROSSING,
        part: 2,
        variants: 10,
        run: loop_by_position,
    },
    KnownMistake {
        id: "negative-index",
        title: "A negative index wraps round",
        detail: "Above the top row or left of the first column, index -1 reads the far side of the \
            map instead of failing. Test both coordinates against 0 before looking ahead.",
        example: "......\n......\n..^...\n......\n......\n..#...\n",
        part: 1,
        variants: 6,
        run: |map, trial| {
            let wrapping = [NegativeIndex::WrapsLook, NegativeIndex::WrapsWalk];
            let rules = Rules { negative_index: wrapping[trial.variant % 2], ..CORRECT };
            match (trial.part, trial.variant / 2) {
                (1, 0) => visited(map, rules, |_, cell| Some(cell)),
                (1, 1) => visited(map, rules, |walker, cell| Some(walker.wrapped(cell))),
                (1, _) => visited(map, rules, |_, cell| map.is_floor(cell).then_some(cell)),
                (_, 0) => traps(map, rules, rules),
                (_, 1) => traps(map, rules, CORRECT),
                _ => traps_anywhere(map, rules),
            }
        },
    },
    KnownMistake::other_part(CROSSING),
    KnownMistake::one_off(
        "The start and the last cell on the map both count as visited, and the cell beyond the \
        edge does not. No obstacle goes on the start.",
        CROSSING,
    ),
];

/// Each step onto a cell of the map, and the facing then.
fn arrivals(map: &Map, route: &Route) -> impl Iterator<Item = (Point, Facing)> {
    let steps = route.legs.iter().flat_map(|leg| {
        (1..=leg.length).map(|along| (leg.facing.advance(leg.from, along), leg.facing))
    });
    steps.filter(|&(cell, _)| map.is_floor(cell))
}

/// The cells of a walk with no obstacle added, unless it loops.
fn route_of(map: &Map, rules: Rules) -> Result<Cells, Miss> {
    let mut cells = Vec::new();
    match Walker::new(map, rules).loops(None, |cell| cells.push(cell))? {
        true => Err(Miss::NoAnswer),
        false => Ok(Cells::from_iter(cells)),
    }
}

/// Part 1. `counted_as` gives what a cell of the walk adds to the set, if anything.
fn visited(
    map: &Map,
    rules: Rules,
    counted_as: impl Fn(&Walker, Point) -> Option<Point>,
) -> FaultyAnswer {
    let walker = Walker::new(map, rules);
    let cells = route_of(map, rules)?.into_iter().filter_map(|cell| counted_as(&walker, cell));
    Ok(Value::Number(Cells::from_iter(cells).len() as u64))
}

/// Part 2, with an obstacle tried in each cell of the route that `route_rules` give.
fn traps(map: &Map, rules: Rules, route_rules: Rules) -> FaultyAnswer {
    count_traps(map, rules, route_of(map, route_rules)?).map(Value::Number)
}

/// Part 2, with an obstacle tried in every cell. Only those that the guard looks at can matter.
fn traps_anywhere(map: &Map, rules: Rules) -> FaultyAnswer {
    let (mut walker, mut cells) = (Walker::new(map, rules), Vec::new());
    let loops_anyway = walker.loops(None, |cell| cells.push(cell))?;
    let in_sight = cells.iter().flat_map(|&cell| {
        let wraps = cell.x == 0 || cell.y == 0;
        let beside = [Point { x: cell.x - 1, ..cell }, Point { y: cell.y - 1, ..cell }];
        [cell].into_iter().chain(beside.into_iter().filter(move |_| wraps))
    });
    let mut tried: Cells = in_sight.map(|cell| walker.wrapped(cell)).collect();
    tried.retain(|&cell| map.is_floor(cell));
    let unseen =
        map.tiles.bounds().points().filter(|&cell| map.is_floor(cell)).count() - tried.len();
    Ok(Value::Number(
        count_traps(map, rules, tried)? + if loops_anyway { unseen as u64 } else { 0 },
    ))
}

fn count_traps(map: &Map, rules: Rules, tried: Cells) -> Result<u64, Miss> {
    let mut walker = Walker::new(map, rules);
    let free = tried.into_iter().filter(|&cell| cell != map.start && map.is_floor(cell));
    free.map(|cell| walker.loops(Some(cell), |_| {}).map(u64::from)).sum()
}

fn counted_twice(map: &Map, trial: &mut Trial) -> FaultyAnswer {
    let route = Route::walk(map, None);
    let steps_onto = |is_counted: &dyn Fn(Point) -> bool| {
        arrivals(map, &route).filter(|&(cell, _)| is_counted(cell)).count()
    };
    let turns = &route.legs[1..];
    let count = match (trial.part, trial.variant) {
        // Every arrival, with the start or without it; then every turn as well.
        (1, 0) => steps_onto(&|_| true) + 1,
        (1, 1) => steps_onto(&|_| true),
        (1, 2) => steps_onto(&|_| true) + 1 + turns.len(),
        // The start is added to the cells stepped on, although it is among them.
        (1, _) => route.first_visits(map).len() + steps_onto(&|cell| cell == map.start).min(1),
        (_, variant) => {
            let traps = Cells::from_iter(loops::traps(map, &route));
            let turns_in_traps = turns.iter().filter(|leg| traps.contains(&leg.from)).count();
            steps_onto(&|cell| traps.contains(&cell)) + (variant % 2) * turns_in_traps
        }
    };
    Ok(Value::Number(count as u64))
}

fn loop_by_position(map: &Map, trial: &mut Trial) -> FaultyAnswer {
    const TESTS: [LoopTest; 5] = [
        LoopTest::SameCell,
        LoopTest::AnyTurn,
        LoopTest::TurnInSameCell,
        LoopTest::SameObstacle,
        LoopTest::AddedObstacleTwice,
    ];
    trial.only_in_part(2)?;
    let rules = Rules { loop_test: TESTS[trial.variant / 2], ..CORRECT };
    if trial.variant.is_multiple_of(2) {
        return traps(map, rules, CORRECT);
    }
    // Cells off the route count only if the route alone is taken for a loop.
    match Walker::new(map, rules).loops(None, |_| {})? {
        true => traps_anywhere(map, rules),
        false => Err(Miss::NoAnswer),
    }
}
