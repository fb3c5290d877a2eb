//! From a failure to the smallest input that shows it.

use crate::*;
use gridyard_engine::Value;
use gridyard_engine::debug::check::{Caveat, Progress, Response};

#[test]
fn a_wrong_answer_is_shrunk() {
    let conclusion = check(with_own_input(), wrong_going_down);
    let found = counterexample(&conclusion);
    assert!(found.case.input.ends_with("#\n\nv\n"), "{}", found.case.input);
    assert_eq!(*found.response.answer().unwrap(), Value::Number(right(&found.case.input) + 1));
    assert_eq!(
        (own_result(&conclusion), conclusion.caveats.clone()),
        (Some(OwnResult::Wrong), vec![])
    );
}

#[test]
fn shrinking_keeps_to_one_kind_of_failure() {
    let conclusion =
        check(settings(), |it| if it.len() < 40 { crashes("") } else { wrong_going_down(it) });
    let found = counterexample(&conclusion);
    assert!(found.case.input.len() >= 40 && matches!(found.response, Response::Answer(_)));
}

#[test]
fn shrinking_stops_when_its_time_is_spent() {
    let mut shrinking_runs = 0;
    let conclusion = drive(Settings { shrink_time: 2 * MOMENT, ..settings() }, |request| {
        shrinking_runs += usize::from(matches!(request.progress, Progress::Shrinking { .. }));
        wrong_going_down(&request.input)
    });
    assert_eq!((shrinking_runs, conclusion.caveats), (3, vec![Caveat::ShrinkingRanOutOfTime]));
}

#[test]
fn a_fault_that_only_the_own_input_showed_is_hunted_down_among_tiny_ones() {
    let (own, mut large_runs) = (own_input().input, 0);
    // No cut of the own input keeps this fault, and no trap has it.
    let is_wrong = |it: &str| it == own || it.len() < 1_000 && it.contains("\n#OOOO");
    let conclusion = drive(Settings { random_cases: 0, ..with_own_input() }, |request| {
        large_runs += usize::from(request.input.len() > 2_000);
        prints(right(&request.input) + u64::from(is_wrong(&request.input)))
    });
    assert!(counterexample(&conclusion).case.input.len() < 70);
    assert_eq!(own_result(&conclusion), Some(OwnResult::Wrong));
    assert_eq!((large_runs, conclusion.caveats), (1, vec![]));
}

#[test]
fn a_large_earlier_failure_costs_one_run_if_a_trap_shows_its_fault() {
    let (earlier_failure, mut large_runs) = (Some(own_input().input), 0);
    let conclusion = drive(Settings { earlier_failure, ..settings() }, |request| {
        let is_shrinking = matches!(request.progress, Progress::Shrinking { .. });
        large_runs += usize::from(is_shrinking && request.input.len() > 2_000);
        prints(right(&request.input) + u64::from(request.input.contains("vv<<^")))
    });
    assert_eq!((large_runs, counterexample(&conclusion).case.input.len() < 70), (0, true));
}

#[test]
fn only_the_users_real_input_is_not_for_posting() {
    let own = own_input().input;
    let caveats = |is_wrong: &dyn Fn(&str) -> bool| {
        let settings = Settings { shrink_time: 10 * MOMENT, ..with_own_input() };
        check(settings, |it| prints(right(it) + u64::from(is_wrong(it)))).caveats
    };
    assert!(caveats(&|it| it == own).contains(&Caveat::StillOwnInput));
    assert!(!caveats(&|it| is_large(it) && it != own).contains(&Caveat::StillOwnInput));
}

#[test]
fn a_fault_on_a_tiny_input_is_on_show_while_a_slow_program_is_shrunk() {
    let mut unseen_runs = 0;
    let conclusion = drive(settings(), |request| {
        let is_shrinking = matches!(request.progress, Progress::Shrinking { .. });
        unseen_runs += usize::from(is_shrinking && request.so_far.is_none());
        request.so_far.iter().for_each(|so_far| _ = counterexample(so_far));
        Run { elapsed: 10 * MOMENT, ..wrong_going_down(&request.input) }
    });
    assert!(counterexample(&conclusion).case.input.ends_with("#\n\nv\n"));
    assert_eq!(unseen_runs, 2);
}
