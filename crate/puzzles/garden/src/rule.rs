//! Finds each region by a flood fill, and prices its fence.
//!
//! A piece of fence is a plot and the side of it that faces out of the region. A straight side is
//! counted at its first piece: the one that has no like piece to its left.

use gridyard_kit::{Answer, Facing, Map, OUTSIDE, Point, Story, counted, grouped};

pub struct Garden;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    /// All the plots of one plant are one region.
    OneRegionPerPlant,
    /// Plots that meet at a corner are joined.
    CornersJoin,
    /// There is no fence along the edge of the map.
    EdgeUnfenced,
    /// Index -1 reads the far side of the map, as in Python.
    NegativeIndexWraps,
    /// Only the outer fence is followed.
    HolesUnfenced,
    /// Pieces on one grid line make one side, whichever way they face.
    SidesCrossCorners,
    /// Pieces that face one way in one row or column make one side, whatever lies between them.
    SidesJumpGaps,
    /// A side ends wherever the plant beyond it changes.
    SidesEndAtNeighbours,
}

/// A piece of fence.
type Piece = (Point, Facing);

struct Survey<'a> {
    map: &'a Map,
    switch: Option<Switch>,
    /// The number of each plot's region, from 1, by its index in the grid.
    regions: Vec<u32>,
}

pub(crate) fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let (mut survey, mut region) = (Survey { map, switch, regions: vec![0; map.tiles.len()] }, 0);
    story.end_frame(b' ', || "No region has been fenced yet.".into());
    for first in map.cells() {
        if survey.region_at(first) != 0 {
            continue;
        }
        region += 1;
        let plots = survey.fill(first, region);
        let fence = survey.fence(&plots, region);
        let length = if part == 1 { fence.len() } else { survey.sides(&fence, region) };
        let (area, plant, Point { x, y }) = (plots.len(), map.at(first), first);
        plots.iter().for_each(|&plot| story.reach(plot));
        fence.iter().for_each(|&(plot, side)| story.mark_side(plot, side));
        story.count(&plots, area as u64 * length as u64);
        story.end_frame(plant, move || {
            let (plots, price) = (counted(area, "plot"), grouped(area * length));
            let fence = if part == 1 { counted(length, "piece") } else { counted(length, "side") };
            let plant = char::from(plant);
            format!("The {plant} region at {x},{y} has {plots} and a fence of {fence}: {price}.")
        });
    }
    Ok(story.total().into())
}

impl Survey<'_> {
    /// 0 off the map.
    fn region_at(&self, cell: Point) -> u32 {
        self.map.tiles.index(cell).map_or(0, |index| self.regions[index])
    }

    /// Gives the number `region` to the plots that are joined to `first`, and returns them.
    fn fill(&mut self, first: Point, region: u32) -> Vec<Point> {
        let (map, plant, mut plots) = (self.map, self.map.at(first), Vec::new());
        let mut join = |cell: Point, plots: &mut Vec<Point>| {
            let index = map.tiles.index(cell).filter(|&index| map.tiles[index] == plant);
            if let Some(index) = index.filter(|&index| self.regions[index] == 0) {
                self.regions[index] = region;
                plots.push(cell);
            }
        };
        join(first, &mut plots);
        if self.switch == Some(Switch::OneRegionPerPlant) {
            map.cells().for_each(|cell| join(cell, &mut plots));
        }
        let mut next = 0;
        while let Some(&plot) = plots.get(next) {
            for side in Facing::ALL {
                join(side.advance(plot, 1), &mut plots);
                if self.switch == Some(Switch::CornersJoin) {
                    join(side.turned_right().advance(side.advance(plot, 1), 1), &mut plots);
                }
            }
            next += 1;
        }
        plots
    }

    fn fence(&self, plots: &[Point], region: u32) -> Vec<Piece> {
        let pieces = plots.iter().flat_map(|&plot| Facing::ALL.map(|side| (plot, side)));
        match self.switch {
            Some(Switch::HolesUnfenced) => self.outline(plots[0], region),
            _ => pieces.filter(|&piece| self.is_fenced(piece, region)).collect(),
        }
    }

    fn is_fenced(&self, (plot, side): Piece, region: u32) -> bool {
        let (beyond, size) = (side.advance(plot, 1), self.map.tiles.bounds());
        self.region_at(plot) == region
            && match self.switch {
                Some(Switch::EdgeUnfenced) if self.map.at(beyond) == OUTSIDE => false,
                Some(Switch::NegativeIndexWraps) if beyond.x.min(beyond.y) < 0 => {
                    let (x, y) =
                        (beyond.x.rem_euclid(size.width), beyond.y.rem_euclid(size.height));
                    self.map.at(Point { x, y }) != self.map.at(plot)
                }
                _ => self.region_at(beyond) != region,
            }
    }

    /// The pieces that a walk passes, clockwise from the top of the region's first plot.
    fn outline(&self, first: Point, region: u32) -> Vec<Piece> {
        let next = |&(plot, side): &Piece| {
            let ahead = side.turned_right().advance(plot, 1);
            let piece = match [ahead, side.advance(ahead, 1)].map(|it| self.region_at(it) == region)
            {
                [false, _] => (plot, side.turned_right()),
                [true, false] => (ahead, side),
                [true, true] => (side.advance(ahead, 1), side.turned_left()),
            };
            (piece != (first, Facing::UP)).then_some(piece)
        };
        std::iter::successors(Some((first, Facing::UP)), next).collect()
    }

    fn sides(&self, fence: &[Piece], region: u32) -> usize {
        let is_continued = |&&(plot, side): &&Piece| {
            let left = |steps| side.turned_left().advance(plot, steps);
            let beyond = |plot| side.advance(plot, 1);
            let is_fenced = |plot| self.is_fenced((plot, side), region);
            match self.switch {
                // Of two pieces that face opposite ways, only one is the other's continuation.
                Some(Switch::SidesCrossCorners) if side.quarters() < 2 => {
                    let facing_back = |plot| (beyond(plot), side.turned_left().turned_left());
                    is_fenced(left(1)) || self.is_fenced(facing_back(left(1)), region)
                }
                Some(Switch::SidesCrossCorners) => {
                    let facing_back = (beyond(left(-1)), side.turned_left().turned_left());
                    is_fenced(left(-1)) || self.is_fenced(facing_back, region)
                }
                Some(Switch::SidesJumpGaps) => {
                    (1..).map(left).take_while(|&it| self.map.at(it) != OUTSIDE).any(is_fenced)
                }
                Some(Switch::SidesEndAtNeighbours) => {
                    is_fenced(left(1)) && self.map.at(beyond(left(1))) == self.map.at(beyond(plot))
                }
                _ => is_fenced(left(1)),
            }
        };
        fence.len() - fence.iter().filter(is_continued).count()
    }
}

/// How many plots the largest region has.
pub(crate) fn largest_region(map: &Map) -> usize {
    let mut survey = Survey { map, switch: None, regions: vec![0; map.tiles.len()] };
    map.cells().map(|plot| survey.fill(plot, 1).len()).max().unwrap_or(0)
}
