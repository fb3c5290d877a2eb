//! The pipes: one loop among loose pieces, and the tiles that it encloses.

mod cases;
mod fast;
mod mistakes;
mod rule;

pub use rule::Pipes;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Hue, Kit, KnownMistake, Look, Map, Nouns, Replay, Rng, Role,
    Shrinker, SignSet, Story, Tile, Value, Wanted, example,
};
use rule::Switch;

impl Day for Pipes {
    type Input = Map;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "pipes",
        title: "Pipes",
        nouns: Nouns {
            input: "field", step: "step", score: None, score_label: "Score",
            legend: "the pipe that is reached, `I` an enclosed tile",
        },
        rules: "S hides a pipe that is part of one loop, and all other pipes are loose. Part 1 is how \
            far along the loop its furthest tile is. Part 2 counts the tiles that the loop encloses; \
            the outside reaches in between any two pipes.",
        year: 2023,
        day: 10,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("scrapyard", part 2, "Scrapyard",
                "One loop winds through the loose pipes, and shuts a few of them in."),
            example!("keyhole", part 2, "Keyhole",
                "The courtyard looks closed, but the outside squeezes in between two pipes."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::new(Role::Floor, ".", "ground", Look::Bare),
        Tile::new(Role::Scenery, "|-LJ7F", "pipe", Look::Track(Hue::Blue)),
        Tile::new(Role::Landmark, "S", "start", Look::Token(Hue::Green)),
        Tile::new(Role::Mark, "I", "enclosed tile", Look::Patch(Hue::Yellow)),
        Tile::new(Role::Piece, "o", "walker", Look::Token(Hue::Orange)),
    ];
    const INPUT_TILES: &[Tile] = Self::TILES.split_at(4).0;
    const PRESCRIBES_STEPS: bool = false;
    const ITEMS: [Option<&str>; 2] = [None, Some("enclosed tile")];
    const OFFICIAL_SIZE: usize = 140;
    const BLANK: &str = ".......\n.S---7.\n.|...|.\n.L---J.\n.......\n.......\n.......\n";
    const OFFICIAL_SHAPE: &str = "Square. S is clear of the edge, and just two pipes join it. The loop \
        is in no corner, and encloses at least one tile, but fewer than it leaves outside.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(map, part, switch, story)
    }

    fn fast_answers(map: &Map, _: Wanted) -> [Option<Value>; 2] {
        Value::pair(fast::answers(map))
    }

    fn generate(rng: &mut Rng, scale: usize) -> Map {
        let side = if scale == 100 { Self::OFFICIAL_SIZE } else { rng.usize(6..=12) + scale / 2 };
        cases::random(rng, side, scale == 100)
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        cases::is_official(map)
    }

    /// No other day draws bends as letters beside `|` or `-`.
    fn is_unmistakable(data: &str) -> bool {
        const OWN: SignSet = SignSet::of(b".|-LJ7FS\n");
        let has_any = |signs: &[u8]| SignSet::of(signs).is_in(data.as_bytes());
        has_any(b"|-")
            && b"LJ7F".chunks(1).filter(|bend| has_any(bend)).count() >= 3
            && 5 * OWN.count_in(data.as_bytes()) >= 4 * data.len()
    }

    fn enlarged(map: &Map) -> Map {
        map.in_square(Self::OFFICIAL_SIZE, |_| b'.')
    }

    async fn shrink(shrinker: &mut Shrinker<Map>) {
        cases::shrink(shrinker).await;
    }
}
