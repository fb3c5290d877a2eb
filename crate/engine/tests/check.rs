//! The inputs that `check` makes, and how it reads an answer.

use gridyard_engine::debug::{Case, Suite, read_answer};
use gridyard_engine::{Kind, solve};

/// The cases, and every input tried while shrinking some of them as far as they will go.
fn all_inputs(suite: Suite, count: usize) -> Vec<Case> {
    let mut cases: Vec<Case> = suite.cases(5, count).collect();
    for case in cases.clone().into_iter().step_by(4) {
        suite.shrink(case, &mut |tried| {
            cases.push(tried.clone());
            Some(!cases.len().is_multiple_of(3))
        });
    }
    for case in &cases {
        let solution = solve(&case.input).unwrap();
        assert_eq!((solution.part2, solution.notes), (Some(case.expected), vec![]));
    }
    cases
}

#[test]
fn warehouses_are_square_walled_and_have_moves() {
    for is_official_size in [false, true] {
        for Case { input, .. } in all_inputs(Suite::new(Kind::Warehouse, 2, is_official_size), 6) {
            let (map, moves) = input.split_once("\n\n").unwrap();
            let rows: Vec<&str> = map.lines().collect();
            let wall = "#".repeat(rows.len());
            assert!(rows[0] == wall && rows[rows.len() - 1] == wall, "{map}");
            assert!(rows.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{map}");
            assert!(map.contains('O') && moves.len() > 1 && moves.ends_with('\n'), "{input}");
            if is_official_size {
                assert_eq!((rows.len(), rows[24].find('@')), (50, Some(24)));
                assert_eq!(moves.lines().map(str::len).collect::<Vec<_>>(), [1_000; 20]);
            }
        }
    }
}

#[test]
fn caves_are_lines_of_rock_on_which_sand_rests_and_spills() {
    for is_official_size in [false, true] {
        for Case { input, .. } in all_inputs(Suite::new(Kind::Sand, 2, is_official_size), 12) {
            let corners = || input.lines().map(|line| line.split(" -> ").collect::<Vec<_>>());
            assert!(corners().all(|it| it.len() > 1 && it.windows(2).all(|it| it[0] != it[1])));
            let y = |corner: &str| corner.split_once(',').unwrap().1.parse::<u32>().unwrap();
            assert!(corners().flatten().all(|corner| (2..=181).contains(&y(corner))), "{input}");
            assert!(!is_official_size || corners().flatten().any(|corner| y(corner) >= 150));
            let solution = solve(&input).unwrap();
            assert!((1..solution.part2.unwrap()).contains(&solution.part1.unwrap()), "{input}");
        }
    }
}

#[test]
fn buildings_are_in_the_puzzles_words_and_solvable() {
    for is_official_size in [false, true] {
        for Case { input, .. } in all_inputs(Suite::new(Kind::Elevator, 2, is_official_size), 20) {
            assert!(input.starts_with("The first floor contains a "), "{input}");
            assert!(input.ends_with("\nThe fourth floor contains nothing relevant.\n"), "{input}");
            assert!(!is_official_size || input.matches("generator").count() == 5);
        }
    }
}

#[test]
fn the_seed_alone_chooses_the_cases() {
    let cases = |seed| Suite::new(Kind::Sand, 1, false).cases(seed, 5).collect::<Vec<_>>();
    assert_eq!(cases(1), cases(1));
    assert_ne!(cases(1), cases(2));
}

#[test]
fn only_an_input_of_the_official_shape_is_adopted() {
    let adopt = |text| Suite::new(Kind::Warehouse, 1, false).adopt(text);
    assert_eq!(adopt("#####\n#@O.#\n#####\n\n>\n").unwrap().expected, 103);
    assert!(adopt("@O.\n\n>\n").unwrap_err().message.ends_with("its map has no wall all round"));
    assert!(adopt("498,4 -> 502,4").unwrap_err().message.contains("not for the puzzle"));
}

#[test]
fn answers_are_found_in_typical_output() {
    let outputs = [
        "Part 1: 24\nPart 2: 1093\n",
        "24\n1093\n",
        "24 1093",
        "(24, 1093)",
        "24,1093",
        "--- Day 14 ---\nPart One: 24 (3.5ms)\nPart Two: 1,093 (12 ms)\nTotal time: 15ms",
        "{\"puzzle\":\"sand\",\"part1\":24,\"part2\":1093}",
        "p1=24 p2=1093",
        "Part 1:\n24\n\nPart 2:\n1093\n",
        "\x1b[1mPart 2:\x1b[0m \x1b[32m1093\x1b[0m\r\npart 1 = 24.0\r\n",
        "Read 148 lines\n24\n1093\nDone in 0.25",
        "The answer to part 1 is 24\nThe answer to part 2 is 1093",
        "Answer 1: 24\nAnswer 2: 1093",
        "First star: 24\nSecond star: 1093",
    ];
    for output in outputs {
        let read = [1, 2].map(|part| read_answer(output, part, 7).map(|it| it.value));
        assert_eq!(read, [Some(24), Some(1093)], "{output}");
    }
    assert_eq!(read_answer(outputs[0], 2, 7).unwrap().source, "the number in `Part 2: 1093`");
}

#[test]
fn the_expected_answer_never_chooses_the_number() {
    for (output, value, is_doubtful) in [
        ("93\n17\n", 17, true),
        ("Part 2: 93\nPart 2: 5\nPart 2 took 17", 5, true),
        ("Part 1: 93\nPart 2: -4", -4, false),
        ("Part 2\nmoves: 12\nAnswer: 204\nw 1 h 2 x 3 y 4 z 5", 204, false),
        ("p2 = (3, 4)\n204", 204, false),
        ("Running part 2 on in7.txt\n204", 204, false),
    ] {
        let printed = read_answer(output, 2, 93).unwrap();
        assert_eq!((printed.value, printed.is_doubtful), (value, is_doubtful), "{output}");
        assert_eq!(read_answer(output, 2, 12).unwrap().value, value);
    }
    assert_eq!(read_answer("Part 1: 24", 2, 24), None);
    assert_eq!(read_answer("done in 3ms", 1, 3), None);
}
