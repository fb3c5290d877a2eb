//! Water falls until it lands, and then spreads along its row. Between two walls it settles, and
//! whatever falls onto that row then spreads one row higher. Tiles only ever get wetter, so the end
//! is the same in whatever order the streams are followed.

use crate::ground::{SPRING, area_of, bounds_of, extent_of};
use gridyard_kit::{Answer, List, Point, Rect, Story, counted};

pub struct Water;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    /// Tiles are counted from this row.
    CountsFrom(i32),
    /// Only the columns that have clay are counted.
    ClipsColumns,
    LastRowDropped,
    /// A vein stops one short of the end of its range.
    RangeEndDropped,
    /// Flowing water ends a row as a wall does, or is a floor to spread on.
    StreamIsWall,
    StreamIsFloor,
    /// Only the stream that fills a row rises with it.
    OwnStreamRises,
    /// Part 2 takes a row that overflows for settled.
    RimSettles,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Tile {
    Sand,
    Falling,
    /// Flowing on something solid.
    Spreading,
    Settled,
    Clay,
}

struct Flow<'a> {
    part: u8,
    switch: Option<Switch>,
    story: &'a mut Story,
    bounds: Rect,
    /// Where tiles count.
    counted: Rect,
    tiles: Vec<Tile>,
    /// Wet tiles from which water may go further.
    sources: Vec<Point>,
}

pub(crate) fn run(veins: &List, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let (bounds, clay) = (bounds_of(veins), extent_of(veins));
    let rows = Rect { y: clay.y, height: clay.height, ..bounds };
    let counted = match switch {
        Some(Switch::CountsFrom(y)) => Rect { y, height: bounds.height - y, ..bounds },
        Some(Switch::ClipsColumns) => clay,
        Some(Switch::LastRowDropped) => Rect { height: rows.height - 1, ..rows },
        _ => rows,
    };
    // One more row, of sand, lets every tile look below itself.
    let tiles = vec![Tile::Sand; bounds.width as usize * (bounds.height as usize + 1)];
    let mut flow = Flow { part, switch, story, bounds, counted, tiles, sources: vec![SPRING] };
    for &[axis, line, from, to] in &veins.0 {
        let to = if switch == Some(Switch::RangeEndDropped) { (to - 1).max(from) } else { to };
        area_of([axis, line, from, to]).points().for_each(|cell| flow.raise(cell, Tile::Clay));
    }
    flow.raise(SPRING, Tile::Falling);
    flow.story.include(bounds);
    flow.story.end_frame(b' ', move || {
        format!("Water counts from y = {} to {}, the rows that have clay.", clay.y, clay.bottom())
    });
    while let Some(source) = flow.sources.pop() {
        match (flow.at(source), flow.is_supported(source)) {
            (Tile::Falling, true) => flow.spread(source),
            (Tile::Falling, false) => flow.fall(source),
            _ => {}
        }
    }
    Ok(story.total().into())
}

fn below(cell: Point) -> Point {
    Point { y: cell.y + 1, ..cell }
}

impl Flow<'_> {
    #[inline]
    fn index(&self, Point { x, y }: Point) -> usize {
        y as usize * self.bounds.width as usize + (x - self.bounds.x) as usize
    }

    #[inline]
    fn at(&self, cell: Point) -> Tile {
        self.tiles[self.index(cell)]
    }

    #[inline]
    fn is_supported(&self, cell: Point) -> bool {
        let least = if self.switch == Some(Switch::StreamIsFloor) {
            Tile::Spreading
        } else {
            Tile::Settled
        };
        self.at(below(cell)) >= least
    }

    /// Makes a tile at least this wet, and counts it when it first becomes what the part asks for.
    #[inline]
    fn raise(&mut self, cell: Point, tile: Tile) {
        let (index, before) = (self.index(cell), self.at(cell));
        let least = match (self.part, self.switch) {
            (1, _) => Tile::Falling,
            (_, Some(Switch::RimSettles)) => Tile::Spreading,
            _ => Tile::Settled,
        };
        if tile > before {
            self.tiles[index] = tile;
            self.story.put(cell, if cell == SPRING { b'+' } else { b".||~#"[tile as usize] });
            if before < least && tile >= least && tile != Tile::Clay && self.counted.contains(cell)
            {
                self.story.count(&[cell], 1);
            }
        }
    }

    fn fall(&mut self, from: Point) {
        let mut end = from;
        while end.y < self.bounds.bottom() && self.at(below(end)) == Tile::Sand {
            end = below(end);
            self.raise(end, Tile::Falling);
        }
        let ending = match self.at(below(end)) {
            Tile::Clay => "lands on clay",
            Tile::Settled => "lands on settled water",
            Tile::Sand => "goes on below the last clay",
            _ => "joins water that flows already",
        };
        self.sources.extend(self.is_supported(end).then_some(end));
        if end != from {
            let tiles = (end.y - from.y) as usize;
            self.story.end_frame(b'|', move || {
                format!(
                    "From {},{} water falls {}, and {ending}.",
                    from.x,
                    from.y,
                    counted(tiles, "tile")
                )
            });
        }
    }

    fn spread(&mut self, from: Point) {
        let [(left, is_left_walled), (right, is_right_walled)] =
            [-1, 1].map(|step| self.reach(from, step));
        let (row, y) = (Rect::spanning(left, right), from.y);
        if is_left_walled && is_right_walled {
            for cell in row.points() {
                self.raise(cell, Tile::Settled);
                let above = Point { y: y - 1, ..cell };
                let may_rise = cell == from || self.switch != Some(Switch::OwnStreamRises);
                self.sources.extend(
                    (y > 0 && may_rise && self.at(above) == Tile::Falling).then_some(above),
                );
            }
        } else {
            for cell in row.points() {
                self.raise(
                    cell,
                    if self.is_supported(cell) { Tile::Spreading } else { Tile::Falling },
                );
            }
            self.sources.extend([right, left]);
        }
        let (left, right) = (left.x, right.x);
        let label = if is_left_walled && is_right_walled { b'~' } else { b'-' };
        self.story.end_frame(label, move || match (is_left_walled, is_right_walled) {
            (true, true) => format!("At y = {y} it has clay on both sides and no hole below, so x = {left} to {right} settles."),
            (true, false) => format!("At y = {y} clay stops it on the left, and it spills at x = {right}."),
            (false, true) => format!("At y = {y} clay stops it on the right, and it spills at x = {left}."),
            (false, false) => format!("At y = {y} it spills on both sides, at x = {left} and {right}."),
        });
    }

    /// The last tile that water spreads to in one direction, and whether a wall ends it there.
    fn reach(&self, mut end: Point, step: i32) -> (Point, bool) {
        while self.is_supported(end) {
            let next = Point { x: end.x + step, ..end };
            if !self.bounds.contains(next)
                || self.at(next) == Tile::Clay
                || self.at(next) != Tile::Sand && self.switch == Some(Switch::StreamIsWall)
            {
                return (end, true);
            }
            end = next;
        }
        (end, false)
    }
}
