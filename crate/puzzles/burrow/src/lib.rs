//! The burrow: amphipods of four kinds sort themselves into their rooms, for the least energy.

mod diagram;
mod fast;
mod mistakes;
mod notation;
mod piece_rules;
mod play;
mod position;
mod refusal;
mod rule;
mod search;

pub use play::BurrowScene;
pub use rule::Burrow;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Hue, Kit, KnownMistake, Look, Move, Notation, Nouns, Rng, Role,
    RulesOfPart, StateOf, Story, Tile, Value, Wanted, example,
};
use play::Game;
use position::{EMPTY, KINDS, Position, Switch};

/// How far down a text the top of a burrow is looked for.
const MOST_ROWS: usize = 200;

impl Day for Burrow {
    type Input = Position;
    type State = Game;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "burrow",
        title: "Burrow",
        nouns: Nouns {
            input: "burrow", step: "move", score: None, score_label: "Energy",
            legend: "`↖↗` into the hall, `ABCD` home",
        },
        rules: "Bring each amphipod to its room for the least energy: a step takes 1 for A, 10 for B, \
            100 for C and 1,000 for D. One may stop once in the hall, but not in front of a room, and \
            enters only its own room, when no other kind is in it. Part 2 adds two rows.",
        year: 2021,
        day: 23,
        is_prose: false,
        answer: AnswerKind::LeastScore,
        parts_share_steps: false,
        examples: &[
            example!("moving-day", part 1, "Moving day",
                "The heavy ones should walk no further than they must."),
            example!("neighbours", part 1, "Neighbours",
                "Only two have to change places, and one of them must wait."),
            example!("full-house", part 2, "Full house",
                "With rooms four deep, most first moves already lose."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Floor, " ", "outside", Look::Void),
        Tile::new(Role::Scenery, "#", "wall", Look::Block(Hue::Grey)),
        Tile::new(Role::Piece, "A", "amphipod A", Look::Token(Hue::Yellow)),
        Tile::new(Role::Piece, "B", "amphipod B", Look::Token(Hue::Green)),
        Tile::new(Role::Piece, "C", "amphipod C", Look::Token(Hue::Blue)),
        Tile::new(Role::Piece, "D", "amphipod D", Look::Token(Hue::Red)),
    ];
    const PRESCRIBES_STEPS: bool = false;
    const NOTATION: Option<Notation<Game>> = Some(notation::NOTATION);
    const PIECE_RULES: Option<RulesOfPart<Kit<Self>>> =
        Some(|Kit(position), part| Box::new(piece_rules::Rules(position.for_part(part, None))));
    const ITEMS: [Option<&str>; 2] = [None; 2];
    const OFFICIAL_SIZE: usize = 5;
    const IS_SLOW_AT_ANY_SIZE: bool = true;
    const BLANK: &str = "#############\n#...........#\n###A#B#C#D###\n  #A#B#C#D#\n  #########\n";
    const OFFICIAL_SHAPE: &str = "An empty hall and rooms two deep, with no amphipod at the bottom of \
        its own room. Both parts can be won.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(position: &Position, part: u8, switch: Option<Switch>, _: &mut Story) -> Answer {
        rule::run(position, part, switch)
    }

    fn fast_answers(position: &Position, wanted: Wanted) -> [Option<Value>; 2] {
        wanted.each(|part| fast::least_energy(&position.for_part(part, None)).map(Value::from))
    }

    fn generate(rng: &mut Rng, _: usize) -> Position {
        let mut all = [*KINDS; 2];
        rng.shuffle(all.as_flattened_mut());
        Position { hall: [EMPTY; 11], rows: [all[0], all[1], [EMPTY; 4], [EMPTY; 4]], depth: 2 }
    }

    /// None of 16 real inputs has an amphipod that is home from the start.
    fn is_official(position: &Position) -> Result<(), &'static str> {
        match () {
            _ if position.depth != 2 || position.hall != [EMPTY; 11] => {
                Err("it is not the start of part 1")
            }
            _ if position.amphipods().any(|it| position.is_home(it.0)) => {
                Err("an amphipod is home from the start")
            }
            _ => fast::least_energy(&position.for_part(2, None))
                .map(drop)
                .ok_or("its part 2 cannot be won"),
        }
    }

    fn is_unmistakable(data: &str) -> bool {
        let rooms = |line: &str| {
            line.as_bytes()
                .windows(2)
                .filter(|it| it[0] == b'#' && KINDS.contains(&it[1].to_ascii_uppercase()))
                .count()
        };
        let starts_burrow = |rows: &[&str]| {
            rows[0].starts_with("######")
                && rows[0].len() <= 15
                && rows.iter().take(7).copied().map(rooms).sum::<usize>() >= 4
        };
        // Rows of another day's map may stand above it.
        let rows: Vec<&str> = data.lines().take(MOST_ROWS).collect();
        (0..rows.len()).any(|top| starts_burrow(&rows[top..]))
    }

    fn lacks(position: &Position, part: u8) -> Option<&'static str> {
        match (part, position.depth) {
            (1, 4) => {
                Some("The rooms are four deep already, so this is part 2 and there is no part 1.")
            }
            (2, 2) if position.hall != [EMPTY; 11] => {
                Some("Some amphipods have moved already, so there is no part 2.")
            }
            _ => None,
        }
    }
}

impl StateOf<Burrow> for Game {
    fn start(position: Position, part: u8) -> (Self, Vec<Move>) {
        (Self::new(position.for_part(part, None)), Vec::new())
    }
}
