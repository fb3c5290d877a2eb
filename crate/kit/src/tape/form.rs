use crate::day::{Day, Form, Kit};
use crate::sign_set::SignSet;
use crate::story::Story;
use gridyard_core::editor::{Editor, Tool, Toolbox};
use gridyard_core::error::ParseError;
use gridyard_core::input::{Landmark, Layout, LineClassifier, Notes, Recogniser, filled_lines};
use gridyard_core::words::{first_character, grouped};
use gridyard_debug::check::Shrinker;

/// Fewer signs in a row could be a prompt or punctuation.
const SHORTEST_RUN: usize = 4;
const MOST_SIGNS: usize = 1_000_000;

/// It is never empty.
#[derive(Clone)]
pub struct Tape(pub Vec<u8>);

/// What a day adds whose input has a [`Tape`].
pub trait Taped: Day {
    const SIGNS: &str;
    /// What they all are, in the plural, and how they are written.
    const NOUN: &str;
    const LEGEND: &str;
    /// For a tape alone: a tool that adds each sign, in order, and then one that takes off the last.
    const TOOLS: &[Tool] = &[];
}

/// Keeps a day's signs in static memory.
trait WithSignSet: Taped {
    const SIGN_SET: &SignSet = &SignSet::of(Self::SIGNS.as_bytes());
}

impl<D: Taped> WithSignSet for D {}

impl Tape {
    /// Reads `text` from the offset `start`. The tape may be wrapped over several lines.
    pub(super) fn read<D: Taped>(
        text: &str,
        start: usize,
        notes: &mut Notes,
    ) -> Result<Self, ParseError> {
        let (mut signs, hint) = (Vec::new(), || format!("write only {}", D::LEGEND));
        for (at, line) in filled_lines(&text[start..]) {
            if let Some(column) = D::SIGN_SET.others_in(line.as_bytes()).next() {
                let message = format!(
                    "{} does not fit among the {}",
                    first_character(&line[column..]),
                    D::NOUN
                );
                return Err(ParseError::new(start + at + column, message, &hint()));
            }
            if !signs.is_empty() {
                notes.add(&format!("Joined the lines of the {}.", D::NOUN));
            }
            signs.extend_from_slice(line.as_bytes());
            if signs.len() > MOST_SIGNS {
                let message =
                    format!("the {} are over the limit of {} signs", D::NOUN, grouped(MOST_SIGNS));
                return Err(ParseError::new(start + at, message, "make them fewer").fatal());
            }
        }
        match signs.is_empty() {
            true => Err(ParseError::missing_below(
                text,
                format!("the {} are missing", D::NOUN),
                &format!("add one line of {}", D::LEGEND),
            )),
            false => Ok(Self(signs)),
        }
    }

    pub(super) fn to_text(&self) -> String {
        self.0.iter().copied().chain([b'\n']).map(char::from).collect()
    }
}

fn has_sign<D: Taped>(sign: u8) -> bool {
    D::SIGN_SET.has(sign)
}

/// A number alone could be an answer, and one sign repeated a prompt or a rule.
fn is_run<D: Taped>(run: &[u8]) -> bool {
    run.iter().all(|&sign| has_sign::<D>(sign))
        && !run.iter().all(u8::is_ascii_digit)
        && run.iter().any(|&sign| sign != run[0])
}

pub(super) fn is_tape<D: Taped>(line: &str) -> bool {
    is_run::<D>(line.as_bytes())
}

/// Whether a line is mostly signs, or holds a long run of them.
pub(super) fn may_be_tape<D: Taped>(line: &str) -> bool {
    let mut runs = line.as_bytes().split(|&sign| !has_sign::<D>(sign));
    let signs = || line.bytes().filter(|&sign| has_sign::<D>(sign)).count();
    runs.clone().any(|run| run.len() >= SHORTEST_RUN && is_run::<D>(run))
        || 2 * signs() > line.chars().count()
            && (runs.any(is_run::<D>) || signs() > 3 * SHORTEST_RUN)
}

/// A wrapped tape may end in a line of any signs.
pub(super) fn continues_tape<D: Taped>(line: &str, neighbour: &str) -> bool {
    is_tape::<D>(neighbour) && line.bytes().all(|sign| has_sign::<D>(sign))
}

impl<D: Taped<Input = Self>> Form<D> for Tape {
    const RECOGNISER: Recogniser = Recogniser {
        first_bytes: D::SIGNS.as_bytes(),
        lines: LineClassifier {
            continues: continues_tape::<D>,
            mimics_comment: |line| line.bytes().take(2).all(has_sign::<D>),
            ..LineClassifier::new(is_tape::<D>, may_be_tape::<D>)
        },
        is_unmistakable: D::is_unmistakable,
        layout: Layout::new(
            |line| is_tape::<D>(line).then_some(Landmark { column: 0, key: None }),
            "a second input starts here",
        ),
        accepts: |data| Self::read::<D>(data, 0, &mut Notes::default()).is_ok(),
        is_trace: |_| false,
    };

    const EDITOR: Editor<Kit<D>> = Editor {
        toolbox: Toolbox {
            tools: D::TOOLS,
            blank: D::BLANK,
            resizable: false,
            selectable: false,
            help: "Click the board to add one at the end, or to take off the last.",
        },
        apply: |Kit(mut tape), stroke| {
            let place = D::TOOLS.iter().position(|tool| tool.name == stroke.tool);
            match place.and_then(|place| D::SIGNS.as_bytes().get(place)) {
                Some(&sign) => tape.0.push(sign),
                None => tape.0.truncate((tape.0.len() - 1).max(1)),
            }
            Kit::<D>::if_valid(tape.to_text())
        },
        rearrange: None,
        unused: None,
    };

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        Self::read::<D>(text, 0, notes)
    }

    fn write(&self) -> String {
        self.to_text()
    }

    fn padded(&self) -> Self {
        Self(self.0.iter().copied().cycle().take(D::OFFICIAL_SIZE.max(self.0.len())).collect())
    }

    fn set_scene(&self, _: &mut Story) {}

    async fn shrink(shrinker: &mut Shrinker<Self>) {
        // Any cut changes all that follows it, so on a long tape short ones are seldom worth a run.
        let shortest = shrinker.best.0.len() / 64;
        shrinker.remove_runs(shortest, |it| it.0.len(), |it, run| drop(it.0.drain(run))).await;
    }
}
