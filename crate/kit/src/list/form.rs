use super::pattern::{self, Field, Record};
use crate::day::{Day, Form, Kit};
use crate::story::Story;
use gridyard_core::editor::{Editor, Stroke, Tool, Toolbox};
use gridyard_core::error::ParseError;
use gridyard_core::input::{Landmark, Layout, LineClassifier, Notes, Recogniser, filled_lines};
use gridyard_core::puzzle::Puzzle;
use gridyard_core::rows::whole_maps;
use gridyard_core::tiles::{Role, Tile};
use gridyard_debug::check::Shrinker;

/// One record for each line. It is never empty.
#[derive(Clone)]
pub struct List(pub Vec<Record>);

/// What a day adds whose input is a [`List`].
pub trait Listed: Day<Input = List> {
    const FIELDS: &[Field];
    /// Lines that change little, however often they are added.
    const PADDING: &[Record];
    const TOOLS: &[Tool];
    const EDITOR_HELP: &str;

    /// Gets only the day's own tools.
    fn edit(records: &mut Vec<Record>, stroke: Stroke);
}

impl<D: Listed> Form<D> for List {
    const RECOGNISER: Recogniser = Recogniser {
        first_bytes: pattern::first_bytes(D::FIELDS),
        lines: LineClassifier::new(
            |line| pattern::is_data(D::FIELDS, line),
            |line| pattern::is_suspect(D::FIELDS, line),
        ),
        is_unmistakable: D::is_unmistakable,
        layout: Layout::new(
            |line| pattern::is_data(D::FIELDS, line).then_some(Landmark { column: 0, key: None }),
            "a second list starts here",
        ),
        accepts: |data| Kit::<D>::parse(data, &mut Notes::default()).is_ok(),
        is_trace: |text| holds_pictures(text, D::TILES),
    };

    const EDITOR: Editor<Kit<D>> = Editor {
        toolbox: Toolbox {
            tools: D::TOOLS,
            blank: D::BLANK,
            resizable: false,
            selectable: false,
            help: D::EDITOR_HELP,
        },
        apply: |Kit(mut list), stroke| {
            D::edit(&mut list.0, stroke);
            Kit::<D>::if_valid(<Self as Form<D>>::write(&list))
        },
        rearrange: None,
        unused: None,
    };

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        let list = parse(text, D::FIELDS, notes)?;
        D::flaw(&list).map_or(Ok(list), |flaw| Err(flaw.among(filled_lines(text))))
    }

    fn write(&self) -> String {
        let mut text = String::new();
        self.0.iter().for_each(|record| pattern::write(D::FIELDS, record, &mut text));
        text
    }

    fn padded(&self) -> Self {
        let records = self.0.iter().chain(D::PADDING.iter().cycle());
        Self(records.take(D::OFFICIAL_SIZE.max(self.0.len())).copied().collect())
    }

    fn set_scene(&self, _: &mut Story) {}

    async fn shrink(shrinker: &mut Shrinker<Self>) {
        shrink(shrinker, D::FIELDS).await;
    }
}

fn parse(text: &str, fields: &[Field], notes: &mut Notes) -> Result<List, ParseError> {
    let (mut records, mut rest) = (Vec::new(), text.trim_ascii());
    let (end, mut has_blank_line) = (text.trim_ascii_end().len(), false);
    while !rest.is_empty() {
        let (record, length) = pattern::read(fields, end - rest.len(), rest)?;
        records.push(record);
        let next = rest[length..].trim_ascii_start();
        let gap = &rest.as_bytes()[length..rest.len() - next.len()];
        has_blank_line |= gap.len() > 1 && gap.iter().filter(|&&it| it == b'\n').count() > 1;
        rest = next;
    }
    if records.is_empty() {
        return Err(ParseError::missing_below(
            text,
            "there are no lines",
            "at least one is needed",
        ));
    }
    if has_blank_line {
        notes.add("Ignored blank lines.");
    }
    Ok(List(records))
}

/// Whether a text has several boards, of which some have both floor and something that moves or flows.
fn holds_pictures(text: &str, tiles: &[Tile]) -> bool {
    let role = |sign| tiles.iter().find(|tile| tile.has(sign)).map(|tile| tile.role);
    let boards = whole_maps(text, |line| line.bytes().all(|sign| role(sign).is_some()));
    let has = |rows: &[&str], wanted| rows.concat().bytes().any(|sign| role(sign) == Some(wanted));
    boards
        .iter()
        .filter(|rows| {
            has(rows, Role::Floor)
                && (has(rows, Role::Mover) || has(rows, Role::Mark) && has(rows, Role::Landmark))
        })
        .count()
        > 1
}

/// Removes lines, and then lowers each number.
async fn shrink(shrinker: &mut Shrinker<List>, fields: &[Field]) {
    shrinker.remove_runs(1, |list| list.0.len(), |list, run| drop(list.0.drain(run))).await;
    let values = fields.iter().filter(|field| field.has_value()).enumerate();
    for (place, _) in values.filter(|(_, field)| matches!(field, Field::Number(..))) {
        for line in 0..shrinker.best.0.len() {
            let mut cut = shrinker.best.0[line][place];
            while cut > 0 {
                let lower = |list: &mut List| {
                    list.0[line][place] -= cut;
                    list.0[line][place] >= 0
                };
                cut = if shrinker.attempt(lower).await { cut } else { cut / 2 };
            }
        }
    }
}
