//! Writing levels: several into one text, or one under another rule.

use super::level::parse_level;
use crate::board::Rule;
use crate::header::{Header, filled, one_line};
use crate::warehouse::write;
use gridyard_core::error::Error;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PackDraft {
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string | null"))]
    pub title: Option<String>,
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string | null"))]
    pub author: Option<String>,
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string | null"))]
    pub about: Option<String>,
    pub levels: Vec<LevelDraft>,
}

/// A field that is given replaces the one in `text`, and an empty one removes it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LevelDraft {
    pub text: String,
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string | null"))]
    pub title: Option<String>,
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string | null"))]
    pub author: Option<String>,
    #[cfg_attr(feature = "typescript", tsify(optional, type = "string | null"))]
    pub about: Option<String>,
    #[cfg_attr(feature = "typescript", tsify(optional, type = "number | null"))]
    pub par: Option<u32>,
}

/// The same level under the other rule, or the same one.
pub fn with_rule(level: &str, rule: Rule) -> Result<String, Error> {
    let mut warehouse = parse_level(level)?;
    if warehouse.rule() == rule {
        return Ok(level.into());
    }
    warehouse.header.rule = Some(rule);
    Ok(warehouse.to_text())
}

/// Fails if a text is not a level.
pub fn write_pack(pack: &PackDraft) -> Result<String, Error> {
    let given = |new: &Option<String>, old| new.as_deref().map_or(old, filled);
    let (author, about) = (given(&pack.author, None), given(&pack.about, None));
    let own = Header { author, about, ..Header::default() };
    let title = format!("pack: {}", one_line(pack.title.as_deref().unwrap_or_default()));
    let mut text = format!("{}\n{}", title.trim_end(), own.to_text());
    for (index, draft) in pack.levels.iter().enumerate() {
        let level = parse_level(&draft.text).map_err(|mut error| {
            error.message = format!("level {}: {}", index + 1, error.message);
            error
        })?;
        let old = level.header;
        let header = Header {
            title: given(&draft.title, old.title),
            author: given(&draft.author, old.author).filter(|it| Some(it) != own.author.as_ref()),
            about: given(&draft.about, old.about),
            par: draft.par.or(old.par),
            rule: old.rule,
        };
        text.extend(["\n", &write(&header, &level.board, &level.moves, &level.targets)]);
    }
    Ok(text)
}
