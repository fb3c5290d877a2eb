//! Verdicts, and faulty rules on inputs that they were never meant for.
//! The command line's tests run a separately written faulty solver for each mistake.

use crate::support::{answers, suite};
use gridyard_engine::debug::{Explanation, Verdict};
use gridyard_engine::{Effort, Input, Kind, Status};

const SHELF: &str = "497,3 -> 503,3\n";
const CLEAN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases/clean");

fn explained(text: &str, part: u8, answer: i64) -> Explanation {
    Input::from(text).explain(part, &answer.to_string(), &mut Effort::default()).unwrap()
}

#[test]
fn the_verdict_does_not_give_the_answer_away() {
    let verdicts = [-5, 8, 9, 10].map(|answer| explained(SHELF, 1, answer).verdict);
    assert_eq!(verdicts, [Verdict::TooLow, Verdict::TooLow, Verdict::Right, Verdict::TooHigh]);
    assert_eq!(explained(SHELF, 1, 9).mistakes, []);
    let unknown = explained(SHELF, 1, 5_000);
    assert!(unknown.notes[0].starts_with("No known mistake"));
    assert!(!serde_json::to_string(&unknown).unwrap().contains('9'));
}

#[test]
fn the_other_parts_answer_is_pointed_out() {
    let notes = explained("######\n#@O..#\n######\n\n>\n", 2, 103).notes;
    assert_eq!(notes[0], "This answer belongs to part 1, not part 2.");
}

#[test]
fn several_mistakes_that_fit_are_said_to_be_several() {
    let Explanation { mistakes, notes, .. } = explained("######\n#@O..#\n######\n\n>\n", 1, 104);
    assert!(mistakes.len() > 1 && notes[1].starts_with("Several known mistakes"), "{notes:?}");
}

#[test]
fn the_other_part_and_one_off_are_matches_in_every_puzzle() {
    let read = |name| std::fs::read_to_string(format!("{CLEAN}/{name}-full-1.txt")).unwrap();
    let guard = include_str!("../../../puzzles/guard/examples/night-shift.txt").to_owned();
    for text in ["warehouse", "sand", "elevator"].map(read).into_iter().chain([guard]) {
        let (first, second) = answers(&text);
        let [first, second] = [first, second].map(|it| it.unwrap() as i64);
        let one_off = if text.contains("->") { "last-grain" } else { "one-off" };
        let cases = [(1, second, "other-part"), (1, first + 1, one_off), (1, first - 1, one_off)];
        for (part, answer, id) in cases {
            let Explanation { mistakes, notes, .. } = explained(&text, part, answer);
            assert!(mistakes.iter().any(|it| it.id == id), "{id}: {mistakes:?}");
            assert!(!notes.concat().contains("No known mistake"), "{notes:?}");
        }
    }
}

#[test]
fn a_part_with_no_answer_is_an_error() {
    let failure = |text: &str, part, budget| {
        let result = Input::from(text).explain(part, "1", &mut Effort::new(budget, &mut |_| {}));
        result.map_err(|(error, status)| (error.message, status)).unwrap_err()
    };
    assert_eq!(failure("#@[].#\n\n>", 1, 9), ("this input has no part 1".into(), None));
    let building = "F4 .\nF3 . TG\nF2 . GG\nF1 E GM TM\n";
    let (message, status) = failure(building, 2, 9_999);
    assert!(message.starts_with("part 2 has no answer: the start is unsafe"), "{message}");
    assert_eq!(status, Some(Status::Impossible));
    assert_eq!(failure(building, 1, 3).1, Some(Status::GaveUp));
}

#[test]
fn a_faulty_search_respects_the_budget_and_says_so() {
    let text = std::fs::read_to_string(format!("{CLEAN}/elevator-full-1.txt")).unwrap();
    let explanation =
        Input::from(&*text).explain(2, "500", &mut Effort::new(5_000, &mut |_| {})).unwrap();
    assert_eq!(explanation.verdict, Verdict::TooHigh);
    assert!(explanation.notes[0].starts_with("One mistake took too long to try"));
}

#[test]
fn faulty_rules_finish_on_every_clean_case() {
    let files = std::fs::read_dir(CLEAN).unwrap();
    let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    for text in texts
        .chain(["500,0 -> 500,0", "500,10000 -> 500,10000", "0,0 -> 1000000,0"].map(String::from))
    {
        let (first, second) = answers(&text);
        for (part, right) in [(1, first), (2, second)] {
            let Some(right) = right else { continue };
            assert_eq!(explained(&text, part, right as i64 + 50).verdict, Verdict::TooHigh);
        }
    }
}

#[test]
fn faulty_pushes_stay_inside_a_map_with_no_border() {
    for case in suite(Kind::Warehouse, 2, false).generate(3, 1_000).take(400) {
        let (map, moves) = case.input.split_once("\n\n").unwrap();
        let rows: Vec<&str> = map.lines().map(|row| &row[1..row.len() - 1]).collect();
        let text = format!("{}\n\n{moves}", rows[1..rows.len() - 1].join("\n").replace('#', "O"));
        assert_eq!(explained(&text, 2, 1 << 40).verdict, Verdict::TooHigh);
    }
}
