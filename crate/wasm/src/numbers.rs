//! Every number arrives as a float and is checked here. The generated glue would truncate a
//! fraction and wrap the rest, so that part 257 would be part 1.

use crate::convert::{Thrown, thrown};
use gridyard_engine::{Error, Point};
use wasm_bindgen::JsValue;

pub(crate) fn part(number: f64) -> Thrown<u8> {
    if number == 1.0 || number == 2.0 {
        return Ok(number as u8);
    }
    Err(thrown(
        Error::new(format!("there is no part {}", shown(number))).with_hint("choose 1 or 2"),
    ))
}

/// A whole number that a float holds exactly.
pub(crate) fn integer(name: &str, number: f64) -> Thrown<i64> {
    match js_sys::Number::is_safe_integer(&number.into()) {
        true => Ok(number as i64),
        false => Err(refusal(name, "a whole number below 2^53 in size", number)),
    }
}

/// A count or a step. Anything too large, `Infinity` too, means all that there are.
pub(crate) fn count(name: &str, number: f64) -> Thrown<u32> {
    match number >= 0.0 && number.trunc() == number {
        true => Ok(number as u32),
        false => Err(refusal(name, "a whole number from 0", number)),
    }
}

/// A step to seek. Any number will do, since there is always a nearest step.
pub(crate) fn nearest_step(number: f64) -> Thrown<usize> {
    match number.is_nan() {
        true => Err(refusal("the step", "a number", number)),
        false => Ok(number as usize),
    }
}

pub(crate) fn duration(milliseconds: f64) -> Thrown<f64> {
    match milliseconds.is_nan() {
        true => Err(refusal("the time", "a number", milliseconds)),
        false => Ok(milliseconds),
    }
}

/// A cell, which may be far outside the board.
pub(crate) fn cell(x: f64, y: f64) -> Thrown<Point> {
    let coordinate = |name, number: f64| match number.is_finite() && number.trunc() == number {
        true => Ok(number as i32),
        false => Err(refusal(name, "a whole number", number)),
    };
    Ok(Point { x: coordinate("x", x)?, y: coordinate("y", y)? })
}

fn refusal(name: &str, wanted: &str, number: f64) -> JsValue {
    thrown(Error::new(format!("{name} must be {wanted}, not {}", shown(number))))
}

/// As JavaScript writes it: `Infinity`, `1e+21`.
fn shown(number: f64) -> String {
    js_sys::Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default()
}
