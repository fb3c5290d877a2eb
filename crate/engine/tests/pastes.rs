//! What stands in and around a paste, tried on an input of every puzzle.

mod support;

use gridyard_engine::{Effort, Error, Kind, Simulation};
use gridyard_engine::{Input, contents, puzzles};
use support::answers;
use support::solve;

const MAP: &str = "#######\n#..O..#\n#.@O..#\n#..O#.#\n#.....#\n#######\n";
const CAVE: &str = "497,5 -> 497,8 -> 502,8\n505,7 -> 505,12 -> 493,12\n";

/// The first two examples of each puzzle.
fn examples() -> impl Iterator<Item = (Kind, &'static str, &'static str)> {
    puzzles().into_iter().map(|it| (it.id, it.examples[0].text, it.examples[1].text))
}

#[track_caller]
fn refusal(text: &str, words: &str) -> Error {
    let error = solve(text).expect_err(text);
    assert!(error.message.contains(words), "{}\n{text}", error.render(text));
    error
}

#[track_caller]
fn assert_reads_as(text: &str, clean: &str) {
    assert_eq!(answers(text), answers(clean), "{text}");
    assert!(!solve(text).unwrap().notes.is_empty(), "{text}");
}

fn each_line(text: &str, margin: impl Fn(usize) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| format!("{}{line}\n", margin(index + 1))).collect()
}

fn as_list(text: &str) -> String {
    format!("{:#?}", text.lines().collect::<Vec<_>>())
}

#[test]
fn several_inputs_are_named_and_each_is_offered() {
    for ((first_kind, a, _), (second_kind, _, b)) in
        examples().flat_map(|first| examples().map(move |second| (first, second)))
    {
        for text in [
            format!("# example\n{a}\n# real\n{b}"),
            format!("// alice\n{a}\n// bob\n{b}"),
            format!("Mine:\n{a}Theirs:\n{b}"),
            format!("{a}-----\n{b}"),
            format!("{a}___NEXT___\n{b}"),
            format!("{a}>>> 1234\n{b}>>> 567\n"),
            format!("This works:\n```\n{a}```\nbut not this\n```\n{b}```\n"),
            format!("==> a.txt <==\n{a}\n==> b.txt <==\n{b}"),
            format!("a = \"\"\"{a}\"\"\"\n\nb = \"\"\"{b}\"\"\"\n"),
            format!("{:?}", [a, b]),
            format!("a = {}\nb = {}\n", as_list(a), as_list(b)),
        ] {
            refusal(&text, "several inputs (2)");
            let found = contents(&text).inputs;
            let offered: Vec<_> = found.iter().map(|it| (it.puzzle, answers(&it.text))).collect();
            assert_eq!(offered, [(first_kind, answers(a)), (second_kind, answers(b))], "{text}");
        }
    }
}

#[test]
fn the_signs_that_a_program_names_do_not_join_two_inputs() {
    for (_, a, b) in examples() {
        refusal(
            &format!("a = '''{a}'''\nSIGNS = ('<', '^')\nb = '''{b}'''\n"),
            "several inputs (2)",
        );
    }
}

#[test]
fn an_offer_says_where_its_input_starts() {
    let found = contents(&format!("# example\r\n{CAVE}\n# real\n{CAVE}\n# other\n{MAP}")).inputs;
    assert_eq!(found.iter().map(|input| input.line).collect::<Vec<_>>(), [2, 6, 10]);
    refusal(&format!("Input:\n{CAVE}").repeat(150), "several inputs (100 or more)");
}

#[test]
fn the_pieces_of_one_cave_are_not_several() {
    let (first, second) = CAVE.trim_end().split_once('\n').unwrap();
    for text in [
        format!("# left shelf\n{first}\n\n# the floor\n{second}\n"),
        format!("{first}\n// catches the rest\n{second}\n"),
        format!("input = \"{first}\\n\"\ninput += \"{second}\\n\"\n"),
        format!("input.push(\"{first}\");\ninput.push(\"{second}\");\n"),
        format!("input[0] = \"{first}\";\ninput[1] = \"{second}\";\n"),
    ] {
        assert_reads_as(&text, CAVE);
    }
}

#[test]
fn caves_with_only_a_blank_line_between_them_could_be_one_or_two() {
    const SHELF: &str = "494,15 -> 507,15\n";
    let spaced = |text: &str| text.replace('\n', "\n\n");
    let merged = format!("{CAVE}{SHELF}");
    for text in [
        format!("{CAVE}\n{SHELF}"),
        format!("{CAVE}\n\n{SHELF}").replace('\n', "\r\n"),
        format!("```\n{CAVE}  \n{SHELF}```\n"),
        spaced(&format!("{CAVE}\n{SHELF}")),
    ] {
        refusal(&text, "one input or several (2)");
        let offered: Vec<_> = contents(&text).inputs.iter().map(|it| answers(&it.text)).collect();
        assert_eq!(offered, [answers(CAVE), answers(SHELF)], "{text}");

        let saved = Input { text: &text, puzzle: Some(Kind::Sand) };
        let opened = saved.solve(&mut Effort::default()).unwrap();
        assert_eq!(opened.part2, solve(&merged).unwrap().part2);
        assert!(opened.notes[0].contains("a blank line divides it"), "{:?}", opened.notes);
    }
    for text in [spaced(&merged), format!("```\n{}```", spaced(&merged)), format!("\n{merged}\n\n")]
    {
        assert_reads_as(&text, &merged);
    }
}

#[test]
fn one_gap_does_not_show_double_spacing() {
    let text = "498,4 -> 498,6 -> 496,6\n\n503,4 -> 502,4 -> 502,9 -> 494,9\n";
    refusal(text, "one input or several (2)");
    let saved = Input { text, puzzle: Some(Kind::Sand) }.solve(&mut Effort::default()).unwrap();
    assert_eq!(saved.part2, solve(&text.replace("\n\n", "\n")).unwrap().part2);
}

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
fn a_board_below_the_moves_is_a_picture_only_with_the_same_walls_and_no_moves() {
    let input = format!("{MAP}\n>v<\n");
    assert_reads_as(&format!("{input}\nends as\n{}", MAP.replace(".@", "@.")), &input);
    refusal(&format!("{input}\n{}", MAP.replace("O#", "O.")), "several inputs");
    refusal(&format!("{input}\n{MAP}\n<\n"), "several inputs");
    assert!(solve(&format!("{input}\n{MAP}\nmoves = '<'\n")).is_err());
}

#[test]
fn a_mark_of_truncation_means_a_cut_off_paste() {
    for (_, text, _) in examples() {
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
            refusal(&format!("{text}{mark}\n"), "cut off");
            refusal(&format!("```\n{text}```\n{mark}\nAny ideas?"), "cut off");
            refusal(&format!("{mark}\n{text}"), "cut off");
            assert!(solve(&format!("{first}\n{mark}\n{rest}")).is_err(), "{mark}\n{text}");
        }
        refusal(&format!("{text:?}... 1234 more characters"), "cut off");
        refusal(&format!("{} [truncated]", text.trim_end()), "cut-off");
        for prose in ["Thanks...", "I think my answer gets truncated", "More tomorrow"] {
            assert_reads_as(&format!("{text}\n{prose}\n"), text);
        }
    }
}

#[test]
fn prompts_are_never_data() {
    let level = format!("{MAP}\n^v\n");
    for text in examples().map(|(_, text, _)| text).chain([level.as_str()]) {
        for (above, below) in [
            (">>> print(s)\n", "\n>>> \n>>> "),
            (">>> print(s)\n", ">>>\n>>>\n"),
            (">>> print(s)\n", "\n>>> x\n>>> exit()\n"),
            (">>> for line in f: print(line)\n... \n", ">>> "),
            (">>> s\n", ">>> "),
            ("", ">>> "),
            ("", "\n>>> \n>>> \n"),
            ("", "> "),
            ("> console.log(s)\n", "\nundefined\n> \n> "),
            (">> puts s\n", ">> "),
            ("~/aoc> cat input.txt\n", "~/aoc> "),
            ("~> cat input.txt\n", "~>\n"),
            ("PS C:\\aoc> cat input.txt\n", "PS C:\\aoc>"),
            ("ghci> putStr s\n", "ghci> "),
            ("irb(main):001:0> puts s\n", "irb(main):002:0> "),
        ] {
            assert_reads_as(&format!("{above}{text}{below}"), text);
        }
    }
    assert_reads_as(&format!(">>> print(a)\n{MAP}>>> \n>>> print(b)\n^v\n>>> "), &level);
    assert_reads_as(&format!("{MAP}\n^ \n>>> \n"), &format!("{MAP}\n^>>>\n"));
}

/// Looking past the blank lines from each prompt would take many minutes.
#[test]
fn many_prompts_before_many_blank_lines_are_read_once() {
    let text = format!("> cat\n{MAP}\n^v\n{}{}", ">\n".repeat(100_000), "\n".repeat(2_000_000));
    assert_eq!(answers(&text), answers(&format!("{MAP}\n^v\n")));
}

#[test]
fn moves_are_read_or_refused_but_never_dropped() {
    let clean = format!("{MAP}\n>v<v>>^\n");
    for moves in [
        "Moves: > v < v > > ^",
        "Directions: → ↓ ← ↓ → → ↑",
        ">,v,<,v,>,>,^",
        "[>, v, <, v, >, >, ^]",
        "let moves: Vec<char> = vec!['>', 'v', '<', 'v', '>', '>', '^'];",
        "moves = [\n  \">\", \"v\", \"<\",\n  \"v\", \">\", \">\", \"^\",\n]",
    ] {
        assert_reads_as(&format!("{MAP}\n{moves}\n"), &clean);
    }
    for moves in [
        "right, down, left",
        "moves = [\"R\", \"D\", \"L\"]",
        "then I press > v <",
        "and after that the robot goes > v > v",
        "dirs = '>'",
        "run(grid, ['>', 'v'])",
    ] {
        assert!(solve(&format!("{MAP}\n{moves}\n")).is_err(), "{moves}");
        assert!(solve(&format!("{clean}{moves}\n")).is_err(), "{moves}");
    }
    assert!(solve(&format!("moves = '>v'\n{MAP}")).is_err());
    assert_reads_as(&format!("{clean}\nMy code handles ^, v, < and > in one loop\n"), &clean);
}

#[test]
fn the_signs_that_a_program_names_are_not_data() {
    for (_, text, _) in examples() {
        for code in
            ["parts = line.split(\" -> \")", "LEFT = '<'", "ROBOT = '@'", "    elif sign == '^':"]
        {
            assert_reads_as(&format!("{code}\nINPUT = \"\"\"{text}\"\"\"\n{code}\n"), text);
        }
    }
    let (clean, legend) = (format!("{MAP}\n>v\n"), "DIRS = ['^', '>', 'v', '<']\n");
    assert_reads_as(&format!("{clean}\n{legend}"), &clean);
    assert_reads_as(&format!("INPUT = '''{clean}'''\n{legend}"), &clean);
    assert_reads_as(&format!("grid = '''{MAP}'''\nmoves = ['>', 'v']\n"), &clean);
    assert_reads_as(&format!("run(grid='''{MAP}''', path='>v')\n"), &clean);
    refusal(&format!("{MAP}\n{legend}"), "could be moves");
    refusal(&format!("{clean}\nturns = ['<', '>']\n"), "could be moves");
    assert!(solve(&format!("grid = '''{MAP}'''\npath = '>v'\n")).is_err());
}

#[test]
fn code_and_prose_that_only_resemble_data_are_ignored() {
    for (_, text, _) in examples() {
        for line in [
            "LEFT = -1",
            "DIRS = [UP, RIGHT, DOWN, LEFT]",
            "Tile::Wide => '[',",
            "Each grain starts at the point `500,0`.",
        ] {
            assert_reads_as(&format!("{line}\n{text}\n{line}\n"), text);
        }
    }
}

#[test]
fn a_trace_is_named_as_one() {
    for (kind, text, _) in examples() {
        let mut simulation = Simulation::new(text, 1).unwrap();
        let mut trace = String::new();
        for step in 0..=simulation.length().min(12) {
            simulation.seek(step);
            trace += &format!("Step {step}:\r\n{}\r\n", simulation.to_text());
        }
        refusal(&trace, "trace");
        assert_eq!(contents(&trace).trace_of, Some(kind), "{trace}");
    }
}

#[test]
fn line_numbers_come_off_in_every_style_and_show_a_missing_line() {
    let margins: [fn(usize) -> String; 9] = [
        |n| format!("{n:6}\t"),
        |n| format!("{n}:"),
        |n| format!("day/input.txt:{n}:"),
        |n| format!("{n:4} │ "),
        |n| format!("{n} | "),
        |n| format!("{n}. "),
        |n| format!("{n:03}) "),
        |n| format!("[{}] ", n - 1),
        |n| format!("Line {n}: "),
    ];
    for (_, text, _) in examples() {
        for margin in margins {
            assert_reads_as(&each_line(text, margin), text);
            let gap = each_line(text, |n| margin(n + usize::from(n > 2)));
            assert_eq!(refusal(&gap, "line numbers jump").line, Some(3));
        }
        let column: String = (1..=text.lines().count()).map(|n| format!("{n}\n")).collect();
        assert_reads_as(&format!("{column}{text}"), text);
        assert_reads_as(&each_line(text, |n| format!("{n}\n")), text);
    }
    let paged =
        "─────┬──\n     │ File: input.txt\n─────┼──\n   1 │ 497,5 -> 497,8 -> 50\n     │ 2,8\n";
    assert_reads_as(&format!("{paged}   2 │ 505,7 -> 505,12 -> 493,12\n─────┴──\n"), CAVE);
    let floors = "1 floor contains a tin generator and a tin chip\n2 floor contains nothing\n";
    assert_eq!(answers(floors).0, Some(3));
}

#[test]
fn a_diff_is_read_as_its_file_unless_it_shows_only_part() {
    for (_, text, _) in examples() {
        let count = text.lines().count();
        let signed = |sign: &str| each_line(text, |_| sign.into());
        let head = "diff --git a/14.txt b/14.txt\nnew file mode 100644\nindex 0000000..12e4567\n";
        let changed = each_line(text, |n| if n == count { "-old\n+" } else { " " }.into());
        for diff in [
            format!("{head}--- /dev/null\n+++ b/14.txt\n@@ -0,0 +1,{count} @@\n{}", signed("+")),
            format!("@@ -1,{count} +0,0 @@\n{}\\ No newline at end of file\n", signed("-")),
            format!("@@ -1,{count} +1,{count} @@\n{changed}"),
            format!("0a1,{count}\n{}", signed("> ")),
            format!("1,{count}d0\n{}", signed("< ")),
            signed("+"),
            signed("+ "),
        ] {
            assert_reads_as(&diff, text);
        }
        refusal(&format!("@@ -0,0 +1,{} @@\n{}", count + 1, signed("+")), "only part");
        refusal(&format!("@@ -7,{count} +7,{count} @@\n{changed}"), "only part");
    }
}

#[test]
fn quotes_and_spoilers_of_chat_come_off() {
    for (_, text, _) in examples() {
        let bare = text.trim_end();
        let each = |open, close| bare.lines().map(|it| format!("{open}{it}{close}\n")).collect();
        for pasted in [
            format!(">>> {text}"),
            format!("look:\n>>> ```\n{text}```"),
            format!("||{bare}||"),
            format!("My input: ||```\n{text}```||\n"),
            format!(">>> ||{bare}||"),
            format!(">!{bare}!<"),
            format!("[code]{text}[/code]"),
            format!("<details><summary>Input</summary>\n\n{text}</details>"),
            each("||", "||"),
            each(">!", "!<"),
        ] {
            assert_reads_as(&pasted, text);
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
fn spaces_are_floor_only_in_a_walled_map_with_no_dots() {
    let clean = format!("{MAP}\n>v\n");
    let spaced = clean.replace('.', " ");
    assert_reads_as(&format!("My input:\r\n```\n{spaced}```"), &clean);
    assert_reads_as(&each_line(&spaced, |_| "# ".into()), &clean);
    assert_eq!(refusal(&clean.replacen(".@", " @", 1), "a space").line, Some(3));
    assert!(solve("# # # #\n# @ O #\n# # # #\n").is_err());
}

#[test]
fn a_path_may_wrap_at_an_arrow_and_a_date_is_no_rock() {
    assert_reads_as(&CAVE.replace(" -> ", " ->\n"), CAVE);
    assert_reads_as(&CAVE.replace(" -> ", "\n  -> "), CAVE);
    for title in ["December 14, 2022", "AoC 2022, 14", "2022-12-14", "bob 14/12/2022 10:14 AM"] {
        assert_reads_as(&format!("{title}\n{CAVE}"), CAVE);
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

#[test]
fn a_face_below_the_moves_is_pointed_out() {
    let notes = solve(&format!("{MAP}\n>>v<\n\n^^\n")).unwrap().notes;
    assert!(notes.iter().any(|note| note.contains("`^^`, after a blank line")), "{notes:?}");
    assert!(solve(&format!("{MAP}\n^^\n")).unwrap().notes.is_empty());
}
