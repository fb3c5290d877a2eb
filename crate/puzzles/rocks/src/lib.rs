//! The rocks: five shapes fall through a narrow chamber, blown left and right, and build a tower.

mod chamber;
mod fast;
mod mistakes;
mod rule;
mod shaft;
mod switch;

pub use rule::Rocks;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Hue, Kit, KnownMistake, Look, Notes, Nouns, ParseError, Replay,
    Rng, Role, Shape, SignSet, Story, Tape, Taped, Tile, Tool, Value, Wanted, example, head,
    note_unusual_count,
};
use rule::Tower;
use switch::Switch;

/// As in the puzzle's example.
const FEWEST_JETS: usize = 40;

impl Day for Rocks {
    type Input = Tape;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "rocks",
        title: "Rocks",
        nouns: Nouns {
            input: "jets", step: "step", score: None, score_label: "Height",
            legend: "`@` a new rock, `<>` jets, `=` the total",
        },
        rules: "Five shapes of rock fall in turn through a chamber 7 wide. Before each fall of one row, \
            the next jet blows the rock left or right, if it can go. Each part is the height of the \
            tower: after 2,022 rocks, and after a trillion.",
        year: 2022,
        day: 17,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("gusts", part 2, "Gusts",
                "The tower soon repeats itself, and a trillion rocks are only arithmetic."),
            example!("leaning", part 1, "Leaning",
                "The wind is mostly from one side, and leaves a shaft on the other."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Mark, "#", "rock", Look::Brick),
        Tile::new(Role::Piece, "@", "falling rock", Look::Block(Hue::Grey)),
    ];
    const PRESCRIBES_STEPS: bool = true;
    const ROUND: Option<&str> = Some("rock");
    const TRACE_FORMS: Option<&str> = Some("the height of the tower after each rock");
    const ITEMS: [Option<&str>; 2] = [None; 2];
    const OFFICIAL_SIZE: usize = 10_091;
    /// Even the fewest jets blow thousands of rocks.
    const IS_SLOW_AT_ANY_SIZE: bool = true;
    const BLANK: &str = "<<>><>>><<<>\n";
    const OFFICIAL_SHAPE: &str = "A prime number of jets, over 40, that make a cycle with a full row in \
        it. Where there are under 1,000, no rock falls more than 10 rows below the top.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(jets: &Tape, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(jets, part, switch, story)
    }

    fn fast_answers(Tape(jets): &Tape, _: Wanted) -> [Option<Value>; 2] {
        Value::pair(fast::answers(jets))
    }

    /// In 15 real inputs, the wind turns after 1 to 4 jets.
    fn generate(rng: &mut Rng, scale: usize) -> Tape {
        let least =
            if scale == 100 { Self::OFFICIAL_SIZE } else { rng.usize(FEWEST_JETS..80) + 4 * scale };
        let gusts = b"><"
            .iter()
            .cycle()
            .skip(rng.usize(..2))
            .flat_map(|&jet| std::iter::repeat_n(jet, rng.usize(1..=4)));
        Tape(gusts.take((least..).find(|&it| is_prime(it)).unwrap_or(least)).collect())
    }

    /// Solvers guess at the cycle from the top rows, in ways that real inputs bear out.
    fn is_official(Tape(jets): &Tape) -> Result<(), &'static str> {
        if jets.len() < FEWEST_JETS || !is_prime(jets.len()) {
            return Err("the number of its jets is not a prime over 40");
        }
        let mut tower = Tower::new(jets, None);
        let cycle = tower
            .prove_cycle(8 * jets.len() + 2_000, &mut Story::untold())
            .ok_or("its tower does not repeat soon")?;
        let rows = &tower.chamber.rows[tower.heights[cycle.start].saturating_sub(tower.deepest)..];
        match () {
            _ if jets.len() < 1_000 && tower.deepest > 10 => Err("a rock falls too far in it"),
            _ if !rows.contains(&0x7f) => Err("its cycle has no full row"),
            _ => Ok(()),
        }
    }

    /// A shorter line could be the moves of a warehouse, which come in lines of 1,000.
    fn is_unmistakable(data: &str) -> bool {
        let start = head(data, 20_000);
        let is_long = |line: &str| SignSet::of(b"<>").count_in(line.as_bytes()) >= 2_000;
        !SignSet::of(b"^v#").is_in(start.as_bytes()) && start.lines().any(is_long)
    }

    fn check(Tape(jets): &Tape, notes: &mut Notes) -> Result<(), ParseError> {
        note_unusual_count(jets.len(), Self::OFFICIAL_SIZE, "jets", notes);
        Ok(())
    }

    /// Jets cannot be added without changing the tower.
    fn enlarged(jets: &Tape) -> Tape {
        jets.clone()
    }
}

impl Taped for Rocks {
    const SIGNS: &str = "<>";
    const NOUN: &str = "jets";
    const LEGEND: &str = "`<` and `>`";
    const TOOLS: &[Tool] = &[
        Tool { name: "left", label: "Jet to the left", shape: Shape::End },
        Tool { name: "right", label: "Jet to the right", shape: Shape::End },
        Tool { name: "erase", label: "Cut back", shape: Shape::End },
    ];
}

fn is_prime(number: usize) -> bool {
    (2..=number.isqrt()).all(|it| !number.is_multiple_of(it))
}
