use super::board::Map;
use super::edit::{self, Tools};
use super::signs::Signs;
use super::{parse, shrink};
use crate::day::{Day, Flaw, Form, Kit};
use crate::story::Story;
use gridyard_core::editor::{Editor, Stroke, Toolbox};
use gridyard_core::error::{Error, ParseError};
use gridyard_core::input::{Layout, LineClassifier, Notes, Recogniser};
use gridyard_core::rows::maps;
use gridyard_core::selection::Rearranged;
use gridyard_debug::check::Shrinker;

/// Keeps what is worked out from a day's tiles in static memory.
trait Tiled: Day {
    const SIGNS: &Signs = &Signs::of(Self::INPUT_TILES);
    const TOOLS: &Tools = &Tools::of(Self::SIGNS);
}

impl<D: Day> Tiled for D {}

/// For an input that is a map, or starts with one.
pub(crate) const fn map_recogniser<D: Day>() -> Recogniser {
    Recogniser {
        first_bytes: D::SIGNS.typed.as_slice(),
        lines: LineClassifier {
            continues: |line, neighbour| D::SIGNS.continues(line, neighbour),
            mimics_comment: |line| D::SIGNS.mimics_comment(line),
            sign_letters: D::SIGNS.letters.as_slice(),
            ..LineClassifier::new(|line| D::SIGNS.is_data(line), |line| D::SIGNS.is_suspect(line))
        },
        is_unmistakable: D::is_unmistakable,
        layout: Layout {
            belongs_above: |line, below| D::SIGNS.is_row(line) && line.len() == below.len(),
            has_outline: |data| maps(data, |_| true).iter().all(|rows| rows.len() == rows[0].len()),
            ..Layout::new(|line| D::SIGNS.landmark(line), "this belongs to a second map")
        },
        accepts: |data| D::Input::parse(data, &mut Notes::default()).is_ok(),
        is_trace: |text| D::SIGNS.is_trace(text, D::TILES),
    }
}

pub(crate) const fn map_toolbox<D: Day>() -> Toolbox {
    Toolbox {
        tools: D::TOOLS.as_slice(),
        blank: D::BLANK,
        resizable: !D::SIGNS.has_spaces(),
        selectable: !D::SIGNS.has_spaces(),
        help: "Click a tile again to turn or change it. Drag from one to spread it.",
    }
}

pub(crate) fn parse_map<D: Day>(text: &str, notes: &mut Notes) -> Result<Map, ParseError> {
    parse::map(text, D::SIGNS, D::OFFICIAL_SIZE, notes)
}

pub(crate) fn place_flaw<D: Day>(flaw: Flaw, text: &str) -> ParseError {
    flaw.among(parse::rows_in(text, D::SIGNS))
}

pub(crate) fn edit_map<D: Day>(map: Map, stroke: Stroke) -> Result<String, Error> {
    edit::apply(map, D::SIGNS, stroke)
}

impl<D: Day<Input = Self>> Form<D> for Map {
    const RECOGNISER: Recogniser = map_recogniser::<D>();

    const EDITOR: Editor<Kit<D>> = Editor {
        toolbox: map_toolbox::<D>(),
        apply: |Kit(map), stroke| Kit::<D>::if_valid(edit_map::<D>(map, stroke)?),
        rearrange: Some(|Kit(map), selection| {
            let Rearranged { text, selection } = edit::rearrange(map, D::SIGNS, selection)?;
            Ok(Rearranged { text: Kit::<D>::if_valid(text)?, selection })
        }),
        unused: None,
    };

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        let map = parse_map::<D>(text, notes)?;
        D::flaw(&map).map_or(Ok(map), |flaw| Err(place_flaw::<D>(flaw, text)))
    }

    fn write(&self) -> String {
        self.to_text()
    }

    /// Just inside the last row and column, so that what was on an edge still is.
    fn padded(&self) -> Self {
        let [columns, rows] = [self.tiles.width(), self.tiles.height()].map(|count| {
            let mut lines: Vec<Option<i32>> = (0..count as i32 - 1).map(Some).collect();
            lines.resize(D::OFFICIAL_SIZE.max(count) - 1, None);
            [lines, vec![Some(count as i32 - 1)]].concat()
        });
        self.selecting([&columns, &rows], D::SIGNS.plain).expect("every line is kept")
    }

    fn set_scene(&self, story: &mut Story) {
        story.set_ground(&self.tiles);
    }

    async fn shrink(shrinker: &mut Shrinker<Self>) {
        shrink::round(shrinker, D::SIGNS).await;
    }
}
