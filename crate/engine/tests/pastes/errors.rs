//! Where the error in a damaged paste is placed, and what it is called.

use super::*;

#[test]
fn no_character_is_blamed_for_what_is_missing() {
    for text in [
        ">><>\n<<^^\n",
        "#.O.#\n#####\n\n>><>\n",
        "The first floor contains a gold generator.\nThe second floor is empty.\n\
         The third floor is empty.\nThe fourth floor is empty.\n",
    ] {
        assert_eq!(solve(text).unwrap_err().length, Some(0), "{text}");
    }
}

#[test]
fn a_missing_end_is_placed_where_the_rest_belongs() {
    const FIRST_FLOOR: &str = "The first floor contains a gold generator";
    for (text, line, column) in [
        ("49", 1, 3),
        ("497,5 -", 1, 8),
        ("497,15 -> 502,1", 1, 16),
        ("497,5 -> \n505,7 -> 505,12\n", 1, 10),
        ("497,5 ->\r\n505,7 -> 505,12\r\n", 1, 9),
        ("######\n#.O..#\n", 3, 1),
        ("######\r\n#.O..#", 2, 7),
        ("######\n#.@..#\n#.[", 3, 4),
        ("#####\n#@O.#\n#####\n\ntargets: 3,", 5, 12),
        ("..#..\n.....\n", 3, 1),
        (&format!("{FIRST_FLOOR}.\n"), 2, 1),
        (&FIRST_FLOOR[..37], 1, 38),
        ("F4 . .\nF3 . Ti", 2, 8),
        ("F4 . .\nF", 2, 2),
        ("F2 . .\nF1 E TiG", 2, 9),
        ("######\n", 2, 1),
        (&format!("{CAVE}\n{CAVE}"), 3, 1),
    ] {
        let error = refusal(text, "");
        assert_eq!(
            (error.line, error.column),
            (Some(line), Some(column)),
            "{}",
            error.render(text)
        );
    }
}

#[test]
fn the_end_of_a_diagram_s_row_is_not_dropped_as_prose() {
    refusal("F2 boronG boronM\nF1\nE goldG goldM\n", "names no floor");
    let error = support::named(Kind::Elevator, "[...]\nE goldG goldM\n").accept().unwrap_err();
    assert!(error.message.contains("cut off"), "{error}");
}

#[test]
fn a_mark_of_truncation_is_at_fault_from_end_to_end() {
    for (mark, column) in [("…", 1), ("[Message clipped]", 1), ("497,5 -> 4… (9 more lines)", 11)]
    {
        let error = refusal(&format!("{CAVE}{mark}\n"), "cut");
        let length = mark.chars().count() + 1 - column;
        assert_eq!((error.line, error.column, error.length), (Some(3), Some(column), Some(length)));
    }
}

#[test]
fn a_mark_of_truncation_means_a_cut_off_paste() {
    for (kind, text, _) in examples() {
        // Dots and dashes are these days' signs, so the mark may be blamed as a damaged row.
        let is_sign = matches!(kind, Kind::Carts | Kind::Cube | Kind::Gears);
        let words =
            |mark: &str| if is_sign && mark.contains(['.', '-', '…']) { "" } else { "cut off" };
        let (first, rest) = text.split_once('\n').unwrap();
        for mark in [
            "...",
            "…",
            "[...]",
            "// ...",
            "... (12 lines left)",
            "[Message clipped]  View entire message",
            "<truncated>",
            "(rest omitted for brevity)",
            "… 48 more items",
            "-- snip --",
            "--More--(42%)",
            "Show more",
            "etc.",
        ] {
            refusal(&format!("{text}{mark}\n"), words(mark));
            refusal(&format!("```\n{text}```\n{mark}\nAny ideas?"), words(mark));
            refusal(&format!("{mark}\n{text}"), words(mark));
            assert!(solve(&format!("{first}\n{mark}\n{rest}")).is_err(), "{mark}\n{text}");
        }
        refusal(&format!("{text:?}... 1234 more characters"), "cut off");
        refusal(&format!("{} [truncated]", text.trim_end()), if is_sign { "" } else { "cut" });
        for prose in ["Thanks...", "I think my answer gets truncated", "More tomorrow"] {
            assert_reads_as(&format!("{text}\n{prose}\n"), text);
        }
    }
}

#[test]
fn the_row_that_differs_from_the_others_is_blamed() {
    for (text, line) in [
        ("#####\n#@O..#\n######\n", 1),
        ("######\n#@O.#\n######\n", 2),
        ("######\n#@O.#\n", 2),
        ("..#..\n..^...\n......\n", 1),
        ("..#...\n..^..\n......\n", 2),
        ("..#...\n..^..\n", 2),
    ] {
        assert_eq!(refusal(text, "this row has 5 cells").line, Some(line), "{text}");
    }
}

#[test]
fn lists_of_items_must_account_for_every_floor() {
    let pair = "tin generator, tin-compatible microchip\n";
    assert_eq!(answers(&format!("Mine:\n{pair}nothing\nnothing\nnothing\nThanks!")).0, Some(3));
    assert_eq!(
        answers(&format!("{pair}empty\nempty\nThe fourth floor contains nothing")).0,
        Some(3)
    );
    refusal(&format!("{pair}\n\nnothing\n"), "four lines");
    refusal(&format!("{pair}{}", "nothing\n".repeat(4)), "four lines");
    refusal(&format!("The first floor contains:\n- {pair}The second floor contains:\n"), "ends");
}
