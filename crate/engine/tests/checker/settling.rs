//! The way in, the line endings and the size, and programs that cannot be tested.

use crate::*;
use gridyard_engine::debug::Given;
use gridyard_engine::debug::check::{Caveat, LineEndings, Patience, Response};
use gridyard_engine::{Effort, Input};
use std::cell::Cell;

#[test]
fn the_way_that_works_is_found() {
    let conclusion = drive(Settings { ways: 5, ..settings() }, |request| match request.way {
        0 => unread(prints(1_426_558)),
        1 => unread(crashes("No such file or directory")),
        2 => says(&answers(&request.input).1.unwrap().to_string()),
        3 => prints(right(&request.input)),
        _ => panic!("a way that works was passed over"),
    });
    assert_eq!((conclusion.verdict, conclusion.settled.conditions.way), (Verdict::Right, 3));
}

#[test]
fn a_function_is_called_on_a_guess_only_for_a_silent_program_and_blamed_only_if_it_fits() {
    let with_call = |main: fn(&str) -> Run, call: fn(&str) -> Run| {
        let settings = Settings { ways: 2, guessed_ways: 1, ..settings() };
        drive(settings, |it| if it.way == 0 { main(&it.input) } else { call(&it.input) }).verdict
    };
    let silent = |_: &str| unread(says(""));
    assert_eq!(with_call(silent, |it| prints(right(it))), Verdict::Right);
    assert!(matches!(with_call(silent, wrong_going_down), Verdict::Wrong(_)));
    assert!(matches!(
        with_call(|it| prints(right(it) + 9), |it| prints(right(it))),
        Verdict::Wrong(_)
    ));
    let misfit = with_call(silent, |it| prints(it.len() as u64));
    assert!(matches!(misfit, Verdict::CannotTest(Hindrance::NeverReads(_))));
    let failing = with_call(silent, |_| crashes("TypeError"));
    assert!(matches!(failing, Verdict::CannotTest(Hindrance::CallFails(_))));
}

#[test]
fn a_chosen_function_is_blamed_for_any_wrong_answer_and_never_for_what_it_was_handed() {
    let with_second_way = |call: fn(&str) -> Run| {
        let settings = Settings { ways: 2, guessed_ways: 2, ..settings() };
        drive(settings, |it| if it.way == 0 { crashes("TypeError") } else { call(&it.input) })
            .verdict
    };
    assert!(matches!(with_second_way(|it| prints(right(it) + 50)), Verdict::Wrong(_)));
    let failing = with_second_way(|_| crashes("IndexError"));
    assert!(matches!(failing, Verdict::CannotTest(Hindrance::CallFails(_))));
    let needy =
        |it: &str| if it.ends_with('\n') { crashes("IndexError") } else { prints(right(it)) };
    assert_eq!(with_second_way(needy), Verdict::Right);
}

#[test]
fn output_that_does_not_follow_the_input_is_never_called_wrong() {
    let first = suite().generate(0, 0).next().unwrap().expected.number().unwrap();
    for value in [0, 7, first] {
        let same =
            Hindrance::SameAnswer { value: Given::Number(value as i64), has_read_input: false };
        assert_eq!(hindrance(settings(), |_| unread(prints(value))), same);
    }
    assert_eq!(
        hindrance(settings(), |_| prints(41)),
        Hindrance::SameAnswer { value: Given::Number(41), has_read_input: true }
    );
    let time = Cell::new(0);
    let times = |_: &str| says(&time.replace(time.get() + 1).to_string());
    assert_eq!(hindrance(settings(), times), Hindrance::NoAnswer);
    let typed_in_and_timed = |_: &str| unread(prints(time.replace(time.get() + 1)));
    assert!(matches!(hindrance(settings(), typed_in_and_timed), Hindrance::NeverReads(_)));
}

#[test]
fn a_crash_that_is_not_about_the_puzzle_is_named() {
    let of = |errors: &'static str| hindrance(settings(), |_| crashes(errors));
    for errors in
        ["usage: a.py [-h] --part PART", "  part = sys.argv[1]\n  ~~~^^\nIndexError: list"]
    {
        assert!(matches!(of(errors), Hindrance::NeedsArgument(_)));
    }
    assert!(matches!(
        of("  part = int(input('Part? '))\nValueError: x"),
        Hindrance::AsksQuestion(_)
    ));
    let deeper =
        "Traceback\n  File\n  solve(sys.argv[1])\n  File\n  rows[y]\n  ~~^^\nIndexError: list";
    counterexample(&check(settings(), |_| crashes(deeper)));
    assert!(matches!(of("Error: ENOENT, open 'in.txt'"), Hindrance::MissingFile(_)));
    assert!(matches!(
        of("ModuleNotFoundError: No module named 'aocd'"),
        Hindrance::MissingModule(_)
    ));
    assert!(matches!(
        of("    assert part1 == 1426558\nAssertionError"),
        Hindrance::FailedAssertion(_)
    ));
}

#[test]
fn a_program_that_never_ends_well_is_blamed_only_if_it_has_read_the_input() {
    for program in [hangs, || crashes("TypeError")] {
        assert_eq!(check(settings(), |_| program()).caveats[0], Caveat::NeverAnswered);
        for has_read_input in [None, Some(false)] {
            let found = hindrance(settings(), |_| Run { has_read_input, ..program() });
            assert!(matches!(found, Hindrance::NeverReads(_)));
        }
    }
}

#[test]
fn a_program_made_for_one_input_is_not_blamed() {
    let own = own_input();
    let asserts = |it: &str| if it == own.input { prints(&own.expected) } else { crashes("") };
    let is_tuned = |it: &str| prints(right(it) + u64::from(it != own.input));
    assert!(matches!(
        hindrance(with_own_input(), asserts),
        Hindrance::OnlyOwnInput(Response::Crash(_))
    ));
    assert!(matches!(
        hindrance(with_own_input(), is_tuned),
        Hindrance::OnlyOwnInput(Response::Answer(_))
    ));
}

#[test]
fn a_program_that_fails_the_first_inputs_and_not_its_own_is_not_called_tied_to_that() {
    // The first is right on small random inputs, and the second only on those like real ones.
    for right_from in [100, 22_000] {
        let conclusion = check(with_own_input(), |it| {
            let is_padded = it.lines().nth(1).is_some_and(|row| !row.contains(['.', 'O', '@']));
            prints(right(it) + 5 * u64::from(it.len() < right_from || is_padded))
        });
        counterexample(&conclusion);
        assert_eq!(own_result(&conclusion), Some(OwnResult::Right));
    }
}

#[test]
fn other_line_endings_are_tried_before_any_blame() {
    let needs: [fn(&str) -> bool; 3] = [
        |input| input.contains("\r\n"),
        |input| !input.ends_with('\n'),
        // Only some inputs show this need.
        |input| !input.ends_with("^\n"),
    ];
    for is_served in needs {
        let mut settings = with_own_input();
        settings.own_inputs[0].input.pop();
        let conclusion =
            check(settings, |it| if is_served(it) { prints(right(it)) } else { crashes("") });
        assert_eq!(
            (&conclusion.verdict, own_result(&conclusion)),
            (&Verdict::Right, Some(OwnResult::Right))
        );
        assert!(matches!(conclusion.caveats[..], [Caveat::NeedsLineEndings(_)]));
    }
}

#[test]
fn a_paste_is_tried_with_its_last_newline_and_gets_one_if_it_may_have_lost_it() {
    let as_pasted = |text: &str, needs_newline: bool| {
        let own = checker_suite(Kind::Warehouse, 1, false).unwrap().adopt_pasted(text).unwrap();
        own_result(&check(Settings { own_inputs: vec![own], ..settings() }, |it| {
            prints(right(it) + 7 * u64::from(it.ends_with('\n') != needs_newline))
        }))
    };
    let text = &with_own_input().own_inputs[0].input;
    assert_eq!(as_pasted(text, false), Some(OwnResult::RightOnlyWith(LineEndings::of("a\nb"))));
    assert_eq!(as_pasted(text.trim_end(), false), Some(OwnResult::Right));
    assert_eq!(as_pasted(text.trim_end(), true), Some(OwnResult::Right));
}

#[test]
fn a_newline_that_is_taken_for_a_jet_is_blamed_if_the_users_input_has_one() {
    let suite = checker_suite(Kind::Rocks, 1, false).unwrap();
    let jets = suite.official_case(2).input;
    let conclude = |own: &str| {
        let own_inputs = vec![suite.adopt_pasted(own).unwrap()];
        let settings = Settings { own_inputs, shrink_time: Duration::ZERO, ..settings() };
        drive_on(suite, settings, |request| {
            let as_read =
                Input { text: &request.input.replace('\n', ">"), puzzle: Some(Kind::Rocks) };
            let height = as_read.solve(&mut Effort::default()).unwrap().part1.unwrap();
            says(&format!("Answer: {height}\n"))
        })
    };
    assert_eq!(conclude(jets.trim_end()).verdict, Verdict::Right);
    let conclusion = conclude(&jets);
    let Verdict::Wrong(found) = &conclusion.verdict else { panic!("{conclusion:?}") };
    assert_eq!(found.mistakes.iter().map(|it| it.id).collect::<Vec<_>>(), ["newline-is-jet"]);
    assert_eq!(own_result(&conclusion), Some(OwnResult::Wrong));
}

#[test]
fn a_hang_that_only_the_last_newline_causes_is_not_blamed() {
    let conclusion =
        check(settings(), |it| if it.ends_with("<vv<<^\n") { hangs() } else { prints(right(it)) });
    assert_eq!(conclusion.verdict, Verdict::Right);
    assert!(matches!(conclusion.caveats[..], [Caveat::NeedsLineEndings(_)]));
}

#[test]
fn a_known_mistake_does_not_pass_for_a_need_of_the_official_size() {
    for (id, name) in [
        (Kind::Guard, "obstacle-on-start"),
        (Kind::Crucible, "stops-short"),
        (Kind::Elevator, "frying-ignored"),
    ] {
        let mistakes = gridyard_engine::debug::known_mistakes(id);
        let index = mistakes.iter().position(|it| it.id == name).unwrap();
        let suite = checker_suite(id, mistakes[index].part, false).unwrap();
        let settings = Settings { shrink_time: Duration::ZERO, ..settings() };
        let conclusion = drive_on(suite, settings, |request| {
            let wrong = suite.wrong_answers(index, &request.input).swap_remove(0);
            says(&format!("Answer: {}\n", wrong.as_ref().unwrap_or(&request.expected)))
        });
        assert!(matches!(conclusion.verdict, Verdict::Wrong(_)), "{name}");
    }
}

#[test]
fn a_saved_file_is_tried_as_it_is_saved() {
    let saved_line_endings = Some(LineEndings::of("a\r\nb"));
    let kept = check(Settings { saved_line_endings, ..settings() }, |input| {
        assert!(input.ends_with(['<', '>', '^', 'v']) && !input.replace("\r\n", "").contains('\n'));
        prints(right(input))
    });
    assert_eq!((kept.verdict, kept.caveats), (Verdict::Right, vec![]));

    let settings = Settings { saved_line_endings: Some(LineEndings::USUAL), ..with_own_input() };
    let needy =
        check(settings, |it| if it.ends_with('\n') { crashes("") } else { prints(right(it)) });
    assert_eq!(own_result(&needy), Some(OwnResult::RightOnlyWith(LineEndings::of("a\nb"))));
}

#[test]
fn luck_does_not_change_the_line_endings() {
    let lucky: [fn(&str) -> bool; 2] = [
        |input| input.ends_with('\n') == input.contains('v'),
        |input| input.contains('v') && !(input.contains('\r') && input.len() < 80),
    ];
    for is_wrong in lucky {
        let conclusion = check(settings(), |it| prints(right(it) + u64::from(is_wrong(it))));
        assert!(counterexample(&conclusion).case.input.contains('v'));
        assert_eq!(conclusion.settled.conditions.line_endings, LineEndings::USUAL);
    }
}

#[test]
fn a_program_that_needs_the_official_size_is_given_it_however_slow_it_is() {
    let on_small_ones: [fn(&str) -> Run; 4] = [
        |_| crashes("IndexError"),
        |input| prints(right(input) + 1),
        wrong_going_down,
        |input| {
            if input.ends_with("<vv<<^\n") || input.contains("<vv<<^") {
                crashes("")
            } else {
                prints(right(input))
            }
        },
    ];
    for (small, is_slow) in on_small_ones.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let conclusion =
            drive(settings(), |request| match request.input.lines().next().unwrap().len() {
                50 if is_slow && request.patience < Patience::Full => hangs(),
                50 if is_large(&request.input) => prints(right(&request.input)),
                _ => small(&request.input),
            });
        assert_eq!(
            (conclusion.verdict, conclusion.caveats),
            (Verdict::Right, vec![Caveat::NeedsOfficialSize])
        );
    }
}

#[test]
fn a_crash_over_the_last_newline_does_not_hide_the_real_one() {
    let conclusion = check(settings(), |it| match it {
        _ if it.ends_with('\n') => crashes("an empty line"),
        _ if it.contains("@OO") => crashes("off the map"),
        _ => prints(right(it)),
    });
    let found = &counterexample(&conclusion).response;
    assert!(matches!(found, Response::Crash(ending) if ending.ends_with("off the map")));
}

#[test]
fn a_silent_program_gets_the_line_endings_that_let_its_function_be_called() {
    let settings = Settings { ways: 2, guessed_ways: 1, ..settings() };
    let conclusion = drive(settings, |request| match request.way {
        _ if request.input.ends_with('\n') => crashes("an empty line"),
        0 => says(""),
        _ => prints(right(&request.input)),
    });
    assert_eq!(conclusion.verdict, Verdict::Right);
}

#[test]
fn a_program_that_is_stuck_before_it_reads_gets_one_more_way() {
    let with_way = |works| {
        let program =
            |it: &Request| if it.way == works { prints(&it.expected) } else { unread(hangs()) };
        drive(Settings { ways: 3, ..settings() }, program).verdict
    };
    assert_eq!(with_way(1), Verdict::Right);
    assert_eq!(with_way(2), Verdict::CannotTest(Hindrance::NeverReads(Response::Hang)));
}

#[test]
fn a_program_that_always_prints_zero_is_wrong_though_that_is_the_own_answer() {
    let guard = checker_suite(Kind::Guard, 2, false).unwrap();
    let own_inputs = guard.generate(1, 50).find(|it| it.expected == 0).into_iter().collect();
    let conclusion = drive_on(guard, Settings { own_inputs, ..settings() }, |_| says("Part 2: 0"));
    assert_eq!(counterexample(&conclusion).response.answer().unwrap().number(), Some(0));
    assert_eq!(own_result(&conclusion), Some(OwnResult::Right));
}
