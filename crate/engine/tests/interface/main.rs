//! What the engine does for each puzzle, as one program, since each more takes seconds to build.

mod check;
mod edit;
mod elevator;
mod explain;
mod gallery;
mod input;
mod link;
mod real_shape;
mod recognition;
mod sand;
#[path = "../support/mod.rs"]
mod support;
mod timeline;
mod warehouse;
mod wrapping;
