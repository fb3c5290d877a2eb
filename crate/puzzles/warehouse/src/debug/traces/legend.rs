//! What the signs of a board stand for. No move changes how many there are of each tile.

use super::boards::tile;
use super::run::Run;
use crate::board::{BOX, FLOOR, LEFT_HALF, RIGHT_HALF, ROBOT, WALL};
use gridyard_debug::compare::count;
use gridyard_debug::compare::signs::{Legend, Sign, tally};
use gridyard_debug::compare::translator::{MOST_SIGNS, Outline, PrintedMap};

const MOVING: [u8; 5] = [FLOOR, BOX, LEFT_HALF, RIGHT_HALF, ROBOT];
/// How far off the counts may be, as when the robot is not drawn or a box is already lost.
const SLACK: usize = 6;

pub(super) fn outline(run: &Run) -> Outline {
    Outline { width: run.width, fixed: run.start_cells().iter().map(|&it| it == WALL).collect() }
}

pub(super) fn learn(map: &PrintedMap, run: &Run) -> Option<Legend> {
    let mut signs = tally(map.signs.iter().copied(), MOST_SIGNS)?;
    signs.retain(|&(sign, _)| sign != map.fixed_sign);
    let mut legend = if map.known.0.is_empty() {
        usual(&signs).or_else(|| by_counts(&signs, map.signs, &run.start_cells()))?
    } else {
        newcomers(&signs, map.known)?
    };
    legend.push((map.fixed_sign, WALL));
    Some(Legend(legend))
}

fn usual_tile(sign: Sign) -> Option<u8> {
    tile(u8::try_from(sign).ok()?).filter(|&tile| tile != WALL)
}

/// The puzzle's own signs, unless there are so many arrows that they must be containers.
fn usual(signs: &[(Sign, usize)]) -> Option<Vec<(Sign, u8)>> {
    let meaning = |&(sign, count): &(Sign, usize)| {
        let tile = usual_tile(sign).filter(|&it| it != ROBOT || count == 1 || sign == ROBOT.into());
        Some((sign, tile?))
    };
    signs.iter().map(meaning).collect()
}

/// A sign that earlier boards lacked is the robot, if it stands alone and there is no other.
fn newcomers(signs: &[(Sign, usize)], known: &Legend) -> Option<Vec<(Sign, u8)>> {
    let has_robot = signs.iter().any(|&(sign, _)| known.tile(sign) == Some(ROBOT));
    let new: Vec<_> = signs.iter().copied().filter(|it| known.tile(it.0).is_none()).collect();
    match new[..] {
        [(sign, 1)] if !has_robot => Some(vec![(sign, ROBOT)]),
        _ => usual(&new),
    }
}

/// Tries every way to give the signs different tiles. A tie is no answer.
fn by_counts(signs: &[(Sign, usize)], printed: &[Sign], start: &[u8]) -> Option<Vec<(Sign, u8)>> {
    let wanted = MOVING.map(|tile| (tile, count(start, tile)));
    let mut guesses: Vec<Vec<(Sign, u8)>> = vec![Vec::new()];
    for &(sign, printed) in signs {
        let extend = |guess: &Vec<(Sign, u8)>| {
            let is_free = |tile| guess.iter().all(|it| it.1 != tile);
            let tiles = wanted.iter().filter(|&&(tile, count)| {
                count > 0 && count.abs_diff(printed) <= SLACK && is_free(tile)
            });
            tiles.map(|&(tile, _)| [&guess[..], &[(sign, tile)]].concat()).collect::<Vec<_>>()
        };
        guesses = guesses.iter().flat_map(extend).collect();
    }
    let doubt = |guess: Vec<(Sign, u8)>| {
        let legend = Legend(guess);
        let cells: Vec<u8> = printed.iter().map(|&it| legend.tile(it).unwrap_or(WALL)).collect();
        let miscount = wanted.iter().map(|&(tile, right)| count(&cells, tile).abs_diff(right));
        let splits = cells.windows(2).filter(|it| (it[0] == LEFT_HALF) != (it[1] == RIGHT_HALF));
        let unusual = legend.0.iter().filter(|&&(sign, tile)| usual_tile(sign) != Some(tile));
        ((miscount.sum::<usize>() + splits.count(), cells != start, unusual.count()), legend.0)
    };
    let mut ranked: Vec<_> = guesses.into_iter().map(doubt).collect();
    ranked.sort();
    let mut ranked = ranked.into_iter();
    let (least, best) = ranked.next()?;
    (least.0 <= SLACK && ranked.next().is_none_or(|(next, _)| next != least)).then_some(best)
}
