use crate::support::seeded;
use crate::support::warehouse::{Grid, NARROW, inputs};
use gridyard_engine::{Document, Simulation};
use proptest::prelude::*;

#[derive(Clone, Debug)]
enum Deed {
    Seek(usize),
    Play(String),
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let deed = prop_oneof![3 => (0..1500usize).prop_map(Deed::Seek), 1 => "[<>^v]{1,400}".prop_map(Deed::Play)];
    prop::collection::vec(deed, 1..12)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn seeking_equals_replaying_whatever_came_before(input in inputs(NARROW, 1500), deeds in deeds()) {
        let mut simulation = Simulation::new(&input.text(), 2).unwrap();
        let (mut log, mut position) = (input.moves.clone(), 0);
        for deed in deeds {
            match deed {
                Deed::Seek(step) => {
                    simulation.seek(step);
                    position = step.min(log.len());
                }
                Deed::Play(moves) => {
                    simulation.step(&moves).unwrap();
                    log = format!("{}{moves}", &log[..position]);
                    position = log.len();
                }
            }
            let mut grid = Grid::new(&input.rows, true);
            log[..position].chars().for_each(|sign| grid.step(sign));
            prop_assert_eq!((simulation.position(), simulation.length()), (position, log.len()));
            prop_assert_eq!((simulation.to_text(), simulation.score()), (grid.text(), grid.score()));

            let mut document = Document::new(input.text(), 2);
            (document.branch, document.position) = (simulation.branch(), position);
            let reopened = Simulation::open(&document).unwrap();
            prop_assert_eq!(reopened.labels(0, usize::MAX).concat(), log.clone());
            prop_assert_eq!((reopened.to_text(), reopened.frame().caption), (grid.text(), simulation.frame().caption));
        }
    }
}

#[test]
fn thinning_the_checkpoints_loses_no_step() {
    let mut dice = gridyard_core::random::Rng::with_seed(1);
    let moves: String = (0..700_000).map(|_| ['<', '>', '^', 'v'][dice.usize(..4)]).collect();
    let text = format!("{}..O@.O..\n{0}\n{moves}\n", "........\n..O..O..\n".repeat(20));
    let mut scrubbed = Simulation::new(&text, 1).unwrap();
    for step in [700_000, 1, 262_145, 699_999, 1_023, 524_288] {
        let mut replayed = Simulation::new(&text, 1).unwrap();
        while replayed.position() < step {
            replayed.seek_towards(step, 50_001);
        }
        scrubbed.seek(step);
        assert_eq!((scrubbed.position(), scrubbed.to_text()), (step, replayed.to_text()));
    }
}
