//! Header lines, the classic rule, and Gridyard's own pack format.

use crate::support::{edit, solve};
use gridyard_engine::pack::{
    Entry, Level, LevelDraft, Pack, PackDraft, Rule, read_level, read_pack, write_pack,
};
use gridyard_engine::{Point, Simulation};

const MAP: &str = "#######\n#@OO..#\n#######\n";
const LEVEL: &str = "#######\n#@OO..#\n#######\n\ntargets: 4,1\n";

pub(crate) fn sound(pack: &Pack) -> Vec<&Level> {
    let levels = pack.levels.iter().map(|entry| match entry {
        Entry::Level(level) => level,
        Entry::Bad(bad) => panic!("{bad:?}"),
    });
    levels.collect()
}

fn after(text: &str, moves: &str) -> Simulation {
    let mut simulation = Simulation::new(text, 1).unwrap_or_else(|it| panic!("{it}\n{text}"));
    simulation.step(moves).unwrap();
    simulation
}

#[test]
fn the_identity_of_a_level_never_changes() {
    let id = |text: &str| read_level(text).unwrap().id;
    assert_eq!(id(LEVEL), "ab8d0f4cacfe34d6");
    assert_eq!(id(&format!("rules: classic\n{LEVEL}")), "28b8fad7a60a696a");
    assert_eq!(id(&format!("title: A\npar: 3\n{MAP}\n>>\ntargets: 4,1")), id(LEVEL));
    assert_eq!(id(&format!("{MAP}targets: 4,1 5,1")), id(&format!("{MAP}targets: 5,1 4,1")));
    assert_ne!(id(&format!("{MAP}targets: 5,1")), id(LEVEL));
}

#[test]
fn the_classic_rule_holds_wherever_its_line_stands() {
    assert!(after(LEVEL, ">").frame().won);
    for text in [
        format!("rules: classic\n{LEVEL}"),
        format!("Rules: Classic\n\n{LEVEL}"),
        format!("{LEVEL}rules: classic\n"),
        format!("{MAP}\nrules: classic\ntargets: 4,1\n"),
        format!("{MAP}rules: classic\n\ntargets: 4,1\n"),
        format!("rules: classic\nTry this one!\n{LEVEL}"),
        format!("Try this one!\n{LEVEL}Good luck\n  rules: classic  \nBye"),
        format!("```\ntitle: A\nrules: classic\n{LEVEL}```\n").replace('\n', "\r\n"),
        format!("rules: classic\n{LEVEL}").lines().map(|it| format!("> {it}\n")).collect(),
    ] {
        let simulation = after(&text, ">");
        assert_eq!(simulation.to_text(), format!("rules: classic\n{LEVEL}"), "\n{text}");
    }
}

#[test]
fn the_classic_rule_moves_one_container_and_never_two() {
    let play = |map: &str, moves| {
        let text = after(&format!("rules: classic\n{map}\ntargets: 0,0"), moves).to_text();
        text.lines().filter(|it| !it.contains(':')).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(play("@[].O.", ">>"), ".@[]O. ");
    assert_eq!(play("....\n..O.\n....\n.[].\n.@..", "^^"), ".... ..O. .[]. .@.. .... ");
}

#[test]
fn a_header_changes_no_answer() {
    let solution = solve(&format!("rules: classic\n{MAP}\n>\n")).unwrap();
    assert_eq!(solution.part1, solve(&format!("{MAP}\n>\n")).unwrap().part1);
    assert!(solution.notes[0].contains("rules: classic"));
}

#[test]
fn a_header_is_read_whatever_it_holds() {
    for title in ["@OO.# -> >>>>", "498,4 -> 498,6", "The \"big\" one", "a < b", "# 1", "x; y // z"]
    {
        let text = format!("title: {title}\nabout: One.\nabout: Two.\npar: 1\n{LEVEL}");
        assert_eq!(after(&text, "").info().notes, [""; 0]);
        for text in [text.clone(), text.replace('\n', "\r\n"), format!("\n{text}\n")] {
            let level = read_level(&text).unwrap_or_else(|| panic!("{text}"));
            assert_eq!(level.title.as_deref(), Some(title));
            assert_eq!((level.about.as_deref(), level.par), (Some("One.\nTwo."), Some(1)));
        }
    }
}

#[test]
fn an_edit_keeps_the_header_but_not_the_claim_of_par() {
    let cell = Point { x: 5, y: 1 };
    let text = format!("title: A\npar: 1\nrules: classic\n{LEVEL}");
    let edited = edit(&text, "wall", cell, cell).unwrap();
    assert_eq!(edited, format!("title: A\nrules: classic\n{}", LEVEL.replace("..#", ".##")));
    assert_eq!(after(&text, "").to_input(0), Some(text));
}

#[test]
fn a_pack_is_read_and_written_back() {
    let text = format!(
        "pack: Two\nauthor: Ann\nabout: Short.\n\ntitle: One\npar: 1\n{LEVEL}\n\
         title: Other\nauthor: Bo\nrules: classic\n{LEVEL}"
    );
    let pack = read_pack(&text).unwrap();
    assert_eq!(read_pack(&text.replace('\n', "\r\n")).as_ref(), Some(&pack));
    let levels = sound(&pack);
    let seen: Vec<_> = levels.iter().map(|it| (it.author.as_deref(), it.rules, it.line)).collect();
    assert_eq!(seen, [(Some("Ann"), Rule::Chains, 5), (Some("Bo"), Rule::Classic, 13)]);
    assert_eq!(levels[0].text, format!("title: One\nauthor: Ann\npar: 1\n{LEVEL}"));

    let draft = |level: &&Level| LevelDraft { text: level.text.clone(), ..LevelDraft::default() };
    let levels = levels.iter().map(draft).collect();
    let Pack { title, author, about, .. } = pack;
    assert_eq!(write_pack(&PackDraft { title, author, about, levels }).unwrap(), text);
}

#[test]
fn a_title_cannot_add_a_line() {
    let title = Some("A\nrules: classic".to_string());
    let level = LevelDraft { text: LEVEL.into(), title: title.clone(), ..LevelDraft::default() };
    let text = write_pack(&PackDraft { title, levels: vec![level], ..PackDraft::default() });
    assert_eq!(sound(&read_pack(&text.unwrap()).unwrap())[0].rules, Rule::Chains);
}

#[test]
fn a_bad_level_is_named_and_the_rest_still_open() {
    let bad = LEVEL.replace("O.", "O?");
    let text =
        format!("pack: P\n\n{LEVEL}\ntitle: B\n{bad}\ntitle: C\n{MAP}\n{LEVEL}rules: classic");
    let problem = |entry: &Entry| match entry {
        Entry::Bad(bad) => Err((bad.number, bad.problem.line.unwrap())),
        Entry::Level(level) => Ok(level.rules),
    };
    let seen: Vec<_> = read_pack(&text).unwrap().levels.iter().map(problem).collect();
    assert_eq!(seen, [Ok(Rule::Chains), Err((2, 11)), Err((3, 16)), Ok(Rule::Classic)]);
}

#[test]
fn only_a_pack_is_a_pack() {
    for text in [LEVEL, "", "title: A", &format!("title: A\n{LEVEL}"), "pack: 3\n1,1 -> 1,2"] {
        assert_eq!(read_pack(text), None, "\n{text}");
    }
    let untitled = read_pack(&format!("title: A\n{LEVEL}title: B\n{LEVEL}")).unwrap();
    assert_eq!((sound(&untitled)[1].title.as_deref(), &untitled.title), (Some("B"), &None));
}

#[test]
fn moves_below_a_level_harm_neither_it_nor_the_next() {
    let texts = |moves: &str, title: &str| -> Vec<String> {
        let pack = read_pack(&format!("pack: P\n\n{LEVEL}{moves}{title}{LEVEL}{moves}")).unwrap();
        sound(&pack).iter().map(|level| level.text.clone()).collect()
    };
    for moves in ["\n>>\n\n", ">>\n\n", ">>\nv<\n", "\nmoves: > >\n", "\n2(r)R\n\n", "\n→→\n\n"]
    {
        for title in ["", "title: Dull\n"] {
            assert_eq!(texts(moves, title), [LEVEL, &format!("{title}{LEVEL}")], "{moves}");
        }
    }
}
