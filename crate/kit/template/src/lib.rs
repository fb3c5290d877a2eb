//! A day to start from: a lamp shines in straight lines, as far as the walls.

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Facing, Hue, Kit, KnownMistake, Look, Map, Nouns, OUTSIDE,
    Point, Replay, Rng, Role, Story, Tile, counted, example, mistake,
};

const WALL: u8 = b'#';
const SHADOW: &str = "....\n.L#.\n....\n....\n";

pub struct Template;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    ShinesThroughWalls,
}

impl Day for Template {
    type Input = Map;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "template",
        title: "Template",
        nouns: Nouns {
            input: "map", step: "beam", score: Some("cell"), score_label: "Score",
            legend: "the way that each beam goes",
        },
        rules: "A lamp shines four ways, as far as a wall. Part 1 counts the cells that it lights, \
            and part 2 counts them when it shines diagonally instead.",
        year: 2000,
        day: 1,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: true,
        examples: &[
            example!("first", part 1, "First", "One beam is cut short by a wall."),
            example!("second", part 2, "Second", "From a corner, the beams are long."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Scenery, "#", "wall", Look::Block(Hue::Grey)),
        Tile::new(Role::Mover, "L", "lamp", Look::Token(Hue::Orange)),
        Tile::new(Role::Mark, "*", "lit cell", Look::Patch(Hue::Yellow)),
    ];
    const PRESCRIBES_STEPS: bool = false;
    const ITEMS: [Option<&str>; 2] = [Some("lit cell"); 2];
    const OFFICIAL_SIZE: usize = 50;
    const BLANK: &str = SHADOW;
    const OFFICIAL_SHAPE: &str = "Square.";
    const TRAPS: &[&str] = &[SHADOW];
    const MISTAKES: &[KnownMistake<Kit<Self>>] = &[mistake! {
        id: "through-walls",
        title: "The light goes through walls",
        detail: "A wall is skipped, but the beam goes on. Stop at the first wall.",
        example: SHADOW,
        part: 1,
        switches: [Switch::ShinesThroughWalls],
    }];

    fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        let (lamp, _) = map.start();
        story.figure(lamp, b'L');
        story.end_frame(b' ', || "The lamp is off.".into());
        for way in Facing::ALL {
            let passes = |tile| tile != WALL || switch == Some(Switch::ShinesThroughWalls);
            let aside = if part == 1 { 0 } else { 1 };
            let beam =
                (1..).map(|far| way.turned_right().advance(way.advance(lamp, far), far * aside));
            let beam = beam.take_while(|&cell| map.at(cell) != OUTSIDE && passes(map.at(cell)));
            let lit: Vec<_> = beam.filter(|&cell| map.at(cell) != WALL).collect();
            for &cell in &lit {
                story.put(cell, b'*');
                story.count(&[cell], 1);
            }
            story.figure(lamp, b'L');
            story.end_frame(way.direction().byte(), move || {
                format!("This beam lights {}.", counted(lit.len(), "cell"))
            });
        }
        Ok(story.total().into())
    }

    fn generate(rng: &mut Rng, scale: usize) -> Map {
        let side = 5 + scale * (Self::OFFICIAL_SIZE - 5) / 100;
        let lamp = Point { x: rng.i32(0..side as i32), y: rng.i32(0..side as i32) };
        let tile = |cell| if cell != lamp && rng.u8(..6) == 0 { WALL } else { b'.' };
        Map { mover: Some((lamp, b'L')), ..Map::from_fn(side, side, tile) }
    }

    fn is_official(map: &Map) -> Result<(), &'static str> {
        if map.tiles.width() == map.tiles.height() { Ok(()) } else { Err("it is not square") }
    }

    fn is_unmistakable(_: &str) -> bool {
        false
    }
}
