//! Which printed number is the answer. In these outputs `RIGHT` is the right answer, `WRONG` is one
//! more, `FAR` is nowhere near, `OTHER` is the other part's and `ALMOST` one more, `TIME` is new
//! each time, and `COUNT` repeats its line for each number up to the right answer.

use crate::*;
use gridyard_engine::debug::Given;
use gridyard_engine::debug::check::{Caveat, Patience, Response};
use std::cell::Cell;
use std::rc::Rc;

fn conclude(
    part: u8,
    pointer: Pointer,
    run: impl Fn(&Request, &dyn Fn(&str) -> String) -> Run,
) -> Conclusion {
    let (suite, time) = (checker_suite(Kind::Guard, part, false).unwrap(), Cell::new(0));
    drive_on(suite, Settings { pointer, ..settings() }, |request| {
        let (first, second) = answers(&request.input);
        let other = if part == 1 { second } else { first }.unwrap();
        let right = request.expected.number().unwrap();
        let line = |line: &str| match line.contains("COUNT") {
            true => (1..=right).map(|it| line.replace("COUNT", &it.to_string())).collect(),
            false => line.to_owned(),
        };
        let time = time.replace(time.get() + 7);
        run(request, &|text| {
            let names = ["RIGHT", "WRONG", "FAR", "OTHER", "ALMOST", "TIME"];
            let values = [right, right + 1, 3 * right + 40, other, other + 1, 100 + time];
            let text: String = text.split_inclusive('\n').map(line).collect();
            names
                .iter()
                .zip(values)
                .fold(text, |text, (name, it)| text.replace(name, &it.to_string()))
        })
    })
}

/// The text after `|` goes to standard error.
fn verdict_of(part: u8, output: &str) -> Verdict {
    let (output, errors) = output.split_once('|').unwrap_or((output, ""));
    conclude(part, Pointer::None, |_, fill| ends(Ending::Finished, &fill(output), &fill(errors)))
        .verdict
}

/// Each is right as it stands, and wrong once its answer is.
const FORMS: [(u8, &str); 45] = [
    (2, "Part 2 example: 3ms\nFAR\nPart 2 input: 1ms|Part 2 input: RIGHT"),
    (1, "day_16.txt\noutput part one: [RIGHT, (2, 1)]\noutput part two: None"),
    (1, "Part 1: ((2, 1), RIGHT)"),
    (1, "Part 1: RIGHT\nPart 2: None"),
    (1, "Answer: RIGHT OTHER"),
    (2, "Answer: OTHER RIGHT"),
    (2, "ans1=RIGHT"),
    (1, "res1 = RIGHT\nres2 = OTHER"),
    (2, "Part 1: RIGHT"),
    (1, "RIGHT"),
    (1, "RIGHT\nOTHER\n"),
    (2, "OTHER\nRIGHT\n"),
    (1, "RIGHT OTHER"),
    (2, "OTHER RIGHT"),
    (1, "(RIGHT, OTHER)"),
    (2, "[ OTHER, RIGHT ]"),
    (2, "OTHER,RIGHT"),
    (1, "Part 1: RIGHT\nPart 2: OTHER"),
    (2, "p1=OTHER p2=RIGHT"),
    (2, "{\"part1\":OTHER,\"part2\":RIGHT}"),
    (1, "--- Day 6 ---\nPart One: RIGHT (3.5ms)\nPart Two: OTHER (12 ms)\nTotal time: TIME"),
    (1, "Part 1:\nRIGHT\n\nPart 2:\nOTHER\n"),
    (2, "Part 2\nmoves: FAR\nAnswer: RIGHT\nw 1 h 2"),
    (2, "Solving part 2...\nGrid 6 by FAR\nRIGHT"),
    (2, "\x1b[1mPart 2:\x1b[0m \x1b[32mRIGHT\x1b[0m\r\npart 1 = OTHER.0\r\n"),
    (1, "The answer to part 1 is RIGHT\nThe answer to part 2 is OTHER"),
    (2, "Answer 1: OTHER\nAnswer 2: RIGHT"),
    (1, "First star: RIGHT\nSecond star: OTHER"),
    (1, "RIGHT cells (part 1)\nOTHER loops (part 2)"),
    (1, "Часть 1: RIGHT\nЧасть 2: OTHER"),
    (1, "RIGHT\nTIME"),
    (1, "RIGHT\nDone in 0.25\n0:00:01.TIME"),
    (1, "Part 1: 41\nPart 1: RIGHT"),
    (1, "Part 1: RIGHT\nPart 1: 41"),
    (1, "Part 1: 41\nWith my input: RIGHT"),
    (1, "RIGHT cells were visited\nexit code 0"),
    (1, "RIGHT\nleft at (FAR, 3)\nx=FAR y=2"),
    (2, "Trying COUNT/FAR\nPart 2: RIGHT"),
    (1, "COUNT\nRIGHT\nOTHER"),
    (1, "Answer RIGHT cells"),
    (1, "RIGHTn"),
    (1, "robot (3, 4)|10:12:46,TIME INFO Part 1: RIGHT"),
    (1, "RIGHT|\rFAR/FAR [00:01<00:00]"),
    (1, "Part 1: RIGHT (1.2e-05)"),
    (1, "Part 1 took TIME\nPart 1: RIGHT"),
];

#[test]
fn each_usual_form_is_read_the_same_way_whether_it_is_right_or_wrong() {
    for (part, form) in FORMS {
        assert_eq!(verdict_of(part, form), Verdict::Right, "{form:?}");
        match verdict_of(part, &form.replace("RIGHT", "WRONG")) {
            Verdict::Wrong(Counterexample { case, response, .. }) => {
                assert_eq!(
                    response.answer().unwrap().number(),
                    case.expected.number().map(|it| it as i64 + 1),
                    "{form:?}"
                );
            }
            // The counts before it look just like it, so it is asked about.
            Verdict::CannotTest(Hindrance::Unclear { .. }) if form.starts_with("COUNT") => {}
            other => panic!("{form:?}: {other:?}"),
        }
    }
}

#[test]
fn a_wrong_answer_is_wrong_whatever_else_was_printed() {
    for form in [
        "settled COUNT\nAnswer: WRONG",
        "score RIGHT\nPart 1: WRONG",
        "Part 1: WRONG\nscore RIGHT",
        "Answer: WRONG\nscore RIGHT",
        "Part 1: WRONG|score RIGHT",
        "RIGHT|Part 1: WRONG",
        "Part 1: WRONG\nPart 2: RIGHT",
        "Part 1: 0",
        "score RIGHT\nPart 1: 0",
        "score RIGHT\nPart 1: None",
        "RIGHT\nPart 1: [object Promise]",
        "Part 1: OTHER\nPart 2: RIGHT",
        "score RIGHT\nPart 1: WRONG cells",
        "0",
    ] {
        assert!(matches!(verdict_of(1, form), Verdict::Wrong(_)), "{form:?}");
    }
}

#[test]
fn a_last_0_is_the_answer_though_a_list_was_dumped_before_it() {
    let Verdict::Wrong(found) = verdict_of(1, "[ [], [ WRONG, [Array] ] ]\n0") else { panic!() };
    assert!(matches!(&found.response, Response::Answer(it) if it.value == Given::Number(0)));
}

#[test]
fn a_last_0_is_the_answer_where_the_other_parts_comes_before_it() {
    for output in ["OTHER\n0", "ALMOST\n0"] {
        let Verdict::Wrong(found) = verdict_of(2, output) else { panic!("{output}") };
        assert!(matches!(found.response, Response::Answer(it) if it.value == Given::Number(0)));
    }
}

#[test]
fn a_last_nan_is_no_answer_though_a_number_was_printed_before_it() {
    let Verdict::Wrong(found) = verdict_of(1, "k FAR\nNaN") else { panic!() };
    assert!(matches!(found.response, Response::NoAnswer(_)), "{:?}", found.response);
}

#[test]
fn a_last_infinity_is_no_answer_and_a_nan_that_other_line_endings_cure_is_not_the_fault() {
    let verdict = verdict_of(1, "2021-23 Part 1 Time: 2.8s\nInfinity");
    assert!(matches!(verdict, Verdict::Wrong(it) if matches!(it.response, Response::NoAnswer(_))));
    let conclusion = conclude(1, Pointer::None, |request, fill| {
        says(&fill(if request.input.ends_with('\n') { "NaN" } else { "FAR" }))
    });
    assert!(counterexample(&conclusion).response.answer().is_some());
    assert!(conclusion.settled.conditions.line_endings.describe().ends_with("no last newline"));
}

#[test]
fn where_two_numbers_could_be_meant_the_user_is_asked() {
    for form in [
        "RIGHT\nWRONG",
        "total RIGHT\nsteps FAR",
        "Part 1: FAR rows, RIGHT cells, FAR turns",
        "score RIGHT\nPart 1: 7",
        "result COUNT\nresult FAR\nRIGHT",
        "Loaded FAR obstacles",
        "sides FAR\nsides 4 at (COUNT, 1)\n",
        "Part 2: FAR",
        "Part 1: FAR rows read\nAnswer: RIGHT",
        "Part 1: 0\nRIGHT",
    ] {
        assert!(
            matches!(verdict_of(1, form), Verdict::CannotTest(Hindrance::Unclear { .. })),
            "{form:?}"
        );
    }
}

#[test]
fn an_unlabelled_part_1_is_never_read_as_part_2() {
    for (whole, part_1) in
        [("OTHER\nRIGHT", "OTHER"), ("OTHER\nCOUNT\n", "OTHER"), ("FAR\nRIGHT", "FAR")]
    {
        let conclusion = conclude(2, Pointer::None, |request, fill| {
            says(&fill(if request.input.len() < 50 { whole } else { part_1 }))
        });
        assert!(matches!(counterexample(&conclusion).response, Response::NoAnswer(_)), "{whole:?}");
    }
    for form in ["FAR\n0", "ALMOST\nNone"] {
        let verdict = verdict_of(2, form);
        assert!(matches!(verdict, Verdict::CannotTest(Hindrance::Unclear { .. })), "{form:?}");
    }
}

#[test]
fn the_users_word_on_the_line_holds_whether_that_is_right_or_wrong() {
    let with = |pointer| conclude(1, pointer, |_, fill| says(&fill("total RIGHT\nsteps WRONG")));
    let printed = with(Pointer::None).settled.printed;
    let lines: Vec<_> = printed.iter().map(|it| &it.answer.line[..5]).collect();
    assert_eq!(lines, ["total", "steps"]);
    let pointed = with(Pointer::Slot(printed[0].slot.clone()));
    assert_eq!(
        (&pointed.verdict, pointed.settled.answer()),
        (&Verdict::Right, Some(&printed[0].answer))
    );
    counterexample(&with(Pointer::Slot(printed[1].slot.clone())));
    assert!(matches!(with(Pointer::Slot("gone".into())).verdict, Verdict::CannotTest(_)));

    let after = |word: &'static str| {
        Pointer::Pattern(Rc::new(move |text| {
            let line_end = |from| text[from..].find('\n').map_or(text.len(), |it| from + it);
            text.match_indices(word).map(|(at, _)| at + word.len()..line_end(at)).collect()
        }))
    };
    assert_eq!(with(after("total ")).verdict, Verdict::Right);
    counterexample(&with(after("steps ")));
    assert_eq!(with(after("sum ")).verdict, Verdict::CannotTest(Hindrance::NoAnswer));
}

#[test]
fn what_is_no_answer_is_not_called_a_wrong_one() {
    for form in ["loop at (3, COUNT)\nloop at (FAR, 2)\ntried x=WRONG", "done", "done in TIME ms"] {
        assert_eq!(verdict_of(2, form), Verdict::CannotTest(Hindrance::NoAnswer), "{form:?}");
    }
    for form in ["OTHER", "Part 1: OTHER", "width FAR\nOTHER"] {
        assert_eq!(verdict_of(2, form), Verdict::CannotTest(Hindrance::OtherPart), "{form:?}");
    }
}

#[test]
fn a_running_count_need_not_print_zero_and_a_stale_label_does_no_harm() {
    for form in ["COUNT\n", "OTHER\nCOUNT\n", "found COUNT so far\n", "Part 1: RIGHT"] {
        assert_eq!(verdict_of(2, form), Verdict::Right, "{form:?}");
    }
}

#[test]
fn a_search_may_count_its_way_up_through_both_parts() {
    let verdict_of = |part, miss, ending: Ending| {
        drive_on(checker_suite(Kind::Elevator, part, false).unwrap(), settings(), |request| {
            let (first, second) = answers(&request.input);
            let second = if ending == Ending::Finished { second.unwrap() } else { 2 };
            let miss_in = |it| if it == part { miss } else { 0 };
            let counts = (1..=first.unwrap() + miss_in(1)).chain(1..=second + miss_in(2));
            ends(ending.clone(), &counts.map(|it| format!("{it}\n")).collect::<String>(), "")
        })
        .verdict
    };
    for part in [1, 2] {
        assert_eq!(verdict_of(part, 0, Ending::Finished), Verdict::Right);
        assert!(matches!(verdict_of(part, 1, Ending::Finished), Verdict::Wrong(_)));
    }
    assert_eq!(verdict_of(1, 0, Ending::TimedOut), Verdict::Right);
}

#[test]
fn digits_may_be_grouped() {
    for sign in [",", ".", "_", "'", "\u{202f}"] {
        let grouped =
            |it: &str| gridyard_core::words::grouped(right(it) as usize).replace(',', sign);
        let conclusion = check(settings(), |it| says(&format!("Part 1: {}", grouped(it))));
        assert_eq!(conclusion.verdict, Verdict::Right, "{sign}");
    }
}

#[test]
fn a_whole_number_may_have_an_exponent() {
    let conclusion = check(settings(), |it| says(&format!("Part 1: {:E}", right(it) as f64)));
    assert_eq!(conclusion.verdict, Verdict::Right);
}

#[test]
fn an_answer_that_a_script_cannot_hold_is_given_to_it_as_text() {
    for (printed, json) in
        [(1_514_285_714_288, "1514285714288"), (i64::MAX, "\"9223372036854775807\"")]
    {
        let conclusion =
            check(
                settings(),
                |it| if it.contains("<vv") { prints(printed) } else { prints(right(it)) },
            );
        let got = counterexample(&conclusion).response.answer();
        assert_eq!(serde_json::to_string(&got).unwrap(), json);
    }
}

#[test]
fn a_crash_after_the_answer_is_told_and_spoils_nothing() {
    for (form, is_right) in [
        ("RIGHT", true),
        ("Part 1: RIGHT", true),
        ("COUNT\n", true),
        ("WRONG", false),
        ("Part 1: FAR", false),
    ] {
        let trace = "File \"a.py\", line 12\n    print(\"Part 2:\", 0)\nNameError: part2";
        let conclusion = conclude(1, Pointer::None, |_, fill| crashes_after(&fill(form), trace));
        match is_right {
            true => assert_eq!(conclusion.verdict, Verdict::Right, "{form:?}"),
            false => assert!(counterexample(&conclusion).response.answer().is_some(), "{form:?}"),
        }
        assert!(
            matches!(&conclusion.caveats[0], Caveat::CrashesAfterAnswer(it) if it.ends_with("part2"))
        );
    }
}

#[test]
fn a_crash_in_mid_count_is_a_crash_though_the_count_is_right() {
    for form in ["COUNT\n", "Part 1: COUNT\n"] {
        let conclusion = conclude(1, Pointer::None, |request, fill| match request.input.len() {
            ..60 => says(&fill(form)),
            _ => crashes_after(&fill(form), "IndexError"),
        });
        assert!(matches!(counterexample(&conclusion).response, Response::Crash(_)), "{form:?}");
    }
    let in_trace =
        conclude(1, Pointer::None, |_, fill| crashes(&fill("  File \"a.py\", line FAR")));
    assert!(matches!(counterexample(&in_trace).response, Response::Crash(_)));
}

#[test]
fn part_1_counts_though_part_2_never_ends() {
    for (form, is_right) in [("RIGHT", true), ("Part 1: RIGHT", true), ("Part 1: WRONG", false)] {
        let conclusion = conclude(1, Pointer::None, |request, fill| {
            let is_answered = request.is_answered_by(fill(form), String::new());
            ends(if is_answered { Ending::Answered } else { Ending::TimedOut }, &fill(form), "")
        });
        match is_right {
            true => assert_eq!(conclusion.verdict, Verdict::Right, "{form:?}"),
            false => assert!(counterexample(&conclusion).response.answer().is_some()),
        }
    }
}

#[test]
fn a_count_that_passes_the_right_answer_does_not_stop_the_run() {
    let conclusion = conclude(1, Pointer::None, |request, fill| {
        assert!(!request.is_answered_by(fill("COUNT\n"), String::new()));
        says(&fill("COUNT\nWRONG"))
    });
    assert_ne!(conclusion.verdict, Verdict::Right);
}

#[test]
fn an_answer_that_a_crash_always_follows_is_wrong_where_it_is_wrong() {
    let first = checker_suite(Kind::Guard, 1, false).unwrap().generate(0, 0).next().unwrap();
    let conclusion = conclude(1, Pointer::None, |request, fill| {
        let form = if request.input == first.input { "RIGHT cells" } else { "FAR cells" };
        crashes_after(&fill(form), "RuntimeError")
    });
    assert!(counterexample(&conclusion).response.answer().is_some());
}

#[test]
fn a_program_that_ends_with_its_answer_is_heard_out() {
    let conclusion = conclude(2, Pointer::None, |request, fill| match request.patience {
        Patience::Full => {
            assert!(!request.is_answered_by(fill("Part 2: RIGHT\n"), String::new()));
            says(&fill("Part 2: RIGHT\nPart 2: WRONG"))
        }
        _ => says(&fill("Part 2: RIGHT")),
    });
    counterexample(&conclusion);
}
