//! Sokoban's formats.

use crate::packs::sound;
use gridyard_engine::pack::{
    Entry, Pack, read_level, read_pack, read_saved_pack, read_solution, write_solution, write_xsb,
};

const BOARD: &str = " #####\n##@$.#\n#  * #\n######\n";
const LEVEL: &str = "rules: classic\n.#####\n##@O.#\n#..O.#\n######\n\ntargets: 4,1 3,2\n";

fn pack(text: &str) -> Pack {
    read_pack(text).unwrap_or_else(|| panic!("no pack:\n{text}"))
}

/// `title / author / about` of the pack and then of each level, with each `%` made a board.
fn headers(text: &str) -> Vec<String> {
    let pack = pack(&text.replace("%\n", BOARD));
    let levels = sound(&pack).into_iter().map(|it| [&it.title, &it.author, &it.about]);
    let all = [[&pack.title, &pack.author, &pack.about]].into_iter().chain(levels);
    all.map(|fields| fields.map(|it| it.as_deref().unwrap_or_default()).join("/")).collect()
}

fn problems(text: &str) -> Vec<(usize, usize, String)> {
    let bad = |entry| match entry {
        Entry::Bad(bad) => Some((bad.number, bad.problem.line.unwrap(), bad.problem.message)),
        Entry::Level(_) => None,
    };
    pack(text).levels.into_iter().filter_map(bad).collect()
}

#[test]
fn every_spelling_of_a_board_is_the_same_level() {
    for text in [
        BOARD,
        &BOARD.replace('\n', "  \r\n"),
        &BOARD.replace(' ', "\u{a0}"),
        &format!("\u{feff}```\n{BOARD}```"),
        "     #####\n    ##@$.#\n    #  * #\n    ######",
        "_#####\n##pb.#\n#--B-#\n######",
        "-5#|2#@$.#|#2-*-#|6#",
        "-5#|2#@$.#|\n#2-*-#|2(3(#))|",
    ] {
        assert_eq!(sound(&pack(text))[0].text, LEVEL, "\n{text}");
    }
}

#[test]
fn titles_are_found_above_or_below_their_boards() {
    let plain = ["//", "One//", "Two//"];
    assert_eq!(headers("; One\n\n%\n\n; Two\n\n%\n"), plain);
    assert_eq!(headers("One\n%\nTwo\n%\n"), plain);
    assert_eq!(headers("%\n; One\n\n%\n; Two\n"), plain);
    assert_eq!(headers("Title: One\n%\n\nTitle: Two\n%\n"), plain);
    assert_eq!(headers("Title: One\n\n%\n\nTitle: Two\n\n%\n"), plain);
    assert_eq!(headers("%\nTitle: One\n%\nTitle: Two\n"), plain);
    assert_eq!(headers("%\n\nTitle: One\n\n%\n\nTitle: Two\n"), plain);
    assert_eq!(headers("1\n%\nTitle: One\n\n2\n%\nTitle: Two\n"), plain);
    assert_eq!(headers("#1\n%\n\nDull #2\n%\n"), ["//", "#1//", "Dull #2//"]);
    assert_eq!(
        headers("; Set\n\n; Copyright: Ann\n; Easy.\n;\n; 1\n\n%\n\n; 2\n; Harder.\n\n%\n"),
        ["Set/Ann/Easy.", "1/Ann/", "2/Ann/Harder."]
    );
}

#[test]
fn a_sok_file_keeps_its_notes_and_drops_its_saved_games() {
    let text = ":: Remarks on the format: # $ @\n\nCollection: Set\nAuthor: Ann\n\nOne\n\n%\n\n\
        Author: Bo\nComment:\nNot a board:\n#####\n#@$.#\nComment-End:\n\nSolution/Moves\nR\n\n\
        Two\n\n%\nComment: Short.\n\nMy try\n\nlll[uuu]RRR*ddd\nuu\nTime: 00:01\n";
    assert_eq!(headers(text), ["Set/Ann/", "One/Bo/Not a board:\n#####\n#@$.#", "Two/Ann/Short."]);
}

#[test]
fn the_last_line_before_a_board_is_its_title_whatever_it_says() {
    let titles = ["//", "Snapshot//", "Solution found//"];
    for between in ["\n", "\nSolution\nR\n\n", "Solution: R\n\n"] {
        for gap in ["", "\n"] {
            let text = format!("Snapshot\n{gap}%\n{between}Solution found\n{gap}%\n{between}");
            assert_eq!(headers(&text), titles, "\n{text}");
        }
    }
    assert_eq!(headers("%\n\nSolution: R\n\n%\n"), ["//"; 3]);
}

#[test]
fn decoration_empty_rows_and_a_solved_start_are_read() {
    let level = |text| sound(&pack(text))[0].text.clone();
    assert_eq!(
        level("#####\n#@$.#\n#####\n-\n*$.-#"),
        "rules: classic\n#####\n#@O.#\n#####\n.....\nOO..#\n\ntargets: 3,1 0,4\n"
    );
    assert!(level("####\n#@*#\n####").ends_with("targets: 2,1\n"));
    assert!(level("#####\n*@$.#\n#####").ends_with("targets: 0,1 3,1\n"));
}

#[test]
fn a_bad_level_is_named_by_number_and_line() {
    for (from, to, line, message) in [
        ("@", " ", 6, "the level has no player"),
        ("#  *", "# @*", 8, "this is a second player"),
        ("#  *", "# x*", 8, "`x` is not a Sokoban tile"),
        ("$", " ", 6, "the level has 1 box for 2 targets"),
        ("#  *", "   *", 6, "the walls do not enclose the player"),
        ("#  *", "#(  *", 8, "this `(` has no `)` after it"),
        ("#  *", "#9999(9999(9999-))*", 8, "this is too long once its counts are written out"),
    ] {
        let text = format!("{BOARD}\n{}\n{BOARD}", BOARD.replace(from, to));
        assert_eq!(problems(&text), [(2, line, message.into())]);
        assert_eq!(pack(&text).levels.len(), 3);
    }
}

#[test]
fn slc_is_read_up_to_any_damage() {
    let rows: String = BOARD.lines().map(|row| format!("<L>{row}</L>\n")).collect();
    let text = format!(
        "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<SokobanLevels>\n\
         <Title>Nuts &amp; bolts</Title><Description>\n  Two\n  lines\n</Description>\n\
         <LevelCollection Copyright=\"Ren&#233;\">\n<Level Id=\"One\">\n{rows}</Level>\n\
         <!-- <Level> --><Level Id='Two' Copyright='Bo'>\n{rows}</Level>\n\
         </LevelCollection></SokobanLevels>"
    );
    assert_eq!(headers(&text), ["Nuts & bolts/René/Two\nlines", "One/René/", "Two/Bo/"]);
    assert_eq!(sound(&pack(&text))[1].id, read_level(LEVEL).unwrap().id);
    let cut = &text[..text.rfind("<L>").unwrap()];
    assert_eq!(problems(cut), [(2, 18, "the file is cut off here".into())]);
}

#[test]
fn no_puzzle_input_or_trace_is_a_collection() {
    for text in [
        "#####\n#@O.#\n#####\n\n>>\n",
        "about:\n#####\n#@..#\n#####\n",
        "Board:\n######\n#@B..#\n#....#\n######\n",
        "$ cat input\n..#.\n.^..\n#...\n",
        "498,4 -> 498,6\n\n; by Bob\n",
    ] {
        assert_eq!(read_pack(text), None, "\n{text}");
    }
}

#[test]
fn a_classic_level_is_written_as_xsb() {
    let text = format!("{BOARD}Title: One\nAuthor: Bo\nComment:\nA\nB\nComment-End:\n");
    assert_eq!(write_xsb(&sound(&pack(&text))[0].text).unwrap(), text);
    assert_eq!(write_xsb("rules: classic\n@O.\ntargets: 2,0").unwrap(), "#####\n#@$.#\n#####\n");
    assert!(write_xsb("@O.\ntargets: 2,0").is_err());
    assert!(write_xsb("rules: classic\n@[].\ntargets: 3,0").is_err());
}

#[test]
fn a_solution_is_replayed_and_judged() {
    let replay = |lurd| read_solution(LEVEL, lurd).map(|it| it.unwrap());
    for (lurd, moves, verdict) in [
        ("dlruR", "v<>^>", "The solution wins in 5 moves and 1 push."),
        ("Solution (5/1):\n2(du)\nr", "v^v^>", "The solution wins in 5 moves and 1 push."),
        ("Rll", ">", "The solution wins in 1 move and 1 push. Ignored 2 moves after the win."),
        ("dlu", "v<", "This is no solution: move 3, up, is blocked."),
        ("dR", "v>", "This is no solution: after 2 moves and 1 push, it leaves 2 targets bare."),
    ] {
        let replay = replay(lurd).unwrap();
        assert_eq!((replay.moves.as_str(), replay.verdict.as_str()), (moves, verdict));
        assert_eq!(replay.won, verdict.contains("wins"));
    }
    assert!(replay("dUR").unwrap().verdict.ends_with("move 2 has the wrong case."));
    assert_eq!(replay("left"), None);
    assert!(read_solution(LEVEL, "9999(9999r)").unwrap().is_err());
    assert_eq!(write_solution(LEVEL, "^v<<>^>").unwrap(), "dlruR");
}

#[test]
fn a_collection_opens_up_to_its_limit_and_beyond_that_only_if_it_was_saved() {
    let message = "this collection is over the limit of 10,000 levels or 8 MiB";
    let slc = "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n";
    for (start, level, end) in [
        ("", format!("; A\n\n{BOARD}\n"), ""),
        ("pack: P\n", format!("\n{LEVEL}"), ""),
        ("<SokobanLevels>", slc.into(), "</SokobanLevels>"),
    ] {
        let text = |levels| format!("{start}{}{end}", level.repeat(levels));
        assert_eq!(sound(&pack(&text(10_000))).len(), 10_000);
        assert_eq!(read_saved_pack(&text(10_001)).unwrap().levels.len(), 10_001);
        for large in [text(10_001), text(2_000) + &"\n".repeat(8 << 20)] {
            assert_eq!(read_pack(&large), None);
            assert_eq!(crate::support::solve(&large).unwrap_err().message, message);
        }
    }
}
