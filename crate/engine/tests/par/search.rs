//! The level search against a plain breadth-first search, which has its own push rule and prunes
//! nothing.

use gridyard_core::random::Rng;
use gridyard_engine::{Effort, Plan, Simulation, Status};
use std::collections::{HashSet, VecDeque};

type Cell = (i32, i32);
/// A left cell and a width.
type Load = (Cell, i32);

fn cells(((x, y), width): Load) -> impl Iterator<Item = Cell> {
    (x..x + width).map(move |x| (x, y))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    robot: Cell,
    loads: Vec<Load>,
    is_classic: bool,
}

impl Position {
    fn load_at(&self, cell: Cell) -> Option<usize> {
        self.loads.iter().position(|&load| cells(load).any(|it| it == cell))
    }

    /// Moves the robot, and then each load that something has run into.
    fn after(&self, (dx, dy): Cell, floor: &[Cell]) -> Option<Self> {
        let mut next = self.clone();
        next.robot = (self.robot.0 + dx, self.robot.1 + dy);
        let (mut entered, mut has_pushed) = (vec![next.robot], false);
        while let Some(cell) = entered.pop() {
            if !floor.contains(&cell) {
                return None;
            }
            if let Some(hit) = self.load_at(cell).filter(|&it| next.loads[it] == self.loads[it]) {
                if std::mem::replace(&mut has_pushed, true) && self.is_classic {
                    return None;
                }
                let ((x, y), width) = self.loads[hit];
                next.loads[hit] = ((x + dx, y + dy), width);
                entered.extend(cells(next.loads[hit]));
            }
        }
        next.loads.sort_unstable();
        Some(next)
    }
}

struct Level {
    size: Cell,
    floor: Vec<Cell>,
    targets: Vec<Cell>,
    start: Position,
}

const WAYS: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Level {
    fn random(rng: &mut Rng, is_classic: bool) -> Self {
        let (width, height, border) = (rng.i32(4..=6), rng.i32(3..=4), rng.i32(0..=1));
        let mut floor: Vec<Cell> =
            (0..width * height).map(|at| (at % width + border, at / width + border)).collect();
        rng.shuffle(&mut floor);
        floor.truncate(floor.len() - rng.usize(0..=4));
        let mut start = Position { robot: floor[0], loads: Vec::new(), is_classic };
        let count = rng.usize(1..=4);
        for &cell in &floor[1..] {
            let load = (cell, rng.i32(1..=2));
            let is_free =
                |it| floor.contains(&it) && it != start.robot && start.load_at(it).is_none();
            // A load on the edge can hardly move, so most are kept off it.
            let is_inside = (border + 1..border + height - 1).contains(&cell.1);
            if start.loads.len() < count && cells(load).all(is_free) && (is_inside || rng.bool()) {
                start.loads.push(load);
            }
        }
        start.loads.sort_unstable();
        // Targets anywhere are seldom winnable, so most come from the end of a random game.
        let wander = |at: Position, _| at.after(WAYS[rng.usize(..4)], &floor).unwrap_or(at);
        let end = (0..200).fold(start.clone(), wander);
        let mut targets: Vec<Cell> = end.loads.into_iter().flat_map(cells).collect();
        rng.shuffle(&mut targets);
        targets.truncate(rng.usize(1..=8));
        if rng.bool() || targets.is_empty() {
            targets.pop();
            targets.extend(floor.iter().rfind(|cell| !targets.contains(cell)));
        }
        Self { size: (width + 2 * border, height + 2 * border), floor, targets, start }
    }

    fn text(&self) -> String {
        let tile = |cell: Cell| match self.start.load_at(cell).map(|it| self.start.loads[it]) {
            Some((_, 1)) => 'O',
            Some((left, _)) if left == cell => '[',
            Some(_) => ']',
            None if cell == self.start.robot => '@',
            None if self.floor.contains(&cell) => '.',
            None => '#',
        };
        let row = |y| (0..self.size.0).map(move |x| tile((x, y))).chain(['\n']);
        let map: String = (0..self.size.1).flat_map(row).collect();
        let targets: Vec<String> = self.targets.iter().map(|(x, y)| format!("{x},{y}")).collect();
        let rule = if self.start.is_classic { "rules: classic\n" } else { "" };
        format!("{rule}{map}\ntargets: {}\n", targets.join(" "))
    }

    fn par(&self) -> Option<usize> {
        let mut seen = HashSet::from([self.start.clone()]);
        let mut queue = VecDeque::from([(self.start.clone(), 0)]);
        while let Some((position, moves)) = queue.pop_front() {
            if self.targets.iter().all(|&target| position.load_at(target).is_some()) {
                return Some(moves);
            }
            for next in WAYS.into_iter().filter_map(|way| position.after(way, &self.floor)) {
                if seen.insert(next.clone()) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        None
    }
}

/// Searches, and replays any plan to a win.
fn plan(text: &str, budget: usize) -> Plan {
    let mut simulation = Simulation::new(text, 1).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let plan = simulation.plan(&mut Effort::new(budget, &mut |_| {}));
    simulation.step(&plan.actions.concat()).unwrap();
    assert_eq!(simulation.frame().won, plan.status == Status::Solved, "\n{text}");
    plan
}

#[test]
fn par_agrees_with_a_plain_search_under_chains() {
    compare_with_a_plain_search(false);
}

#[test]
fn par_agrees_with_a_plain_search_under_the_classic_rule() {
    compare_with_a_plain_search(true);
}

fn compare_with_a_plain_search(is_classic: bool) {
    let mut rng = Rng::with_seed(15);
    let (mut short, mut long, mut impossible) = (0, 0, 0);
    for _ in 0..2_400 {
        let level = Level::random(&mut rng, is_classic);
        let (text, par) = (level.text(), level.par());
        let plan = plan(&text, Effort::BUDGET);
        let expected = par.map_or((Status::Impossible, 0), |par| (Status::Solved, par));
        assert_eq!((plan.status, plan.actions.len()), expected, "\n{text}");
        match par {
            Some(..8) => short += 1,
            Some(_) => long += 1,
            None => impossible += 1,
        }
    }
    assert!(short.min(long).min(impossible) >= 300, "{short}, {long} and {impossible}");
}

#[test]
fn what_sokoban_calls_dead_can_win() {
    for (text, par) in [
        ("######\n#@OO.#\n######\n\ntargets: 3,1 4,1\n", 1),
        ("######\n#O@O.#\n######\n\ntargets: 4,1\n", 1),
        ("@OO.\n.OO.\n\ntargets: 2,0 3,0 2,1 3,1\n", 4),
        // Only the container can get behind the box.
        ("#@#\n#[]\n#.O\n##.\n\ntargets: 2,3\n", 1),
    ] {
        assert_eq!(plan(text, Effort::BUDGET).actions.len(), par, "\n{text}");
    }
}

#[test]
fn cheap_impossibilities_need_no_budget() {
    for (targets, reason) in [
        ("1,1 2,1", "too few loads can still reach the targets."),
        ("1,1 6,0", "nothing can be pushed onto the target at 6,0."),
    ] {
        let plan = plan(&format!("O....#.\n.....##\n.@O....\n.......\n\ntargets: {targets}\n"), 0);
        assert_eq!((plan.status, plan.reason.as_deref()), (Status::Impossible, Some(reason)));
    }
}

#[test]
fn a_small_budget_gives_up_and_never_says_impossible() {
    let text = "......\n.@O...\n..O...\n......\n\ntargets: 5,3 0,0\n";
    let outcomes: Vec<Status> = (0..1_000).map(|budget| plan(text, budget).status).collect();
    let enough = outcomes.partition_point(|&status| status == Status::GaveUp);
    assert!((10..1_000).contains(&enough));
    assert!(outcomes[..enough].iter().all(|&status| status == Status::GaveUp));
    assert!(outcomes[enough..].iter().all(|&status| status == Status::Solved));
}

#[test]
fn the_largest_map_is_solved_or_given_up_on() {
    let mut map = format!("{}\n{}\n", "..".repeat(1_000), ".O".repeat(1_000)).repeat(1_000);
    map.replace_range(..1, "@");
    let near = plan(&format!("{map}\ntargets: 1,2\n"), Effort::BUDGET);
    assert_eq!(near.actions.concat(), ">v");
    let far = plan(&format!("{map}\ntargets: 1000,1000\n"), Effort::BUDGET);
    assert_eq!(far.status, Status::GaveUp);
}

#[test]
fn a_win_that_is_not_proved_shortest_is_never_called_par() {
    let rows = ["..........", ".O.O.O.O..", "..O.O.O.O.", "..........", "..O.O.O.O."];
    let map = format!("{}\n{}@.........\n", rows.join("\n"), "..........\n".repeat(4));
    let targets: String = (0..12).map(|at| format!(" {},{}", 2 + at % 6, 7 + at / 6)).collect();
    for rule in ["classic", "chains"] {
        let text = format!("rules: {rule}\n{map}\ntargets:{targets}\n");
        let mut simulation = Simulation::new(&text, 1).unwrap();
        let plan = simulation.plan(&mut Effort::new(60_000, &mut |_| {}));
        assert_eq!((plan.status, plan.actions.len()), (Status::GaveUp, 0), "{rule}");
        simulation.step(&plan.unproved.expect(rule).concat()).unwrap();
        assert!(simulation.frame().won);
    }
}

#[test]
fn a_search_stops_when_its_time_is_up() {
    let map = format!("@{}\n", ".".repeat(19))
        + &format!("{}\n{}..\n", "..".repeat(10), ".O".repeat(9)).repeat(5);
    let text = format!("{map}\ntargets: 19,0 18,0 0,10 19,10 10,1\n");
    let (mut reports, is_late) = (0, || true);
    let plan = Simulation::new(&text, 1)
        .unwrap()
        .plan(&mut Effort::new(usize::MAX, &mut |_| reports += 1).with_clock(&is_late));
    assert_eq!((plan.status, reports), (Status::GaveUp, 0));
}

#[test]
fn a_corner_or_frozen_boxes_show_with_no_search_on_a_level_of_any_size() {
    for (rule, top, moves, lost_since) in [
        ("chains", ["#..O@...", "........", "........"], "<<v>", Some(2)),
        ("classic", ["...O....", "....O...", "....@..."], "<>^v>v", Some(3)),
        ("chains", ["...O....", "....O...", "....@..."], "<>^v>v", None),
        ("classic", [".OO.....", ".O.O@...", "........"], "><<>v", Some(3)),
    ] {
        for side in [10, 300] {
            let mut rows = vec![".".repeat(side); side];
            rows[0] = "#".repeat(side);
            // The square of four stands in the open, and the others at the wall.
            let first = if top[0] == ".OO....." { 3 } else { 1 };
            rows[first..].iter_mut().zip(top).for_each(|(row, it)| row.replace_range(..8, it));
            let loads = top.concat().matches('O').count();
            let targets: String = (0..loads).map(|at| format!(" {},1", 6 + at)).collect();
            let text = format!("rules: {rule}\n{}\n\ntargets:{targets}\n", rows.join("\n"));
            let mut simulation = Simulation::new(&text, 1).unwrap();
            simulation.step(moves).unwrap();
            assert_eq!(simulation.lost_since(), lost_since, "{rule} {top:?} {side}");
            assert_eq!(simulation.position(), moves.len());
        }
    }
}
