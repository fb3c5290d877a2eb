//! Finding a fault, shrinking it and naming it.

use crate::*;
use gridyard_engine::Value;
use gridyard_engine::debug::check::{Caveat, Progress, Response};
use gridyard_engine::debug::{RightResult, diagnose};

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
fn a_fault_that_the_own_input_never_meets_is_still_found() {
    let own = own_input().input;
    let conclusion = check(with_own_input(), |it| {
        prints(right(it) + u64::from(it.trim_end().ends_with("^^") && it != own))
    });
    assert!(counterexample(&conclusion).case.input.len() < 70);
    assert_eq!(own_result(&conclusion), Some(OwnResult::Right));
}

#[test]
fn an_interrupt_keeps_what_was_found_so_far() {
    let interrupted_at = |is_time: fn(Progress) -> bool, program: fn(&str) -> Run| {
        drive(settings(), |it| {
            if is_time(it.progress) {
                ends(Ending::Interrupted, "", "")
            } else {
                program(&it.input)
            }
        })
    };
    let testing = interrupted_at(
        |it| matches!(it, Progress::Testing { done: 8, .. }),
        |it| prints(right(it)),
    );
    assert_eq!((testing.verdict, testing.passed), (Verdict::Interrupted, 8));
    let shrinking =
        interrupted_at(|it| matches!(it, Progress::Shrinking { runs: 2.., .. }), wrong_going_down);
    assert!(counterexample(&shrinking).case.input.contains('v'));
    assert_eq!(shrinking.caveats, [Caveat::ShrinkingInterrupted]);
}

#[test]
fn a_diagnosis_needs_the_same_behaviour_on_several_inputs() {
    let diagnosis_of = |program: fn(&str) -> Run| {
        diagnose(Kind::Warehouse, 1, counterexample(&check(settings(), program))).unwrap()
    };
    fn first_line_only(input: &str) -> u64 {
        let (map, moves) = input.split_once("\n\n").unwrap();
        right(&format!("{map}\n\n{}\n", moves.lines().next().unwrap()))
    }
    let known = diagnosis_of(|it| prints(first_line_only(&it.replace('\r', ""))));
    assert_eq!(known.mistakes.iter().map(|it| it.id).collect::<Vec<_>>(), ["first-line-only"]);
    assert!(known.inputs_compared >= 6 && matches!(known.right_result, RightResult::Board(_)));
    let alike_when_small =
        |it: &str| prints(if it.len() < 99 { first_line_only(&it.replace('\r', "")) } else { 7 });
    assert!(diagnosis_of(alike_when_small).mistakes.is_empty());
}

#[test]
fn an_earlier_failure_is_tried_straight_after_settling() {
    let earlier = "#####\n#.@.#\n#.O.#\n#...#\n#####\n\nv\n";
    let settings = || Settings { earlier_failure: Some(earlier.into()), ..with_own_input() };
    let mut met = Vec::new();
    let mended = drive(settings(), |request| {
        met.push((request.progress, request.input.clone()));
        prints(right(&request.input))
    });
    assert_eq!((mended.verdict, &met[4]), (Verdict::Right, &(Progress::Retesting, earlier.into())));

    let is_earlier = |input: &str| input.lines().eq(earlier.lines());
    let unmended = check(settings(), |input| prints(right(input) + u64::from(is_earlier(input))));
    assert_eq!(counterexample(&unmended).case.input, earlier);
}

#[test]
fn a_pasted_input_reaches_the_program_without_its_wrapping() {
    let plain = "#####\n#.@.#\n#.O.#\n#...#\n#####\n\nv<\n>\n";
    for pasted in [plain.into(), plain.replace('\n', "\r\n"), format!("Mine:\n```\n{plain}```")] {
        assert_eq!(suite().adopt_pasted(&pasted).unwrap().input, plain);
    }
    assert_eq!(suite().adopt_pasted("#####\n#@O.#\n#####\n"), None);
}

#[test]
fn the_reader_of_a_link_gets_the_senders_finding() {
    let program = |it: &str| prints(right(it) + u64::from(it.matches('O').count() > 40));
    let sent = counterexample(&check(with_own_input(), program)).case.clone();
    let reader = check(Settings { own_inputs: vec![sent.clone()], ..settings() }, program);
    let again =
        check(Settings { earlier_failure: Some(sent.input.clone()), ..settings() }, program);
    assert_eq!([&counterexample(&reader).case, &counterexample(&again).case], [&sent, &sent]);
}
