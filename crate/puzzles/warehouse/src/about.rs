use gridyard_core::about::{About, AnswerKind, Nouns};
use gridyard_core::example;

#[rustfmt::skip]
pub(crate) const ABOUT: About = About {
    id: "warehouse",
    title: "Warehouse",
    nouns: Nouns {
        input: "warehouse", step: "move", score: None, score_label: "Score",
        legend: "the robot's moves",
    },
    rules: "The bulldozer pushes everything in its way, and everything in the way of that. If any \
        of it meets a wall, nothing moves. A level is won when every target is covered; par is the \
        fewest moves.",
    year: 2024,
    day: 15,
    is_prose: false,
    answer: AnswerKind::FinalScore,
    parts_share_steps: true,
    examples: &[
        example!("busy-yard", part 1, "Busy yard",
            "The same 150 moves end very differently once the boxes are twice as wide."),
        example!("diamond", part 2, "Two paths, one container",
            "The push reaches the top container twice, and must move it only once."),
        example!("one-branch-blocked", part 2, "One branch blocked",
            "One container meets a wall, so none of them moves."),
        example!("wall-beside-box", part 2, "Wall beside a container",
            "The upper container is free to move, but the lower one has a wall over one half."),
        example!("mixed-stack", part 2, "Mixed stack",
            "Boxes and containers pass one push along to each other."),
        example!("pyramid", part 2, "Fifteen at once",
            "A single push lifts a whole pyramid, until its top row meets the wall."),
    ],
};
