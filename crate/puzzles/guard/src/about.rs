use gridyard_core::about::{About, AnswerKind, Nouns};
use gridyard_core::example;

#[rustfmt::skip]
pub(crate) const ABOUT: About = About {
    id: "guard",
    title: "Guard",
    nouns: Nouns { input: "map", step: "step", score: Some("cell") },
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
