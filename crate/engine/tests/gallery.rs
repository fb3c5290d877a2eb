//! The gallery keeps its word: the index lists every file, every file opens, and each par is
//! proved again.

use gridyard_engine::{Effort, Simulation, Status};
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};

/// Few enough states for a hint to feel instant.
const HINT_BUDGET: usize = 300_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    file: String,
    title: String,
    blurb: String,
    par: Option<usize>,
    part: Option<u8>,
}

impl Piece {
    fn text(&self) -> String {
        fs::read_to_string(gallery().join(&self.file)).expect(&self.file)
    }

    fn open(&self) -> Simulation {
        Simulation::new(&self.text(), self.part.unwrap_or(1)).expect(&self.file)
    }
}

fn gallery() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../gallery")
}

fn pieces() -> Vec<Piece> {
    serde_json::from_str(&fs::read_to_string(gallery().join("index.json")).unwrap()).unwrap()
}

fn levels() -> impl Iterator<Item = Piece> {
    pieces().into_iter().filter(|piece| piece.par.is_some())
}

fn names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap())
}

#[test]
fn the_index_lists_each_file_once() {
    let mut files = Vec::new();
    let is_indexed = |name: &String| name != "chapters" && gallery().join(name).is_dir();
    for folder in names(&gallery()).filter(is_indexed) {
        let texts = names(&gallery().join(&folder)).filter(|name| !name.starts_with('.'));
        files.extend(texts.map(|name| format!("{folder}/{name}")));
    }
    let mut listed: Vec<String> = pieces().into_iter().map(|piece| piece.file).collect();
    files.sort();
    listed.sort();
    assert_eq!(listed, files);
}

#[test]
fn every_piece_opens_as_described() {
    for piece in pieces() {
        let (file, simulation) = (&piece.file, piece.open());
        let info = simulation.info();
        let folder = file.split('/').next().unwrap();
        let is_level = folder == "levels";
        let puzzle = if is_level { "warehouse" } else { folder };
        assert_eq!(serde_json::to_value(info.puzzle).unwrap(), puzzle, "{file}");
        assert_eq!(piece.par.is_some(), is_level, "{file}");
        assert_eq!(simulation.length() == 0, is_level, "{file}");
        assert!(piece.part.is_none_or(|part| part == info.part), "{file}");
        assert!(info.notes.is_empty(), "{file}: {:?}", info.notes);
        assert!(!piece.title.is_empty(), "{file}");
        assert!((1..90).contains(&piece.blurb.chars().count()), "{file}");
    }
}

#[test]
fn levels_are_numbered_in_order() {
    for (number, level) in (1..).zip(levels()) {
        assert!(level.file.starts_with(&format!("levels/{number:02}-")), "{}", level.file);
    }
}

#[test]
fn every_par_is_the_fewest_moves_and_wins() {
    for level in levels() {
        let mut simulation = level.open();
        let plan = simulation.plan(&mut Effort::new(HINT_BUDGET, &mut |_| {}));
        let found = (plan.status, Some(plan.actions.len()));
        assert_eq!(found, (Status::Solved, level.par), "{}", level.file);
        simulation.step(&plan.actions.concat()).unwrap();
        assert!(simulation.frame().won, "{}", level.file);
    }
}

#[test]
fn a_hint_is_found_or_ruled_out_after_aimless_play() {
    let mut rng = fastrand::Rng::with_seed(6);
    for level in levels() {
        let mut simulation = level.open();
        for _ in 0..20 {
            let moves: String = (0..20).map(|_| ['<', '>', '^', 'v'][rng.usize(..4)]).collect();
            simulation.seek(0);
            simulation.step(&moves).unwrap();
            let plan = simulation.plan(&mut Effort::new(HINT_BUDGET, &mut |_| {}));
            assert_ne!(plan.status, Status::GaveUp, "{} after {moves}", level.file);
        }
    }
}
