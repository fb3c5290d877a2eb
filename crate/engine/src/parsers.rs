//! Running the parsers only to learn which of them accepts a text.

use crate::registry::{KINDS, Kind, for_kind};
use gridyard_core::error::ParseError;
use gridyard_core::input::{Notes, Reader, Reading};
use gridyard_core::puzzle::Puzzle;

pub(crate) fn try_parsers(reader: Reader, text: &str) -> Reading<Kind> {
    reader.read(text, |place, data, notes| parse_only(KINDS[place], data, notes))
}

pub(crate) fn parse_only(kind: Kind, data: &str, notes: &mut Notes) -> Result<Kind, ParseError> {
    for_kind!(kind, P => P::parse(data, notes).map(|_| kind))
}
