//! Answers that are texts, in a made-up puzzle. Its input is shelves of rock. Part 1 asks for the left
//! end of the deepest as `x,y`, and part 2 for the length of all, which it has only for an odd number.

use super::*;
use gridyard_core::about::About;
use gridyard_core::answer::{Answer, Status};
use gridyard_core::error::ParseError;
use gridyard_core::input::{Notes, Recogniser};
use gridyard_core::puzzle::{Puzzle, State, reader_of};
use gridyard_core::random::Rng;
use gridyard_debug::Debuggable;
use gridyard_debug::check::{Cases, Generator, Progress, Shrinker};
use gridyard_debug::explain::{self, explain};
use gridyard_debug::mistakes::{KnownMistake, right_answer};
use gridyard_engine::Effort;
use gridyard_sand::Cave;
use std::rc::Rc;

/// The left end of each, and its length.
#[derive(Clone)]
struct Shelves(Vec<[u64; 3]>);

impl Shelves {
    fn from_text(text: &str) -> Self {
        let shelf = |line: &str| {
            let numbers: Vec<u64> =
                line.split([',', ' ']).filter_map(|it| it.parse().ok()).collect();
            [numbers[0], numbers[1], numbers[2] - numbers[0]]
        };
        Self(text.lines().map(shelf).collect())
    }

    fn deepest(&self) -> [u64; 3] {
        *self.0.iter().max_by_key(|&&[x, y, _]| (y, x)).unwrap()
    }

    fn is_even(&self) -> bool {
        self.0.len().is_multiple_of(2)
    }

    fn length(&self) -> u64 {
        self.0.iter().map(|[.., length]| length).sum()
    }
}

impl Puzzle for Shelves {
    type State = <Cave as Puzzle>::State;
    const ABOUT: About = Cave::ABOUT;
    const RECOGNISER: Recogniser = Cave::RECOGNISER;

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        Cave::parse(text, notes).map(|_| Self::from_text(text))
    }

    fn answer(&self, part: u8, _: &mut Effort) -> Answer {
        let [x, y, _] = self.deepest();
        match part {
            1 => Ok(format!("{x},{y}").into()),
            _ if self.is_even() => Err((Status::Impossible, "the shelves pair off.".into())),
            _ => Ok(self.length().into()),
        }
    }

    fn start(self, part: u8) -> (Self::State, Vec<<Self::State as State>::Action>) {
        Cave::parse(&Self::write(&self, false).unwrap(), &mut Notes::default())
            .ok()
            .unwrap()
            .start(part)
    }
}

impl Generator for Shelves {
    type Sample = Self;
    const OFFICIAL_SHAPE: &str = "Any shelves.";
    // The answer to the second would pass for one number with its digits grouped.
    const TRAPS: &[&str] = &["7,3 -> 9,3\n", "498,104 -> 502,104\n", "5,1 -> 6,1\n0,4 -> 3,4\n"];

    fn sample_of(input: Self) -> Self {
        input
    }

    fn random(rng: &mut Rng, scale: usize) -> Self {
        Self(
            (0..rng.usize(2..=3) + scale / 10)
                .map(|_| [rng.u64(1..400), rng.u64(1..150), rng.u64(1..9)])
                .collect(),
        )
    }

    fn write(Self(shelves): &Self, _: bool) -> Result<String, &'static str> {
        Ok(shelves
            .iter()
            .map(|[x, y, length]| format!("{x},{y} -> {},{y}\n", x + length))
            .collect())
    }

    async fn shrink(shrinker: &mut Shrinker<Self>, _: u8) {
        shrinker.attempt(|it| it.0.len() > 1 && it.0.pop().is_some()).await;
    }
}

impl Debuggable for Shelves {
    const MISTAKES: &[KnownMistake<Self>] = SWAPPED;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
}

fn shelves(part: u8) -> Suite {
    let (cases, reader) = (Shelves::cases().unwrap(), reader_of::<Shelves>());
    Suite { cases, reader, part, is_official_size: false }
}

/// The second differs from the first only where there are many shelves.
const SWAPPED: &[KnownMistake<Shelves>] = &[
    SWAP,
    KnownMistake {
        id: "swapped-among-few",
        run: |input, trial| match input.0.len() {
            ..5 => (SWAP.run)(input, trial),
            _ => right_answer(input, 1, trial),
        },
        ..SWAP
    },
];
const SWAP: KnownMistake<Shelves> = KnownMistake {
    id: "swapped",
    title: "The axes are swapped",
    detail: "The column comes first.",
    example: "7,3 -> 9,3\n",
    part: 1,
    variants: 1,
    run: |input, _| {
        let [x, y, _] = input.deepest();
        Ok(format!("{y},{x}").into())
    },
};

/// Checks a program that prints `form`, with the true values in place of `{x}`, `{y}` and `{length}`.
fn verdict_on(part: u8, pointer: Pointer, form: &str) -> Verdict {
    let program = |request: &Request| {
        let shelves = Shelves::from_text(&request.input);
        let [x, y, _] = shelves.deepest();
        let values = [("{x}", x), ("{y}", y), ("{length}", shelves.length())];
        let fill =
            |text: String, (name, value): (&str, u64)| text.replace(name, &value.to_string());
        says(&values.into_iter().fold(form.into(), fill).replace("(0+4j)", "4j"))
    };
    drive_on(shelves(part), Settings { pointer, ..settings() }, program).verdict
}

#[test]
fn a_pair_is_read_however_it_is_printed_and_a_swapped_one_is_wrong() {
    for form in [
        "{x},{y}",
        "({x}, {y})",
        "x={x} y={y}",
        "x={x}, y={y}",
        "[{x},{y}]\n{length}",
        "{x} {y}",
        "({x}+{y}j)",
        "({x}.0, {y}.0)",
        "Point { y: {y}, x: {x} }",
        "row {y}, col {x}",
        "x,y = {x},{y}",
        "Part 1: {x},{y} (3.5 ms)\nPart 2: {length}",
        "Part 1 {x},{y}, part 2 {length}",
        "Start at 500,0\nAt time {length}: {x},{y}\nDone",
        "\x1b[32m{x}\x1b[0m,\x1b[32m{y}\x1b[0m",
    ] {
        assert_eq!(verdict_on(1, Pointer::None, form), Verdict::Right, "{form}");
        let swapped = form.replace("{x}", "{z}").replace("{y}", "{x}").replace("{z}", "{y}");
        let Verdict::Wrong(found) = verdict_on(1, Pointer::None, &swapped) else {
            panic!("{swapped} is not blamed");
        };
        assert_eq!(found.case.expected.to_string(), "7,3");
        assert_eq!(found.response.answer().unwrap().to_string(), "3,7", "{swapped}");
        assert_eq!(found.mistakes, [SWAPPED[0].describe()]);
    }
}

#[test]
fn mistakes_that_agree_so_far_are_told_apart_or_else_not_named() {
    let named = |most: usize, is_stopped: bool| {
        let conclusion = drive_on(shelves(1), settings(), |request| {
            let shelves = Shelves::from_text(&request.input);
            let [x, y, _] = shelves.deepest();
            match request.progress {
                Progress::Diagnosing if is_stopped => ends(Ending::Interrupted, "", ""),
                _ if shelves.0.len() <= most => prints(format!("{y},{x}")),
                _ => prints(&request.expected),
            }
        });
        counterexample(&conclusion).mistakes.iter().map(|it| it.id).collect::<Vec<_>>()
    };
    assert_eq!(named(99, false), ["swapped"]);
    assert_eq!(named(4, false), ["swapped-among-few"]);
    assert_eq!(named(99, true), [""; 0]);
}

#[test]
fn a_program_may_need_both_parts_to_have_an_answer() {
    for failure in [hangs(), crashes("IndexError")] {
        let mut failures = 0;
        let conclusion = drive_on(shelves(1), settings(), |request| {
            let is_even = Shelves::from_text(&request.input).is_even();
            failures += usize::from(is_even);
            if is_even { failure.clone() } else { prints(&request.expected) }
        });
        assert_eq!((conclusion.verdict, failures), (Verdict::Right, 1));
    }
    let wrong_on_even = drive_on(shelves(1), settings(), |request| {
        let is_even = Shelves::from_text(&request.input).is_even();
        if is_even { prints("1,1") } else { prints(&request.expected) }
    });
    assert_eq!(counterexample(&wrong_on_even).case.input.lines().count(), 2);
}

#[test]
fn spaces_reach_the_program_as_they_are() {
    let text = "  /-\\  \n  \\-/  \n       \n";
    let applied = gridyard_debug::check::LineEndings::of("a\r\nb").apply(text);
    assert_eq!(applied, "  /-\\  \r\n  \\-/  \r\n       ");
}

#[test]
fn a_sign_is_part_of_a_pair() {
    for form in ["{x},-{y}", "(-{x}, {y})", "({x}-{y}j)"] {
        assert!(matches!(verdict_on(1, Pointer::None, form), Verdict::Wrong(_)), "{form}");
    }
}

#[test]
fn what_has_the_wrong_form_for_the_part_is_no_answer() {
    for (part, form) in [
        (1, "{length}"),
        (1, "(np.int64({x}), np.int64({y}))"),
        (2, "({x}, {y})"),
        (2, "x={x} y={y}"),
    ] {
        let verdict = verdict_on(part, Pointer::None, form);
        assert_eq!(verdict, Verdict::CannotTest(Hindrance::NoAnswer), "{form}");
    }
    assert_eq!(verdict_on(1, Pointer::None, "Part 1: ({length}, ({x}, {y}))"), Verdict::Right);
    assert_eq!(verdict_on(2, Pointer::None, "{length}\n({x}, {y})"), Verdict::Right);
}

#[test]
fn a_pattern_may_point_to_a_text() {
    let after_bar = |text: &str| Vec::from_iter(text.find('|').map(|at| at + 1..text.len()));
    let pointer = Pointer::Pattern(Rc::new(after_bar));
    assert_eq!(verdict_on(1, pointer, "{y},{x} | ({x}, {y})"), Verdict::Right);
}

#[test]
fn a_typed_text_is_right_or_wrong() {
    let explained = |typed| {
        let input = (Shelves::from_text(SWAPPED[0].example), Vec::new());
        let found = explain(input, &[SWAP], 1, typed, &mut Effort::default()).unwrap();
        (found.verdict, found.mistakes.len())
    };
    for typed in ["7,3", " (7, 3) ", "Y=3 X=7"] {
        assert_eq!(explained(typed), (explain::Verdict::Right, 0), "{typed}");
    }
    assert_eq!(explained("3, 7"), (explain::Verdict::Wrong, 1));
    assert_eq!(explained("73"), (explain::Verdict::Wrong, 0));
}
