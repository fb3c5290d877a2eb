//! Scans to test a solver on. Like real ones, they are all cups and closed boxes, none near another.

use crate::ground::{SPRING, area_of, extent_of, vein_of};
use gridyard_kit::{List, Point, Record, Rect, Rng, Shrinker};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Where no other shape may have clay, from any tile of one.
const NEAR: [[i32; 2]; 13] = [
    [0, 0],
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
    [2, 0],
    [-2, 0],
    [0, 2],
    [0, -2],
];

/// Its veins.
type Shape = Vec<Record>;

/// The veins round an area: its walls and its floor, and last its lid.
pub(crate) fn sides_of(area: Rect) -> [Record; 4] {
    let (right, bottom) = (area.right(), area.bottom());
    let wall = |x| [0, x, area.y, bottom];
    [wall(area.x), wall(right), [1, bottom, area.x, right], [1, area.y, area.x, right]]
}

/// The shapes so far.
#[derive(Default)]
struct Clay {
    tiles: HashSet<Point>,
    /// The area of each, and whether another stands in it.
    areas: Vec<(Rect, bool)>,
}

fn stands_in(inner: Rect, outer: Rect) -> bool {
    outer.contains(Point { y: inner.bottom(), x: inner.x })
}

impl Clay {
    /// Adds a shape, if it keeps its distance, and no cup then has two standing in it.
    fn add(&mut self, shape: &[Record]) -> bool {
        let cells = || shape.iter().flat_map(|&vein| area_of(vein).points());
        let is_near = |Point { x, y }| {
            NEAR.iter().any(|it| self.tiles.contains(&Point { x: x + it[0], y: y + it[1] }))
        };
        let area = extent_of(&List(shape.into()));
        let held = self.areas.iter().filter(|it| stands_in(it.0, area)).count();
        let is_crowded =
            self.areas.iter().any(|&(outer, is_taken)| is_taken && stands_in(area, outer));
        if held > 1 || is_crowded || cells().any(is_near) {
            return false;
        }
        self.tiles.extend(cells());
        self.areas.iter_mut().for_each(|it| it.1 |= stands_in(area, it.0));
        self.areas.push((area, held == 1));
        true
    }
}

/// 16 real inputs have 350 to 620 cups and 19 to 48 boxes, up to 29 high, within 110 to 430 columns
/// and 1,630 to 2,070 rows. Half of the cups have one wall a tile lower.
pub(crate) fn random(rng: &mut Rng, scale: usize) -> List {
    let (reach, depth, largest, tries) = match scale as i32 {
        100 => (90, 1_800, 29, 1_500),
        scale => {
            (8 + scale / 2, rng.i32(10..24) + 3 * scale, 12 + scale / 4, 6 + scale * scale / 20)
        }
    };
    let (mut clay, mut veins) = (Clay::default(), Vec::new());
    let mut add = |rng: &mut Rng, area: Rect, is_closed: bool| {
        let mut sides = sides_of(area);
        sides[rng.usize(..2)][2] += i32::from(!is_closed && rng.bool());
        let shape = &sides[..3 + usize::from(is_closed)];
        veins.extend(clay.add(shape).then_some(shape).into_iter().flatten());
    };
    for _ in 0..tries {
        let (width, height) = (rng.i32(3..=largest), rng.i32(3..=largest.min(depth - 3)));
        let (x, y) = (
            SPRING.x - width / 2 + rng.i32(-reach..=reach) / rng.i32(1..=2),
            rng.i32(3..=depth - height),
        );
        add(rng, Rect { x, y, width, height }, false);
        if width >= 9 && height >= 7 && rng.u8(..3) == 0 {
            let (inner_width, inner_height) = (rng.i32(3..=width - 6), rng.i32(3..=height - 4));
            let (x, y) = (
                x + rng.i32(3..=width - 3 - inner_width),
                y + rng.i32(0..=height - 3 - inner_height),
            );
            let is_closed = rng.bool();
            add(rng, Rect { x, y, width: inner_width, height: inner_height }, is_closed);
        }
    }
    rng.shuffle(&mut veins);
    List(veins)
}

/// `None` unless every vein is a side of one cup or box.
fn shapes_of(List(veins): &List) -> Option<Vec<Shape>> {
    let walls: HashMap<_, _> =
        veins.iter().filter(|it| it[0] == 0).map(|&it| ((it[1], it[3]), it)).collect();
    let floors = veins.iter().filter(|it| it[0] == 1);
    let shape = |&floor @ [_, y, left, right]: &Record| {
        let (first, second) = (*walls.get(&(left, y))?, *walls.get(&(right, y))?);
        let lid = Some([1, first[2], left, right])
            .filter(|lid| first[2] == second[2] && veins.contains(lid));
        let is_usual = right - left >= 2
            && y > first[2].max(second[2])
            && y - first[2].min(second[2]) >= 2
            && (first[2] - second[2]).abs() <= 1;
        is_usual.then(|| [first, second, floor].into_iter().chain(lid).collect())
    };
    let shapes: Vec<Shape> = floors.filter_map(shape).collect();
    (shapes.iter().map(Vec::len).sum::<usize>() == veins.len()).then_some(shapes)
}

pub(crate) fn is_official(veins: &List) -> Result<(), &'static str> {
    let (shapes, mut clay) =
        (shapes_of(veins).ok_or("its veins are not all cups and boxes")?, Clay::default());
    let extent = extent_of(veins);
    let is_under_spring = |vein: &Record| {
        let area = area_of(*vein);
        (area.x..=area.right()).contains(&SPRING.x)
    };
    let struck = veins.0.iter().filter(|it| is_under_spring(it)).min_by_key(|it| area_of(**it).y);
    let catches_spring = |shape: &Shape| shape.len() == 3 && Some(&shape[2]) == struck;
    let spills_too_high =
        |shape: &Shape| is_under_spring(&shape[2]) && shape[0][2].max(shape[1][2]) == extent.y;
    match () {
        _ if extent.y < 2 || extent.bottom() > 2_500 || extent.x < 100 || extent.right() > 900 => {
            Err("it has clay too far out")
        }
        _ if !shapes.iter().any(catches_spring) => Err("its spring does not fall into a cup"),
        _ if shapes.iter().any(spills_too_high) => Err("it spills above its highest clay"),
        _ if !shapes.iter().all(|shape| clay.add(shape)) => {
            Err("two of its cups are too close, or stand in one other")
        }
        _ => Ok(()),
    }
}

/// Removes whole shapes, and then rows, and the columns on either side of the spring.
pub(crate) async fn shrink(shrinker: &mut Shrinker<List>) {
    let shapes = |veins: &List| {
        let mut all = shapes_of(veins).unwrap_or_default();
        all.sort_by_key(|shape| shape[2]);
        all
    };
    let remove = |veins: &mut List, run: Range<usize>| {
        let gone = shapes(veins)[run].concat();
        veins.0.retain(|vein| !gone.contains(vein));
    };
    shrinker.remove_runs(1, |veins| shapes(veins).len(), remove).await;
    for Point { x, y } in [Point { x: 0, y: 1 }, Point { x: 1, y: 0 }, Point { x: -1, y: 0 }] {
        let distance = |cell: Point| (cell.x - SPRING.x) * x + (cell.y - SPRING.y) * y;
        let corners = |area: Rect| {
            [Point { x: area.x, y: area.y }, Point { x: area.right(), y: area.bottom() }]
        };
        let count = |veins: &List| {
            corners(extent_of(veins)).map(distance).into_iter().fold(0, i32::max) as usize
        };
        let cut = |veins: &mut List, run: Range<usize>| {
            for vein in &mut veins.0 {
                let [a, b] = corners(area_of(*vein)).map(|cell| {
                    let lost = (distance(cell) - run.start as i32).clamp(0, run.len() as i32);
                    Point { x: cell.x - lost * x, y: cell.y - lost * y }
                });
                *vein = vein_of(Rect::spanning(a, b));
            }
        };
        shrinker.remove_runs(1, count, cut).await;
    }
}
