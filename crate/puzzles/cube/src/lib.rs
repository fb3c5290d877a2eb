//! The cube: a walk on a map that first wraps round, and is then folded.

mod course;
mod fast;
mod mistakes;
mod net;
mod rule;

pub use rule::Cube;

use course::Course;
use gridyard_kit::{
    About, Answer, AnswerKind, Day, Flaw, Hue, Kit, KnownMistake, Look, Map, MapAndTape, Notes,
    Nouns, OUTSIDE, ParseError, Point, Replay, Rng, Role, SignSet, Story, Tape, Taped, Tile, Value,
    Wanted, example, note_unusual_count,
};
use rule::{Switch, start_of};

/// A real path has about 50,000.
const MOST_STEPS: u64 = 10_000_000;
/// The faces of the one net that real inputs have, in reading order.
const REAL_FACES: [(i32, i32); 6] = [(1, 0), (2, 0), (1, 1), (0, 2), (1, 2), (0, 3)];
const REAL_SIDE: i32 = 50;

const REAL_COUNTS: usize = 2_001;

impl Day for Cube {
    type Input = MapAndTape<Course>;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "cube",
        title: "Cube",
        nouns: Nouns {
            input: "map", step: "step", score: None, score_label: "Password",
            legend: "`^>v<` steps, `LR` turns, `#` a wall",
        },
        rules: "A walker follows a path of counts and turns, and stops at walls. In part 1 a step off \
            the map wraps to its far side; in part 2 the map is folded into a cube. The answer is \
            1,000 times the last row, plus 4 times the column, plus the heading.",
        year: 2022,
        day: 22,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("round-trip", part 2, "Round trip",
                "The net of real inputs, made small, with a walk over all its edges."),
            example!("staircase", part 2, "Staircase",
                "Another of the eleven nets, on which edges far apart turn out to meet."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::new(Role::Floor, ".", "open tile", Look::Terrain(Hue::Blue)),
        Tile::new(Role::Floor, " ", "off the map", Look::Void),
        Tile::new(Role::Scenery, "#", "wall", Look::Block(Hue::Grey)),
        Tile::new(Role::Mover, "^>v<", "walker", Look::Token(Hue::Orange)),
    ];
    const INPUT_TILES: &[Tile] = Self::TILES.split_at(3).0;
    const PRESCRIBES_STEPS: bool = true;
    const ROUND: Option<&str> = Some("order");
    const TRACE_FORMS: Option<&str> = Some("the walker's position after each step or order");
    const ITEMS: [Option<&str>; 2] = [None; 2];
    const OFFICIAL_SIZE: usize = 200;
    const BLANK: &str = "    ........\n    ........\n    ........\n    ........\n    ....\n    ....\n    ....\n    ....\n\
        ........\n........\n........\n........\n....\n....\n....\n....\n\n2R1L9R14L6\n";
    const OFFICIAL_SHAPE: &str = "The net of real inputs, with faces of 50 x 50. The path has counts \
        from 1 to 50, with one turn between each two.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(input: &Self::Input, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(input, part, switch, story)
    }

    fn fast_answers(input: &Self::Input, _: Wanted) -> [Option<Value>; 2] {
        Value::pair(fast::answers(input))
    }

    /// 15 real inputs have 2,001 counts, and a wall on one tile in ten. With fewer walls, a short
    /// path crosses more edges.
    fn generate(rng: &mut Rng, scale: usize) -> Self::Input {
        let (counts, walls) = if scale == 100 {
            (REAL_COUNTS, 100)
        } else {
            (rng.usize(8..40) + 6 * scale, rng.usize(..=12 + scale))
        };
        let map = Map::from_fn(3 * REAL_SIDE as usize, 4 * REAL_SIDE as usize, |Point { x, y }| {
            match REAL_FACES.contains(&(x / REAL_SIDE, y / REAL_SIDE)) {
                true if (x, y) != (REAL_SIDE, 0) && rng.usize(..1_000) < walls => b'#',
                true => b'.',
                false => OUTSIDE,
            }
        });
        let mut path: String = (0..counts)
            .map(|_| format!("{}{}", rng.i32(1..=REAL_SIDE), ['L', 'R'][rng.usize(..2)]))
            .collect();
        path.pop();
        MapAndTape::new(map, Tape(path.into()))
    }

    fn is_official(input: &Self::Input) -> Result<(), &'static str> {
        let (_, tape, survey) = input.parts();
        let corners = survey
            .net
            .as_ref()
            .map(|net| net.0.iter().map(|face| (face.area.x, face.area.y)).collect::<Vec<_>>());
        let counts: Vec<&[u8]> = tape.0.split(|sign| b"LR".contains(sign)).collect();
        let is_usual =
            |count: &&[u8]| matches!(count, [b'1'..=b'9'] | [b'1'..=b'4', _] | [b'5', b'0']);
        match () {
            _ if corners
                != Some(REAL_FACES.map(|(x, y)| (x * REAL_SIDE, y * REAL_SIDE)).into()) =>
            {
                Err("it is not the net of real inputs, with faces of 50")
            }
            _ if counts.len() < 2 || !counts.iter().all(is_usual) => {
                Err("its path is not counts from 1 to 50, with a turn between each two")
            }
            _ => Ok(()),
        }
    }

    /// No other day has counts and turns below a map.
    fn is_unmistakable(data: &str) -> bool {
        let is_path = |line: &str| {
            let signs = SignSet::of(Self::SIGNS.as_bytes()).count_in(line.as_bytes());
            line.contains(['L', 'R'])
                && line.starts_with(|it: char| it.is_ascii_digit())
                && 4 * signs >= 3 * line.len()
        };
        data.trim_start().starts_with(['.', '#']) && data.lines().rev().take(4).any(is_path)
    }

    fn flaw(input: &Self::Input) -> Option<Flaw> {
        let (map, _, survey) = input.parts();
        let top = Point { x: 0, y: 0 };
        match start_of(map) {
            _ if survey.net.is_none() => {
                let hint = "if spaces were lost from the start of any line, copy the input again with them";
                Flaw::new(top, "the map is not six squares that fold into a cube", hint)
            }
            None => Flaw::new(top, "the top row has no open tile to start on", "put a `.` in it"),
            Some(_) => None,
        }
    }

    fn check(input: &Self::Input, notes: &mut Notes) -> Result<(), ParseError> {
        let (map, Tape(path), survey) = input.parts();
        if survey.legs.iter().map(|leg| u64::from(leg.0)).sum::<u64>() > MOST_STEPS {
            let message = "the path is over the limit of 10 million steps";
            return Err(ParseError::new(0, message, "make it shorter").fatal());
        }
        let counts = path.split(|sign| !sign.is_ascii_digit()).filter(|it| !it.is_empty());
        note_unusual_count(counts.count(), REAL_COUNTS, "counts", notes);
        // Of the eleven nets, only this one can be what is left of another.
        if map.tiles.rows().all(|row| row[0] != OUTSIDE) {
            notes.add("No row of this map starts with a space: check that none was lost.");
        }
        Ok(())
    }
}

impl Taped for Cube {
    const SIGNS: &str = "0123456789LR";
    const NOUN: &str = "counts and turns";
    const LEGEND: &str = "numbers, `L` and `R`";
}
