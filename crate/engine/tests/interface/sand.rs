use crate::support::sand::{caves, pour, text};
use crate::support::{answers, case, named, seeded};
use gridyard_engine::{Effort, Kind, Point, Simulation, Window};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(400))]

    // A depth of 90 spans several words of bits.
    #[test]
    fn answers_agree_with_the_reference(paths in prop_oneof![4 => caves(16), 1 => caves(90)]) {
        let [first, second] = [false, true].map(|has_floor| Some((pour(&paths, has_floor).0.len() as u64).into()));
        let solution = named(Kind::Sand, &text(&paths)).solve(&mut Effort::default()).unwrap();
        prop_assert_eq!((solution.part1, solution.part2), (first, second));
    }

    #[test]
    fn every_grain_rests_where_the_reference_puts_it(paths in caves(20), part in 1..=2u8) {
        let (grains, lost) = pour(&paths, part == 2);
        let mut simulation = Simulation::new(named(Kind::Sand, &text(&paths)), part).unwrap();
        prop_assert_eq!(simulation.length(), grains.len());
        for (index, &(x, y)) in grains.iter().enumerate().rev() {
            simulation.seek(index + 1);
            prop_assert_eq!(simulation.inspect(Point { x, y }).unwrap(), format!("{x},{y} · grain {}", index + 1));
            let expected = format!("Grain {} rests at {x},{y}.", index + 1);
            prop_assert!(simulation.frame().caption.starts_with(&expected));
        }
        simulation.seek(grains.len() / 2);
        prop_assert_eq!(simulation.to_text().matches('o').count(), grains.len() / 2);
        let scene = serde_json::to_value(simulation.frame().scene).unwrap();
        prop_assert_eq!(&scene["lost"], &serde_json::json!(lost));
    }
}

#[test]
fn the_picture_shows_source_rock_sand_and_floor() {
    let mut simulation = Simulation::new("499,2 -> 501,2\n", 2).unwrap();
    simulation.step("ooo").unwrap();
    assert_eq!(simulation.to_text(), "...+...\n...o...\n..###..\noo.....\n#######\n");
    assert_eq!(simulation.length(), 12);
}

#[test]
fn far_rock_neither_widens_the_view_nor_costs_anything() {
    let text = format!("{}-1000000,3 -> -999990,3\n", case("clean/sand-two-paths.txt"));
    assert_eq!(answers(&text), (Some(49), Some(129)));
    assert_eq!(Simulation::new(&text, 1).unwrap().info().bounds.width, 13);
}

#[test]
fn long_overlapping_rock_is_merged_without_changing_the_answers() {
    let shelves: String = (0..40).map(|it| format!("{},9 -> 503,9\n", -900_000 + it)).collect();
    assert_eq!(answers(&shelves), answers("480,9 -> 503,9\n"));
}

#[test]
fn a_pour_too_long_to_scrub_still_has_its_answers_and_last_picture() {
    let text = "-20000,10000 -> 20000,10000\n";
    assert_eq!(answers(text), (Some(100_000_000), Some(100_000_000)));
    let simulation = Simulation::new(text, 1).unwrap();
    assert_eq!((simulation.length(), simulation.score()), (0, 100_000_000));
    assert!(simulation.frame().caption.contains("too many to scrub"));
    let column = simulation.cells(Window::new(Point { x: 500, y: 0 }, 1, 11, 1000));
    assert_eq!(
        column.iter().map(|&cell| char::from(cell as u8)).collect::<String>(),
        "oooooooooo#"
    );
}
