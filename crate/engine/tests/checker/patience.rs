//! The run at the official size, and what is said of a program that is slow.

use crate::*;
use gridyard_engine::debug::check::{Caveat, Patience, Progress, Response, Untested};

#[test]
fn a_right_program_meets_every_input_once_and_one_of_the_official_size_last() {
    let generated = suite().official_case(1);
    for (settings, last) in
        [(with_own_input(), vec![own_input(), generated.clone()]), (settings(), vec![generated])]
    {
        let (has_own, mut met) = (!settings.own_inputs.is_empty(), Vec::new());
        let conclusion = drive(settings, |request| {
            met.push((request.input.clone(), request.patience));
            Run { elapsed: 100 * MOMENT, ..prints(right(&request.input)) }
        });
        for case in last.iter().rev() {
            assert_eq!(met.pop(), Some((case.input.clone(), Patience::Full)));
        }
        let mut small: Vec<_> =
            suite().generate(1, 5).map(|it| (it.input, Patience::Usual)).collect();
        met.sort();
        small.sort();
        assert_eq!(
            (&conclusion.verdict, conclusion.passed, met),
            (&Verdict::Right, small.len() + last.len(), small)
        );
        assert_eq!(own_result(&conclusion), has_own.then_some(OwnResult::Right));
    }
}

#[test]
fn a_fault_that_shows_only_at_full_size_is_found_though_the_own_input_is_small() {
    let small = suite().generate(0, 0).next().unwrap();
    for own_inputs in [vec![], vec![small]] {
        let program = |it: &str| prints(right(it) + u64::from(is_large(it)));
        let settings = Settings { own_inputs, shrink_time: MOMENT, ..settings() };
        assert!(is_large(&counterexample(&check(settings, program)).case.input));
    }
}

#[test]
fn the_own_input_is_the_one_that_the_program_reads() {
    let own_inputs = vec![suite().official_case(8), own_input()];
    let mut met = String::new();
    let conclusion = drive(Settings { own_inputs, ..settings() }, |request| {
        if request.progress == Progress::OwnInput {
            met = request.input.clone();
        }
        Run { own_input: Some(1), ..prints(right(&request.input)) }
    });
    assert_eq!((conclusion.own, met), (Some((1, OwnResult::Right)), own_input().input));
}

#[test]
fn a_full_size_run_that_is_stopped_or_timed_out_is_too_slow() {
    for ending in [Ending::Interrupted, Ending::TimedOut] {
        let conclusion = drive(with_own_input(), |request| match &request.so_far {
            None => prints(right(&request.input)),
            Some(so_far) => {
                assert!(so_far.passed > 9 && request.progress == Progress::OwnInput);
                ends(ending.clone(), "tried 1000\n", "")
            }
        });
        assert_eq!(conclusion.verdict, Verdict::TooSlow(Untested::OfficialSize));
        assert_eq!(own_result(&conclusion), Some(OwnResult::NotFinished));
    }
}

#[test]
fn a_fault_is_on_show_while_the_own_input_runs_and_outlasts_a_stop() {
    let conclusion = drive(with_own_input(), |request| match &request.so_far {
        Some(so_far) if request.progress == Progress::OwnInput => {
            assert!(counterexample(so_far).case.input.len() < 70);
            assert_eq!(request.patience, Patience::Long);
            ends(Ending::Interrupted, "", "")
        }
        _ => wrong_going_down(&request.input),
    });
    assert!(counterexample(&conclusion).case.input.len() < 70);
    assert_eq!(own_result(&conclusion), Some(OwnResult::NotFinished));
}

#[test]
fn a_slow_program_is_right_once_it_has_had_its_time() {
    let conclusion = drive(settings(), |request| match request.input.len() {
        ..1_500 => prints(right(&request.input)),
        _ if request.patience < Patience::Full => hangs(),
        length => Run { elapsed: MOMENT * length as u32, ..prints(right(&request.input)) },
    });
    assert_eq!(conclusion.verdict, Verdict::Right);
}

#[test]
fn a_search_that_is_slow_on_the_smallest_input_is_not_called_endless() {
    let elevator = checker_suite(Kind::Elevator, 1, false).unwrap();
    let slow = drive_on(elevator, settings(), |request| match request.patience {
        Patience::Full => Run { elapsed: 1_000 * MOMENT, ..prints(&request.expected) },
        _ => hangs(),
    });
    assert_eq!(slow.verdict, Verdict::Right);
    assert_eq!(
        drive_on(elevator, settings(), |_| hangs()).verdict,
        Verdict::TooSlow(Untested::Everything)
    );
}

#[test]
fn a_slow_search_is_cut_off_once_and_gets_few_inputs() {
    let elevator = checker_suite(Kind::Elevator, 1, false).unwrap();
    let check_with = |miss: fn(u64) -> bool| {
        let (mut runs, mut timeouts) = (0, 0);
        let settings = Settings { random_cases: 40, testing_time: 200 * MOMENT, ..settings() };
        let conclusion = drive_on(elevator, settings, |it| {
            let is_cut_off = it.patience < Patience::Long;
            (runs, timeouts) = (runs + 1, timeouts + usize::from(is_cut_off));
            let rides = it.expected.number().unwrap();
            let answer = prints(rides + 2 * u64::from(miss(rides)));
            if is_cut_off { hangs() } else { Run { elapsed: 300 * MOMENT, ..answer } }
        });
        (conclusion, runs, timeouts)
    };
    let (right, runs, timeouts) = check_with(|_| false);
    assert_eq!((right.verdict, runs, timeouts), (Verdict::Right, 9, 1));
    let (wrong, ..) = check_with(|rides| rides > 15);
    assert_eq!(counterexample(&wrong).case.input.matches("generator").count(), 3);
}

#[test]
fn a_slow_search_is_run_in_other_ways_only_if_it_is_far_off() {
    let burrow = checker_suite(Kind::Burrow, 1, false).unwrap();
    let check_with = |first_way: fn(u64) -> u64| {
        let mut last_way = 0;
        let conclusion = drive_on(burrow, Settings { ways: 4, ..settings() }, |it| {
            let (right, way) = (it.expected.number().unwrap(), it.way);
            last_way = last_way.max(way);
            Run { elapsed: 50 * MOMENT, ..prints(if way == 0 { first_way(right) } else { right }) }
        });
        (conclusion.verdict == Verdict::Right, last_way)
    };
    assert_eq!(check_with(|right| right - 24), (false, 0));
    assert_eq!(check_with(|right| right / 3), (true, 1));
}

#[test]
fn a_slow_program_is_settled_in_two_runs_and_gets_every_trap_but_only_the_random_inputs_that_fit() {
    let traps = suite().generate(0, 0).count();
    for (time, random, caveats) in [(1, 0, 1), (traps + 3, 3, 1), (traps + 40, 40, 0)] {
        let (each, mut settling) = (20 * MOMENT, 0);
        let settings =
            Settings { random_cases: 40, testing_time: each * time as u32, ..settings() };
        let conclusion = drive(settings, |request| {
            settling += usize::from(request.progress == Progress::Settling);
            if let Progress::Testing { done, total } = request.progress {
                assert_eq!((request.passed, total), (done, traps + random));
            }
            Run { elapsed: each, ..prints(&request.expected) }
        });
        assert_eq!(
            (conclusion.verdict, settling, conclusion.passed, conclusion.caveats),
            (Verdict::Right, 2, traps + random + 1, vec![Caveat::FewerSmallInputs; caveats])
        );
    }
}

#[test]
fn a_search_that_is_quick_on_most_inputs_is_not_called_endless_on_another() {
    let elevator = checker_suite(Kind::Elevator, 1, false).unwrap();
    let hard = elevator.generate(0, 0).nth(4).unwrap().input;
    let conclusion = drive_on(elevator, settings(), |request| match request.patience {
        Patience::Usual if request.input == hard => hangs(),
        _ => prints(&request.expected),
    });
    assert_eq!(conclusion.verdict, Verdict::Right);
}

#[test]
fn a_timeout_on_a_tiny_input_is_endless_even_if_the_own_input_is_right() {
    let own = own_input().input;
    let programs: [&dyn Fn(&str) -> bool; 2] = [&|it| it.ends_with("<vv<<^\n"), &|it| it != own];
    for is_endless in programs {
        let conclusion = check(with_own_input(), |it| {
            if is_endless(&it.replace('\r', "")) || it.ends_with("<vv<<^") {
                hangs()
            } else {
                prints(right(it))
            }
        });
        assert_eq!(counterexample(&conclusion).response, Response::Hang);
        assert!(conclusion.caveats.contains(&Caveat::MayOnlyBeSlow));
    }
}

#[test]
fn what_the_driver_lacks_is_never_the_programs_fault() {
    let lacks = |ending: Ending, from: usize| {
        check(settings(), |it| {
            if it.len() < from { prints(right(it)) } else { ends(ending.clone(), "", "") }
        })
        .verdict
    };
    let cannot = Verdict::CannotTest(Hindrance::Unsupported("it".into()));
    assert_eq!(lacks(Ending::Unsupported("it".into()), 0), cannot);
    assert_eq!(lacks(Ending::Unsupported("it".into()), 22_000), cannot);
    assert_eq!(lacks(Ending::Exhausted("it".into()), 1_000), cannot);
    assert!(matches!(lacks(Ending::Exhausted("it".into()), 0), Verdict::Wrong(_)));
}

#[test]
fn a_program_that_suits_only_its_own_real_input_is_found_out_at_any_speed() {
    let own = own_input().input;
    for elapsed in [MOMENT, 1_000 * MOMENT] {
        let conclusion = check(Settings { shrink_time: MOMENT, ..with_own_input() }, |it| Run {
            elapsed,
            ..prints(right(it) + u64::from(is_large(it) && it != own))
        });
        counterexample(&conclusion);
        assert_eq!(own_result(&conclusion), Some(OwnResult::Right));
    }
}

#[test]
fn where_runs_have_a_limit_a_stop_passes_only_what_is_right_at_the_official_size() {
    let stopped_at = |progress| {
        drive(Settings { has_time_limit: true, ..with_own_input() }, |it| {
            if it.progress == progress {
                ends(Ending::Interrupted, "", "")
            } else {
                prints(right(&it.input))
            }
        })
    };
    assert_eq!(stopped_at(Progress::OwnInput).verdict, Verdict::Interrupted);
    let Conclusion { verdict, caveats, .. } = stopped_at(Progress::SecondOfficialSize);
    assert_eq!((verdict, caveats), (Verdict::Right, vec![Caveat::SecondInputUnfinished]));
}

#[test]
fn an_endless_program_is_waited_for_once_and_a_hoarder_never_without_a_limit() {
    let mut waits = 0;
    let endless = drive(with_own_input(), |request| {
        waits += usize::from(request.patience > Patience::Brief);
        hangs()
    });
    assert_eq!((&counterexample(&endless).response, waits), (&Response::Hang, 1));

    let mut runs = 0;
    let hoarder = drive(with_own_input(), |request| {
        assert!(request.patience <= Patience::Usual);
        runs += 1;
        match request.patience {
            Patience::Brief => hangs(),
            _ => ends(Ending::Exhausted("MemoryError".into()), "", ""),
        }
    });
    // Two inputs, the three other line endings, and the user's own.
    assert_eq!(runs, 6);
    assert_eq!(own_result(&hoarder), Some(OwnResult::NotFinished));
}

#[test]
fn a_quick_program_is_not_waited_for_on_an_input_that_is_only_tried() {
    let waits_of = |elapsed: Duration| {
        let mut waits = 0;
        let conclusion = drive(settings(), |request| {
            let is_tried = matches!(request.progress, Progress::Shrinking { runs: 0, .. })
                || request.input.contains('\r');
            waits += usize::from(is_tried && request.patience > Patience::Brief);
            if is_tried { hangs() } else { Run { elapsed, ..wrong_going_down(&request.input) } }
        });
        assert!(counterexample(&conclusion).response.answer().is_some());
        waits
    };
    assert_eq!(waits_of(MOMENT), 0);
    assert!(waits_of(10 * MOMENT) > 0);
}

#[test]
fn a_check_of_small_inputs_ends_at_the_first_failure_and_keeps_to_the_conditions_given() {
    let needs_crlf = |input: &str| prints(right(input) + u64::from(!input.contains('\r')));
    let within = |scope, program: &dyn Fn(&str) -> Run| {
        drive(Settings { scope, ..with_own_input() }, |request| {
            assert!(!matches!(request.progress, Progress::Shrinking { .. } | Progress::OwnInput));
            program(&request.input)
        })
    };
    let Conclusion { verdict, settled, .. } = within(Scope::SmallInputs, &needs_crlf);
    assert_eq!(verdict, Verdict::Right);
    let scope = Scope::SmallInputsUnder(settled.conditions);
    assert_eq!(within(scope, &needs_crlf).verdict, Verdict::Right);
    let needs_lf = |input: &str| prints(right(input) + u64::from(input.contains('\r')));
    assert!(matches!(within(scope, &needs_lf).verdict, Verdict::Wrong(_)));
}
