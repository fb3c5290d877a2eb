use gridyard_core::about::{About, AnswerKind, Nouns};
use gridyard_core::example;

#[rustfmt::skip]
pub(crate) const ABOUT: About = About {
    id: "sand",
    title: "Sand",
    nouns: Nouns {
        input: "cave", step: "grain", score: Some("grain"), score_label: "At rest",
        legend: "",
    },
    rules: "Each grain tries down, then down-left, then down-right. Part 1 ends when one is lost; \
        part 2 adds a floor.",
    year: 2022,
    day: 14,
    is_prose: false,
    answer: AnswerKind::FinalScore,
    parts_share_steps: true,
    examples: &[
        example!("fountain", part 1, "Fountain",
            "Cups fill to the brim and spill into the ones below."),
        example!("staircase", part 1, "Staircase",
            "Sand tries left first, yet these cups hand it down to the right."),
        example!("hourglass", part 1, "Hourglass",
            "Nothing escapes, so part 1 ends when sand covers the source."),
        example!("umbrellas", part 2, "Umbrellas",
            "With a floor to land on, sand buries all but the hollow under each shelf."),
    ],
};
