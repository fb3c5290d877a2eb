//! Records, errors and callbacks across the boundary.

use gridyard_engine::{Effort, Error, MAX_TEXT_BYTES};
use js_sys::{Function, JsString, Object};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(crate) type Thrown<T> = Result<T, JsValue>;

#[wasm_bindgen(typescript_custom_section)]
const PROGRESS: &str = "export type Progress = (states: number, budget: number) => void;";

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, source: &JsString, destination: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

pub(crate) fn record<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(plain(value))
}

fn plain(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    // A record with flattened fields is serialised as a map.
    let serializer = serializer.serialize_maps_as_objects(true);
    // Only a number beyond 2^53 could fail, and the limits keep every sum far below that.
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

/// A JavaScript `Error` with the fields of the error record, which it also holds as `error`.
pub(crate) fn thrown(error: Error) -> JsValue {
    #[derive(Serialize)]
    struct Wrapped<'a> {
        error: &'a Error,
    }
    let exception = js_sys::Error::new(&error.message);
    for fields in [plain(&error), plain(&Wrapped { error: &error })] {
        Object::assign(&exception, fields.unchecked_ref::<Object>());
    }
    exception.into()
}

/// For a record from JavaScript that does not have its type's fields.
pub(crate) fn malformed(error: impl ToString) -> JsValue {
    thrown(Error::new(error.to_string()))
}

/// Of a text over the limit, only enough is copied for the engine to refuse it.
pub(crate) fn text(string: &JsString) -> String {
    let length = string.length().min(MAX_TEXT_BYTES as u32 + 1);
    let ascii = ascii_of(string, length).and_then(|bytes| String::from_utf8(bytes).ok());
    ascii.unwrap_or_else(|| string.slice(0, length).into())
}

/// Lends [`text`], checked with SIMD, where a microsecond shows.
#[cfg(not(starter))]
pub(crate) fn with_text<T>(string: &JsString, read: impl FnOnce(&str) -> T) -> T {
    let ascii = ascii_of(string, string.length().min(MAX_TEXT_BYTES as u32 + 1));
    match ascii.as_deref().map(simdutf8::basic::from_utf8) {
        Some(Ok(text)) => read(text),
        _ => read(&text(string)),
    }
}

/// Copies in one call; the usual glue goes a character at a time.
fn ascii_of(string: &JsString, length: u32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length as usize];
    let read = ENCODER.with(|encoder| encoder.encode_into(string, &mut bytes).read());
    (read == length).then_some(bytes)
}

pub(crate) fn effort_reporting_to<T>(
    progress: &Function,
    search: impl FnOnce(&mut Effort) -> T,
) -> T {
    let mut report = |states: usize| {
        // A listener that throws is no reason to lose the search.
        let _ = progress.call2(&JsValue::NULL, &states.into(), &Effort::BUDGET.into());
    };
    search(&mut Effort::new(Effort::BUDGET, &mut report))
}
