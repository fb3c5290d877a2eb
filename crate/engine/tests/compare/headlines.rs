//! "No difference" heads only a trace that is right to its end.

use super::elevator::BUILDING;
use super::{agreement, compare, compare_part, pictures};
use crate::support::answers;
use gridyard_engine::debug::FaultKind;
use gridyard_engine::{Effort, Simulation};

const WAREHOUSE: &str = include_str!("../../../../tests/cases/traces/input.txt");
const GUARD: &str = include_str!("../../../puzzles/guard/examples/night-shift.txt");
const CAVE: &str = "497,4 -> 497,6 -> 503,6\n501,3 -> 502,3\n";
const INPUTS: [&str; 4] = [WAREHOUSE, CAVE, BUILDING, GUARD];

fn headline(input: &str, trace: &str) -> String {
    agreement(input, trace).headline
}

#[test]
fn a_trace_that_stops_early_says_so_in_every_puzzle() {
    let lacks = [
        "the rest are not shown",
        "the rest are not shown",
        "stops short",
        "the rest are not shown",
    ];
    for (input, lack) in INPUTS.into_iter().zip(lacks) {
        let all = pictures(input, 1);
        let whole = headline(input, &all.join("\n"));
        assert!(whole.starts_with("No difference in part 1: "), "{whole}");
        let half = headline(input, &all[..all.len() / 2].join("\n"));
        assert!(half.starts_with("In part 1, ") && half.contains(lack), "{half}");
    }
}

#[test]
fn a_wrong_answer_after_right_steps_is_pointed_out_in_every_puzzle() {
    for input in INPUTS {
        let steps = pictures(input, 1).join("\n");
        let (first, second) = answers(input);
        let (right, other) = (first.unwrap(), second.unwrap());
        let wrong = right + 1_000;
        for ending in [
            format!("Part 1: {wrong}"),
            format!("{wrong}\nTook 3 ms"),
            format!("The total is {wrong}."),
        ] {
            let headline = headline(input, &format!("{steps}\n{ending}\n"));
            let is_named = headline.contains(&format!("But {wrong}, printed at line"));
            assert!(is_named && !headline.contains("No difference"), "{headline}");
        }
        let unshown = headline(input, &format!("{steps}\nPart 2: {}\n", other + 1));
        assert!(unshown.ends_with("is not the answer to part 2."), "{unshown}");
        let harmless = [
            format!("Part 1: {right}\nPart 2: {other}"),
            format!("{right}\n{other}"),
            format!("{other}"),
            format!("p1={right} p2={other}"),
            "Part 1 took 12 ms\nElapsed: 0.25\nPart 2".into(),
        ];
        for ending in harmless {
            let headline = headline(input, &format!("{steps}\n{ending}\n"));
            assert!(
                headline.starts_with("No difference in part 1: ") && !headline.contains("But"),
                "{ending}: {headline}"
            );
        }
    }
}

fn faults(input: &str, trace: &str) -> Vec<(FaultKind, u8, u64)> {
    agreement(input, trace).faults.iter().map(|it| (it.kind, it.part, it.got)).collect()
}

#[test]
fn only_a_number_that_is_given_as_the_answer_is_a_fault() {
    let names = ["Sum of GPS coordinates", "Units of sand at rest", "Steps", "Distinct positions"];
    for (input, name) in INPUTS.into_iter().zip(names) {
        let all = pictures(input, 1);
        let (steps, (first, second)) = (all.join("\n"), answers(input));
        let (right, other) = (first.unwrap(), second.unwrap());
        for ending in
            ["Part 1: N", "Day 6, part one = N", "N", "The answer is N.", &format!("{name}: N")]
        {
            let trace = format!("{steps}\n{}\n", ending.replace('N', "7777"));
            assert_eq!(faults(input, &trace), [(FaultKind::WrongAnswer, 1, 7777)], "{ending}");
            let trace = format!("{steps}\n{}\n", ending.replace('N', &right.to_string()));
            assert_eq!(faults(input, &trace), [], "{ending}");
        }
        for ending in [
            "",
            "Explored 7777 states",
            "Total states: 7777",
            "Part 1 cache size: 7777",
            "Day 77",
            "Part 1 of 2",
            "Part 1: 7 777",
            "Part 2: 0",
            "Process finished with exit code 0",
        ] {
            assert_eq!(faults(input, &format!("{steps}\n{ending}\n")), [], "{ending}");
        }
        assert_eq!(faults(input, &all[..all.len() / 2].join("\n")), []);

        let debugged = format!("{steps}\ndebug {right}\nAnswer: 7777\n");
        assert_eq!(faults(input, &debugged), [(FaultKind::WrongAnswer, 1, 7777)]);

        let both = format!("{steps}\nPart 1: {right}\nPart 2: {}\n", other + 1);
        assert_eq!(faults(input, &both), [(FaultKind::WrongAnswer, 2, other + 1)]);
        assert_eq!(compare_part(input, &both, Some(1)).unwrap().faults, []);
    }
}

#[test]
fn a_legal_plan_that_is_too_long_says_how_long() {
    let plan = Simulation::new(BUILDING, 1).unwrap().plan(&mut Effort::default()).actions;
    let (fewest, rides) = (plan.len(), plan.len() + 6);
    assert_eq!(
        headline(BUILDING, &("up GG GM\ndown GG GM\n".repeat(3) + &plan.concat())),
        format!("In part 1, the plan is legal, but takes {rides} rides where {fewest} suffice.")
    );
}

#[test]
fn a_floor_one_too_high_is_not_passed() {
    let last = pictures(CAVE, 2).pop().unwrap();
    let rows: Vec<&str> = last.split_inclusive('\n').collect();
    let (pile, floor) = (rows[..rows.len() - 2].concat(), rows[rows.len() - 1]);
    let [held, total] = [&pile, &last].map(|picture| picture.matches('o').count());
    let headline = headline(CAVE, &pile);
    assert!(headline.contains(&format!("right for {held} of {total} grains")), "{headline}");
    assert!(headline.starts_with("In part 2"));

    let air = ".".repeat(floor.len() - 1);
    assert!(compare(CAVE, &format!("{pile}{air}")).unwrap().first_difference.is_some());

    let drawn = compare(CAVE, &(pile + floor)).unwrap_err().message;
    assert!(drawn.ends_with(",7, where the input has none"), "{drawn}");
}

#[test]
fn positions_alone_do_not_vouch_for_the_boxes() {
    let position = |board: &String| {
        let (robot, width) = (board.find('@').unwrap(), board.find('\n').unwrap() + 1);
        format!("{},{}\n", robot % width, robot / width)
    };
    let trace: String = pictures(WAREHOUSE, 2).iter().map(position).collect();
    assert!(headline(WAREHOUSE, &trace).ends_with("nothing else is shown."));
}
