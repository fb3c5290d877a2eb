//! Shortens a win: gathers the layouts nearest to its own, and finds the fewest moves among those.

use super::fewest::{self, Scope};
use super::floor::{Floor, Side};
use super::frozen::FrozenBoxes;
use super::layouts::Layouts;
use super::meter::{Meter, Spent};
use super::position::{Position, Shift};
use crate::board::{FLOOR, Move};

const MOST_ROUNDS: usize = 12;
const LAYOUTS_PER_MOVE: usize = 40;
const MOST_LAYOUTS: usize = 40_000;

/// Goes on while a round saves moves.
pub(super) fn shorten(
    floor: &Floor,
    meter: &mut Meter,
    best: &mut Option<Vec<Move>>,
) -> Result<(), Spent> {
    for _ in 0..MOST_ROUNDS {
        let Some(moves) = best else { break };
        let before = moves.len();
        let nearby = layouts_near(floor, moves, meter)?;
        fewest::improve(floor, Scope::Only(&nearby), meter, best)?;
        if best.as_ref().is_some_and(|moves| moves.len() == before) {
            break;
        }
    }
    Ok(())
}

/// Breadth-first from all of the win's layouts at once. A layout's note is the robot's cell.
fn layouts_near(floor: &Floor, moves: &[Move], meter: &mut Meter) -> Result<Layouts, Spent> {
    let (mut position, mut layouts) = (Position::new(floor), Layouts::new(floor.words()));
    let keep = |layouts: &mut Layouts, position: &Position, robot: u16| {
        if layouts.find(position.key()).is_none() {
            layouts.add(position.key(), robot.into());
        }
    };
    let mut robot = floor.start.robot as u16;
    keep(&mut layouts, &position, robot);
    for way in moves.iter().filter_map(|step| Move::ALL.iter().position(|it| it == step)) {
        let ahead = usize::from(robot).wrapping_add(floor.deltas[way]);
        if position.tiles()[ahead] != FLOOR {
            position.apply(Shift { from: robot, way: way as u8, pulled: 0 });
            keep(&mut layouts, &position, ahead as u16);
        }
        robot = ahead as u16;
    }

    let wanted = layouts.count() + (LAYOUTS_PER_MOVE * moves.len()).min(MOST_LAYOUTS);
    let sides = &[Side::Forward, Side::Backward][..1 + usize::from(floor.is_exact)];
    let (mut frozen, mut walk, mut shifts) = (FrozenBoxes::new(floor), Vec::new(), Vec::new());
    let mut layout = 0;
    while (layout as usize) < layouts.count() && layouts.count() < wanted {
        meter.count_state(layouts.bytes())?;
        meter.add_work(floor.start.tiles.len());
        position.show(layouts.key(layout));
        position.walk(Some(layouts.notes(layout) as u16), &mut walk);
        for &side in sides {
            position.list_shifts(side, &walk, &mut shifts);
            for &shift in &shifts {
                let Some(robot) = position.apply(shift) else { continue };
                if side == Side::Backward || !frozen.is_lost_after(&position, robot, shift.way) {
                    keep(&mut layouts, &position, robot);
                }
                position.show(layouts.key(layout));
            }
        }
        layout += 1;
    }
    Ok(layouts)
}
