//! The rope: its head follows a list of moves, and the answer counts the cells that its tail visits.

mod fast;
mod mistakes;
mod rule;

pub use rule::Rope;

use gridyard_kit::{
    About, Answer, AnswerKind, Day, Facing, Field, Hue, Kit, KnownMistake, List, Listed, Look,
    Notes, Nouns, ParseError, Point, Record, Replay, Rng, Role, Shape, Story, Stroke, Tile, Tool,
    Value, Wanted, example, note_unusual_count,
};
use rule::{START, Switch, WAYS, head_steps, way_and_count};

/// A real input has about 11,500.
const MOST_STEPS: i32 = 500_000;

impl Day for Rope {
    type Input = List;
    type State = Replay;
    type Switch = Switch;

    #[rustfmt::skip]
    const ABOUT: About = About {
        id: "rope",
        title: "Rope",
        nouns: Nouns {
            input: "rope", step: "step", score: Some("cell"), score_label: "Visited",
            legend: "the head's steps",
        },
        rules: "The head of a rope follows a list of moves. A knot that no longer touches the one \
            before it, not even at a corner, steps straight or diagonally towards it. Each part \
            counts the cells that the tail visits: with 2 knots, and then with 10.",
        year: 2022,
        day: 9,
        is_prose: false,
        answer: AnswerKind::FinalScore,
        parts_share_steps: false,
        examples: &[
            example!("lasso", part 2, "Lasso",
                "Ten knots cut every corner that the head takes, and draw a rounder line."),
            example!("staircase", part 1, "Staircase",
                "The head goes round each corner, and the tail goes across it."),
            example!("whip", part 2, "Whip",
                "A diagonal pull runs down the rope, and moves a whole row of knots at once."),
        ],
    };
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Mark, "#", "visited cell", Look::Patch(Hue::Blue)),
        Tile::new(Role::Piece, "H", "head", Look::Knot(Hue::Red)),
        Tile::new(Role::Piece, "12345678", "knot", Look::Knot(Hue::Orange)),
        Tile::new(Role::Mover, "T", "tail", Look::Knot(Hue::Purple)),
    ];
    const PRESCRIBES_STEPS: bool = true;
    const ITEMS: [Option<&str>; 2] = [Some("visited cell"); 2];
    const OFFICIAL_SIZE: usize = 2_000;
    const BLANK: &str = "R 8\nU 5\n";
    const OFFICIAL_SHAPE: &str =
        "Counts from 1 to 25. The head stays within 1,000 cells of its start.";
    const TRAPS: &[&str] = mistakes::TRAPS;
    const MISTAKES: &[KnownMistake<Kit<Self>>] = mistakes::MISTAKES;

    fn run(moves: &List, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
        rule::run(moves, part, switch, story)
    }

    fn fast_answers(moves: &List, _: Wanted) -> [Option<Value>; 2] {
        Value::pair(fast::answers(moves))
    }

    /// In eight real inputs, no way came twice running, the longest count grew from 3 in the first
    /// 200 lines to 19 in the last, and the head got 159 to 465 cells from the start. Ours stays
    /// within the reach of most, so that a fixed grid which fits those is not blamed.
    fn generate(rng: &mut Rng, scale: usize) -> List {
        let lines = if scale == 100 { Self::OFFICIAL_SIZE } else { rng.usize(3..=12) + 4 * scale };
        loop {
            let mut way = rng.i32(0..4);
            let moves = (0..lines).map(|line| {
                let longest = if scale == 100 { 2 + 18 * line / lines } else { 19 };
                way = (way + rng.i32(1..4)) % 4;
                [way, rng.i32(1..=longest as i32), 0, 0]
            });
            let moves = List(moves.collect());
            if reach(&moves) <= 240 {
                return moves;
            }
        }
    }

    fn is_official(moves: &List) -> Result<(), &'static str> {
        match moves.0.iter().all(|&it| (1..=25).contains(&way_and_count(it).1)) {
            false => Err("a move's count is 0, or over 25"),
            true if moves.0.is_empty() => Err("it has no move"),
            true if reach(moves) > 1_000 => Err("its head gets over 1,000 cells from the start"),
            true => Ok(()),
        }
    }

    fn is_unmistakable(_: &str) -> bool {
        true
    }

    fn check(moves: &List, notes: &mut Notes) -> Result<(), ParseError> {
        let steps: i64 = moves.0.iter().map(|&it| i64::from(way_and_count(it).1)).sum();
        if steps > MOST_STEPS.into() {
            let message = "the moves are over the limit of 500,000 steps in all";
            return Err(ParseError::new(0, message, "make the list shorter").fatal());
        }
        note_unusual_count(moves.0.len(), Self::OFFICIAL_SIZE, "moves", notes);
        Ok(())
    }
}

impl Listed for Rope {
    const FIELDS: &[Field] =
        &[Field::Sign(WAYS, "direction"), Field::Gap, Field::Number(MOST_STEPS, "count")];
    const PADDING: &[Record] = &[[1, 1, 0, 0], [3, 1, 0, 0]];
    const TOOLS: &[Tool] = &[
        Tool { name: "lead", label: "Lead on", shape: Shape::End },
        Tool { name: "erase", label: "Cut back", shape: Shape::End },
    ];
    const EDITOR_HELP: &str = "Click a cell to lead the head on to it, across and then up or down. \
        Cut back takes off the last move.";

    fn edit(moves: &mut Vec<Record>, Stroke { tool, to, .. }: Stroke) {
        if tool == "erase" {
            return moves.truncate((moves.len() - 1).max(1));
        }
        let end = head_steps(moves).last().map_or(START, |(cell, way)| way.advance(cell, 1));
        let (across, down) = (to.x - end.x, to.y - end.y);
        let legs = [
            (Facing::RIGHT, across),
            (Facing::LEFT, -across),
            (Facing::DOWN, down),
            (Facing::UP, -down),
        ];
        let legs = legs.into_iter().filter(|&(_, count)| count > 0);
        moves.extend(legs.map(|(way, count)| [way.quarters() as i32, count, 0, 0]));
    }
}

/// How far the head gets from the start, along either axis.
fn reach(moves: &List) -> i32 {
    head_steps(&moves.0).map(|(Point { x, y }, _)| x.abs().max(y.abs())).max().unwrap_or(0)
}
