//! `explain`, `compare` and `check`, on the separately written solver in solver.mjs.

mod support;

use gridyard_core::puzzle::reader_of;
use gridyard_core::search::Effort;
use gridyard_debug::Debuggable;
use gridyard_debug::check::{
    Checker, Conclusion, Ending, Pointer, Run, Scope, Settings, Suite, Verdict,
};
use gridyard_debug::compare::TraceStream;
use gridyard_debug::explain::explain;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use support::{Patrol, Reference, parsed};

const FAULTS: [(&str, u8); 9] = [
    ("one-turn", 1),
    ("one-turn", 2),
    ("obstacle-on-start", 2),
    ("obstacle-on-walked-path", 2),
    ("counted-twice", 1),
    ("counted-twice", 2),
    ("loop-by-position", 2),
    ("negative-index", 1),
    ("negative-index", 2),
];

/// One process serves all inputs, since starting Node takes far longer than solving.
struct Solver(Child);

impl Solver {
    fn start(arguments: &[&str]) -> Self {
        let mut node = Command::new("node");
        node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solver.mjs")).args(arguments);
        Self(node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    fn run(&mut self, input: &str) -> Vec<String> {
        writeln!(self.0.stdin.as_mut().unwrap(), "{}", input.lines().collect::<Vec<_>>().join(" "))
            .unwrap();
        let lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        lines.take_while(|line| !line.is_empty()).collect()
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

fn suite(part: u8, is_official_size: bool) -> Suite {
    Suite { cases: Patrol::CASES.unwrap(), reader: reader_of::<Patrol>(), part, is_official_size }
}

fn settings(random_cases: usize) -> Settings {
    Settings {
        own_inputs: Vec::new(),
        saved_line_endings: None,
        earlier_failure: None,
        ways: 1,
        guessed_ways: 0,
        has_time_limit: true,
        pointer: Pointer::None,
        seed: 1,
        random_cases,
        testing_time: Duration::MAX,
        scope: Scope::Whole,
        shrink_time: Duration::MAX,
    }
}

fn check(fault: &str, suite: Suite, settings: Settings) -> Conclusion {
    let (mut checker, mut solver) = (Checker::new(suite, settings), Solver::start(&[fault]));
    while let Some(request) = checker.next() {
        let output = solver.run(&request.input).remove(usize::from(suite.part - 1));
        checker.submit(Run {
            ending: Ending::Finished,
            output,
            errors: String::new(),
            has_read_input: None,
            own_input: None,
            elapsed: Duration::ZERO,
        });
    }
    checker.conclusion().unwrap().clone()
}

fn is_explained(fault: &str, part: u8, input: &str, answer: impl ToString) -> bool {
    let found = explain(
        (parsed(input), vec![]),
        Patrol::MISTAKES,
        part,
        &answer.to_string(),
        &mut Effort::default(),
    );
    found.unwrap().mistakes.iter().any(|mistake| mistake.id == fault)
}

#[test]
fn the_traps_alone_catch_each_mistake_and_explain_names_it() {
    for (fault, part) in FAULTS {
        let Verdict::Wrong(found) = check(fault, suite(part, false), settings(0)).verdict else {
            panic!("{fault} passes part {part}");
        };
        assert!(
            is_explained(fault, part, &found.case.input, found.response.answer().unwrap()),
            "{fault}"
        );
    }
}

#[test]
fn each_mistake_is_named_on_larger_maps_too() {
    for (fault, part) in FAULTS {
        let (mut solver, mut wrong) = (Solver::start(&[fault]), 0);
        for case in suite(part, false).generate(2, 200).skip(120) {
            let output = solver.run(&case.input);
            let answer: u64 = output[usize::from(part - 1)].parse().unwrap();
            // A faulty walk that never ends has no answer.
            if case.expected != answer && output[0] != "0" {
                assert!(is_explained(fault, part, &case.input, answer), "{fault}\n{}", case.input);
                wrong += 1;
            }
        }
        assert!(wrong > 0, "{fault} is never wrong in part {part}");
    }
}

#[test]
fn a_correct_program_passes() {
    for part in [1, 2] {
        assert!(matches!(
            check("none", suite(part, false), settings(10)),
            Conclusion { verdict: Verdict::Right, passed: 24, .. }
        ));
    }
}

#[test]
fn a_full_map_shrinks_until_it_is_safe_to_post() {
    let own = suite(2, true).generate(3, 1).last().unwrap().input;
    assert!(own.len() == 130 * 131 && Reference::new(&own).visited().unwrap().len() > 3_000);
    let mut solver = Solver::start(&["obstacle-on-walked-path"]);
    let mut shrinking = suite(2, false).shrink(suite(2, false).adopt(&own).unwrap());
    while let Some(case) = shrinking.candidate() {
        let fails = solver.run(&case.input)[1] != case.expected.to_string();
        shrinking.judge(fails);
    }
    assert!(shrinking.smallest().input.len() < 150, "{}", shrinking.smallest().input);
}

#[test]
fn the_obstacles_that_a_faulty_program_prints_are_named() {
    let text = include_str!("../examples/second-visit.txt");
    let message_for = |fault| {
        let mut stream = TraceStream::new(parsed(text), &|| parsed(text), None, None);
        stream.feed(Solver::start(&[fault, "trace"]).run(text).join("\n").as_bytes()).unwrap();
        stream.finish().unwrap().mismatch.map(|it| it.message)
    };
    assert_eq!(message_for("none"), None);
    assert!(message_for("obstacle-on-walked-path").unwrap().contains("extra obstacle"));
}

#[test]
fn taking_every_turn_for_a_loop_is_named() {
    // Each obstacle on the route makes the guard turn, so all of them count.
    let text = ".#...\n....#\n.....\n.^...\n...#.\n";
    let tried = Reference::new(text).visited().unwrap().len() - 1;
    assert!(is_explained("loop-by-position", 2, text, tried as i64));
}
