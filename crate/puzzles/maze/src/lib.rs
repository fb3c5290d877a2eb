//! The maze: the cheapest way through, where a turn costs as much as a thousand steps.

mod fast;
mod mistakes;
mod rule;

pub use rule::Maze;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Facing, Hue, Kit, KnownMistake, Look, Map, Nouns, Point,
    Replay, Rng, Role, Shrinker, Story, Tile, Value, Wanted, example, filled_lines,
};
use rule::Switch;
use std::ops::Range;

impl Day for Maze {
    type Input = Map;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "maze",
        title: "Maze",
        nouns: Nouns {
            input: "maze", step: "step", score: None, score_label: "Score",
            legend: "`.` the search, `^>v<` a run, `O` a best tile",
        },
        rules: "A reindeer starts on S, facing east, and must reach E. A step ahead scores 1, and a \
            quarter turn 1,000. Part 1 is the least score; part 2 counts the tiles that lie on any \
            path with that score.",
        year: 2024,
        day: 16,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("hedges", part 2, "Hedges",
                "Several paths tie for the best, and part and meet again on the way."),
            example!("wrong-foot", part 1, "Wrong foot",
                "The first to reach the junction faces the wrong way, and loses there."),
            example!("long-way-round", part 1, "The long way round",
                "The shortest path is all corners, so a longer one scores far less."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::new(Role::Floor, ".", "tile", Look::Terrain(Hue::Blue)),
        Tile::new(Role::Scenery, "#", "wall", Look::Block(Hue::Grey)),
        Tile::new(Role::Landmark, "S", "start", Look::Token(Hue::Green)),
        Tile::new(Role::Landmark, "E", "end", Look::Token(Hue::Red)),
        Tile::new(Role::Mark, "O", "best tile", Look::Patch(Hue::Yellow)),
        Tile::new(Role::Mover, "^>v<", "reindeer", Look::Token(Hue::Orange)),
    ];
    const INPUT_TILES: &[Tile] = Self::TILES.split_at(5).0;
    const PRESCRIBES_STEPS: bool = false;
    const TRACE_FORMS: Option<&str> =
        Some("each tile that your search takes, with its score, or a picture of the best tiles");
    const ITEMS: [Option<&str>; 2] = [None, Some("best tile")];
    const OFFICIAL_SIZE: usize = 141;
    const BLANK: &str = "#######\n#....E#\n#.#.#.#\n#.....#\n#.#.#.#\n#S....#\n#######\n";
    const OFFICIAL_SHAPE: &str = "Square and walled, with S in the bottom left corner and E in the \
        top right. A tile is open if both its coordinates are odd, and a wall if both are even.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(map, part, switch, story)
    }

    fn fast_answers(map: &Map, _: Wanted) -> [Option<Value>; 2] {
        Value::pair(fast::answers(map))
    }

    /// Eight real inputs have about 10,120 open tiles: a maze with no loop, and 320 more gaps.
    fn generate(rng: &mut Rng, scale: usize) -> Map {
        let side =
            if scale == 100 { Self::OFFICIAL_SIZE } else { 2 * (rng.usize(3..=6) + scale / 4) + 1 };
        let mut map = Map::from_fn(side, side, |_| b'#');
        let mut trail = vec![corners(&map)[0]];
        while let Some(&room) = trail.last() {
            map.set(room, b'.');
            let mut ways = Facing::ALL;
            rng.shuffle(&mut ways);
            match ways.into_iter().find(|way| map.at(way.advance(room, 2)) == b'#') {
                Some(way) => {
                    map.set(way.advance(room, 1), b'.');
                    trail.push(way.advance(room, 2));
                }
                None => drop(trail.pop()),
            }
        }
        let mut walls = inner_walls(&map);
        rng.shuffle(&mut walls);
        let gaps = walls.len() / if scale == 100 { 15 } else { rng.usize(3..=6) };
        walls[..gaps].iter().for_each(|&cell| map.set(cell, b'.'));
        corners(&map).into_iter().zip(*b"SE").for_each(|(cell, sign)| map.set(cell, sign));
        map
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        let is_astray =
            |cell: Point| cell.x % 2 == cell.y % 2 && (map.at(cell) == b'#') == (cell.x % 2 == 1);
        match () {
            _ if map.width() != map.height() || !map.is_framed_by(b'#') => {
                Err("it is not a walled square")
            }
            _ if corners(map).map(|cell| map.at(cell)) != *b"SE" => {
                Err("its S or its E is not in its corner")
            }
            _ if map.cells().any(is_astray) => {
                Err("its walls are not on every second row and column")
            }
            _ => Ok(()),
        }
    }

    /// Other days have mazes from S to E too, but not from corner to corner.
    fn is_unmistakable(data: &str) -> bool {
        let rows = || filled_lines(data).map(|(_, row)| row);
        let is_outermost =
            |(row, beyond): &(&str, &str)| beyond.len() != row.len() || !beyond.contains('.');
        let mut tops = rows().zip([""].into_iter().chain(rows())).filter(is_outermost);
        let mut bottoms = rows().zip(rows().skip(1).chain([""])).filter(is_outermost);
        tops.any(|(row, _)| row.ends_with("E#")) && bottoms.any(|(row, _)| row.starts_with("#S"))
    }

    /// It is pulled apart at a middle wall each way, so that both corners keep their own ways in.
    fn enlarged(map: &Map) -> Map {
        let (side, old) = (map.width().max(Self::OFFICIAL_SIZE as i32), map.width());
        let (seam, added) = (old / 4 * 2, side - old);
        let source = |at: i32| if at < seam { at } else { seam.max(at - added) };
        Map::from_fn(side as usize, side as usize, |Point { x, y }| {
            match map.at(Point { x: source(x), y: source(y) }) {
                b'#' if x % 2 == 1 && y % 2 == 1 => b'.',
                _ if x % 2 == 0 && y % 2 == 0 => b'#',
                tile => tile,
            }
        })
    }

    async fn shrink(shrinker: &mut Shrinker<Map>) {
        let open = |map: &mut Map, run: Range<usize>| {
            inner_walls(map)[run].iter().for_each(|&cell| map.set(cell, b'.'));
        };
        let shortest = inner_walls(&shrinker.best).len() / 24;
        shrinker.remove_runs(shortest, |map| inner_walls(map).len(), open).await;
    }
}

/// Where a real input has its start and its end.
fn corners(map: &Map) -> [Point; 2] {
    [Point { x: 1, y: map.height() - 2 }, Point { x: map.width() - 2, y: 1 }]
}

/// The walls that a maze of the official shape may lack.
fn inner_walls(map: &Map) -> Vec<Point> {
    let mut walls = map.cells_of(b"#");
    walls.retain(|&cell| cell.x % 2 != cell.y % 2 && !map.is_on_edge(cell));
    walls
}
