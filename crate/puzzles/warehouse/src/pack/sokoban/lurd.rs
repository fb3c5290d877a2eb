//! LURD: a solution as `l`, `u`, `r` and `d`, in capitals for pushes.

use super::run_lengths::expand;
use crate::board::{Board, Move, Outcome, is_load};
use crate::pack::level::parse_level;
use crate::parse::read_moves;
use gridyard_core::error::Error;
use gridyard_core::geometry::Point;
use gridyard_core::input::Notes;
use gridyard_core::words::{counted, grouped};
use serde::Serialize;

/// In the order of [`Move::ALL`].
const LETTERS: [u8; 4] = *b"lrud";
const MOST_MOVES: usize = 1_000_000;

/// What came of playing a solution from the start of a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Replay {
    /// As `<^>v`, up to the win or to the first move that cannot be made.
    pub moves: String,
    pub won: bool,
    /// One or two sentences on how it ended.
    pub verdict: String,
}

pub(super) fn is_lurd(text: &str) -> bool {
    let is_letter = |it: u8| LETTERS.contains(&it.to_ascii_lowercase());
    let is_other = |it: u8| it.is_ascii_digit() || it.is_ascii_whitespace() || b"()".contains(&it);
    text.bytes().all(|it| is_letter(it) || is_other(it)) && text.bytes().any(is_letter)
}

/// A text of the four letters alone, with `<^>v` in their place.
pub(crate) fn letters_as_arrows(text: &str) -> Option<String> {
    let arrow = |sign: u8| match LETTERS.iter().position(|&it| it == sign.to_ascii_lowercase()) {
        Some(way) => Some(Move::ALL[way].sign()),
        None => sign.is_ascii_whitespace().then_some(char::from(sign)),
    };
    text.bytes().map(arrow).collect()
}

/// Plays `solution` on `level`. `None` if it is not LURD, with or without a `Solution:` before it.
pub fn read_solution(level: &str, solution: &str) -> Option<Result<Replay, Error>> {
    let solution = solution.trim_start_matches('\u{feff}').trim();
    let is_labelled = solution.get(..8).is_some_and(|it| it.eq_ignore_ascii_case("solution"));
    let label = solution.lines().next().filter(|_| is_labelled).unwrap_or_default();
    let letters = &solution[label.rfind(':').map_or(label.len(), |colon| colon + 1)..];
    is_lurd(letters).then(|| {
        let level = parse_level(level)?;
        let packed: Vec<u8> = letters.bytes().filter(|it| !it.is_ascii_whitespace()).collect();
        let letters = expand(&packed, MOST_MOVES).map_err(|(at, why)| {
            Error::new(format!("at sign {} of the solution, {why}", grouped(at + 1)))
        })?;
        let letters: Vec<u8> = letters.into_iter().map(|(letter, _)| letter).collect();
        Ok(replay(level.board_for(1), &level.targets, &letters))
    })
}

fn replay(mut board: Board, targets: &[Point], letters: &[u8]) -> Replay {
    let bare = |board: &Board| {
        targets.iter().filter(|&&it| !board.tiles.tile(it).is_some_and(is_load)).count()
    };
    // A solution that is all in one case does not mark its pushes.
    let marks_pushes =
        letters.iter().any(u8::is_ascii_uppercase) && letters.iter().any(u8::is_ascii_lowercase);
    let (mut moves, mut pushes, mut left, mut mismarked) = (String::new(), 0, bare(&board), None);
    for &letter in letters {
        if left == 0 {
            break;
        }
        let way = LETTERS.iter().position(|&it| it == letter.to_ascii_lowercase());
        let (step, number) = (Move::ALL[way.unwrap_or_default()], grouped(moves.len() + 1));
        let outcome = board.step(step);
        if let Outcome::Blocked { .. } = outcome {
            let verdict =
                format!("This is no solution: move {number}, {}, is blocked.", step.name());
            return Replay { moves, won: false, verdict };
        }
        if outcome == Outcome::Pushed {
            (pushes, left) = (pushes + 1, bare(&board));
        }
        if marks_pushes && (outcome == Outcome::Pushed) != letter.is_ascii_uppercase() {
            mismarked.get_or_insert(number);
        }
        moves.push(step.sign());
    }
    let pushes = format!("{} {}", grouped(pushes), if pushes == 1 { "push" } else { "pushes" });
    let played = format!("{} and {pushes}", counted(moves.len(), "move"));
    let mut verdict = match left {
        0 => format!("The solution wins in {played}."),
        _ => format!(
            "This is no solution: after {played}, it leaves {} bare.",
            counted(left, "target")
        ),
    };
    if moves.len() < letters.len() {
        verdict +=
            &format!(" Ignored {} after the win.", counted(letters.len() - moves.len(), "move"));
    } else if let Some(number) = mismarked {
        verdict += &format!(" Capitals mark pushes, but move {number} has the wrong case.");
    }
    Replay { moves, won: left == 0, verdict }
}

/// `moves`, played from the start of `level`, as LURD. A blocked move has no letter.
pub fn write_solution(level: &str, moves: &str) -> Result<String, Error> {
    let (mut board, mut steps) = (parse_level(level)?.board_for(1), Vec::new());
    read_moves(0, moves, &mut steps, &mut Notes::default()).map_err(|it| it.locate(moves))?;
    let letter = |step: Move| {
        let letter = char::from(LETTERS[Move::ALL.iter().position(|&it| it == step)?]);
        match board.step(step) {
            Outcome::Walked => Some(letter),
            Outcome::Pushed => Some(letter.to_ascii_uppercase()),
            Outcome::Blocked { .. } => None,
        }
    };
    Ok(steps.into_iter().filter_map(letter).collect())
}
