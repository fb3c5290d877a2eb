//! Reads a plan that is printed as the burrow after each move.

use crate::diagram::is_hall;
use crate::play::Game;
use crate::position::{EMPTY, Position, steps_of};
use gridyard_core::puzzle::State;
use gridyard_kit::{Line, Move, Notation, Proposal, Step, unclear};

pub(crate) const NOTATION: Notation<Game> =
    Notation { form: "the burrow after each move of the best plan", read };

/// Each diagram, with the number of its first line.
fn diagrams(lines: &[Line]) -> Vec<(usize, Position)> {
    let places = |line: &Line| -> Option<[u8; 4]> {
        let row = line.1.split_whitespace().next()?.trim_matches('#');
        row.split('#')
            .map(|it| it.bytes().next().filter(|sign| it.len() == 1 && b".ABCD".contains(sign)))
            .collect::<Option<Vec<u8>>>()?
            .try_into()
            .ok()
    };
    let diagram = |(index, (line, text)): (usize, &Line)| {
        let hall = text.split_whitespace().next().filter(|it| is_hall(it))?.as_bytes()[1..12]
            .try_into()
            .ok()?;
        let mut position = Position { hall, rows: [[EMPTY; 4]; 4], depth: 0 };
        for row in lines[index + 1..].iter().map_while(places).take(4) {
            position.rows[usize::from(position.depth)] = row;
            position.depth += 1;
        }
        Some((*line, position))
    };
    lines.iter().enumerate().filter_map(diagram).collect()
}

/// `None` unless just one amphipod has moved.
fn move_between(before: &Position, after: &Position) -> Option<Move> {
    let from = before.amphipods().find(|it| after.at(it.0) != it.1)?.0;
    let to = after.amphipods().find(|it| before.at(it.0) != it.1)?.0;
    Some(Move { from, to }).filter(|&step| before.at(to) == EMPTY && before.after(step) == *after)
}

fn read(first: &Game, lines: &[Line]) -> Vec<Proposal> {
    let (mut before, mut proposals, mut has_long_move) = (first.position, Vec::new(), false);
    for (line, position) in diagrams(lines) {
        let step = match move_between(&before, &position) {
            _ if position.depth != before.depth => Step::OfOtherPart,
            _ if position == before => Step::Action(String::new()),
            Some(step) => {
                has_long_move |= steps_of(step) > 1 && step.from.x != step.to.x;
                Step::Action(first.write_actions(&[step]))
            }
            None => Step::Unclear(unclear(
                "burrow",
                line,
                "is not one move on from the last",
                "print the best plan alone, not the whole search",
            )),
        };
        let is_move = matches!(step, Step::Action(_));
        proposals.push(Proposal { result: Some(position.to_text()), ..Proposal::new(line, step) });
        before = if is_move { position } else { before };
        if !is_move || before.is_won() {
            break;
        }
    }
    // The states of a search can be one move apart too, and some programs go a cell at a time.
    proposals.iter_mut().for_each(|it| it.is_doubtful = !before.is_won() || !has_long_move);
    proposals
}
