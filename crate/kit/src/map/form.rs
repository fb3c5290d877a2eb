use super::board::Map;
use super::edit::{self, Tools};
use super::signs::Signs;
use super::{parse, shrink};
use crate::day::{Day, Form, Kit};
use crate::story::Story;
use gridyard_core::editor::{Editor, Toolbox};
use gridyard_core::error::ParseError;
use gridyard_core::input::{Layout, LineClassifier, Notes, Recogniser};
use gridyard_core::rows::maps;
use gridyard_debug::check::Shrinker;

/// Keeps what is worked out from a day's tiles in static memory.
trait Tiled: Day {
    const SIGNS: &Signs = &Signs::of(Self::TILES);
    const TOOLS: &Tools = &Tools::of(Self::SIGNS);
}

impl<D: Day> Tiled for D {}

impl<D: Day<Input = Self>> Form<D> for Map {
    const RECOGNISER: Recogniser = Recogniser {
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
        accepts: |data| <Self as Form<D>>::parse(data, &mut Notes::default()).is_ok(),
        is_trace: |text| D::SIGNS.is_trace(text),
    };

    const EDITOR: Editor<Kit<D>> = Editor {
        toolbox: Toolbox {
            tools: D::TOOLS.as_slice(),
            blank: D::BLANK,
            resizable: true,
            selectable: true,
            help: "Click a tile again to turn or change it. Drag from one to spread it.",
        },
        apply: |Kit(map), stroke| edit::apply(map, D::SIGNS, stroke),
        rearrange: Some(|Kit(map), selection| edit::rearrange(map, D::SIGNS, selection)),
        unused: None,
    };

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        parse::map(text, D::SIGNS, D::OFFICIAL_SIZE, notes)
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
        story.ground = Some(self.tiles.clone());
    }

    async fn shrink(shrinker: &mut Shrinker<Self>) {
        shrink::round(shrinker, D::SIGNS).await;
    }
}
