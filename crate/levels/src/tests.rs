//! The tool has its own push rule and search, so both are held to the engine's.

use crate::anneal::Annealer;
use crate::brief::Brief;
use crate::idea::{Idea, needs_every_load};
use crate::level::Level;
use crate::mutate::random_room;
use crate::space::Space;
use crate::text::{read_pack, write_level};
use fastrand::Rng;
use gridyard_engine::{Effort, Simulation, Status};

const BUDGET: usize = 5_000;

fn par_in_engine(text: &str) -> Option<u32> {
    let plan = Simulation::new(text, 1).expect(text).plan(&mut Effort::default());
    assert_ne!(plan.status, Status::GaveUp, "{text}");
    (plan.status == Status::Solved).then_some(plan.actions.len() as u32)
}

fn level(text: &str) -> Level {
    read_pack(text).unwrap()[0].1
}

#[test]
fn pars_and_dead_ends_agree_with_the_engine() {
    let (rng, space) = (&mut Rng::with_seed(1), &mut Space::default());
    let mut outcomes = [0; 2];
    for _ in 0..400 {
        let (room, _) = random_room(rng.u32(1..=2), rng.u32(..=2), rng);
        if !space.explore(&room, BUDGET, |_| true) {
            continue;
        }
        let reached = space.layouts[rng.usize(..space.layouts.len())].loads.cells();
        for targets in [reached, crate::cells::pick(room.floor, rng)] {
            let level = Level { targets, ..room };
            let (par, text) = (space.first_win(&level).map(|it| it.moves), write_level(&level));
            assert_eq!(par, par_in_engine(&text), "{text}");
            outcomes[usize::from(par.is_some())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn each_idea_is_found_where_it_is_needed() {
    let needed = |text| {
        let is_needed =
            |idea: &Idea| idea.is_needed_by(&level(text), &mut Space::default(), BUDGET);
        Idea::ALL.into_iter().filter(is_needed).collect::<Vec<_>>()
    };
    assert_eq!(needed("#####\n#@O.#\n#####\ntargets: 3,1"), []);
    assert_eq!(needed("#######\n#@OOO.#\n#######\ntargets: 5,1"), [Idea::Chain, Idea::Train]);
    assert_eq!(
        needed("####\n#..#\n#.O#\n#[]#\n#@##\n####\ntargets: 2,1"),
        [Idea::Chain, Idea::Offset]
    );
    assert_eq!(
        needed("####\n#..#\n#OO#\n#[]#\n#@##\n####\ntargets: 2,1"),
        [Idea::Chain, Idea::Train, Idea::Offset, Idea::Fan]
    );
    assert_eq!(
        needed("#######\n#@O...#\n#.O.###\n#...###\n#######\ntargets: 2,1 5,1"),
        [Idea::Uncover]
    );
}

#[test]
fn a_generated_level_meets_its_brief() {
    let ideas = vec![Idea::Chain];
    let brief = &Brief {
        ideas,
        par: 30,
        spare: 1,
        nearly_won: false,
        budget: BUDGET,
        tries: 1,
        steps: 200,
        seed: 0,
    };
    let generate = |seed| {
        let mut annealer = Annealer::new(brief, seed);
        let first = (0..2_000).find_map(|_| {
            let (room, symmetry) = random_room(3, 0, &mut annealer.rng);
            annealer.start(room, symmetry)
        });
        annealer.run(first?)
    };
    let levels: Vec<Level> = (0..10).filter_map(generate).map(|it| it.level).collect();
    assert!(!levels.is_empty());
    for level in levels {
        let text = write_level(&level);
        assert_eq!(level.targets.count_ones(), 2, "{text}");
        assert!(needs_every_load(&level, &mut Space::default(), BUDGET), "{text}");
        assert!(par_in_engine(&text).is_some(), "{text}");
        assert_eq!(par_in_engine(&format!("rules: classic\n{text}")), None, "{text}");
    }
}

#[test]
fn a_map_that_does_not_fit_is_refused_with_its_line() {
    let error = read_pack("###########\n#@O.......#\n###########\n\ntargets: 3,1\n").unwrap_err();
    assert_eq!(
        format!("{error:#}"),
        "in the level that ends on line 5: 9,1 is outside the 8 by 8 cells that the walls may enclose"
    );
}
