//! The chapters keep their word: each par is proved again, and each level earns its place.

use crate::support::edit;
use gridyard_engine::pack::{self, Entry};
use gridyard_engine::{Effort, Plan, Point, Simulation, Status};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

/// Few enough states for a hint to come well within a second in wasm. docs/performance.md has the times.
const HINT_BUDGET: usize = 100_000;

struct Level {
    chapter: usize,
    title: String,
    about: String,
    par: usize,
    text: String,
    /// Every cell that is not wall.
    cells: Vec<(Point, char)>,
    targets: Vec<Point>,
}

impl Level {
    fn new(chapter: usize, level: pack::Level) -> Self {
        let pack::Level { title, about, par, text, .. } = level;
        let rows = (0..).zip(text.lines().filter(|line| line.starts_with('#')));
        let cells = rows.flat_map(|(y, row)| (0..).map(move |x| Point { x, y }).zip(row.chars()));
        let target = |pair: &str| {
            let (x, y) = pair.split_once(',').unwrap();
            Point { x: x.parse().unwrap(), y: y.parse().unwrap() }
        };
        Self {
            chapter,
            title: title.expect(&text),
            about: about.expect(&text),
            par: par.expect(&text) as usize,
            cells: cells.filter(|&(_, tile)| tile != '#').collect(),
            targets: text
                .split_once("targets:")
                .unwrap()
                .1
                .split_whitespace()
                .map(target)
                .collect(),
            text,
        }
    }

    /// A cell of each.
    fn loads(&self) -> impl Iterator<Item = Point> {
        self.cells.iter().filter(|(_, tile)| matches!(tile, 'O' | '[')).map(|&(cell, _)| cell)
    }

    /// The same for all eight turns and reflections, wherever the bulldozer starts.
    fn shape(&self) -> BTreeSet<(i32, i32, char, bool)> {
        let turned = |way: u8| {
            let turn = move |Point { x, y }| {
                let (x, y) = (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y });
                if way & 4 == 0 { (x, y) } else { (y, x) }
            };
            let (left, top) = self.cells.iter().map(|&(cell, _)| turn(cell)).min().unwrap();
            let place = |&(cell, tile): &(Point, char)| {
                let tile = match tile {
                    '@' => '.',
                    ']' => '[',
                    _ => tile,
                };
                let (x, y) = turn(cell);
                (x - left, y - top, tile, self.targets.contains(&cell))
            };
            self.cells.iter().map(place).collect()
        };
        (0..8).map(turned).min().unwrap()
    }
}

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../gallery/chapters");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: BTreeSet<_> = files.filter(|it| it.extension() == Some("txt".as_ref())).collect();
    let mut levels = Vec::new();
    for (chapter, file) in (1..).zip(files) {
        let name = file.file_name().unwrap().to_string_lossy();
        let text = fs::read_to_string(&file).unwrap();
        let pack = pack::read_pack(&text).expect(&name);
        assert!(name.starts_with(&format!("{chapter}-")), "{name}");
        assert!(pack.title.is_some() && pack.about.is_some(), "{name}");
        levels.extend(pack.levels.into_iter().map(|entry| match entry {
            Entry::Level(level) => Level::new(chapter, level),
            Entry::Bad(bad) => panic!("{name}: {bad:?}"),
        }));
    }
    levels
});

fn open(text: &str) -> Simulation {
    Simulation::new(text, 1).expect(text)
}

/// Fails unless the search ends in a solution or a proof that there is none.
#[track_caller]
fn settle(simulation: &Simulation) -> Plan {
    let plan = simulation.plan(&mut Effort::new(HINT_BUDGET, &mut |_| {}));
    let is_settled = matches!(plan.status, Status::Solved | Status::Impossible);
    assert!(is_settled, "{:?} at\n{}", plan.status, simulation.to_text());
    plan
}

fn par_of(text: &str) -> Option<usize> {
    let plan = settle(&open(text));
    (plan.status == Status::Solved).then_some(plan.actions.len())
}

#[test]
fn every_level_is_described_and_fits_a_phone() {
    let mut titles = BTreeSet::new();
    for Level { title, about, text, .. } in LEVELS.iter() {
        let info = open(text).info().clone();
        assert!(titles.insert(title), "two levels are called {title}");
        assert!(title.chars().count() <= 20 && about.chars().count() < 90, "{title}");
        assert!(info.bounds.width <= 9 && info.bounds.height <= 9, "{title}");
        assert!(info.notes.is_empty(), "{title}: {:?}", info.notes);
        assert_eq!(open(text).length(), 0, "{title} has moves");
    }
}

#[test]
fn every_par_is_the_fewest_moves_and_wins() {
    for level in LEVELS.iter() {
        let mut simulation = open(&level.text);
        let plan = settle(&simulation);
        assert_eq!(
            (plan.status, plan.actions.len()),
            (Status::Solved, level.par),
            "{}",
            level.title
        );
        simulation.step(&plan.actions.concat()).unwrap();
        assert!(simulation.frame().won, "{}", level.title);
    }
}

#[test]
fn no_load_can_be_taken_away_without_changing_the_par() {
    let mut removable = Vec::new();
    for level in LEVELS.iter() {
        for cell in level.loads() {
            // Erasing takes the target under the load too, so that is put back.
            let mut text = edit(&level.text, "erase", cell, cell).unwrap();
            if level.targets.contains(&cell) {
                text = edit(&text, "target", cell, cell).unwrap();
            }
            if par_of(&text) == Some(level.par) {
                removable.push(level.title.as_str());
            }
        }
    }
    // Its point is that a level may have more boxes than it has targets.
    assert_eq!(removable, ["Spare box"]);
}

#[test]
fn no_level_is_another_turned_or_mirrored() {
    let mut titles = HashMap::new();
    for level in LEVELS.iter() {
        assert_eq!(titles.insert(level.shape(), &level.title), None, "{}", level.title);
    }

    // The check does see a twin when there is one.
    let shape = |text: &str| {
        let text = format!("title: T\nabout: A\npar: 1\n{text}");
        Level::new(1, pack::read_level(&text).unwrap()).shape()
    };
    let level = shape("#####\n#@O.#\n#.###\n#####\n\ntargets: 3,1");
    assert_eq!(level, shape("####\n##.#\n##O#\n#@.#\n####\n\ntargets: 2,1"));
    assert_ne!(level, shape("####\n##.#\n##O#\n#@.#\n####\n\ntargets: 2,3"));
}

#[test]
fn past_the_first_chapter_four_in_five_are_impossible_under_the_one_box_rule() {
    let later = || LEVELS.iter().filter(|level| level.chapter > 1);
    let is_classic = |level: &&Level| par_of(&format!("rules: classic\n{}", level.text)).is_some();
    let classic: Vec<_> = later().filter(is_classic).map(|level| &level.title).collect();
    assert!(5 * classic.len() <= later().count(), "{classic:?}");
    assert!(is_classic(&&LEVELS[0]), "the rule must not make everything impossible");
}

#[test]
fn the_game_is_long_and_ends_on_its_largest_levels() {
    assert!(LEVELS.len() >= 54);
    assert!(LEVELS.iter().filter(|level| level.par >= 70).count() >= 10);
    let last = LEVELS.last().unwrap().chapter;
    for level in LEVELS.iter().filter(|level| level.chapter == last) {
        assert!((5..=7).contains(&level.loads().count()), "{}", level.title);
    }
}

#[test]
fn a_hint_is_found_or_ruled_out_after_straying_from_the_best_path() {
    let mut rng = gridyard_core::random::Rng::with_seed(6);
    for level in LEVELS.iter() {
        let mut simulation = open(&level.text);
        let best = settle(&simulation).actions;
        for _ in 0..12 {
            let stray = (0..rng.usize(4..24)).map(|_| ['<', '>', '^', 'v'][rng.usize(..4)]);
            let stray: String = stray.collect();
            simulation.seek(0);
            simulation.step(&(best[..rng.usize(..best.len())].concat() + &stray)).unwrap();
            settle(&simulation);
        }
    }
}
