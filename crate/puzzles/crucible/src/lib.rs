//! The crucible: the cheapest way across a city, in straight runs of limited length.

mod fast;
mod mistakes;
mod rule;

pub use rule::Crucible;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Hue, Kit, KnownMistake, Look, Map, Nouns, Point, Replay, Rng,
    Role, Story, Tile, Value, Wanted, example,
};
use rule::Switch;

impl Day for Crucible {
    type Input = Map;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "crucible",
        title: "Crucible",
        nouns: Nouns {
            input: "city", step: "step", score: None, score_label: "Heat lost",
            legend: "`.` the search, `^>v<` a run",
        },
        rules: "A crucible goes from the top left block to the bottom right, and loses the digit of \
            each block that it enters. It never reverses. Each part is the least loss: with runs of \
            at most 3 blocks, and then with runs of 4 to 10.",
        year: 2023,
        day: 17,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("hot-centre", part 1, "Hot centre",
                "The middle of the city is dear, so the best way wriggles round it."),
            example!("cool-street", part 1, "Cool street",
                "One street costs next to nothing, but the crucible cannot stay on it."),
            example!("braking-distance", part 2, "Braking distance",
                "The cheap way ends too near the corner for the ultra crucible to stop."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::new(Role::Scenery, "1234567890", "block", Look::Terrain(Hue::Orange)),
        Tile::new(Role::Mover, "^>v<", "crucible", Look::Token(Hue::Teal)),
    ];
    const INPUT_TILES: &[Tile] = Self::TILES.split_at(1).0;
    const PRESCRIBES_STEPS: bool = false;
    const TRACE_FORMS: Option<&str> = Some("each block that your search takes, with its heat loss");
    const ITEMS: [Option<&str>; 2] = [None; 2];
    const OFFICIAL_SIZE: usize = 141;
    const BLANK: &str =
        "11111111\n11111111\n11111111\n11199111\n11199111\n11111111\n11111111\n11111111\n";
    const OFFICIAL_SHAPE: &str = "Square, at least 5 x 5, with digits from 1 to 9.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(map, part, switch, story)
    }

    fn fast_answers(map: &Map, wanted: Wanted) -> [Option<Value>; 2] {
        fast::answers(map, wanted).map(|it| it.map(Value::from))
    }

    /// Real inputs are dearest in the middle, and have digits of about 1 to 5 in the corners.
    fn generate(rng: &mut Rng, scale: usize) -> Map {
        let side = if scale == 100 { Self::OFFICIAL_SIZE } else { rng.usize(5..=13) + scale / 3 };
        let (middle, is_patchy) = (side as i32 / 2, scale < 100 && rng.bool());
        Map::from_fn(side, side, |Point { x, y }| {
            let distance = ((x - middle).pow(2) + (y - middle).pow(2)) / (middle * middle / 8 + 1);
            let (least, most) = ((5 - distance).max(1), (10 - distance / 3).clamp(4, 9));
            b'0' + if is_patchy {
                [1, 1, 9, rng.u8(1..=9)][rng.usize(..4)]
            } else {
                rng.i32(least..=most) as u8
            }
        })
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        match map.width() {
            side if side != map.height() => Err("it is not square"),
            ..5 => Err("it is under 5 x 5"),
            _ if map.tiles.contains(&b'0') => Err("it has a 0"),
            _ => Ok(()),
        }
    }

    /// Copies run corner to corner down the diagonal, among the dearest blocks, so that the best way
    /// starts and ends as in the small city and meets its choices again and again.
    fn enlarged(map: &Map) -> Map {
        let side = map.width().max(Self::OFFICIAL_SIZE as i32);
        let (period, last) = (map.width() - 1, side - map.width());
        Map::from_fn(side as usize, side as usize, |Point { x, y }| {
            let corner = if x.min(y) >= last { last } else { (x.max(y) - 1) / period * period };
            map.tiles.tile(Point { x: x - corner, y: y - corner }).unwrap_or(b'9')
        })
    }

    /// A grid of digits is the input of many days.
    fn is_unmistakable(_: &str) -> bool {
        false
    }
}
