//! The checker, driven by closures in place of programs.

use gridyard_engine::debug::Suite;
use gridyard_engine::unstable::{
    Caveat, Checker, Conclusion, Counterexample, Ending, Progress, Response, Run, Settings,
    is_picture_row,
};
use gridyard_engine::{Kind, solve};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

fn suite() -> Suite {
    Suite::new(Kind::Warehouse, 1, false)
}

fn settings() -> Settings {
    Settings { own: None, seed: 1, random_cases: 5, shrink_time: Duration::MAX }
}

fn prints(number: u64) -> Ending {
    Ending::Finished { output: format!("Part 1: {number}\n") }
}

fn right(input: &str) -> u64 {
    solve(input).unwrap().part1.unwrap()
}

fn wrong_going_down(input: &str) -> Ending {
    prints(right(input) + u64::from(input.contains('v')))
}

/// Each run takes a second.
fn drive(mut checker: Checker, program: impl Fn(&str) -> Ending) -> (Conclusion, Vec<Progress>) {
    let mut seen = Vec::new();
    while let Some(input) = checker.next() {
        assert_eq!(checker.conclusion(), None);
        seen.push(checker.progress().unwrap());
        let ending = program(input);
        checker.submit(&Run { ending, elapsed: SECOND });
    }
    (checker.conclusion().unwrap().clone(), seen)
}

fn counterexample(settings: Settings, program: impl Fn(&str) -> Ending) -> Counterexample {
    match drive(suite().checker(settings).unwrap(), program).0 {
        Conclusion::Wrong(counterexample) => counterexample,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_right_program_meets_every_case_once() {
    let total = suite().cases(1, 5).count();
    let (conclusion, seen) = drive(suite().checker(settings()).unwrap(), |it| prints(right(it)));
    assert!(matches!(conclusion, Conclusion::Right { passed, .. } if passed == total));
    assert_eq!(seen, (0..total).map(|done| Progress::Testing { done, total }).collect::<Vec<_>>());
}

#[test]
fn asking_twice_gives_the_same_input() {
    let checker = suite().checker(settings()).unwrap();
    let first = suite().cases(1, 0).next().unwrap().input;
    assert_eq!([checker.next(), checker.next()], [Some(first.as_str()); 2]);
}

#[test]
fn a_wrong_answer_is_shrunk() {
    let found = counterexample(settings(), wrong_going_down);
    assert!(found.case.input.ends_with("#\n\nv\n"), "{}", found.case.input);
    assert_eq!(found.response.answer(), Some(found.case.expected as i64 + 1));
    assert_eq!((found.passed, found.caveats), (1, vec![]));
}

#[test]
fn shrinking_keeps_to_one_kind_of_failure() {
    let found = counterexample(settings(), |input| match input.len() {
        ..40 => {
            Ending::Crashed { status: "1".into(), output: String::new(), errors: String::new() }
        }
        _ => wrong_going_down(input),
    });
    assert!(found.case.input.len() >= 40 && matches!(found.response, Response::Answer(_)));
}

#[test]
fn shrinking_stops_when_its_time_is_spent() {
    let checker = suite().checker(Settings { shrink_time: 2 * SECOND, ..settings() }).unwrap();
    let (conclusion, seen) = drive(checker, wrong_going_down);
    assert_eq!(seen.iter().filter(|it| matches!(it, Progress::Shrinking { .. })).count(), 3);
    let Conclusion::Wrong(found) = conclusion else { panic!("{conclusion:?}") };
    assert_eq!(found.caveats, [Caveat::ShrinkingRanOutOfTime]);
}

#[test]
fn a_hang_on_the_own_input_is_not_shrunk() {
    let own = suite().cases(9, 1).last().unwrap();
    let found =
        counterexample(Settings { own: Some(own.clone()), ..settings() }, |_| Ending::TimedOut);
    assert_eq!(
        (found.case, found.caveats),
        (own, vec![Caveat::MayOnlyBeSlow, Caveat::StillOwnInput])
    );
}

#[test]
fn a_program_that_ignores_its_input_is_pointed_out() {
    assert_eq!(counterexample(settings(), |_| prints(7)).caveats, [Caveat::SameOnEveryInput]);
}

#[test]
fn the_right_answer_counts_even_before_a_crash() {
    let program = |input: &str| Ending::Crashed {
        status: "exit status: 1".into(),
        output: right(input).to_string(),
        errors: "part 2 is not written yet".into(),
    };
    let (conclusion, _) = drive(suite().checker(settings()).unwrap(), program);
    assert!(matches!(conclusion, Conclusion::Right { .. }), "{conclusion:?}");
}

#[test]
fn only_lines_with_no_number_and_no_word_are_picture_rows() {
    for row in ["##..[]@.OO##\n", "..oo+~~..\r\n", "..XXX^..#\n", "\n"] {
        assert!(is_picture_row(row.as_bytes()), "{row}");
    }
    for line in ["7\n", "Part one:\n", "ошибка\n"] {
        assert!(!is_picture_row(line.as_bytes()), "{line}");
    }
}
