//! Documents and puzzle names, as they arrive from JavaScript.

use crate::convert::{Thrown, text, thrown};
use crate::numbers;
use gridyard_engine::{Branch, Document, Error, Kind};
use js_sys::{JsString, Reflect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

pub(crate) fn read_document(document: &Ts<Document>) -> Thrown<Document> {
    let fields = document.js_value();
    let number = |fields: &JsValue, name| field(fields, name, "a number", |it| it.as_f64());
    let count = |fields, name, what| numbers::count(what, number(fields, name)?);

    let input = field(&fields, "text", "a string", |it| it.dyn_into::<JsString>().ok())?;
    let mut document = Document::new(text(&input), numbers::part(number(&fields, "part")?)?);
    let puzzle = field(&fields, "puzzle", "a string", |it| optional(it, |it| it.as_string()))?;
    document.puzzle = read_puzzle(puzzle)?;
    document.position = count(&fields, "position", "the position")? as usize;
    let as_object = |it: JsValue| it.is_object().then_some(it);
    if let Some(branch) = &field(&fields, "branch", "an object", |it| optional(it, as_object))? {
        let from = count(branch, "from", "the start of the branch")? as usize;
        let actions = field(branch, "actions", "a string", |it| it.as_string())?;
        document.branch = Some(Branch { from, actions });
    }
    Ok(document)
}

/// A field of an object, which `convert` accepts only if it is `wanted`.
fn field<T>(
    object: &JsValue,
    name: &str,
    wanted: &str,
    convert: impl FnOnce(JsValue) -> Option<T>,
) -> Thrown<T> {
    Reflect::get(object, &name.into()).ok().and_then(convert).ok_or_else(|| {
        let hint = format!("its `{name}` must be {wanted}");
        thrown(Error::new("this is not a Gridyard document").with_hint(hint))
    })
}

fn optional<T>(value: JsValue, convert: impl FnOnce(JsValue) -> Option<T>) -> Option<Option<T>> {
    if value.is_null() || value.is_undefined() { Some(None) } else { convert(value).map(Some) }
}

pub(crate) fn read_puzzle(name: Option<String>) -> Thrown<Option<Kind>> {
    let unknown = |name| {
        let error = Error::new(format!("there is no puzzle `{name}`"));
        thrown(error.with_hint("it may belong to a newer Gridyard"))
    };
    name.map(|name| Kind::from_name(&name).ok_or_else(|| unknown(name))).transpose()
}
