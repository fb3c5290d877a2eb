//! The gears: numbers on a schematic, and the symbols that they touch.

mod fast;
mod mistakes;
mod rule;

pub use rule::Gears;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Flaw, Hue, Kit, KnownMistake, Look, Map, Nouns, Point, Rect,
    Replay, Rng, Role, SignSet, Story, Tile, Value, Wanted, example,
};
use rule::{OTHER_SYMBOLS, Switch, numbers, symbols_by};
use std::collections::HashMap;

const MOST_DIGITS: i32 = 15;
const DIGITS: SignSet = SignSet::of(b"0123456789");
const STAR: SignSet = SignSet::of(b"*");
const DOT: SignSet = SignSet::of(b".");

impl Day for Gears {
    type Input = Map;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "gears",
        title: "Gears",
        nouns: Nouns {
            input: "schematic", step: "step", score: None, score_label: "Sum",
            legend: "`+` a part number, `*` a gear, `-` neither",
        },
        rules: "A number that touches a symbol, even at a corner, is a part number, and part 1 adds \
            those up. A * that touches exactly two numbers is a gear; part 2 adds up the product of \
            each gear's two.",
        year: 2023,
        day: 3,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("gearbox", part 1, "Gearbox",
                "Most numbers touch a symbol somewhere, and a few only come close."),
            example!("twins", part 2, "Twins",
                "Equal numbers on one gear, a star with three, and a number at the row's end."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Scenery, "1234567890", "digit", Look::Patch(Hue::Green)),
        Tile::new(Role::Scenery, "*", "star", Look::Token(Hue::Orange)),
        Tile::new(Role::Scenery, OTHER_SYMBOLS, "symbol", Look::Token(Hue::Purple)),
    ];
    const PRESCRIBES_STEPS: bool = false;
    const ITEMS: [Option<&str>; 2] = [Some("part number"), Some("gear")];
    const OFFICIAL_SIZE: usize = 140;
    const BLANK: &str =
        "........\n.12.....\n...*....\n....34..\n........\n........\n........\n........\n";
    const OFFICIAL_SHAPE: &str = "Square, at least 5 x 5, with a gear, and numbers from 1 to 999 that each touch at \
        most one symbol. No symbol is on the edge or beside another. Each has one number, or a `*` two.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(map, part, switch, story)
    }

    fn fast_answers(map: &Map, _: Wanted) -> [Option<Value>; 2] {
        fast::answers(map).map(|it| it.map(Value::from))
    }

    /// 14 real inputs have about 330 gears, 40 other stars, 380 other symbols and 140 loose numbers.
    fn generate(rng: &mut Rng, scale: usize) -> Map {
        let side = if scale == 100 { Self::OFFICIAL_SIZE } else { rng.usize(6..=12) + scale / 2 };
        let (mut map, side) = (Map::from_fn(side, side, |_| b'.'), side as i32);
        // Small schematics have few different numbers, so that equal ones meet.
        let limits = [100, 1_000, 1_000, 10, 1_000, 1_000, 1_000, 1_000].into_iter().cycle();
        let pool: Vec<u32> =
            limits.take((side * side / 6) as usize).map(|limit| rng.u32(1..limit)).collect();
        for _ in 0..side * side / 3 {
            let (centre, kind) =
                (Point { x: rng.i32(1..side - 1), y: rng.i32(1..side - 1) }, rng.usize(..20));
            let (symbol, count) = match kind {
                0..9 => (b'*', 2 - usize::from(kind == 0)),
                9..17 => (OTHER_SYMBOLS.as_bytes()[rng.usize(..OTHER_SYMBOLS.len())], 1),
                _ => (b'.', 1),
            };
            let mut number = |_| {
                let digits = pool[rng.usize(..pool.len())].to_string().into_bytes();
                let (width, y) = (digits.len() as i32, centre.y + rng.i32(-1..=1));
                let x =
                    if y == centre.y { [-width, 1][rng.usize(..2)] } else { rng.i32(-width..=1) };
                (Rect { x: centre.x + x, y, width, height: 1 }, digits)
            };
            let mut things: Vec<_> = (0..count).map(&mut number).collect();
            things.push((centre.into(), vec![symbol]));
            let is_clear = |area: Rect| {
                map.tiles.bounds().overlap(area) == Some(area)
                    && grown(area).points().all(|it| b". ".contains(&map.at(it)))
            };
            let are_apart = count < 2 || grown(things[0].0).overlap(things[1].0).is_none();
            if are_apart && things.iter().all(|it| is_clear(it.0)) {
                things
                    .iter()
                    .flat_map(|(area, signs)| area.points().zip(signs))
                    .for_each(|(cell, &sign)| map.set(cell, sign));
            }
        }
        map
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        let mut counts: HashMap<Point, usize> =
            map.cells_of(b"*#$%&+-/=@").into_iter().map(|it| (it, 0)).collect();
        for rule::Number { area, .. } in numbers(map, None) {
            let symbols: Vec<Point> = symbols_by(map, area, None).collect();
            if area.width > 3 || map.at(Point { x: area.x, y: area.y }) == b'0' || symbols.len() > 1
            {
                return Err("a number is not from 1 to 999, or touches two symbols");
            }
            symbols.iter().for_each(|symbol| *counts.entry(*symbol).or_default() += 1);
        }
        let is_usual = |(&cell, &count): (&Point, &usize)| {
            (count == 1 || count == 2 && map.at(cell) == b'*')
                && !map.is_on_edge(cell)
                && symbols_by(map, cell.into(), None).count() == 1
        };
        let last = Point { x: map.width() - 1, y: map.height() - 1 };
        match () {
            _ if map.width() != map.height() || map.width() < 5 => {
                Err("it is not a square of at least 5 x 5")
            }
            _ if map.at(last) != b'.' => Err("its last cell is not empty"),
            _ if !counts.iter().all(is_usual) => {
                Err("a symbol is on the edge, beside another, or has too many or too few numbers")
            }
            _ if !counts.values().any(|&count| count == 2) => Err("it has no gear"),
            _ => Ok(()),
        }
    }

    /// No other day has stars and numbers among so many dots.
    fn is_unmistakable(data: &str) -> bool {
        let bytes = data.as_bytes();
        STAR.is_in(bytes)
            && DIGITS.places_in(bytes).nth(1).is_some()
            && 3 * DOT.count_in(bytes) > data.len()
            && data.lines().nth(2).is_some()
    }

    fn enlarged(map: &Map) -> Map {
        map.in_corners(Self::OFFICIAL_SIZE, |_| b'.')
    }

    fn flaw(map: &Map) -> Option<Flaw> {
        let first = map.at(Point { x: 0, y: 0 });
        if map.height() > 2
            && OTHER_SYMBOLS.as_bytes().contains(&first)
            && map.tiles.rows().all(|row| row[0] == first)
        {
            let message = "every row starts with this symbol, as in a comment or a diff";
            return Flaw::new(
                Point { x: 0, y: 0 },
                message,
                "take off the first column, or put a column of dots before it",
            );
        }
        if !map.tiles.iter().any(u8::is_ascii_digit) {
            return Flaw::new(
                Point { x: 0, y: 0 },
                "the schematic has no number",
                "paste all of it",
            );
        }
        // A number over the limit fills one of these words, and few others do.
        let is_digits = |&word: &[u8; 8]| {
            u64::from_ne_bytes(word) & 0x7070_7070_7070_7070 == 0x3030_3030_3030_3030
        };
        map.tiles.as_chunks().0.iter().any(is_digits).then_some(())?;
        let Rect { x, y, .. } =
            numbers(map, None).iter().find(|it| it.area.width > MOST_DIGITS)?.area;
        Flaw::new(Point { x, y }, "this number is over the limit of 15 digits", "make it shorter")
    }
}

fn grown(Rect { x, y, width, height }: Rect) -> Rect {
    Rect { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }
}
