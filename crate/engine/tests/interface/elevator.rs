use crate::support::elevator::{Pairs, distances, is_safe, name, text};
use crate::support::solve;
use crate::support::{answers, case};
use gridyard_engine::{Effort, Input, Simulation, Status};

/// Every sorted list of `count` pairs.
fn all_lists(count: usize, floors: u8) -> Vec<Pairs> {
    let places: Pairs =
        (0..floors).flat_map(|generator| (0..floors).map(move |chip| [generator, chip])).collect();
    (0..count).fold(vec![Vec::new()], |lists, _| {
        let longer = |list: &Pairs| {
            let later = places.iter().filter(|&place| list.last().is_none_or(|last| last <= place));
            later.map(|&place| [&list[..], &[place]].concat()).collect::<Vec<_>>()
        };
        lists.iter().flat_map(longer).collect()
    })
}

fn safe_starts(count: usize, floors: u8) -> impl Iterator<Item = Pairs> {
    all_lists(count, floors)
        .into_iter()
        .filter(|pairs| is_safe(pairs) && pairs.as_flattened().contains(&0))
}

/// Plays the engine's plan under the test's own rules, and returns its length.
fn replay_plan(start: &Pairs, floors: u8, part: u8) -> u64 {
    let plan = Simulation::new(&text(start, floors), part).unwrap().branch().unwrap().actions;
    let mut names: Vec<String> = (0..start.len()).map(name).collect();
    let (mut pairs, mut car) = (start.clone(), 0);
    if part == 2 {
        names.extend(["elerium".into(), "dilithium".into()]);
        pairs.extend([[0, 0]; 2]);
    }
    for ride in plan.lines() {
        let (way, load) = ride.split_once(' ').unwrap();
        let to = if way == "up" { car + 1 } else { car - 1 };
        assert!(to < floors && load.split(", ").count() <= 2, "{ride}");
        for (element, kind) in load.split(", ").map(|item| item.split_once(' ').unwrap()) {
            let pair = names.iter().position(|name| name == element).unwrap();
            assert_eq!(
                std::mem::replace(&mut pairs[pair][usize::from(kind == "microchip")], to),
                car
            );
        }
        car = to;
        assert!(is_safe(&pairs), "{ride}");
    }
    assert!(pairs.as_flattened().iter().all(|&floor| floor == floors - 1));
    plan.lines().count() as u64
}

/// Returns how many starts there are, and how many are solvable in each part.
fn compare_all_starts(most_pairs: usize, floors: u8) -> [usize; 3] {
    let known: Vec<_> = (0..=most_pairs + 2).map(|count| distances(count, floors)).collect();
    let mut tally = [0; 3];
    for pairs in (1..=most_pairs).flat_map(|count| safe_starts(count, floors)) {
        let with_extra = [&[[0, 0]; 2], &pairs[..]].concat();
        let expected =
            [pairs.clone(), with_extra].map(|pairs| known[pairs.len()].get(&(0, pairs)).copied());
        let solution = solve(&text(&pairs, floors)).unwrap();
        assert_eq!(
            [solution.part1, solution.part2],
            expected.map(|it| it.map(Into::into)),
            "{pairs:?}"
        );
        tally[0] += 1;
        for (part, status) in [(1, solution.status1), (2, solution.status2)] {
            let Some(rides) = expected[part - 1] else {
                assert_eq!(status, Some(Status::Impossible));
                continue;
            };
            assert_eq!(replay_plan(&pairs, floors, part as u8), rides);
            tally[part] += 1;
        }
    }
    tally
}

#[test]
fn every_safe_start_of_up_to_five_pairs_agrees_with_an_unpruned_search() {
    assert_eq!(compare_all_starts(5, 4), [2_765, 1_642, 954]);
}

#[test]
fn so_do_taller_buildings() {
    for (most_pairs, floors) in [(3, 5), (2, 6), (1, 8)] {
        assert!(compare_all_starts(most_pairs, floors)[2] > 0);
    }
}

#[test]
fn the_largest_buildings_fit_in_a_packed_state() {
    // Each ceiling takes 2n - 3 rides, and radiation costs nothing more here.
    assert_eq!(answers(&text(&vec![[0, 0]; 50], 4)), (Some(3 * 197), Some(3 * 205)));
    assert_eq!(answers(&text(&vec![[0, 0]; 50], 8)), (Some(7 * 197), Some(7 * 205)));
}

#[test]
fn a_spent_budget_is_never_called_impossible() {
    let solution = Input::from(&*case("clean/elevator-full-1.txt"))
        .solve(&mut Effort::new(20, &mut |_| {}))
        .unwrap();
    assert_eq!([solution.status1, solution.status2], [Some(Status::GaveUp); 2]);
}

#[test]
fn an_unsafe_start_says_which_chip_fries() {
    let notes = solve(&case("clean/elevator-part-2-starts-unsafe.txt")).unwrap().notes;
    assert_eq!(
        notes,
        ["Part 2: the start is unsafe: the elerium generator fries the gold microchip on floor 1."]
    );
}

#[test]
fn an_illegal_ride_is_refused_by_name_and_changes_nothing() {
    let mut simulation = Simulation::new("F2 TinG TinM\nF1 E GoldG GoldM\n", 1).unwrap();
    let (before, length) = (simulation.to_text(), simulation.length());
    for (ride, message) in [
        ("up gold microchip", "the tin generator would fry the gold microchip on floor 2"),
        ("down GoG", "the elevator cannot go down from floor 1"),
        ("up TiG", "the tin generator is not on floor 1 with the elevator"),
        ("up", "a ride takes one item, or two different ones"),
        ("up lead generator", "the building has no item `lead`"),
    ] {
        assert_eq!(simulation.step(ride).unwrap_err().message, message);
    }
    assert_eq!((simulation.to_text(), simulation.length()), (before, length));
    simulation.step("up GoG GoM").unwrap();
    assert_eq!((simulation.score(), simulation.length()), (1, 1));
}

#[test]
fn symbols_tell_similar_elements_apart() {
    let names = ["polonium", "promethium", "plutonium", "potassium", "p"];
    let items: String = names.iter().map(|name| format!(" {name}G {name}M")).collect();
    let picture = Simulation::new(&format!("F1 E{items}\n"), 1).unwrap().to_text();
    assert!(picture.ends_with("F1 E  PoG PoM PmG PmM PuG PuM PtG PtM PG PM\n"), "{picture}");
}
