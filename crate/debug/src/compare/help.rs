//! What a puzzle's traces may hold.

use super::playing::Notation;
use super::wording::plural;
use gridyard_core::about::{AnswerKind, Nouns};
use gridyard_core::puzzle::Puzzle;
use gridyard_core::tiles::{Role, Tile};

/// One sentence, for an empty text box.
pub fn help<P: Puzzle>(notation: Option<Notation<P::State>>) -> String {
    format!("Paste or drop what your program printed: {}", forms::<P>(notation))
}

/// What to print.
pub(super) fn forms<P: Puzzle>(notation: Option<Notation<P::State>>) -> String {
    match (P::ABOUT.answer, notation) {
        (_, Some(notation)) => notation.form.into(),
        (kind, _) if kind.is_of_plan() => {
            format!("the plan, one {} to a line", P::ABOUT.nouns.step)
        }
        (kind, _) => {
            let forms =
                P::TRACE_FORMS.map_or_else(|| forms_of(P::ABOUT.nouns, P::TILES), String::from);
            let answer = if kind == AnswerKind::FinalCell { "7,3" } else { "123" };
            format!("{forms}; and then the answer, as `Part 1: {answer}`")
        }
    }
}

fn forms_of(Nouns { input, step, .. }: Nouns, tiles: &[Tile]) -> String {
    let names = |role| tiles.iter().filter(move |tile| tile.role == role).map(|tile| tile.name);
    let marks: Vec<String> = names(Role::Mark).map(plural).collect();
    let position =
        names(Role::Mover).next().map(|name| format!("the {name}'s position after each {step}"));
    let picture = match names(Role::Piece).next() {
        _ if !marks.is_empty() => format!("a picture or a list of the {}", marks.join(" or the ")),
        Some(_) => format!("the {input} after each {step}"),
        None => "one line for each thing that the answer adds up, ending with its value".into(),
    };
    [picture].into_iter().chain(position).collect::<Vec<_>>().join(", or ")
}
