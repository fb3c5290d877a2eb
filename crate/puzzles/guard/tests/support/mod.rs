#![allow(dead_code, unused_imports, reason = "each test file uses its own share")]

mod reference;

pub(crate) use reference::{Reference, SIGNS, random_map};

pub(crate) type Patrol = gridyard_kit::Kit<gridyard_guard::Guard>;

pub(crate) fn parsed(text: &str) -> Patrol {
    Patrol::read(text).unwrap_or_else(|error| panic!("{}", error.render(text))).0
}
