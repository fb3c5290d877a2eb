use crate::support::solve;
use crate::support::warehouse::{Grid, Input, MIXED, NARROW, inputs};
use crate::support::{answers, case, seeded};
use gridyard_engine::{Point, Simulation, Status, Window};
use proptest::prelude::*;

/// Checks every board and score, and returns the last score.
fn follow_reference(input: &Input, part: u8, widened: bool) -> u64 {
    let mut grid = Grid::new(&input.rows, widened);
    let mut simulation = Simulation::new(&input.text(), part).unwrap();
    for (index, sign) in input.moves.chars().enumerate() {
        grid.step(sign);
        simulation.seek(index + 1);
        assert_eq!((simulation.to_text(), simulation.score()), (grid.text(), grid.score()));
    }
    grid.score()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn stepping_and_solving_agree_with_the_reference(input in inputs(NARROW, 150)) {
        let stepped = (follow_reference(&input, 1, false), follow_reference(&input, 2, true));
        prop_assert_eq!(answers(&input.text()), (Some(stepped.0), Some(stepped.1)));
    }

    #[test]
    fn so_do_maps_that_mix_boxes_and_containers(input in inputs(MIXED, 150)) {
        prop_assume!(input.text().contains('['));
        prop_assert_eq!(answers(&input.text()), (None, Some(follow_reference(&input, 2, false))));
    }
}

#[test]
fn a_full_input_steps_to_its_answers() {
    let text = case("clean/warehouse-full-1.txt");
    for (part, expected) in [(1, 1_426_558), (2, 1_470_311)] {
        let mut simulation = Simulation::new(&text, part).unwrap();
        simulation.seek(usize::MAX);
        assert_eq!((simulation.position(), simulation.score()), (20_000, expected));
        assert_eq!(simulation.to_input(20_000).unwrap(), text);
    }
}

#[test]
fn a_blocked_push_shows_its_chain_and_its_wall() {
    let mut simulation =
        Simulation::new(&case("clean/warehouse-one-branch-blocked.txt"), 2).unwrap();
    simulation.seek(1);
    let cells = simulation.cells(Window::new(Point { x: 0, y: 0 }, 8, 6, 1));
    let involved: Vec<_> =
        (0..48).filter(|&at| cells[at] & 1 << 9 != 0).map(|at| (at % 8, at / 8)).collect();
    assert_eq!(involved, [(2, 2), (3, 2), (4, 2), (5, 2), (3, 3), (4, 3)]);
    assert_eq!(simulation.frame().caption, "Blocked going up: the wall at 5,1 stops 3 containers.");
}

#[test]
fn pointing_gives_coordinates_and_score() {
    let simulation = Simulation::new("#####\n#@O.#\n#####\n", 2).unwrap();
    let at = |x, y| simulation.inspect(Point { x, y });
    assert_eq!(at(5, 1).unwrap(), "5,1 · container · scores 104");
    assert_eq!(at(2, 1).unwrap(), "2,1 · bulldozer");
    assert_eq!(at(10, 1), None);
}

#[test]
fn a_level_is_played_as_typed_and_won_by_either_half() {
    let level = "#######\n#@[]..#\n#######\n\ntargets: 4,1\n";
    let mut simulation = Simulation::new(level, 1).unwrap();
    assert!(!simulation.frame().won);
    simulation.step(">").unwrap();
    assert!(simulation.frame().won);
    let narrow = solve("#####\n#@O.#\n#####\n\n>\ntargets: 3,1\n").unwrap();
    assert_eq!((narrow.part1, narrow.status2), (Some(103.into()), Some(Status::NotApplicable)));
}

#[test]
fn a_route_goes_round_boxes_and_never_pushes() {
    let simulation = Simulation::new("#######\n#@O.#.#\n#...###\n#######\n", 1).unwrap();
    let to = |x, y| simulation.route(Point { x, y });
    assert_eq!(to(3, 1).unwrap(), "v>>^");
    assert_eq!([to(1, 1), to(2, 1), to(5, 1), to(-4, 9)], [Some(String::new()), None, None, None]);
}
