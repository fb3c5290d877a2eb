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
    let source = |output, part| read_answer(output, part, 7).unwrap().source;
    assert_eq!(source(outputs[0], 2), "the number labelled part 2, in `Part 2: 1093`");
    assert_eq!(source("24 1093", 1), "number 1 of 2, in `24 1093`");
    assert_eq!(source("Answer: 2", 1), "the only number, in `Answer: 2`");
}

#[test]
fn output_that_could_be_right_is_read_as_right() {
    let value = |output, part| read_answer(output, part, 93).map(|it| it.value);
    assert_eq!(value("93\n17\n", 2), Some(93));
    assert_eq!(value("Part 2: 5\nPart 2: 93\nPart 2 took 17", 2), Some(93));
    assert_eq!(value("Part 1: 93\nPart 2: -4", 2), Some(-4));
    assert_eq!(value("Part 1: 24", 2), None);
    assert_eq!(value("done in 3ms", 1), None);
}

#[test]
fn chatter_under_a_heading_is_not_the_answer() {
    for output in [
        "Part 2\nmoves: 12\nAnswer: 204",
        "Part 2\nmoves: 12\nAnswer: 204\nw 1 h 2 x 3 y 4 z 5",
        "Solving part 2...\nGrid 6 x 12\n204",
        "p2 = (3, 4)\n204",
        "Running part 2 on in7.txt\n204",
        "202,204",
    ] {
        for expected in [204, 205] {
            let printed = read_answer(output, 2, expected).unwrap();
            assert_eq!((printed.value, printed.is_doubtful), (204, false), "{output}");
        }
    }
    assert_eq!(read_answer("202,204", 1, 202).unwrap().value, 202);
    assert_eq!(read_answer("202,204", 2, 202_204).unwrap().value, 202_204);
}

#[test]
fn a_wrong_reading_is_doubted_if_the_right_answer_is_there_too() {
    let is_doubtful = |output| read_answer(output, 2, 1430).unwrap().is_doubtful;
    assert!(is_doubtful("1430\n1\n2\n3\n4\n5") && is_doubtful("Part 2: 1 430"));
    assert!(!is_doubtful("Part 1: 1430\nPart 2: 5"));
}
