//! The garden: plots of one plant that share a side make a region, and each region's fence has a price.

mod fast;
mod mistakes;
mod rule;

pub use rule::Garden;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Facing, Hue, Kit, KnownMistake, Look, Map, Nouns, Point,
    Replay, Rng, Role, Story, Tile, Value, Wanted, example,
};
use rule::Switch;

const PLANTS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Day for Garden {
    type Input = Map;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "garden",
        title: "Garden",
        nouns: Nouns {
            input: "garden", step: "region", score: None, score_label: "Price",
            legend: "each region's plant",
        },
        rules: "Plots with the same letter that share a side make a region, which is fenced all \
            round, holes too. Part 1 adds up each region's area times the length of its fence; \
            part 2 takes the number of straight sides in place of that length.",
        year: 2024,
        day: 12,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: true,
        examples: &[
            example!("allotments", part 1, "Allotments",
                "Beds of many shapes, some with a weed in the middle."),
            example!("moats", part 1, "Moats",
                "Each ring needs a fence on its inside as well as its outside."),
            example!("kissing-corners", part 2, "Kissing corners",
                "Where two holes meet at a corner, the fences end there and do not cross."),
        ],
    };
    const TILES: &[Tile] = &[Tile::new(Role::Scenery, PLANTS, "plant", Look::Patch(Hue::Assorted))];
    const PRESCRIBES_STEPS: bool = false;
    const ITEMS: [Option<&str>; 2] = [Some("region"); 2];
    const OFFICIAL_SIZE: usize = 140;
    const BLANK: &str =
        "AAAAAAAA\nABBBAAAA\nABBBAAAA\nAAAAAAAA\nAAAAACCA\nAAAAACCA\nAAAAAAAA\nAAAAAAAA\n";
    const OFFICIAL_SHAPE: &str = "Square, at least 3 x 3, with no region of over 800 plots.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(map, part, switch, story)
    }

    fn fast_answers(map: &Map, _: Wanted) -> [Option<Value>; 2] {
        Value::pair(Some(fast::answers(map)))
    }

    /// Eight real inputs have 558 to 636 regions: about 190 of over 30 plots, and about 200 of one.
    /// So seeds grow at random until they fill the map, and leave weeds where they meet.
    fn generate(rng: &mut Rng, scale: usize) -> Map {
        let side = if scale == 100 { Self::OFFICIAL_SIZE } else { rng.usize(4..=8) + scale / 2 };
        let plants = &PLANTS.as_bytes()[..side.min(PLANTS.len())];
        let any_cell =
            |rng: &mut Rng| Point { x: rng.i32(0..side as i32), y: rng.i32(0..side as i32) };
        let seed = |rng: &mut Rng| (any_cell(rng), plants[rng.usize(..plants.len())]);
        let mut growing: Vec<_> = (0..side / 2 + side * side / 110).map(|_| seed(rng)).collect();
        let mut map = Map::from_fn(side, side, |_| 0);
        while !growing.is_empty() {
            let (cell, plant) = growing.swap_remove(rng.usize(..growing.len()));
            if map.at(cell) == 0 {
                let is_weed = rng.usize(..(4 + side / 2)) == 0;
                map.set(cell, if is_weed { seed(rng).1 } else { plant });
                growing.extend(Facing::ALL.map(|side| (side.advance(cell, 1), plant)));
            }
        }
        map
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        match map.tiles.width() {
            side if side != map.tiles.height() => Err("it is not square"),
            ..3 => Err("it is under 3 x 3"),
            // A flood fill that calls itself is sound on real inputs, even in Python.
            _ if rule::largest_region(map) > 800 => Err("it has a region of over 800 plots"),
            _ => Ok(()),
        }
    }

    /// Other days have squares of capitals too, but with four letters or fewer.
    fn is_unmistakable(data: &str) -> bool {
        let (rows, width) =
            (data.lines().take(10).count(), data.lines().next().map_or(0, str::len));
        let plants = PLANTS.chars().filter(|&plant| data.contains(plant)).take(5).count();
        rows.min(width) >= 10 && plants > 4
    }

    /// With beds of 10 x 10, since one plant would make too large a region.
    fn enlarged(map: &Map) -> Map {
        map.in_corners(Self::OFFICIAL_SIZE, |it| b'W' + (it.x / 10 % 2 + it.y / 10 % 2 * 2) as u8)
    }
}
