//! However an input is wrapped, its answers stay; however it is damaged, nothing is skipped.

use crate::support;
use crate::support::solve;
use crate::support::wrappings::{saved, wrapped, wrappings};
use crate::support::{answers, any_input, seeded};
use gridyard_engine::decode;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn wrapping_never_changes_the_answers(text in any_input(), wrapping in wrappings(), encoding in prop::sample::select(&[0, 1, 3, 5][..])) {
        let read = decode(&saved(&wrapped(&text, wrapping), encoding)).unwrap().text;
        prop_assert_eq!(answers(&read), answers(&text), "{}", read);
    }

    #[test]
    fn a_stray_character_in_any_line_is_an_error(text in any_input(), wrapping in wrappings(), at in any::<prop::sample::Index>()) {
        let inside: Vec<usize> = (1..text.len()).filter(|&at| !text[at - 1..=at].contains('\n')).collect();
        let mut damaged = text.clone();
        damaged.insert(*at.get(&inside), '§');
        let given = wrapped(&damaged, wrapping);
        prop_assert!(solve(&given).is_err(), "{}", given);
    }

    #[test]
    fn an_error_points_into_the_text_as_given(
        input in support::warehouse::walled(), wrapping in wrappings(), at in any::<prop::sample::Index>(),
    ) {
        let mut text = input.text();
        let floors: Vec<usize> = text.match_indices(['.', 'O']).map(|(at, _)| at).collect();
        prop_assume!(!floors.is_empty());
        text.replace_range(*at.get(&floors)..=*at.get(&floors), "§");
        let given = wrapped(&text, wrapping);
        let error = solve(&given).unwrap_err();
        let lines = given.replace("\r\n", "\n");
        let line = lines.split(['\n', '\r', '\u{85}', '\u{2028}']).nth(error.line.unwrap() - 1).unwrap();
        prop_assert_eq!(line.chars().nth(error.column.unwrap() - 1), Some('§'), "{}", error.render(&given));
    }

    #[test]
    fn no_text_makes_the_engine_panic(
        text in any_input(), wrapping in wrappings(),
        splices in prop::collection::vec((any::<prop::sample::Index>(), 0..9usize, "[\"'`\\\\<>&;#@O\\[\\]\n\r\u{0}é→ ,0-9RF(-]{0,4}|\\PC?"), 1..5),
    ) {
        let mut signs: Vec<char> = wrapped(&text, wrapping).chars().collect();
        for (at, cut, insert) in splices {
            let at = at.index(signs.len() + 1);
            signs.splice(at..(at + cut).min(signs.len()), insert.chars());
        }
        let mangled: String = signs.into_iter().collect();
        if let Err(error) = solve(&mangled) {
            prop_assert!(error.render(&mangled).contains("--> line ") || !error.candidates.is_empty());
            prop_assert!(error.hint.is_some());
        }
    }
}
