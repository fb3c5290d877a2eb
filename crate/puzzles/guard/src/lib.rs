//! The guard: walks straight, turns right at each obstacle, and can be sent round a loop by one more.

mod cases;
mod diversions;
mod full_size;
mod loops;
mod mistakes;
mod play;
mod route;
mod rule;
mod trial_walk;

pub use play::GuardScene;
pub use rule::Guard;

use gridyard_core::input::{filled_lines, holds_only};
use gridyard_core::items::{Item, Items, Walk};
use gridyard_kit::{
    About, Answer, AnswerKind, Day, Hue, Kit, KnownMistake, Look, Map, Nouns, Point, Rng, Role,
    Shrinker, Story, Tile, Value, Wanted, Wording, example,
};
use loops::LoopFinder;
use memchr::{memchr2_iter, memchr3_iter};
use route::Route;
use rule::Switch;

impl Day for Guard {
    type Input = Map;
    type State = play::GuardState;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "guard",
        title: "Guard",
        nouns: Nouns {
            input: "map", step: "step", score: Some("cell"), score_label: "Score",
            legend: "`^>v<` steps, `R` a turn, `x,y` an obstacle",
        },
        rules: "The guard walks straight on, and turns right at each obstacle. Part 1 counts the cells \
            visited before the guard leaves; part 2 counts the cells where one more obstacle makes a \
            loop.",
        year: 2024,
        day: 6,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("night-shift", part 1, "Night shift",
                "A long round that crosses itself again and again before it finds the way out."),
            example!("spiral", part 2, "Spiral",
                "Each turn leads further out, unless one obstacle sends the guard back in."),
            example!("tight-corners", part 1, "Tight corners",
                "In a corner one turn is not enough, and the guard goes back the same way."),
            example!("second-visit", part 2, "Second visit",
                "An obstacle is there from the start, so it stops the guard the first time round."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Scenery, "#", "obstacle", Look::Block(Hue::Grey)),
        Tile::new(Role::Mover, "^>v<", "guard", Look::Token(Hue::Blue)),
        Tile::new(Role::Mark, "X", "visited cell", Look::Trail(Hue::Blue)),
        Tile::new(Role::Mark, "Oo", "added obstacle", Look::Token(Hue::Orange)),
    ];
    const PRESCRIBES_STEPS: bool = true;
    const ITEMS: [Option<&str>; 2] = [Some("visited cell"), Some("obstacle")];
    const WORDING: [Wording; 2] =
        [Wording::PLAIN, Wording { item: Some("obstacle that makes a loop"), ..Wording::PLAIN }];
    const OFFICIAL_SIZE: usize = full_size::SIDE;
    const BLANK: &str =
        "...#.....\n.........\n.........\n.........\n...^.....\n.........\n.........\n";
    const OFFICIAL_SHAPE: &str = "Square, with an obstacle, and a guard who faces up, starts clear of the edge and \
        of obstacles, and leaves. In a map of up to 36 x 36, no walk that leaves takes \
        as many steps as there are cells.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(map, part, switch, story)
    }

    fn fast_answers(map: &Map, wanted: Wanted) -> [Option<Value>; 2] {
        let route = Route::walk(map, None);
        if route.loop_start.is_some() {
            return [None, None];
        }
        let trials = route.first_arrivals(map);
        let visited = trials.len() as u64 + 1;
        let loops = wanted.has(2).then(|| LoopFinder::new(map).count_loops(trials));
        [Some(visited.into()), loops.map(Value::from)]
    }

    fn items(map: &Map, part: u8) -> Option<Items> {
        let route = Some(Route::walk(map, None)).filter(|it| it.loop_start.is_none())?;
        let cells = match part {
            1 => route.first_visits(map).iter().map(|visit| visit.cell).collect(),
            _ => loops::looping_obstacles(map, &route),
        };
        let list = cells.into_iter().map(Item::counted).collect();
        Some(Items { noun: Self::ITEMS[usize::from(part - 1)]?, list })
    }

    fn walk(map: &Map, part: u8, cell: Point) -> Option<Walk> {
        trial_walk::with_obstacle(map, cell).filter(|_| part == 2)
    }

    fn generate(rng: &mut Rng, scale: usize) -> Map {
        if scale == 100 { full_size::random(rng) } else { cases::random(rng, scale) }
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        cases::is_official(map)
    }

    /// The guard marks the map, where other days have no arrow or many. The top of a real map,
    /// which may lack the guard, is known by its width.
    fn is_unmistakable(data: &str) -> bool {
        let is_real_row =
            |row: &str| row.len() == Self::OFFICIAL_SIZE && holds_only(row.as_bytes(), b".#");
        let arrows = memchr3_iter(b'^', b'>', b'<', data.as_bytes());
        match arrows.chain(memchr2_iter(b'v', b'V', data.as_bytes())).take(4).count() {
            0 => filled_lines(data).next().is_some_and(|(_, row)| is_real_row(row)),
            guards => guards < 4,
        }
    }

    fn enlarged(map: &Map) -> Map {
        cases::enlarged(map, Self::OFFICIAL_SIZE)
    }

    async fn shrink(shrinker: &mut Shrinker<Map>) {
        cases::shorten_route::<Self>(shrinker).await;
    }
}
