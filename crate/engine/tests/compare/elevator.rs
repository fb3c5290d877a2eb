use super::{agreement, compare_part, difference, pictures, refusal};
use gridyard_engine::{Effort, Simulation};

pub(super) const BUILDING: &str =
    "The first floor contains a gold generator and a gold-compatible microchip.
The second floor contains a tin generator and a tin-compatible microchip.
The third floor contains nothing relevant.
The fourth floor contains nothing relevant.
";
const START: &str = "F4 .\nF3 .\nF2 . TG TM\nF1 E GG GM\n";

fn plan(part: u8) -> String {
    let simulation = Simulation::new(BUILDING, part).unwrap();
    simulation.plan(&mut Effort::default()).actions.concat()
}

#[test]
fn legal_plans_agree_as_rides_or_as_diagrams() {
    let diagrams = pictures(BUILDING, 1);
    let backwards: String = diagrams.iter().rev().cloned().collect();
    let short = plan(1).replace("gold generator", "GG").replace("tin microchip", "TM");
    let traces = [
        (1, plan(1)),
        (1, format!("Warming up the cache\n{BUILDING}{short}13\n")),
        (1, diagrams.concat()),
        (1, diagrams[1..].join("\n")),
        (1, backwards),
        (1, diagrams.concat().replace(" E ", " . ")),
        (1, diagrams.concat().replace("Go", "A").replace("Ti", "B")),
        (2, plan(2)),
        (2, plan(1) + &plan(2)),
        (2, diagrams.concat() + &pictures(BUILDING, 2).concat()),
    ];
    for (part, trace) in traces {
        let comparison = agreement(BUILDING, &trace);
        assert_eq!(comparison.part, part, "{trace}");
        assert!(comparison.reading.ends_with("to the goal."), "{trace}");
    }
    assert_eq!(compare_part(BUILDING, &(plan(1) + &plan(2)), Some(1)).unwrap().part, 1);
}

#[test]
fn a_search_that_renames_its_pairs_is_not_accused() {
    let next = "F4 .\nF3 .\nF2 E GG GM TG\nF1 . TM\n";
    assert!(agreement(BUILDING, &format!("{START}{next}")).reading.contains("1 legal ride"));
}

#[test]
fn the_first_illegal_ride_is_named() {
    let cases = [
        ("up GM", "Ride 1 is illegal: the tin generator would fry the gold microchip on floor 2."),
        ("down GG", "Ride 1 is illegal: the elevator cannot go down from floor 1."),
        ("up GG GM\ndown", "Ride 2 is illegal: the elevator cannot move empty."),
        (
            "up GG GM\nup GG GM TG",
            "Ride 2 is illegal: it takes 3 items, but the elevator holds two.",
        ),
        ("up TG", "Ride 1 is illegal: the tin generator is not on floor 1 with the elevator."),
        (
            "GG to floor 2\nGG to floor 4",
            "Ride 2 is illegal: the elevator moves one floor at a time.",
        ),
    ];
    for (trace, message) in cases {
        assert_eq!(difference(BUILDING, trace).message, message);
    }
}

#[test]
fn an_illegal_diagram_opens_after_the_legal_rides() {
    let rest = "F4 .\nF3 .\nF2 E GG TG TM\nF1 . GM\n\nF4 .\nF3 E TG\nF2 . GG TM\nF1 . GM\n";
    let found = difference(BUILDING, &format!("{START}{rest}"));
    assert_eq!((found.last_agreed, found.r#move), (1, 2));
    assert_eq!(found.document.branch.as_ref().unwrap().actions, "up gold generator\n");
    assert_eq!(Simulation::open(&found.document).unwrap().score(), 1);
    let (before, got) = (found.before.as_ref().unwrap(), found.got.as_ref().unwrap());
    assert!(before.lines().chain(got.lines()).all(|row| row.len() == 21), "{before}{got}");
    assert!(found.cells.iter().all(|cell| [1, 2].contains(&cell.y)) && found.cells.len() == 8);
}

#[test]
fn skipped_rides_and_unknown_items_are_refused() {
    let every_third: String = pictures(BUILDING, 1).into_iter().step_by(3).collect();
    assert!(refusal(BUILDING, &every_third).contains("more than one ride"));
    assert!(refusal(BUILDING, "up XG").contains("`X` at line 1 fits no one element"));
    assert!(refusal(BUILDING, "13").contains("nothing in it fits"));
}

#[test]
fn rides_are_read_backwards_and_with_pick_up() {
    let backwards = |part| plan(part).lines().rev().map(|it| format!("{it}\n")).collect::<String>();
    let pick = |ride: &str| {
        let (way, load) = ride.split_once(' ').unwrap();
        format!("Pick up {load} and go {way}\n")
    };
    for trace in [backwards(1), backwards(1) + &backwards(2), plan(1).lines().map(pick).collect()] {
        assert!(agreement(BUILDING, &trace).reading.ends_with("to the goal."), "{trace}");
    }
    assert_eq!(difference(BUILDING, "Pick up GG and go down").r#move, 1);
}

#[test]
fn a_ride_that_may_be_misread_is_not_called_illegal() {
    for trace in [
        "up GG | left: ['GM']\nup GG TG | left: ['TM']",
        "up GG GM\nup GG GM ['TG', 'TM']",
        "up GG GM\nup GG GM leaving TG TM",
        "Pick up GG GM\ngo up",
        "up GG GM\nGG GM descend\ndown GG GM\ndown GG",
        "up TG TM\ndown TG",
    ] {
        assert!(refusal(BUILDING, trace).contains("misread"), "{trace}");
    }
}
