//! The checker, driven by closures in place of programs.

mod diagnosing;
mod judging;
mod patience;
mod reading;
mod settling;
mod shrinking;
#[path = "../support/mod.rs"]
mod support;
mod texts;

use gridyard_engine::Kind;
use gridyard_engine::debug::check::{
    Case, Checker, Conclusion, Counterexample, Ending, Hindrance, OwnResult, Pointer, Request, Run,
    Scope, Settings, Suite, Verdict,
};
use gridyard_engine::debug::checker_suite;
use std::fmt::Display;
use std::time::Duration;
use support::answers;

const MOMENT: Duration = Duration::from_millis(100);

fn suite() -> Suite {
    checker_suite(Kind::Warehouse, 1, false).unwrap()
}

fn settings() -> Settings {
    Settings {
        own_inputs: Vec::new(),
        saved_line_endings: None,
        earlier_failure: None,
        ways: 1,
        guessed_ways: 0,
        has_time_limit: false,
        pointer: Pointer::None,
        seed: 1,
        random_cases: 5,
        testing_time: Duration::MAX,
        shrink_time: Duration::MAX,
        scope: Scope::Whole,
    }
}

fn own_input() -> Case {
    suite().official_case(9)
}

fn with_own_input() -> Settings {
    Settings { own_inputs: vec![own_input()], ..settings() }
}

fn ends(ending: Ending, output: &str, errors: &str) -> Run {
    Run {
        elapsed: if ending == Ending::TimedOut { 100 * MOMENT } else { MOMENT },
        ending,
        output: output.into(),
        errors: errors.into(),
        has_read_input: Some(true),
        own_input: Some(0),
    }
}

fn says(output: &str) -> Run {
    ends(Ending::Finished, output, "")
}

fn prints(number: impl Display) -> Run {
    says(&format!("Part 1: {number}\n"))
}

fn crashes_after(output: &str, errors: &str) -> Run {
    ends(Ending::Crashed("exit status: 1".into()), output, errors)
}

fn crashes(errors: &str) -> Run {
    crashes_after("", errors)
}

fn hangs() -> Run {
    ends(Ending::TimedOut, "", "")
}

fn unread(run: Run) -> Run {
    Run { has_read_input: Some(false), ..run }
}

fn right(input: &str) -> u64 {
    answers(input).0.unwrap()
}

fn is_large(input: &str) -> bool {
    input.len() > 22_000
}

fn wrong_going_down(input: &str) -> Run {
    prints(right(input) + u64::from(input.contains('v')))
}

fn drive_on(
    suite: Suite,
    settings: Settings,
    mut program: impl FnMut(&Request) -> Run,
) -> Conclusion {
    let own_input = (!settings.own_inputs.is_empty()).then_some(0);
    let mut checker = Checker::new(suite, settings);
    while let Some(request) = checker.next() {
        assert_eq!(checker.conclusion(), None);
        let run = program(request);
        checker.submit(Run { own_input: own_input.and(run.own_input), ..run });
    }
    checker.conclusion().unwrap().clone()
}

fn drive(settings: Settings, program: impl FnMut(&Request) -> Run) -> Conclusion {
    drive_on(suite(), settings, program)
}

fn check(settings: Settings, program: impl Fn(&str) -> Run) -> Conclusion {
    drive(settings, |request| program(&request.input))
}

fn counterexample(conclusion: &Conclusion) -> &Counterexample {
    match &conclusion.verdict {
        Verdict::Wrong(found) => found,
        other => panic!("{other:?}"),
    }
}

fn hindrance(settings: Settings, program: impl Fn(&str) -> Run) -> Hindrance {
    match check(settings, program).verdict {
        Verdict::CannotTest(hindrance) => hindrance,
        other => panic!("{other:?}"),
    }
}

fn own_result(conclusion: &Conclusion) -> Option<OwnResult> {
    conclusion.own.map(|(_, result)| result)
}
