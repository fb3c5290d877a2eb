//! Documents and puzzle names, as they arrive from JavaScript.

use crate::convert::{Thrown, text, thrown};
use crate::numbers;
use gridyard_engine::{Branch, Document, Error, Kind};
use js_sys::JsString;
use serde::Deserialize;
use tsify::Ts;

/// A document as it arrives, before its numbers are checked.
#[derive(Deserialize)]
struct DocumentFields {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    text: JsString,
    puzzle: Option<String>,
    part: f64,
    branch: Option<BranchFields>,
    position: f64,
}

#[derive(Deserialize)]
struct BranchFields {
    from: f64,
    actions: String,
}

pub(crate) fn read_document(document: &Ts<Document>) -> Thrown<Document> {
    let fields: DocumentFields =
        serde_wasm_bindgen::from_value(document.js_value()).map_err(|cause| {
            thrown(Error::new("this is not a Gridyard document").with_hint(cause.to_string()))
        })?;
    let mut document = Document::new(text(&fields.text), numbers::part(fields.part)?);
    document.puzzle = read_puzzle(fields.puzzle)?;
    document.position = numbers::count("the position", fields.position)? as usize;
    if let Some(BranchFields { from, actions }) = fields.branch {
        let from = numbers::count("the start of the branch", from)? as usize;
        document.branch = Some(Branch { from, actions });
    }
    Ok(document)
}

pub(crate) fn read_puzzle(name: Option<String>) -> Thrown<Option<Kind>> {
    let unknown = |name| {
        let error = Error::new(format!("there is no puzzle `{name}`"));
        thrown(error.with_hint("it may belong to a newer Gridyard"))
    };
    name.map(|name| Kind::from_name(&name).ok_or_else(|| unknown(name))).transpose()
}
