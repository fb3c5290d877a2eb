//! The carts: they follow looping tracks, turn at crossings, and crash.

mod edit;
mod fast;
mod mistakes;
mod rule;
mod track;

pub use rule::Carts;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Editor, Flaw, Hue, Kit, KnownMistake, Look, Map, Nouns,
    OUTSIDE, Point, Rect, Replay, Rng, Role, Shrinker, SignSet, Story, Tile, Value, Wanted,
    example,
};
use rule::{MOST_MOVES, Switch};
use std::ops::Range;
use track::{CARTS, add_loop, cropped, remove_loop, track_of};

const MOST_CARTS: usize = 5_000;
/// More than any real input takes.
const MOST_OFFICIAL_MOVES: usize = 300_000;

impl Day for Carts {
    type Input = Map;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "carts",
        title: "Carts",
        nouns: Nouns {
            input: "mine", step: "tick", score: Some("cart"), score_label: "Running",
            legend: "`X` a crash, `.` none",
        },
        rules: "In each tick the carts move one cell each, in reading order. At crossings a cart goes \
            left, straight on and right in turn. Part 1 is where the first crash is, as x,y. In part \
            2 crashed carts vanish, and the answer is where the last one ends its tick.",
        year: 2018,
        day: 13,
        is_prose: false,
        answer: AnswerKind::FinalCell,
        parts_share_steps: false,
        examples: &[
            example!("rush-hour", part 2, "Rush hour",
                "Carts wander from loop to loop, until only one is left."),
            example!("tailgating", part 1, "Tailgating",
                "The cart behind moves first, so it runs into the one ahead."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::new(Role::Floor, " ", "ground", Look::Bare),
        Tile::new(Role::Scenery, "-|+/\\", "track", Look::Track(Hue::Grey)),
        Tile::new(Role::Piece, "^>v<", "cart", Look::Token(Hue::Orange)),
    ];
    const PRESCRIBES_STEPS: bool = true;
    const ITEMS: [Option<&str>; 2] = [None; 2];
    const OFFICIAL_SIZE: usize = 150;
    const EDITOR: Editor<Kit<Self>> = edit::EDITOR;
    const BLANK: &str = edit::BLANK;
    const OFFICIAL_SHAPE: &str = "Closed loops, in rows that are filled up with spaces to a square. \
        The number of carts is odd, and all but one crash.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(map, part, switch, MOST_MOVES, story)
    }

    fn fast_answers(map: &Map, wanted: Wanted) -> [Option<Value>; 2] {
        fast::answers(map, wanted).map(|it| it.map(|Point { x, y }| format!("{x},{y}").into()))
    }

    /// 16 real inputs have 17 carts, and 101 loops with sides of 10 to 109.
    fn generate(rng: &mut Rng, scale: usize) -> Map {
        let is_real = scale == 100;
        let side =
            if is_real { Self::OFFICIAL_SIZE as i32 } else { rng.i32(6..=11) + scale as i32 / 3 };
        let (mut loops, sides) =
            if is_real { (101, 10..110) } else { (rng.i32(2..=side / 2), 3..side) };
        let mut map = Map::from_fn(side as usize, side as usize, |_| OUTSIDE);
        for _ in 0..100 * loops {
            let (width, height) = (rng.i32(sides.clone()), rng.i32(sides.clone()));
            let area =
                Rect { x: rng.i32(0..=side - width), y: rng.i32(0..=side - height), width, height };
            loops -= i32::from(loops > 0 && add_loop(&mut map, area));
        }
        let (mut straights, carts) =
            (map.cells_of(b"-|"), if is_real { 17 } else { 2 * rng.usize(1..=3) + 1 });
        rng.shuffle(&mut straights);
        for cell in straights.into_iter().take(carts) {
            map.set(cell, CARTS[usize::from(map.at(cell) == b'-') + 2 * rng.usize(..2)]);
        }
        cropped(&map)
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        let has_margin = map.tiles.rows().all(|row| row[0] == OUTSIDE)
            || map.tiles.rows().take(1).flatten().all(|&it| it == OUTSIDE);
        match map.cells_of(CARTS).len() {
            _ if has_margin || !track::is_closed(map) => Err("its tracks are not closed loops"),
            count if count < 3 || count % 2 == 0 => Err("it has one cart, or an even number"),
            _ => match rule::run(map, 2, None, MOST_OFFICIAL_MOVES, &mut Story::untold()) {
                Ok(_) => Ok(()),
                Err(_) => Err("its carts do not crash soon enough"),
            },
        }
    }

    /// Other days have mirrors among dots, and lines with letters, but no carts on curves.
    fn is_unmistakable(data: &str) -> bool {
        const OWN: SignSet = SignSet::of(b" -|+/\\\n").with(CARTS);
        [b"/\\", CARTS].iter().all(|signs| SignSet::of(signs).is_in(data.as_bytes()))
            && data.len() - OWN.count_in(data.as_bytes()) <= 2 + data.len() / 100
            && ["/-", "-\\", "\\-", "-/"].iter().filter(|curve| data.contains(**curve)).count() >= 3
    }

    fn flaw(map: &Map) -> Option<Flaw> {
        let carts = map.cells_of(CARTS);
        track::first_break(map).or_else(|| match carts.get(MOST_CARTS) {
            Some(&cart) => {
                Flaw::new(cart, "the carts are over the limit of 5,000", "take some off")
            }
            None if carts.is_empty() => Flaw::new(
                Point { x: 0, y: 0 },
                "the mine has no cart",
                "put `^`, `>`, `v` or `<` on a straight piece",
            ),
            None => None,
        })
    }

    fn enlarged(map: &Map) -> Map {
        map.in_square(Self::OFFICIAL_SIZE, |_| OUTSIDE)
    }

    fn test_text(map: &Map) -> String {
        map.in_square(0, |_| OUTSIDE).to_text()
    }

    async fn shrink(shrinker: &mut Shrinker<Map>) {
        let take_off = |map: &mut Map, run: Range<usize>| {
            map.cells_of(CARTS)[run].iter().for_each(|&cell| map.set(cell, track_of(map.at(cell))));
        };
        shrinker.remove_runs(2, |map| map.cells_of(CARTS).len(), take_off).await;
        let remove = |map: &mut Map, run: Range<usize>| {
            loops_of(map)[run].iter().for_each(|&piece| remove_loop(map, piece));
            *map = cropped(map);
        };
        shrinker.remove_runs(1, |map| loops_of(map).len(), remove).await;
        for axis in [0, 1] {
            let shorten = |map: &mut Map, run: Range<usize>| {
                let mut gone = [Vec::new(), Vec::new()];
                gone[axis] = straight_lines(map, axis)[run].to_vec();
                *map = map.without_lines([&gone[0], &gone[1]]).unwrap_or(map.clone());
            };
            shrinker.remove_runs(1, |map| straight_lines(map, axis).len(), shorten).await;
        }
    }
}

/// The columns, or else the rows, that have no curve and no cart.
fn straight_lines(map: &Map, axis: usize) -> Vec<i32> {
    let needed: Vec<i32> = map.cells_of(b"/\\^>v<").iter().map(|it| [it.x, it.y][axis]).collect();
    (0..[map.width(), map.height()][axis]).filter(|line| !needed.contains(line)).collect()
}

/// One straight piece of each loop.
fn loops_of(map: &Map) -> Vec<Point> {
    let (mut rest, mut pieces) = (map.clone(), map.cells_of(b"-<>"));
    pieces.retain(|&piece| {
        let is_new = rest.at(piece) != OUTSIDE;
        remove_loop(&mut rest, piece);
        is_new
    });
    pieces
}
