//! The combat: elves and goblins walk to each other and fight, with every tie broken in reading order.

mod battle;
mod fast;
mod mistakes;
mod pathing;
mod rule;
mod switch;

pub use rule::Combat;

use battle::{Battle, LONGEST_SIDE, USUAL_POWER};
use gridyard_kit::{
    About, Answer, AnswerKind, Day, Facing, Flaw, Hue, Kit, KnownMistake, Look, Map, Notes, Nouns,
    ParseError, Point, Replay, Rng, Role, Story, Tile, Value, Wanted, Wording, example,
};
use switch::Switch;

const MOST_UNITS: usize = 500;

impl Day for Combat {
    type Input = Map;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "combat",
        title: "Combat",
        nouns: Nouns {
            input: "cave", step: "turn", score: None, score_label: "Outcome",
            legend: "`E` an elf's turn, `G` a goblin's",
        },
        rules: "In reading order, each unit steps towards the nearest square beside an enemy, and hits \
            the weakest enemy beside it for 3 of its 200 hit points. The outcome is the full rounds \
            times the hit points left. Part 2 gives the elves the least power with which none dies.",
        year: 2018,
        day: 15,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("ambush", part 1, "Ambush",
                "Twice as many goblins, but they must come in single file."),
            example!("crossroads", part 1, "Crossroads",
                "Everything is as near as everything else, so reading order decides each step."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Scenery, "#", "wall", Look::Block(Hue::Grey)),
        Tile::new(Role::Piece, "E", "elf", Look::Unit(Hue::Green)),
        Tile::new(Role::Piece, "G", "goblin", Look::Unit(Hue::Red)),
    ];
    const PRESCRIBES_STEPS: bool = true;
    const ROUND: Option<&str> = Some("round");
    const TRACE_FORMS: Option<&str> = Some("the cave after each round or turn of one battle");
    const ITEMS: [Option<&str>; 2] = [None; 2];
    const WORDING: [Wording; 2] = [Wording::PLAIN, Wording { is_trial: true, ..Wording::PLAIN }];
    const OFFICIAL_SIZE: usize = 32;
    const BLANK: &str =
        "########\n#G.....#\n#......#\n#......#\n#......#\n#......#\n#.....E#\n########\n";
    const OFFICIAL_SHAPE: &str = "Square and walled, with both elves and goblins. The battle ends. An \
        elf dies at a power of 3, and none at some power of up to 50.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(map, part, switch, story)
    }

    fn fast_answers(map: &Map, wanted: Wanted) -> [Option<Value>; 2] {
        fast::answers(map, wanted).map(|it| it.map(Value::from))
    }

    /// 16 real inputs have 20 goblins, 10 elves and 320 to 460 other open squares, all joined.
    fn generate(rng: &mut Rng, scale: usize) -> Map {
        let is_real = scale == 100;
        let side = if is_real { Self::OFFICIAL_SIZE } else { rng.usize(6..=9) + scale / 5 };
        let room = if is_real { 410 } else { (side - 2).pow(2) * rng.usize(6..=9) / 10 };
        let (mut map, mut open) = (Map::from_fn(side, side, |_| b'#'), Vec::new());
        let mut digger = Point { x: side as i32 / 2, y: side as i32 / 2 };
        while open.len() < room {
            open.extend((map.at(digger) == b'#').then_some(digger));
            map.set(digger, b'.');
            digger = Some(Facing::ALL[rng.usize(..4)].advance(digger, 1))
                .filter(|&it| !map.is_on_edge(it))
                .unwrap_or(digger);
        }
        let (goblins, elves) =
            if is_real { (20, 10) } else { (rng.usize(2..=side / 2 + 1), rng.usize(1..=side / 3)) };
        // Real goblins start mostly above the elves.
        open.sort_by_cached_key(|cell| cell.y + rng.i32(0..if is_real { 60 } else { 1_000 }));
        open[..goblins].iter().for_each(|&cell| map.set(cell, b'G'));
        open[room - elves..].iter().for_each(|&cell| map.set(cell, b'E'));
        map
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        let mut battle = Battle::new(map, USUAL_POWER, None);
        match () {
            _ if map.width() != map.height() || !map.is_framed_by(b'#') => {
                Err("it is not a walled square")
            }
            _ if battle.fight(usize::MAX, &mut Story::untold()).is_err() => {
                Err("its battle never ends")
            }
            _ if battle.dead_elves == 0 => Err("no elf dies in it"),
            _ if rule::least_power(map, None).is_none_or(|power| power > 50) => {
                Err("its elves need a power of over 50")
            }
            _ => Ok(()),
        }
    }

    /// No other day has a walled map with just these two letters.
    fn is_unmistakable(data: &str) -> bool {
        let is_row = |row: &&str| row.bytes().all(|sign| b"#.EG".contains(&sign));
        let rows = || data.lines().filter(is_row).filter(|row| row.starts_with('#'));
        data.lines().filter(|line| !is_row(line)).nth(2).is_none()
            && ['E', 'G'].iter().all(|&unit| rows().any(|row| row.contains(unit)))
    }

    fn flaw(map: &Map) -> Option<Flaw> {
        let (_, name) =
            [(b'E', "elf"), (b'G', "goblin")].into_iter().find(|it| !map.tiles.contains(&it.0))?;
        let end = Point { x: map.width(), y: map.height() - 1 };
        Flaw::new(
            end,
            format!("the cave has no {name}"),
            "a battle needs an `E` and a `G`; if the paste is cut off, add the rest here",
        )
    }

    fn check(map: &Map, _: &mut Notes) -> Result<(), ParseError> {
        if map.width().max(map.height()) > LONGEST_SIDE || map.cells_of(b"EG").len() > MOST_UNITS {
            let message = "the cave is over the limit of 127 x 127 squares, or of 500 units";
            return Err(ParseError::new(0, message, "make it smaller").fatal());
        }
        Ok(())
    }

    fn enlarged(map: &Map) -> Map {
        map.in_square(Self::OFFICIAL_SIZE, |_| b'#')
    }
}
