//! Finding a fault, and what the user's input and earlier failures have to do with it.

use crate::*;
use gridyard_engine::debug::check::{Caveat, Progress};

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
fn of_two_kinds_of_failure_the_one_on_the_own_input_is_shown() {
    let program = |it: &str| if it.contains('<') { wrong_going_down(it) } else { crashes("") };
    assert_eq!(counterexample(&check(settings(), program)).response.answer(), None);
    let conclusion = check(with_own_input(), program);
    let found = counterexample(&conclusion);
    assert!(found.response.answer().is_some() && found.case.input.len() < 70, "{found:?}");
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
