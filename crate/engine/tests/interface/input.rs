//! Particular texts: what is understood, what is refused, and where.

use crate::support;
use crate::support::solve;
use crate::support::{answers, case, elevator};
use gridyard_engine::{MAX_TEXT_BYTES, decode};

const MAP: &str = "######\n#@O..#\n######\n";
const CAVE: &str = "497,5 -> 497,7 -> 501,7\n505,6 -> 505,11 -> 493,11\n";

#[track_caller]
fn assert_refused(text: &str, words: &str, place: (usize, usize)) {
    let error = solve(text).expect_err(&text[..text.len().min(200)]);
    assert!(error.message.contains(words), "{}", error.render(text));
    assert_eq!(error.line.zip(error.column), Some(place), "{}", error.render(text));
}

#[test]
fn loose_forms_are_understood_with_a_note() {
    let tin = "The first floor contains a tin generator and a tin-compatible microchip.\n";
    for (text, clean) in [
        (format!("Map:\n{MAP}\nMoves:\n> > v\n"), format!("{MAP}\n>>v\n")),
        (format!("{MAP}\n→→↓"), format!("{MAP}\n>>v\n")),
        (format!("grid = \"\"\"{MAP}\"\"\"\nmoves = \">>\"\n"), format!("{MAP}\n>>\n")),
        ("#######\n#@…O#\n#######\n".into(), "#######\n#@...O#\n#######\n".into()),
        (format!("Input: {CAVE}"), CAVE.into()),
        (format!("Input: {MAP}\nMoves: >>\n"), format!("{MAP}\n>>\n")),
        (format!(">>> print(s)\n{MAP}\n<\n>>> "), format!("{MAP}\n<\n")),
        (format!(">>> print(s)\n{MAP}\n>>>\n"), format!("{MAP}\n>>>\n")),
        (format!("C:\\>type in.txt\n{MAP}\n<\n\nC:\\>"), format!("{MAP}\n<\n")),
        (format!("test('p1', () => {{\n  const input = `{CAVE}`;\n}});\n"), CAVE.into()),
        (format!("cases = [\n  (\"\"\"{CAVE}\"\"\", 24),\n]\n"), CAVE.into()),
        (CAVE.replace('\n', "\\\n"), CAVE.into()),
        (format!("- {tin}- The 2nd level is empty.\n"), tin.into()),
        (CAVE.replace("->", "→").replace('\n', "\n// a shelf\n"), CAVE.into()),
        (CAVE.replace("->", "–>").replace(',', "，"), CAVE.into()),
        (format!("{CAVE}24 93\n"), CAVE.into()),
        (CAVE.chars().flat_map(|sign| [sign, '\0']).collect(), CAVE.into()),
        ("Floor 1: tin generator, tin chip\nfloor 2 is empty".into(), tin.into()),
        (
            "On the 1st floor there is the TIN generator & one tin compatible\nmicrochip".into(),
            tin.into(),
        ),
        ("F4 .\nF3 .\nF2 .\nF1 E HG HM\n".into(), tin.into()),
    ] {
        assert_eq!(answers(&text), answers(&clean), "{text}");
        assert!(!solve(&text).unwrap().notes.is_empty(), "{text}");
    }
}

#[test]
fn a_note_quotes_what_was_ignored() {
    assert_eq!(
        solve(&format!("My input:\n{CAVE}24\n")).unwrap().notes,
        [
            "Ignored `My input:` above the input.",
            "Took `24` below the input for an answer, and ignored it."
        ]
    );
}

#[test]
fn lines_that_could_be_damaged_data_are_errors() {
    assert_refused(&format!("{MAP}\n>>\n>>> 1234"), "`1` is not a move", (6, 5));
    assert_refused(&format!("{MAP}\nRRDL\n"), "`R` is not a move", (5, 1));
    assert_refused(&format!("{MAP}\n>>\nsee below\n<<\n"), "`s` is not a move", (6, 1));
    assert_refused(&format!("{MAP}\n>><<...\n"), "`.` is not a move", (5, 5));
    assert_refused(&format!("{MAP}\ntarget 3,1\n"), "is not a move", (5, 1));
    assert_refused(&format!("###\n{MAP}"), "this row has 3 cells", (1, 4));
    assert_refused("xxxx\n.@O.\n....\n", "`x` is not a map tile", (1, 1));
    assert_refused(&format!("[10:14] bob: {MAP}"), "has no `]`", (1, 1));
    assert_refused(&MAP.replacen('\n', "  row 0\n", 1), "a space is not a map tile", (1, 7));
    assert_refused(&format!("######\n\n{MAP}"), "a rule above the map", (1, 1));
    assert_refused(&format!("{MAP}\nv> (two moves)\n"), "`(` is not a move", (5, 4));
    assert_refused(&format!("{MAP}\nmoves = \">>\"\n"), "`m` is not a move", (5, 1));
    assert_refused(&format!("{MAP}\n{MAP}"), "second robot", (6, 2));
    assert_refused(&format!("7\n{CAVE}"), "expected `,`", (1, 2));
    assert_refused(&format!("{CAVE}1\n2\n3\n"), "expected `,`", (3, 2));
    assert_refused(&format!("{CAVE}// 500,3 -> 502,3\n"), "found `/`", (3, 1));
    assert_refused(&format!("{CAVE}/*\n500,3 -> 502,3\n*/\n"), "found `/`", (3, 1));
    assert_refused(&format!("{CAVE}5OO,3 -> 502,3\n"), "found `O`", (3, 2));
    assert_refused(&format!("{CAVE}500,3 ->\n"), "end of the line", (3, 9));
    assert_refused(&format!("{CAVE}\n{MAP}"), "a second puzzle", (5, 2));
    assert_refused(
        &format!("\"{}\"500,3 -> 50", CAVE.replace('\n', "\",\n\"").trim_end_matches('"')),
        "found `\"`",
        (3, 1),
    );
}

#[test]
fn a_building_that_may_have_lost_something_is_an_error() {
    let first = "The first floor contains a tin generator and a tin-compatible microchip.\n";
    assert_refused(&format!("{first}The second floor contains"), "the text ends", (2, 26));
    assert_refused(&format!("{first}The sec"), "expected a floor", (2, 8));
    assert_refused(
        &format!("{first}The secnod floor contains nothing relevant.\n"),
        "`secnod`",
        (2, 5),
    );
    assert_refused(&first.replace(".\n", ", and"), "the text ends", (1, 77));
    assert_refused(&first.replace("generator", "genrator"), "`genrator`", (1, 32));
    assert_refused(&format!("{first}2: GoG, GoM\n"), "expected a floor", (2, 2));
    assert_refused(&first.repeat(2), "described twice", (2, 1));
    assert_refused("F2 E HG\nF1 . HM\n", "starts on floor 1", (1, 4));
    assert_refused("F4 .\nF3 HG HM\n", "no F1", (3, 1));
}

#[test]
fn a_point_that_looks_like_an_answer_gets_a_note() {
    let notes = solve(&format!("{CAVE}1,430\n")).unwrap().notes;
    assert_eq!(notes, ["Read `1,430` as a point of rock. If it is an answer, remove it."]);
}

#[test]
fn targets_are_checked() {
    for (list, words, column) in [
        ("0,0", "on a wall", 10),
        ("3,1 9,9", "outside", 14),
        ("3,1 3,1", "twice", 14),
        ("3,1 4", "not a cell", 15),
        ("4 3,1", "not a cell", 10),
    ] {
        assert_refused(&format!("{MAP}\ntargets: {list}\n"), words, (5, column));
    }
}

#[test]
fn each_limit_is_met_exactly_and_then_refused_by_name() {
    let map = |width: usize, height: usize| {
        format!("@{}\n", &format!("{}\n", ".".repeat(width)).repeat(height)[1..])
    };
    assert_eq!(answers(&map(2_000, 2_000)), (Some(0), Some(0)));
    assert_refused(&map(2_001, 2), "2,000 x 2,000", (1, 2_001));
    assert_refused(&map(2, 2_001), "2,000 x 2,000", (2_001, 1));
    assert_eq!(answers(&format!("{MAP}\n{}", ">".repeat(10_000_000))), (Some(104), Some(108)));
    assert_refused(&format!("{MAP}\n{}", ">".repeat(10_000_001)), "10 million", (5, 10_000_001));
    assert_eq!(answers("-1000000,0\n1000000,0 -> 1000000,0\n"), (Some(0), Some(4)));
    assert_refused("1000001,5 -> 500,5\n", "1,000,000", (1, 1));
    assert_refused("500,10001 -> 500,5\n", "10,000", (1, 5));
    assert_refused("500,-1 -> 500,5\n", "10,000", (1, 6));
    assert!(solve(&elevator::text(&vec![[0, 0]; 51], 4)).unwrap_err().message.contains("50 pairs"));
    assert_refused("The ninth floor contains nothing relevant.\n", "8 floors", (1, 1));
    assert_refused(&"a line of some log\n".repeat(60_000), "1 MiB", (58_255, 1));
    assert_refused(&"// 500,3\n".repeat(200_001), "200,000 lines", (200_001, 1));
    assert!(solve(&" ".repeat(MAX_TEXT_BYTES + 1)).unwrap_err().message.contains("32 MiB"));
    assert!(decode(&vec![b' '; MAX_TEXT_BYTES + 1]).unwrap_err().message.contains("32 MiB"));
}

#[test]
fn a_fault_among_very_many_lines_is_found_where_it_is() {
    let lines = |count| "498,4 -> 498,6\n".repeat(count);
    assert_refused(&format!("{}498,4 -> x\n", lines(410_000)), "found `x`", (410_001, 10));
    let amid = format!("{0}498,4 -> x\n{0}", lines(205_000));
    assert_refused(&amid, "found `x`", (205_001, 10));
    let rows = "'#.#', '#@#',\n".to_owned() + &"'#.#', '#.#',\n".repeat(100_000);
    assert_refused(&rows, "2,000 x 2,000", (1_001, 2));
}

#[test]
fn a_large_input_is_never_refused_for_what_an_excerpt_or_its_start_lacks() {
    // A cut between these lines can join two paths into a diagonal.
    for extra in ["", "498,4 -> 498,6\n"] {
        let wrapped =
            "498,4 ->\n498,6\n".repeat(101_000) + extra + &"503,9 ->\n495,9\n".repeat(101_000);
        assert_eq!(
            answers(&format!("Day 14\n{wrapped}")),
            answers("498,4 -> 498,6\n503,9 -> 495,9\n")
        );
    }
    let walls = format!("{}\r\n", "#".repeat(1_500)).repeat(900);
    let warehouse = format!("{walls}#@O.{}\r\n\r\n>\r\n", "#".repeat(1_496));
    assert_eq!(answers(&warehouse), (Some(90_003), Some(90_004)));
    let floor = format!("#{}\r\n", ".".repeat(1_499)).repeat(900);
    assert_eq!(answers(&format!("{floor}.^{}\r\n", ".".repeat(1_498))), (Some(901), Some(0)));
    assert_eq!(answers(&format!("Day 14\n{}{CAVE}", "\t".repeat(2 << 20))), answers(CAVE));
}

#[test]
fn bytes_that_are_not_utf_8_get_a_note_and_are_never_data() {
    let decoded = decode(&[b"By Franti\x9aek\n", CAVE.as_bytes()].concat()).unwrap();
    assert!(decoded.is_lossy && decoded.text.starts_with("By Franti\u{fffd}ek\n"));
    assert!(decoded.note.unwrap().ends_with("Windows-1252: save it as UTF-8, and open it again."));
    assert_eq!(answers(&decoded.text), (Some(49), Some(129)));
    assert!(solve(&decode(b"498,4 -> 498,6\n503,9 -> 49\xb9,9\n").unwrap().text).is_err());
    assert_eq!(decode("By Franti\u{fffd}ek".as_bytes()).unwrap().note, None);
}

#[test]
fn utf_32_and_unmarked_utf_16_are_refused_by_name() {
    for encoding in [2, 4, 6, 7, 8, 9] {
        for text in [CAVE, MAP, &format!("🎄 František\n{CAVE}")] {
            let error = decode(&support::wrappings::saved(text, encoding)).unwrap_err();
            assert!(error.message.contains("UTF-32, UTF-16 with no byte order mark"), "{error}");
        }
    }
}

#[test]
fn an_error_is_rendered_with_a_caret() {
    let text = case("bad/warehouse-lone-left.txt");
    let expected = "error: this `[` has no `]` after it\n --> line 2, column 3\n2 | #@[..#\n  |   ^ \
        a container is two cells wide: write `[]`, or `O` for a box";
    assert_eq!(solve(&text).unwrap_err().render(&text), expected);
}
