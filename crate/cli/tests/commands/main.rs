//! The command line as a user runs it, as one program, since each more takes seconds to build.

mod cases;
mod check;
mod check_habits;
mod check_leaves_project_alone;
mod client_of_release_1;
mod compare;
mod explain;
mod sources;
mod streams;
#[path = "../support/mod.rs"]
mod support;
mod usage;
