//! What every puzzle is built on. This crate knows no puzzle.

pub mod about;
pub mod answer;
pub mod direction;
pub mod editor;
pub mod encoding;
pub mod error;
pub mod geometry;
pub mod grid;
pub mod input;
pub mod items;
pub mod limits;
pub mod puzzle;
pub mod random;
pub mod rows;
pub mod search;
pub mod selection;
pub mod terminal;
pub mod tiles;
pub mod timeline;
pub mod words;
