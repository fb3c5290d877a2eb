//! What a pack holds, and the identity of a level.

use crate::board::{Rule, is_load};
use crate::header::Header;
use crate::warehouse::{Warehouse, write};
use gridyard_core::error::Error;
use gridyard_core::geometry::Point;
use gridyard_core::puzzle::{read, reader_of};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Pack {
    pub title: Option<String>,
    pub author: Option<String>,
    pub about: Option<String>,
    #[cfg_attr(feature = "typescript", tsify(type = "PackEntry[]"))]
    pub levels: Vec<Entry>,
}

/// A level that cannot be read keeps its place, so that the others keep their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "PackEntry"))]
#[serde(untagged)]
pub enum Entry {
    Level(#[cfg_attr(feature = "typescript", tsify(type = "PackLevel"))] Level),
    Bad(BadLevel),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(missing_as_null, rename = "PackLevel"))]
pub struct Level {
    pub title: Option<String>,
    /// The pack's, if the level names none.
    pub author: Option<String>,
    pub about: Option<String>,
    /// What the text claims. Only a search proves it.
    pub par: Option<u32>,
    /// The same for every level with this map, these targets and this rule.
    pub id: String,
    pub rules: Rule,
    /// Every target is covered from the start, so there is nothing to play.
    pub won: bool,
    /// The level as an input of its own, with its header.
    pub text: String,
    /// Where it starts in the pack, from 1.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BadLevel {
    /// Its place in the pack, from 1.
    pub number: usize,
    /// Where it starts in the pack, from 1.
    pub line: usize,
    pub title: Option<String>,
    /// With its place in the whole pack.
    #[cfg_attr(feature = "typescript", tsify(type = "Problem"))]
    pub problem: Error,
}

/// `None` if the text is not one level.
pub fn read_level(text: &str) -> Option<Level> {
    parse_level(text).ok().map(|warehouse| Level::new(&warehouse, 1))
}

pub(super) fn parse_level(text: &str) -> Result<Warehouse, Error> {
    let (warehouse, _) = read::<Warehouse>(reader_of::<Warehouse>(), text)?;
    if warehouse.targets.is_empty() {
        let hint = "end it with a line such as `targets: 3,4 5,6`";
        return Err(Error::new("the level has no targets").with_hint(hint));
    }
    Ok(warehouse)
}

impl Level {
    pub(super) fn new(warehouse: &Warehouse, line: usize) -> Self {
        let Header { title, author, about, par, .. } = warehouse.header.clone();
        let text = write(&warehouse.header, &warehouse.board, &warehouse.moves, &warehouse.targets);
        let is_covered = |&target: &Point| warehouse.board.tiles.tile(target).is_some_and(is_load);
        let (rules, won) = (warehouse.rule(), warehouse.targets.iter().all(is_covered));
        Self { title, author, about, par, id: id(warehouse), rules, won, text, line }
    }
}

/// 64-bit FNV-1a of the rule, the rows and the targets. Players' bests are stored under it, so
/// neither the hash nor what it reads may ever change.
fn id(warehouse: &Warehouse) -> String {
    let rule = if warehouse.rule() == Rule::Classic { "classic\n" } else { "chains\n" };
    let targets = warehouse.targets.iter().flat_map(|it| [it.x, it.y]).flat_map(i32::to_le_bytes);
    let map = warehouse.board.to_text();
    let bytes = rule.bytes().chain(map.bytes()).chain(targets);
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, mix))
}
