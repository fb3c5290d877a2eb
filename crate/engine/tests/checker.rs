//! The checker, driven by closures in place of programs.

use gridyard_engine::unstable::check::{
    Case, Caveat, Checker, Conclusion, Counterexample, Ending, LineEndings, Obstacle, OwnResult,
    Progress, Request, Response, Run, Settings, Suite, Verdict, is_picture_row,
};
use gridyard_engine::unstable::{RightResult, checker_suite, diagnose};
use gridyard_engine::{Kind, solve};
use std::cell::Cell;
use std::time::Duration;

const MOMENT: Duration = Duration::from_millis(100);

fn suite() -> Suite {
    checker_suite(Kind::Warehouse, 1, false).unwrap()
}

fn settings() -> Settings {
    let line_endings = LineEndings::USUAL;
    Settings {
        own: None,
        earlier_failure: None,
        line_endings,
        ways: 1,
        seed: 1,
        random_cases: 5,
        shrink_time: Duration::MAX,
    }
}

fn own_input() -> Case {
    Suite { is_official_size: true, ..suite() }.generate(9, 1).last().unwrap()
}

fn with_own_input() -> Settings {
    Settings { own: Some(own_input()), ..settings() }
}

fn ends(ending: Ending, output: &str, errors: &str) -> Run {
    let elapsed = if ending == Ending::Stopped { 100 * MOMENT } else { MOMENT };
    Run {
        ending,
        output: output.into(),
        errors: errors.into(),
        has_read_input: Some(true),
        elapsed,
    }
}

fn prints(number: u64) -> Run {
    ends(Ending::Finished, &format!("Part 1: {number}\n"), "")
}

fn crashes(errors: &str) -> Run {
    ends(Ending::Crashed("exit status: 1".into()), "", errors)
}

fn hangs() -> Run {
    ends(Ending::Stopped, "", "")
}

fn right(input: &str) -> u64 {
    solve(input).unwrap().part1.unwrap()
}

fn wrong_going_down(input: &str) -> Run {
    prints(right(input) + u64::from(input.contains('v')))
}

fn drive(settings: Settings, mut program: impl FnMut(&Request) -> Run) -> Conclusion {
    let mut checker = Checker::new(suite(), settings);
    while let Some(request) = checker.next() {
        assert_eq!(checker.conclusion(), None);
        let run = program(request);
        checker.submit(run);
    }
    checker.conclusion().unwrap().clone()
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

fn obstacle(settings: Settings, program: impl Fn(&str) -> Run) -> Obstacle {
    match check(settings, program).verdict {
        Verdict::CannotTest(obstacle) => obstacle,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_right_program_meets_every_input_once_and_small_ones_first() {
    let mut inputs = Vec::new();
    let conclusion = drive(with_own_input(), |request| {
        inputs.push(request.input.clone());
        prints(right(&request.input))
    });
    let mut expected: Vec<String> = suite().generate(1, 5).map(|case| case.input).collect();
    expected.insert(2, own_input().input);
    assert_eq!((conclusion.verdict, conclusion.own), (Verdict::Right, Some(OwnResult::Right)));
    assert_eq!((conclusion.passed, inputs), (expected.len(), expected));
}

#[test]
fn a_wrong_answer_is_shrunk() {
    let conclusion = check(with_own_input(), wrong_going_down);
    let found = counterexample(&conclusion);
    assert!(found.case.input.ends_with("#\n\nv\n"), "{}", found.case.input);
    assert_eq!(found.response.answer(), Some(found.case.expected as i64 + 1));
    assert_eq!((conclusion.own, conclusion.caveats), (Some(OwnResult::Wrong), vec![]));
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
fn the_way_that_works_is_found() {
    let conclusion = drive(Settings { ways: 4, ..settings() }, |request| match request.way {
        0 => prints(1_426_558),
        1 => crashes("No such file or directory"),
        2 => prints(right(&request.input)),
        _ => panic!("a way that works was passed over"),
    });
    assert_eq!(conclusion.verdict, Verdict::Right);
}

#[test]
fn output_that_does_not_follow_the_input_is_never_called_wrong() {
    assert_eq!(obstacle(settings(), |_| prints(7)), Obstacle::SameAnswer(7));
    let first = suite().generate(0, 0).next().unwrap().expected;
    assert_eq!(obstacle(settings(), |_| prints(first)), Obstacle::SameAnswer(first as i64));
    let time = Cell::new(0);
    assert_eq!(
        obstacle(settings(), |_| prints(time.replace(time.get() + 1))),
        Obstacle::Unrepeatable
    );
    let lingers = |_: &str| ends(Ending::Stopped, "Part 1: 31\n", "");
    assert_eq!(obstacle(settings(), lingers), Obstacle::SameAnswer(31));
}

#[test]
fn a_crash_that_is_not_about_the_puzzle_is_named() {
    let of = |errors: &'static str| obstacle(settings(), |_| crashes(errors));
    assert!(matches!(of("Error: ENOENT, open 'in.txt'"), Obstacle::MissingFile(_)));
    assert!(matches!(
        of("ModuleNotFoundError: No module named 'aocd'"),
        Obstacle::MissingModule(_)
    ));
    assert!(matches!(
        of("    assert part1 == 1426558\nAssertionError"),
        Obstacle::FailedAssertion(_)
    ));
}

#[test]
fn a_program_that_never_answers_is_blamed_only_if_it_has_read_the_input() {
    for program in [hangs, || crashes("TypeError"), || ends(Ending::Finished, "done", "")] {
        assert_eq!(check(settings(), |_| program()).caveats[0], Caveat::NeverAnswered);
        for has_read_input in [None, Some(false)] {
            assert!(matches!(
                obstacle(settings(), |_| Run { has_read_input, ..program() }),
                Obstacle::NeverReads(_)
            ));
        }
    }
}

#[test]
fn a_program_made_for_the_other_part_or_for_one_input_is_not_blamed() {
    for label in ["", "Part 2: "] {
        let part_2 = |it: &str| {
            ends(Ending::Finished, &format!("{label}{}", solve(it).unwrap().part2.unwrap()), "")
        };
        assert_eq!(obstacle(settings(), part_2), Obstacle::OtherPart);
    }
    let own = own_input();
    let asserts = |it: &str| if it == own.input { prints(own.expected) } else { crashes("") };
    let is_tuned = |it: &str| prints(right(it) + u64::from(it != own.input));
    assert!(matches!(
        obstacle(with_own_input(), asserts),
        Obstacle::OnlyOwnInput(Response::Crash(_))
    ));
    assert!(matches!(
        obstacle(with_own_input(), is_tuned),
        Obstacle::OnlyOwnInput(Response::Answer(_))
    ));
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
        let conclusion =
            check(settings(), |it| if is_served(it) { prints(right(it)) } else { crashes("") });
        assert_eq!(conclusion.verdict, Verdict::Right);
        assert!(matches!(conclusion.caveats[..], [Caveat::NeedsLineEndings(_)]));
    }
}

#[test]
fn the_own_line_endings_are_kept() {
    let line_endings = LineEndings::of("a\r\nb");
    let conclusion = check(Settings { line_endings, ..settings() }, |input| {
        assert!(input.ends_with(['<', '>', '^', 'v']) && !input.replace("\r\n", "").contains('\n'));
        prints(right(input))
    });
    assert_eq!((conclusion.verdict, conclusion.caveats), (Verdict::Right, vec![]));
}

#[test]
fn a_fault_cannot_hide_by_changing_line_endings_back_and_forth() {
    let is_wrong = |input: &str| input.ends_with('\n') == input.contains('v');
    counterexample(&check(settings(), |it| prints(right(it) + u64::from(is_wrong(it)))));
}

#[test]
fn a_program_that_needs_the_official_size_is_given_it() {
    let is_large = |input: &str| input.lines().next().unwrap().len() == 50;
    for small in [|_: &str| crashes("IndexError"), |input: &str| prints(right(input) + 1)] {
        let conclusion =
            check(settings(), |it| if is_large(it) { prints(right(it)) } else { small(it) });
        assert_eq!(
            (conclusion.verdict, conclusion.caveats),
            (Verdict::Right, vec![Caveat::NeedsOfficialSize])
        );
    }
}

#[test]
fn a_fault_that_the_own_input_never_meets_is_still_found() {
    let conclusion = check(with_own_input(), |it| {
        prints(right(it) + u64::from(it.trim_end().ends_with("^^") && it.len() < 99))
    });
    assert!(counterexample(&conclusion).case.input.len() < 70);
    assert_eq!(conclusion.own, Some(OwnResult::Right));
}

#[test]
fn slow_is_not_wrong_but_endless_is() {
    let slow =
        check(with_own_input(), |it| if it.len() > 2_000 { hangs() } else { prints(right(it)) });
    assert_eq!((slow.verdict, slow.own), (Verdict::TooSlow, Some(OwnResult::TooSlow)));
    assert!(slow.passed >= 9);
    let endless =
        check(settings(), |it| if it.ends_with("<vv<<^\n") { hangs() } else { prints(right(it)) });
    assert_eq!(counterexample(&endless).response, Response::Hang);
}

#[test]
fn the_right_answer_counts_on_either_stream_and_however_the_run_ends() {
    let programs: [fn(u64) -> Run; 3] = [
        |answer| {
            ends(Ending::Crashed("1".into()), &answer.to_string(), "part 2 is not written yet")
        },
        |answer| ends(Ending::Stopped, &format!("Part 1: {answer}"), ""),
        |answer| ends(Ending::Finished, "robot (3, 4)", &format!("INFO: Part 1: {answer}")),
    ];
    for program in programs {
        assert_eq!(check(settings(), |it| program(right(it))).verdict, Verdict::Right);
    }
    let in_stack_trace =
        check(settings(), |it| crashes(&format!("File \"a.py\", line {}", right(it))));
    assert!(matches!(counterexample(&in_stack_trace).response, Response::Crash(_)));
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
        |it| matches!(it, Progress::Testing { done: 4, .. }),
        |it| prints(right(it)),
    );
    assert_eq!((testing.verdict, testing.passed), (Verdict::Interrupted, 4));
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
fn only_lines_with_no_number_and_no_word_are_picture_rows() {
    for row in ["##..[]@.OO##\n", "..oo+~~..\r\n", "..XXX^..#\n", "\n"] {
        assert!(is_picture_row(row.as_bytes()), "{row}");
    }
    for line in ["7\n", "Part one:\n", "ошибка\n"] {
        assert!(!is_picture_row(line.as_bytes()), "{line}");
    }
}

#[test]
fn a_line_of_debugging_does_not_overrule_the_stated_answer() {
    for (output, errors) in [
        ("score RIGHT\nPart 1: WRONG\n", ""),
        ("Answer: WRONG\nscore RIGHT\n", ""),
        ("Part 1: WRONG\n", "score RIGHT\n"),
    ] {
        let conclusion = drive(settings(), |request| {
            let right = right(&request.input);
            let fill = |text: &str| {
                text.replace("RIGHT", &right.to_string()).replace("WRONG", &(right + 7).to_string())
            };
            ends(Ending::Finished, &fill(output), &fill(errors))
        });
        assert!(
            matches!(conclusion.verdict, Verdict::CannotTest(Obstacle::Unclear { .. })),
            "{output}"
        );
    }
}

#[test]
fn a_real_answer_after_an_example_and_one_with_dots_are_right() {
    let forms: [fn(u64) -> String; 2] = [
        |right| format!("Part 1: 2028\nWith my input: {right}\n"),
        |right| match right {
            1_000..1_000_000 => format!("Part 1: {}.{:03}\n", right / 1_000, right % 1_000),
            _ => format!("Part 1: {right}\n"),
        },
    ];
    for form in forms {
        let program = |request: &Request| ends(Ending::Finished, &form(right(&request.input)), "");
        assert_eq!(drive(settings(), program).verdict, Verdict::Right);
    }
}

#[test]
fn a_number_in_passing_is_not_called_a_wrong_answer() {
    let conclusion = drive(with_own_input(), |request| {
        let boxes = request.input.matches('O').count();
        ends(Ending::Finished, &format!("Loaded {boxes} boxes, and saved the score\n"), "")
    });
    assert!(matches!(conclusion.verdict, Verdict::CannotTest(Obstacle::NeverRight { .. })));
    assert_eq!(conclusion.own, None);
}

#[test]
fn an_earlier_failure_is_tried_straight_after_calibration() {
    let earlier = "#####\n#.@.#\n#.O.#\n#...#\n#####\n\nv\n";
    let settings = || Settings { earlier_failure: Some(earlier.into()), ..with_own_input() };
    let mut met = Vec::new();
    let mended = drive(settings(), |request| {
        met.push((request.progress, request.input.clone()));
        prints(right(&request.input))
    });
    assert_eq!((mended.verdict, &met[2]), (Verdict::Right, &(Progress::Retesting, earlier.into())));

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
