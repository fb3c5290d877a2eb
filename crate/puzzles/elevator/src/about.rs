use gridyard_core::about::{About, AnswerKind, Nouns};
use gridyard_core::example;

#[rustfmt::skip]
pub(crate) const ABOUT: About = About {
    id: "elevator",
    title: "Elevator",
    nouns: Nouns {
        input: "building", step: "ride", score: Some("ride"), score_label: "Score",
        legend: "`G` a generator, `M` a microchip",
    },
    rules: "Bring everything to the top, one or two items a ride. A microchip (M) fries beside \
        another generator (G) unless its own is there.",
    year: 2016,
    day: 11,
    is_prose: true,
    answer: AnswerKind::FewestSteps,
    parts_share_steps: false,
    examples: &[
        example!("three-pairs", part 1, "Three pairs",
            "Bring every generator and chip to the top floor without frying a chip."),
        example!("empty-floor", part 1, "Back to an empty floor",
            "The way up needs a ride down to a floor that was already cleared."),
        example!("counts-mislead", part 1, "Counts mislead",
            "Counting the items on each floor is not enough: it matters which ones pair up."),
        example!("five-floors", part 1, "Five floors",
            "With one more floor, each extra pair costs 16 rides instead of 12."),
    ],
};
