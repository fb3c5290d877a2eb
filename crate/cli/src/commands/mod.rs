//! One module for each command: its options, and `run`.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod explain;
pub(crate) mod link;
pub(crate) mod par;
pub(crate) mod puzzles;
pub(crate) mod solve;
pub(crate) mod trace;

fn part_number() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=2)
}
