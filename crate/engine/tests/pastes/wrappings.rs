//! What stands around and among the data comes off, and no data goes with it.

use super::*;

#[test]
fn prompts_are_never_data() {
    let level = format!("{MAP}\n^v\n");
    let all = examples().map(|(kind, text, _)| (kind, text.to_owned()));
    for (kind, text) in &all.chain([(Kind::Warehouse, level.clone())]).collect::<Vec<_>>() {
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
            let has_cart = *kind == Kind::Carts && below.trim_start().starts_with('>');
            assert_reads_as_unless(has_cart, &format!("{above}{text}{below}"), text);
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
    for (kind, text, _) in examples() {
        for code in
            ["parts = line.split(\" -> \")", "LEFT = '<'", "ROBOT = '@'", "    elif sign == '^':"]
        {
            let pasted = format!("{code}\nINPUT = \"\"\"{text}\"\"\"\n{code}\n");
            assert_reads_as_unless(kind == Kind::Carts && code.contains("->"), &pasted, text);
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
            let touches_bars = pasted.trim_start_matches(">>> ").starts_with("||");
            assert_reads_as_unless(touches_bars && text.contains('|'), &pasted, text);
        }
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
fn a_face_below_the_moves_is_pointed_out() {
    let notes = solve(&format!("{MAP}\n>>v<\n\n^^\n")).unwrap().notes;
    assert!(notes.iter().any(|note| note.contains("`^^`, after a blank line")), "{notes:?}");
    assert!(solve(&format!("{MAP}\n^^\n")).unwrap().notes.is_empty());
}
