//! Levels: their formats, their rules and the search for par.

mod packs;
mod search;
mod sokoban;
#[path = "../support/mod.rs"]
mod support;
