//! Which known mistakes are named.

use crate::*;

fn named(conclusion: &Conclusion) -> Vec<&'static str> {
    counterexample(conclusion).mistakes.iter().map(|it| it.id).collect()
}

fn first_line_only(input: &str) -> u64 {
    let input = input.replace('\r', "");
    let (map, moves) = input.split_once("\n\n").unwrap();
    right(&format!("{map}\n\n{}\n", moves.lines().next().unwrap()))
}

#[test]
fn a_mistake_is_named_only_if_it_gives_every_answer_that_was_seen() {
    let known = check(with_own_input(), |it| prints(first_line_only(it)));
    assert_eq!(named(&known), ["first-line-only"]);
    assert!(counterexample(&known).inputs_compared >= 6);
    // The second differs only on the user's input, which is run last.
    for from in [99, 22_000] {
        let alike_when_small =
            |it: &str| prints(if it.len() < from { first_line_only(it) } else { 7 });
        assert_eq!(named(&check(with_own_input(), alike_when_small)), [""; 0]);
    }
}

#[test]
fn a_known_mistake_is_shown_before_any_run_of_the_official_size() {
    let conclusion = drive(with_own_input(), |request| {
        assert!(!is_large(&request.input) || request.so_far.is_some());
        prints(first_line_only(&request.input))
    });
    assert_eq!(own_result(&conclusion), Some(OwnResult::Wrong));
}

/// 15,451 is from a plain search that never looks at the hall on the way home.
#[test]
fn a_burrow_search_that_walks_home_through_the_hall_is_a_known_mistake() {
    let mistakes = gridyard_engine::debug::known_mistakes(Kind::Burrow);
    let index = mistakes.iter().position(|it| it.id == "blocked-hall").unwrap();
    let text = "#############\n#...........#\n###A#D#A#B###\n  #C#D#B#C#\n  #########\n";
    let answers = checker_suite(Kind::Burrow, 1, false).unwrap().wrong_answers(index, text);
    assert!(answers.contains(&Some(15_451.into())), "{answers:?}");
}
