use super::form::{Tape, Taped, continues_tape, is_tape, may_be_tape};
use crate::day::{Form, Kit};
use crate::map::{Map, OUTSIDE, edit_map, map_recogniser, map_toolbox, parse_map, place_flaw};
use crate::story::Story;
use gridyard_core::editor::Editor;
use gridyard_core::error::ParseError;
use gridyard_core::geometry::Point;
use gridyard_core::input::{Landmark, Layout, LineClassifier, Notes, Recogniser, lines};
use gridyard_debug::check::Shrinker;
use std::ops::Range;

/// A map, a blank line, and what is done on the map.
#[derive(Clone)]
pub struct MapAndTape<S> {
    map: Map,
    tape: Tape,
    survey: S,
}

/// What a day works out from its map and tape once, for both its checks and its answers.
pub trait Survey: Clone + 'static {
    fn of(map: &Map, tape: &Tape) -> Self;
}

impl<S: Survey> MapAndTape<S> {
    pub fn new(map: Map, tape: Tape) -> Self {
        Self { survey: S::of(&map, &tape), map, tape }
    }

    /// They can only be read, so the survey is always of this map and tape.
    pub fn parts(&self) -> (&Map, &Tape, &S) {
        (&self.map, &self.tape, &self.survey)
    }
}

/// Keeps the map's own classifier in static memory.
trait WithMap: Taped {
    const ROWS: LineClassifier = map_recogniser::<Self>().lines;
}

impl<D: Taped> WithMap for D {}

impl<S: Survey, D: Taped<Input = Self>> Form<D> for MapAndTape<S> {
    const RECOGNISER: Recogniser = Recogniser {
        lines: LineClassifier {
            is_data: |line| (D::ROWS.is_data)(line) || is_tape::<D>(line),
            is_suspect: |line| (D::ROWS.is_suspect)(line) || may_be_tape::<D>(line),
            continues: |line, other| {
                (D::ROWS.continues)(line, other) || continues_tape::<D>(line, other)
            },
            ..D::ROWS
        },
        layout: Layout {
            belongs_above: |line, below| match line.is_empty() {
                true => is_tape::<D>(below),
                false => (D::ROWS.is_data)(line),
            },
            ..Layout::new(
                |line| is_tape::<D>(line).then_some(Landmark { column: 0, key: None }),
                "this belongs to a second map",
            )
        },
        ..map_recogniser::<D>()
    };

    const EDITOR: Editor<Kit<D>> = Editor {
        toolbox: map_toolbox::<D>(),
        apply: |Kit(Self { map, tape, .. }), stroke| {
            Kit::<D>::if_valid(joined(&edit_map::<D>(map, stroke)?, &tape))
        },
        rearrange: None,
        unused: None,
    };

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        let is_start = |line: &str| {
            line.bytes()
                .find(|sign| !sign.is_ascii_whitespace())
                .is_some_and(|sign| D::SIGNS.as_bytes().contains(&sign))
        };
        let start = lines(text).find(|(_, line)| is_start(line)).map_or(text.len(), |it| it.0);
        let input =
            Self::new(parse_map::<D>(&text[..start], notes)?, Tape::read::<D>(text, start, notes)?);
        D::flaw(&input).map_or(Ok(input), |flaw| Err(place_flaw::<D>(flaw, text)))
    }

    fn write(&self) -> String {
        joined(&self.map.to_text(), &self.tape)
    }

    fn padded(&self) -> Self {
        self.clone()
    }

    fn set_scene(&self, story: &mut Story) {
        story.set_ground(&self.map.tiles);
    }

    /// The map keeps its outline, and loses only what stands on it.
    async fn shrink(shrinker: &mut Shrinker<Self>) {
        let plain = D::TILES[0].signs.as_bytes()[0];
        let things = |it: &Self| -> Vec<Point> {
            it.map.cells().filter(|&cell| ![plain, OUTSIDE].contains(&it.map.at(cell))).collect()
        };
        let cut = |it: &mut Self, run: Range<usize>| {
            let shorter = [&it.tape.0[..run.start], &it.tape.0[run.end..]].concat();
            *it = Self::new(it.map.clone(), Tape(shorter));
        };
        shrinker.remove_runs(shrinker.best.tape.0.len() / 32, |it| it.tape.0.len(), cut).await;
        let clear = |it: &mut Self, run: Range<usize>| {
            let mut plainer = it.map.clone();
            things(it)[run].iter().for_each(|&cell| plainer.set(cell, plain));
            *it = Self::new(plainer, it.tape.clone());
        };
        shrinker.remove_runs(things(&shrinker.best).len() / 32, |it| things(it).len(), clear).await;
    }
}

fn joined(map: &str, tape: &Tape) -> String {
    let rows = map.lines().flat_map(|row| [row.trim_end(), "\n"]);
    rows.chain(["\n", &tape.to_text()]).collect()
}
