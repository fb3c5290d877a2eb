//! What the signs of a picture stand for. Rock is known by its shape, and air by lying where no
//! grain can go.

use super::locate::{areas, rock_in};
use super::pictures::{AIR, GRAIN, Picture, ROCK, SPOUT};
use crate::cave::SOURCE;
use crate::play::Pile;
use gridyard_core::geometry::{Point, Rect};
use gridyard_debug::compare::signs::{Legend, Sign, tally};
use gridyard_debug::compare::{cell_at, count};

/// Stands for a sign that only fills whole rows: a separator, or a floor, which is optional.
pub(super) const BREAK: u8 = b'-';
/// This many cells of rock are enough to know it by, in a picture of part of a large cave.
const ENOUGH_ROCK: usize = 24;
const MOST_PLACES: usize = 1 << 20;

/// What is known of the cave.
pub(super) struct Landscape<'a> {
    pub(super) rock: &'a [Rect],
    /// The smallest area that holds all the rock.
    pub(super) bounds: Rect,
    /// Part 2's, which holds every cell that a grain can reach.
    pub(super) pile: &'a Pile,
}

/// One picture, or several with no line between them.
pub(super) struct Print {
    pub(super) signs: Vec<Sign>,
    pub(super) width: usize,
    /// Whether its rows were padded, in which case blank ones above it may be lost.
    pub(super) is_ragged: bool,
}

impl Landscape<'_> {
    pub(super) fn most_pictures(&self, rows: usize) -> usize {
        (rows / self.bounds.height.max(2) as usize).max(1)
    }
}

impl Print {
    fn rows(&self) -> std::slice::Chunks<'_, Sign> {
        self.signs.chunks(self.width)
    }

    /// The signs of the rows that have more than one, the commonest first.
    fn mixed_signs(&self) -> Vec<(Sign, usize)> {
        let mixed = self.rows().filter(|row| row.iter().any(|&sign| sign != row[0]));
        tally(mixed.flatten().copied(), usize::MAX).unwrap_or_default()
    }

    /// The coordinates of a cell, if the first is at `origin`.
    fn point(&self, index: usize, origin: Point) -> Point {
        let Point { x, y } = cell_at(index, self.width);
        Point { x: origin.x + x, y: origin.y + y }
    }
}

pub(super) fn learn(print: &Print, cave: &Landscape) -> Option<Legend> {
    let all = tally(print.signs.iter().copied(), usize::MAX)?;
    let fits = all.iter().filter_map(|&(sign, _)| Some((fit_as_rock(print, sign, cave)?, sign)));
    let ((_, origin), rock) = fits.max_by_key(|((score, _), _)| *score)?;
    let first_picture = (0..print.signs.len())
        .map(|index| (print.point(index, origin), print.signs[index]))
        .take_while(|(cell, _)| cell.y <= cave.bounds.bottom())
        .filter(|&(_, sign)| sign != rock);
    let beyond_reach =
        first_picture.clone().filter(|&(cell, _)| cave.pile.grain_at(cell).is_none());
    let &(air, _) = tally(beyond_reach.map(|(_, sign)| sign), usize::MAX)?.first()?;
    let pictures = cave.most_pictures(print.rows().len());
    let is_spout =
        |sign: Sign| first_picture.clone().filter(|it| it.1 == sign).map(|it| it.0).eq([SOURCE]);

    let mut others = print.mixed_signs();
    others.retain(|&(sign, _)| sign != rock && sign != air);
    // `~` is the puzzle's own sign for sand that falls, and a grain at rest lies below a falling one.
    others.sort_by_key(|&(sign, count)| {
        (sign != b'~'.into(), count, print.signs.iter().rposition(|&it| it == sign))
    });
    let mut legend = Legend(vec![(rock, ROCK), (air, AIR)]);
    for &(sign, count) in others.iter().rev() {
        let has = |tile| legend.0.iter().any(|it| it.1 == tile);
        let tile = match count <= pictures {
            true if is_spout(sign) || sign == SPOUT.into() => SPOUT,
            _ if !has(GRAIN) && (sign != b'~'.into() || others.len() <= 2) => GRAIN,
            is_rare if is_rare || sign == b'~'.into() => AIR,
            _ => return None,
        };
        legend.0.push((sign, tile));
    }
    legend.0.extend(all.iter().map(|&(sign, _)| (sign, BREAK)));

    // Only the source says where each of several ragged pictures begins.
    let has_spout = legend.0.iter().any(|it| it.1 == SPOUT);
    let is_one = origin.y + print.rows().len() as i32 <= cave.bounds.bottom() + 4;
    (!print.is_ragged || has_spout || is_one).then_some(legend)
}

/// How well the sign has the shape of the rock, and the coordinates of the first cell if it does.
fn fit_as_rock(print: &Print, sign: Sign, cave: &Landscape) -> Option<(isize, Point)> {
    let top = print.rows().position(|row| row.contains(&sign))?;
    let rows = print.rows().skip(top).take(cave.bounds.height as usize);
    let cells: Vec<u8> = rows.flatten().map(|&it| if it == sign { ROCK } else { AIR }).collect();
    let all_rock: usize = cave.rock.iter().map(|it| (it.width * it.height) as usize).sum();
    let printed = count(&cells, ROCK);
    if printed < (all_rock / 3).min(ENOUGH_ROCK) || printed > 2 * all_rock + print.width {
        return None;
    }
    let picture = Picture { cells, width: print.width, ..Picture::default() };
    let fit = |area: Rect| {
        let above_floor = (cave.bounds.bottom() + 1 - area.y).max(0) as usize * print.width;
        let (mut hits, mut stray, mut missing) = (0, 0, 0);
        for (&cell, is_rock) in picture.cells.iter().zip(rock_in(area, cave.rock)).take(above_floor)
        {
            hits += isize::from(is_rock && cell == ROCK);
            stray += isize::from(!is_rock && cell == ROCK);
            missing += isize::from(is_rock && cell != ROCK);
        }
        let origin = Point { x: area.x, y: area.y - top as i32 };
        (hits > 0 && 10 * stray <= hits).then_some((4 * (hits - stray) - missing, origin))
    };
    areas(&picture, cave.rock).into_iter().filter_map(fit).max_by_key(|(score, _)| *score)
}

/// The cells of a picture that draws sand and rock with one sign, as a set of blocked cells does.
/// It must hold all the rock, and nothing else but cells that a grain can reach and rest in.
pub(super) fn part_sand_from_rock(print: &Print, cave: &Landscape) -> Option<Vec<u8>> {
    let mut signs = print.mixed_signs();
    signs.retain(|&(sign, count)| count > 1 || sign != SPOUT.into());
    let [(first, _), (second, _)] = signs[..] else { return None };
    [second, first].into_iter().find_map(|blocked| {
        let (origin, rock) = place_of_blocked(print, blocked, cave)?;
        let cell = |(index, is_rock): (usize, bool)| match print.signs[index] {
            sign if sign == SPOUT.into() && sign != blocked => SPOUT,
            sign if sign != blocked => AIR,
            _ if is_rock || print.point(index, origin).y > cave.bounds.bottom() + 1 => ROCK,
            _ => GRAIN,
        };
        let cells: Vec<u8> = rock.into_iter().enumerate().map(cell).collect();
        let floor = (cave.bounds.bottom() + 2 - origin.y) as usize * print.width;
        let mut pairs =
            cells.iter().zip(&cells[print.width..floor.clamp(print.width, cells.len())]);
        let is_at_rest = pairs.all(|pair| pair != (&GRAIN, &AIR));
        (cells.contains(&GRAIN) && is_at_rest).then_some(cells)
    })
}

/// The coordinates of the first cell, if only one place suits, and which cells are then rock.
fn place_of_blocked(print: &Print, blocked: Sign, cave: &Landscape) -> Option<(Point, Vec<bool>)> {
    let (width, height, bounds) = (print.width as i32, print.rows().len() as i32, cave.bounds);
    let spare = [width - bounds.width, height - bounds.height].map(|it| usize::try_from(it + 1));
    let [Ok(across), Ok(down)] = spare else { return None };
    let is_blocked = |origin: Point, cell: Point| {
        print.signs[((cell.y - origin.y) * width + cell.x - origin.x) as usize] == blocked
    };
    let filled: Vec<usize> =
        (0..print.signs.len()).filter(|&it| print.signs[it] == blocked).collect();
    let is_possible = |cell: Point| {
        cave.pile.grain_at(cell).is_some()
            || cell.y == bounds.bottom() + 2
            || cave.rock.iter().any(|run| run.contains(cell))
    };
    let spout = print.signs.iter().position(|&sign| sign == SPOUT.into() && sign != blocked);
    let suits = |&origin: &Point| {
        spout.is_none_or(|index| print.point(index, origin) == SOURCE)
            && cave.rock.iter().flat_map(|run| run.points()).all(|cell| is_blocked(origin, cell))
            && filled.iter().all(|&index| is_possible(print.point(index, origin)))
    };
    let origins = (0..(across * down).min(MOST_PLACES)).map(|index| {
        let Point { x, y } = cell_at(index, across);
        Point { x: bounds.x - x, y: bounds.y - y }
    });
    // A pile that hides the rock can be slid downwards, so the usual top row is tried first.
    let from_top: Vec<Point> =
        origins.clone().filter(|it| it.y == 0).filter(suits).take(2).collect();
    let found =
        if from_top.is_empty() { origins.filter(suits).take(2).collect() } else { from_top };
    let [origin] = found[..] else { return None };
    Some((origin, rock_in(Rect { x: origin.x, y: origin.y, width, height }, cave.rock)))
}
