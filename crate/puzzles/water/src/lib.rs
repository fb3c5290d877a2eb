//! The water: it falls from a spring, fills cups of clay, and spills over into the next.

mod cases;
mod fast;
mod ground;
mod mistakes;
mod rule;

pub use rule::Water;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Field, Flaw, Hue, Kit, KnownMistake, List, Listed, Look, Notes,
    Nouns, ParseError, Point, Record, Rect, Replay, Rng, Role, Shape, Shrinker, Story, Stroke,
    Tile, Tool, Value, Wanted, Wording, example,
};
use ground::{SPRING, area_of, bounds_of, vein_of};
use rule::Switch;

const FURTHEST: i32 = 100_000;
/// Of the ground from the spring to the last clay, and of all veins together. A real input has 500,000.
const MOST_TILES: i64 = 16_000_000;

impl Day for Water {
    type Input = List;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "water",
        title: "Water",
        nouns: Nouns {
            input: "scan", step: "step", score: Some("tile"), score_label: "Score",
            legend: "`|` falls, `-` spills, `~` settles",
        },
        rules: "Water falls from a spring at 500,0, spreads on clay and on settled water, and settles \
            between two walls. Within the rows that have clay, part 1 counts the tiles that get wet, \
            and part 2 those where it settles.",
        year: 2018,
        day: 17,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: true,
        examples: &[
            example!("cascade", part 1, "Cascade",
                "Each cup fills and spills into those below, and one stays dry."),
            example!("cup-in-a-cup", part 2, "Cup in a cup",
                "The small cup spills on both sides, and then drowns in the large one."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::new(Role::Floor, ".", "dry sand", Look::Bare),
        Tile::new(Role::Scenery, "#", "clay", Look::Block(Hue::Orange)),
        Tile::new(Role::Landmark, "+", "spring", Look::Token(Hue::Blue)),
        Tile::new(Role::Mark, "|", "flowing water", Look::Patch(Hue::Teal)),
        Tile::new(Role::Mark, "~", "settled water", Look::Patch(Hue::Blue)),
    ];
    const PRESCRIBES_STEPS: bool = false;
    const TRACE_FORMS: Option<&str> = Some("a picture of the whole scan at the end");
    const ITEMS: [Option<&str>; 2] = [Some("wet tile"), Some("settled tile")];
    const WORDING: [Wording; 2] = [
        Wording { item: Some("wet tile within the rows that have clay"), ..Wording::PLAIN },
        Wording::PLAIN,
    ];
    const OFFICIAL_SIZE: usize = 1_700;
    const BLANK: &str = "x=495, y=5..10\nx=505, y=5..10\ny=10, x=495..505\n";
    const OFFICIAL_SHAPE: &str = "Cups and closed boxes, at least 3 x 3 and 2 tiles apart, with x from \
        100 to 900 and y from 2 to 2,500. A cup's walls differ by at most 1, and it holds at most one \
        other. The spring falls into a cup, which spills no higher than the highest clay.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(veins: &List, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(veins, part, switch, story)
    }

    fn fast_answers(veins: &List, _: Wanted) -> [Option<Value>; 2] {
        Value::pair(Some(fast::answers(veins)))
    }

    fn generate(rng: &mut Rng, scale: usize) -> List {
        cases::random(rng, scale)
    }

    fn is_official(veins: &List) -> Result<(), &'static str> {
        cases::is_official(veins)
    }

    fn is_unmistakable(_: &str) -> bool {
        true
    }

    fn flaw(List(veins): &List) -> Option<Flaw> {
        veins.iter().zip(0..).find_map(|(&vein, y)| {
            let (message, hint) = match vein {
                [.., from, to] if from > to => {
                    ("this range runs backwards", "put the smaller number first")
                }
                _ if area_of(vein).contains(SPRING) => {
                    ("this vein covers the spring", "keep 500,0 free of clay")
                }
                _ => return None,
            };
            Flaw::new(Point { x: 0, y }, message, hint)
        })
    }

    fn check(veins: &List, _: &mut Notes) -> Result<(), ParseError> {
        let size = |area: Rect| i64::from(area.width) * i64::from(area.height);
        if size(bounds_of(veins)).max(veins.0.iter().map(|&it| size(area_of(it))).sum())
            > MOST_TILES
        {
            let message = "the scan is over the limit of 16 million tiles";
            return Err(ParseError::new(0, message, "keep the clay nearer to 500,0").fatal());
        }
        Ok(())
    }

    /// No solver can have the size of a scan written into it, since real ones differ.
    fn enlarged(veins: &List) -> List {
        veins.clone()
    }

    async fn shrink(shrinker: &mut Shrinker<List>) {
        cases::shrink(shrinker).await;
    }
}

impl Listed for Water {
    const FIELDS: &[Field] = &[
        Field::Sign("xy", "letter"),
        Field::Text("="),
        Field::Number(FURTHEST, "coordinate"),
        Field::Text(", "),
        Field::OtherSign,
        Field::Text("="),
        Field::Number(FURTHEST, "range's start"),
        Field::Text(".."),
        Field::Number(FURTHEST, "range's end"),
    ];
    const PADDING: &[Record] = &[];
    const TOOLS: &[Tool] = &[
        Tool { name: "cup", label: "cup", shape: Shape::Rectangle },
        Tool { name: "vein", label: "vein", shape: Shape::Line },
        Tool { name: "erase", label: "erase", shape: Shape::Rectangle },
    ];
    const EDITOR_HELP: &str =
        "Drag out a cup, or one vein. Erase takes every vein that it touches.";

    fn edit(veins: &mut Vec<Record>, Stroke { tool, from, to }: Stroke) {
        let [from, to] = [from, to].map(|it| Point { x: it.x.max(0), y: it.y.max(1) });
        let (area, first) = (Rect::spanning(from, to), veins[0]);
        match tool {
            "erase" => veins.retain(|&vein| area_of(vein).overlap(area).is_none()),
            "cup" if area.width > 1 && area.height > 1 => veins.extend(&cases::sides_of(area)[..3]),
            _ => veins.push(vein_of(Shape::Line.area(from, to))),
        }
        veins.extend(veins.is_empty().then_some(first));
    }
}
